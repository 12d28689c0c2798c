package model_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/geom/geomtest"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// windowsFacing lists where the windows that look along +Z are, across the front.
func windowsFacing(built *prefab.Built, storey int) (xs []float64) {
	for _, w := range built.Windows {
		if w.Normal[2] > 0.99 && w.Storey == storey {
			xs = append(xs, w.Centre[0])
		}
	}
	slices.Sort(xs)
	return xs
}

func TestRowsFillTheirWalls(t *testing.T) {
	const kit = "\n---\nkit: k\ntiles: {wide: {width: 4, opening: {size: [3, 1]}}}"
	for row, want := range map[string][]float64{
		"bay: ~2.4, front: [door, sash*]":          {-1.25, 1.25, 3.75},
		"bay: ~2, front: [sash*, door, sash*]":     {-4, -2, 2, 4},
		"bay: 3, front: [sash*]":                   {-3, 0, 3},
		"bay: ~2.5, front: [sash, sash]":           {-1.25, 1.25},
		"bay: ~3, front: [wide, sash*]":            {-3, 0.5, 3.5},
		"bay: ~3, front: [wide*]":                  {-2, 2},
		"bay: ~2, front: [door, wide, wide]":       {-1, 3},
		"bay: ~3, front: [sash, wall, sash, sash]": {-3.75, 1.25, 3.75},
	} {
		built := first(t, "building: a\nparts: {m: {footprint: [10, 6], storeys: {g: {height: 3, "+row+"}}}}"+kit)
		if got := windowsFacing(built, 1); !slices.Equal(got, want) {
			t.Errorf("%s puts windows at %v, want %v", row, got, want)
		}
	}
}

func TestNamedFootprintsAreCentredAndHaveOneFrontDoor(t *testing.T) {
	for footprint, c := range map[string]struct{ lacks, has geom.Vec2 }{
		"shape: L, notch: [4, 5], corner: back-left":   {geom.Vec2{X: -6, Z: -4}, geom.Vec2{X: 6, Z: -4}},
		"shape: L, notch: [4, 5], corner: front-right": {geom.Vec2{X: 6, Z: 4}, geom.Vec2{X: 3, Z: 4}},
		"shape: U, notch: [6, 5]":                      {geom.Vec2{X: 2.9, Z: 1.1}, geom.Vec2{X: 3.1, Z: 4}},
		"shape: U, notch: [6, 4], side: left":          {geom.Vec2{X: -2.1, Z: 1.9}, geom.Vec2{X: -1.9}},
		"shape: T, notch: [4, 5], side: back":          {geom.Vec2{X: 4.1, Z: -1.1}, geom.Vec2{Z: -5}},
		"shape: round":                                 {geom.Vec2{X: 7, Z: 5}, geom.Vec2{X: 7.9}},
	} {
		built := first(t, "building: a\nwalk_in: true\nparts: {m: {footprint: {size: [16, 12], "+footprint+"}, storeys: {g: {height: 3, front: [door, curtain*]}}}}")
		wantBounds(t, &prefab.Built{Prefab: &prefab.Prefab{Near: built.Far}}, "m", [3]float64{-8, 0, -6}, [3]float64{8, 3, 6})
		_, lacking := facesOf(built.Near).Top(c.lacks)
		if _, having := facesOf(built.Near).Top(c.has); lacking || !having || len(built.Anchors) != 1 {
			t.Errorf("%s: roof over the notch %v, over the rest %v, doors %v", footprint, lacking, having, built.Anchors)
		}
	}
}

func TestCoveredBaysBecomeWallAndStoreysCountOnUpwards(t *testing.T) {
	built := first(t, `
building: a
parts:
  hall: {footprint: [12, 8], storeys: {g: {height: 3, count: 2, front: [sash*]}}}
  porch: {footprint: [3, 2], at: [-4.5, 5], storeys: {g: {height: 3, front: [door]}}}
  shed: {box: [3, 2.8, 2], at: [4.5, 5]}
  tower: {footprint: [3, 3], above: hall, storeys: {t: {height: 3, front: [sash]}}}
`)
	for storey, want := range map[int][]float64{1: {-1.5, 1.5}, 2: {-4.5, -1.5, 1.5, 4.5}, 3: {0}} {
		if got := windowsFacing(built, storey); !slices.Equal(got, want) {
			t.Errorf("storey %d has windows at %v, want %v", storey, got, want)
		}
	}
	seeds := map[uint32]bool{}
	for _, w := range built.Windows {
		seeds[w.Seed] = true
	}
	if len(seeds) != len(built.Windows) {
		t.Error("two windows share a seed")
	}
}

func TestAttachedPartsFindTheirBays(t *testing.T) {
	built := first(t, `
building: a
parts:
  m: {footprint: [12, 8], at: [0, 1], storeys: {g: {height: 4, all: [door, sash*]}, up: {height: 3, count: 2, all: [sash*]}}, roof: {shape: gable, pitch: 45}}
  ledge: {box: [$width, 0.2, 0.4], attach: m.front, storey: up, bays: 2..last, out: 0.2}
  back: {box: [1, 0.2, 0.4], attach: m.back, bays: 1, at: [0, $head + 0.2, 0.2]}
  stack: {box: [1, 2, 1], attach: m.roof, at: [3, 2]}
  oriel: {box: [2, 2, 1], attach: m.front, storey: top, bays: 1, replaces: true}
anchors:
  entrance: {attach: m.left, bays: 1, out: 1}
`)
	wantBounds(t, built, "ledge", [3]float64{-3, 4, 5}, [3]float64{6, 7.2, 5.4})
	wantBounds(t, built, "back", [3]float64{4, 2.45, -3.4}, [3]float64{5, 2.65, -3})
	wantBounds(t, built, "stack", [3]float64{2.5, 11.5, 2.5}, [3]float64{3.5, 13.5, 3.5})
	if a := built.Anchors[0]; geom.V3(a.At).Distance(geom.Vec3{X: -7, Z: -3 + 8.0/6}) > 1e-3 || a.Turn != -90 {
		t.Errorf("the entrance is %v", a)
	}
	if got := windowsFacing(built, 3); len(got) != 3 {
		t.Errorf("the oriel left the windows %v", got)
	}
}

// A surface is closed and faces outwards when no ray from outside first meets the back of a face.
func TestRandomOutlinesAreClosedRoofedAndFreeOfFlicker(t *testing.T) {
	roofs := []string{"flat, parapet: 0.5", "hip, overhang: 0.3", "gable", "mansard"}
	for i := range 8 {
		key := exact.Key(11).At(i)
		outline := geomtest.Outline(key)
		var rings [][][2]float64
		for _, ring := range outline.Rings() {
			rings = append(rings, nil)
			for _, p := range ring {
				rings[len(rings)-1] = append(rings[len(rings)-1], p.Array())
			}
		}
		points, _ := json.Marshal(rings[0])
		holes, _ := json.Marshal(rings[1:])
		built := first(t, fmt.Sprintf("building: a\nparts: {m: {footprint: {outline: %s, holes: %s}, bay: ~5, roof: {shape: %s},"+
			" storeys: {g: {height: 3, all: [arched*], plinth: stone, cornice: trim}}}}", points, holes, roofs[i%len(roofs)]))
		for _, far := range []bool{false, true} {
			faces := facesOf(built.Form(far))
			if shared := overlap(faces); shared > 0.01 {
				t.Errorf("outline %d: %v m² flickers", i, shared)
			}
			for n := range 150 {
				if problem := probe(faces, outline, key.At(n)); problem != "" {
					t.Fatalf("outline %d, far %v: %s", i, far, problem)
				}
			}
		}
	}
}

func probe(faces solid.Faces, outline geom.Polygon, key exact.Key) string {
	box := outline.Outline.Bounds()
	at := geom.Vec2{X: key.With("x").Range(box.Min.X, box.Max.X), Z: key.With("z").Range(box.Min.Z, box.Max.Z)}
	if height, _ := faces.Top(at); outline.Contains(at) && height < 3-1e-3 {
		return fmt.Sprint("no roof over ", at)
	}
	target := at.Up(key.With("y").Range(0.1, 4))
	from := target.Add(geom.Vec2{Z: 200}.Turned(key.Range(0, 360)).Up(key.With("up").Range(0, 60)))
	nearest, facing := 1.0, true
	for _, face := range faces {
		if distance, hit := face.Hit(from, target.Sub(from)); hit && distance < nearest+1e-7 {
			facing = face.Normal.Dot(from.Sub(target)) > 0 || (facing && distance > nearest-1e-7 && nearest < 1)
			nearest = distance
		}
	}
	if !facing {
		return fmt.Sprint("the back of a face shows at ", from.Lerp(target, nearest))
	}
	return ""
}

const shop = `
building: a
params: {wall: {pick: [brick, cream, sage, rose]}, floors: 1}
data: {jobs: 1, pay: {day: 1, night: 2}}
parts:
  main: {footprint: [9, 6], material: $wall, storeys: {g: {height: 3, front: [door, sash*]}, up: {height: 3, count: $floors, all: [sash*]}}, roof: hip}
  stack: {box: [1, 2, 1], attach: main.roof, chance: 0.5}
  pot: {box: [0.3, 0.3, 0.3], above: stack}
tiers:
  1: {}
  2: {params: {floors: 3}, data: {jobs: 2, pay: {day: 3}}}
designs:
  old: {}
  new: {set: {main.roof: flat}, omit: stack, data: {jobs: 5}}
`

func TestEveryVariantIsListedWithItsData(t *testing.T) {
	out := projectOf(t, shop).Build()
	var file wire.Building
	out.JSON("building/a", "building", &file)
	if len(file.Variants) != 16 {
		t.Fatalf("%d variants", len(file.Variants))
	}
	v := file.Variants[8]
	if v.Name != "2-new-1" || v.Bounds.Max[1] != 12 || string(v.Data) != `{"jobs":5,"pay":{"day":3,"night":2}}` || len(v.Stages) != 3 {
		t.Errorf("%s is %v m high, with %s", v.Name, v.Bounds.Max[1], v.Data)
	}
	var catalogue wire.Catalogue
	out.JSON("index/catalogue", "catalogue", &catalogue)
	listing := catalogue.Buildings[0]
	if m := listing.Marks; listing.Lot != [2]float64{10, 7} || len(m) != 1 || m[0].Kind != "door" || m[0].At != [3]float64{-3, 0, 3} ||
		string(listing.Tiers[1].Data) != `{"jobs":2,"pay":{"day":3,"night":2}}` {
		t.Errorf("the listing is %+v", listing)
	}
}

func TestReorderingAndCommentsChangeNoOutput(t *testing.T) {
	lines := strings.Split(shop, "\n")
	slices.Reverse(lines[5:8])
	slices.Reverse(lines[12:14])
	p := projectOf(t, shop)
	before := p.Build()
	p.Write("a.yaml", []byte(strings.Join(lines, "\n# a remark\n")))
	if after := p.Build(); after.Ran != 0 || !maps.Equal(before.Manifest.Assets["building/a"].Files, after.Manifest.Assets["building/a"].Files) {
		t.Errorf("%d steps ran, and %v changed", after.Ran, after.Changed)
	}
}

func TestAFifthDesignTakesAFifthOfThePlacements(t *testing.T) {
	variants := func(designs string) (names []string) {
		projectOf(t, "building: a\nparts: {b: {box: [1, {range: [1, 2]}, 1]}}\ndesigns: "+designs).With(func(c *project.Context) {
			for i := range 10000 {
				names = append(names, resolve(t, c, model.Request{Key: exact.Key(7).With(fmt.Sprint("lot-", i))}).Variant)
			}
		})
		return names
	}
	before, moved := variants("{a: {}, b: {}, d: {}, e: {}}"), 0
	for i, after := range variants("{a: {}, b: {}, c: {}, d: {}, e: {}}") {
		if strings.HasPrefix(after, "1-c-") {
			moved++
		} else if after != before[i] {
			t.Fatalf("lot %d went from %s to %s", i, before[i], after)
		}
	}
	if moved < 1850 || moved > 2150 {
		t.Errorf("the fifth design took %d of 10000", moved)
	}
}

func meanColor(parts []prefab.Part) (mean geom.Vec3) {
	total := 0.0
	for _, part := range parts {
		for i := range part.Mesh.Triangles() {
			a, b, c := part.Mesh.Triangle(i)
			area, vertex := math.Max(0, b.Sub(a).Cross(c.Sub(a)).Z), part.Mesh.Indices[3*i]
			color := part.Material.Color
			if part.Mesh.Tints != nil {
				color = color.Times(part.Mesh.Tints[vertex])
			}
			mean, total = mean.Add(geom.Vec3{X: float64(color[0]), Y: float64(color[1]), Z: float64(color[2])}.Scale(area)), total+area
		}
	}
	return mean.Scale(1 / total)
}

func TestTheFarFormKeepsSilhouetteAndColourInFewTriangles(t *testing.T) {
	built := first(t, "building: a\nparts: {m: {footprint: [12, 8], material: brick, roof: hip, storeys: {g: {height: 3, count: 4, all: [curtain*]}}}}")
	near, far := facesOf(built.Near), facesOf(built.Far)
	if 3*len(far) > len(near) || far.Bounds().Size().Distance(near.Bounds().Size()) > 0.1 {
		t.Errorf("near: %d triangles in %v; far: %d in %v", len(near), near.Bounds(), len(far), far.Bounds())
	}
	if a, b := meanColor(built.Near), meanColor(built.Far); a.Distance(b) > 0.05 {
		t.Errorf("the front is %v from near, and %v from far", a, b)
	}
}

func TestStagesRiseInsideTheFinishedBuilding(t *testing.T) {
	projectOf(t, shop).With(func(c *project.Context) {
		whole := resolve(t, c, model.Request{}).Bounds()
		for stage, height := range []float64{1.5, 3, 4.5} {
			shell := resolve(t, c, model.Request{Choice: prefab.Choice{Stage: stage + 1}})
			if bounds := shell.Bounds(); math.Abs(bounds.Max.Y-height) > 0.03 || bounds.Union(whole) != whole || len(shell.Windows) > 0 || overlap(facesOf(shell.Near)) > 0 {
				t.Errorf("stage %d spans %v, and %v m² of it flickers", stage+1, bounds, overlap(facesOf(shell.Near)))
			}
		}
	})
}
