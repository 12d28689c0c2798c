package terrain_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const hillside = "terrain: {size: [96, 64], features: {h: {shape: hill, at: [0, 32], radius: 110, height: 20}}}\n"

func TestAPadIsLevelToItsEdgeOnAnyOutline(t *testing.T) {
	outline := geom.Polygon{Outline: geom.Ring{{X: 30, Z: 10}, {X: 30, Z: 50}, {X: 71, Z: 53}, {X: 55, Z: 30}, {X: 70, Z: 12}}}
	bare, _ := kilntest.OneLevel(t, hillside).Level("l")
	for _, edge := range []string{"slope", "wall"} {
		level, _ := kilntest.OneLevel(t, hillside+"pads: {p: {outline: [[30, 10], [30, 50], [71, 53], [55, 30], [70, 12]], height: 9, edge: "+edge+"}}").Level("l")
		// A square of the ground that is part cut and part left may dip by its own rise, which is 0.6 m at most.
		const dip = 0.6
		// A wall's coping is 0.6 m wide, and stands 0.1 m proud.
		inner, outer := outline.Outline.Mitred(-0.7), outline.Outline.Mitred(0.2)
		for x := 20.3; x < 85; x += 1.7 {
			for z := 3.3; z < 60; z += 1.7 {
				top, natural := kilntest.Top(t, level, x, z).At[1], kilntest.Top(t, bare, x, z).At[1]
				switch p := (geom.Vec2{X: x, Z: z}); {
				case inner.Contains(p) && math.Abs(top-9) > 0.01:
					t.Fatalf("with a %s, the pad is at %g at %v", edge, top, p)
				case !outer.Contains(p) && edge == "wall" && math.Abs(top-natural) > 0.01:
					t.Fatalf("outside the wall at %v the ground has moved from %g to %g", p, natural, top)
				case !outer.Contains(p) && math.Abs(top-9) > math.Abs(natural-9)+dip:
					t.Fatalf("the bank at %v is at %g, where the ground was at %g", p, top, natural)
				}
			}
		}
	}
}

func TestAQuayStandsInDeepWaterAndCarriesARoadAndAPier(t *testing.T) {
	p := kilntest.OneLevel(t, `terrain: {size: [128, 128], water: -2, features: {sea: {shape: basin, at: [64, 300], radius: 310, depth: 22}}}
pads:
  quay: {at: [64, 60], size: [80, 60], edge: quay}
  pier: {through: [[40, 88], [40, 120]], edge: piles}
roads: {r: {through: [[80, 2], [80, 80]]}}
place: {box: {use: compound/crate, at: [40, 110]}}
props: {rocks: {use: compound/barrel, spacing: 8, avoid: [roads, water]}}`)
	out := p.Build()
	if blocked, _ := out.Traffic("l").Blocked(); len(blocked)+len(out.Warnings) > 0 {
		t.Error(blocked, out.Warnings)
	}
	level, placed := p.Level("l")
	for at, want := range map[[2]float64]string{{60, 88}: "pavement", {40, 100}: "wood"} {
		if top := kilntest.Top(t, level, at[0], at[1]); top.Collider.Material != want || math.Abs(top.At[1]+0.5) > 0.01 {
			t.Errorf("at %v there is %s at %g", at, top.Collider.Material, top.At[1])
		}
	}
	if bed := kilntest.Top(t, level, 60, 91).At[1]; bed > -4.5 || placed["box"].At[1] != -0.5 {
		t.Errorf("the sea bed is at %g, and the box at %v", bed, placed["box"].At)
	}
	if _, found, _ := level.Cast(t.Context(), [3]float64{30, -1.5, 100.5}, [3]float64{1, 0, 0}, 20); found {
		t.Error("a boat cannot pass under the pier")
	}
	if len(placed) < 2 {
		t.Error("no rock is scattered")
	}
	for name, rock := range placed {
		if name != "box" && math.Abs(rock.At[0]-64) < 40 && rock.At[2] > 30 {
			t.Errorf("%s is scattered on a pad, at %v", name, rock.At)
		}
	}
}

func TestTheHorizonSurroundsTheTerrainAndLeavesItAlone(t *testing.T) {
	const terrain = "terrain: {size: [64, 64], noise: 3%s}"
	plain, _ := kilntest.OneLevel(t, fmt.Sprintf(terrain, "")).Level("l")
	wide, _ := kilntest.OneLevel(t, fmt.Sprintf(terrain, ", horizon: 900")).Level("l")
	if b := wide.Bounds; max(b.Min[0], b.Min[2]) > -900 || min(b.Max[0], b.Max[2]) < 964 {
		t.Errorf("the level reaches %v", b)
	}
	area := 0.0
	for _, cell := range wide.Cells {
		area += (cell.Bounds.Max[0] - cell.Bounds.Min[0]) * (cell.Bounds.Max[2] - cell.Bounds.Min[2])
	}
	if side := wide.Bounds.Max[0] - wide.Bounds.Min[0]; math.Abs(area/side/side-1) > 1e-3 || !slices.Contains(wide.Cells, plain.Cells[0]) {
		t.Errorf("its cells cover %g m² of %g, or the terrain's has changed", area, side*side)
	}
}

func TestARuggedHillHasGulliesButKeepsItsReach(t *testing.T) {
	dips := func(rugged string) (count int) {
		level, _ := kilntest.OneLevel(t, "terrain: {size: [192, 192], features: {h: {shape: hill, at: [96, 96], radius: 80, height: 40"+rugged+"}}}").Level("l")
		at := func(radius, degrees float64) float64 {
			p := geom.Vec2{X: radius}.Turned(degrees)
			return kilntest.Top(t, level, 96+p.X, 96+p.Z).At[1]
		}
		for degrees := 0.0; degrees < 360; degrees += 5 {
			if here := at(38, degrees); here+0.5 < min(at(38, degrees-10), at(38, degrees+10)) {
				count++
			}
			if beyond := at(90, degrees); beyond != 0 {
				t.Errorf("beyond its reach the ground is at %g", beyond)
			}
		}
		return count
	}
	if smooth, rugged := dips(""), dips(", rugged: 1"); smooth > 0 || rugged < 5 {
		t.Errorf("round a smooth hill there are %d dips, and round a rugged one %d", smooth, rugged)
	}
}

func TestAPadsMistakesHaveAPlace(t *testing.T) {
	for fields, want := range map[string]string{
		"height: 3": "one shape", "radius: 5, wall: brick": "no wall", "radius: 5, width: 3": "strip", "through: [[1, 1]]": "no strip",
		"outline: [[0, 0], [9, 9], [9, 0], [0, 9]]": "in order", "radius: 9000, edge: wall": "20 km", "radius: 5, material: sandy": "sand",
	} {
		kilntest.OneLevel(t, hillside+"pads: {p: {"+fields+"}}").Fails("a.yaml:4", want)
	}
	kilntest.OneLevel(t, "pads: {p: {radius: 5}}").Fails("a.yaml:3", "terrain")
}
