package content

import (
	"cmp"
	"container/heap"
	"slices"

	"github.com/kiln/kiln/internal/exact"
)

// Route is a way through the road graph.
type Route struct {
	// Lanes are in order. Each is beside the one before it, or at the end of one of its turns.
	Lanes []int
	// Points is the line to follow, with its turns and changes of lane.
	Points [][3]float64
	// Seconds is the time that it takes at the speed limits, with no wait at any lights.
	Metres, Seconds float64
}

// A change of lane takes changeMetres where there is room. The search charges changeSeconds for one, so that no route weaves.
const (
	changeMetres  = 25.0
	changeSeconds = 0.5
)

// Route finds the quickest way between two places that keeps to the lanes' directions and turns.
// It reports false when there is none.
func (r *Roads) Route(from, to LanePoint) (Route, bool) {
	// This is Dijkstra's search. A lane of the first stretch may be needed again from its start, after a loop.
	type entry struct {
		lane  int
		first bool
	}
	settled := map[entry]bool{}
	open, pushed := &frontier{{lane: from.Lane, share: r.share(from), first: true}}, 0
	push := func(next leg) {
		pushed++
		next.order = pushed
		heap.Push(open, &next)
	}
	for open.Len() > 0 {
		at, _ := heap.Pop(open).(*leg)
		if settled[entry{at.lane, at.first}] {
			continue
		}
		settled[entry{at.lane, at.first}] = true
		if at.lane == to.Lane && at.share <= r.share(to) {
			return r.trace(at, r.share(to)), true
		}
		lane := &r.Lanes[at.lane]
		for _, beside := range lane.Beside {
			push(leg{before: at, lane: beside, share: at.share, first: at.first, cost: at.cost + changeSeconds})
		}
		for i, turn := range lane.Turns {
			metres := float64(lane.Length*(1-at.share)) + lengthOf(turn.Points)
			push(leg{before: at, turn: &lane.Turns[i], lane: turn.Lane, cost: at.cost + metres/lane.Speed})
		}
	}
	return Route{}, false
}

// share is how much of its lane lies behind a place. Lanes that are side by side differ in length, but not in this.
func (r *Roads) share(p LanePoint) float64 { return exact.Clamp(p.Along/r.Lanes[p.Lane].Length, 0, 1) }

func lengthOf(points [][3]float64) (metres float64) {
	for i := 1; i < len(points); i++ {
		metres += between(points[i-1], points[i])
	}
	return metres
}

// A leg enters a lane at some share of its length: by a turn, from the lane beside it, or as the route's start.
type leg struct {
	before      *leg
	turn        *Turn
	lane        int
	share, cost float64
	// first is set until the route has taken a turn.
	first bool
	// order settles ties, so that the browser finds the same route.
	order int
}

// trace follows the legs back from the last, which ends at a share of its lane.
func (r *Roads) trace(last *leg, end float64) (route Route) {
	var legs []*leg
	for at := last; at != nil; at = at.before {
		legs = append(legs, at)
	}
	slices.Reverse(legs)
	entered := legs[0]
	for i, at := range legs {
		route.Lanes = append(route.Lanes, at.lane)
		var points [][3]float64
		switch {
		case at == last:
			points = r.stretch(entered, at.lane, end)
		case legs[i+1].turn != nil:
			points, entered = append(r.stretch(entered, at.lane, 1), legs[i+1].turn.Points...), legs[i+1]
		}
		route.Points, route.Metres = append(route.Points, points...), route.Metres+lengthOf(points)
		route.Seconds += lengthOf(points) / r.Lanes[at.lane].Speed
	}
	route.Points = slices.CompactFunc(route.Points, func(a, b [3]float64) bool { return between(a, b) < 0.005 })
	return route
}

// stretch is the line along one piece of road, from where a leg enters it to a share of the lane that leaves it.
func (r *Roads) stretch(entered *leg, lane int, end float64) (points [][3]float64) {
	from, to := &r.lines[entered.lane], &r.lines[lane]
	merged, steps := entered.share, 1.0
	if from != to {
		merged, steps = min(end, merged+changeMetres/to.length()), 6
	}
	for step := 0.0; step <= steps; step++ {
		share := exact.Lerp(entered.share, merged, step/steps)
		a, _ := from.at(share * from.length())
		b, _ := to.at(share * to.length())
		points = append(points, towards(a, b, exact.Smoothstep(0, steps, step)))
	}
	for i, along := range to.along {
		if share := along / to.length(); share > merged && share < end {
			points = append(points, to.points[i])
		}
	}
	final, _ := to.at(end * to.length())
	return append(points, final)
}

// A frontier is a heap of legs, cheapest first.
type frontier []*leg

func (f *frontier) Len() int { return len(*f) }
func (f *frontier) Less(i, j int) bool {
	return cmp.Or(cmp.Compare((*f)[i].cost, (*f)[j].cost), (*f)[i].order-(*f)[j].order) < 0
}
func (f *frontier) Swap(i, j int) { (*f)[i], (*f)[j] = (*f)[j], (*f)[i] }
func (f *frontier) Push(l any)    { *f = append(*f, l.(*leg)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
