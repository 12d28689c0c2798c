package terrain

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// bankSlope is the rise over the run of a cutting or an embankment, until it nears the end of its blend.
const bankSlope = 0.5

// A grade is a layout.Grade with the plane that lies just under all of its outline.
type grade struct {
	layout.Grade
	ring   geom.Ring
	bounds geom.Bounds
	// The plane's height is base + tilt · p.
	base float64
	tilt geom.Vec2
}

// newGrade reports false for an outline that has no area.
func newGrade(asked layout.Grade) (*grade, bool) {
	g := &grade{Grade: asked, bounds: geom.BoundsOf(asked.Outline...), base: math.Inf(1)}
	var normal geom.Vec3
	for i, p := range asked.Outline {
		normal = normal.Add(p.Sub(asked.Outline[0]).Cross(asked.Outline[(i+1)%len(asked.Outline)].Sub(asked.Outline[0])))
	}
	if math.Abs(normal.Y) < 1e-6 {
		return nil, false
	}
	// A tight bend can fold a stretch of road over itself.
	g.ring = geom.Hull(geom.PlanOf(asked.Outline))
	g.tilt = normal.Plan().Scale(-1 / normal.Y)
	for _, p := range asked.Outline {
		g.base = min(g.base, p.Y-g.tilt.Dot(p.Plan()))
	}
	return g, true
}

func (g *grade) plane(p geom.Vec2) float64 { return g.base + g.tilt.Dot(p) }

// level reports whether the grade asks for nothing but y = 0.
func (g *grade) level() bool { return max(-g.bounds.Min.Y, g.bounds.Max.Y) < 1e-6 }

// at gives the height that the grade asks of a lattice point, and how far from it the ground may stay.
// Points within reach of the outline get the plane itself. They include every corner of every square that
// the outline overlaps, which is why no triangle of the ground can rise through it.
func (g *grade) at(p geom.Vec2, reach float64) (level, slack float64, near bool) {
	limit := reach + g.Blend
	if g.Headroom > 0 || p.X < g.bounds.Min.X-limit || p.X > g.bounds.Max.X+limit || p.Z < g.bounds.Min.Z-limit || p.Z > g.bounds.Max.Z+limit {
		return 0, 0, false
	}
	edge := g.nearest(p)
	distance := edge.Distance(p)
	switch {
	case distance <= reach:
		return g.plane(p), 0, true
	case distance >= limit:
		return 0, 0, false
	}
	return g.plane(edge.Lerp(p, reach/distance)), bank(distance-reach, g.Blend), true
}

// bank is how far a bank has risen or fallen some way out. It steepens without bound towards the end of its blend,
// so it always meets the natural ground.
func bank(out, blend float64) float64 {
	share := out / blend
	share = float64(share * share)
	return float64(bankSlope*out) / (1 - float64(share*share))
}

// nearest is the point of the outline's area that is nearest to p.
func (g *grade) nearest(p geom.Vec2) geom.Vec2 {
	nearest, least := p, math.Inf(1)
	for i := range g.ring {
		if a, b := g.ring.Edge(i); b.Sub(a).Cross(p.Sub(a)) < 0 {
			point, _ := geom.Nearest(a, b, p)
			if away := point.Sub(p); away.Dot(away) < least {
				nearest, least = point, away.Dot(away)
			}
		}
	}
	return nearest
}

// hollow is the space that a tunnel takes.
func (g *grade) hollow() geom.Region {
	up := g.tilt.Scale(-1).Up(1)
	sides := geom.Column(g.ring)
	for i := range sides {
		// Stretches overlap by a centimetre, or a thread of ground would be left at each seam.
		sides[i].Offset += float64(0.01 * sides[i].Normal.Length())
	}
	return append(sides, geom.HalfSpace{Normal: up, Offset: g.base + g.Headroom}, geom.HalfSpace{Normal: up, Offset: g.base}.Opposite())
}
