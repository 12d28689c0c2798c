package traffic

import (
	"slices"
)

// addCrossing records that a turn, some way along, passes over a crossing.
func (r rules) addCrossing(s *sweep, index int, along float64) {
	turn, crossing := r.turnOf(s), &r.Pavements[index]
	turn.Crossings = append(turn.Crossings, index)
	lane := s.first
	if middle := (r.lengths[s.first] + s.lastStart) / 2; along+carLength/2 > middle {
		lane = s.last
	}
	if !slices.Contains(crossing.Lanes, lane) {
		crossing.Lanes = append(crossing.Lanes, lane)
		slices.Sort(crossing.Lanes)
	}
}

// timeCrossings gives each crossing at lights the phases in which nothing arrives over it or drives
// straight on to it. Traffic that turns on to it then waits for people, as it does at a zebra.
func (r rules) timeCrossings() {
	type phaseAt struct{ crossing, phase int }
	busy := map[phaseAt]bool{}
	for i, lane := range r.Lanes {
		for _, turn := range lane.Turns {
			for _, index := range turn.Crossings {
				crossing := r.Pavements[index]
				if *crossing.Node == lane.To && (turn.Kind == "straight" || slices.Contains(crossing.Lanes, i)) {
					busy[phaseAt{index, r.phaseOf(i)}] = true
				}
			}
		}
	}
	for i := range r.Pavements {
		crossing := &r.Pavements[i]
		if crossing.Node == nil {
			continue
		}
		for phase := range r.Nodes[*crossing.Node].Signals {
			if !busy[phaseAt{i, phase}] {
				crossing.Phases = append(crossing.Phases, phase)
			}
		}
	}
}
