package content

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

// Roads is a level's roads as traffic sees them. Nodes and lanes are named by their index.
type Roads struct {
	// KeepLeft is set where traffic drives on the left.
	KeepLeft  bool
	Nodes     []RoadNode
	Lanes     []Lane
	Pavements []Pavement
	Heads     []SignalHead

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
	// Clear is the part, as two distances along it, in which a car touches no other lane, turn or crossing.
	// It is zero where there is no room to wait.
	Clear [2]float64
}

// Turn is an allowed way from the end of one lane to the start of another.
type Turn struct {
	Lane int
	// Kind is straight, left, right or back.
	Kind   string
	Points [][3]float64
	// Conflicts are the turns on which a car could touch one on this, and Yields those of them that go first.
	// For this purpose a turn reaches from the Clear part of one lane to that of the next.
	Conflicts, Yields []TurnRef
	// Crossings are the pavements that it passes over.
	Crossings []int
}

// TurnRef names one of a lane's turns.
type TurnRef struct{ Lane, Turn int }

// Turn is the turn that a ref names.
func (r *Roads) Turn(ref TurnRef) *Turn { return &r.Lanes[ref.Lane].Turns[ref.Turn] }

// Pavement is a line to walk along, either way. Pavements that meet share an end point exactly.
type Pavement struct {
	// Kind is side (along a road), corner (round a junction) or crossing (over a road).
	Kind, Road string
	Width      float64
	Points     [][3]float64
	// A crossing has its Node, the Lanes that arrive or leave over it, and the Phases of the node's signals
	// in which people may cross. Roads.WalkSignal reads them. Any other pavement has the Node -1.
	Node          int
	Lanes, Phases []int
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
	r, err := roadsOf(&w)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.wire.Roads.Path, err)
	}
	return r, nil
}

func roadsOf(w *wire.RoadGraph) (*Roads, error) {
	r := &Roads{
		KeepLeft: w.Drive == "left", Nodes: converted(w.Nodes, roadNodeOf),
		Pavements: converted(w.Pavements, pavementOf), Heads: converted(w.Heads, signalHeadOf),
	}
	for i, lane := range w.Lanes {
		if !soundLane(lane, w) {
			return nil, fmt.Errorf("lane %d has no line or no speed, or leads out of the graph", i)
		}
		r.lines = append(r.lines, newLine(lane.Points))
		r.Lanes = append(r.Lanes, Lane{
			Road: lane.Road, Class: lane.Class, Traffic: Traffic(lane.Traffic), From: lane.From, To: lane.To, Number: lane.Number,
			Speed: lane.Speed, Width: lane.Width, Length: r.lines[i].length(), Points: lane.Points, Beside: lane.Beside,
			Turns: converted(lane.Turns, turnOf), Clear: lane.Clear,
		})
	}
	if !r.soundRules() {
		return nil, errors.New("a turn, a crossing or a signal head names something that is not in the graph")
	}
	return r, nil
}

func turnOf(t wire.Turn) Turn {
	refOf := func(ref wire.TurnRef) TurnRef { return TurnRef{ref[0], ref[1]} }
	return Turn{t.Lane, t.Kind, t.Points, converted(t.Conflicts, refOf), converted(t.Yields, refOf), t.Crossings}
}

func pavementOf(p wire.Pavement) Pavement {
	pavement := Pavement{p.Kind, p.Road, p.Width, p.Points, -1, p.Lanes, p.Phases}
	if p.Node != nil {
		pavement.Node = *p.Node
	}
	return pavement
}

// soundRules reports whether every index of the right of way and the signals is in range.
func (r *Roads) soundRules() bool {
	sound := true
	check := func(count int, indices ...int) {
		sound = sound && !slices.ContainsFunc(indices, func(i int) bool { return i < 0 || i >= count })
	}
	for _, lane := range r.Lanes {
		for _, turn := range lane.Turns {
			check(len(r.Pavements), turn.Crossings...)
			for _, ref := range slices.Concat(turn.Conflicts, turn.Yields) {
				check(len(r.Lanes), ref.Lane)
				sound = sound && ref.Turn >= 0 && ref.Turn < len(r.Lanes[ref.Lane].Turns)
			}
		}
	}
	for _, pavement := range r.Pavements {
		check(len(r.Lanes), pavement.Lanes...)
		if len(pavement.Phases) > 0 {
			check(len(r.Nodes), pavement.Node)
		}
	}
	for _, head := range r.Heads {
		check(len(r.Nodes), head.Node)
		check(len(r.Lanes), head.Lanes...)
	}
	return sound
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
