package content

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

// Signal is what the lights at the end of a lane show.
type Signal string

// A lane that no lights govern has SignalNone.
const (
	SignalNone  Signal = "none"
	SignalGreen Signal = "green"
	SignalAmber Signal = "amber"
	SignalRed   Signal = "red"
)

// Signal gives the lights at the end of a lane at some time, and the seconds until they change.
// Every plan starts at time zero and repeats, so games that share a clock share their lights.
func (r *Roads) Signal(lane int, seconds float64) (signal Signal, remaining float64) {
	plan := r.Nodes[r.Lanes[lane].To].Signals
	return shown(plan, seconds, func(phase int) bool { return slices.Contains(plan[phase].Lanes, lane) })
}

// WalkSignal is Signal for a crossing, by its index among the pavements. People start to cross on green.
// Where there are no lights it is SignalNone, and they have the right of way.
func (r *Roads) WalkSignal(pavement int, seconds float64) (signal Signal, remaining float64) {
	crossing := r.Pavements[pavement]
	if len(crossing.Phases) == 0 {
		return SignalNone, math.Inf(1)
	}
	return shown(r.Nodes[crossing.Node].Signals, seconds, func(phase int) bool { return slices.Contains(crossing.Phases, phase) })
}

// shown is what a plan shows to whoever may go in some of its phases.
func shown(plan []SignalPhase, seconds float64, goes func(phase int) bool) (signal Signal, remaining float64) {
	cycle := 0.0
	for _, phase := range plan {
		cycle += phase.Green + phase.Amber + phase.Red
	}
	signal, remaining = SignalNone, math.Inf(1)
	start := 0.0
	for i, phase := range plan {
		into := math.Mod(math.Mod(seconds-start, cycle)+cycle, cycle)
		start += phase.Green + phase.Amber + phase.Red
		switch {
		case !goes(i):
		case into < phase.Green:
			return SignalGreen, phase.Green - into
		case into < phase.Green+phase.Amber:
			return SignalAmber, phase.Green + phase.Amber - into
		default:
			signal, remaining = SignalRed, min(remaining, cycle-into)
		}
	}
	return signal, remaining
}

// SignalHead is the lights on one post, or the warning lamps of a level crossing. It faces its Lanes, which
// all have the same Signal.
type SignalHead struct {
	Node  int
	Lanes []int
	At    [3]float64
	Turn  float64
	Lamps []Lamp
}

// Lamp is the front of a lens. It is baked dark, for a game to light when its Color is the head's signal.
type Lamp struct {
	Color  Signal
	At     [3]float64
	Radius float64
}

func signalHeadOf(h wire.SignalHead) SignalHead {
	lamps := converted(h.Lamps, func(l wire.Lamp) Lamp { return Lamp{Signal(l.Color), l.At, l.Radius} })
	return SignalHead{h.Node, h.Lanes, h.At, h.Turn, lamps}
}
