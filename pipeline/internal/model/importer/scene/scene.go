// Package scene is a model file as any format's reader hands it over: nodes, meshes, materials, skins and
// clips, in metres with +Y up. It holds what the file says, and the converter decides what a prefab keeps.
package scene

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A Format reads one kind of model file.
type Format struct {
	// Matches reports whether a file's bytes are meant as this format, whole or not.
	Matches func(data []byte) bool
	// Links lists the files that Read will open, as the file spells them.
	Links func(data []byte) ([]string, error)
	Read  func(data []byte, open Open) (*Scene, error)
}

// Open gives the bytes of a file that another names.
type Open func(link string) ([]byte, error)

// Scene is what a file shows. Every index in it is in range, and every number is finite.
type Scene struct {
	// Nodes lists parents before their children.
	Nodes []*Node
	Clips []Clip
	Warnings
}

// Node is one object. Its name may be shared, but is not empty.
type Node struct {
	Name   string
	Parent *Node
	// Local maps the node's frame into its parent's at rest. Pose is the same taken apart, for a node that a clip moves.
	Local geom.Transform
	Pose  Pose
	// Meshes may be shared with other nodes.
	Meshes []*Mesh
	// Instances, if there are any, each draw the meshes once within the node's frame.
	Instances []geom.Transform
	// Skin places the vertices, in place of the node's own pose.
	Skin *Skin
}

// Mesh is triangles of one material. Each vertex has three numbers in Positions and Normals, four of linear
// light in Colors, and two in UVs, which count from the top left. What the mesh lacks is nil.
type Mesh struct {
	Material                        *Material
	Positions, Normals, Colors, UVs []float32
	Indices                         []uint32
	// Influences say how far vertices follow the joints of a skin.
	Influences []Influence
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

// Material is a metallic-roughness material.
type Material struct {
	// Material has a PBR with no maps, and a Surface only if the file names one.
	prefab.Material
	// Maps are in the order of prefab.PBR.Maps.
	Maps  [4]*Map
	Unlit bool
}

// Map is a picture laid on a material. Its Texture has a transform and no image.
type Map struct {
	prefab.Texture
	Picture *Picture
}

// Picture is an image file that is not yet known to decode.
type Picture struct {
	Name string
	File []byte
}

// Clip is an animation.
type Clip struct {
	Name   string
	Tracks []Track
}

// Property is what a track changes of a node's pose.
type Property int

// The properties.
const (
	Translation Property = iota
	Rotation
	Scale
)

// Track has a value for each of its times, which are in seconds and in order.
type Track struct {
	Node     *Node
	Property Property
	Times    []float64
	Values   [][4]float64
	// Step holds each value until the next, in place of blending.
	Step bool
}

// Warnings are about what a file holds and its model will lack.
type Warnings []source.Diagnostic

// Warn adds a warning, once.
func (w *Warnings) Warn(message, hint string) {
	warning := source.Diagnostic{Severity: source.Warning, Message: message, Hint: hint}
	if !slices.Contains(*w, warning) {
		*w = append(*w, warning)
	}
}

// Budget counts the vertices, keys and instances that a file makes import read, used or not.
type Budget int

// Spend fails once the work is over the limit.
func (b *Budget) Spend(work int) error {
	const limit = 128_000_000
	*b += Budget(work)
	if *b > limit {
		return source.Fault("its meshes come to more than the limit of %d vertices", limit).
			WithHint("export it again with each mesh holding only its own vertices")
	}
	return nil
}
