package geom

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestHullCornersReachAsFarAsThePointsInEveryDirection(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	random := func() Vec3 { return Vec3{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()} }
	for round := range 100 {
		points := make([]Vec3, 8+r.IntN(200))
		for i := range points {
			points[i] = random()
			// A grid has many points in one plane, as models do.
			if round%2 == 0 {
				points[i] = Vec3{float64(r.IntN(4)), float64(r.IntN(3)), float64(r.IntN(5))}
			}
		}
		corners, _ := HullCorners(points, 256, 1e-6)
		for range 50 {
			way := random()
			reach := func(of []Vec3) float64 {
				return slices.MaxFunc(of, func(a, b Vec3) int { return cmp.Compare(a.Dot(way), b.Dot(way)) }).Dot(way)
			}
			if reach(points)-reach(corners) > 1e-4 {
				t.Fatalf("round %d: the hull falls %g short", round, reach(points)-reach(corners))
			}
		}
	}
}

func TestPointsWithNoVolumeHaveNoHullCorners(t *testing.T) {
	line := []Vec3{{}, {X: 1}, {X: 2}}
	if corners, normal := HullCorners(line, 9, 1e-3); corners != nil || normal != (Vec3{}) {
		t.Errorf("a line gives %v and %v", corners, normal)
	}
	if corners, normal := HullCorners(append(line, Vec3{Z: 1}), 9, 1e-3); corners != nil || math.Abs(normal.Y) != 1 {
		t.Errorf("a floor gives %v and %v", corners, normal)
	}
}
