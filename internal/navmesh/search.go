package navmesh

import (
	"container/heap"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Costs is what a metre costs in each area, and on a link. All are positive, and an infinite one forbids.
type Costs struct {
	Areas [len(wire.Areas)]float64
	Link  float64
}

// Waypoint is a point of a way. By names the area or the kind of link that leads on from it.
type Waypoint struct {
	At Vector
	By string
}

// Path finds a cheap way between two points, and pulls it straight. It is nil when there is none.
func (m *Mesh) Path(from, to Vector, costs Costs) []Waypoint {
	start, starts := m.Locate(from)
	goal, ends := m.Locate(to)
	if !starts || !ends {
		return nil
	}
	s := search{Mesh: m, costs: costs, goal: goal, cheapest: min(slices.Min(costs.Areas[:]), costs.Link), best: map[entry]float64{}}
	gates := s.run(start)
	var way []Waypoint
	for len(gates) > 0 {
		// Each stretch ends where a link starts, or at the goal.
		end := 1 + slices.IndexFunc(gates, func(g gate) bool { return g.ends })
		way = append(way, waypoints(s.straighten(gates[:end:end]))...)
		gates = gates[end:]
	}
	return way
}

// A gate is where a way enters a triangle: between two points of an edge, or at one point.
type gate struct {
	Spot
	left, right Vector
	// ends marks the last gate of a stretch. link is set when a link leads on from it.
	ends bool
	link string
}

func pointGate(spot Spot) gate { return gate{Spot: spot, left: spot.At, right: spot.At} }

// shave keeps a way off the very ends of an edge, where several triangles meet.
const shave = 0.005

// gateOf leads out of a triangle by one of its edges.
func gateOf(from Place, edge int, beyond Place) gate {
	a, b := from.Tile.ends(3*from.Triangle + edge)
	right, left := from.Tile.points[a], from.Tile.points[b]
	share := shave / collide.Distance(left, right)
	return gate{Spot: Spot{Place: beyond}, left: collide.Lerp(left, right, share), right: collide.Lerp(right, left, share)}
}

// meet is the point of the gate that is nearest to the line through two others.
func (g *gate) meet(from, to Vector) Vector {
	right, left := side(from, to, g.right), side(from, to, g.left)
	return collide.Lerp(g.right, g.left, exact.Clamp(right/(right-left), 0, 1))
}

// between is the point of the gate by which the way from one point to another is shortest.
func (g *gate) between(from, to Vector) Vector {
	near, far := math.Abs(side(g.right, g.left, from)), math.Abs(side(g.right, g.left, to))
	crossing := collide.Lerp(from, to, exact.Clamp(near/(near+far), 0, 1))
	return collide.Lerp(g.right, g.left, shareNearest(g.right, g.left, crossing))
}

// search is A* over the edges of the triangles.
type search struct {
	*Mesh
	costs    Costs
	cheapest float64
	goal     Spot
	best     map[entry]float64
	open     frontier
	pushed   int
}

// An entry is a triangle, and the edge by which it is entered.
type entry struct {
	Place
	edge int
}

// byLink stands for the edge, where a triangle is entered from above or below.
const byLink = 3

type node struct {
	gate
	before         *node
	edge, order    int
	cost, estimate float64
}

func (s *search) run(start Spot) []gate {
	s.push(&node{gate: pointGate(start), edge: byLink})
	for len(s.open) > 0 {
		n, _ := heap.Pop(&s.open).(*node)
		if n.ends {
			return n.gates()
		}
		if n.cost <= s.best[entry{n.Place, n.edge}] {
			s.expand(n)
		}
	}
	return nil
}

func (s *search) expand(n *node) {
	walk := func(to gate, edge int) node {
		cost := n.cost + float64(collide.Distance(n.At, to.At)*s.costs.Areas[n.area()])
		return node{gate: to, before: n, edge: edge, cost: cost}
	}
	if n.Place == s.goal.Place {
		last := walk(pointGate(s.goal), byLink+1)
		last.ends = true
		s.push(&last)
	}
	for edge := range 3 {
		if edge == n.edge {
			continue
		}
		if beyond, entered := s.Across(n.Place, edge); beyond.Tile != nil {
			next := gateOf(n.Place, edge, beyond)
			next.At = next.between(n.At, s.goal.At)
			s.push(new(walk(next, entered)))
		}
	}
	for _, link := range n.Tile.links[n.Triangle] {
		if landing, found := s.Locate(link.To); found {
			foot := walk(pointGate(Spot{n.Place, link.From}), byLink)
			foot.ends, foot.link = true, link.Kind
			cost := foot.cost + float64(collide.Distance(link.From, link.To)*s.costs.Link)
			s.push(&node{gate: pointGate(landing), before: &foot, edge: byLink, cost: cost})
		}
	}
}

func (s *search) push(n *node) {
	key := entry{n.Place, n.edge}
	if best, seen := s.best[key]; seen && best <= n.cost || !exact.Finite(n.cost) {
		return
	}
	s.best[key] = n.cost
	s.pushed++
	n.order = s.pushed
	n.estimate = n.cost + float64(collide.Distance(n.At, s.goal.At)*s.cheapest)
	heap.Push(&s.open, n)
}

func (n *node) gates() (gates []gate) {
	for ; n != nil; n = n.before {
		gates = append(gates, n.gate)
	}
	slices.Reverse(gates)
	return gates
}

// A frontier is a heap of nodes, most promising first. The order is total, so any heap gives the same way.
type frontier []*node

func (f *frontier) Len() int      { return len(*f) }
func (f *frontier) Swap(i, j int) { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(n any)    { *f = append(*f, n.(*node)) }

func (f *frontier) Less(i, j int) bool {
	a, b := (*f)[i], (*f)[j]
	return a.estimate < b.estimate || a.estimate == b.estimate && a.order < b.order
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
