package layout

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Ground is a level's terrain while sections cut and fill it.
type Ground interface {
	// Natural is the height before any grading.
	Natural(p geom.Vec2) float64
	// Height is the height of the drawn ground, with the grading so far.
	Height(p geom.Vec2) float64
	// Water is the height of the water or lava that covers the ground at p, if any does. Where it is
	// dry, the height is that at which a cutting would flood, or minus infinity.
	Water(p geom.Vec2) (height float64, wet bool)
	// Deck is the top of the quay, pier or walled pad at p, if there is one. No road can cut into it.
	Deck(p geom.Vec2) (height float64, found bool)
	// Covers reports whether there is ground at p.
	Covers(p geom.Vec2) bool
	// Grade cuts and fills the ground.
	Grade(g Grade)
}

// Grade asks for the ground to meet a surface and never rise through it.
type Grade struct {
	// Outline is convex, nearly flat and anticlockwise seen from above: a stretch of road, or a lot.
	Outline []geom.Vec3
	// Blend is how far beyond the outline the ground takes to return to its natural height.
	Blend float64
	// CutOnly leaves lower ground alone, as under a bridge.
	CutOnly bool `json:",omitempty"`
	// Yields marks a building's pad, which gives way to the grades of roads and tracks.
	Yields bool `json:",omitempty"`
	// Headroom makes the grade a tunnel. The ground stays, but is hollow from the outline to this far above it.
	Headroom float64 `json:",omitempty"`
}

// Flat is the ground of a level with no terrain: y = 0 everywhere, and never drawn.
type Flat struct{}

func (Flat) Natural(geom.Vec2) float64       { return 0 }
func (Flat) Height(geom.Vec2) float64        { return 0 }
func (Flat) Water(geom.Vec2) (float64, bool) { return math.Inf(-1), false }
func (Flat) Deck(geom.Vec2) (float64, bool)  { return 0, false }
func (Flat) Covers(geom.Vec2) bool           { return true }
func (Flat) Grade(Grade)                     {}
