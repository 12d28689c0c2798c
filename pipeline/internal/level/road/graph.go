package road

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// addTo appends the network to a road graph. Junctions has one entry for each node.
func (n *network) addTo(g *wire.RoadGraph, junctions []junction) {
	firstNode := len(g.Nodes)
	for _, l := range n.links() {
		l.addLanes(g, firstNode)
		l.addPavements(g)
	}
	for i, at := range n.nodes {
		g.Nodes = append(g.Nodes, wire.RoadNode{Name: at.name, At: rounded(at.at.Up(at.y))[0], Control: at.control})
		paved := junctions[i].paving()
		for _, a := range at.arms {
			n.addTurns(g, a, paved)
			a.addHead(g)
		}
		at.addPavements(g, junctions[i].Corners)
	}
	n.addSignals(g)
}

// rounded gives points to the millimetre.
func rounded(points ...geom.Vec3) [][3]float64 {
	out := make([][3]float64, len(points))
	for i, p := range points {
		out[i] = [3]float64{exact.Round(p.X, 3), exact.Round(p.Y, 3), exact.Round(p.Z, 3)}
	}
	return out
}

// offsets gives the lanes that arrive at the node, or those that leave it, from the kerb inwards.
// They are measured to the right, looking away from the node.
func (a *arm) offsets(arriving bool) (offsets []float64) {
	for _, lane := range a.lanes {
		if leaves := lane.Against == (a.end == 1); leaves != arriving {
			offsets = append(offsets, a.across(lane.Offset))
		}
	}
	return offsets
}

// alone reports whether an arm is a dead end for its traffic, whatever paths or railways meet it there.
func (a *arm) alone() bool { return a.node.count(a.class.Traffic) == 1 && a.node.control != roundabout }

// laneEnd is how far out the arm's lanes stop. At a dead end they leave room to turn.
func (a *arm) laneEnd() float64 {
	if a.alone() && len(a.lanes) > 1 && a.lanes[0].Offset != 0 && !a.barred() {
		return a.trim + min(float64(1.4*a.style.Kerb), a.run(a.last())/3)
	}
	if len(a.node.arms) == 1 && (a.node.Aloft || a.node.Buried) {
		// A parapet or a wall closes the end.
		return a.trim + min(2.5, a.run(a.last())/3)
	}
	return a.trim
}

// sections lists the cross-sections between two distances, with one at each.
func (l *link) sections(from, to float64) []section {
	sections := []section{l.at(from).section()}
	for _, s := range l.stations {
		if s.distance > from+0.02 && s.distance < to-0.02 {
			sections = append(sections, s.section())
		}
	}
	return append(sections, l.at(to).section())
}

// along lists a point of each cross-section between two distances.
func (l *link) along(from, to float64, point func(section) geom.Vec3) (points []geom.Vec3) {
	for _, s := range l.sections(from, to) {
		points = append(points, point(s))
	}
	return points
}

func (l *link) addLanes(g *wire.RoadGraph, firstNode int) {
	for _, lane := range l.lanes {
		from, to := l.arms[0], l.arms[1]
		points := l.along(from.laneEnd(), to.distance(to.laneEnd()), func(s section) geom.Vec3 { return s.Point(lane.Offset, 0) })
		if lane.Against {
			from, to = to, from
			slices.Reverse(points)
		}
		index := len(g.Lanes)
		g.Lanes = append(g.Lanes, wire.Lane{
			Road: l.name, Class: l.className, Traffic: l.class.Traffic, From: firstNode + from.node.index, To: firstNode + to.node.index,
			Number: len(from.out) + 1, Speed: exact.Round(l.class.Speed, 3), Width: exact.Round(l.class.LaneWidth, 3), Points: rounded(points...),
			Circulates: l.circulates,
		})
		if len(from.out) > 0 && l.class.Traffic != rail {
			g.Lanes[index].Beside = []int{index - 1}
			g.Lanes[index-1].Beside = append(g.Lanes[index-1].Beside, index)
		}
		from.out = append(from.out, index)
		to.in = append(to.in, index)
	}
}

func addPavement(g *wire.RoadGraph, kind, road string, width float64, points []geom.Vec3) {
	g.Pavements = append(g.Pavements, wire.Pavement{Kind: kind, Road: road, Width: exact.Round(width, 3), Points: rounded(points...)})
}

func (l *link) addPavements(g *wire.RoadGraph) {
	if l.class.Pavement == 0 {
		return
	}
	from, to := l.arms[0].trim, l.arms[1].distance(l.arms[1].trim)
	addPavement(g, "side", l.name, l.class.Pavement, l.along(from, to, func(s section) geom.Vec3 { return l.style.rib(s).walk() }))
	addPavement(g, "side", l.name, l.class.Pavement, l.along(from, to, func(s section) geom.Vec3 { return l.style.rib(s.Reversed()).walk() }))
}

// addPavements joins the pavements that reach the graph's last node: round each corner, and over each arm of a junction.
func (at *node) addPavements(g *wire.RoadGraph, corners [][]rib) {
	if at.within(func(a *arm) bool { return a.class.Pavement == 0 }) {
		return
	}
	for i, a := range at.arms {
		width := max(a.class.Pavement, at.arms[(i+1)%len(at.arms)].class.Pavement)
		if width > 0 && a.trim > 0 {
			addPavement(g, "corner", "", width, rim(corners[i:i+1], rib.walk))
		}
		if len(at.arms) == 2 && !a.zebra && a.class.Pavement > 0 {
			continue
		}
		over := []section{a.mouth()}
		if a.zebra {
			over = append(over, a.section(a.trim-(zebraNear+zebraFar)/2))
		}
		var points []geom.Vec3
		for _, s := range over {
			points = append(points, a.style.rib(s).walk())
		}
		for _, s := range reversed(over) {
			points = append(points, a.style.rib(s.Reversed()).walk())
		}
		addPavement(g, "crossing", a.name, zebraFar-zebraNear, points)
		g.Pavements[len(g.Pavements)-1].Node = new(len(g.Nodes) - 1)
	}
}
