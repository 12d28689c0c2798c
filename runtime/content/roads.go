package content

import (
	"context"
	"fmt"
	"math"

	"github.com/kiln/kiln/internal/wire"
)

// Roads is a level's roads as traffic sees them. Nodes and lanes are named by their index.
type Roads struct {
	// KeepLeft is set where traffic drives on the left.
	KeepLeft  bool
	Nodes     []RoadNode
	Lanes     []Lane
	Pavements []Pavement

	// lines has the measured points of each lane.
	lines []line
}

// RoadNode is a junction or the end of a road.
type RoadNode struct {
	Name string
	At   [3]float64
	// Control is lights, roundabout, crossing, level-crossing or empty.
	Control string
	// Signals is the fixed plan of a junction with lights. Roads.Signal reads it.
	Signals []SignalPhase
}

// SignalPhase shows some lanes green, amber and then red for so many seconds each, while all others have red.
type SignalPhase struct {
	Lanes             []int
	Green, Amber, Red float64
}

// Traffic is what travels on a lane.
type Traffic string

// The kinds of traffic. No turn leads from one to another.
const (
	TrafficCars Traffic = "cars"
	TrafficFoot Traffic = "foot"
	TrafficRail Traffic = "rail"
	TrafficAir  Traffic = "air"
)

// Lane is a line of traffic from one node to another. Its points stop short of the junctions, which Turns cross.
type Lane struct {
	Road, Class string
	Traffic     Traffic
	From, To    int
	// Number counts from 1 at the kerb, among the lanes that run the same way.
	Number int
	// Speed is the limit, in metres a second.
	Speed, Width, Length float64
	Points               [][3]float64
	// Beside lists the lanes that traffic may change into.
	Beside []int
	Turns  []Turn
}

// Turn is an allowed way from the end of one lane to the start of another.
type Turn struct {
	Lane int
	// Kind is straight, left, right or back.
	Kind   string
	Points [][3]float64
}

// Pavement is a line to walk along, either way. Pavements that meet share an end point exactly.
type Pavement struct {
	// Kind is side (along a road), corner (round a junction) or crossing (over a road).
	Kind, Road string
	Width      float64
	Points     [][3]float64
}

// Roads fetches the level's road graph. It is empty in a level with no roads.
func (l *Level) Roads(ctx context.Context) (*Roads, error) {
	if l.wire.Roads == nil {
		return &Roads{}, nil
	}
	var w wire.RoadGraph
	if err := l.content.readJSON(ctx, *l.wire.Roads, &w); err != nil {
		return nil, err
	}
	r := &Roads{
		KeepLeft: w.Drive == "left", Nodes: converted(w.Nodes, roadNodeOf),
		Pavements: converted(w.Pavements, func(p wire.Pavement) Pavement { return Pavement(p) }),
	}
	for i, lane := range w.Lanes {
		if !soundLane(lane, &w) {
			return nil, fmt.Errorf("%s: lane %d has no line or no speed, or leads out of the graph", l.wire.Roads.Path, i)
		}
		r.lines = append(r.lines, newLine(lane.Points))
		r.Lanes = append(r.Lanes, Lane{
			Road: lane.Road, Class: lane.Class, Traffic: Traffic(lane.Traffic), From: lane.From, To: lane.To, Number: lane.Number,
			Speed: lane.Speed, Width: lane.Width, Length: r.lines[i].length(), Points: lane.Points, Beside: lane.Beside,
			Turns: converted(lane.Turns, func(t wire.Turn) Turn { return Turn(t) }),
		})
	}
	return r, nil
}

func roadNodeOf(n wire.RoadNode) RoadNode {
	return RoadNode{n.Name, n.At, n.Control, converted(n.Signals, func(p wire.SignalPhase) SignalPhase { return SignalPhase(p) })}
}

func soundLane(lane wire.Lane, g *wire.RoadGraph) bool {
	sound := len(lane.Points) > 1 && lane.Speed > 0 && min(lane.From, lane.To) >= 0 && max(lane.From, lane.To) < len(g.Nodes)
	for _, next := range append(converted(lane.Turns, func(t wire.Turn) int { return t.Lane }), lane.Beside...) {
		sound = sound && next >= 0 && next < len(g.Lanes)
	}
	return sound
}

// LanePoint is a place on a lane.
type LanePoint struct {
	Lane int
	// Along is the distance from the lane's start.
	Along float64
	At    [3]float64
	// Turn is the way that traffic faces there.
	Turn float64
}

// On is the place some way along a lane, held to the lane's ends.
func (r *Roads) On(lane int, along float64) LanePoint {
	along = min(max(along, 0), r.Lanes[lane].Length)
	at, turn := r.lines[lane].at(along)
	return LanePoint{lane, along, at, turn}
}

// Nearest finds the nearest place on any lane for some traffic. Height counts, so a car on a flyover
// is not put on the road beneath. It reports false when there is no such lane.
func (r *Roads) Nearest(point [3]float64, traffic Traffic) (LanePoint, bool) {
	best, bestAlong, least := -1, 0.0, math.Inf(1)
	for i := range r.Lanes {
		if r.Lanes[i].Traffic != traffic || r.lines[i].beyond(point, least) {
			continue
		}
		if along, gap := r.lines[i].nearest(point); gap < least {
			best, bestAlong, least = i, along, gap
		}
	}
	if best < 0 {
		return LanePoint{}, false
	}
	return r.On(best, bestAlong), true
}
