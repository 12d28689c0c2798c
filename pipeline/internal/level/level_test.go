package level_test

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// things takes lines 1 to 12, so a level's fields start on line 14.
const things = `building: hut
lot: [10, 10]
stages: 0
parts: {walls: {box: [8, 3, 6], material: "#f00"}}
anchors: {entrance: [0, 0, 4]}
---
building: hall
lot: [30, 10]
stages: 0
parts: {walls: {box: [28, 5, 8]}}
---
level: town
minimap: 128
`

const town = things + `terrain: {size: [640, 192], noise: {height: 3, size: 90}, step: 4}
points: {a: [20, 30], b: {at: [130, 30], control: lights}, c: [130, 150], d: [20, 150], e: [400, 40], f: [620, 30], g: [400, 150], before: [345, 38], after: [470, 37]}
roads:
  ring: {through: [a, b, c, d, a]}
  east: {through: [b, before, e, after, f]}
  spur: {through: [e, g]}
blocks:
  square: {around: [70, 90], lots: {frontage: ~12, depth: 12}, fill: {hut: 1, hall: 50}}
  ribbon: {along: [east, spur], fill: hut}
place:
  manor: {use: hall, along: ring, at: 55, data: {rooms: 9}}
props:
  lamps: {use: street/lamp, along: ring, every: ~25, loose: true}
  trees: {use: {pick: [nature/oak, nature/pine]}, spacing: 14, avoid: [roads, buildings]}
markers: {bay: {at: [70, 90], kind: parking, size: [3, 2, 6], data: {fee: 2}}}
spawns: {taxi: {along: east, at: 60, lane: 1}}
`

func project(t *testing.T, text string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": text})
}

func flat(p [3]float64) geom.Vec2 { return geom.V3(p).Plan() }

func TestATownStandsOnItsGroundAndFacesItsRoads(t *testing.T) {
	level, placed := project(t, town).Level("town")
	roads, err := level.Roads(t.Context())
	kilntest.Must(t, err)
	counts := map[string]int{}
	for name, p := range placed {
		section, _, _ := strings.Cut(name, "/")
		counts[section+" "+p.Use]++
		lane, _ := roads.Nearest(p.At, "cars")
		way := flat(lane.At).Sub(flat(p.At))
		switch ground, onGround, _ := level.Height(t.Context(), p.At[0], p.At[2]); section {
		case "trees":
			// A tree sinks to the lowest ground under its foot, and never floats.
			if sunk := ground - p.At[1]; way.Length() < 4 || !onGround || sunk < -0.01 || sunk > 0.5 {
				t.Errorf("%s stands at %v, %v from a lane, on ground at %v", name, p.At, way, ground)
			}
		case "lamps":
			if !p.Loose || len(p.Slots) == 0 || way.Length() > 4 {
				t.Errorf("%s is %+v", name, p)
			}
		default:
			front := flat(p.At).Add(geom.Vec2{Z: 9}.Turned(p.Turn))
			if hit, _, _ := level.Cast(t.Context(), front.Up(p.At[1]+2).Array(), [3]float64{0, -1, 0}, 4); hit.Collider.Material != "asphalt" && hit.Collider.Material != "pavement" {
				t.Errorf("%s at %v does not face a road", name, p.At)
			}
			if manor := placed["manor"]; name != "manor" && flat(p.At).Distance(flat(manor.At)) < 19 {
				t.Errorf("the manor does not displace %s", name)
			}
		}
	}
	if counts["square building/hut"] < 20 || counts["square building/hall"] > 0 || counts["ribbon building/hut"] < 60 || counts["trees kit/nature/oak"] < 50 || counts["trees kit/nature/pine"] < 50 {
		t.Errorf("the town has %v", counts)
	}
	if m := level.Markers[0]; string(placed["manor"].Data) != `{"rooms":9}` || m.Kind != "parking" || m.Size[2] != 6 || string(m.Data) != `{"fee":2}` {
		t.Errorf("the data is %s and %+v", placed["manor"].Data, m)
	}
}

func TestTrafficFindsItsWayOnEitherSide(t *testing.T) {
	for drive, side := range map[string]float64{"right": 1, "left": -1} {
		level, _ := project(t, things+"drive: "+drive+`
points: {x: {at: [0, 0], control: lights}}
roads: {main: {through: [[-90, 0], x, [90, 0]]}, side: {through: [x, [0, 90]]}}
spawns: {taxi: {along: main, at: 20, lane: 1}}`).Level("town")
		roads, err := level.Roads(t.Context())
		kilntest.Must(t, err)
		taxi, _ := level.Spawn("taxi")
		from, _ := roads.Nearest(taxi.At, "cars")
		to, _ := roads.Nearest([3]float64{-2 * side, 0, 60}, "cars")
		route, found := roads.Route(from, to)
		if taxi.At[2]*side < 1 || taxi.Turn != 90 || !found || len(route.Lanes) != 2 || math.Abs(route.Metres-128) > 8 {
			t.Errorf("keeping %s, the taxi at %+v takes %+v", drive, taxi, route)
		}
		crossing, _ := roads.Nearest([3]float64{2 * side, 0, 60}, "cars")
		greens := map[[2]bool]int{}
		for second := range 200 {
			mine, _ := roads.Signal(from.Lane, float64(second))
			theirs, _ := roads.Signal(crossing.Lane, float64(second))
			greens[[2]bool{mine == "green", theirs == "green"}]++
		}
		if greens[[2]bool{true, true}] > 0 || greens[[2]bool{true, false}] == 0 || greens[[2]bool{false, true}] == 0 {
			t.Errorf("the two roads' greens are %v", greens)
		}
	}
}

// The spur meets east at e, so east may change as far as its next named points, at x = 345 and 470. With their
// lots, those lie in columns 5 to 7 of the ten.
func TestMovingARoadPointChangesOnlyTheCellsNearThatRoad(t *testing.T) {
	p := project(t, town)
	before, _ := p.Level("town")
	p.Edit("a.yaml", "g: [400, 150]", "g: [410, 160]")
	after, _ := p.Level("town")
	changed := slices.DeleteFunc(after.Cells, func(c content.Cell) bool { return slices.Contains(before.Cells, c) })
	if len(changed) == 0 || slices.ContainsFunc(changed, func(c content.Cell) bool { return c.At[0] < 5 || c.At[0] > 7 }) {
		t.Errorf("%d cells changed: %v", len(changed), changed)
	}
}

func TestReorderingPlacementsChangesNothing(t *testing.T) {
	a, b := "  a: {use: house, at: [10, 10]}\n", "  b: {use: house, at: [30, 10]}\n"
	first, second := project(t, "level: l\nplace:\n"+a+b), project(t, "level: l\nplace:\n"+b+a)
	first.Build()
	if second.Build(); first.Manifest() != second.Manifest() {
		t.Error("the manifests differ")
	}
}

func TestTheMinimapShowsAPlacementWhereItsTransformSays(t *testing.T) {
	p := project(t, things+"terrain: {size: [128, 64], origin: [-64, 64]}\nplace: {a: {use: hut, at: [40, 80]}}")
	level, _ := p.Level("town")
	data, err := p.Game().Read(t.Context(), level.Minimap.Image)
	kilntest.Must(t, err)
	picture, err := png.Decode(bytes.NewReader(data))
	kilntest.Must(t, err)
	red := func(x, z float64) bool {
		m := level.Minimap
		r, g, _, _ := picture.At(int((x-m.Origin[0])/m.MetresPerPixel), int((z-m.Origin[1])/m.MetresPerPixel)).RGBA()
		return r > 2*g
	}
	if !red(43, 82) || red(46, 80) || red(40, 85) {
		t.Errorf("the hut is not where %+v puts it", level.Minimap)
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	const ground, road = "terrain: {size: [128, 128]}\n", "roads: {a: {through: [[0, 60], [120, 60]]}}\n"
	for _, c := range []struct{ first, second, want string }{
		{"roads:\n  a: {through: [[0, 60], [120, 60]]}\n", "  b: {through: [[60, 0], [60, 53]]}", "short of"},
		{"roads:\n", "  a: {through: [[0, 0, 0], [50, 30, 0]], max_slope: 10%}", "slope"},
		{road, "blocks: {b: {around: [60, 20], fill: hut}}", "encloses"},
		{road, "blocks: {b: {along: aa, fill: hut}}", `unknown road "aa"`},
		{"place: {a: {use: hut, at: [20, 20]}}\n", "spawns: {p: [20, 20]}", "inside"},
		{"terrain: {size: [64, 64], water: 3}\n", "spawns: {p: [20, 20]}", "under water"},
		{"place:\n  a: {use: hut, at: [20, 20]}\n", "  b: {use: hut, at: [24, 22], turn: 30}", "overlap"},
		{"place: {a: {use: terrace, at: [70, 20]}}\n", "budget: {triangles_per_cell: 100}", "building/terrace"},
		{ground, "place: {a: {use: hut, at: [20, 20], design: grand}}", "design"},
		{ground, "place: {a: {use: hut, at: [20, 20], paint: {roof: red}}}", "paint"},
		{ground, "props: {a: {use: nature/oak, in: park}}", "park"},
		{road, "place: {a: {use: hut, along: a, at: 500}}", "120"},
		{road, "spawns: {p: {along: a, at: 50, lane: 7}}", "lane"},
		{ground + "props: {t: {use: nature/oak, spacing: 9}}\n", "place: {t/1_1: {use: hut, at: [99, 99]}}", "slash"},
	} {
		t.Run(c.want, func(t *testing.T) {
			project(t, things+c.first+c.second).Fails(fmt.Sprint("a.yaml:", strings.Count(things+c.first, "\n")+1), c.want)
		})
	}
}
