package wire

import "encoding/json"

// Level is the file in the role "level".
type Level struct {
	Name       string      `json:"name"`
	CellSize   float64     `json:"cell_size"`
	Bounds     Bounds      `json:"bounds"`
	Cells      []Cell      `json:"cells"`
	Textures   []Ref       `json:"textures,omitempty"`
	Spawns     []Anchor    `json:"spawns,omitempty"`
	Markers    []Marker    `json:"markers,omitempty"`
	Minimap    *Minimap    `json:"minimap,omitempty"`
	Projection *Projection `json:"projection,omitempty"`
	// Credits are notices that a game must show, such as the licence of map data.
	Credits     []string        `json:"credits,omitempty"`
	Environment *Environment    `json:"environment,omitempty"`
	Data        json.RawMessage `json:"data,omitempty"`
	Navigation  *Navigation     `json:"navigation,omitempty"`
	Town
	Course
}

// Marker is a named point, or a box standing on that point when it has a size.
type Marker struct {
	Anchor
	Size *[3]float64 `json:"size,omitempty"`
}

// Minimap is a picture from above with north at the top. The top left corner of the picture lies at
// Origin, as world x and z.
type Minimap struct {
	Image          Ref        `json:"image"`
	Width          int        `json:"width"`
	Height         int        `json:"height"`
	Origin         [2]float64 `json:"origin"`
	MetresPerPixel float64    `json:"metres_per_pixel"`
}

// Projection says where on Earth a mapped level lies. The point at Latitude and Longitude is at At, as
// world x and z. A degree east adds MetresPerDegree[0] to x, and a degree north takes [1] from z.
type Projection struct {
	Latitude        float64    `json:"latitude"`
	Longitude       float64    `json:"longitude"`
	At              [2]float64 `json:"at"`
	MetresPerDegree [2]float64 `json:"metres_per_degree"`
}

// Environment is a level's air and sky. Colours are sRGB, as #rrggbb.
type Environment struct {
	Sky   string  `json:"sky,omitempty"`
	Fog   *Fog    `json:"fog,omitempty"`
	Bloom float64 `json:"bloom,omitempty"`
}

// Fog thickens from Near to Far metres from the camera.
type Fog struct {
	Color string  `json:"color,omitempty"`
	Near  float64 `json:"near"`
	Far   float64 `json:"far"`
}
