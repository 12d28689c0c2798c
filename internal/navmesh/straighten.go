package navmesh

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// straighten pulls a stretch tight. The search may have passed the wrong side of a point in open ground,
// so corners are then cut wherever a straight line is clear and no dearer, and it is pulled again.
func (s *search) straighten(gates []gate) []gate {
	const rounds = 3
	corners := s.pull(gates)
	for range rounds {
		gates = s.cutCorners(gates, corners)
		corners = s.pull(gates)
	}
	return gates
}

// pull moves each gate's point onto the shortest line through them all, and lists the gates at which it
// bends, with the first and the last. This is the funnel algorithm of Lee and Preparata (1984). A gate at which
// the cost changes keeps its point, or the line would be pulled off a pavement into the road.
func (s *search) pull(gates []gate) []int {
	corners := []int{0}
	for apex := 0; apex < len(gates)-1; {
		last := apex + 1
		for last < len(gates)-1 && s.costs.Areas[gates[last].area()] == s.costs.Areas[gates[apex].area()] {
			last++
		}
		next, at := nextCorner(gates, apex, last)
		for i := apex + 1; i < next; i++ {
			gates[i].At = gates[i].meet(gates[apex].At, at)
		}
		gates[next].At = at
		corners = append(corners, next)
		apex = next
	}
	return corners
}

func nextCorner(gates []gate, apex, last int) (corner int, at Vector) {
	from, left, right := gates[apex].At, apex+1, apex+1
	for i := apex + 2; i <= last; i++ {
		g := &gates[i]
		if i == last {
			g = new(pointGate(g.Spot))
		}
		v := g.seenFrom(from, gates[left].left, gates[right].right)
		if v.pastLeft {
			return left, gates[left].left
		}
		if v.pastRight {
			return right, gates[right].right
		}
		if v.narrowsLeft {
			left = i
		}
		if v.narrowsRight {
			right = i
		}
	}
	return last, gates[last].At
}

// cutCorners goes from each corner straight to the furthest of the next few that it can.
func (s *search) cutCorners(gates []gate, corners []int) []gate {
	const lookAhead = 12
	cut := []gate{gates[0]}
	for from := 0; from < len(corners)-1; {
		to := from + 1
		way := gates[corners[from] : corners[to]+1]
		for try := from + 2; try < len(corners) && try <= to+lookAhead; try++ {
			winding := gates[corners[from] : corners[try]+1]
			if straight := s.trace(winding); straight != nil && s.costOf(straight) <= s.costOf(winding) {
				to, way = try, straight
			}
		}
		cut = append(cut, way[1:]...)
		from = to
	}
	return cut
}

// trace gives the gates of the straight line between the ends of a way, or nil if that leaves the mesh
// or arrives by another triangle.
func (s *search) trace(way []gate) []gate {
	// Only a mesh that overlaps itself has a longer line than this.
	const mostGates = 1 << 16
	first, last := way[0], way[len(way)-1]
	line := []gate{first}
	for here := first.Place; len(line) < mostGates; {
		if here == way[len(way)-2].Place {
			return append(line, last)
		}
		edge := here.exit(first.At, last.At)
		if edge < 0 {
			return nil
		}
		beyond, _ := s.Across(here, edge)
		next := gateOf(here, edge, beyond)
		if beyond.Tile == nil || next.left == first.right && next.right == first.left {
			return nil
		}
		next.At = next.meet(first.At, last.At)
		line = append(line, next)
		here = beyond
	}
	return nil
}

// exit is the edge by which a line leaves the triangle, or -1 if it ends inside.
func (p Place) exit(from, to Vector) int {
	a, b, c := p.corners()
	return slices.IndexFunc([][2]Vector{{a, b}, {b, c}, {c, a}}, func(edge [2]Vector) bool {
		return side(edge[0], edge[1], to) < 0 && side(from, to, edge[0]) <= 0 && side(from, to, edge[1]) >= 0
	})
}

func (s *search) costOf(way []gate) (cost float64) {
	for i, g := range way[1:] {
		cost += float64(collide.Distance(flat(way[i].At), flat(g.At)) * s.costs.Areas[way[i].area()])
	}
	return cost
}

// A point that lies this near the line between its neighbours, on the plan and in height, is left out.
const strayAside, strayUp = 0.02, 0.05

// waypoints keeps the points of a stretch at which it bends, climbs or enters another area.
func waypoints(gates []gate) (way []Waypoint) {
	last := len(gates) - 1
	for from := 0; from < last; {
		to := from + 1
		for to < last && (gates[to].area() == gates[from].area() || collide.Distance(gates[to].At, gates[to+1].At) < strayAside) {
			to++
		}
		way = appendBends(way, gates[from:to+1], wire.Areas[gates[from].area()])
		from = to
	}
	return append(way, Waypoint{gates[last].At, cmp.Or(gates[last].link, wire.Areas[gates[last].area()])})
}

// appendBends is the algorithm of Douglas and Peucker (1973). It leaves out the last gate.
func appendBends(way []Waypoint, gates []gate, by string) []Waypoint {
	from, to := gates[0].At, gates[len(gates)-1].At
	worst, most := 0, 1.0
	for i := 1; i < len(gates)-1; i++ {
		off := collide.Sub(gates[i].At, collide.Lerp(from, to, shareNearest(from, to, gates[i].At)))
		if stray := collide.Length(Vector{off[0] / strayAside, off[1] / strayUp, off[2] / strayAside}); stray > most {
			worst, most = i, stray
		}
	}
	if worst == 0 {
		return append(way, Waypoint{from, by})
	}
	return appendBends(appendBends(way, gates[:worst+1], by), gates[worst:], by)
}
