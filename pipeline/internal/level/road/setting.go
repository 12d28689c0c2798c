package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// findSettings decides which parts of the network stand on piers, and which lie underground.
func (n *network) findSettings() {
	links := n.links()
	for _, l := range links {
		l.limits = nil
		for i := range l.last() {
			s, next := &l.stations[i], l.stations[i+1]
			s.earthwork = max(math.Abs(s.y-s.natural), math.Abs(next.y-next.natural))
			s.Aloft = l.raised() || !n.hasGround(s.at) && s.y-s.natural > deckDepth
		}
		if l.ground == tunnel {
			n.bury(l)
		}
	}
	for _, p := range n.passes {
		p.span()
	}
	for _, at := range n.nodes {
		_, wet := n.ground.Water(at.at)
		high := at.y-n.ground.Natural(at.at) > 2*deckDepth || wet
		at.Aloft = high && at.within(func(a *arm) bool { return a.mouthSetting().Aloft })
		if at.fork != nil {
			// A fork is long enough for a road to pass under it.
			at.Aloft = high && slices.ContainsFunc(at.arms, (*arm).aloftInside)
		}
		at.Buried = at.within(func(a *arm) bool { return a.mouthSetting().Buried })
	}
	for _, l := range links {
		for i := range l.last() {
			from, to := l.stations[i].section(), l.stations[i+1].section()
			l.stations[i].Bare = [2]bool{
				n.obstructs(l.style.rib(from.Reversed()), l.style.rib(to.Reversed()), l),
				n.obstructs(l.style.rib(from), l.style.rib(to), l),
			}
			for side, edge := range [2]float64{-l.half, l.half} {
				l.stations[i].Unlined[side] = n.onRoad(from.Lerp(to, 0.5).Point(edge, 0), l, func(other *link) float64 { return other.half })
			}
		}
	}
}

// hasGround reports whether there is terrain at p for an embankment to be made of.
func (n *network) hasGround(p geom.Vec2) bool {
	_, none := n.ground.(layout.Flat)
	return !none && n.ground.Covers(p)
}

// bury roofs a tunnel from where it is first deep enough, or would flood, to where it last is.
func (n *network) bury(l *link) {
	first, last := l.last(), -1
	for i, s := range l.stations {
		if water, _ := n.ground.Water(s.at); s.natural-s.y > headroom+lining || s.y < water+freeboard {
			first, last = min(first, i), i
		}
	}
	for i := first; i < last; i++ {
		l.stations[i].Buried = true
	}
	if first >= last {
		n.report(fault{way: l.way, cause: "tunnels too short to get underground, built in the open", Diagnostic: source.Errorf(l.where.Field("ground"),
			"the tunnel %q never gets %g m under the ground, so it has no roof", l.name, headroom+lining).
			WithHint("make it longer, raise its max_slope, or run it through a hill")})
	}
}

// span puts the upper road of a pass on a bridge, long enough that its embankment leaves the lower one free.
func (p pass) span() {
	gap := p.upper.station().y - p.lower.station().y
	if p.lower.station().Buried || gap < 2*deckDepth {
		return
	}
	from, to := p.upper.around(p.width(p.lower) + float64(2*gap))
	for i := from; i < to; i++ {
		p.upper.stations[i].Aloft = !p.upper.stations[i].Buried
	}
}

func (a *arm) aloftInside() bool {
	return slices.ContainsFunc(a.outs(0, a.trim), func(out float64) bool { return a.at(a.distance(out)).Aloft })
}

// probes are the points at which the verge between two ribs is tested: its corners, drawn in a little, and its middle.
func probes(from, to rib) []geom.Vec3 {
	middle := from.walk().Lerp(to.walk(), 0.5)
	points := []geom.Vec3{middle, from.Kerb.Lerp(to.Kerb, 0.5), from.Edge.Lerp(to.Edge, 0.5)}
	for _, corner := range [4]geom.Vec3{from.Kerb, from.Edge, to.Kerb, to.Edge} {
		points = append(points, corner.Lerp(middle, 0.02))
	}
	return points
}

// obstructs reports whether any of the verge between two ribs lies on a carriageway, other than that of its own link.
func (n *network) obstructs(from, to rib, own *link) bool {
	return slices.ContainsFunc(probes(from, to), func(p geom.Vec3) bool { return n.onCarriageway(p, own) })
}

func (n *network) onCarriageway(p geom.Vec3, own *link) bool {
	return n.onRoad(p, own, func(other *link) float64 { return other.style.Kerb })
}

// onRoad reports whether p lies within some reach of the middle of another road, and at its height.
func (n *network) onRoad(p geom.Vec3, own *link, reach func(*link) float64) bool {
	return slices.ContainsFunc(n.legs.At(p.Plan()), func(other leg) bool {
		if other.link == own || other.class.Traffic == foot {
			return false
		}
		if other.distanceTo(p.Plan()) >= reach(other.link)-0.1 {
			return false
		}
		s := other.nearest(p.Plan())
		if math.Abs(s.y-p.Y) >= 1 {
			return false
		}
		// The round reach of a leg's end must not count past the end of its link.
		return s.distance > 0 && s.distance < other.length() && other.abreast(p.Plan())
	})
}

// bared flattens the parts of a junction's verge that lie on a carriageway, a metre at a time.
func (n *network) bared(verge []rib, spilt paving) (ribs []rib) {
	inTheWay := func(from, to rib) bool {
		return n.obstructs(from, to, nil) || spilt.holds(from.walk().Lerp(to.walk(), 0.5))
	}
	for k, from := range verge[:len(verge)-1] {
		to := verge[k+1]
		if !inTheWay(from, to) {
			ribs = append(ribs, from)
			continue
		}
		pieces := max(1, math.Ceil(from.Kerb.Distance(to.Kerb)))
		for i := 0.0; i < pieces; i++ {
			piece := from.lerp(to, i/pieces)
			piece.Bare = inTheWay(piece, from.lerp(to, (i+1)/pieces))
			if i == 0 || piece.Bare != ribs[len(ribs)-1].Bare {
				ribs = append(ribs, piece)
			}
		}
	}
	return append(ribs, verge[len(verge)-1])
}

// overRoad reports whether something of a given width, standing at p below a height, would block a road.
func (n *network) overRoad(p geom.Vec3, margin float64) bool {
	return slices.ContainsFunc(n.legs.At(p.Plan()), func(other leg) bool {
		s := other.nearest(p.Plan())
		return s.at.Distance(p.Plan()) < other.style.Edge+margin && s.y < p.Y-2 && !s.Buried
	})
}
