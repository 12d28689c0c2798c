package land_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// hills has the same fields for a level and a land, but for SIZE.
const hills = `
seed: 7
terrain:
  SIZE
  noise: {height: 14, size: 90, rugged: 0.5}
  water: -3
props:
  rocks: {use: nature/rock, spacing: 17, scale: {range: [0.7, 1.6]}, chance: 0.8}
  trees: {use: {nature/pine: 2, nature/oak: 1}, spacing: 7, clumps: 50, flatter: 30, above: -1}
`

const side = 128

func loadLand(t *testing.T, p *kilntest.Project) *content.Land {
	t.Helper()
	p.Build("land/hills")
	land, err := p.Game().Land(t.Context(), "hills")
	kilntest.Must(t, err)
	return land
}

func hillsProject(t *testing.T) *kilntest.Project {
	return kilntest.New(t, map[string]string{
		"land.yaml":  "land: hills" + strings.Replace(hills, "SIZE", "", 1),
		"level.yaml": "level: hills\nnavigation: false" + strings.Replace(hills, "SIZE", "size: [128, 128]", 1),
	})
}

func TestALandHasTheGroundAndThePropsOfABakedLevel(t *testing.T) {
	p := hillsProject(t)
	level, placed := p.Level("hills")
	land := loadLand(t, p)
	for name := range placed {
		level.Remove(name)
	}
	random := rand.New(rand.NewPCG(1, 2))
	materials := map[string]bool{}
	for range 500 {
		x, z := 4+random.Float64()*(side-8), 4+random.Float64()*(side-8)
		ground := kilntest.Top(t, level, x, z)
		// A level's heightfield is stored to the millimetre. A land keeps the 1/512 m of the level's mesh.
		if got := land.Height(x, z); math.Abs(got-ground.At[1]) > 0.0005 {
			t.Fatalf("at %g, %g the land is %g high, and the level %g", x, z, got, ground.At[1])
		}
		want, _, err := level.Material(t.Context(), ground.At)
		kilntest.Must(t, err)
		if got := land.Material(x, z); got != want {
			t.Errorf("at %g, %g the land is %s, and the level %s", x, z, got, want)
		}
		materials[want] = true
	}
	if len(materials) < 4 {
		t.Errorf("the points met only %v", materials)
	}

	// A level has no props beyond its edge for those near it to make way for.
	inside := func(at [3]float64) bool { return min(at[0], at[2]) >= 8 && max(at[0], at[2]) < side-8 }
	want, got := map[string]content.Prop{}, map[string]content.Prop{}
	for name, placement := range placed {
		if inside(placement.At) {
			want[name] = content.Prop{Name: name, Use: placement.Use, At: placement.At, Turn: placement.Turn, Scale: placement.Scale[0]}
		}
	}
	for _, prop := range land.Props([2]float64{8, 8}, [2]float64{side - 8, side - 8}) {
		prop.Model = 0
		got[prop.Name] = prop
	}
	if diff := cmp.Diff(want, got); diff != "" || len(want) < 30 {
		t.Errorf("of %d props (-level +land):\n%s", len(want), diff)
	}
}

func TestAPadLevelsTheGroundAndClearsItUntilItIsTakenAway(t *testing.T) {
	land := loadLand(t, hillsProject(t))
	const far = 1e6
	from, to := [2]float64{far, -far}, [2]float64{far + 80, -far + 80}
	props, height := land.Props(from, to), land.Height(far+40, -far+40)
	land.Level("yard", content.Pad{Min: from, Max: to, Height: 30, Slope: [2]float64{0.125, 0}})
	if got := land.Height(far+48.5, -far+3.3); got != 31.0625 {
		t.Errorf("the pad is %g high", got)
	}
	if left := land.Props(from, to); len(left) > 0 || len(props) == 0 {
		t.Errorf("%d of %d props are left on it", len(left), len(props))
	}
	land.Level("bridge", content.Pad{Min: [2]float64{0, 0}, Max: [2]float64{16, 16}, Height: 30, CutOnly: true})
	if got := land.Height(8, 8); got > 14 {
		t.Errorf("the ground under a bridge is filled to %g", got)
	}
	land.Unlevel("yard")
	if land.Height(far+40, -far+40) != height || !slices.Equal(land.Props(from, to), props) {
		t.Error("the ground or its props did not come back")
	}
}

func TestWhatALandCannotDoIsRefusedAtItsLine(t *testing.T) {
	for fields, want := range map[string]string{
		"terrain: {step: 3}":                                   "write 0.5, 1, 2",
		"terrain: {size: [100, 100]}":                          "size",
		"props: {a: {use: house}}":                             "scatters only models",
		"props: {a: {use: nature/oak, scale: {pick: [1, 2]}}}": "only from a range",
	} {
		kilntest.New(t, map[string]string{"a.yaml": "land: a\n" + fields}).Fails("a.yaml:2", want)
	}
}
