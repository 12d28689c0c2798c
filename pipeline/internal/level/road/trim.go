package road

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// Arms at more than straightOn degrees to each other run on as one road.
	straightOn = 150.0
	// maxTrim bounds a junction whose arms hardly part.
	maxTrim = 90.0
	// zebraRoom is the length of road that a zebra crossing takes, with its stop line.
	zebraRoom = 4.0
)

// taper is the length in which arm a widens to meet arm b.
func (a *arm) taper(b *arm) float64 { return float64(3 * max(0, b.style.Kerb-a.style.Kerb)) }

// shoulder is how far out arm a must be before its corner with arm b may begin.
func (a *arm) shoulder(b *arm) float64 {
	turn := turnBetween(a.heading(), b.heading())
	if math.Abs(turn) > straightOn {
		inner := max(a.style.Edge, b.style.Edge) * exact.Tan(exact.Radians(90-float64(math.Abs(turn)/2)))
		return 0.3 + float64(inner) + a.taper(b)
	}
	// The kerb turns outside the pavement, so a narrow pavement needs more room for the same curve.
	rounding := max(0.5, min(4, a.style.Kerb, b.style.Kerb)-min(a.class.Pavement, b.class.Pavement))
	side := -math.Copysign(a.style.Edge, turn)
	out := 0.0
	for limit := min(maxTrim, a.length()); out < limit; out += 0.25 {
		reach := out + float64(2*(a.style.Edge+b.style.Edge))
		distance, _, left := b.offset(a.section(out).Point(side, 0).Plan(), reach)
		if overshot := math.Abs(turn) < 90 && left == (turn > 0); distance >= b.style.Edge && !overshot {
			break
		}
	}
	// On the near side of an obtuse angle, a narrow arm's edge is clear long before its middle is.
	return max(out, float64(b.style.Edge*0.6)) + rounding
}

// offset gives the distance from p to the first part of an arm's centre line, how far out that is, and whether p is on its left.
func (a *arm) offset(p geom.Vec2, reach float64) (distance, out float64, left bool) {
	if a.far() == a.node {
		reach = min(reach, a.length()/2)
	}
	distance = math.Inf(1)
	i, step := a.end*a.last(), 1-2*a.end
	for ; i+step >= 0 && i+step <= a.last() && a.distance(a.stations[i].distance) < reach; i += step {
		from, to := a.stations[i].at, a.stations[i+step].at
		if nearest, t := geom.Nearest(from, to, p); nearest.Distance(p) < distance {
			out = a.distance(exact.Lerp(a.stations[i].distance, a.stations[i+step].distance, t))
			distance, left = nearest.Distance(p), to.Sub(from).Cross(p.Sub(from)) > 0
		}
	}
	return distance, out, left
}

// widest is the arm whose surface the junction takes. Rail never paves a road's junction.
func (at *node) widest() *arm {
	rank := func(a *arm) float64 {
		if a.class.Traffic == rail {
			return 0
		}
		return a.style.Kerb
	}
	return slices.MaxFunc(at.arms, func(a, b *arm) int { return cmp.Compare(rank(a), rank(b)) })
}

func (at *node) count(traffic string) int {
	count := 0
	for _, a := range at.arms {
		if a.class.Traffic == traffic {
			count++
		}
	}
	return count
}

// circles gives the radii of a roundabout's island and of its outer kerb.
func (at *node) circles() (island, outer float64) {
	widest := at.widest().style
	if at.reach > 0 {
		outer = at.reach - at.widest().class.Pavement - 1
		return max(1.6, min(at.reach-8, outer-3.8)), outer
	}
	outer = max(10, float64(2.4*widest.Edge))
	return outer - max(6, float64(1.3*widest.Kerb)), outer
}

// trimArms finds how far out each arm is clear of all the others.
func (at *node) trimArms() {
	if at.fork != nil {
		at.fork.trimArms()
		return
	}
	if len(at.arms) == 1 && at.control != roundabout {
		// At a dead end there is nothing to stop for.
		at.control = ""
	} else if rails := at.count(rail); rails > 0 && rails < len(at.arms) {
		at.control = levelCrossing
	} else if at.control == levelCrossing {
		at.control = ""
	}
	for _, a := range at.arms {
		a.shoulders = map[*arm]float64{}
		for _, b := range at.arms {
			if a != b {
				a.shoulders[b] = a.shoulder(b)
				a.clear = max(a.clear, a.shoulders[b])
			}
		}
		if at.control == roundabout {
			_, outer := at.circles()
			a.clear = max(a.clear, outer+at.widest().class.Pavement+2)
		}
		a.zebra = a.class.Crossings && a.class.Pavement > 0 && at.count(cars) > 2 && at.control != levelCrossing ||
			at.control == lights && a.class.Traffic == cars && a.class.Pavement > 0 || at.control == zebra && a == at.widest()
	}
	if at.reach > 0 {
		at.keepToReach()
	}
}

// fitTrims leaves some road between a link's two junctions, and puts a station at each mouth.
func (n *network) fitTrims(l *link) {
	room := l.length() - min(0.3, l.length()/2)
	need := l.arms[0].clear + l.arms[1].clear
	if need > 1.3*room {
		n.report(fault{way: l.way, Diagnostic: source.Errorf(l.where.Field("through"),
			"%q is too short between %q and %q for its junctions, which overlap: it has %.0f m and needs %.0f", l.name, l.arms[0].node.name, l.arms[1].node.name, l.length(), need).
			WithHint("move the points apart, make them one point, or let the roads meet at a wider angle")})
	}
	spare := room - need
	for _, a := range l.arms {
		if need > room {
			a.clear *= room / need
		}
		a.trim = a.clear
		a.zebra = a.zebra && spare >= zebraRoom
		if a.zebra {
			a.trim += zebraRoom
			spare -= zebraRoom
		}
		a.trim = a.distance(l.stations[l.mark(a.distance(a.trim))].distance)
		a.clear = min(a.clear, a.trim)
	}
}

func (at *node) sortArms() {
	if at.fork != nil {
		return
	}
	bearing := func(a *arm) float64 { return a.section(max(a.trim, 0.1)).At.Sub(a.section(0).At).Plan().Heading() }
	slices.SortStableFunc(at.arms, func(a, b *arm) int { return cmp.Compare(bearing(a), bearing(b)) })
}
