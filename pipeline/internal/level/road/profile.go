package road

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// freeboard is how far above water a road must stay, and shipRoom how far a bridge would like to.
	freeboard = 0.6
	shipRoom  = 4.0
	// headroom is the height of a tunnel, and of the space under a flyover.
	headroom = 5.0
	// deckDepth is the thickness of a bridge's deck, and lining that of a tunnel's walls and roof.
	deckDepth = 0.7
	lining    = 0.6
	// clearance is how far one road passes above another.
	clearance = headroom + 1.3
	// tunnelDepth is how far under the ground a tunnel would like to run.
	tunnelDepth = clearance + 1.5
)

// findHeights gives every node and station a height. Each road follows the ground as closely as its slope
// allows, so an edit changes other roads only as far as they must change to keep to theirs.
func (n *network) findHeights() {
	for _, l := range n.links() {
		n.limit(l)
	}
	check := conflicts{n.report, map[[2]demand]bool{}}
	n.solve(check)
	// Each layer is lifted over those beneath it once they have settled.
	var layers []int
	for _, p := range n.passes {
		layers = append(layers, p.upper.layer)
	}
	slices.Sort(layers)
	// Tunnels go the other way: each is pushed under those above it.
	surface, _ := slices.BinarySearch(layers, 0)
	slices.Reverse(layers[:surface])
	for _, layer := range slices.Compact(layers) {
		floors := n.floors()
		for _, p := range n.passes {
			// Digging for a mapped tunnel must not sink the streets at its ends.
			if p.upper.layer == layer && !p.fixed && (!n.mapped || p.lower.ground != tunnel || p.canDive(floors)) {
				p.part()
			}
		}
		n.solve(check)
	}
	if n.mapped && n.levelSlips() {
		n.solve(conflicts{func(fault) {}, check.seen})
	}
}

// floors gives the least height that each node can have while those on the surface stay where they are.
func (n *network) floors() []limits {
	floors := slices.Repeat([]limits{unlimited()}, len(n.nodes))
	for i, at := range n.nodes {
		if !n.tunnelled(at) {
			floors[i] = atLeast(at.y, nil)
		}
	}
	n.spread(floors)
	return floors
}

// canDive reports whether one tunnel has the length to pass under another.
func (p pass) canDive(floors []limits) bool {
	upper, slope := p.upper.station(), p.lower.class.MaxSlope
	return upper.natural-upper.y > headroom && !slices.ContainsFunc(p.lower.arms[:], func(a *arm) bool {
		run := a.distance(p.lower.distance) - a.trim - p.width(p.upper) - stationStep
		return floors[a.node.index][0].least-float64(run*slope) > upper.y-clearance
	})
}

// levelSlips holds each slip road at the height of its motorway for as long as the two overlap. A map may
// cut both into many ways before they part. It reports whether there was any such place.
func (n *network) levelSlips() (found bool) {
	beside := &demand{}
	for _, l := range n.links() {
		for i := 0; i <= l.last() && l.class.Slip; i++ {
			s, least := l.stations[i], math.Inf(1)
			held := l.limits[i]
			for _, other := range n.legs.At(s.at) {
				host := other.nearest(s.at)
				gap, parallel := host.at.Distance(s.at), math.Abs(host.right.Unit().Dot(s.right.Unit())) > 0.9
				if other.fast() && !other.class.Slip && parallel && gap < min(least, other.style.Edge+l.style.Edge+noseGap) && math.Abs(host.y-s.y) < apart {
					held, least, found = exactly(host.y, beside), gap, true
				}
			}
			l.limits[i] = held
		}
	}
	return found
}

// limit sets what a link's stations must meet: fixed heights, and dry land.
func (n *network) limit(l *link) {
	l.limits = make([]limits, len(l.stations))
	dry := &demand{where: l.where, what: fmt.Sprintf("%q, which must stay above the water,", l.name)}
	onPad := &demand{where: l.where, what: fmt.Sprintf("%q, which must stay on top of a pad,", l.name)}
	for i := range l.stations {
		s := &l.stations[i]
		s.natural, l.limits[i] = n.ground.Natural(s.at), unlimited()
		water, _ := n.ground.Water(s.at)
		if l.ground == tunnel {
			water = math.Inf(-1)
		}
		if s.point == nil || s.point.height == nil {
			l.limits[i] = atLeast(water+freeboard, dry)
			if deck, found := n.ground.Deck(s.at); found && l.ground != tunnel {
				l.limits[i] = atLeast(deck, onPad)
			}
			continue
		}
		height := *s.point.height
		if height <= water {
			n.report(fault{way: l.way, fatal: true, Diagnostic: source.Errorf(s.point.where, "the point %q is fixed at a height of %g m, under the water at %g m", s.point.name, height, exact.Round(water, 2)).
				WithHint("raise it, write it as [x, z] so that it follows the ground, or give the road `ground: tunnel`")})
			continue
		}
		l.limits[i] = exactly(height, &demand{s.point.where, fmt.Sprintf("%q, fixed at a height of %g m,", s.point.name, height), true})
	}
}

// part keeps one road of a pass where it is, and moves the other clear of it.
func (p pass) part() {
	upper, lower := p.upper.station().y, p.lower.station().y
	if p.lower.ground == tunnel {
		lower = min(lower, upper-clearance)
	} else {
		upper = max(upper, lower+clearance)
	}
	over := &demand{where: p.upper.where, what: fmt.Sprintf("%q, which must pass over %q,", p.upper.name, p.lower.name)}
	under := &demand{where: p.lower.where, what: fmt.Sprintf("%q, which must pass under %q,", p.lower.name, p.upper.name)}
	from, to := p.upper.around(p.width(p.lower))
	for i := from; i <= to; i++ {
		p.upper.limits[i].narrow(atLeast(min(upper, lower+clearance), over), 0)
	}
	from = p.lower.before(p.lower.distance)
	to, slack := from+1, float64(stationStep*p.lower.class.MaxSlope/4)
	if p.upper.ground == tunnel {
		// Between two tunnels there is no room to spare.
		from, to = p.lower.around(p.width(p.upper))
		slack = 0
	}
	for i := from; i <= to; i++ {
		p.lower.limits[i].narrow(atMost(lower+slack, under), 0)
	}
}

// width is how far along one road of a pass the other road reaches, to each side.
func (p pass) width(other spot) float64 {
	return other.style.Edge / max(0.35, math.Abs(p.upper.station().right.Unit().Cross(p.lower.station().right.Unit())))
}

// around gives the first and the last of the stations that span some way to each side of a spot.
func (s spot) around(reach float64) (from, to int) {
	return s.before(s.distance - reach), s.before(s.distance+reach) + 1
}

func (n *network) solve(check conflicts) {
	allowed := slices.Repeat([]limits{unlimited()}, len(n.nodes))
	for _, l := range n.links() {
		l.spread(l.limits)
		for _, each := range l.limits {
			check.check(l.way, each)
		}
		for _, a := range l.arms {
			allowed[a.node.index].narrow(l.limits[a.end*l.last()], 0)
		}
	}
	n.spread(allowed)
	// Halfway between the lowest and the highest surface that could meet every wish, cut and fill are equal.
	wishes := make([]limits, len(n.nodes))
	for i, wish := range n.wishes() {
		check.check(n.nodes[i].arms[0].way, allowed[i])
		wishes[i] = exactly(allowed[i].hold(wish), nil)
	}
	n.spread(wishes)
	for i, at := range n.nodes {
		at.y = wishes[i].middle()
	}
	for _, l := range n.links() {
		l.settle(n.wish(l))
	}
}

// within reports whether the node lies inside a run of bridges or of tunnels, as a test of its arms says.
func (at *node) within(test func(*arm) bool) bool {
	return !slices.ContainsFunc(at.arms, func(a *arm) bool { return !test(a) })
}

func (at *node) bridged() bool {
	return len(at.arms) > 1 && at.within(func(a *arm) bool { return a.raised() })
}

func (n *network) tunnelled(at *node) bool {
	return (len(at.arms) > 1 || n.mapped) && at.within(func(a *arm) bool { return a.ground == tunnel })
}

// wishes gives the height that each node would have if slopes were no matter.
func (n *network) wishes() []float64 {
	surface := make([]float64, len(n.nodes))
	for i, at := range n.nodes {
		surface[i] = n.ground.Natural(at.at) + at.arms[0].lift
		if at.height != nil {
			surface[i] = *at.height
		}
	}
	wishes := slices.Clone(surface)
	// A node amid bridges or tunnels lies in line with its neighbours, not on the ground.
	for range 8 {
		for i, at := range n.nodes {
			sum, weight := 0.0, 0.0
			for _, a := range at.arms {
				sum, weight = sum+wishes[a.far().index]/a.length(), weight+1/a.length()
			}
			switch {
			case at.height != nil:
			case at.bridged() && at.arms[0].ground == flyover:
				wishes[i] = max(sum/weight, surface[i]+clearance)
			case at.bridged():
				wishes[i] = max(sum/weight, surface[i])
			case n.tunnelled(at):
				wishes[i] = min(sum/weight, surface[i]-tunnelDepth)
			}
		}
	}
	return wishes
}

// wish gives the height that each station would have if slopes were no matter.
func (n *network) wish(l *link) []float64 {
	wishes := make([]float64, len(l.stations))
	l.stations[0].y, l.stations[l.last()].y = l.arms[0].node.y, l.arms[1].node.y
	from := 0
	for to := 1; to <= l.last(); to++ {
		if s := &l.stations[to]; to < l.last() && !s.fixed() {
			continue
		} else if to < l.last() {
			s.y = *s.point.height
		}
		n.wishBetween(l, from, to, wishes)
		from = to
	}
	for _, a := range l.arms {
		if f := a.node.fork; f != nil && len(f.slips) > 0 {
			a.easeFromMouth(wishes)
		}
	}
	return wishes
}

// easeFromMouth lets a fast road start to climb gently, since its junction is level.
func (a *arm) easeFromMouth(wishes []float64) {
	length := min(50, a.run(a.last())/2)
	for i, s := range a.stations {
		wishes[i] = exact.Lerp(a.node.y, wishes[i], exact.Smoothstep(a.trim, a.trim+length, a.distance(s.distance)))
	}
}

func (s station) fixed() bool { return s.point != nil && s.point.height != nil }

// wishBetween fills in the wishes between two stations whose heights are known.
func (n *network) wishBetween(l *link, from, to int, wishes []float64) {
	a, b, length := l.stations[from], l.stations[to], l.run(to)-l.run(from)
	cover := 0.0
	for i := from; i <= to; i++ {
		wishes[i] = exact.Lerp(a.y, b.y, exact.Clamp((l.run(i)-l.run(from))/length, 0, 1))
		cover = max(cover, l.stations[i].natural-wishes[i])
	}
	// A tunnel that passes through a hill needs no dip, and one too short to get underground is spared it.
	digs := cover < tunnelDepth && cover+float64(length*l.class.MaxSlope/2) > clearance
	if a.fixed() && b.fixed() && l.ground != flyover || l.ground == tunnel && !digs {
		return
	}
	for i := from; i <= to; i++ {
		s, out := l.stations[i], l.run(i)-l.run(from)
		surface := s.natural + l.lift
		switch l.ground {
		case tunnel:
			wishes[i] = min(wishes[i], surface-tunnelDepth)
		case flyover:
			wishes[i] = max(wishes[i], surface+clearance)
		case bridge:
			water, _ := n.ground.Water(s.at)
			camber := float64(4*min(2.5, length/40)*out*(length-out)) / max(1, float64(length*length))
			wishes[i] = max(wishes[i]+camber, surface, water+shipRoom)
		default:
			wishes[i] = surface + l.offset(from, out, length) + l.offset(to, length-out, length)
		}
	}
}

// offset carries a known station's height above the ground some way out along a stretch of a given length.
func (l *link) offset(known int, out, length float64) float64 {
	s := l.stations[known]
	offset := s.y - (s.natural + l.lift)
	if !s.fixed() {
		length = min(length, max(12, float64(25*math.Abs(offset))))
	}
	return float64(offset * (1 - exact.Clamp(out/length, 0, 1)))
}

// settle gives the stations the smooth line nearest to some wishes that keeps to their limits and the slope.
func (l *link) settle(wishes []float64) {
	allowed := slices.Clone(l.limits)
	allowed[0], allowed[l.last()] = exactly(l.arms[0].node.y, nil), exactly(l.arms[1].node.y, nil)
	ends := slices.Repeat([]limits{unlimited()}, len(allowed))
	ends[0], ends[l.last()] = allowed[0], allowed[l.last()]
	l.spread(allowed)
	l.spread(ends)
	hold := func(i int, height float64) float64 { return ends[i].hold(allowed[i].hold(height)) }

	each := make([]limits, len(wishes))
	for i, wish := range wishes {
		each[i] = exactly(hold(i, wish), nil)
	}
	l.spread(each)
	for i := range each {
		l.stations[i].y = each[i].middle()
	}
	// Each new slope is a mean of old ones, so smoothing makes nothing steeper.
	for range 12 {
		before := l.stations[0].y
		for i := 1; i < l.last(); i++ {
			t := exact.Clamp((l.run(i)-l.run(i-1))/(l.run(i+1)-l.run(i-1)), 0, 1)
			smoothed := exact.Lerp(l.stations[i].y, exact.Lerp(before, l.stations[i+1].y, t), 0.5)
			before, l.stations[i].y = l.stations[i].y, hold(i, smoothed)
		}
	}
}
