package block

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
)

// side is one side of one stretch of road. Walking it, the block is on the left.
type side struct {
	road  string
	route *layout.Route
	// index is the stretch's place in the route.
	index int
	layout.Stretch
	hand place.Side
	// line is the centre of the road, in walking order.
	line []geom.Vec2
	// next is the side that follows round the same block, and twin is across the road.
	next, twin *side
	// lined is set once a block has taken it.
	lined bool
}

// number is the street number of a side's lot. Odd numbers are on the left, and each stretch starts a new hundred.
func (s *side) number(lot int) int { return 100*s.index + 2*lot + 1 + int(s.hand+1)/2 }

func (s *side) heading() float64 { return s.line[1].Sub(s.line[0]).Heading() }

// sidesOf lists both sides of every stretch, and joins them into the faces of the road network.
func sidesOf(routes map[string]*layout.Route) (sides []*side) {
	leaving := map[geom.Vec2][]*side{}
	corner := func(p geom.Vec2) geom.Vec2 { return geom.Vec2{X: exact.Round(p.X, 2), Z: exact.Round(p.Z, 2)} }
	for _, road := range slices.Sorted(maps.Keys(routes)) {
		route := routes[road]
		for i, stretch := range route.Stretches {
			line := centre(route, stretch)
			if len(line) < 2 {
				continue
			}
			left := &side{road: road, route: route, index: i, Stretch: stretch, hand: place.Left, line: line}
			right := &side{road: road, route: route, index: i, Stretch: stretch, hand: place.Right, line: geom.Ring(line).Reversed(), twin: left}
			left.twin = right
			sides = append(sides, left, right)
		}
	}
	for _, s := range sides {
		leaving[corner(s.line[0])] = append(leaving[corner(s.line[0])], s)
	}
	for _, arms := range leaving {
		// Headings rise anticlockwise, so whoever arrives by an arm and turns hard left leaves by the one before it.
		slices.SortStableFunc(arms, func(a, b *side) int { return cmp.Compare(a.heading(), b.heading()) })
		for i, arm := range arms {
			arm.twin.next = arms[(i+len(arms)-1)%len(arms)]
		}
	}
	return sides
}

func centre(route *layout.Route, stretch layout.Stretch) []geom.Vec2 {
	const apart = 1e-3
	first, _ := route.At(stretch.Start)
	line := []geom.Vec2{first.At.Plan()}
	from, _ := slices.BinarySearchFunc(route.Stations, stretch.Start+apart, func(s layout.Station, d float64) int { return cmp.Compare(s.Distance, d) })
	for _, s := range route.Stations[from:] {
		if s.Distance > stretch.End-apart {
			break
		}
		line = append(line, s.At.Plan())
	}
	last, _ := route.At(stretch.End)
	return slices.Compact(append(line, last.At.Plan()))
}

// loop is the sides round one block.
type loop struct {
	sides []*side
	area  geom.Polygon
	// owner is the block that is around it.
	owner string
}

// loopsOf lists every loop that encloses some ground, smallest first.
func loopsOf(sides []*side) (loops []loop) {
	seen := map[*side]bool{}
	for _, start := range sides {
		var l loop
		for s := start; !seen[s]; s = s.next {
			seen[s] = true
			l.sides = append(l.sides, s)
			l.area.Outline = append(l.area.Outline, s.line[:len(s.line)-1]...)
		}
		if l.area.Outline.Area() > 1 {
			l.area = l.area.Cleaned(0.02)
			loops = append(loops, l)
		}
	}
	slices.SortStableFunc(loops, func(a, b loop) int { return cmp.Compare(a.area.Area(), b.area.Area()) })
	return loops
}
