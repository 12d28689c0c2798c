package collide

import (
	"math"
	"slices"
)

// flatness is how far off a plane a point may be and still lie in it. Artifacts round to a tenth of this.
const flatness = 1e-3

type facet struct {
	corners [3]int
	Plane
}

// Hull is the convex hull of some points, by adding the farthest outside point in turn, as Quickhull
// does (Barber, Dobkin and Huhdanpaa). Points in one plane give a thin sheet.
func Hull(points []Vector) Convex { return hullBody(points).Convex }

func hullBody(points []Vector) (hull Body) {
	if len(points) < 3 {
		return hull
	}
	farthest := func(measure func(Vector) float64) (best int, most float64) {
		most = math.Inf(-1)
		for i, p := range points {
			if m := measure(p); m > most {
				best, most = i, m
			}
		}
		return best, most
	}
	newFacet := func(a, b, c int) facet {
		normal := Unit(Cross(Sub(points[b], points[a]), Sub(points[c], points[a])))
		return facet{[3]int{a, b, c}, Plane{normal, Dot(normal, points[a])}}
	}
	square := func(v Vector) float64 { return Dot(v, v) }
	a, _ := farthest(func(p Vector) float64 { return square(Sub(p, points[0])) })
	b, _ := farthest(func(p Vector) float64 { return square(Sub(p, points[a])) })
	c, _ := farthest(func(p Vector) float64 { return square(Cross(Sub(points[b], points[a]), Sub(p, points[a]))) })
	facets := []facet{newFacet(a, b, c), newFacet(a, c, b)}
	if _, thickness := farthest(func(p Vector) float64 { return math.Abs(facets[0].height(p)) }); facets[0].Normal == (Vector{}) {
		return hull
	} else if thickness <= flatness {
		points = slices.Clone(points)
		for _, p := range points {
			points = append(points, Along(p, facets[0].Normal, -4*flatness))
		}
	}
	// Each point is added at most once, which also ends the work on input that is not finite.
	for range points {
		apex, height := farthest(func(p Vector) float64 {
			height := math.Inf(-1)
			for _, f := range facets {
				height = max(height, f.height(p))
			}
			return height
		})
		if !(height > flatness) || len(facets) > 4*len(points) {
			break
		}
		var horizon [][2]int
		facets, horizon = removeLit(facets, points[apex])
		for _, edge := range horizon {
			facets = append(facets, newFacet(edge[0], edge[1], apex))
		}
	}
	for _, f := range facets {
		// A sliver's plane may lean through the solid, so each is pushed out to the farthest point.
		if _, f.Offset = farthest(func(p Vector) float64 { return Dot(f.Normal, p) }); f.Normal != (Vector{}) {
			hull.Convex = append(hull.Convex, f.Plane)
			hull.Faces = append(hull.Faces, Triangle{points[f.corners[0]], points[f.corners[1]], points[f.corners[2]]})
		}
	}
	return hull
}

// removeLit drops the facets that a point sees, and gives the edges around the hole.
func removeLit(facets []facet, point Vector) (kept []facet, horizon [][2]int) {
	for _, f := range facets {
		if f.height(point) <= 1e-9 {
			kept = append(kept, f)
			continue
		}
		for i, from := range f.corners {
			to := f.corners[(i+1)%3]
			if shared := slices.Index(horizon, [2]int{to, from}); shared >= 0 {
				horizon = slices.Delete(horizon, shared, shared+1)
			} else {
				horizon = append(horizon, [2]int{from, to})
			}
		}
	}
	return kept, horizon
}
