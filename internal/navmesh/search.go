package navmesh

import (
	"container/heap"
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

// These stand for the edge, where a triangle is entered from above or below, and at the goal.
const byLink, atGoal = 3, 4

type node struct {
	gate
	funnel         funnel
	before         *node
	edge, order    int
	cost, estimate float64
}

// A funnel is the last bend of a way, with the cost of getting there, and the nodes between whose gates' ends it
// sees on. Measuring from the bend, and not from gate to gate, keeps a zigzag from making a good way look dear.
type funnel struct {
	bend        Vector
	cost        float64
	left, right *node
}

// narrowed narrows the funnel that a node took over to its gate. Where one side hides all of that, the way
// bends round it, and the gates since are narrowed to again.
func (n *node) narrowed(perMetre float64) funnel {
	f := n.funnel
	for pending := []*node{n}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		leftmost, rightmost := f.bend, f.bend
		if f.left != nil {
			leftmost, rightmost = f.left.left, f.right.right
		}
		v := next.seenFrom(f.bend, leftmost, rightmost)
		if v.pastLeft || v.pastRight {
			corner, owner := leftmost, f.left
			if !v.pastLeft {
				corner, owner = rightmost, f.right
			}
			for since := next; since != owner; since = since.before {
				pending = append(pending, since)
			}
			f = funnel{bend: corner, cost: f.cost + float64(collide.Distance(f.bend, corner)*perMetre)}
			continue
		}
		if v.narrowsLeft {
			f.left = next
		}
		if v.narrowsRight {
			f.right = next
		}
	}
	return f
}

func (s *search) run(start Spot) []gate {
	s.push(&node{gate: pointGate(start), funnel: funnel{bend: start.At}, edge: byLink})
	for len(s.open) > 0 {
		n, _ := heap.Pop(&s.open).(*node)
		if n.ends {
			return n.gates()
		}
		if n.estimate <= s.best[entry{n.Place, n.edge}] {
			s.expand(n)
		}
	}
	return nil
}

// walk goes on from a node, across its triangle, to a gate.
func (s *search) walk(from *node, to gate, edge int) *node {
	n := &node{gate: to, funnel: from.funnel, before: from, edge: edge}
	perMetre, beyond := s.costs.Areas[from.area()], s.costs.Areas[to.area()]
	f := n.narrowed(perMetre)
	if beyond == perMetre {
		n.At = n.between(f.bend, s.goal.At)
	} else {
		n.At = n.refracted(f.bend, s.goal.At, beyond/perMetre)
	}
	n.cost = f.cost + float64(collide.Distance(f.bend, n.At)*perMetre)
	if beyond != perMetre {
		f = funnel{bend: n.At, cost: n.cost}
	}
	n.funnel = f
	return n
}

func (s *search) expand(n *node) {
	if n.Place == s.goal.Place {
		last := s.walk(n, pointGate(s.goal), atGoal)
		last.ends = true
		s.push(last)
	}
	for edge := range 3 {
		if edge == n.edge {
			continue
		}
		if beyond, entered := s.Across(n.Place, edge); beyond.Tile != nil {
			s.push(s.walk(n, gateOf(n.Place, edge, beyond), entered))
		}
	}
	for _, link := range n.Tile.links[n.Triangle] {
		if landing, found := s.Locate(link.To); found {
			foot := s.walk(n, pointGate(Spot{n.Place, link.From}), byLink)
			foot.ends, foot.link = true, link.Kind
			cost := foot.cost + float64(collide.Distance(link.From, link.To)*s.costs.Link)
			s.push(&node{gate: pointGate(landing), funnel: funnel{bend: landing.At, cost: cost}, before: foot, edge: byLink, cost: cost})
		}
	}
}

// worthwhile is the least gain for which an edge is entered again. It also keeps a way from circling a point for ever.
const worthwhile = 0.01

func (s *search) push(n *node) {
	key := entry{n.Place, n.edge}
	n.estimate = n.cost + float64(collide.Distance(n.At, s.goal.At)*s.cheapest)
	if best, seen := s.best[key]; seen && best-worthwhile <= n.estimate || !exact.Finite(n.estimate) {
		return
	}
	s.best[key] = n.estimate
	s.pushed++
	n.order = s.pushed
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
