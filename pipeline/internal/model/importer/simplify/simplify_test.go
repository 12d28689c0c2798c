package simplify

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// hills is a bumpy square with a hole in it, whose left half has a texture of its own.
func hills(r *rand.Rand) *prefab.Mesh {
	const side = 24
	mesh, phase := &prefab.Mesh{}, 6*r.Float64()
	at := func(x, z int) geom.Vec3 {
		return geom.Vec3{X: float64(x), Y: 2 * math.Sin(float64(x)/5+phase) * math.Cos(float64(z)/4), Z: float64(z)}
	}
	for i := range side * side {
		if x, z := i%side, i/side; math.Hypot(float64(x)-16, float64(z)-12) > 3 {
			mesh.Face(at(x, z), at(x, z+1), at(x+1, z+1), at(x+1, z))
			for _, p := range mesh.Positions[len(mesh.UVs):] {
				mesh.UVs = append(mesh.UVs, [2]float32{float32(p.Z), float32(min(x/8, 1))})
			}
		}
	}
	return mesh
}

func TestNoVertexIsLeftFurtherThanTheTolerance(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for _, tolerance := range []float64{0.05, 0.2, 1} {
		dense := hills(r)
		far, err := Mesh(dense, tolerance, t.Context().Err)
		if err != nil || far.Triangles() > dense.Triangles()/2 {
			t.Fatalf("within %g, %d triangles became %d: %v", tolerance, dense.Triangles(), far.Triangles(), err)
		}
		from := func(p geom.Vec3) float64 {
			least := math.Inf(1)
			for i := range far.Triangles() {
				a, b, c := far.Triangle(i)
				least = min(least, distance(p, [3]geom.Vec3{a, b, c}))
			}
			return least
		}
		for i, twin := range dense.Twins() {
			if p := dense.Positions[i]; int(twin) == i && from(p) > tolerance+1e-9 {
				t.Fatalf("within %g, %v is %g away", tolerance, p, from(p))
			}
		}
		for c := range slices.Chunk(far.Indices, 3) {
			if far.UVs[c[0]][1] != far.UVs[c[1]][1] || far.UVs[c[0]][1] != far.UVs[c[2]][1] {
				t.Fatalf("within %g, a triangle crosses the seam", tolerance)
			}
		}
	}
}

func TestDistanceIsToTheFaceAnEdgeOrACorner(t *testing.T) {
	for p, want := range map[geom.Vec3]float64{{X: 1, Y: 2, Z: 1}: 2, {X: 1, Y: 3, Z: -4}: 5, {X: -3, Z: -4}: 5} {
		if got := distance(p, [3]geom.Vec3{{}, {X: 4}, {Z: 4}}); got != want {
			t.Errorf("%v is %g away, not %g", p, got, want)
		}
	}
}
