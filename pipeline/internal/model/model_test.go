package model_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func projectOf(t *testing.T, yaml string) *kilntest.Project {
	t.Helper()
	return kilntest.New(t, map[string]string{"a.yaml": yaml})
}

func resolve(t *testing.T, c *project.Context, request model.Request) *prefab.Built {
	t.Helper()
	family, err := model.Find(c, "a", "")
	kilntest.Must(t, err)
	built, err := family.Resolve(c, request)
	kilntest.Must(t, err)
	return built
}

// first is the first variant of the thing called a.
func first(t *testing.T, yaml string) (built *prefab.Built) {
	t.Helper()
	projectOf(t, yaml).With(func(c *project.Context) { built = resolve(t, c, model.Request{}) })
	return built
}

// facesOf is the triangles of the parts with some names, or of all.
func facesOf(parts []prefab.Part, names ...string) (faces solid.Faces) {
	for i := range parts {
		if len(names) == 0 || slices.Contains(names, parts[i].Name) {
			faces = append(faces, solid.FacesOf(&parts[i].Mesh)...)
		}
	}
	return faces
}

func wantBounds(t *testing.T, built *prefab.Built, name string, low, high [3]float64) {
	t.Helper()
	if got := facesOf(built.Near, name).Bounds(); got.Min.Distance(geom.V3(low)) > 2e-3 || got.Max.Distance(geom.V3(high)) > 2e-3 {
		t.Errorf("%s spans %v to %v, want %v to %v", name, got.Min.Rounded(), got.Max.Rounded(), low, high)
	}
}

// overlap is the area in which triangles lie in one plane and look the same way.
func overlap(faces solid.Faces) (area float64) {
	boxes := make([]geom.Bounds, len(faces))
	for i, face := range faces {
		boxes[i] = face.Bounds()
	}
	tree := solid.NewTree(boxes)
	for i, face := range faces {
		for _, j := range tree.Near(boxes[i].Grown(0.001), nil) {
			if low, high := face.Plane().Span(faces[j]); j > i && face.Normal.Dot(faces[j].Normal) > 0.9999 && low > -0.002 && high < 0.002 {
				if _, shared := solid.Column(face).Split(faces[j]); len(shared) > 0 {
					area += shared[0].Area()
				}
			}
		}
	}
	return area
}

func TestPartsStandWhereTheySay(t *testing.T) {
	built := first(t, `
model: a
params: {h: 2}
parts:
  lid: {box: [1, 0.5, 1], above: base, at: [0.5, 0]}
  base: {box: [4, $h, 2], at: [10, 5], turn: 90}
  plaque: {box: [1, 1, 0.2], attach: base.front, at: [0, 0.5, 0], out: 0.1}
  fallen: {box: [1, 3, 0.2], at: [0, 1, 0], tilt: 90}
  posts: {box: [0.2, 1 + $index, 0.2], at: [-10, 0], repeat: {count: 3, step: [1, 0, 0], centred: true}}
  ring: {box: [1, 1, 1], at: [0, 10, 5], repeat: {count: 4, turn: 90}}
  twin: {use: b, params: {size: $h * 2}, at: [20, 0], scale: [-1, 1, 1]}
  gone: {box: [1, 1, 1], chance: false}
  gone-too: {box: [1, 1, 1], above: gone}
anchors:
  side: {attach: base.front, out: 1}
---
model: b
params: {size: 1}
parts:
  body: {box: [$size, 1, 1], at: [3, 0]}
anchors:
  tip: {at: [5, 0], turn: 90}
`)
	wantBounds(t, built, "base", [3]float64{9, 0, 3}, [3]float64{11, 2, 7})
	wantBounds(t, built, "lid", [3]float64{10, 2, 4.5}, [3]float64{11, 2.5, 5.5})
	wantBounds(t, built, "plaque", [3]float64{11, 0.5, 4.5}, [3]float64{11.2, 1.5, 5.5})
	wantBounds(t, built, "fallen", [3]float64{-0.5, 0.9, 0}, [3]float64{0.5, 1.1, 3})
	wantBounds(t, built, "posts", [3]float64{-11.1, 0, -0.1}, [3]float64{-8.9, 3, 0.1})
	wantBounds(t, built, "ring", [3]float64{-5.5, 10, -5.5}, [3]float64{5.5, 11, 5.5})
	wantBounds(t, built, "twin.body", [3]float64{15, 0, -0.5}, [3]float64{19, 1, 0.5})
	if len(facesOf(built.Near, "gone", "gone-too")) > 0 {
		t.Error("a part that chance left out, or one on top of it, is there")
	}
	want := []wire.Anchor{{Name: "twin.tip", At: [3]float64{15, 0, 0}, Turn: -90}, {Name: "side", At: [3]float64{12, 0, 5}, Turn: 90}}
	if !slices.EqualFunc(built.Anchors, want, func(a, b wire.Anchor) bool { return a.Name == b.Name && a.At == b.At && a.Turn == b.Turn }) {
		t.Errorf("anchors are %v", built.Anchors)
	}
}

func TestNearDetailIsInNeitherTheFarFormNorTheColliders(t *testing.T) {
	built := first(t, `
model: a
parts:
  body: {box: [2, 1, 4], turn: 30, material: brick, paint: body}
  nose: {cone: {radius: 1, height: 1}, above: body}
  aerial: {box: [0.1, 3, 0.1], detail: near, material: lamp-red, light: 4}
`)
	if len(facesOf(built.Form(true), "aerial")) > 0 || len(facesOf(built.Form(true), "body")) == 0 {
		t.Error("the far form has the wrong parts")
	}
	if c := built.Colliders; len(c) != 2 || c[0].Shape != wire.ShapeBox || *c[0].Size != [3]float64{2, 1, 4} || c[0].Material != "brick" || c[1].Shape != wire.ShapeHull {
		t.Errorf("colliders are %+v", c)
	}
	if want := (wire.Light{At: [3]float64{0, 1.5, 0}, Color: "#ff4034", Range: 4}); !slices.Equal(built.Lights, []wire.Light{want}) {
		t.Errorf("lights are %v", built.Lights)
	}
}

func TestHiddenFacesGoAndNothingFlickers(t *testing.T) {
	for name, c := range map[string]struct {
		parts     string
		triangles int
	}{
		"side by side":      {"{a: {box: [1, 1, 1]}, b: {box: [1, 1, 1], at: [1, 0]}}", 20},
		"swallowed":         {"{a: {box: [3, 3, 3]}, b: {sphere: 1, at: [0, 0.5, 0]}}", 12},
		"twice":             {"{a: {box: [1, 1, 1]}, b: {box: [1, 1, 1], material: red}}", 12},
		"on two":            {"{a: {box: [2, 1, 2], at: [-1, 0]}, b: {box: [2, 1, 2], at: [1, 0]}, c: {box: [1, 1, 1], at: [0, 1, 0]}}", 30},
		"seen behind glass": {"{a: {box: [3, 3, 3], material: glass}, b: {box: [1, 1, 1], at: [0, 1, 0]}}", 24},
	} {
		if got := prefab.Triangles(first(t, "model: a\nparts: "+c.parts).Near); got != c.triangles {
			t.Errorf("%s has %d triangles, want %d", name, got, c.triangles)
		}
	}
	striped := first(t, "model: a\nparts: {wall: {box: [4, 4, 1]}, stripe: {box: [4, 1, 1], at: [0, 1, 0], material: red}}")
	area := 0.0
	for _, face := range facesOf(striped.Near) {
		area += face.Area()
	}
	if shared := overlap(facesOf(striped.Near)); shared > 0 || math.Abs(area-48) > 1e-6 || len(facesOf(striped.Near, "stripe")) != 8 {
		t.Errorf("a flush stripe leaves %v m² of faces, %v of it doubled", area, shared)
	}
}

func TestOcclusionDarkensTheFootAndTheCorners(t *testing.T) {
	built := first(t, "model: a\nparts: {tower: {box: [4, 10, 4]}, wing: {box: [4, 10, 10], at: [4, 3]}}")
	shade := func(at geom.Vec3) float32 {
		mesh := built.Near[slices.IndexFunc(built.Near, func(p prefab.Part) bool { return p.Name == "tower" })].Mesh
		for i, position := range mesh.Positions {
			if position == at && mesh.Normals[i].Z == 1 {
				return mesh.Shades[i]
			}
		}
		t.Fatalf("no vertex at %v", at)
		return 0
	}
	open, foot, corner := shade(geom.Vec3{X: -2, Y: 10, Z: 2}), shade(geom.Vec3{X: -2, Z: 2}), shade(geom.Vec3{X: 2, Y: 10, Z: 2})
	if open != 1 || foot > 0.85 || corner > 0.9 {
		t.Errorf("open %v, at the foot %v, in the corner %v", open, foot, corner)
	}
}

func TestAProjectsNamesComeBeforeTheLibrarys(t *testing.T) {
	p := projectOf(t, "kit: mine\nmaterials: {brick: '#ff0000'}\nmodels: {a: {parts: {b: {box: [1, 1, 1], material: brick}}}}")
	p.With(func(c *project.Context) {
		if built := resolve(t, c, model.Request{}); built.Use != "kit/mine/a" || built.Near[0].Material.Color != (prefab.Color{1, 0, 0, 1}) {
			t.Errorf("%s is %v", built.Use, built.Near[0].Material)
		}
	})
}
