package navigation_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

type point = [3]float64

// block is a box of any size. It takes lines 1 to 4, so a level's own fields start on line 7.
const block = "model: block\nparams: {w: 1, h: 1, d: 1}\nparts: {b: {box: [$w, $h, $d]}}\n---\nlevel: a\nminimap: 0\n"

const lawn = "navigation: true\nterrain: {size: [32, 32]}\n"

func project(t *testing.T, fields string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": block + fields})
}

func box(name string, x, y, z, w, h, d float64) string {
	return fmt.Sprintf("  %s: {use: block, at: [%g, %g, %g], params: {w: %g, h: %g, d: %g}}\n", name, x, y, z, w, h, d)
}

func length(points []point) (metres float64) {
	for i := 1; i < len(points); i++ {
		metres += geom.V3(points[i]).Distance(geom.V3(points[i-1]))
	}
	return metres
}

// walk finds a way, and holds that it lies on a floor and that a body of a third of the default radius passes
// along it. A corner of the grid can take the rest.
func walk(t *testing.T, level *content.Level, from, to point, costs content.Costs) (points []point, metresBy map[string]float64) {
	t.Helper()
	way, _, err := level.Walk(t.Context(), from, to, costs)
	kilntest.Must(t, err)
	metresBy = map[string]float64{}
	for i, w := range way {
		points = append(points, w.At)
		if i == 0 {
			continue
		}
		start, by := geom.V3(way[i-1].At), way[i-1].By
		leg := geom.V3(w.At).Sub(start)
		metresBy[by] += leg.Length()
		if by == "ladder" || by == "lift" {
			continue
		}
		body := content.Capsule{A: start.Add(geom.Vec3{Y: 0.6}).Array(), B: start.Add(geom.Vec3{Y: 1.3}).Array(), Radius: 0.08}
		if hit, blocked, _ := level.Sweep(t.Context(), body, leg.Array(), leg.Length(), nil); blocked {
			t.Fatalf("from %v to %v the way meets %q at %v", start, w.At, hit.Collider.Placement, hit.At)
		}
		above := start.Add(leg.Scale(0.5)).Add(geom.Vec3{Y: 0.6})
		if _, floored, _ := level.Sweep(t.Context(), content.Sphere(above.Array(), 0.15), point{0, -1, 0}, 1, nil); !floored {
			t.Fatalf("there is no floor under %v", above)
		}
	}
	return points, metresBy
}

func TestAWayIsStraightAcrossCellsAndTightRoundAWall(t *testing.T) {
	level, _ := project(t, "navigation: true\nbatch: {cell: 16}\nterrain: {size: [64, 48], origin: [-32, -16]}\nplace:\n"+box("wall", 0, 0, 0, 0.02, 3, 20)).Level("a")
	if points, _ := walk(t, level, point{-30, 0, 14}, point{29, 0, 30}, content.Costs{}); len(points) != 2 {
		t.Errorf("in the open it is %v", points)
	}
	// It passes the wall's end at a radius or two.
	if points, _ := walk(t, level, point{-10, 0, 1}, point{10, 0, 1}, content.Costs{}); math.Abs(length(points)-2*math.Hypot(10, 9.4)) > 0.3 {
		t.Errorf("round the wall it is %g m: %v", length(points), points)
	}
	if points, found, err := level.Path(t.Context(), point{5, 0, 5}, point{5, 0, 90}); found || err != nil {
		t.Errorf("off the level it gives %v, %v", points, err)
	}
}

func TestTheWalkersMeasurementsDecideWhereItGoes(t *testing.T) {
	gap := func(width float64) string {
		return box("a", 8, 0, 4-width/2, 1, 3, 8) + box("b", 8, 0, 12+width/2, 1, 3, 8)
	}
	lintel := func(height float64) string { return box("a", 8, height, 8, 1, 3, 16) }
	ledge := func(height float64) string { return box("a", 8, 0, 8, 3, height, 16) }
	const ramps = "  a: {use: hump, at: [8, 8]}\n---\nmodel: hump\nparts: {a: {prism: [16, 2, 5], turn: 90}}\n"
	for _, c := range []struct {
		walker, things string
		passes         bool
	}{
		{"true", gap(0.8), true}, {"true", gap(0.45), false}, {"{radius: 0.5}", gap(0.9), false}, {"{radius: 1}", gap(2.6), true},
		{"true", lintel(1.85), true}, {"true", lintel(1.75), false}, {"{height: 2.5}", lintel(2.2), false},
		{"true", ledge(0.38), true}, {"true", ledge(0.45), false}, {"{step: 0.2}", ledge(0.3), false},
		{"true", ramps, true}, {"{slope: 35}", ramps, false},
	} {
		level, _ := project(t, "navigation: "+c.walker+"\nterrain: {size: [16, 16]}\nplace:\n"+c.things).Level("a")
		if points, _ := walk(t, level, point{2, 0, 8}, point{14, 0, 8}, content.Costs{}); (points != nil) != c.passes {
			t.Errorf("the walker %s gets %v past\n%s", c.walker, points, c.things)
		}
	}
}

func TestPeopleKeepToPavementsAndCrossings(t *testing.T) {
	level, _ := project(t, `navigation: true
terrain: {size: [64, 40]}
points: {zebra: {at: [32, 20], control: crossing}}
roads: {main: {through: [[0, 20], zebra, [64, 20]]}}`).Level("a")
	from, to := point{24, 0.2, 15}, point{22, 0.2, 25}
	if _, by := walk(t, level, from, to, content.Costs{}); by["crossing"] < 6 || by["pavement"] < 8 || by["road"]+by["ground"] > 1.5 {
		t.Errorf("near a crossing they walk %v", by)
	}
	if points, by := walk(t, level, from, to, content.Costs{Road: 1}); length(points) > 10.4 || by["road"] < 6 {
		t.Errorf("one who does not mind the road walks %v", by)
	}
}

func TestAWayTakesTheBridgeOverWaterAndTheTunnelUnderACliff(t *testing.T) {
	level, _ := project(t, `navigation: {radius: 0.5}
terrain:
  size: [192, 40]
  features:
    river: {shape: river, through: [[45, -20], [45, 60]], width: 12}
    cliff: {shape: ridge, through: [[140, -20], [140, 60]], width: 24, height: 40}
points: {middle: [90, 20]}
roads: {over: {through: [[4, 20], middle], ground: bridge}, under: {through: [middle, [188, 20]], ground: tunnel}}`).Level("a")
	points, _ := walk(t, level, point{20, 0, 3}, point{185, 0, 3}, content.Costs{})
	passed := 0
	for i := 1; i < len(points); i++ {
		for _, x := range []float64{45, 140} {
			if a, b := geom.V3(points[i-1]), geom.V3(points[i]); a.X < x && b.X >= x {
				passed++
				if at := a.Lerp(b, (x-a.X)/(b.X-a.X)); math.Abs(at.Z-20) > 7 || at.Y > 8 {
					t.Errorf("it passes x = %g at %v", x, at)
				}
			}
		}
	}
	if passed != 2 {
		t.Errorf("the way is %v", points)
	}
}

func TestEveryFloorIsReachedByStairsALadderOrALift(t *testing.T) {
	p := project(t, lawn+`place:
  house: {use: house, at: [10, 10], turn: 37}
  tower: {use: tower, at: [26, 6], turn: 200}
  stage: {use: stage, at: [24, 24], scale: 2}
---
building: house
stages: 0
walk_in: true
parts: {m: {footprint: [10, 8], storeys: {g: {height: 3, count: 3, front: [door]}}}}
---
building: tower
stages: 0
walk_in: true
parts: {m: {footprint: [2.8, 2.8], storeys: {g: {height: 3, count: 2, front: [door]}}}}
---
model: stage
parts: {deck: {box: [3, 0.1, 3], at: [0, 2.9, 0]}, post: {box: [0.1, 2.9, 0.1]}}
anchors: {hoist: {at: [1, 1], kind: lift, data: {stops: [0, 3]}}}`)
	level, _ := p.Level("a")
	for to, link := range map[point]string{{10, 0, 10}: "", {10, 3, 10}: "", {10, 6, 10}: "", {26, 3, 6}: "ladder", {23, 6, 23}: "lift"} {
		for _, ends := range [][2]point{{{2, 0, 30}, to}, {to, {2, 0, 30}}} {
			points, by := walk(t, level, ends[0], ends[1], content.Costs{})
			if points == nil || math.Abs(points[len(points)-1][1]-ends[1][1]) > 0.3 || (by["ladder"] > 0) != (link == "ladder") || (by["lift"] > 0) != (link == "lift") {
				t.Errorf("from %v to %v it takes %v: %v", ends[0], ends[1], by, points)
			}
		}
	}
	if points, _ := walk(t, level, point{2, 0, 30}, point{23, 6, 23}, content.Costs{Link: math.Inf(1)}); points != nil {
		t.Errorf("with links forbidden it takes %v", points)
	}
}

func TestWhatCannotBeReachedIsAWarningWithItsLine(t *testing.T) {
	p := project(t, lawn+`spawns:
  free: [3, 3]
  stranded: [8, 2, 20]
  flying: [3, 9, 3]
place:
  walled: {use: hut, at: [20, 8]}
  open: {use: hut, at: [20, 24]}
`+box("wall", 20, 0, 11.6, 8, 3, 3)+box("stand", 8, 0, 20, 4, 2, 4)+`---
building: hut
stages: 0
parts: {m: {footprint: [4, 4], storeys: {g: {height: 3, front: [door]}}}}`)
	want := []string{`a.yaml:11:13: warning: the spawn "stranded"`, `a.yaml:12:11: warning: the spawn "flying"`, `a.yaml:14:11: warning: the door "m-door-1" of "walled"`}
	for range 2 {
		if got := p.Build().Warnings; !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	p.Edit("a.yaml", "navigation: true", "navigation: {unreachable: [stranded, flying, walled]}")
	if got := p.Build().Warnings; len(got) > 0 {
		t.Errorf("when they are meant, it says %q", got)
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	for fields, want := range map[string]string{
		"navigation: {step: 1}":                                     "more than half",
		"navigation: {radius: 0}":                                   "0.1",
		"navigation: {unreachable: [boot]}\nspawns: {boat: [0, 0]}": `did you mean "boat"`,
		"navigation: true\nplace:\n  vast: {use: block, at: [0, 0], scale: [20, 1, 20], params: {w: 900, d: 900}}": "limit of 67.1 km²",
	} {
		project(t, fields).Fails("a.yaml:7", want)
	}
	level, _ := project(t, "navigation: false\nterrain: {size: [8, 8]}").Level("a")
	if _, _, err := level.Path(t.Context(), point{1, 0, 1}, point{5, 0, 5}); !errors.Is(err, content.ErrNotFound) {
		t.Errorf("with no mesh, a path gives %v", err)
	}
}

func meshOf(out *kilntest.Output) *wire.Navigation {
	var level wire.Level
	out.JSON("level/a", "level", &level)
	return level.Navigation
}

func TestAnEditBakesOnlyTheTilesThatItReaches(t *testing.T) {
	p := project(t, "navigation: true\nbatch: {cell: 8}\nterrain: {size: [40, 24]}\nplace:\n"+box("a", 12, 0, 12, 1, 1, 1))
	before := meshOf(p.Build())
	p.Edit("a.yaml", "at: [12, 0, 12]", "at: [15.4, 0, 12]")
	out := p.Build()
	changed := slices.DeleteFunc(meshOf(out).Cells, func(c wire.NavigationCell) bool { return slices.Contains(before.Cells, c) })
	// The steps are the cell, its share of the colliders, two tiles, and the join.
	if len(changed) != 2 || changed[0].At != [2]int{1, 1} || changed[1].At != [2]int{2, 1} || out.Ran != 5 {
		t.Errorf("%d steps ran, and changed %v", out.Ran, changed)
	}
}
