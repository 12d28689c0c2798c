package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// corners gives the verges round a node: one from each arm's mouth to that of the next, anticlockwise.
// They start and end on the very ribs that the roads end with, so a junction leaves no gap.
func (n *network) corners(at *node) [][]rib {
	if len(at.arms) == 1 && at.control != roundabout {
		return [][]rib{at.arms[0].deadEnd()}
	}
	var corners [][]rib
	for i, a := range at.arms {
		b := at.arms[(i+1)%len(at.arms)]
		verge := at.corner(a, b)
		for k := range len(verge) - 1 {
			middle := rib{Kerb: verge[k].Kerb.Lerp(verge[k+1].Kerb, 0.5), Edge: verge[k].Edge.Lerp(verge[k+1].Edge, 0.5)}
			verge[k].Bare = n.onCarriageway(middle, a.link, b.link)
		}
		corners = append(corners, verge)
	}
	return corners
}

// deadEnd closes the end of a road squarely, with a verge of no width.
func (a *arm) deadEnd() []rib {
	s, of := a.section(0), a.style
	var verge []rib
	for _, p := range [][2]float64{{-of.Edge, of.Rise}, {-of.Kerb, of.Rise}, {-of.Kerb, 0}, {of.Kerb, 0}, {of.Kerb, of.Rise}, {of.Edge, of.Rise}} {
		verge = append(verge, rib{Kerb: s.point(p[0], p[1]), Edge: s.point(p[0], p[1]), Out: s.forward().Scale(-1)})
	}
	return slices.Compact(verge)
}

// corner runs in along the left of a, round, and out along the right of b.
func (at *node) corner(a, b *arm) []rib {
	var round []rib
	if at.control == roundabout {
		round = at.arc(a, b)
	}
	outA, outB := a.clear, b.clear
	switch turn := turnBetween(a.heading(), b.heading()); {
	case round != nil:
	case turn < 0 && turn >= -straightOn:
		// The outside of a bend turns about the node itself.
		straightness := exact.Smoothstep(90, straightOn, -turn)
		outA, outB = min(outA, straightness*a.taper(b)), min(outB, straightness*b.taper(a))
	default:
		outA, outB = min(outA, a.shoulder(b)), min(outB, b.shoulder(a))
	}
	verge := a.verge(outA, section.reversed)
	slices.Reverse(verge)
	for _, part := range [][]rib{round, b.verge(outB, func(s section) section { return s })} {
		if part != nil {
			verge = slices.Concat(verge, joinRibs(verge[len(verge)-1], part[0]), part)
		}
	}
	return verge
}

// verge lists the ribs of one side of an arm, from some way out up to its mouth.
func (a *arm) verge(from float64, side func(section) section) []rib {
	var outs []float64
	for _, s := range a.stations {
		if out := a.distance(s.distance); out > from+0.05 && out < a.trim-0.05 {
			outs = append(outs, out)
		}
	}
	if from < a.trim-0.05 {
		outs = append(outs, from)
	}
	slices.Sort(outs)
	var verge []rib
	for _, out := range append(outs, a.trim) {
		verge = append(verge, side(a.section(out)).rib(a.style))
	}
	return verge
}

// joinRibs gives the ribs that curve between two others.
func joinRibs(from, to rib) []rib {
	leave, arrive := from.Out.Left().Unit(), to.Out.Left().Unit()
	kerb, edge := swerve(from.Kerb, leave, to.Kerb, arrive), swerve(from.Edge, leave, to.Edge, arrive)
	var ribs []rib
	for i, pieces := 1, piecesFor(kerb); i < pieces; i++ {
		t := float64(i) / float64(pieces)
		ribs = append(ribs, rib{Kerb: kerb.At(t), Edge: edge.At(t), Out: kerb.Velocity(t).Plan().Unit().Right()})
	}
	return ribs
}

// arc is a roundabout's outer verge between two arms. It is nil when they are too close to leave any.
func (at *node) arc(a, b *arm) []rib {
	_, radius := at.circles()
	centre := at.at.Up(at.y)
	from, to := a.section(min(radius, a.trim)).At.Sub(centre).Plan().Unit(), b.section(min(radius, b.trim)).At.Sub(centre).Plan().Unit()
	between := turnBetween(from, to)
	if between < 0 || a == b {
		between += 360
	}
	flare := func(of *arm) float64 { return exact.Degrees(exact.Asin((of.style.Edge + 1.5) / radius)) }
	start, sweep := flare(a), between-flare(a)-flare(b)
	if sweep < 1 {
		return nil
	}
	var verge []rib
	for i, pieces := 0.0, math.Ceil(sweep/12); i <= pieces; i++ {
		t := i / pieces
		ring := &style{Kerb: radius, Edge: radius + exact.Lerp(a.class.Pavement, b.class.Pavement, t), Rise: exact.Lerp(a.style.Rise, b.style.Rise, t)}
		verge = append(verge, section{centre, from.Turned(start + float64(sweep*t))}.rib(ring))
	}
	return verge
}

// rim lists a point of each rib of some corners.
func rim(corners [][]rib, of func(rib) geom.Vec3) []geom.Vec3 {
	var points []geom.Vec3
	for _, r := range slices.Concat(corners...) {
		points = append(points, of(r))
	}
	return points
}

func planOf(points []geom.Vec3) geom.Ring {
	ring := make(geom.Ring, len(points))
	for i, p := range points {
		ring[i] = p.Plan()
	}
	return ring
}

func lifted(ring geom.Ring, y float64) []geom.Vec3 {
	points := make([]geom.Vec3, len(ring))
	for i, p := range ring {
		points[i] = p.Up(y)
	}
	return points
}
