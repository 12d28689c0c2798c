package prefab

import (
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

var tiled = Material{Color: Color{1, 0.5, 1, 1}, Coat: Coat{Size: [2]float64{2, 0.5}, Mean: Color{0.5, 0.5, 0.5, 1}, Base: Image{Blob: store.BlobOf([]byte("a"))}}}

func laid(mesh Mesh) *Prefab {
	return (&Prefab{Near: []Part{{Material: tiled, Mesh: mesh}}, SameFar: true}).withCoatsLaid()
}

// tower has walls from a ring at the ground to a smaller or equal one 3 m up.
func tower(sides int, top float64) (mesh Mesh) {
	corner := func(i int, radius, y float64) geom.Vec3 {
		return geom.Vec2{Z: radius}.Turned(360*float64(i%sides)/float64(sides) + 10).Add(geom.Vec2{X: 7}).Up(y)
	}
	for i := range sides {
		mesh.Face(corner(i, 4, 0), corner(i+1, 4, 0), corner(i+1, top, 3), corner(i, top, 3))
	}
	return mesh
}

func TestCoursesAreLevelAndLifeSizeOnWallsAndRoofs(t *testing.T) {
	for _, top := range []float64{4, 3.5, 0.5} {
		mesh := laid(tower(5, top)).Near[0].Mesh
		for k, i := range mesh.Indices {
			j := mesh.Indices[k/3*3+(k+1)%3]
			step := mesh.Positions[j].Sub(mesh.Positions[i])
			u, v := 2*float64(mesh.UVs[j][0]-mesh.UVs[i][0]), 0.5*float64(mesh.UVs[j][1]-mesh.UVs[i][1])
			right := geom.Vec3{Y: 1}.Cross(mesh.Normals[i]).Dot(step)
			if math.Abs(math.Hypot(u, v)-step.Length()) > 1e-4 || step.Y == 0 && math.Abs(v) > 1e-4 || v*step.Y > 0 || u*right < -1e-4 {
				t.Fatalf("top %g: a step of %v moves the texture by %g, %g m", top, step, u, v)
			}
		}
	}
}

func TestATextureRunsOnRoundEveryCornerButOne(t *testing.T) {
	for _, sides := range []int{4, 16} {
		mesh, seams, first := laid(tower(sides, 4)).Near[0].Mesh, 0, map[geom.Vec3][2]float32{}
		for i, p := range mesh.Positions {
			if uv, met := first[p]; met && p.Y == 0 && math.Abs(float64(uv[0]-mesh.UVs[i][0]))+math.Abs(float64(uv[1]-mesh.UVs[i][1])) > 1e-4 {
				seams++
			}
			first[p] = mesh.UVs[i]
		}
		if seams != 1 {
			t.Errorf("%d walls have %d seams", sides, seams)
		}
	}
}

func TestTheFarFormIsUntexturedAndAsBright(t *testing.T) {
	p := &Prefab{Near: []Part{{Material: tiled, Mesh: triangle()}, {Material: tiled, Paint: "walls", Mesh: triangle()}}, SameFar: true}
	far := p.withCoatsLaid().Form(true)
	if len(Images(far)) > 0 || far[0].Material.Color != (Color{0.5, 0.25, 0.5, 1}) || far[1].Mesh.Tints[0] != tiled.Coat.Mean {
		t.Errorf("the far form is %+v", far)
	}
	if p.Near[0].Material.PBR != nil || p.Near[0].Mesh.UVs != nil {
		t.Error("laying the coats changed a shared prefab")
	}
}
