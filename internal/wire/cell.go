package wire

import "encoding/json"

// CellMargin is how far a collider may stand out from its cell's bounds.
const CellMargin = 8

// Cell is one square of a level's grid. Bounds includes whatever overhangs the square.
type Cell struct {
	At     [2]int `json:"at"`
	Bounds Bounds `json:"bounds"`
	Mesh   *Ref   `json:"mesh,omitempty"`
	// Far is absent when the level has no far meshes. It equals Mesh when the two forms are the same.
	Far  *Ref `json:"far,omitempty"`
	Data Ref  `json:"data"`
	// Cover is a list of Cover, for a cell that has any.
	Cover *Ref `json:"cover,omitempty"`
}

// The kinds of cover.
const (
	Tufts   = "tufts"
	Pebbles = "pebbles"
)

// Cover is small things that lie about on one material of a cell's ground, for a runtime to draw near the camera.
type Cover struct {
	Kind string `json:"kind"`
	// Color is the ground's, in linear light.
	Color  [3]float64   `json:"color"`
	Points [][3]float64 `json:"points"`
}

// CellData is the file that a cell's data names. It is in world metres.
type CellData struct {
	Fixtures
	// Placements are sorted by name.
	Placements []Placement `json:"placements,omitempty"`
	// Pieces are the cell's share of the level's one-off surfaces, such as its terrain.
	Pieces []Piece `json:"pieces,omitempty"`
}

// Placement is one named thing in a cell. A thing that was made for its place, as a mapped building
// is, has no Use, and stands at the centre of the base of its bounds.
type Placement struct {
	Name    string     `json:"name"`
	Use     string     `json:"use,omitempty"`
	Variant string     `json:"variant,omitempty"`
	At      [3]float64 `json:"at"`
	Turn    float64    `json:"turn"`
	// Tilt and Roll are absent when it stands upright. It rolls its top towards -X, tilts it towards +Z, and then turns.
	Tilt float64 `json:"tilt,omitempty"`
	Roll float64 `json:"roll,omitempty"`
	// Scale is absent when it is 1 on every axis.
	Scale  *[3]float64     `json:"scale,omitempty"`
	Loose  bool            `json:"loose,omitempty"`
	Bounds Bounds          `json:"bounds"`
	Data   json.RawMessage `json:"data,omitempty"`
	Drawn
}

// Piece is one cell's share of what a section of the level made.
type Piece struct {
	Name string `json:"name"`
	Drawn
}

// Drawn says where a thing's triangles are in the near mesh and in the far mesh.
type Drawn struct {
	Ranges    []Range `json:"ranges,omitempty"`
	Slots     []Slot  `json:"slots,omitempty"`
	FarRanges []Range `json:"far_ranges,omitempty"`
	FarSlots  []Slot  `json:"far_slots,omitempty"`
}

// Range is a run of a primitive's indices, three to a triangle. No other range uses its vertices.
type Range struct {
	// Node is an index into the GLB's nodes, and Primitive into the primitives of that node's mesh.
	Node      int `json:"node"`
	Primitive int `json:"primitive"`
	First     int `json:"first"`
	Count     int `json:"count"`
	// Storey counts from 1 at the ground. Zero belongs to no storey.
	Storey int `json:"storey"`
	// Overhead marks a roof that a game may fade. Its node holds nothing but such ranges.
	Overhead bool `json:"overhead,omitempty"`
	// Paint names the range's paint group, and Color is the linear colour that it was baked in.
	// The ranges of a cell have neither.
	Paint string      `json:"paint,omitempty"`
	Color *[3]float64 `json:"color,omitempty"`
}

// Slot is one instance of a node. A node without EXT_mesh_gpu_instancing is its own instance 0.
type Slot struct {
	Node     int `json:"node"`
	Instance int `json:"instance"`
}

// Meshes is the near and the far mesh of a model or of a building's variant.
type Meshes struct {
	Mesh Ref `json:"mesh"`
	// Far equals Mesh when the two forms are the same.
	Far       Ref     `json:"far"`
	Ranges    []Range `json:"ranges,omitempty"`
	FarRanges []Range `json:"far_ranges,omitempty"`
}
