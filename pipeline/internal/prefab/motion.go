package prefab

import (
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Motion is how a prefab's parts can move.
type Motion struct {
	Rig   wire.Rig `json:",omitzero"`
	Clips []Clip   `json:",omitempty"`
	// Nodes is the hierarchy of an imported file, parents first, from which joints and seats are found.
	Nodes []Node `json:",omitempty"`
}

// Node is a node of an imported file. Its name is unique, and its parts bear that name.
type Node struct {
	Name, Parent string
	// Rest maps the node's frame into the prefab's.
	Rest geom.Transform
}

// Clip is an animation of rigid parts.
type Clip struct {
	Name   string
	Tracks []Track
}

// Track moves one joint, or one imported node, away from its rest pose. Rotations are quaternions
// about the pivot, and offsets move the pivot; both are along the prefab's axes, and are carried
// by the parent's own motion. Each is either empty or as long as Times.
type Track struct {
	Joint     string
	Times     []float64
	Rotations [][4]float64 `json:",omitempty"`
	Offsets   [][3]float64 `json:",omitempty"`
	// Step holds each value until the next, in place of blending.
	Step bool `json:",omitempty"`
}
