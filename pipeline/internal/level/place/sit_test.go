package place_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const shapes = `
---
model: slab
parts: {s: {box: [30, 2, 30]}}
---
model: plinth
parts: {s: {box: [6, 1, 6]}}
---
model: canopy
parts: {roof: {box: [10, 0.3, 10], at: [0, 4, 0]}, post: {box: [0.3, 4, 0.3], at: [4, 0, 4]}}
---
model: post
parts: {s: {box: [0.6, 2, 0.6]}}
---
model: cart
parts: {s: {box: [2, 1.2, 6]}}
---
building: hut
lot: [6, 10]
stages: 0
parts: {main: {footprint: [4, 4], storeys: {ground: {height: 3, front: [door]}}}}
`

func TestThingsStandOnPlacedSlabsAndUnderCanopies(t *testing.T) {
	for _, ground := range []string{"", "terrain: {size: [64, 64]}\n"} {
		level, placed := kilntest.OneLevel(t, ground+`place:
  a-post: {use: post, at: [32, 32]}
  b-plinth: {use: plinth, at: [32, 32]}
  hut: {use: hut, at: [22, 24]}
  quay: {use: slab, at: [32, 32]}
  shelter: {use: canopy, at: [8, 8]}
  sheltered: {use: post, at: [8, 8]}
  fixed: {use: post, at: [40, 0, 24]}
props: {row: {use: post, through: [[20, 44], [44, 44]]}}
spawns: {player: [42, 38]}`+shapes).Level("l")
		for name, want := range map[string]float64{"quay": 0, "b-plinth": 2, "a-post": 3, "hut": 2, "sheltered": 0, "fixed": 0, "row/line/1/centre-1": 2} {
			if got, found := placed[name]; !found || got.At[1] != want {
				t.Errorf("%s stands at %v, want a height of %g", name, got.At, want)
			}
		}
		if player, _ := level.Spawn("player"); player.At[1] != 2 {
			t.Errorf("the player stands at %v", player.At)
		}
	}
}

func TestVehiclesFollowTheSlopeAndPostsDoNot(t *testing.T) {
	level, placed := kilntest.OneLevel(t, `terrain: {size: [128, 64], features: {h: {shape: hill, at: [128, 32], radius: 150, height: 26}}}
roads: {s: {through: [[8, 32], [120, 32]], max_slope: 22%}}
place:
  up: {use: vehicles/bus, along: s, at: 45, lane: 1}
  down: {use: cart, along: s, at: 65, lane: 2}
  across: {use: cart, at: [60, 8], lean: true}
  post: {use: post, along: s, at: 50}`+shapes).Level("l")
	for _, name := range []string{"up", "down", "across"} {
		level.Remove(name)
		p := placed[name]
		pose := geom.Identity().Leant(p.Tilt, p.Roll).Then(geom.Placed(geom.V3(p.At), p.Turn))
		for _, corner := range geom.RectangleAround(geom.Vec2{}, geom.Vec2{X: 2, Z: 5}) {
			wheel := pose.Point(corner.Up(0))
			if under := kilntest.Top(t, level, wheel.X, wheel.Z).At[1]; math.Abs(under-wheel.Y) > 0.06 {
				t.Errorf("%s has a wheel at %v, over ground at %g", name, wheel, under)
			}
		}
	}
	if up, post := placed["up"], placed["post"]; up.Tilt > -8 || post.Tilt != 0 || post.Roll != 0 {
		t.Errorf("the bus tilts by %g, and the post by %g and %g", up.Tilt, post.Tilt, post.Roll)
	}
}

func TestPropsKeepClearOfOneAnotherWithoutGoingMissing(t *testing.T) {
	_, placed := kilntest.OneLevel(t, `roads: {s: {through: [[8, 16], [88, 16]]}}
areas: {yard: {at: [40, 40], size: [12, 12]}}
place: {own: {use: post, along: s, at: 10}}
props:
  lamps: {use: post, along: s, every: 20}
  phones: {use: post, along: s, every: 20}
  one: {use: post, in: yard, spacing: 1.6, turn: 0}
  two: {use: post, in: yard, spacing: 1.6, turn: 0}`+shapes).Level("l")
	counts := map[string]int{}
	for name, a := range placed {
		entry, _, _ := strings.Cut(name, "/")
		counts[entry]++
		for other, b := range placed {
			// Posts may graze by an eighth of their ground.
			lap := max(0, 0.6-math.Abs(a.At[0]-b.At[0])) * max(0, 0.6-math.Abs(a.At[2]-b.At[2]))
			if name < other && lap > 0.36/8+1e-6 {
				t.Errorf("%s at %v is in %s at %v", name, a.At, other, b.At)
			}
		}
	}
	if counts["lamps"] != 4 || counts["phones"] != 4 || counts["two"] == 0 {
		t.Errorf("there are %v", counts)
	}
}

func TestPropsRunFromAndTo(t *testing.T) {
	const road = "points: {m: [60, 0]}\nroads: {s: {through: [[0, 0], m, [100, 0]]}}\n"
	for fields, want := range map[string][]float64{
		"along: s, from: 20, to: 50":                     {25, 35, 45},
		"along: s, from: m":                              {65, 75, 85, 95},
		"through: [[0, 20], [20, 20], [20, 30]], to: 20": {5, 15},
	} {
		_, placed := kilntest.OneLevel(t, road+"props: {p: {use: post, every: 10, "+fields+"}}"+shapes).Level("l")
		var got []float64
		for _, p := range placed {
			got = append(got, p.At[0])
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("with %s they stand at x = %v", fields, got)
		}
	}
	for fields, want := range map[string]string{
		"along: s, from: 60, to: 20": "before", "along: s, to: 500": "100.0 m long", "along: s, from: n": "unknown point",
		"spacing: 5, from: 3": "not in a row", "along: s, through: [[0, 0], [5, 5]]": "both", "through: [[0, 0], [0, 0]]": "same place",
	} {
		kilntest.OneLevel(t, road+"props: {p: {use: post, "+fields+"}}"+shapes).Fails("a.yaml:5", want)
	}
}

func TestWhateverObstructsALaneIsAWarning(t *testing.T) {
	const roads = "terrain: {size: [100, 100], origin: [0, -50]}\nroads: {s: {through: [[0, 0], [50, 0], [100, 0]]}, t: {through: [[50, 0], [50, 50]]}}\n"
	for fields, want := range map[string]string{
		"place: {a: {use: cart, along: s, at: 20, lane: 1}}":                     `"a" obstructs a lane of "s"`,
		"place: {a: {use: post, at: [50, 1.6]}}":                                 `"a" obstructs`,
		"props: {a: {use: post, along: s, side: both, offset: -1.5}}":            `"a" obstructs 4 lanes`,
		"lines: {a: {use: fence, through: [[20, -9], [20, 9]]}}":                 `"a" obstructs 2 lanes`,
		"place: {a: {use: cart, along: s, at: 20, lane: 1, allow: obstructing}}": "",
		"place: {a: {use: canopy, at: [20, 1]}}":                                 "",
		"props: {a: {use: post, along: all, side: both}}":                        "",
		"lines: {a: {use: cable, through: [[20, -9], [20, 9]]}}":                 "",
	} {
		warnings := kilntest.OneLevel(t, roads+fields+shapes).Build("level/l").Warnings
		if len(warnings) != min(len(want), 1) || !strings.Contains(strings.Join(warnings, ""), want) {
			t.Errorf("%s warns of %q", fields, warnings)
		}
	}
}
