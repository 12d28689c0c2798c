package solid

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

func TestFiledPlanesGiveWhatTryingEachDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	point := func(reach float64) geom.Vec3 {
		return geom.Vec3{X: random.Float64() - 0.5, Y: random.Float64() - 0.5, Z: random.Float64() - 0.5}.Scale(reach)
	}
	ball := Shape{Sphere: &Sphere{Radius: 1, Roundness: Roundness{Sides: 32}}}.Body(false).Cores[0]
	cut := 0
	for _, scale := range []geom.Vec3{{X: 1, Y: 1, Z: 1}, {X: 3, Y: 0.4, Z: 1}} {
		filed := ConvexOf(ball.Transformed(geom.Scaled(scale).Then(geom.Placed(geom.Vec3{X: 50}, 30))))
		plain := Convex{Planes: filed.Planes}
		for range 1000 {
			at := filed.Bounds.Centre().Add(point(2.4))
			var faces Faces
			faces.Add(at, at.Add(point(0.6)), at.Add(point(0.6)))
			outside, inside := plain.Split(faces[0])
			filedOutside, filedInside := filed.Split(faces[0])
			if filed.Contains(at, Flush) != plain.Contains(at, Flush) || !reflect.DeepEqual([]Faces{outside, inside}, []Faces{filedOutside, filedInside}) {
				t.Fatalf("they differ at %v", at)
			}
			if filed.facets != nil && len(outside) > 0 && len(inside) > 0 {
				cut++
			}
		}
	}
	if cut < 100 {
		t.Errorf("only %d faces were cut", cut)
	}
}
