package scene

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

func TestNumbersAreReadAsStrconvReadsThem(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		word := strconv.FormatFloat(r.NormFloat64()*math.Pow10(r.IntN(12)-4), "ffeg"[r.IntN(4)], r.IntN(14), 64)
		want, _ := strconv.ParseFloat(word, 64)
		if got, ok := Number([]byte(word)); got != want || !ok {
			t.Fatalf("%s is %v", word, got)
		}
	}
	for _, word := range []string{"", "-", ".", "1.2.3", "1,5", "nan", "inf", "1e39", "1-"} {
		if _, ok := Number([]byte(word)); ok {
			t.Errorf("%q is a number", word)
		}
	}
}

func TestAConcaveFaceIsCoveredOnceAtAnySizeAndAngle(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		frame := geom.PlaneAt(geom.Vec3{}, geom.Vec3{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()}.Unit())
		count, size := 4+r.IntN(30), math.Pow10(r.IntN(8)-4)
		p, face := Polygons{Budget: NewBudget(t.Context())}, Face{}
		var outline []geom.Vec3
		for i := range count {
			at := frame.Point(geom.Vec2{X: size * (0.2 + r.Float64())}.Turned(360 * float64(i) / float64(count)).Up(0))
			p.Points = append(p.Points, float32(at.X), float32(at.Y), float32(at.Z))
			face.Corners, outline = append(face.Corners, Corner{Point: int32(i)}), append(outline, at)
		}
		if err := p.Add(&face); err != nil {
			t.Fatal(err)
		}
		mesh, area, whole := p.Meshes[0], 0.0, AreaNormal(outline)
		for c := range slices.Chunk(mesh.Indices, 3) {
			across := AreaNormal([]geom.Vec3{Vector(mesh.Positions[3*c[0]:]), Vector(mesh.Positions[3*c[1]:]), Vector(mesh.Positions[3*c[2]:])})
			if area += across.Length(); across.Dot(whole) < 0 {
				t.Fatal("a triangle is turned over")
			}
		}
		if len(mesh.Indices) != 3*(count-2) || math.Abs(area/whole.Length()-1) > 1e-4 {
			t.Fatalf("%d corners gave %d triangles, with %g of the area", count, len(mesh.Indices)/3, area/whole.Length())
		}
	}
}

func TestABudgetStopsAtItsLimitAndWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	b := NewBudget(ctx)
	first := b.Spend(1)
	interrupt()
	if second, third := b.Spend(1), b.Spend(maxWork); first != nil || !errors.Is(second, context.Canceled) || !strings.Contains(third.Error(), "limit") {
		t.Errorf("got %v, %v and %v", first, second, third)
	}
}
