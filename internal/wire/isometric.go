package wire

import "encoding/json"

// Isometric is the file in the role "isometric": the index of an atlas whose frames share one view and one scale.
type Isometric struct {
	// A tile of Metres a side is a diamond Size pixels wide, and half as high.
	Metres         float64 `json:"metres"`
	Size           int     `json:"size"`
	PixelsPerMetre float64 `json:"pixels_per_metre"`
	// Things holds the buildings and the props, by ID.
	Things map[string]IsometricThing `json:"things,omitempty"`
	// Ground is in the order in which it is laid, each material over those before it.
	Ground []IsometricGround `json:"ground,omitempty"`
	// Roads holds a frame for each quarter turn of each piece, by the piece's name.
	Roads map[string]IsometricPiece `json:"roads,omitempty"`
}

// IsometricThing is a building or a model.
type IsometricThing struct {
	Designs  []Design           `json:"designs"`
	Variants []IsometricVariant `json:"variants"`
}

// IsometricVariant is named as a Variant is. It has a frame for each turn.
type IsometricVariant struct {
	Name    string           `json:"name"`
	Tier    int              `json:"tier"`
	Design  string           `json:"design"`
	Variant int              `json:"variant"`
	Lot     [2]float64       `json:"lot"`
	Frames  []IsometricFrame `json:"frames"`
	Stages  []IsometricStage `json:"stages,omitempty"`
	Lights  []Light          `json:"lights,omitempty"`
	Data    json.RawMessage  `json:"data,omitempty"`
}

// IsometricStage is a variant under construction.
type IsometricStage struct {
	Progress float64          `json:"progress"`
	Frames   []IsometricFrame `json:"frames"`
}

// IsometricGround is the tiles of a material. A tile's index plus 1 is the sum of 1, 2, 4 and 8 for each corner
// that the material covers: north-west, north-east, south-east and south-west.
type IsometricGround struct {
	Material string           `json:"material"`
	Frames   []IsometricFrame `json:"frames"`
}

// IsometricPiece is one tile of road. Frames lie flat, and Standing is whatever rises from them.
type IsometricPiece struct {
	Frames   []IsometricFrame `json:"frames"`
	Standing []IsometricFrame `json:"standing,omitempty"`
	Lights   []Light          `json:"lights,omitempty"`
}

// IsometricFrame is a rectangle of a page, in every layer.
type IsometricFrame struct {
	Name string `json:"name"`
	Page int    `json:"page"`
	Rect
	// Pivot is the pixel corner at which the thing's origin lies, from the rectangle's own corner.
	Pivot [2]int  `json:"pivot"`
	Turn  float64 `json:"turn"`
	// Lot is the ground that it takes once turned, along X and Z, centred on the pivot.
	Lot [2]float64 `json:"lot"`
	// Layers are the roles that it has beside its image.
	Layers []string `json:"layers,omitempty"`
}
