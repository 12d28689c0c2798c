package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// addTurns gives each lane that arrives on an arm its ways on.
func (n *network) addTurns(g *wire.RoadGraph, a *arm, paved paving) {
	moves := n.movements(a)
	direct := n.directPaths(a, moves, paved)
	for _, m := range moves {
		path, found := direct[m]
		if !found {
			path = n.path(a, a.offsets(true)[m.lane], m.to, m.to.offsets(false)[m.into], paved)
		}
		lane := &g.Lanes[a.in[m.lane]]
		lane.Turns = append(lane.Turns, wire.Turn{Lane: m.to.out[m.into], Kind: m.kind, Points: distinct(rounded(path...))})
	}
}

// directPaths takes the lanes of a one-way road straight from mouth to mouth, where they would otherwise all squeeze
// past the node. If one would leave the road none does so, since one that squeezed would cross its neighbours.
func (n *network) directPaths(a *arm, moves []movement, paved paving) map[movement][]geom.Vec3 {
	if !a.oneWay || a.node.fork != nil || a.node.control == roundabout {
		return nil
	}
	paths := map[movement][]geom.Vec3{}
	for _, m := range moves {
		if m.kind != straight || !m.to.oneWay {
			continue
		}
		paths[m] = sample(crossingCurve(a.mouth(), a.offsets(true)[m.lane], m.to.mouth(), m.to.offsets(false)[m.into]))
		if !staysOn(paths[m], func(p geom.Vec3) bool { return paved.holds(p) || n.onCarriageway(p, nil) }) {
			return nil
		}
	}
	return paths
}

// distinct drops the repeats from a line, which have no direction, but leaves it two ends.
func distinct(points [][3]float64) [][3]float64 {
	if fewer := slices.Compact(slices.Clone(points)); len(fewer) > 1 {
		return fewer
	}
	return points
}

// crossingCurve runs from a lane of one arm to a lane of another, from and to some way out along them.
func crossingCurve(in section, from float64, out section, to float64) geom.Span {
	return swerve(in.Point(from, 0), in.Forward().Scale(-1), out.Point(to, 0), out.Forward())
}

// path is the line that traffic takes through a node: the widest sweep that stays on the paving.
func (n *network) path(a *arm, from float64, b *arm, to float64, paved paving) (path []geom.Vec3) {
	at := a.node
	if at.fork != nil {
		return at.fork.path(a, from, b, to)
	}
	if a.alone() {
		return a.turnRound(from, to)
	}
	var in, out float64
	for _, share := range [...]float64{1, 0.75, 0.5, 0.25, 0} {
		if _, outer := at.circles(); at.control == roundabout {
			in, out = exact.Lerp(min(outer-2, a.trim), a.trim, share), exact.Lerp(min(outer-2, b.trim), b.trim, share)
			path = n.circulate(at, crossingCurve(a.section(in), from, b.section(out), to), a == b)
		} else {
			in, out = exact.Lerp(min(0.5, a.trim), a.throat(b), share), exact.Lerp(min(0.5, b.trim), b.throat(a), share)
			path = sample(crossingCurve(a.section(in), from, b.section(out), to))
			if share == 0 && !staysOn(path, paved.holds) {
				path = []geom.Vec3{path[0], at.at.Up(at.y), path[len(path)-1]}
			}
		}
		if staysOn(path, paved.holds) {
			break
		}
	}
	return slices.Concat(reversed(a.inside(in, from)), path, b.inside(out, to))
}

// turnRound is the turn at a dead end. It lies on the road itself, which may slope.
func (a *arm) turnRound(from, to float64) []geom.Vec3 {
	end := a.section(a.laneEnd())
	path := sample(crossingCurve(end, from, end, to))
	for i, p := range path {
		path[i].Y = a.section(max(0, a.laneEnd()+p.Sub(end.At).Plan().Dot(end.Forward()))).At.Y
	}
	return path
}

// circulate takes a turn round a roundabout's island.
func (n *network) circulate(at *node, direct geom.Span, back bool) []geom.Vec3 {
	// Traffic that keeps right goes round anticlockwise.
	island, outer := at.circles()
	centre, radius := at.at.Up(at.y), exact.Lerp(island, outer, 0.5)
	entry, exit := direct.From.Sub(centre).Plan().Unit(), direct.To.Sub(centre).Plan().Unit()
	sweep := float64(n.side * turnBetween(entry, exit))
	if sweep < 0 || back && sweep < 180 {
		sweep += 360
	}
	const flare = 25.0
	if sweep < 2*flare+1 {
		return sample(direct)
	}
	var ring []geom.Vec3
	for i, pieces := 0.0, math.Ceil((sweep-2*flare)/15); i <= pieces; i++ {
		ring = append(ring, centre.Add(entry.Turned(float64(n.side*exact.Lerp(flare, sweep-flare, i/pieces))).Scale(radius).Up(0)))
	}
	tangent := func(p geom.Vec3) geom.Vec2 { return p.Sub(centre).Plan().Unit().Left().Scale(n.side) }
	first, last := ring[0], ring[len(ring)-1]
	return slices.Compact(slices.Concat(
		sample(swerve(direct.From, direct.Leave.Plan().Unit(), first, tangent(first))), ring,
		sample(swerve(last, tangent(last), direct.To, direct.Arrive.Plan().Unit()))))
}

// throat is how far out traffic leaves the line of its lane to turn towards another arm. From the mouth,
// which may lie much further out, it would cut the corner.
func (a *arm) throat(b *arm) float64 {
	if a == b || a.class.Traffic == rail {
		return a.laneEnd()
	}
	sin, cos := math.Abs(a.heading().Cross(b.heading())), a.heading().Dot(b.heading())
	switch {
	case cos > 0.2:
		// This is where the two kerbs would meet.
		return min(a.trim, (b.style.Kerb+float64(a.style.Kerb*cos))/sin)
	case cos < -0.5:
		return min(a.trim, max(a.shoulders[b], a.node.widest().style.Edge))
	}
	return min(a.trim, a.shoulders[b])
}

// inside follows a lane from just beyond some way out to the mouth.
func (a *arm) inside(from, offset float64) (points []geom.Vec3) {
	for _, out := range a.outs(from, a.trim) {
		if out > from {
			points = append(points, a.section(out).Point(offset, 0))
		}
	}
	return points
}

// railPaths gives each track that runs through a node, once.
func (at *node) railPaths() (paths []geom.Span) {
	tracks := func(a *arm) []float64 {
		return slices.Compact(slices.Sorted(slices.Values(append(a.offsets(true), a.offsets(false)...))))
	}
	for i, a := range at.arms {
		for _, b := range at.arms[:i] {
			if a.class.Traffic != rail || !a.leadsTo(b) {
				continue
			}
			from, to := tracks(a), reversed(tracks(b))
			for k := range max(len(from), len(to)) {
				paths = append(paths, crossingCurve(a.mouth(), from[min(k, len(from)-1)], b.mouth(), to[min(k, len(to)-1)]))
			}
		}
	}
	return paths
}
