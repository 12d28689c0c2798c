package sketch_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

func TestACopyOfAPenSharesItsSketchButNotItsStyle(t *testing.T) {
	plain := sketch.NewPen()
	brick := plain.With(func(s *sketch.Style) { s.Material = "brick" })
	near := brick.With(func(s *sketch.Style) { s.Near = true })
	want := []sketch.Style{
		{Pose: geom.Identity()},
		{Pose: geom.Identity(), Material: "brick"},
		{Pose: geom.Identity(), Material: "brick", Near: true},
	}
	if diff := cmp.Diff(want, []sketch.Style{plain.Style(), brick.Style(), near.Style()}); diff != "" {
		t.Error(diff)
	}
	if near.Sketch() != plain.Sketch() || sketch.NewPen().Sketch() == plain.Sketch() {
		t.Error("a sketch should belong to one pen and its copies")
	}
}

func TestASketchComesBackWholeFromJSON(t *testing.T) {
	style := sketch.Style{Pose: geom.Placed(geom.Vec3{X: 0.1, Y: 2, Z: -3}, 33), Material: "brick", Paint: "walls", Near: true, Solid: true}
	drawn := sketch.Sketch{
		Strokes: []sketch.Stroke{
			{Shape: solid.Shape{Box: &solid.Box{1, 2, 3}}, Style: style},
			{Shape: solid.Shape{Sheet: solid.Sheet{{{}, {X: 1}, {Y: 1}}}}, Style: style},
		},
		Parts:   []sketch.Part{{Name: "main", Fields: json.RawMessage(`{"storeys":{"ground":{},"attic":{}}}`), Style: style}},
		Anchors: []wire.Anchor{{Name: "seat", At: [3]float64{1, 2, 3}, Turn: 90}},
		Fault:   &sketch.Fault{Param: "size", Message: "too small"},
	}
	text, err := json.Marshal(drawn)
	if err != nil {
		t.Fatal(err)
	}
	var back sketch.Sketch
	if err := json.Unmarshal(text, &back); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(drawn, back); diff != "" {
		t.Error(diff)
	}
}
