package geom

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kiln/kiln/internal/exact"
)

// touching is the distance within which two things meet, in metres.
const touching = 1e-9

// Flaw is why a polygon encloses no single piece of ground.
type Flaw struct {
	// Problem is a clause such as "the outline crosses itself".
	Problem string
	At      Vec2
	// Ring is 0 for the outline, and counts the holes from 1.
	Ring int
}

func (f *Flaw) Error() string {
	return fmt.Sprintf("%s at [%v, %v]", f.Problem, exact.Round(f.At.X, 2), exact.Round(f.At.Z, 2))
}

// Flaw finds what is wrong with a cleaned polygon, or returns nil. Rings may neither cross nor touch.
func (p Polygon) Flaw() *Flaw {
	if len(p.Outline) < 3 {
		flaw := &Flaw{Problem: "the outline encloses no area"}
		if len(p.Outline) > 0 {
			flaw.At = p.Outline[0]
		}
		return flaw
	}
	if flaw := firstCrossing(p.Rings()); flaw != nil {
		return flaw
	}
	for i, hole := range p.Holes {
		if !p.Outline.Contains(hole[0]) {
			return &Flaw{"a hole lies outside the outline", hole[0], i + 1}
		}
		for j, other := range p.Holes {
			if i != j && other.Contains(hole[0]) {
				return &Flaw{"a hole lies inside another", hole[0], i + 1}
			}
		}
	}
	return nil
}

// firstCrossing sweeps the edges from west to east, comparing those that share a span of X.
func firstCrossing(rings []Ring) *Flaw {
	type side struct {
		a, b        Vec2
		west, east  float64
		ring, index int
	}
	var sides []side
	for k, r := range rings {
		for i := range r {
			a, b := r.Edge(i)
			sides = append(sides, side{a, b, min(a.X, b.X), max(a.X, b.X), k, i})
		}
	}
	slices.SortStableFunc(sides, func(s, t side) int { return cmp.Compare(s.west, t.west) })
	for i, s := range sides {
		for _, t := range sides[i+1:] {
			if t.west > s.east+touching {
				break
			}
			if apart := max(s.index-t.index, t.index-s.index); s.ring == t.ring && (apart == 1 || apart == len(rings[s.ring])-1) {
				continue
			}
			if at, ok := Crossing(s.a, s.b, t.a, t.b); ok {
				return &Flaw{crossingProblem(min(s.ring, t.ring), max(s.ring, t.ring)), at, max(s.ring, t.ring)}
			}
		}
	}
	return nil
}

func crossingProblem(first, second int) string {
	switch {
	case second == 0:
		return "the outline crosses itself"
	case first == second:
		return "a hole crosses itself"
	case first == 0:
		return "a hole meets the outline"
	}
	return "two holes meet"
}

// Crossing is a point where the segments a..b and c..d cross or touch, if there is one.
func Crossing(a, b, c, d Vec2) (at Vec2, ok bool) {
	if min(a.Z, b.Z) > max(c.Z, d.Z)+touching || min(c.Z, d.Z) > max(a.Z, b.Z)+touching {
		return at, false
	}
	for _, try := range [4][3]Vec2{{a, b, c}, {a, b, d}, {c, d, a}, {c, d, b}} {
		if near, _ := Nearest(try[0], try[1], try[2]); near.Distance(try[2]) <= touching {
			return try[2], true
		}
	}
	if turn(a, b, c)*turn(a, b, d) >= 0 || turn(c, d, a)*turn(c, d, b) >= 0 {
		return at, false
	}
	return a.Lerp(b, c.Sub(a).Cross(d.Sub(c))/b.Sub(a).Cross(d.Sub(c))), true
}

// turn is 1 when c is left of the line from a to b, -1 when it is right, and 0 when rounding could
// account for the difference.
func turn(a, b, c Vec2) int {
	u, v := b.Sub(a), c.Sub(a)
	cross := u.Cross(v)
	switch {
	case cross*cross <= 1e-22*max(u.Dot(u), v.Dot(v)):
		return 0
	case cross > 0:
		return 1
	}
	return -1
}
