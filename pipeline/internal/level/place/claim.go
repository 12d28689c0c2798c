package place

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// graze is the area, in square metres, that two things may share and still only touch.
const graze = 0.05

type claim struct {
	*layout.Claim
	bounds geom.Bounds
}

// Taken finds a claim of some kinds that shares ground with a convex, anticlockwise ring, or gives nil.
func (s *Site) Taken(ring geom.Ring, kinds ...string) (found *layout.Claim) {
	if slices.Contains(kinds, layout.Buildings) || slices.Contains(kinds, layout.Slabs) {
		s.ClaimStanding()
	}
	for ; s.filed < len(s.Claims); s.filed++ {
		each := &s.Claims[s.filed]
		if each.Kind == layout.Scenery {
			continue
		}
		bounds := each.Area.Outline.Bounds()
		s.claims.Add(bounds, claim{each, bounds})
	}
	bounds, least := ring.Bounds(), min(graze, ring.Area()/4)
	s.claims.Near(bounds, func(c claim) {
		if found == nil && slices.Contains(kinds, c.Kind) && c.bounds.Touches(bounds) && shared(c.Area, ring) > least {
			found = c.Claim
		}
	})
	return found
}

// shared is the area of a polygon that lies in a convex ring.
func shared(p geom.Polygon, window geom.Ring) float64 {
	area := p.Outline.ClipTo(window).Area()
	for _, hole := range p.Holes {
		area += hole.ClipTo(window).Area()
	}
	return area
}

// ClaimStanding claims ground only when someone asks, which a level of nothing but placements never does.
func (s *Site) ClaimStanding() {
	for ; s.claimed < len(s.stances); s.claimed++ {
		if s.stances[s.claimed].claims {
			t := s.thing(s.claimed)
			s.Claims = append(s.Claims, layout.Claim{Kind: t.kind(), Name: t.Name, Where: t.Where, Area: geom.Polygon{Outline: t.Lot()}, Draped: true})
		}
	}
}

// kind is what the thing claims its lot as.
func (t *Thing) kind() string {
	broad := func(top slab) bool { return top.plan.Area() > 0.8*t.lot.Size().X*t.lot.Size().Z }
	if !t.building && t.bulky() && slices.ContainsFunc(t.slabs, broad) {
		return layout.Slabs
	}
	return layout.Buildings
}

// Dry reports whether there is ground at every corner of a ring, and no water.
func (s *Site) Dry(ring geom.Ring) bool {
	for _, p := range ring {
		if _, wet := s.Ground.Water(p); wet || !s.Ground.Covers(p) {
			return false
		}
	}
	return s.Taken(ring, layout.Water) == nil
}
