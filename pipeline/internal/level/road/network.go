package road

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxLength is the most road that a level may have, in metres.
const maxLength = 2_000_000

// A network is ways and the nodes where they meet.
type network struct {
	ways   []*way
	nodes  []*node
	ground layout.Ground
	// side is 1 where traffic keeps right, and -1 where it keeps left.
	side float64
	// mapped is set for map data, whose ways meet only where it says that they do.
	mapped bool
	// detailed paints turn arrows where nobody asked for them.
	detailed bool
	report   func(fault)
	// legs files every leg, as far out as its pavements and a margin.
	legs   *geom.Buckets[leg]
	passes []pass
}

// A fault is something wrong with a way. An author is told of each, and map data has them counted by cause.
type fault struct {
	way   *way
	cause string
	// An author's level fails on a fault that is fatal.
	fatal bool
	*source.Diagnostic
}

// A node is a junction, or the end of a road. It is level.
type node struct {
	*point
	index int
	// arms run anticlockwise, once the node is shaped.
	arms []*arm
	y    float64
	fork *fork
	setting
}

// An arm is a link as one of its nodes sees it: leading away.
type arm struct {
	*link
	node *node
	// end is 0 at the link's start, and 1 at its end.
	end int
	// trim is how far out the mouth lies, where the junction stops and the road begins. Clear is how far
	// out the road is clear of the other arms. A zebra crossing lies between the two.
	trim, clear float64
	zebra       bool
	// shoulders has the shoulder towards each other arm.
	shoulders map[*arm]float64
	// in and out are the graph's lanes that arrive and leave, from the kerb inwards.
	in, out []int
	// post is where its lights or its barrier stand, if it has any.
	post *section
	// banned lists the arms that traffic may not take from this one.
	banned []*arm
	// laneTurns has the kinds of turn that each arriving lane is marked with, from the kerb inwards, or is nil.
	laneTurns [][]string
}

// distance converts a distance from the node into one along the link.
func (a *arm) distance(out float64) float64 {
	if a.end == 1 {
		return a.length() - out
	}
	return out
}

// section is the cross-section some way out from the node, looking away from it.
func (a *arm) section(out float64) section {
	s := a.at(a.distance(out)).section()
	if a.end == 1 {
		return s.Reversed()
	}
	return s
}

func (a *arm) mouth() section { return a.section(a.trim) }
func (a *arm) far() *node     { return a.arms[1-a.end].node }

// heading is the way in which the arm leaves its node.
func (a *arm) heading() geom.Vec2 {
	return a.section(min(a.style.Edge, a.length()/2)).At.Sub(a.section(0).At).Plan().Unit()
}

// mouthSetting is the setting of the road just outside the junction.
func (a *arm) mouthSetting() setting { return a.at(a.distance(a.trim + 0.01)).setting }

func sideOf(drive string) float64 {
	if drive == "left" {
		return -1
	}
	return 1
}

func (n *network) links() []*link {
	var links []*link
	for _, w := range n.ways {
		links = append(links, w.links...)
	}
	return links
}

func (n *network) makeNode(p *point) {
	if p.node == nil {
		p.node, p.minor = &node{point: p, index: len(n.nodes)}, false
		n.nodes = append(n.nodes, p.node)
	}
}

// connect cuts the ways into links.
func (n *network) connect() {
	for _, w := range n.ways {
		w.lay(n.side)
		for _, p := range w.points {
			p.uses++
		}
	}
	for _, w := range n.ways {
		w.cut(w.trace(n.makeNode))
	}
	n.attach()
}

// cut adds a link for each part of a centre line that lies between two nodes.
func (w *way) cut(line []station) {
	from := 0
	for i := 1; i < len(line); i++ {
		if p := line[i].point; p != nil && p.node != nil {
			w.links = append(w.links, newLink(w, slices.Clone(line[from:i+1])))
			from = i
		}
	}
}

// attach gives the nodes their arms.
func (n *network) attach() {
	for _, at := range n.nodes {
		at.arms = nil
	}
	for _, l := range n.links() {
		for end, s := range [2]station{l.stations[0], l.stations[l.last()]} {
			l.arms[end] = &arm{link: l, node: s.point.node, end: end}
			s.point.node.arms = append(s.point.node.arms, l.arms[end])
		}
	}
	n.fileLegs()
}

// fileLegs must follow any change to the number of a link's stations.
func (n *network) fileLegs() {
	n.legs = geom.NewBuckets[leg](24)
	for _, l := range n.links() {
		for i := range l.last() {
			n.legs.Add(geom.BoundsOf(l.stations[i].at.Up(0), l.stations[i+1].at.Up(0)).Grown(l.style.Edge+nearMiss), leg{l, i})
		}
	}
}

// plan works out the plan and the heights of the whole network.
func (n *network) plan() {
	n.connect()
	if !n.mapped {
		n.joinCrossings()
		n.findNearMisses()
	}
	for _, at := range n.nodes {
		n.findFork(at)
	}
	for _, at := range n.nodes {
		at.trimArms()
	}
	for _, l := range n.links() {
		n.fitTrims(l)
	}
	for _, at := range n.nodes {
		at.sortArms()
	}
	n.fileLegs()
	n.findPasses()
	n.findHeights()
	n.findSettings()
	for _, l := range n.links() {
		l.simplify()
	}
	n.fileLegs()
}
