package line_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestEveryStyleFollowsTheGroundAndStopsThings(t *testing.T) {
	heights := map[string]float64{"guardrail": 0.76, "barrier": 0.9, "wall": 1.25, "hedge": 1.3, "fence": 1.1, "picket-fence": 0.94, "railing": 1.1, "catch-fence": 3.36, "tyre-wall": 0.82}
	styles := slices.Sorted(maps.Keys(heights))
	text := "terrain: {size: [96, 64], noise: {height: 4, size: 90, octaves: 1}}\nlines:\n"
	for i, style := range styles {
		text += fmt.Sprintf("  %s: {use: %[1]s, through: [[50, %d], [80, %[2]d]]}\n", style, 5+6*i)
	}
	level, _ := kilntest.OneLevel(t, text).Level("l")
	for i, style := range styles {
		for x := 50.7; x < 80; x += 1.3 {
			z := float64(5 + 6*i)
			ground, _, _ := level.Height(t.Context(), x, z)
			meets := func(up float64) bool {
				_, found, err := level.Cast(t.Context(), [3]float64{x, ground + up, z - 0.6}, [3]float64{0, 0, 1}, 1.2)
				kilntest.Must(t, err)
				return found
			}
			if !meets(0.15) || !meets(heights[style]-0.1) || meets(heights[style]+0.1) {
				t.Errorf("at x = %g the %s does not reach from the ground to %g m", x, style, heights[style])
			}
		}
	}
}

func TestALineOpensOnlyWhereARoadLeavesItsSide(t *testing.T) {
	p := kilntest.OneLevel(t, `terrain: {size: [100, 60], origin: [0, -20]}
roads: {s: {through: [[0, 0], [50, 0], [100, 0]]}, t: {through: [[50, 0], [50, 40]]}}
lines: {w: {use: wall, along: s, side: both, from: 10, to: 90, height: 2, material: brick}}`)
	if warnings := p.Build().Warnings; len(warnings) > 0 {
		t.Error(warnings)
	}
	level, _ := p.Level("l")
	const outside = 6.08
	for at, walled := range map[[2]float64]bool{
		{5, outside}: false, {11, outside}: true, {50, outside}: false, {89, outside}: true, {95, outside}: false, {50, -outside}: true,
	} {
		if top := kilntest.Top(t, level, at[0], at[1]); (math.Abs(top.At[1]-2) < 0.01 && top.Collider.Material == "brick") != walled {
			t.Errorf("at %v there is %s at %g m", at, top.Collider.Material, top.At[1])
		}
	}
}

func TestAProfileOfYourOwnWithModelsBesideACircuit(t *testing.T) {
	level, placed := kilntest.OneLevel(t, `circuit: {loop: false, route: {a: {at: [0, 0], straight: true}, b: {at: [120, 0], straight: true}, c: [200, 0]}}
lines:
  kerb: {along: circuit, side: left, offset: 3, from: 20, to: 60, every: 10, sweeps: {a: [[0, 0], [2, 0], [2, 1], [0, 1]]}, models: street/bollard}
  high: {through: [[0, 5, 50], [20, 9, 50]], sweeps: {a: {size: [1, 0.2], at: [0, 2]}}}`).Level("l")
	if len(placed) != 5 {
		t.Errorf("there are %d bollards", len(placed))
	}
	for _, p := range placed {
		level.Remove(p.Name)
		// The profile's x runs away from the track.
		if top := kilntest.Top(t, level, 41, p.At[2]-1.5); p.At[2] > -9 || math.Abs(top.At[1]-p.At[1]-1) > 0.01 {
			t.Errorf("beside %v the top is at %v", p.At, top.At)
		}
	}
	if top := kilntest.Top(t, level, 10, 50); math.Abs(top.At[1]-9.2) > 0.06 {
		t.Errorf("the raised line is at %v", top.At)
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	const through = ", through: [[0, 0], [9, 0]]"
	for fields, want := range map[string]string{
		"use: fense" + through: "fence", "every: 2" + through: "nothing in it", "use: fence": "where it runs", "use: fence, along: b": "unknown road",
		"use: fence, material: wod" + through: "wood", "sweeps: {a: [[0, 0], [1, 1], [1, 0], [0, 1]]}" + through: "in order",
		"sweeps: {a: {sag: 1%}}" + through: "either", "use: fence, through: [[0, 0]]": "from 2",
		"use: fence, through: [[-30000, 0], [30000, 0]]": "50 km",
	} {
		kilntest.OneLevel(t, "lines: {a: {"+fields+"}}").Fails("a.yaml:3", want)
	}
}
