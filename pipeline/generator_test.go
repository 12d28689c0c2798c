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
	"ramp": func(pen shape.Pen) {
		pen.Solid().At(1, 0, 0).Triangle([3]float64{}, [3]float64{0, 1, 2}, [3]float64{2, 0, 0})
	},
	"cone": func(pen shape.Pen) {
		pen.At(5, 0, 0).Part("c", shape.Fields{"cone": shape.Fields{"radius": 1, "height": 2}, "at": [2]int{0, 3}})
	},
	"house": drawHouse,
	"twice": func(pen shape.Pen) { pen.Part("a", shape.Fields{}); pen.Part("a", shape.Fields{}) },
	"loop": func(pen shape.Pen) {
		pen.Part("a", shape.Fields{"generator": "draw", "params": shape.Fields{"what": "loop"}})
	},
	"typo":     func(pen shape.Pen) { pen.Part("a", shape.Fields{"use": "street/lamb"}) },
	"order":    func(pen shape.Pen) { pen.Part("a", shape.Fields{"storeys": shape.Fields{"ground": nil, "attic": nil}}) },
	"negative": func(pen shape.Pen) { pen.Box(1, -1, 1) },
	"unknown":  func(pen shape.Pen) { pen.Material("brik").Box(1, 1, 1) },
	"panics":   func(shape.Pen) { panic("oops") },
}

func drawHouse(pen shape.Pen) {
	house := pen.At(20, 0, 0).Turn(90).Material("brick")
	house.Part("main", shape.Fields{"footprint": [2]int{9, 6}, "roof": "hip", "storeys": shape.InOrder{
		{"ground": shape.Fields{"height": 4, "front": []string{"door", "sash*"}}}, {"attic": shape.Fields{"height": 3, "front": []string{"sash*"}}},
	}})
	house.Part("awning", shape.Fields{"use": "street/awning", "attach": "main.front", "bays": "2..last"})
	pen.Part("lamp", shape.Fields{"use": "street/lamp"})
	for _, x := range []float64{5, 8} {
		pen.At(x, 0, 0).Part("gate", shape.Fields{"box": [3]float64{1, 1, 0.1}, "joint": shape.Fields{"kind": "door"}})
	}
}

func TestAPenDrawsWhatAPartCan(t *testing.T) {
	p := drawing(t, "house")
	p.Build()
	model, err := p.Game().Model(t.Context(), "a")
	kilntest.Must(t, err)
	if len(model.Lights) == 0 || len(model.Joints) != 2 || len(model.Windows) < 4 || model.Joints[0].Pivot[0] < 4 {
		t.Fatalf("it has %d lights, %d windows and the joints %v", len(model.Lights), len(model.Windows), model.Joints)
	}
	for _, window := range model.Windows {
		if window.Normal[0] < 0.99 || window.Centre[0] < 22.5 || (window.Storey == 2) != (window.Centre[1] > 4) {
			t.Errorf("a window of the front, turned to the east, is %+v", window)
		}
	}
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
		"ramp": "{[1 0 0] [3 1 2]} true", "cone": "{[4 0 2] [6 2 4]} true",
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
	for name, want := range map[string]string{
		"negative": "-1", "unknown": `did you mean "brick"`, "panics": "oops",
		"twice": "two parts", "loop": "nested more than", "typo": "in the generated a.use", "order": "InOrder",
	} {
		drawing(t, name).Fails("a.yaml:3", want)
	}
}
