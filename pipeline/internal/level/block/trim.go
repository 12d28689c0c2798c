package block

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/model/building"
)

// touch is the area, in square metres, that two lots may share and still only touch.
const touch = 0.05

// trim cuts a plot back from roads, water and other lots, and reports whether enough is left to build on.
func (f *filling) trim(p *plot) bool {
	const tries, retreat = 60, 2.0
	for range tries {
		p.outline = p.outline.Cleaned(0.02)
		if !p.buildable() {
			return false
		}
		inside := p.outline.Mitred(-0.1)
		switch obstacle := f.obstacle(inside); {
		case obstacle != nil:
			p.giveWay(obstacle)
		case !f.site.Dry(inside):
			_, back := extent(p.outline, p.fronts[0].in())
			p.outline = keepUnder(p.outline, p.fronts[0].in(), back-retreat)
		default:
			p.blunt()
			return p.buildable()
		}
	}
	return false
}

// obstacle is a convex outline round something that shares ground with a ring, or nil.
func (f *filling) obstacle(ring geom.Ring) (found geom.Ring) {
	meet := func(other geom.Ring) {
		if found == nil && other.ClipTo(ring).Area() > touch {
			found = other
		}
	}
	meet(f.drive)
	f.lots.Near(ring.Bounds(), meet)
	if found != nil {
		return found
	}
	if claim := f.site.Taken(ring, layout.Roads, layout.Buildings); claim != nil {
		return geom.Hull(claim.Area.Outline.ClipTo(ring.Mitred(0.2)))
	}
	return nil
}

// giveWay makes the one straight cut that clears an obstacle and leaves most. It prefers a cut that is square to the street.
func (p *plot) giveWay(obstacle geom.Ring) {
	const preference = 1.1
	whole, best := *p, 0.0
	p.outline = nil
	try := func(outline geom.Ring, weight float64) {
		whole := plot{outline: outline, fronts: whole.fronts}
		if score := float64(weight * outline.Area()); score > best && whole.buildable() {
			p.outline, best = outline, score
		}
	}
	for i := range obstacle {
		from, to := obstacle.Edge(i)
		try(whole.outline.Clip(to, from), 1)
	}
	shared, front := obstacle.ClipTo(whole.outline), p.fronts[0]
	for _, way := range []geom.Vec2{front.in(), front.way(), front.way().Scale(-1)} {
		least, _ := extent(shared, way)
		try(keepUnder(whole.outline, way, least), preference)
	}
}

// blunt cuts off each point that is too sharp to wall and roof.
func (p *plot) blunt() {
	const sharpest, width = 0.82, 1.5
	corners := p.outline
	for i, corner := range corners {
		a, b := corners[(i+len(corners)-1)%len(corners)].Sub(corner).Unit(), corners[(i+1)%len(corners)].Sub(corner).Unit()
		if a.Dot(b) > sharpest {
			out := a.Add(b).Unit().Scale(-1)
			p.outline = keepUnder(p.outline, out, corner.Dot(out)-width/a.Distance(b))
		}
	}
	p.outline = p.outline.Cleaned(0.02)
}

// extent is the least and the greatest reach of a ring in some direction.
func extent(ring geom.Ring, way geom.Vec2) (least, most float64) {
	least, most = layout.MaxExtent*2, -layout.MaxExtent*2
	for _, p := range ring {
		least, most = min(least, p.Dot(way)), max(most, p.Dot(way))
	}
	return least, most
}

// keepUnder is the part of a convex ring that reaches no further than a limit in some direction.
func keepUnder(ring geom.Ring, way geom.Vec2, limit float64) geom.Ring {
	return geom.PlanOf(geom.KeepWhere(ring.Up(0), func(p geom.Vec3) float64 { return limit - p.Plan().Dot(way) }))
}

func (p *plot) buildable() bool {
	const leastArea, leastFront, leastDepth = 28, 4, 4
	if p.outline.Area() < leastArea {
		return false
	}
	edge, length := p.mainFront()
	from, to := p.outline.Edge(edge)
	front, back := extent(p.outline, to.Sub(from).Unit().Left())
	return length >= leastFront && back-front >= leastDepth
}

// onStreet reports whether an edge of the plot lies on one of its fronts.
func (p *plot) onStreet(edge int) bool {
	const near = 0.3
	from, to := p.outline.Edge(edge)
	return slices.ContainsFunc(p.fronts, func(f *frontage) bool {
		return max(f.behind(from), f.behind(to)) < near && to.Sub(from).Unit().Dot(f.way()) > 0.9
	})
}

// mainFront is the longest edge on a street. Of edges that are as long, it is the first.
func (p *plot) mainFront() (edge int, length float64) {
	for i := range p.outline {
		if from, to := p.outline.Edge(i); p.onStreet(i) && from.Distance(to) > length+0.01 {
			edge, length = i, from.Distance(to)
		}
	}
	return edge, length
}

// sited starts a plot's outline at its main front, and says what lies beyond each edge. Every plot must have been cut.
func (f *filling) sited(p plot) place.Plot {
	first, _ := p.mainFront()
	p.outline = slices.Concat(p.outline[first:], p.outline[:first])
	sited := place.Plot{Lot: building.Lot{Outline: p.outline}, Setback: f.Lots.Setback}
	for i := range p.outline {
		side := building.Back
		switch {
		case p.onStreet(i):
			side = building.Front
		case f.adjoins(p.outline.Edge(i)):
			side = building.Party
		}
		sited.Sides = append(sited.Sides, side)
	}
	return sited
}

// adjoins reports whether another lot lies against more than a corner of an edge.
func (f *filling) adjoins(from, to geom.Vec2) (found bool) {
	const gap = 0.5
	for _, share := range []float64{0.15, 0.5, 0.85} {
		p := from.Lerp(to, share).Add(to.Sub(from).Unit().Right().Scale(gap))
		found = found || slices.ContainsFunc(f.lots.At(p), func(lot geom.Ring) bool { return lot.Contains(p) })
	}
	return found
}
