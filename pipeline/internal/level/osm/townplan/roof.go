package townplan

import (
	"cmp"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
)

// roofShapes gives the nearest of Kiln's shapes to each value of roof:shape.
var roofShapes = map[string]roof.Shape{
	"flat": "flat", "skillion": "shed", "shed": "shed", "lean_to": "shed",
	"gabled": "gable", "gable": "gable", "pitched": "gable", "saltbox": "gable", "crosspitched": "gable", "cross_gabled": "gable",
	"hipped": "hip", "hip": "hip", "half-hipped": "hip", "side_hipped": "hip", "hipped-and-gabled": "hip",
	"mansard": "mansard", "double_saltbox": "gambrel", "quadruple_saltbox": "mansard", "gambrel": "gambrel",
	"pyramidal": "pyramid", "cone": "pyramid", "dome": "dome", "onion": "dome", "round": "barrel", "sawtooth": "sawtooth",
}

// roof reads a mass's roof. A pitched one always gets a height, since the walls take what it leaves.
// Free is set when nothing that is mapped depends on its shape.
func (s *planner) roof(t tagged, m Mass, storeys float64, free bool) roof.Definition {
	mapped := roofShapes[t.first("roof:shape")]
	if mapped == "" && t.Tags["roof:shape"] != "" {
		t.ignore("roof:shape")
	}
	def := roof.Definition{Shape: cmp.Or(s.Roof, mapped, "flat")}
	if s.Roof == "" && mapped == "" && free {
		def.Shape = s.guessRoof(m, storeys)
	}
	if def.Shape == "flat" {
		if m.Style != Canopy && m.Footprint.Area() > 60 {
			def.Parapet = 0.5
		}
		return def
	}
	along, width := lie(m.Footprint.Outline)
	def.Turn = along.Left().Heading()
	if t.first("roof:orientation") == "across" {
		def.Ridge, width = "z", max(width, m.Footprint.Area()/width)
	}
	if bearing, ok := t.bearing("roof:direction"); ok {
		def.Ridge, def.Turn = "x", geom.Vec2{Z: -1}.Turned(-bearing).Heading()
	}
	def.Height = roofHeight(t, def.Shape, min(width, 2*breadth(m.Footprint)))
	if free && m.Style == House {
		def.Overhang = 0.35
	}
	return def
}

// breadth is about the width of an outline's wings.
func breadth(p geom.Polygon) float64 {
	perimeter := 0.0
	for _, e := range p.Edges() {
		perimeter += e[0].Distance(e[1])
	}
	return 2 * p.Area() / perimeter
}

func roofHeight(t tagged, shape roof.Shape, width float64) float64 {
	if height, ok := t.number("roof:height", lengths, 0, 200); ok && height > 0 {
		return height
	}
	run := float64(width / 2)
	if shape == "shed" {
		run = width
	}
	if angle, ok := t.number("roof:angle", angles, 0, 85); ok && angle > 0 {
		return min(200, run*exact.Tan(exact.Radians(angle)))
	}
	if levels, ok := t.number("roof:levels", plain, 0, 20); ok && levels > 0 {
		return float64(3 * levels)
	}
	switch shape {
	case "dome":
		return min(run, 200)
	case "shed", "sawtooth":
		return min(0.2*run, 2.5)
	}
	return min(0.62*run, 4.2)
}

// guessRoof gives most homes and old blocks a pitched roof, since a town of flat ones looks unfinished.
func (s *planner) guessRoof(m Mass, storeys float64) roof.Shape {
	draw := s.Key.With(m.Name).With("roof").Unit()
	switch {
	case m.Style == Canopy || m.Style == Offices || m.Style == Garage || storeys > 7 || breadth(m.Footprint) > 18:
		return "flat"
	case m.Style == Church || m.Style == Shed || m.Style == Works || (m.Style == House && draw < 0.7):
		return "gable"
	case m.Style == House || draw < 0.55:
		return "hip"
	case draw < 0.75 && storeys > 3:
		return "mansard"
	}
	return "flat"
}
