package traffic

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

// phaseOf is the phase that gives a lane green, or none.
func (r rules) phaseOf(lane int) int {
	plan := r.Nodes[r.Lanes[lane].To].Signals
	return slices.IndexFunc(plan, func(phase wire.SignalPhase) bool { return slices.Contains(phase.Lanes, lane) })
}

// precedence is positive when a goes before b, and negative when it yields. It is zero when neither need
// look out for the other: they queue in one lane, or lights keep them apart. The two first meet some way along a.
func (r rules) precedence(a, b *sweep, along float64) int {
	from, other := r.Lanes[a.first], r.Lanes[b.first]
	if a.first == b.first || a.last == b.first || b.last == a.first {
		return 0
	}
	lit := from.To == other.To && r.phaseOf(a.first) != none && r.phaseOf(b.first) != none
	if lit && r.phaseOf(a.first) != r.phaseOf(b.first) {
		return 0
	}
	if from.To == other.To && r.Nodes[from.To].Control == "roundabout" {
		// Whoever has come further is already on the ring.
		otherAlong, _ := b.meets(a)
		return cmp.Or(cmp.Compare(along-r.lengths[a.first], otherAlong-r.lengths[b.first]), b.first-a.first)
	}
	byRoad := 0
	if !lit {
		byRoad = r.compareRoads(from, other)
	}
	return cmp.Or(byRoad, r.ease(a)-r.ease(b), r.byTheKerb(a, b), b.first-a.first)
}

// compareRoads is positive when the first lane is on the major road.
func (r rules) compareRoads(a, b wire.Lane) int {
	prefer := func(test func(wire.Lane) bool) int { return rank(test(a)) - rank(test(b)) }
	return cmp.Or(
		prefer(func(lane wire.Lane) bool { return lane.Traffic == "rail" }),
		prefer(func(lane wire.Lane) bool { return lane.Circulates }),
		prefer(r.runsThrough),
		cmp.Compare(a.Speed, b.Speed),
		prefer(r.keepsItsName),
	)
}

func rank(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// runsThrough reports whether a lane's road goes on beyond the junction, as the stem of a T does not.
func (r rules) runsThrough(lane wire.Lane) bool {
	return r.keepsItsName(lane) || slices.ContainsFunc(lane.Turns, func(t wire.Turn) bool { return t.Kind == "straight" })
}

func (r rules) keepsItsName(lane wire.Lane) bool {
	return slices.ContainsFunc(lane.Turns, func(t wire.Turn) bool { return t.Kind != "back" && r.Lanes[t.Lane].Road == lane.Road })
}

// ease is higher for a turn that cuts across less traffic.
func (r rules) ease(s *sweep) int {
	switch r.turnOf(s).Kind {
	case "straight":
		return 3
	case r.Drive:
		return 2
	case "back":
		return 0
	}
	return 1
}

// byTheKerb gives way to the right where traffic keeps right, and to the left elsewhere.
func (r rules) byTheKerb(a, b *sweep) int {
	// This is positive when b heads to a's left, and so comes from its right.
	across := a.poses[0].ahead.Cross(b.poses[0].ahead)
	if r.Drive == "left" {
		return cmp.Compare(across, 0)
	}
	return cmp.Compare(0, across)
}
