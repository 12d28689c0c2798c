package townplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

const (
	// dogLeg is how far a corner may stray from a straight wall and still be dropped, in metres.
	dogLeg = 0.06
	// maxCorners bounds the rings of one feature. A way in OpenStreetMap has at most 2,000 nodes.
	maxCorners = 20_000
	// leastArea is the smallest piece that is kept, in square metres.
	leastArea = 0.05
)

// The faults of outlines.
const (
	incomplete = "outlines with nodes or ways missing from the file, which were skipped"
	unclosed   = "outlines that do not close, which were skipped"
	noArea     = "outlines that enclose no area, which were skipped"
	tooFine    = "outlines of over 20,000 corners, which were skipped"
	crossed    = "outlines that cross themselves, which were simplified"
	badHole    = "holes that cross their outline or each other, which were filled"
)

// polygons gives a feature's sound pieces, largest first. It notes any fault.
func (s *planner) polygons(f feature) []geom.Polygon {
	outlines, holes, fault := s.rings(f)
	if (fault == incomplete || fault == unclosed) && coverOf(f) == Water {
		return s.closedWater(f, s.spareTheTown)
	}
	if fault != "" {
		s.Faults.Add(fault, f.name)
		return nil
	}
	var polygons []geom.Polygon
	for _, outline := range outlines {
		// A ring inside an outline is its hole, whatever its role says, unless it is an island in a hole.
		inside := func(r geom.Ring) bool {
			return r.Area() > outline.Area() && geom.Overlap(geom.Polygon{Outline: r}, geom.Polygon{Outline: outline}) > 0.99*outline.Area()
		}
		if slices.ContainsFunc(polygons, func(p geom.Polygon) bool { return inside(p.Outline) }) && !slices.ContainsFunc(holes, inside) {
			holes = append(holes, outline)
		} else {
			polygons = append(polygons, geom.Polygon{Outline: outline})
		}
	}
	for _, hole := range holes {
		if !pierce(polygons, hole) {
			s.Faults.Add(badHole, f.name)
		}
	}
	if len(polygons) == 0 {
		s.Faults.Add(noArea, f.name)
	}
	return polygons
}

// rings gives a feature's outer and inner rings, each clean and anticlockwise, largest first.
func (s *planner) rings(f feature) (outlines, holes []geom.Ring, fault string) {
	missing := func(id int64) bool { _, known := s.Nodes[id]; return !known }
	switch all := slices.Concat(f.ways...); {
	case slices.ContainsFunc(all, missing) || slices.ContainsFunc(f.ways, func(way []int64) bool { return way == nil }):
		return nil, nil, incomplete
	case len(all) > maxCorners:
		return nil, nil, tooFine
	}
	var sides [2][]geom.Ring
	for i := range sides {
		loops, closed := f.loops(i == 1)
		if !closed {
			return nil, nil, unclosed
		}
		for _, loop := range loops {
			ring := make(geom.Ring, len(loop))
			for k, id := range loop {
				ring[k] = s.place(s.Nodes[id])
			}
			pieces, mended := uncrossed(ring, 8)
			sides[i] = append(sides[i], pieces...)
			if mended {
				s.Faults.Add(crossed, f.name)
			}
		}
		slices.SortStableFunc(sides[i], func(a, b geom.Ring) int { return cmp.Compare(b.Area(), a.Area()) })
	}
	return sides[0], sides[1], ""
}

// uncrossed cleans a ring, and splits it into its lobes where it crosses itself. One that is tangled
// more deeply than allowed becomes its convex hull.
func uncrossed(ring geom.Ring, depth int) (lobes []geom.Ring, mended bool) {
	// A small thing, such as a pillar, is all dog-legs.
	size := ring.Bounds().Size().Length()
	p := geom.Polygon{Outline: ring}.Cleaned(min(dogLeg, size/100))
	flaw := p.Flaw()
	switch ring = p.Outline; {
	case len(ring) < 3 || (flaw == nil && ring.Area() < leastArea):
		return nil, false
	case flaw == nil:
		return []geom.Ring{ring}, false
	}
	var through []int
	for i := range ring {
		a, b := ring.Edge(i)
		if near, _ := geom.Nearest(a, b, flaw.At); near.Distance(flaw.At) < 1e-6 && b.Distance(flaw.At) > 1e-6 {
			through = append(through, i+1)
		}
	}
	if depth == 0 || len(through) < 2 {
		lobes, _ = uncrossed(geom.Hull(ring), 0)
		return lobes, true
	}
	at, i, j := geom.Ring{flaw.At}, through[0], through[1]
	one, _ := uncrossed(slices.Concat(at, ring[i:j]), depth-1)
	other, _ := uncrossed(slices.Concat(at, ring[j:], ring[:i]), depth-1)
	return append(one, other...), true
}

// pierce gives a hole to the smallest polygon that holds it. A hole that touches another ring, as
// mappers often draw it, is shrunk until it stands clear.
func pierce(polygons []geom.Polygon, hole geom.Ring) bool {
	for _, shrink := range []float64{0, 0.1} {
		pieces, _ := geom.Polygon{Outline: hole}.Offset(-shrink)
		for i := len(polygons) - 1; i >= 0 && len(pieces) > 0; i-- {
			p := polygons[i]
			for _, piece := range pieces {
				p.Holes = append(slices.Clip(p.Holes), piece.Cleaned(1e-3).Outline.Reversed())
			}
			if !slices.ContainsFunc(p.Holes, func(r geom.Ring) bool { return len(r) < 3 }) && p.Flaw() == nil {
				polygons[i] = p
				return true
			}
		}
	}
	return false
}

// lie describes the smallest rectangle round an outline: the way that its long side runs, and its width.
func lie(outline geom.Ring) (along geom.Vec2, width float64) {
	hull, least := geom.Hull(outline), math.Inf(1)
	for i := range hull {
		a, b := hull.Edge(i)
		way, box := b.Sub(a).Unit(), geom.NoBounds()
		for _, p := range hull {
			box = box.With(geom.Vec3{X: p.Dot(way), Z: p.Dot(way.Left())})
		}
		size := box.Size()
		if size.Z > size.X {
			way = way.Left()
		}
		if area := float64(size.X * size.Z); area < least {
			along, width, least = way, min(size.X, size.Z), area
		}
	}
	return along, width
}
