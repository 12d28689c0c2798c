// Package scene is a model file as any format's reader hands it over: nodes, meshes, materials, skins and
// clips. It holds what the file says, and the converter decides what a prefab keeps.
package scene

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Scene is what a file shows. Every index in it is in range, and every number is finite.
type Scene struct {
	// Frame maps the file's units and axes to metres with +Y up. Its axes are at right angles.
	Frame geom.Transform
	// Unit is the metres to a unit that a comment claims, in a format that cannot state them.
	Unit float64
	// Nodes lists parents before their children.
	Nodes []*Node
	Clips []Clip
	Warnings
}

// Node is one object. Its name may be shared, or blank.
type Node struct {
	Name   string
	Parent *Node
	// Local maps the node's frame into its parent's at rest. Pose is the same taken apart, less any shear.
	Local geom.Transform
	Pose  prefab.Pose
	// Meshes may be shared with other nodes.
	Meshes []*Mesh
	// Instances, if there are any, each draw the meshes once within the node's frame.
	Instances []geom.Transform
	// Skin places the vertices that follow it, in place of the node's own pose.
	Skin   *Skin
	Morphs []Morph
	Light  *Light
}

// NewNode is a node that stands at its parent's origin.
func NewNode(name string) *Node {
	return &Node{Name: name, Local: geom.Identity(), Pose: prefab.PoseOf(geom.Identity())}
}

// Mesh is triangles of one material. Each vertex has three numbers in Positions and Normals, four in Tangents,
// four of linear light in Colors, and two in UVs, which count from the top left. What the mesh lacks is nil.
type Mesh struct {
	Material                                  *Material
	Positions, Normals, Tangents, Colors, UVs []float32
	Indices                                   []uint32
	// Influences say how far vertices follow the joints of a skin.
	Influences []Influence
	// Targets has one entry for each of its node's Morphs.
	Targets []Target
}

// Influence ties a vertex to one of a skin's joints.
type Influence struct {
	Vertex, Joint int
	Weight        float64
}

// Skin is the joints that bend a mesh. Each bind maps the mesh's frame into its joint's.
type Skin struct {
	Joints []*Node
	Binds  []geom.Transform
}

// Morph is a shape that a node's meshes blend towards, with its weight at rest.
type Morph struct {
	Name   string
	Weight float64
}

// Target is how far a morph moves each vertex and its normal. Either may be nil.
type Target struct{ Positions, Normals []float32 }

// Light is a lamp. Its colour is linear, and its range is zero if the file gives none.
type Light struct {
	Color [3]float64
	Range float64
}

// Clip is an animation.
type Clip struct {
	Name   string
	Tracks []Track
}

// Track has a value for each of its times, which are in seconds and in order.
type Track struct {
	Node     *Node
	Property prefab.Property
	// Morph is the one of the node's morphs that a track of prefab.Weights blends, by the first number of each value.
	Morph  int
	Times  []float64
	Values [][4]float64
	// Step holds each value until the next, in place of blending.
	Step bool
}

// Matrix reads sixteen numbers, column by column.
func Matrix[F float32 | float64](m []F) geom.Transform {
	return geom.Transform{X: Vector(m), Y: Vector(m[4:]), Z: Vector(m[8:]), At: Vector(m[12:])}
}

// Vector reads the first three numbers of a list.
func Vector[F float32 | float64](v []F) geom.Vec3 {
	return geom.Vec3{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}

// Hermite is a cubic between two values, with slopes that are for the whole way.
func Hermite(from, leaving, reaching, to, share float64) float64 {
	// It is a Bézier curve whose inner points lie a third of the way along the slopes.
	b, c := from+float64(leaving)/3, to-float64(reaching)/3
	middle := exact.Lerp(b, c, share)
	early := exact.Lerp(exact.Lerp(from, b, share), middle, share)
	late := exact.Lerp(middle, exact.Lerp(c, to, share), share)
	return exact.Lerp(early, late, share)
}

// KeyCost is the work of one key of a track, against that of a vertex.
const KeyCost = 8
