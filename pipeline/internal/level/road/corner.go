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
	if a := at.arms[0]; len(at.arms) == 1 && at.control != roundabout {
		if n.turnsRound(a) {
			return [][]rib{a.turningCircle()}
		}
		return [][]rib{a.deadEnd()}
	}
	var corners [][]rib
	for i, a := range at.arms {
		b := at.arms[(i+1)%len(at.arms)]
		corners = append(corners, at.corner(a, b))
	}
	return corners
}

// turnsRound reports whether a dead end is a cul-de-sac. One at the edge of the terrain, or of a map, leads off it.
func (n *network) turnsRound(a *arm) bool {
	beyond := a.node.at.Sub(a.heading().Scale(a.style.Edge + 1))
	return !n.mapped && a.class.Traffic == cars && !a.oneWay && a.trim == 0 && a.node.setting == setting{} && n.hasGround(beyond)
}

// deadEnd closes the end of a road squarely, with a verge of no width.
func (a *arm) deadEnd() []rib {
	s, of := a.section(0), a.style
	var verge []rib
	for _, p := range [][2]float64{{-of.Edge, of.Rise}, {-of.Kerb, of.Rise}, {-of.Kerb, 0}, {of.Kerb, 0}, {of.Kerb, of.Rise}, {of.Edge, of.Rise}} {
		verge = append(verge, rib{Kerb: s.Point(p[0], p[1]), Edge: s.Point(p[0], p[1]), Out: s.Forward().Scale(-1)})
	}
	verge = slices.Compact(verge)
	// The outer ribs lean out, to meet the walls and the banks of the road's sides.
	first, last := &verge[0], &verge[len(verge)-1]
	first.Out, last.Out = first.Out.Sub(s.Right), last.Out.Add(s.Right)
	return verge
}

// turningCircle closes the end of a road with half a circle.
func (a *arm) turningCircle() (verge []rib) {
	s := a.section(0)
	for degrees := 180.0; degrees <= 360; degrees += 15 {
		verge = append(verge, a.style.rib(section{At: s.At, Right: s.Right.Turned(degrees)}))
	}
	return verge
}

// corner runs in along the left of a, round, and out along the right of b.
func (at *node) corner(a, b *arm) []rib {
	if at.fork != nil {
		return at.fork.corner(a, b)
	}
	if at.control == roundabout {
		if round := at.arc(a, b); round != nil {
			return chain(reversed(flank{a, -1, a.trim}.ribs(a.clear)), round, flank{b, 1, b.trim}.ribs(b.clear))
		}
	}
	in, out := a.flanks(-1), b.flanks(1)
	a, b = in[len(in)-1].arm, out[len(out)-1].arm
	fromA, fromB := 0.0, 0.0
	switch turn := turnBetween(a.heading(), b.heading()); {
	case a == b:
	case turn < 0 && turn >= -straightOn:
		// The outside of a bend turns about the node itself.
		straightness := exact.Smoothstep(90, straightOn, -turn)
		fromA, fromB = float64(straightness*a.taper(b)), float64(straightness*b.taper(a))
	default:
		fromA, fromB = a.shoulders[b], b.shoulders[a]
	}
	var parts [][]rib
	for _, ribs := range in.ribs(min(fromA, a.clear)) {
		parts = append(parts, reversed(ribs))
	}
	return chain(append(parts, reversed(out.ribs(min(fromB, b.clear)))...)...)
}

// chain joins rows of ribs with curves.
func chain(parts ...[]rib) (verge []rib) {
	for _, part := range parts {
		if verge != nil && part != nil {
			verge = append(verge, joinRibs(verge[len(verge)-1], part[0])...)
		}
		verge = append(verge, part...)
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
	flare := func(of *arm) float64 { return exact.Degrees(exact.Asin(min(1, (of.style.Edge+1.5)/radius))) }
	start, sweep := flare(a), between-flare(a)-flare(b)
	if sweep < 1 {
		return nil
	}
	var verge []rib
	for i, pieces := 0.0, math.Ceil(sweep/12); i <= pieces; i++ {
		t := i / pieces
		ring := &style{Kerb: radius, Edge: radius + exact.Lerp(a.class.Pavement, b.class.Pavement, t), Rise: exact.Lerp(a.style.Rise, b.style.Rise, t)}
		verge = append(verge, ring.rib(section{At: centre, Right: from.Turned(start + float64(sweep*t))}))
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

func reversed[T any](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}
