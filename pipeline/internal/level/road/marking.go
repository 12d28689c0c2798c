package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A marking is a face of paint that belongs to no one span: a line through a fork, a chevron or an arrow.
type marking struct {
	Material string
	Face     []geom.Vec3
}

func (s sheets) addMarking(material string, face ...geom.Vec3) {
	if geom.PlanOf(face).Area() < 0 {
		face = reversed(face)
	}
	for _, cell := range s.Touching(geom.BoundsOf(face...)) {
		cell.Markings = append(cell.Markings, marking{material, face})
	}
}

// A stroke is a painted line along an arm, whose offset may change with the way out.
type stroke struct {
	*arm
	material string
	offset   func(out float64) float64
}

func (k stroke) at(out float64) section { return k.section(out).Beside(k.offset(out)) }

func (s sheets) addStroke(k stroke, from, to float64) {
	outs, half := spaced(from, to), k.style.LineWidth/2
	for i := 1; i < len(outs) && to > from; i++ {
		s.addMarking(k.material, geom.Strip(k.at(outs[i-1]), k.at(outs[i]), -half, half, paintLift)...)
	}
}

// addDashes fits a whole number of dashes of about some length between two distances.
func (s sheets) addDashes(k stroke, from, to, dash float64) {
	count := math.Round((to - from) / (2 * dash))
	for i := 0.0; i < count; i++ {
		s.addStroke(k, exact.Lerp(from, to, (i+0.25)/count), exact.Lerp(from, to, (i+0.75)/count))
	}
}

func (s sheets) addLine(k stroke, dashed bool, from, to float64) {
	if dashed {
		s.addDashes(k, from, to, k.class.Lines.Dash)
	} else {
		s.addStroke(k, from, to)
	}
}

// across turns an offset to the right of a way into one to the right of an arm.
func (a *arm) across(offset float64) float64 { return float64(offset * float64(1-2*a.end)) }

// edgeSide is the side of an arm that a line is the edge line of, or zero.
func (a *arm) edgeSide(l line) float64 {
	if !l.Edge {
		return 0
	}
	return math.Copysign(1, a.across(l.Offset))
}

// draftFork carries the trunk's lines through a fork, and marks out its slip roads.
func (n *network) draftFork(s sheets, f *fork) {
	for _, a := range f.trunk {
		for _, l := range a.style.Lines {
			if _, opens := f.slipAt(a, a.edgeSide(l)); !opens {
				s.addLine(n.trunkStroke(f, a, l), l.Dashed, 0, a.trim)
			}
		}
	}
	for _, each := range f.slips {
		side := each.side
		edge := line{Offset: each.host.across(float64(side * each.host.half)), Material: each.host.class.Lines.Material, Edge: true}
		s.addGore(each, n.trunkStroke(f, each.host, edge))
	}
}

// trunkStroke bends a line of the trunk to meet its fellow on a wider arm.
func (n *network) trunkStroke(f *fork, a *arm, l line) stroke {
	lean := a.edgeSide(l)
	if _, opens := f.slipAt(a, lean); opens || lean == 0 {
		switch {
		case !a.oneWay:
			lean = 0
		case f.gainsOffside(n.side):
			lean = a.kerbSide(n.side)
		default:
			lean = -a.kerbSide(n.side)
		}
	}
	shift := float64(lean * max(0, f.other(a).half-a.half))
	return stroke{a, l.Material, func(out float64) float64 { return a.across(l.Offset) + float64(shift*f.easing(a, out)) }}
}

// addGore paints a slip road's lines. Its host's edge is dashed as far as the two lie side by side, and
// chevrons fill the wedge from there to the nose.
func (s sheets) addGore(sl slip, edge stroke) {
	const shortDash = 1.5
	parting := func(inner float64) (out, along float64) {
		out, along = sl.parting(inner, func(along float64) float64 { return math.Abs(edge.offset(along)) + 0.05 })
		return min(out, sl.trim), min(along, sl.host.trim)
	}
	tip, hostTip := parting(sl.half)
	s.addDashes(edge, 0, hostTip, shortDash)
	s.addStroke(edge, hostTip, sl.host.trim)
	for _, l := range sl.style.Lines {
		offset := sl.across(l.Offset)
		from := 0.0
		if sl.edgeSide(l) != sl.side {
			from, _ = parting(float64(-sl.side * offset))
		}
		s.addLine(stroke{sl.arm, l.Material, func(float64) float64 { return offset }}, l.Dashed, from, sl.trim)
	}
	s.addChevrons(sl, edge, tip)
}

// addChevrons points each chevron at the traffic that comes towards it.
func (s sheets) addChevrons(sl slip, edge stroke, tip float64) {
	const pitch, thickness, inset, narrowest = 4.0, 0.7, 0.25, 1.0
	// across gives the two sides of the gore, some way out along the slip road.
	across := func(out float64) (onHost, onSlip geom.Vec3) {
		onSlip = sl.section(out).Point(float64(-sl.side*(sl.half+inset)), paintLift)
		_, along, _ := sl.host.offset(onSlip.Plan(), 2*longestFork)
		return edge.at(min(along, sl.host.trim)).Point(float64(sl.side*inset), paintLift), onSlip
	}
	middle := func(out float64) geom.Vec3 {
		onHost, onSlip := across(out)
		return onHost.Lerp(onSlip, 0.5)
	}
	for out := sl.trim - pitch; out > tip; out -= pitch {
		hostA, slipA := across(out)
		hostB, slipB := across(out + thickness)
		width := hostA.Distance(slipA)
		if width < narrowest {
			return
		}
		point := out - min(float64(width/2), pitch/2)
		if sl.arrives() {
			point = out + min(float64(width/2), pitch/2)
		}
		s.addMarking(edge.material, hostA, hostB, middle(point+thickness), middle(point))
		s.addMarking(edge.material, slipA, slipB, middle(point+thickness), middle(point))
	}
}

// arrowFaces has the convex faces of each kind of arrow, in metres to the driver's right and ahead.
// They share one stem, and that for the left mirrors that for the right.
var arrowFaces = map[string][]geom.Ring{
	"": {geom.Rectangle(geom.Vec2{X: -0.11}, geom.Vec2{X: 0.11, Z: 1.7})},
	straight: {
		geom.Rectangle(geom.Vec2{X: -0.11, Z: 1.7}, geom.Vec2{X: 0.11, Z: 3.1}),
		{{X: -0.42, Z: 3.1}, {X: 0.42, Z: 3.1}, {Z: 4.6}},
	},
	right: {
		{{X: 0.11, Z: 1.05}, {X: 0.6, Z: 1.65}, {X: 0.6, Z: 2.3}, {X: 0.11, Z: 1.7}},
		{{X: 0.6, Z: 1.05}, {X: 1.1, Z: 2.2}, {X: 0.6, Z: 2.95}},
	},
}

// draftArrows shows each lane that arrives at a junction where it may go.
func (n *network) draftArrows(s sheets, a *arm) {
	const setBack, length = 4.0, 5.0
	at, offsets := a.node, a.offsets(true)
	junction := at.count(cars) > 2 && at.fork == nil && at.control != roundabout
	wanted := a.laneTurns != nil || len(a.banned) > 0 || n.detailed && (len(offsets) > 1 || at.control == lights)
	if !junction || !wanted || a.class.Traffic != cars || len(a.style.Lines) == 0 || a.run(a.last()) < 2*setBack+length {
		return
	}
	kinds := make([][]string, len(offsets))
	for _, m := range n.movements(a) {
		if m.kind != back && !slices.Contains(kinds[m.lane], m.kind) {
			kinds[m.lane] = append(kinds[m.lane], m.kind)
		}
	}
	for lane, offset := range offsets {
		if len(kinds[lane]) == 0 {
			continue
		}
		for _, kind := range append(kinds[lane], "") {
			// An arm looks towards the traffic that arrives, so the driver's right is its left.
			toRight := -1.0
			if kind == left {
				kind, toRight = right, 1
			}
			for _, ring := range arrowFaces[kind] {
				var face []geom.Vec3
				for _, p := range ring {
					face = append(face, a.section(a.trim+setBack+length-p.Z).Point(offset+float64(toRight*p.X), paintLift))
				}
				s.addMarking(a.class.Lines.Material, face...)
			}
		}
	}
}
