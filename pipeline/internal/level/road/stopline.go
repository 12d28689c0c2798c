package road

import (
	"math"
	"slices"
)

// Maps put signals at stop lines, and crossings just outside their junctions. These say how far along the
// road from a junction such a thing still belongs to it, in metres.
const (
	stopLineReach = 45.0
	// exitReach is that for lights which stand beyond a junction with lights, and for a second junction within it.
	exitReach  = 24.0
	zebraReach = 14.0
)

// A hop is the road from a point to a neighbouring one.
type hop struct {
	from, to *point
	way      *way
	// sense is 1 along the way, and -1 against it.
	sense int
}

// streetMap has the hops from each point of the roads for cars.
type streetMap map[*point][]hop

// gatherControls hands the signals and crossings that stand near a junction to the junction itself.
func gatherControls(ways []*way) {
	streets := streetMap{}
	var points []*point
	for _, w := range ways {
		for i := 1; i < len(w.points) && w.class.Traffic == cars; i++ {
			for _, h := range [2]hop{{w.points[i-1], w.points[i], w, 1}, {w.points[i], w.points[i-1], w, -1}} {
				if streets[h.from] == nil {
					points = append(points, h.from)
				}
				streets[h.from] = append(streets[h.from], h)
			}
		}
	}
	for _, p := range points {
		if p.control == lights && len(streets[p]) <= 2 {
			streets.moveSignal(p)
		}
	}
	lit := func(p *point) bool { return p.control == lights && len(streets[p]) > 2 }
	// Where dual carriageways cross, some of the nodes have no stop line of their own.
	inner := slices.DeleteFunc(slices.Clone(points), func(p *point) bool {
		return !streets.major(p) || streets.nearest(streets[p], exitReach, lit) == nil
	})
	for _, p := range inner {
		p.control = lights
	}
	painted := func(p *point) bool { return len(streets[p]) > 2 }
	for _, p := range points {
		hops := streets[p]
		switch class := hops[0].way.class; {
		case len(hops) > 2:
		case p.control == lights && streets.nearest(hops, exitReach, lit) != nil,
			p.control == zebra && class.Crossings && streets.nearest(hops, zebraReach, painted) != nil:
			p.control = ""
		}
	}
}

// moveSignal moves the lights at a stop line to the junction that they guard, if there is one.
func (m streetMap) moveSignal(p *point) {
	onwards := slices.DeleteFunc(slices.Clone(m[p]), func(h hop) bool {
		if h.way.oneWay {
			return h.sense < 0
		}
		return h.sense == -p.facing
	})
	junction := m.nearest(onwards, stopLineReach, m.major)
	if junction == nil {
		junction = m.nearest(onwards, exitReach, func(at *point) bool { return len(m[at]) > 2 && !m.merges(at) })
	}
	if junction != nil {
		p.control, junction.control = "", lights
	}
}

// major reports whether streets meet at a point, as opposed to a street and a drive.
func (m streetMap) major(p *point) bool {
	streets := 0
	for _, h := range m[p] {
		if h.way.class.Lines.Edge != "none" {
			streets++
		}
	}
	return streets > 2 && !m.merges(p)
}

// merges reports whether only a motorway and its slip roads meet at a point.
func (m streetMap) merges(p *point) bool {
	return len(m[p]) == 3 && !slices.ContainsFunc(m[p], func(h hop) bool { return !h.way.fast() || !h.way.oneWay })
}

// nearest follows the road straight on from each of some hops, and gives the nearest wanted point within reach.
func (m streetMap) nearest(hops []hop, reach float64, wanted func(*point) bool) (found *point) {
	for _, h := range hops {
		for gone := h.length(); gone < reach; gone += h.length() {
			if wanted(h.to) {
				found, reach = h.to, gone
				break
			}
			var goesOn bool
			if h, goesOn = m.after(h); !goesOn {
				break
			}
		}
	}
	return found
}

func (h hop) length() float64 { return h.from.at.Distance(h.to.at) }

func (m streetMap) after(h hop) (next hop, found bool) {
	least := 60.0
	for _, on := range m[h.to] {
		if turn := math.Abs(turnBetween(h.to.at.Sub(h.from.at), on.to.at.Sub(on.from.at))); turn < least {
			next, least = on, turn
		}
	}
	return next, next.way != nil
}
