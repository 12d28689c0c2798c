package main

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/kiln/kiln/runtime/content"
)

// A car, in metres and seconds. The baked rules hold for any that is no larger and follows no closer.
const (
	length, width = 4.4, 1.8
	half          = 2.4 // from its middle to where its nose must stop
	following     = 7.0 // from its middle to that of the car ahead
	acceleration  = 2.5
	braking       = 4.0
	turnSpeed     = 7.0
	// patience is how long a car yields before it goes anyway, as one of four at equal crossroads must.
	patience = 6.0
	// overdue is how long a car waits for a gap before others leave it one.
	overdue = 20.0
)

type car struct {
	// The trip runs along one lane, and through turns to the end of the next lane that has room to wait.
	trip
	along, speed, waited float64
	// claimed is set once the car holds every turn of its trip.
	claimed bool
}

// traffic is safe because a car leaves the clear part of its lane only when it holds all its turns, and
// has a place kept for it at their far end.
type traffic struct {
	*content.Roads
	cars    []*car
	seconds float64
	// queues lists for each lane the cars that are on it or have claimed their way on to it, the foremost first.
	queues  [][]*car
	holders map[content.TurnRef]int
	// starved holds the car that has waited longest for a gap to take each turn.
	starved map[content.TurnRef]*car
	open    []bool
	random  *rand.Rand
}

func newTraffic(roads *content.Roads, cars int, seed uint64) *traffic {
	t := &traffic{
		Roads: roads, queues: make([][]*car, len(roads.Lanes)), holders: map[content.TurnRef]int{}, starved: map[content.TurnRef]*car{},
		open: connectedLanes(roads), random: rand.New(rand.NewPCG(seed, 0)),
	}
	for added := true; added; {
		added = false
		for _, lane := range t.random.Perm(len(t.Lanes)) {
			ahead := len(t.queues[lane])
			if t.open[lane] && len(t.cars) < cars && ahead < t.places(lane)/2 {
				c := &car{trip: t.plan(lane), along: t.Lanes[lane].Clear[1] - half - float64(float64(ahead)*following)}
				t.cars = append(t.cars, c)
				t.queues[lane] = append(t.queues[lane], c)
				added = true
			}
		}
	}
	return t
}

// places is how many cars can wait in a lane.
func (t *traffic) places(lane int) int {
	part := t.Lanes[lane].Clear
	if part[1] == 0 {
		return 0
	}
	return 1 + int((part[1]-part[0]-2*half)/following)
}

// waiting lists the cars that have yet to claim their way out of a lane.
func (t *traffic) waiting(lane int) []*car {
	return slices.DeleteFunc(slices.Clone(t.queues[lane]), func(c *car) bool { return c.claimed && c.lastLane() != lane })
}

func (t *traffic) step(seconds float64) {
	t.seconds += seconds
	for _, c := range t.cars {
		if !c.claimed && t.toStop(c) < float64(c.speed*c.speed/(2*braking))+2 {
			t.claim(c)
		}
		t.drive(c, seconds)
		if c.claimed && c.along >= c.lastStart()+t.Lanes[c.lastLane()].Clear[0]+half-0.01 {
			t.arrive(c)
		}
	}
}

// toStop is how far a car may go on what it has claimed.
func (t *traffic) toStop(c *car) float64 {
	if c.claimed {
		return c.lastStart() + t.Lanes[c.lastLane()].Clear[1] - half - c.along
	}
	return t.Lanes[c.lanes[0]].Clear[1] - half - c.along
}

func (t *traffic) claim(c *car) {
	maps.DeleteFunc(t.starved, func(_ content.TurnRef, other *car) bool { return other == c })
	if t.waiting(c.lanes[0])[0] != c || !t.mayPass(c) {
		return
	}
	if len(t.waiting(c.lastLane())) >= t.places(c.lastLane()) {
		// Another way out of a full street is what keeps a block from locking solid.
		c.trip = t.plan(c.lanes[0])
		return
	}
	if !t.hasGap(c) {
		for _, ref := range c.turns {
			if c.waited > overdue && !t.outwaits(ref, c) {
				t.starved[ref] = c
			}
		}
		return
	}
	c.claimed = true
	for i, ref := range c.turns {
		t.holders[ref]++
		t.queues[c.lanes[i+1]] = append(t.queues[c.lanes[i+1]], c)
	}
}

func (t *traffic) hasGap(c *car) bool {
	taken := func(ref content.TurnRef) bool { return t.holders[ref] > 0 || t.outwaits(ref, c) }
	return !slices.ContainsFunc(c.turns, func(ref content.TurnRef) bool {
		turn := t.Turn(ref)
		return slices.ContainsFunc(turn.Conflicts, taken) || c.waited < patience && slices.ContainsFunc(turn.Yields, t.approached)
	})
}

// outwaits reports whether another car has been waiting longer for a turn.
func (t *traffic) outwaits(ref content.TurnRef, c *car) bool {
	return t.starved[ref] != nil && t.starved[ref].waited > c.waited
}

// light is what the first lights on a car's trip show, and for how long.
func (t *traffic) light(c *car) (content.Signal, float64) {
	for _, ref := range c.turns {
		if signal, remaining := t.Signal(ref.Lane, t.seconds); signal != content.SignalNone {
			return signal, remaining
		}
	}
	return content.SignalNone, 0
}

// mayPass reports whether a car would reach the line on green, even if it had to slow for its turn.
func (t *traffic) mayPass(c *car) bool {
	signal, remaining := t.light(c)
	return signal == content.SignalNone || signal == content.SignalGreen && remaining > t.toStop(c)/turnSpeed
}

// approached reports whether a car will want a turn within a few seconds.
func (t *traffic) approached(ref content.TurnRef) bool {
	return slices.ContainsFunc(t.queues[ref.Lane], func(c *car) bool {
		if c.claimed || c.turns[0] != ref || t.toStop(c) >= float64(4*c.speed)+2 {
			return false
		}
		signal, _ := t.light(c)
		return signal != content.SignalRed
	})
}

func (t *traffic) drive(c *car, seconds float64) {
	room := t.toStop(c)
	for i, lane := range c.lanes {
		if place := slices.Index(t.queues[lane], c); place > 0 {
			ahead := t.queues[lane][place-1]
			room = min(room, ahead.along-ahead.startOf(lane)-following-(c.along-c.starts[i]))
		}
	}
	room = max(room, 0)
	limit := t.Lanes[c.lanes[0]].Speed
	if c.claimed && t.Turn(c.turns[0]).Kind != "straight" {
		limit = min(limit, max(turnSpeed, c.speed-float64(braking*seconds)))
	}
	c.speed = min(c.speed+float64(acceleration*seconds), limit, math.Sqrt(2*braking*room), room/seconds)
	c.along += float64(c.speed * seconds)
	c.waited += seconds
	if c.speed > 0.5 {
		c.waited = 0
	}
}

// arrive gives up a car's turns, and starts its next trip.
func (t *traffic) arrive(c *car) {
	for _, ref := range c.turns {
		t.holders[ref]--
		t.queues[ref.Lane] = slices.DeleteFunc(t.queues[ref.Lane], func(other *car) bool { return other == c })
	}
	c.along -= c.lastStart()
	c.trip = t.plan(c.lastLane())
	c.claimed = false
}
