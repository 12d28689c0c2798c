package vehicle

import (
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is a model's rigging, with the joints of its parts among the others.
type Definition struct {
	Joints source.Named[Joint] `json:",omitempty"`
	Seats  source.Named[Seat]  `json:",omitempty"`
	Hull   *Hull               `json:",omitempty"`
	Clips  source.Named[Clip]  `json:",omitempty"`
}

// Joint makes a part move. Its positions are in the model's frame, after any scale.
type Joint struct {
	Where  source.Where
	Kind   string      `is:"short" enum:"wheel,steering,door,limb,none" doc:"What moves. none keeps a node with wheel in its name still."`
	With   string      `doc:"In place of a kind: the joint that this part moves with, as a window does with its door."`
	Parent string      `doc:"The joint that carries this one, as an upper arm does a forearm."`
	Pivot  *[3]float64 `min:"-10000" max:"10000" doc:"The point that it turns about. Unless given: a wheel's hub, a door's front edge, a limb's top, or an imported node's origin."`
	Axis   *Axis       `doc:"x, y, z or [x, y, z]. Unless given: a wheel's axle, a steering wheel's column, y for a door and x for a limb."`
	Range  *[2]float64 `min:"-3600" max:"3600" doc:"The least and the greatest turn, in degrees. A door opens 70 degrees outwards unless told."`
	Radius *float64    `is:"positive" max:"10000" doc:"A wheel's radius, when it is not the one measured."`
	Steers *bool       `doc:"Whether a wheel steers. An imported wheel with front in its name does unless told."`
	Entry  *[2]float64 `min:"-10000" max:"10000" doc:"Where a person stands to use a door, as [x, z]. Unless given, just outside it."`
}

// Axis is a direction, written as the name of an axis or as three numbers.
type Axis [3]float64

// DecodeYAML reads either form.
func (a *Axis) DecodeYAML(n *source.Node, s *source.Scope) error {
	named := map[string]Axis{"x": {1, 0, 0}, "y": {0, 1, 0}, "z": {0, 0, 1}, "-x": {-1, 0, 0}, "-y": {0, -1, 0}, "-z": {0, 0, -1}}
	*a = named[n.Text]
	if n.Kind == source.List {
		if err := source.Decode(n, s, (*[3]float64)(a)); err != nil {
			return err
		}
	}
	*a = geom.V3(*a).Unit().Array()
	if *a == (Axis{}) {
		return source.Errorf(n.Where(), "this is not a direction").WithHint("write x, y or z, or three numbers such as [0, -0.5, 1]")
	}
	return nil
}

// Forms lists the forms for the schema.
func (*Axis) Forms() []any { return []any{"", [3]float64{}} }

// Seat is a place for one person.
type Seat struct {
	Where source.Where
	At    *[3]float64 `is:"short" min:"-10000" max:"10000" doc:"The point under the hips. A seat named seat-<n> may take it from an imported empty."`
	Turn  *float64    `min:"-360" max:"360" doc:"The way that it faces, in degrees from the front."`
	Pose  string      `doc:"How the person sits, such as drive, sit or ride: the name of a figure's clip. Unless given it is sit, or drive for the first of a file's seats."`
	View  *[3]float64 `min:"-10000" max:"10000" doc:"Where the eyes are; 0.7 m above the seat unless given."`
	Doors *[]string   `doc:"The doors that lead to it; the nearest unless given."`
}

// Clip is an animation, written out or taken from a file.
type Clip struct {
	Where     source.Where
	Duration  float64             `default:"1" is:"positive" max:"3600" doc:"Its length in seconds."`
	Parts     source.Named[Track] `doc:"The keyframes of each joint."`
	File      *source.Path        `json:"-" doc:"A model file whose nodes are named as this model's bones or joints are, in place of parts."`
	Animation string              `doc:"Which of the file's animations to take; the one named as the clip, or the only one, unless given."`
	// Stored is the nodes and animations of File, which the model imports, and then loads into Found.
	Stored store.Blob     `json:",omitzero" yaml:"-"`
	Found  *prefab.Prefab `json:"-" yaml:"-"`
}

// Track is the keyframes of one joint.
type Track struct {
	Where source.Where
	Turn  []Turn       `is:"short" doc:"A turn for each key: degrees about the joint's axis, or [x, y, z] degrees, applied in that order."`
	Move  [][3]float64 `min:"-10000" max:"10000" doc:"An offset from rest for each key, in metres."`
	Times []float64    `min:"0" doc:"The time of each key, in seconds. Unless given, the keys are spread evenly from start to end."`
	Step  bool         `doc:"Holds each key until the next, in place of blending."`
}

// Turn is degrees about a joint's own axis, or about the model's three.
type Turn struct {
	Own   float64
	About [3]float64
}

// DecodeYAML reads either form.
func (t *Turn) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind == source.List {
		return source.Decode(n, s, &t.About)
	}
	return source.Decode(n, s, &t.Own)
}

// Forms lists the forms for the schema.
func (*Turn) Forms() []any { return []any{0.0, [3]float64{}} }

// Hull reshapes a model. Its defaults are the factory values, which change nothing.
type Hull struct {
	Beam           float64 `default:"1" min:"0.1" max:"10" doc:"Multiplies the width."`
	Profile        float64 `default:"1" min:"0.1" max:"10" doc:"Multiplies the height."`
	Length         float64 `default:"1" min:"0.1" max:"10" doc:"Multiplies the length."`
	NoseSharpness  float64 `min:"-1" max:"1" doc:"Draws the nose to a point; below 0 it blunts it."`
	TailTaper      float64 `min:"-1" max:"1" doc:"Narrows the tail; below 0 it flares it."`
	WingSpan       float64 `default:"1" min:"0.1" max:"10" doc:"Multiplies the reach of the wings beyond the body."`
	WingSweep      float64 `min:"-60" max:"60" doc:"Degrees by which the wings sweep back."`
	WingDihedral   float64 `min:"-60" max:"60" doc:"Degrees by which the wings rise."`
	ChineFlare     float64 `min:"-0.9" max:"2" doc:"Widens the waist, as a share of its width."`
	CanopyRise     float64 `min:"-0.9" max:"2" doc:"Raises the top around the cockpit, as a share of its height over the waist."`
	KeelDepth      float64 `min:"-0.9" max:"2" doc:"Lowers the underside along the middle, as a share of its depth under the waist."`
	EngineGirth    float64 `default:"1" min:"0.3" max:"2.5" doc:"Multiplies the thickness of the engines around the nozzles."`
	EngineOverhang float64 `min:"-0.15" max:"1" doc:"Draws the engines out behind, as a share of the length."`
	SpineArch      float64 `min:"-1" max:"1" doc:"Bows the middle upwards, as a share of the height."`
	Twist          float64 `min:"-180" max:"180" doc:"Degrees by which the nose is rolled against the tail."`
}
