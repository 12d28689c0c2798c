package wire

import "encoding/json"

// Building is the file in the role "building".
type Building struct {
	Listing
	// Variants run by tier, then by design, then by draw.
	Variants []Variant `json:"variants"`
}

// Listing is what a city builder needs to know of a building before it loads one. Lot and Marks are
// those of the first tier, and Data is the building's own, with no tier's or design's laid over it.
type Listing struct {
	Name    string          `json:"name"`
	Lot     [2]float64      `json:"lot"`
	Tags    []string        `json:"tags,omitempty"`
	Ladder  string          `json:"ladder,omitempty"`
	WalkIn  bool            `json:"walk_in,omitempty"`
	Tiers   []Tier          `json:"tiers"`
	Designs []Design        `json:"designs"`
	Marks   []Anchor        `json:"marks,omitempty"`
	Data    json.RawMessage `json:"data,omitempty"`
}

// Tier is one level of a building. Lot holds every variant of the tier, and Marks are those of its first.
type Tier struct {
	Tier  int             `json:"tier"`
	Lot   [2]float64      `json:"lot"`
	Marks []Anchor        `json:"marks,omitempty"`
	Data  json.RawMessage `json:"data,omitempty"`
}

// Design is one look of a building, with its share of the placements.
type Design struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
}

// Variant is one tier of one design, with one set of draws.
type Variant struct {
	Name    string     `json:"name"`
	Tier    int        `json:"tier"`
	Design  string     `json:"design"`
	Variant int        `json:"variant"`
	Lot     [2]float64 `json:"lot"`
	Bounds  Bounds     `json:"bounds"`
	Meshes
	Fixtures
	// Marks are the anchors that a road, a track or a quay must reach: doors, gates, platforms and docks.
	Marks  []Anchor        `json:"marks,omitempty"`
	Stages []Stage         `json:"stages,omitempty"`
	Stats  Stats           `json:"stats"`
	Data   json.RawMessage `json:"data,omitempty"`
}

// Stage is a variant under construction. Progress is above 0 and below 1.
type Stage struct {
	Progress  float64    `json:"progress"`
	Mesh      Ref        `json:"mesh"`
	Colliders []Collider `json:"colliders,omitempty"`
}

// Model is the file in a model's role "data".
type Model struct {
	Name   string `json:"name"`
	Bounds Bounds `json:"bounds"`
	Meshes
	Fixtures
	Rig
	Data json.RawMessage `json:"data,omitempty"`
}

// Catalogue is the file in the role "catalogue" of index/catalogue.
type Catalogue struct {
	// Buildings are sorted by name.
	Buildings []Listing `json:"buildings"`
}
