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
		probe := NewProbe(Ray{Vector{c.x, 10, c.z}, Vector{0, -1, 0}, 99}, Vector{})
		if contact, hit := NewSet([]wire.Collider{{Heightfield: field}}).Cast(&probe, all); hit != c.hit || hit && math.Abs(contact.At[1]-c.height) > 1e-9 {
			t.Errorf("%v: got %v, %v", c, contact, hit)
		}
	}
}

func all(int) bool { return true }

// clutter is boxes, hulls, meshes and a bumpy field, within 12 m of the origin.
func clutter() (colliders []wire.Collider) {
	for i := range 30 {
		key := exact.Key(5).At(i)
		centre, axis := random(key, 10), Unit(random(key.With("axis"), 1))
		var points []Vector
		for k := range 7 {
			points = append(points, Along(centre, random(key.With("point").At(k), 2), 1))
		}
		colliders = append(colliders, []wire.Collider{
			{Shape: wire.ShapeBox, Centre: &centre, Size: &Vector{1, 2, 3}, Rotation: &[4]float64{axis[0] * 0.6, axis[1] * 0.6, axis[2] * 0.6, 0.8}},
			{Shape: wire.ShapeHull, Points: points},
			{Shape: wire.ShapeMesh, Points: points, Triangles: [][3]int{{0, 1, 2}, {2, 1, 3}, {4, 5, 6}}},
		}[i%3])
	}
	field := &wire.Heightfield{Origin: [2]float64{-11, -10}, Step: [2]float64{2, 2.5}, Columns: 12, Rows: 9, Holes: []int{40}}
	for i := range 12 * 9 {
		field.Heights = append(field.Heights, exact.Key(6).At(i).Range(-9, -7))
	}
	return append(colliders, wire.Collider{Shape: wire.ShapeHeightfield, Heightfield: field})
}

func surfaceOf(c wire.Collider) []Triangle {
	triangles := BodyOf(c).Faces
	for i := range c.Triangles {
		triangles = append(triangles, MeshTriangle(&c, i))
	}
	for i := 0; c.Heightfield != nil && i < 11*8; i++ {
		if halves, solid := (Field{c.Heightfield}).Square(i%11, i/11); solid {
			triangles = append(triangles, halves[:]...)
		}
	}
	return triangles
}

func overlaps(s *Set, c Capsule) (found bool) {
	s.Overlap(c, func(int) { found = true })
	return found
}

func TestACastFindsWhatTryingEveryTriangleFinds(t *testing.T) {
	colliders, hits := clutter(), 0
	set := NewSet(colliders)
	var surface []Triangle
	for _, c := range colliders {
		surface = append(surface, surfaceOf(c)...)
	}
	for i := range 1000 {
		ray := Ray{random(exact.Key(7).At(i), 12), Unit(random(exact.Key(8).At(i), 1)), 30}
		if overlaps(set, Capsule{ray.From, ray.From, 0}) {
			continue
		}
		probe, want := NewProbe(ray, Vector{}), math.Inf(1)
		for _, triangle := range surface {
			if distance, hit := triangle.cast(&ray); hit {
				want = min(want, distance)
			}
		}
		got, hit := set.Cast(&probe, all)
		if hit != exact.Finite(want) || hit && math.Abs(got.Distance-want) > 1e-6 {
			t.Fatalf("%v: got %v, %v, want %v", ray, got, hit, want)
		}
		if hit {
			hits++
		}
	}
	if hits < 200 {
		t.Errorf("only %d rays hit", hits)
	}
}

func TestASweptCapsuleIsClearUntilItTouches(t *testing.T) {
	set, hits := NewSet(clutter()), 0
	for i := range 300 {
		key := exact.Key(9).At(i)
		from, direction := random(key, 12), Unit(random(key.With("way"), 1))
		capsule := Capsule{from, Along(from, random(key.With("axis"), 1), float64(i%2)), key.Range(0.1, 1)}
		after := func(distance, growth float64) Capsule {
			return Capsule{Along(capsule.A, direction, distance), Along(capsule.B, direction, distance), capsule.Radius + growth}
		}
		if overlaps(set, capsule) {
			continue
		}
		probe := capsule.Probe(direction, 15)
		contact, hit := set.Sweep(&probe, capsule, all)
		for share := 0.0; share <= 1; share += 1.0 / 32 {
			if overlaps(set, after(share*probe.Reach, -1e-4)) {
				t.Fatalf("%v overlaps something after %g of its %g m", capsule, share, probe.Reach)
			}
		}
		if !hit {
			continue
		}
		hits++
		there := after(contact.Distance, 1e-4)
		centre := NearestOnSegment(there.A, there.B, contact.At)
		if !overlaps(set, there) || Distance(Along(contact.At, contact.Normal, capsule.Radius), centre) > 1e-6 {
			t.Fatalf("%v does not touch at %+v", there, contact)
		}
	}
	if hits < 60 {
		t.Errorf("only %d sweeps hit", hits)
	}
}

func TestACapsuleThatRestsOnAFloorSlidesOverItsSeamsAndLeavesIt(t *testing.T) {
	set := NewSet([]wire.Collider{{Heightfield: &wire.Heightfield{Step: [2]float64{1, 1}, Columns: 9, Rows: 9, Heights: make([]float64, 81)}}})
	capsule := Capsule{Vector{1.2, 0.3, 1.4}, Vector{1.2, 1.5, 1.4}, 0.3}
	for direction, want := range map[Vector]bool{{1, 0, 0}: false, {0.6, 0, 0.8}: false, {0, 1, 0}: false, {0.8, -0.6, 0}: true} {
		probe := capsule.Probe(direction, 5)
		if contact, hit := set.Sweep(&probe, capsule, all); hit != want || contact.Distance != 0 {
			t.Errorf("along %v it gives %+v, %v", direction, contact, hit)
		}
	}
}
