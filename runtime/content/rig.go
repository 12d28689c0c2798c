package content

import (
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

// Rig is what a game needs to drive a vehicle or to move a figure. All of it is in the model's frame, at rest.
type Rig struct {
	// Joints lists parents before their children.
	Joints []Joint
	Seats  []Seat
	Panes  []Pane
	// Nozzles lists the one on the driver's left first.
	Nozzles [][3]float64
	// Clips describes the glTF animations in the model's mesh.
	Clips []Animation
	// Nodes are those of an imported file, parents first.
	Nodes []ImportedNode
	// Bones and Morphs name the joints of the mesh's skins, and its morph targets.
	Bones, Morphs []string
}

// ImportedNode is a named pose of the file that a model was imported from. Its rotation is x, y, z, w.
type ImportedNode struct {
	Name, Parent string
	At           [3]float64
	Rotation     [4]float64
	// Bounds holds its own triangles. An empty has none.
	Bounds *Bounds
}

// JointKind says what a joint moves.
type JointKind string

// The kinds of joint.
const (
	JointWheel    JointKind = "wheel"
	JointSteering JointKind = "steering"
	JointDoor     JointKind = "door"
	JointLimb     JointKind = "limb"
)

// Joint is a part that a game may turn. The model's mesh has a node of the same name at its pivot.
type Joint struct {
	Name string
	Kind JointKind
	// Parent names the joint that carries this one, if one does.
	Parent      string
	Pivot, Axis [3]float64
	// Range is the least and the greatest right-handed turn about the axis, in degrees. It is zero for a free joint.
	Range [2]float64
	// A wheel's pivot is its hub.
	Radius, Width float64
	Steers        bool
	// Entry is where a person stands to use a door.
	Entry Spot
}

// Spot is a place to stand or to sit, facing +Z turned anticlockwise by Turn degrees.
type Spot struct {
	At   [3]float64
	Turn float64
}

// Seat is a place for one person. At is under the hips, and View is where the eyes are.
type Seat struct {
	Name string
	Spot
	// Pose names the clip that a figure plays there.
	Pose string
	View [3]float64
	// Doors names the joints that lead to it.
	Doors []string
}

// Pane is a flat piece of glass. Its outline runs anticlockwise about its normal.
type Pane struct {
	// Joint names the door that carries the pane, if one does.
	Name, Joint    string
	Centre, Normal [3]float64
	Outline        [][3]float64
}

// Animation names a clip, and gives its length in seconds.
type Animation struct {
	Name     string
	Duration float64
}

// Joint finds a joint by name.
func (r Rig) Joint(name string) (Joint, bool) {
	return find(r.Joints, func(j Joint) bool { return j.Name == name })
}

// Wheels lists the joints that are wheels.
func (r Rig) Wheels() []Joint {
	return slices.DeleteFunc(slices.Clone(r.Joints), func(j Joint) bool { return j.Kind != JointWheel })
}

func rigOf(w wire.Rig) Rig {
	return Rig{
		Joints: converted(w.Joints, func(j wire.Joint) Joint {
			return Joint{
				Name: j.Name, Kind: JointKind(j.Kind), Parent: j.Parent, Pivot: j.Pivot, Axis: j.Axis, Range: orZero(j.Range),
				Radius: j.Radius, Width: j.Width, Steers: j.Steers, Entry: Spot(orZero(j.Entry)),
			}
		}),
		Seats:   converted(w.Seats, func(s wire.Seat) Seat { return Seat{s.Name, Spot(s.Spot), s.Pose, s.View, s.Doors} }),
		Panes:   converted(w.Panes, func(p wire.Pane) Pane { return Pane(p) }),
		Nozzles: w.Nozzles, Bones: w.Bones, Morphs: w.Morphs,
		Nodes: converted(w.Nodes, func(n wire.Node) ImportedNode {
			return ImportedNode{n.Name, n.Parent, n.At, n.Rotation, (*Bounds)(n.Bounds)}
		}),
		Clips: converted(w.Animations, func(a wire.Animation) Animation { return Animation(a) }),
	}
}
