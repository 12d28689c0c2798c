package geom

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// spot is a place where one or more corners of a front stand at an event.
type spot struct {
	at                Vec2
	corners           []int
	arriving, leaving []int
}

// span is a piece of a wall between two spots.
type span struct{ from, to, wall int }

// settle rebuilds the front after an event. Corners that meet become one spot, edges are split at the
// spots on them, spans that lie face to face cancel as a ridge, and what is left is joined up again.
func (f *front) settle(e event) bool {
	spots, spotOf := f.gather(e)
	spans := f.cancelRidges(f.split(spots, spotOf, e), spots)
	for i, s := range spans {
		spots[s.from].leaving = append(spots[s.from].leaving, i)
		spots[s.to].arriving = append(spots[s.to].arriving, i)
	}
	// Corner i of the new front is the start of span i.
	corners, next := make([]corner, len(spans)), make([]int, len(spans))
	for _, s := range spots {
		if old := f.corners[s.corners[0]]; len(s.corners) == 1 && len(s.leaving) == 1 &&
			spans[s.arriving[0]].wall == old.in && spans[s.leaving[0]].wall == old.out {
			corners[s.leaving[0]], next[s.arriving[0]] = old, s.leaving[0]
			continue
		}
		f.retire(s)
		for _, in := range s.arriving {
			out := leftmost(f.walls[spans[in].wall].along, s.leaving, func(i int) Vec2 { return f.walls[spans[i].wall].along })
			if out < 0 {
				return false
			}
			s.leaving = slices.DeleteFunc(s.leaving, func(i int) bool { return i == out })
			corners[out], next[in] = f.newCorner(s.at, spans[in].wall, spans[out].wall), out
		}
	}
	for i := range corners {
		corners[i].next = next[i]
	}
	f.corners = corners
	return true
}

// gather groups the corners into spots, from west to east. The ends of an edge that the event has
// closed share a spot even if rounding has left them apart, so that every event makes progress.
func (f *front) gather(e event) (spots []spot, spotOf []int) {
	if e.corner == e.edge {
		a, b := &f.corners[e.corner], &f.corners[f.corners[e.corner].next]
		// The slower corner's place is the more precise.
		if a.velocity.Dot(a.velocity) < b.velocity.Dot(b.velocity) {
			a, b = b, a
		}
		a.at = b.at
	}
	order := make([]int, len(f.corners))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(f.corners[i].at.X, f.corners[j].at.X), i-j) })
	spots, spotOf = make([]spot, 0, len(order)), make([]int, len(order))
	for _, i := range order {
		at, home := f.corners[i].at, len(spots)
		for k := len(spots) - 1; k >= 0 && at.X-spots[k].at.X <= f.tolerance; k-- {
			if math.Abs(at.Z-spots[k].at.Z) <= f.tolerance {
				home = k
			}
		}
		if home == len(spots) {
			spots = append(spots, spot{at: at})
		}
		spots[home].corners, spotOf[i] = append(spots[home].corners, i), home
	}
	return spots, spotOf
}

// split cuts each edge at the spots that lie on it.
func (f *front) split(spots []spot, spotOf []int, e event) []span {
	spans := make([]span, 0, len(f.corners)+2)
	for i, c := range f.corners {
		from, to := spotOf[i], spotOf[c.next]
		if from == to {
			continue
		}
		a, b, along := spots[from].at, spots[to].at, f.walls[c.out].along
		var stops []int
		west := sort.Search(len(spots), func(k int) bool { return spots[k].at.X >= min(a.X, b.X)-2*f.tolerance })
		for k := west; k < len(spots) && spots[k].at.X <= max(a.X, b.X)+2*f.tolerance; k++ {
			p := spots[k].at
			struck := i == e.edge && k == spotOf[e.corner]
			on := math.Abs(along.Cross(p.Sub(a))) <= f.tolerance && p.Sub(a).Dot(along) > 0 && b.Sub(p).Dot(along) > 0
			if k != from && k != to && (on || struck) {
				stops = append(stops, k)
			}
		}
		slices.SortStableFunc(stops, func(j, k int) int { return cmp.Compare(spots[j].at.Dot(along), spots[k].at.Dot(along)) })
		for _, stop := range stops {
			spans, from = append(spans, span{from, stop, c.out}), stop
		}
		spans = append(spans, span{from, to, c.out})
	}
	return spans
}

// cancelRidges removes the pairs of spans that run both ways between two spots.
func (f *front) cancelRidges(spans []span, spots []spot) []span {
	waiting := make(map[[2]int]int, len(spans))
	for i, s := range spans {
		j, met := waiting[[2]int{s.to, s.from}]
		if !met {
			waiting[[2]int{s.from, s.to}] = i
			continue
		}
		delete(waiting, [2]int{s.to, s.from})
		f.border(spots[s.to].at, spots[s.from].at, s.wall, spans[j].wall)
		spans[i].wall, spans[j].wall = -1, -1
	}
	return slices.DeleteFunc(spans, func(s span) bool { return s.wall < 0 })
}

// retire ends the corners of a spot, and records the hips and valleys that they have traced.
func (f *front) retire(s spot) {
	f.depths[s.at] = f.depth
	for _, i := range s.corners {
		c := f.corners[i]
		f.border(c.origin, s.at, c.in, c.out)
	}
}

// border records a line between the ground of two walls.
func (f *front) border(from, to Vec2, left, right int) {
	if from != to && left != right {
		f.walls[left].swept = append(f.walls[left].swept, [2]Vec2{from, to})
		f.walls[right].swept = append(f.walls[right].swept, [2]Vec2{to, from})
	}
}
