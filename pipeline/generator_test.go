package pipeline_test

import (
	"fmt"
	"testing"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/pipeline/shape"
)

var drawings = map[string]func(shape.Pen){
	"sphere":   func(pen shape.Pen) { pen.At(0, 1, 0).Sphere(1) },
	"lathe":    func(pen shape.Pen) { pen.Lathe([2]float64{2, 0}, [2]float64{1, 3}) },
	"extrude":  func(pen shape.Pen) { pen.Extrude(1, [][2]float64{{0, 0}, {4, 0}, {0, 2}}) },
	"triangle": func(pen shape.Pen) { pen.Triangle([3]float64{}, [3]float64{1, 0, 0}, [3]float64{0, 2, 0}) },
	"tilted":   func(pen shape.Pen) { pen.Tilt(90).Paint("top").Near().Box(2, 5, 2) },
	"circled": func(pen shape.Pen) {
		sin, cos := shape.SinCos(90)
		pen.At(3*sin, 0, 3*cos).Box(2, 2, 2)
	},
	"negative": func(pen shape.Pen) { pen.Box(1, -1, 1) },
	"unknown":  func(pen shape.Pen) { pen.Material("brik").Box(1, 1, 1) },
	"panics":   func(shape.Pen) { panic("oops") },
}

func drawing(t *testing.T, name string) *kilntest.Project {
	p := kilntest.New(t, map[string]string{"a.yaml": "model: a\nparts:\n  b: {generator: draw, params: {what: " + name + "}}"})
	kinds.AddGenerators(&p.Options, []pipeline.Generator{pipeline.NewGenerator("draw", func(pen shape.Pen, params struct{ What string }) error {
		drawings[params.What](pen)
		return nil
	})})
	return p
}

func TestAPenDrawsWhereItStands(t *testing.T) {
	for name, want := range map[string]string{
		"sphere": "{[-1 1 -1] [1 3 1]} true", "lathe": "{[-2 0 -2] [2 3 2]} true", "extrude": "{[0 0 0] [4 1 2]} true",
		"triangle": "{[0 0 0] [1 2 0]} false", "tilted": "{[-1 -1 0] [1 1 5]} false", "circled": "{[2 0 -1] [4 2 1]} true",
	} {
		p := drawing(t, name)
		p.Build()
		model, err := p.Game().Model(t.Context(), "a")
		if kilntest.Must(t, err); fmt.Sprint(model.Bounds, len(model.Colliders) > 0) != want {
			t.Errorf("%s is in %v with %d colliders, want %s", name, model.Bounds, len(model.Colliders), want)
		}
	}
}

func TestAGeneratorsMistakesHaveAPlace(t *testing.T) {
	for name, want := range map[string]string{"negative": "-1", "unknown": `did you mean "brick"`, "panics": "oops"} {
		drawing(t, name).Fails("a.yaml:3", want)
	}
}
