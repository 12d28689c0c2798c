package collide

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

func random(key exact.Key, reach float64) Vector {
	return Vector{key.At(0).Range(-reach, reach), key.At(1).Range(-reach, reach), key.At(2).Range(-reach, reach)}
}

func TestTheHullOfABoxIsTheBox(t *testing.T) {
	for seed := range 50 {
		key := exact.Key(1).At(seed)
		axis, size, centre := Unit(random(key.With("axis"), 1)), Vector{2, 3, 5}, random(key, 100)
		rotation := [4]float64{axis[0] * 0.6, axis[1] * 0.6, axis[2] * 0.6, 0.8}
		var points []Vector
		for i := range 27 {
			local := Vector{float64(i%3-1) * 1, float64(i/3%3-1) * 1.5, float64(i/9-1) * 2.5}
			points = append(points, Along(centre, Rotate(local, rotation), 1))
		}
		box, hull := Box(centre, size, rotation), Hull(points)
		for i := range 40 {
			ray := Ray{Along(centre, random(key.With("from").At(i), 4), 1), Unit(random(key.With("way").At(i), 1)), 20}
			want, _, _, hitsBox := box.Clip(ray)
			if got, _, _, hitsHull := hull.Clip(ray); hitsBox != hitsHull || hitsBox && math.Abs(got-want) > 1e-6 {
				t.Fatalf("seed %d: the box gives %v, %v and the hull %v, %v", seed, want, hitsBox, got, hitsHull)
			}
		}
	}
}

func TestAFlatHullIsASheet(t *testing.T) {
	sheet := Hull([]Vector{{0, 1, 0}, {2, 1, 0}, {2, 1, 2}, {0, 1, 2}})
	inside, _, _, hit := sheet.Clip(Ray{Vector{1.9, 5, 0.1}, Vector{0, -1, 0}, 10})
	if _, _, _, beside := sheet.Clip(Ray{Vector{3, 5, 1}, Vector{0, -1, 0}, 10}); !hit || beside || math.Abs(inside-4) > 0.01 {
		t.Errorf("got %v, %v within and %v beside", inside, hit, beside)
	}
}

func TestFieldFollowsItsDiagonalAndHoles(t *testing.T) {
	field := &wire.Heightfield{Origin: [2]float64{10, 20}, Step: [2]float64{2, 2}, Columns: 3, Rows: 2, Heights: []float64{0, 0, 0, 0, 4, 0}, Holes: []int{1}}
	for _, c := range []struct {
		x, z, height float64
		hit          bool
	}{{10.5, 20.5, 0, true}, {11.5, 21.5, 2, true}, {12, 22, 4, true}, {13, 21, 0, false}, {9, 21, 0, false}} {
		if distance, _, hit := CastField(field, Ray{Vector{c.x, 10, c.z}, Vector{0, -1, 0}, 99}); hit != c.hit || hit && math.Abs(10-distance-c.height) > 1e-9 {
			t.Errorf("%v: got %v, %v", c, 10-distance, hit)
		}
	}
}
