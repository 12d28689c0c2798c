package traffic

import (
	"context"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// rules fills in a graph. Every place that a car can be is either in the clear part of a lane, which
// nothing else touches, or in a turn, which reaches from one clear part to the next.
type rules struct {
	*wire.RoadGraph
	// lengths has one entry for each lane.
	lengths []float64
}

// AddRules fills in the right of way of a graph.
func AddRules(ctx context.Context, graph *wire.RoadGraph) error {
	r := rules{RoadGraph: graph}
	for i, lane := range r.Lanes {
		r.lengths = append(r.lengths, newLine(lane.Points).length())
		if hasWheels(lane) && r.lengths[i] >= carLength {
			r.Lanes[i].Clear = [2]float64{0, r.lengths[i]}
		}
	}
	if err := r.narrowClearParts(ctx); err != nil {
		return err
	}
	if err := r.findConflicts(ctx); err != nil {
		return err
	}
	r.timeCrossings()
	return nil
}

func hasWheels(lane wire.Lane) bool { return lane.Traffic == "cars" || lane.Traffic == "rail" }
func hasRoom(lane wire.Lane) bool   { return lane.Clear[1] > 0 }

func (r rules) laneSweeps() (sweeps []*sweep) {
	for i, lane := range r.Lanes {
		if hasRoom(lane) {
			s := carSweep(newLine(lane.Points), carLength/2, r.lengths[i]-carLength/2)
			s.first, s.last = i, i
			sweeps = append(sweeps, s)
		}
	}
	return sweeps
}

// turnSweep starts with a car's nose at the end of one clear part, and ends with its tail at the start of the next.
func (r rules) turnSweep(lane, turn int) *sweep {
	from := r.Lanes[lane]
	next := from.Turns[turn].Lane
	to := r.Lanes[next]
	l := newLine(from.Points, from.Turns[turn].Points, to.Points)
	lastStart := l.length() - r.lengths[next]
	start, end := 0.0, l.length()
	if hasRoom(from) {
		start = from.Clear[1] - carLength/2
	}
	if hasRoom(to) {
		end = lastStart + to.Clear[0] + carLength/2
	}
	s := carSweep(l, start, end)
	s.first, s.turn = lane, turn
	s.last, s.lastStart = next, lastStart
	return s
}

func (r rules) turnAndCrossingSweeps() (sweeps []*sweep) {
	for i, lane := range r.Lanes {
		for k := range lane.Turns {
			if hasWheels(lane) {
				sweeps = append(sweeps, r.turnSweep(i, k))
			}
		}
	}
	for i, pavement := range r.Pavements {
		if pavement.Kind == "crossing" {
			sweeps = append(sweeps, crossingSweep(i, pavement))
		}
	}
	return sweeps
}

// narrowClearParts leaves each lane the longest part in which a car touches no other lane, turn or crossing.
func (r rules) narrowClearParts(ctx context.Context) error {
	sweeps := append(r.laneSweeps(), r.turnAndCrossingSweeps()...)
	for i, near := range neighbours(sweeps) {
		lane := sweeps[i]
		if !lane.isLane() || ctx.Err() != nil {
			break
		}
		var best [2]float64
		start := 0
		for k, p := range lane.poses {
			if slices.ContainsFunc(near, func(other int) bool { return other != i && lane.strikes(p, sweeps[other]) }) {
				start = k + 1
				continue
			}
			part := [2]float64{lane.poses[start].along - carLength/2, p.along + carLength/2}
			if part[1]-part[0] > best[1]-best[0] {
				best = part
			}
		}
		r.Lanes[lane.first].Clear = [2]float64{exact.Round(best[0], 3), exact.Round(best[1], 3)}
	}
	return ctx.Err()
}

func (r rules) findConflicts(ctx context.Context) error {
	sweeps := r.turnAndCrossingSweeps()
	for i, near := range neighbours(sweeps) {
		a := sweeps[i]
		if a.turn == none || ctx.Err() != nil {
			break
		}
		for _, k := range near[slices.Index(near, i):] {
			b := sweeps[k]
			along, met := a.meets(b)
			switch {
			case met && b.turn != none:
				r.addConflict(a, b, along)
			case met:
				r.addCrossing(a, b.crossing, along)
			}
		}
	}
	return ctx.Err()
}

func (r rules) turnOf(s *sweep) *wire.Turn { return &r.Lanes[s.first].Turns[s.turn] }

// addConflict records that a, some way along, meets b.
func (r rules) addConflict(a, b *sweep, along float64) {
	mine, theirs := r.turnOf(a), r.turnOf(b)
	mine.Conflicts = append(mine.Conflicts, b.ref())
	if a == b {
		return
	}
	theirs.Conflicts = append(theirs.Conflicts, a.ref())
	switch order := r.precedence(a, b, along); {
	case order < 0:
		mine.Yields = append(mine.Yields, b.ref())
	case order > 0:
		theirs.Yields = append(theirs.Yields, a.ref())
	}
}
