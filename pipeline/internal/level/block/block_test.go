package block_test

import (
	"bytes"
	"fmt"
	"image/png"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

const homes = `
---
building: home
stages: 0
params: {floors: 1}
parts:
  main: {footprint: {shape: lot}, bay: ~5, storeys: {each: {height: 3, count: $floors, front: [door, curtain-wall*], all: [curtain-wall*]}}}
---
building: hut
lot: [8, 8]
stages: 0
parts: {main: {footprint: [5, 5], storeys: {ground: {height: 3, front: [door]}}}}
`

// ring is a level with a street from each corner to the next, and a block in it.
func ring(t *testing.T, corners geom.Ring, block string) *kilntest.Project {
	text := "roads:\n"
	for i := range corners {
		from, to := corners.Edge(i)
		text += fmt.Sprintf("  r%d: {through: [[%g, %g], [%g, %g]]}\n", i, from.X, from.Z, to.X, to.Z)
	}
	return kilntest.OneLevel(t, text+"blocks: {b: {around: all, "+block+"}}"+homes)
}

var square = geom.Rectangle(geom.Vec2{}, geom.Vec2{X: 90, Z: 80})

// footprints gives the plan of each building's colliders, and all the windows.
func footprints(t *testing.T, level *content.Level) (plans map[string]geom.Ring, windows []content.Window) {
	plans = map[string]geom.Ring{}
	for _, cell := range level.Cells {
		data, err := level.Cell(t.Context(), cell)
		kilntest.Must(t, err)
		windows = append(windows, data.Windows...)
		for _, c := range data.Colliders {
			points := prefab.ColliderPoints(wire.Collider{Shape: string(c.Shape), Centre: &c.Centre, Size: &c.Size, Rotation: &c.Rotation, Points: c.Points})
			if c.Placement != "" && geom.BoundsOf(points...).Min.Y < 1 {
				plans[c.Placement] = geom.Hull(append(plans[c.Placement], geom.PlanOf(points)...))
			}
		}
	}
	return plans, windows
}

func holder(plans map[string]geom.Ring, p geom.Vec2) string {
	for name, plan := range plans {
		if plan.Contains(p) {
			return name
		}
	}
	return ""
}

func TestABlockOfAnyShapeHasUnbrokenFrontagesAndPlainPartyWalls(t *testing.T) {
	blocks := []geom.Ring{
		square, {{Z: 60}, {X: 130, Z: 60}, {}}, geom.Rectangle(geom.Vec2{}, geom.Vec2{X: 110, Z: 32}),
		{{Z: 110}, {X: 110, Z: 110}, {X: 110, Z: 55}, {X: 55, Z: 55}, {X: 55}, {}},
	}
	for seed := range 4 {
		var star geom.Ring
		for i := range 4 + seed {
			key := exact.Key(seed).At(i)
			p := geom.Vec2{X: key.Range(45, 75)}.Turned((float64(i) + key.At(1).Range(-0.2, 0.2)) * 360 / float64(4+seed))
			star = append(star, geom.Vec2{X: math.Round(p.X), Z: math.Round(p.Z)})
		}
		blocks = append(blocks, star)
	}
	for _, corners := range blocks {
		p := ring(t, corners, "fill: home")
		if warnings := p.Build("level/l").Warnings; len(warnings) > 0 {
			t.Error(corners, warnings)
		}
		level, _ := p.Level("l")
		plans, windows := footprints(t, level)
		// The pavement ends 5.7 m from the middle of a street.
		inside := corners.Mitred(-5.69)
		for name, plan := range plans {
			if out := plan.Area() - geom.Overlap(geom.Polygon{Outline: plan}, geom.Polygon{Outline: inside}); out > 0.1 {
				t.Errorf("in %v, %s has %g m² in the street", corners, name, out)
			}
			for other, beside := range plans {
				if lap := plan.ClipTo(beside).Area(); name < other && lap > 0.2 {
					t.Errorf("in %v, %s and %s share %g m²", corners, name, other, lap)
				}
			}
		}
		for _, edge := range (geom.Polygon{Outline: corners.Mitred(-6.3)}).Edges() {
			// A corner is cut off, by as much as 9 m at the point of the flatiron.
			for length, along := edge[0].Distance(edge[1]), 9.0; along < length-9; along += 0.73 {
				if at := edge[0].Lerp(edge[1], along/length); holder(plans, at) == "" {
					t.Fatalf("in %v, the frontage is broken at %v", corners, at)
				}
			}
		}
		for _, w := range windows {
			if other := holder(plans, geom.V3(w.Centre).Add(geom.V3(w.Normal).Scale(0.4)).Plan()); other != "" {
				t.Errorf("in %v, a window of %s looks into %s", corners, w.Placement, other)
			}
		}
	}
}

func TestASharpCornerGetsAFlatironWithWindowsOnBothStreets(t *testing.T) {
	level, _ := ring(t, geom.Ring{{Z: 60}, {X: 130, Z: 60}, {}}, "fill: home").Level("l")
	plans, windows := footprints(t, level)
	name, ways := holder(plans, geom.Vec2{X: 92, Z: 51.5}), map[float64]bool{}
	for _, w := range windows {
		if w.Placement == name {
			ways[math.Round(geom.V3(w.Normal).Plan().Heading()/10)] = true
		}
	}
	if !strings.HasSuffix(name, "corner") || len(plans[name]) != 4 || !ways[0] || !ways[16] {
		t.Errorf("%q stands on %v, and looks towards %v tens of degrees", name, plans[name], ways)
	}
}

func TestNoTwoLotsOfALongCurvedStreetShareANumber(t *testing.T) {
	p := kilntest.OneLevel(t, `roads:
  bow: {through: [[0, 0], [120, -120], [240, 0], [360, -120], [480, 0]], smooth: true}
  back: {through: [[480, 0], [480, 90], [0, 90], [0, 0]]}
blocks: {b: {around: all, fill: home, lots: {frontage: 10}}}`+homes)
	p.With(func(c *project.Context) {
		doc, _ := c.Doc("level", "l")
		lots := map[string]string{}
		for _, placed := range level.Draft(c, doc).Placements {
			address := fmt.Sprint(placed.Number, " ", strings.Split(placed.Name, "/")[1])
			if lots[address] != "" {
				t.Errorf("%s and %s are both at %s", lots[address], placed.Name, address)
			}
			lots[address] = placed.Name
		}
		if len(lots) < 40 {
			t.Errorf("there are only %d lots", len(lots))
		}
	})
}

func TestMiddles(t *testing.T) {
	for middle, want := range map[string]string{"garden": "kit/nature/", "yard": "kit/compound/", "parking": "kit/vehicles/", "buildings": ""} {
		level, placed := ring(t, square, "fill: home, middle: "+middle).Level("l")
		plans, _ := footprints(t, level)
		maps.DeleteFunc(plans, func(name string, _ geom.Ring) bool { return placed[name].Use != "building/home" })
		count := 0
		for name, p := range placed {
			if p.Use != "building/home" && holder(plans, geom.V3(p.At).Plan()) != "" {
				t.Errorf("%s is in a building", name)
			}
			if strings.HasPrefix(p.Use, want) {
				count++
			}
		}
		if built := holder(plans, geom.Vec2{X: 41, Z: 33}) != ""; count < 5 || built != (middle == "buildings") {
			t.Errorf("a middle of %s has %d things, and built is %t", middle, count, built)
		}
		wayIn := false
		for _, z := range []float64{0, 80} {
			_, shut, _ := level.Cast(t.Context(), [3]float64{45, 1, z}, [3]float64{0, 0, (40 - z) / 40}, 21)
			wayIn = wayIn || !shut
		}
		if wayIn != (middle == "parking") {
			t.Errorf("a middle of %s has a way in: %t", middle, wayIn)
		}
	}
}

func TestHeightsRiseTowardsTheCentre(t *testing.T) {
	_, placed := ring(t, square, "fill: home, rise: {at: [0, 0], radius: 80, floors: [1, 12]}").Level("l")
	tallest := 0.0
	for name, p := range placed {
		height, far := p.Bounds.Max[1]-p.At[1], geom.V3(p.At).Length() > 80
		if height > 12*3+1 || far && height > 2*3+1 {
			t.Errorf("%s at %v is %g m high", name, p.At, height)
		}
		tallest = max(tallest, height)
	}
	if tallest < 6*3 {
		t.Errorf("the tallest is %g m high", tallest)
	}
}

func TestMovingACornerLeavesTheFarLotsAlone(t *testing.T) {
	moved := slices.Clone(square)
	moved[1] = geom.Vec2{X: 97, Z: 88}
	_, before := ring(t, square, "fill: home").Level("l")
	_, after := ring(t, moved, "fill: home").Level("l")
	corner := ""
	for name := range before {
		if strings.HasSuffix(name, "corner") && geom.V3(before[name].At).Length() < 25 {
			corner = name
		}
	}
	if was, found := before[corner]; !found || was.Bounds != after[corner].Bounds {
		t.Errorf("the far corner %s has changed", corner)
	}
}

func TestAPathCrossesTheSetbackFromEachDoor(t *testing.T) {
	for _, fill := range []string{"hut", "home"} {
		p := kilntest.OneLevel(t, `terrain: {size: [64, 64]}
roads: {s: {through: [[4, 10], [60, 10]]}}
blocks: {b: {along: s, side: right, lots: {setback: 7}, fill: `+fill+"}}"+homes)
		p.Edit("a.yaml", "minimap: 0", "minimap: 256")
		level, placed := p.Level("l")
		data, err := p.Game().Read(t.Context(), level.Minimap.Image)
		kilntest.Must(t, err)
		picture, err := png.Decode(bytes.NewReader(data))
		kilntest.Must(t, err)
		paths, paved := 0, false
		for x := range picture.Bounds().Dx() {
			red, green, _, _ := picture.At(x, int(18/level.Minimap.MetresPerPixel)).RGBA()
			if red >= green && !paved {
				paths++
			}
			paved = red >= green
		}
		if paths != len(placed) || paths < 3 {
			t.Errorf("%d paths lead to %d of %s", paths, len(placed), fill)
		}
	}
}

func TestALotThatNoBuildingCanTakeIsReported(t *testing.T) {
	p := ring(t, square, "fill: home, lots: {frontage: ~8}")
	p.Edit("a.yaml", "{shape: lot}", "{shape: lot, inset: 4.5}")
	if warnings := strings.Join(p.Build("level/l").Warnings, ""); !strings.Contains(warnings, "stay empty") || !strings.Contains(warnings, "inset") {
		t.Error(warnings)
	}
	ring(t, square, "fill: hut, middle: buildings").Fails("a.yaml:8", "shape: lot")
}
