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
		at.Buried = at.within(func(a *arm) bool { return a.mouthSetting().Buried })
	}
	for _, l := range links {
		for i := range l.last() {
			middle := l.stations[i].towards(l.stations[i+1], 0.5).section()
			l.stations[i].Bare = [2]bool{n.onCarriageway(l.style.rib(middle.Reversed()), l), n.onCarriageway(l.style.rib(middle), l)}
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

// onCarriageway reports whether a verge lies on the carriageway of a link other than its own.
func (n *network) onCarriageway(r rib, own ...*link) bool {
	p := r.Kerb.Lerp(r.Edge, 0.5).Plan()
	return slices.ContainsFunc(n.legs.At(p), func(other leg) bool {
		if slices.Contains(own, other.link) || other.class.Traffic == foot {
			return false
		}
		s := other.nearest(p)
		// The round reach of a leg's end must not count past the end of its link.
		return s.at.Distance(p) < other.style.Kerb-0.1 && math.Abs(s.y-r.Kerb.Y) < 1 && s.distance > 0 && s.distance < other.length()
	})
}

// overRoad reports whether something of a given width, standing at p below a height, would block a road.
func (n *network) overRoad(p geom.Vec3, margin float64) bool {
	return slices.ContainsFunc(n.legs.At(p.Plan()), func(other leg) bool {
		s := other.nearest(p.Plan())
		return s.at.Distance(p.Plan()) < other.style.Edge+margin && s.y < p.Y-2 && !s.Buried
	})
}
