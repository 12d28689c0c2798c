package road

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// nearMiss is the gap between a road's end and another road's edge that looks like a mistake.
	nearMiss = 4.0
	// samePlace is how close along a link two crossings, or a crossing and a node, count as one.
	samePlace = 1.0
	// apart is the difference in height at which fixed heights keep two roads from meeting.
	apart = 3.0
)

// A spot is a place along a link.
type spot struct {
	*link
	distance float64
}

func (s spot) station() station { return s.at(s.distance) }

// node is the node at the spot, if there is one.
func (s spot) node() *node {
	for _, a := range s.arms {
		if math.Abs(a.distance(0)-s.distance) < samePlace {
			return a.node
		}
	}
	return nil
}

// expected is roughly the height that the link will have at the spot, and whether an author fixed any of it.
func (n *network) expected(s spot) (height float64, fixed bool) {
	var knots []station
	for i, each := range s.stations {
		if each.point != nil && each.point.height != nil {
			each.y, fixed = *each.point.height, true
		} else if i == 0 || i == s.last() {
			each.y = n.ground.Natural(each.at)
		} else {
			continue
		}
		knots = append(knots, each)
	}
	if !fixed && s.ground == "" {
		return n.ground.Natural(s.station().at), false
	}
	return (&link{stations: knots}).at(s.distance).y, fixed
}

// A pass is where one road goes over another.
type pass struct {
	upper, lower spot
	// fixed is set when the author's heights part the roads, so that nothing else need.
	fixed bool
}

// passAt says which of two roads is on top, and reports false when they are on one level.
func (n *network) passAt(a, b spot) (pass, bool) {
	heightA, fixedA := n.expected(a)
	heightB, fixedB := n.expected(b)
	p, order := pass{upper: a, lower: b}, cmp.Compare(a.layer, b.layer)
	if (fixedA || fixedB) && math.Abs(heightA-heightB) >= apart {
		p.fixed, order = true, cmp.Compare(heightA, heightB)
	}
	if order < 0 {
		p.upper, p.lower = b, a
	}
	return p, order != 0
}

// crossings lists the places where centre lines cross, other than at a node of both.
func (n *network) crossings() (found [][2]spot) {
	order := map[*link]int{}
	for i, l := range n.links() {
		order[l] = i
	}
	for _, l := range n.links() {
		start := len(found)
		for i := range l.last() {
			mine := leg{l, i}
			for _, other := range n.legs.At(l.stations[i].at) {
				if order[other.link] < order[l] || other.link == l && other.index <= i+1 {
					continue
				}
				pair, crosses := mine.cross(other)
				if crosses && (pair[0].node() == nil || pair[1].node() == nil) && !slices.ContainsFunc(found[start:], func(had [2]spot) bool {
					return had[1].link == other.link && math.Abs(had[0].distance-pair[0].distance) < samePlace
				}) {
					found = append(found, pair)
				}
			}
		}
	}
	return found
}

func (g leg) cross(other leg) ([2]spot, bool) {
	a, b := g.ends()
	c, d := other.ends()
	t, u, meet := meeting(a.at, b.at.Sub(a.at), c.at, d.at.Sub(c.at))
	const slack = 1e-9
	return [2]spot{{g.link, exact.Lerp(a.distance, b.distance, t)}, {other.link, exact.Lerp(c.distance, d.distance, u)}},
		meet && min(t, u) >= -slack && max(t, u) <= 1+slack
}

// meeting gives the multiples of their directions at which two lines meet, unless they are parallel.
func meeting(a, alongA, b, alongB geom.Vec2) (t, u float64, meet bool) {
	across := alongA.Cross(alongB)
	if math.Abs(across) < 1e-6 {
		return 0, 0, false
	}
	return b.Sub(a).Cross(alongB) / across, b.Sub(a).Cross(alongA) / across, true
}

// joinCrossings makes a junction wherever two roads cross on one level without sharing a point.
func (n *network) joinCrossings() {
	joined := false
	for _, pair := range n.crossings() {
		a, b := pair[0], pair[1]
		existing := cmp.Or(a.node(), b.node())
		if _, parted := n.passAt(a, b); parted || existing != nil && len(existing.arms) == 1 {
			continue
		}
		at := a.station().at
		var shared *point
		if existing != nil {
			shared = existing.point
		}
		var marks []*station
		for _, s := range pair {
			if s.node() == nil {
				s.mark(s.distance)
			}
		}
		for _, s := range pair {
			if s.node() == nil {
				marks = append(marks, &s.stations[s.mark(s.distance)])
				shared = cmp.Or(shared, marks[len(marks)-1].point)
			}
		}
		shared = cmp.Or(shared, &point{name: placeName(at), where: a.where, at: at})
		n.makeNode(shared)
		for _, mark := range marks {
			if mark.point == nil || mark.point.node == nil {
				mark.point = shared
			}
		}
		joined = true
		n.report(fault{way: a.way, Diagnostic: source.Errorf(a.where.Field("through"),
			"%q crosses %q at [%s] without sharing a point, so they get a junction there", a.name, b.name, placeName(at)).
			WithHint("run both through one point, or give one of them `ground: flyover`")})
	}
	if !joined {
		return
	}
	for _, w := range n.ways {
		links := w.links
		w.links = nil
		for _, l := range links {
			w.cut(l.stations)
		}
	}
	n.attach()
}

// placeName names a point that its author did not.
func placeName(at geom.Vec2) string {
	return fmt.Sprintf("%g, %g", exact.Round(at.X, 2), exact.Round(at.Z, 2))
}

func (n *network) findPasses() {
	for _, pair := range n.crossings() {
		if p, parted := n.passAt(pair[0], pair[1]); parted {
			n.passes = append(n.passes, p)
		}
	}
}

// findNearMisses reports each road that ends on another, or points at it from close by, without joining it.
func (n *network) findNearMisses() {
	for _, at := range n.nodes {
		if len(at.arms) != 1 {
			continue
		}
		end := at.arms[0]
		var missed spot
		least := math.Inf(1)
		for _, other := range n.legs.At(at.at) {
			there := spot{other.link, other.nearest(at.at).distance}
			if gap := there.station().at.Distance(at.at); gap < least && n.misses(end, there) {
				missed, least = there, gap
			}
		}
		if missed.link != nil {
			n.report(fault{way: end.way, fatal: true, Diagnostic: source.Errorf(end.where.Field("through").Index(end.end*(len(end.points)-1)),
				"%q ends %.1f m short of %q without joining it", end.name, least, missed.name).
				WithHint("roads join where they share a point: run both through one at [%s], or move this end further off", placeName(missed.station().at))})
		}
	}
}

func (n *network) misses(end *arm, there spot) bool {
	towards := there.station().at.Sub(end.node.at)
	gap := towards.Length() - there.style.Edge
	if gap > nearMiss || gap > 0 && (towards.Unit().Dot(end.heading()) > -0.5 || (end.class.Traffic == rail) != (there.class.Traffic == rail)) {
		return false
	}
	// A road is of course close to itself, and a short spur to the junction that it comes from.
	reach := float64(3 * (there.style.Edge + nearMiss))
	if there.link == end.link && math.Abs(there.distance-end.distance(0)) < reach {
		return false
	}
	if end.length() < reach && (there.arms[0].node == end.far() || there.arms[1].node == end.far()) {
		return false
	}
	mine, _ := n.expected(spot{end.link, end.distance(0)})
	theirs, _ := n.expected(there)
	return math.Abs(mine-theirs) < apart && (there.ground == "" || there.node() != nil)
}
