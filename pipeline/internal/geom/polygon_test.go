package geom_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/geom/geomtest"
)

func ring(xz ...float64) (r geom.Ring) {
	for pair := range slices.Chunk(xz, 2) {
		r = append(r, geom.Vec2{X: pair[0], Z: pair[1]})
	}
	return r
}

func box(x0, z0, x1, z1 float64) geom.Ring {
	return geom.Rectangle(geom.Vec2{X: x0, Z: z0}, geom.Vec2{X: x1, Z: z1})
}

func total(pieces []geom.Polygon) (area float64) {
	for _, p := range pieces {
		area += p.Area()
	}
	return area
}

func eachOutline(t *testing.T, check func(p geom.Polygon, key exact.Key)) {
	for seed := range 400 {
		p := geomtest.Outline(exact.Key(seed))
		if check(p, exact.Key(seed)); t.Failed() {
			t.Fatalf("seed %d: %v", seed, p)
		}
	}
}

func checkTriangles(t *testing.T, p geom.Polygon) {
	t.Helper()
	area := 0.0
	for _, c := range geom.Triangulate(p) {
		part := geom.Ring(c[:]).Area()
		if part <= 0 || part > 1e-6 && !p.Contains(c[0].Add(c[1]).Add(c[2]).Scale(1.0/3)) {
			t.Errorf("triangle %v is outside or inside out", c)
		}
		area += part
	}
	if math.Abs(area-p.Area()) > 1e-6 {
		t.Errorf("the triangles cover %v of %v", area, p.Area())
	}
}

func TestTrianglesCoverThePolygon(t *testing.T) {
	eachOutline(t, func(p geom.Polygon, _ exact.Key) { checkTriangles(t, p) })
}

func TestTrianglesUseCornersOnStraightSidesAndAllowTouchingHoles(t *testing.T) {
	p := geom.Polygon{Outline: ring(0, 8, 4, 8, 8, 8, 8, 0, 4, 0, 0, 0)}
	if got := len(geom.Triangulate(p)); got != 4 {
		t.Errorf("got %d triangles, want 4", got)
	}
	p.Holes = []geom.Ring{ring(4, 8, 3, 6, 5, 6), box(5, 4, 7, 6).Reversed()}
	checkTriangles(t, p)
}

func TestClippedHalvesAddUp(t *testing.T) {
	eachOutline(t, func(p geom.Polygon, key exact.Key) {
		// A line through two corners is the hard case.
		a, b := p.Outline[0], p.Outline[key.Int(1, len(p.Outline)-1)]
		left := func(q geom.Vec2) float64 { return b.Sub(a).Unit().Cross(q.Sub(a)) }
		pieces := append(p.Keep(left), p.Keep(func(q geom.Vec2) float64 { return -left(q) })...)
		if math.Abs(total(pieces)-p.Area()) > 1e-4 {
			t.Errorf("the pieces cover %v of %v", total(pieces), p.Area())
		}
		for _, piece := range pieces {
			checkTriangles(t, piece)
		}
		window := box(2, 2, 12, 9)
		if got, want := geom.Overlap(geom.Polygon{Outline: window}, p), total(p.ClipTo(window)); math.Abs(got-want) > 1e-4 {
			t.Errorf("the overlap is %v, but clipping leaves %v", got, want)
		}
	})
}

func TestHullIsConvexAndHoldsEveryPoint(t *testing.T) {
	eachOutline(t, func(p geom.Polygon, _ exact.Key) {
		hull := geom.Hull(p.Outline)
		if !hull.Convex() || math.Abs(geom.Overlap(p, geom.Polygon{Outline: hull})-p.Area()) > 1e-6 {
			t.Errorf("the hull is %v", hull)
		}
	})
}

func TestCleaningDropsRepeatsAndSpikesAndWinds(t *testing.T) {
	got := geom.Polygon{Outline: ring(0, 0, 2, 0, 4, 0, 4, 0, 4, 3, 4, 9, 4, 3, 0, 3, 0, 0)}.Cleaned(1e-3)
	if want := ring(0, 0, 0, 3, 4, 3, 4, 0); !slices.Equal(got.Outline, want) {
		t.Errorf("got %v, want %v", got.Outline, want)
	}
}

func TestFlawsNameTheirPlace(t *testing.T) {
	for want, p := range map[string]geom.Polygon{
		"the outline crosses itself at [2, 2]":      {Outline: ring(0, 0, 4, 4, 4, 0, 0, 4)},
		"the outline crosses itself at [1, 1]":      {Outline: ring(0, 0, 1, 1, 3, 2, 3, 0, 1, 1, 0, 2)},
		"the outline encloses no area at [0, 0]":    {Outline: ring(0, 0, 1, 1)},
		"a hole lies outside the outline at [5, 6]": {Outline: box(0, 0, 4, 4), Holes: []geom.Ring{box(5, 5, 6, 6)}},
		"a hole meets the outline at [4, 2]":        {Outline: box(0, 0, 4, 4), Holes: []geom.Ring{ring(4, 2, 2, 1, 2, 3)}},
		"a hole lies inside another at [3, 4]":      {Outline: box(0, 0, 9, 9), Holes: []geom.Ring{box(1, 1, 8, 8), box(3, 3, 4, 4)}},
	} {
		if got := p.Cleaned(1e-3).Flaw(); got == nil || got.Error() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestOffsetsKeepTheirDistance(t *testing.T) {
	shrunk, err := geom.Polygon{Outline: box(0, 0, 8, 5)}.Offset(-1)
	if err != nil || math.Abs(total(shrunk)-6*3) > 1e-9 {
		t.Errorf("a box shrinks to %v, %v", shrunk, err)
	}
	eachOutline(t, func(p geom.Polygon, key exact.Key) {
		distance := []float64{-1, -0.3, 0.4, 1}[key.With("distance").Int(0, 3)]
		pieces, err := p.Offset(distance)
		if err != nil || distance > 0 && (len(pieces) != 1 || total(pieces) <= p.Area()) {
			t.Errorf("offset by %v gives %d pieces and %v", distance, len(pieces), err)
		}
		for _, piece := range pieces {
			for _, corner := range slices.Concat(piece.Rings()...) {
				if clearance(p, corner) < math.Abs(distance)-1e-4 || p.Contains(corner) != (distance < 0) {
					t.Errorf("offset by %v has a corner at %v", distance, corner)
				}
			}
		}
	})
}

func clearance(p geom.Polygon, point geom.Vec2) float64 {
	least := math.Inf(1)
	for _, r := range p.Rings() {
		for i := range r {
			a, b := r.Edge(i)
			near, _ := geom.Nearest(a, b, point)
			least = min(least, near.Distance(point))
		}
	}
	return least
}

func TestSkeletonTilesThePolygonAndIsNeverDeeperThanItsClearance(t *testing.T) {
	eachOutline(t, func(p geom.Polygon, _ exact.Key) {
		s, err := p.Skeleton()
		if err != nil {
			t.Error(err)
		}
		for _, face := range s.Faces {
			checkTriangles(t, face.Area)
		}
		for corner, depth := range s.Depths {
			if depth > clearance(p, corner)+1e-3 {
				t.Errorf("%v is %v deep, but %v from an edge", corner, depth, clearance(p, corner))
			}
		}
	})
}
