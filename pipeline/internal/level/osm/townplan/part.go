package townplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
)

// raise gives a building its masses: its parts, and whatever of its outline they leave unexplained.
func (s *planner) raise(b *Building, usualStoreys float64) {
	t := s.tagged(b.Name, b.tags)
	whole := make([]Mass, len(b.Outlines))
	for i, outline := range b.Outlines {
		storeys, _ := t.number("building:levels", plain, 0, maxStoreys)
		if b.Area() > 150 {
			storeys = cmp.Or(storeys, usualStoreys)
		}
		whole[i] = s.mass(t, outline, styleOf(b.Kind, b.Area(), storeys), storeys, len(b.parts) == 0)
	}
	var parts []Mass
	for _, p := range b.parts {
		m := s.mass(s.tagged(p.name, p.tags), p.footprint, whole[0].Style, float64(whole[0].Storeys), false)
		m.Walls, m.Covering = cmp.Or(m.Walls, whole[0].Walls), cmp.Or(m.Covering, whole[0].Covering)
		parts = append(parts, m)
	}
	b.Masses = slices.Clone(parts)
	for _, m := range whole {
		b.Masses = append(b.Masses, s.remainder(m, parts, t.is("building:part"))...)
	}
}

func (m Mass) grounded() bool { return m.Base < 1 }
func (m Mass) peak() float64  { return m.Top + m.Roof.Height + m.Roof.Parapet }

// remainder is what must be built of an outline beside its parts. An outline that is itself a part keeps its height.
func (s *planner) remainder(whole Mass, parts []Mass, isPart bool) []Mass {
	const most, some = 0.8, 0.25
	parts = slices.DeleteFunc(slices.Clone(parts), func(p Mass) bool { return geom.Overlap(p.Footprint, whole.Footprint) < leastArea })
	if len(parts) == 0 {
		return []Mass{whole}
	}
	standing := slices.DeleteFunc(slices.Clone(parts), func(p Mass) bool { return !p.grounded() })
	covered, grounded := cover(whole.Footprint, parts), cover(whole.Footprint, standing)
	tallest := slices.MaxFunc(parts, func(a, b Mass) int { return cmp.Compare(a.peak(), b.peak()) })
	switch {
	case isPart:
		return []Mass{whole}
	case covered > most && grounded > some:
		// The parts are the whole building, and what lies under a raised one is open.
		return nil
	case covered > most:
		// Only the top has been mapped, so the outline holds it up.
		lowest := whole.Top
		for _, p := range parts {
			if !p.grounded() {
				lowest = min(lowest, p.Base)
			}
		}
		whole = s.lowered(whole, lowest)
	case math.Abs(tallest.peak()-whole.peak()) < 2 && len(standing) > 0:
		// The outline's height is only that of the tallest part, so the rest is like the broadest.
		broadest := slices.MaxFunc(standing, func(a, b Mass) int { return cmp.Compare(a.Footprint.Area(), b.Footprint.Area()) })
		const tower, podium = 40, 10
		if broadest.Top > tower && cover(whole.Footprint, []Mass{broadest}) < some {
			broadest.Top = podium
		}
		whole = s.lowered(whole, broadest.Top)
	}
	return whole.roundAnnexes(standing)
}

// lowered is a mass cut down to a flat top at some height, if that is within it.
func (s *planner) lowered(m Mass, top float64) Mass {
	if top > m.Base+1 && top < m.Top {
		m.Storeys = max(1, int(math.Round(float64(m.Storeys)*(top-m.Base)/(m.Top-m.Base))))
		m.Top, m.Roof = top, roof.Definition{Shape: cmp.Or(s.Roof, "flat")}
	}
	return m
}

// roundAnnexes cuts out of a mass the lower parts that it would swallow.
func (m Mass) roundAnnexes(parts []Mass) []Mass {
	const leastAnnex = 8
	pieces := []geom.Polygon{m.Footprint}
	for _, p := range parts {
		if p.peak() < m.Top-2 && p.Footprint.Area() > leastAnnex && len(p.Footprint.Holes) == 0 {
			// A part shares its outer walls with the outline, so the cut is made just beyond them.
			pieces = Without(pieces, p.Footprint.Outline.Mitred(0.03))
		}
	}
	masses := slices.Repeat([]Mass{m}, len(pieces))
	for i, piece := range pieces {
		masses[i].Footprint = piece
	}
	return masses
}

// Without cuts a ring out of some footprints, and drops the slivers. One that cannot be cut stays whole.
func Without(footprints []geom.Polygon, cut geom.Ring) (left []geom.Polygon) {
	const thinnest = 0.15
	for _, p := range footprints {
		if !p.Outline.Bounds().Touches(cut.Bounds()) {
			left = append(left, p)
			continue
		}
		pieces, ok := p.Without(cut)
		if !ok {
			pieces = []geom.Polygon{p}
		}
		for _, piece := range pieces {
			// Cleaning may push a corner through a wall.
			if clean := piece.Cleaned(0.01); len(clean.Outline) > 2 && clean.Flaw() == nil {
				piece = clean
			}
			if piece.Area() > thinnest*piece.Outline.Bounds().Size().Length() && piece.Flaw() == nil {
				left = append(left, piece)
			}
		}
	}
	return left
}

// cover is the share of a footprint that lies under any of some masses, judged on a grid.
func cover(footprint geom.Polygon, masses []Mass) float64 {
	const steps = 32
	bounds := footprint.Outline.Bounds()
	var points []geom.Vec2
	for i := range steps * steps {
		share := geom.Vec3{X: float64(i%steps) + 0.5, Z: float64(i/steps) + 0.5}.Scale(1.0 / steps)
		if p := bounds.Min.Add(bounds.Size().Times(share)).Plan(); footprint.Contains(p) {
			points = append(points, p)
		}
	}
	areas := make([]geom.Polygon, len(masses))
	for i, m := range masses {
		areas[i] = m.Footprint
	}
	return shareWithin(areas, points, 2*steps*steps)
}
