package prefab

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Motion is how a prefab's parts can move.
type Motion struct {
	Rig   wire.Rig `json:",omitzero"`
	Clips []Clip   `json:",omitempty"`
	// Nodes is the hierarchy of an imported file, parents first, from which joints and seats are found.
	Nodes []Node `json:",omitempty"`
	// Bones lists parents before their children.
	Bones     []Bone     `json:",omitempty"`
	Skins     []Skin     `json:",omitempty"`
	MorphSets []MorphSet `json:",omitempty"`
}

// Node is a node of an imported file. Its name is unique, and its parts bear that name.
type Node struct {
	Name, Parent string
	// Rest maps the node's frame into the prefab's.
	Rest geom.Transform
	// Hidden marks a node that is only a collider, or only a far form.
	Hidden bool `json:",omitempty"`
}

// Clip is an animation. Its tracks move rigid parts, and its channels bend skins and blend morphs.
type Clip struct {
	Name     string
	Tracks   []Track
	Channels []Channel `json:",omitempty"`
}

// Duration is the time of the last key, in seconds.
func (c Clip) Duration() (last float64) {
	for _, track := range c.Tracks {
		for _, time := range track.Times {
			last = max(last, time)
		}
	}
	for _, channel := range c.Channels {
		last = max(last, float64(channel.Times[len(channel.Times)-1]))
	}
	return exact.Round(last, 5)
}

// Track moves one joint, or one imported node, away from its rest pose. Rotations are quaternions
// about the pivot, and offsets move the pivot; both are along the prefab's axes, and are carried
// by the parent's own motion. Each is either empty or as long as Times.
type Track struct {
	Joint     string
	Times     []float64
	Rotations [][4]float64 `json:",omitempty"`
	Offsets   [][3]float64 `json:",omitempty"`
	// Scales multiply the size about the pivot before it turns, along the prefab's axes turned by ScaleAxes.
	Scales    [][3]float64 `json:",omitempty"`
	ScaleAxes [4]float64   `json:",omitzero"`
	// Step holds each value until the next, in place of blending.
	Step bool `json:",omitempty"`
}
