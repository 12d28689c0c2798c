// Package roadbed holds up roads and race tracks: on graded ground, or on piers.
package roadbed

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// Grade shapes the ground to lie some way below a face. Earthwork is the depth of the cutting or the
// height of the embankment. Under a face that is aloft, ground is only cut away.
func Grade(face []geom.Vec3, below, earthwork float64, aloft bool) layout.Grade {
	grade := layout.Grade{Outline: geom.Raised(face, -below), Blend: 6, CutOnly: aloft}
	if !aloft {
		// Rounding keeps a small change in depth from moving the whole bank.
		grade.Blend = min(60, 6+float64(3*math.Ceil(earthwork)))
	}
	return grade
}

// Drop is the most that the ground lies below a line.
func Drop(ground layout.Ground, from, to geom.Vec3) float64 {
	drop := 0.0
	pieces := max(1, math.Ceil(from.Distance(to)/2))
	for i := 0.0; i <= pieces; i++ {
		p := from.Lerp(to, i/pieces)
		drop = max(drop, p.Y-ground.Height(p.Plan()))
	}
	return drop
}

// Footing finds a distance near the wanted one at which a pier would block nothing.
func Footing(wanted float64, blocks func(distance float64) bool) (distance float64, found bool) {
	for _, shift := range []float64{0, -3, 3, -6, 6, -9, 9, -12, 12} {
		if !blocks(wanted + shift) {
			return wanted + shift, true
		}
	}
	return 0, false
}

// Pier is a cross head on two columns, under one section of a deck.
type Pier struct {
	geom.CrossSection
	// Edge is half the deck's width, and Depth how far below the deck the pier is founded.
	Edge, Depth float64
	// Tilt is how far a banked deck rises in each metre to the right.
	Tilt float64 `json:",omitempty"`
}

// Bounds holds a pier of any kind on the plan.
func (p Pier) Bounds() geom.Bounds { return geom.BoundsOf(p.At).Grown(p.Edge + 4) }

// Draw meshes the pier, with its top so far under the deck's surface.
func (p Pier) Draw(stone layout.Pen, under float64) {
	width := float64(1.7 * p.Edge)
	head := 2.1 + float64(math.Abs(p.Tilt)*width/2)
	bottom, top := p.Rectangle(width, 1.6, -head), p.Rectangle(width, 1.6, -under)
	for i, corner := range top {
		top[i].Y += float64(p.Tilt * corner.Sub(p.At).Plan().Dot(p.Right))
	}
	stone.Prism(bottom, top)
	stone.Underside(bottom...)
	if p.Depth <= head {
		return
	}
	for _, side := range [2]float64{-0.55, 0.55} {
		stone.Pillar(p.Beside(float64(side*p.Edge)), min(1.3, p.Edge/2), 1.2, -p.Depth, -head)
	}
}
