package main

import (
	"math"
	"slices"
	"sort"

	"github.com/kiln/kiln/runtime/content"
)

// A trip is a line along some lanes and the turns between them.
type trip struct {
	lanes []int
	turns []content.TurnRef
	// starts says how far along the line each lane begins, and distances the same of each point.
	starts, distances []float64
	points            [][3]float64
}

func (t *trip) lastLane() int            { return t.lanes[len(t.lanes)-1] }
func (t *trip) lastStart() float64       { return t.starts[len(t.starts)-1] }
func (t *trip) startOf(lane int) float64 { return t.starts[slices.Index(t.lanes, lane)] }

func (t *trip) extend(points [][3]float64) {
	for _, p := range points {
		distance := 0.0
		if last := len(t.points) - 1; last >= 0 {
			q := t.points[last]
			distance = t.distances[last] + math.Hypot(math.Hypot(p[0]-q[0], p[2]-q[2]), p[1]-q[1])
		}
		t.points = append(t.points, p)
		t.distances = append(t.distances, distance)
	}
}

func (t *trip) addLane(roads *content.Roads, lane int) {
	t.extend(roads.Lanes[lane].Points)
	t.lanes = append(t.lanes, lane)
	t.starts = append(t.starts, t.distances[len(t.distances)-len(roads.Lanes[lane].Points)])
}

func (t *trip) at(along float64) (point [3]float64) {
	i := sort.Search(len(t.points)-2, func(i int) bool { return t.distances[i+1] > along })
	share := min(max((along-t.distances[i])/max(t.distances[i+1]-t.distances[i], 1e-9), 0), 1)
	for axis := range point {
		point[axis] = t.points[i][axis] + float64(share*(t.points[i+1][axis]-t.points[i][axis]))
	}
	return point
}

// plan takes turns at random until it reaches another lane with room to wait.
func (t *traffic) plan(from int) trip {
	for {
		var next trip
		next.addLane(t.Roads, from)
		for {
			lane := t.Lanes[next.lastLane()]
			ref := content.TurnRef{Lane: next.lastLane(), Turn: t.random.IntN(len(lane.Turns))}
			turn := t.Turn(ref)
			if !t.open[turn.Lane] || slices.Contains(next.lanes, turn.Lane) {
				break
			}
			next.turns = append(next.turns, ref)
			next.extend(turn.Points)
			next.addLane(t.Roads, turn.Lane)
			if t.places(turn.Lane) > 0 {
				return next
			}
		}
	}
}

// connectedLanes marks the largest set of lanes that all lead to one another, so that no car drives off a map.
// It marks none unless two of them have room to wait.
func connectedLanes(roads *content.Roads) []bool {
	onward, back := make([][]int, len(roads.Lanes)), make([][]int, len(roads.Lanes))
	for i, lane := range roads.Lanes {
		for _, turn := range lane.Turns {
			onward[i] = append(onward[i], turn.Lane)
			back[turn.Lane] = append(back[turn.Lane], i)
		}
	}
	best, most := make([]bool, len(roads.Lanes)), 1
	tried := make([]bool, len(roads.Lanes))
	for hub, lane := range roads.Lanes {
		if tried[hub] || lane.Traffic != content.TrafficCars {
			continue
		}
		set, returns, roomy := reached(onward, hub), reached(back, hub), 0
		for i := range set {
			set[i] = set[i] && returns[i]
			tried[i] = tried[i] || set[i]
			if set[i] && roads.Lanes[i].Clear[1] > 0 {
				roomy++
			}
		}
		if roomy > most {
			best, most = set, roomy
		}
	}
	return best
}

func reached(links [][]int, from int) []bool {
	seen := make([]bool, len(links))
	for open := []int{from}; len(open) > 0; open = open[1:] {
		if !seen[open[0]] {
			seen[open[0]] = true
			open = append(open, links[open[0]]...)
		}
	}
	return seen
}
