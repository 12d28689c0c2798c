package shape_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/shape"
)

func drawn(draw func(shape.Pen)) *sketch.Sketch {
	pen := sketch.NewPen()
	draw(shape.Pen(pen))
	return pen.Sketch()
}

func TestAPenMovesAlongItsOwnAxes(t *testing.T) {
	anchors := drawn(func(pen shape.Pen) {
		east := pen.At(10, 0, 0).Turn(90)
		east.At(0, 0, 2).Anchor("ahead", "")
		east.At(2, 0, 0).Anchor("aside", "")
		east.Tilt(90).At(0, 3, 0).Tilt(-90).Anchor("leant", "")
	}).Anchors
	for i, want := range []geom.Vec3{{X: 12}, {X: 10, Z: -2}, {X: 13}} {
		if got := anchors[i]; geom.V3(got.At).Distance(want) > 1e-9 || got.Turn != 90 {
			t.Errorf("the anchor %+v should be at %v, facing east", got, want)
		}
	}
}

func TestAGeneratorMayReuseItsSlices(t *testing.T) {
	profile := [][2]float64{{2, 0}, {1, 3}}
	outline := [][2]float64{{0, 0}, {9, 0}, {0, 9}}
	hole := [][2]float64{{1, 1}, {2, 1}, {1, 2}}
	sketched := drawn(func(pen shape.Pen) {
		pen.Lathe(profile...)
		pen.Extrude(1, outline, hole)
	})
	before, _ := json.Marshal(sketched)
	clear(profile)
	clear(outline)
	clear(hole)
	if after, _ := json.Marshal(sketched); len(sketched.Strokes) != 2 || string(after) != string(before) {
		t.Errorf("%s has become %s", before, after)
	}
}

func TestWhatCannotBeDrawnIsLeftOutAndTheFirstFaultIsKept(t *testing.T) {
	for want, draw := range map[string]func(shape.Pen){
		"a box cannot be 0":         func(pen shape.Pen) { pen.Box(1, 0, 1) },
		"a sphere cannot be NaN":    func(pen shape.Pen) { pen.Sphere(math.NaN()) },
		"a cylinder cannot be +Inf": func(pen shape.Pen) { pen.Cylinder(1, math.Inf(1)) },
		"move cannot be NaN":        func(pen shape.Pen) { pen.Turn(math.NaN()) },
		"profile cannot be -1":      func(pen shape.Pen) { pen.Lathe([2]float64{1, 0}, [2]float64{-1, 1}) },
		"an extrusion:":             func(pen shape.Pen) { pen.Extrude(1, [][2]float64{{0, 0}, {1, 0}}) },
		"outline cannot be NaN": func(pen shape.Pen) {
			pen.Extrude(1, [][2]float64{{0, 0}, {9, 0}, {0, 9}}, [][2]float64{{1, 1}, {2, 1}, {1, math.NaN()}})
		},
		`the part "a"`: func(pen shape.Pen) { pen.Part("a", shape.Fields{"sphere": math.NaN()}) },
	} {
		sketched := drawn(func(pen shape.Pen) {
			draw(pen)
			pen.Sphere(-7)
		})
		if sketched.Fault == nil || !strings.Contains(sketched.Fault.Message, want) || len(sketched.Strokes)+len(sketched.Parts) > 0 {
			t.Errorf("it drew %v and %v with the fault %v, want %q", sketched.Strokes, sketched.Parts, sketched.Fault, want)
		}
	}
}

func TestInOrderIsOneMappingInTheOrderGiven(t *testing.T) {
	for want, entries := range map[string]shape.InOrder{
		`{}`:                           nil,
		`{"z":1,"a\"":{"b":2},"m":[]}`: {{}, {"z": 1}, nil, {"m": []int{}, `a"`: shape.Fields{"b": 2}}},
	} {
		if got, err := json.Marshal(entries); err != nil || string(got) != want {
			t.Errorf("got %s and %v, want %s", got, err, want)
		}
	}
}
