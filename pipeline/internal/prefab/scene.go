package prefab

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Dress is what one placement changes of a shared prefab.
type Dress struct {
	// Key draws the sign texts and the window seeds.
	Key exact.Key `json:",omitempty"`
	// Paint gives colours to paint groups.
	Paint map[string]Color `json:",omitempty"`
	// Number is the street number. With none, the key draws one.
	Number int `json:",omitempty"`
}

// Instance is a prefab standing somewhere.
type Instance struct {
	Name      string
	Prefab    *Prefab
	Transform geom.Transform
	Dress
	// Backdrop marks what lies beyond a level, which a picture does not frame.
	Backdrop bool
}

// Scene is an asset ready to be pictured or exported.
type Scene struct {
	Instances []Instance
	// Level is set when the scene is a level. Its cells are not filled in.
	Level *wire.Level
}

// Choice picks one variant of a building. A zero field is left to the draw, or to the first variant.
type Choice struct {
	Tier    int    `json:",omitempty"`
	Design  string `json:",omitempty"`
	Variant int    `json:",omitempty"`
	// Stage counts construction stages from 1. Zero is the finished building.
	Stage int `json:",omitempty"`
	// WalkIn opens or shuts a building, whatever it says itself.
	WalkIn *bool `json:",omitempty"`
	// Clip and Time stand a model still at a moment of one of its clips.
	Clip string  `json:",omitempty"`
	Time float64 `json:",omitempty"`
}
