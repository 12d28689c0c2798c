package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// The timing of lights, in seconds.
const (
	greenBase    = 12
	greenPerLane = 4
	amberTime    = 3
	allRedTime   = 2
)

// oneJunction is the longest link between two sets of lights that work as one, as at a dual carriageway.
const oneJunction = 30.0

// addSignals gives each node with lights its plan. The nodes are the last of the graph's, and have their turns.
func (n *network) addSignals(g *wire.RoadGraph) {
	nodes := g.Nodes[len(g.Nodes)-len(n.nodes):]
	planned := map[*node]bool{}
	for _, first := range n.nodes {
		if first.control != lights || planned[first] {
			continue
		}
		group := []*node{first}
		planned[first] = true
		for i := 0; i < len(group); i++ {
			for _, a := range group[i].arms {
				if far := a.far(); far.control == lights && !planned[far] && a.length() < oneJunction {
					planned[far] = true
					group = append(group, far)
				}
			}
		}
		phases := n.phases(g, group)
		for _, at := range group {
			nodes[at.index].Signals = at.signals(phases)
		}
	}
}

// phases sorts the arms that arrive at some nodes into sets that may have green together.
func (n *network) phases(g *wire.RoadGraph, group []*node) (phases [][]*arm) {
	for _, at := range group {
		for _, a := range at.arms {
			if len(a.in) == 0 || a.class.Traffic != cars {
				continue
			}
			i := slices.IndexFunc(phases, func(phase []*arm) bool { return n.fitsPhase(g, a, phase) })
			if i < 0 {
				i = len(phases)
				phases = append(phases, nil)
			}
			phases[i] = append(phases[i], a)
		}
	}
	return phases
}

// fitsPhase reports whether an arm lies along the same street as the arms of a phase, and clashes with none.
func (n *network) fitsPhase(g *wire.RoadGraph, a *arm, phase []*arm) bool {
	const parallel = 0.8
	inLine := false
	for _, b := range phase {
		if a.node == b.node && turnKind(a, b) != straight || n.clash(g, a, b) {
			return false
		}
		inLine = inLine || math.Abs(a.heading().Dot(b.heading())) > parallel
	}
	return inLine
}

// clash reports whether the turns from two arms cross or merge. One that turns across oncoming traffic
// waits for a gap in it, and so does not count.
func (n *network) clash(g *wire.RoadGraph, a, b *arm) bool {
	if a.node.at.Distance(b.node.at) > a.trim+b.trim+2*oneJunction {
		return false
	}
	oncoming := a.mouth().Forward().Dot(b.mouth().Forward()) < -0.7
	waits := func(t wire.Turn) bool {
		return t.Kind == back || t.Kind == left && n.side > 0 || t.Kind == right && n.side < 0
	}
	for _, mine := range a.turns(g) {
		for _, theirs := range b.turns(g) {
			if (!oncoming || waits(mine) == waits(theirs)) && pathsMeet(mine, theirs) {
				return true
			}
		}
	}
	return false
}

func (a *arm) turns(g *wire.RoadGraph) (turns []wire.Turn) {
	for _, lane := range a.in {
		turns = append(turns, g.Lanes[lane].Turns...)
	}
	return turns
}

func pathsMeet(a, b wire.Turn) bool {
	plan := func(t wire.Turn, i int) geom.Vec2 { return geom.V3(t.Points[i]).Plan() }
	for i := 1; i < len(a.Points); i++ {
		for k := 1; k < len(b.Points); k++ {
			if _, crosses := geom.Crossing(plan(a, i-1), plan(a, i), plan(b, k-1), plan(b, k)); crosses {
				return true
			}
		}
	}
	return a.Lane == b.Lane
}

// signals is a node's share of some phases. Every node of a group keeps the same time.
func (at *node) signals(phases [][]*arm) (plan []wire.SignalPhase) {
	for _, phase := range phases {
		lanes, widest := []int{}, 0
		for _, a := range phase {
			widest = max(widest, len(a.in))
			if a.node == at {
				lanes = append(lanes, a.in...)
			}
		}
		plan = append(plan, wire.SignalPhase{Lanes: lanes, Green: float64(greenBase + greenPerLane*widest), Amber: amberTime, Red: allRedTime})
	}
	// Where one phase serves all the traffic, a second lets people cross.
	if len(plan) == 1 {
		plan = append(plan, wire.SignalPhase{Lanes: []int{}, Green: greenBase, Red: allRedTime})
	}
	return plan
}
