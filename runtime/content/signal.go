package content

import (
	"math"
	"slices"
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
	var own *SignalPhase
	cycle, start := 0.0, 0.0
	for _, phase := range r.Nodes[r.Lanes[lane].To].Signals {
		if slices.Contains(phase.Lanes, lane) {
			own, start = &phase, cycle
		}
		cycle += phase.Green + phase.Amber + phase.Red
	}
	if own == nil {
		return SignalNone, math.Inf(1)
	}
	switch into := math.Mod(math.Mod(seconds-start, cycle)+cycle, cycle); {
	case into < own.Green:
		return SignalGreen, own.Green - into
	case into < own.Green+own.Amber:
		return SignalAmber, own.Green + own.Amber - into
	default:
		return SignalRed, cycle - into
	}
}
