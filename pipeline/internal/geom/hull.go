package geom

import (
	"cmp"
	"math"
	"slices"
)

// Hull is the anticlockwise convex hull of some points, by Andrew's monotone chain (1979).
// It has fewer than three points when they lie on a line.
func Hull(points []Vec2) Ring {
	sorted := slices.Compact(slices.SortedFunc(slices.Values(points), nearlyWestFirst))
	if len(sorted) < 3 {
		return sorted
	}
	var hull Ring
	for range 2 {
		start := len(hull)
		for _, p := range sorted {
			for len(hull) >= start+2 && turn(hull[len(hull)-2], hull[len(hull)-1], p) <= 0 {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:len(hull)-1]
		slices.Reverse(sorted)
	}
	first := slices.Index(hull, slices.MinFunc(hull, westFirst))
	return slices.Concat(hull[first:], hull[:first])
}

// nearlyWestFirst keeps the points of a side that runs north in their order along it, however they were rounded.
func nearlyWestFirst(a, b Vec2) int {
	const steps = 1 << 30
	return cmp.Or(cmp.Compare(math.Round(a.X*steps), math.Round(b.X*steps)), cmp.Compare(a.Z, b.Z), westFirst(a, b))
}

func westFirst(a, b Vec2) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Z, b.Z)) }

// Convex reports whether an anticlockwise ring never turns right.
func (r Ring) Convex() bool {
	for i := range r {
		if a, b := r.Edge(i); turn(a, b, r[(i+2)%len(r)]) < 0 {
			return false
		}
	}
	return true
}
