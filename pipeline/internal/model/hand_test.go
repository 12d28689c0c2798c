package model_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

func volumeOf(faces solid.Faces) (sum float64) {
	for _, face := range faces {
		sum += face.Area() * face.Plane().Offset / 3
	}
	return sum
}

func TestBeamsSweepsCutsAndBevelsHoldWhatTheyShould(t *testing.T) {
	for part, want := range map[string]float64{
		"beam: {from: [0, 1, 0], to: [3, 5, 0], size: [0.2, 0.4]}":                                 5 * 0.08,
		"sweep: {along: [[0, 1, 0], [4, 1, 0], [4, 1, 3], [0, 1, 3]], closed: true, size: [1, 1]}": 14,
		"sweep: {along: [[0, 1, 0], [6, 1, 0]], profile: [[0, 0], [1, 0], [0, 2]]}":                6,
		"box: [4, 2, 4], cut: {hole: {box: [1, 3, 2], at: [0, -0.5, 0]}}":                          32 - 4,
		"box: [4, 2, 4], turn: 30, scale: 2, cut: {notch: {box: [2, 2, 2], at: [2, 1, 2]}}":        8 * (32 - 1),
		// Each of twelve edges loses a prism, and the corners give a little back.
		"box: [4, 4, 4], bevel: 0.1": 64 - 12*4*0.005 + 0.005,
	} {
		if got := volumeOf(facesOf(first(t, "model: a\nparts: {b: {"+part+"}}").Near)); math.Abs(got-want) > 0.002*math.Sqrt(want) {
			t.Errorf("%s holds %v, want %v", part, got, want)
		}
	}
}

func TestACutOpensTheCollidersToo(t *testing.T) {
	built := first(t, "model: a\nparts: {b: {box: [4, 2, 4], cut: {hole: {box: [1, 3, 1], at: [0, -0.5, 0]}}}}")
	if columns := filled(built.Colliders, 1); len(columns[[2]int{0, 0}]) > 0 || len(columns[[2]int{1, 0}]) == 0 {
		t.Errorf("the colliders fill %v", columns)
	}
}

const hall = "building: a\nstages: 0\nparts:\n  main: {footprint: [12, 8], storeys: {g: {height: 4, front: [door]}}}\n"

func TestARepeatOnAWallKnowsItsWidth(t *testing.T) {
	built := first(t, hall+"  dentils: {box: [0.2, 0.3, 0.3], attach: main.front, at: [0, 3.5, 0.15], repeat: {count: $width / 0.5, step: [0.5, 0, 0], centred: true}}")
	wantBounds(t, built, "dentils", [3]float64{-5.85, 3.5, 4}, [3]float64{5.85, 3.8, 4.3})
}

func TestOnlyABalconyMustBeUpstairs(t *testing.T) {
	projectOf(t, hall+"  balcony-post: {box: [0.2, 3, 0.2], attach: main.left}\n  balcony: {box: [2, 1, 1], attach: main.back, allow: downstairs}").Build()
	projectOf(t, hall+"  side-balcony: {box: [2, 1, 1], attach: main.back}").Fails("a.yaml:5", "allow: downstairs")
}

func TestADeepCorniceRunsUnbrokenOverWindows(t *testing.T) {
	built := first(t, "building: a\nparts: {main: {footprint: [12, 8], storeys: {top: {height: 5, all: [arched*], cornice: {material: gold, out: 1.2, height: 0.9}}}}}")
	var cornice solid.Faces
	for i, part := range built.Near {
		if part.Material.Name == "gold" {
			cornice = append(cornice, solid.FacesOf(&built.Near[i].Mesh)...)
		}
	}
	for x := -7.0; x < 7; x += 0.25 {
		if _, found := cornice.Top(geom.Vec2{X: x, Z: 5}); !found {
			t.Fatalf("the cornice is broken at x = %v", x)
		}
	}
}

func TestAGableTakesWindowsAndEavesTurnUp(t *testing.T) {
	const barn = "building: a\nparts: {main: {footprint: [10, 8], storeys: {g: {height: 3, front: [door]}}, roof: ROOF}}"
	roofed := func(roof string) string { return strings.Replace(barn, "ROOF", roof, 1) }
	windows := first(t, roofed("{shape: gable, pitch: 50, gable: {tiles: small, height: 2.5}}")).Windows
	if len(windows) != 2 || windows[0].Centre[1] < 3 {
		t.Errorf("the gables have the windows %v", windows)
	}
	height := func(roof string, at geom.Vec2) float64 {
		top, _ := facesOf(first(t, roofed(roof)).Near).Top(at)
		return top
	}
	const hip = "{shape: hip, height: 3, overhang: 1.5"
	corner, slope := geom.Vec2{X: 6.45, Z: 5.45}, geom.Vec2{Z: 2.5}
	if lift := height(hip+", upturn: 0.8}", corner) - height(hip+"}", corner); math.Abs(lift-0.8) > 0.15 {
		t.Errorf("the corner is turned up by %v", lift)
	}
	if sag := height(hip+"}", slope) - height(hip+", flare: 0.8}", slope); sag < 0.2 {
		t.Errorf("the slope sags by %v", sag)
	}
}

func TestWhatComesToNothingWarns(t *testing.T) {
	for part, want := range map[string]string{
		"{footprint: [3, 3], above: main, storeys: {s: {height: 3, front: [sash*, door, sash*]}}}": "the row loses its windows",
		"{box: [1, 1, 1], above: main, cut: {hole: {sphere: 0.2, at: [5, 0]}}}":                    "cuts nothing",
	} {
		warnings := projectOf(t, hall+"  b: "+part).Build().Warnings
		if !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, "a.yaml:5") && strings.Contains(w, want) }) {
			t.Errorf("%s warns %q", part, warnings)
		}
	}
}
