package solid

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/geom/geomtest"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

func volume(faces Faces) (sum float64) {
	for _, face := range faces {
		sum += face.Area() * face.Plane().Offset / 3
	}
	return sum
}

// checkBody holds that every edge of the triangles is met by one that runs the other way, that the
// surface faces outwards, and that the cores fill it.
func checkBody(t *testing.T, body Body) {
	t.Helper()
	var mesh prefab.Mesh
	for _, face := range body.Faces {
		face.AddTo(&mesh)
	}
	open := map[[2][3]float64]int{}
	for i := range mesh.Triangles() {
		a, b, c := mesh.Triangle(i)
		for _, edge := range [][2]geom.Vec3{{a, b}, {b, c}, {c, a}} {
			open[[2][3]float64{edge[0].Rounded(), edge[1].Rounded()}]++
			open[[2][3]float64{edge[1].Rounded(), edge[0].Rounded()}]--
		}
		if normal := b.Sub(a).Cross(c.Sub(a)).Unit(); normal.Dot(mesh.Normals[mesh.Indices[3*i]]) < 0.5 {
			t.Fatalf("triangle %d is wound against its normal", i)
		}
	}
	for edge, count := range open {
		if count != 0 {
			t.Fatalf("the edge %v is open", edge)
		}
	}
	filled := 0.0
	for _, core := range body.Cores {
		filled += volume(core)
	}
	if whole := volume(body.Faces); whole <= 0 || math.Abs(filled-whole) > 1e-6*whole {
		t.Fatalf("the surface holds %v and its cores %v", whole, filled)
	}
}

func TestShapesAreClosedAndHaveTheirSize(t *testing.T) {
	for name, c := range map[string]struct {
		shape Shape
		size  geom.Vec3
	}{
		"box":      {Shape{Box: &Box{2, 3, 4}}, geom.Vec3{X: 2, Y: 3, Z: 4}},
		"prism":    {Shape{Prism: &Prism{2, 3, 4}}, geom.Vec3{X: 2, Y: 3, Z: 4}},
		"wedge":    {Shape{Wedge: &Wedge{2, 3, 4}}, geom.Vec3{X: 2, Y: 3, Z: 4}},
		"cylinder": {Shape{Cylinder: &Cylinder{Radius: 1, Height: 3}}, geom.Vec3{X: 2, Y: 3, Z: 2}},
		"cone":     {Shape{Cone: &Cone{Radius: 2, Height: 3}}, geom.Vec3{X: 4, Y: 3, Z: 4}},
		"sphere":   {Shape{Sphere: &Sphere{Radius: 2}}, geom.Vec3{X: 4, Y: 4, Z: 4}},
		"egg":      {Shape{Sphere: &Sphere{Radius: 0.5, Height: 1.5}}, geom.Vec3{X: 1, Y: 1.5, Z: 1}},
		"pyramid":  {Shape{Taper: &Taper{Bottom: [2]float64{2, 4}, Height: 3}}, geom.Vec3{X: 2, Y: 3, Z: 4}},
		"wheel":    {Shape{Wheel: &Wheel{Radius: 0.5, Width: 0.2}}, geom.Vec3{X: 0.2, Y: 1, Z: 1}},
		"vase":     {Shape{Lathe: &Lathe{Profile: [][2]float64{{1, 0}, {2, 1}, {0.5, 2}, {1, 3}}}}, geom.Vec3{X: 4, Y: 3, Z: 4}},
		"downward": {Shape{Lathe: &Lathe{Profile: [][2]float64{{0, 3}, {2, 1}, {1, 0}}}}, geom.Vec3{X: 4, Y: 3, Z: 4}},
		"bowl":     {Shape{Lathe: &Lathe{Profile: [][2]float64{{1, 0}, {2, 3}, {1.8, 3}, {0.8, 0.5}}}}, geom.Vec3{X: 4, Y: 3, Z: 4}},
		"ring":     {Shape{Lathe: &Lathe{Profile: [][2]float64{{1, 0}, {2, 0}, {2, 3}, {1, 0}}}}, geom.Vec3{X: 4, Y: 3, Z: 4}},
	} {
		t.Run(name, func(t *testing.T) {
			if err := c.shape.Check(); err != nil {
				t.Fatal(err)
			}
			for _, coarse := range []bool{false, true} {
				body := c.shape.Body(coarse)
				checkBody(t, body)
				checkBody(t, body.Transformed(geom.Scaled(geom.Vec3{X: -1, Y: 2, Z: 1})))
				bounds := body.Faces.Bounds()
				if bounds.Size().Distance(c.size) > 1e-9 || bounds.Centre().Distance(geom.Vec3{Y: c.size.Y / 2}) > 1e-9 {
					t.Errorf("bounds are %v", bounds)
				}
			}
		})
	}
}

func TestRaisedOutlinesAreClosedAndFaceOutwards(t *testing.T) {
	for i := range 150 {
		outline := geomtest.Outline(exact.Key(3).At(i))
		body := Raised(outline, 0, 2)
		checkBody(t, body)
		if got := volume(body.Faces); math.Abs(got-2*outline.Area()) > 1e-6 {
			t.Fatalf("outline %d holds %v, want %v", i, got, 2*outline.Area())
		}
	}
}

func TestFlawedShapesAreRefused(t *testing.T) {
	for name, shape := range map[string]Shape{
		"bow tie":    {Extrude: &Extrude{Outline: [][2]float64{{0, 0}, {2, 2}, {2, 0}, {0, 2}}, Height: 1}},
		"no points":  {Extrude: &Extrude{Height: 1}},
		"flat taper": {Taper: &Taper{Bottom: [2]float64{2, 0}, Top: [2]float64{1, 0}, Height: 1}},
		"thin lathe": {Lathe: &Lathe{Profile: [][2]float64{{0, 0}, {0, 2}}}},
		"one point":  {Lathe: &Lathe{Profile: [][2]float64{{1, 1}}}},
	} {
		if shape.Check() == nil {
			t.Errorf("%s passed", name)
		}
	}
}
