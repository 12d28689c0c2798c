package arena_test

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

const mesa = `level: mesa
arena:
  size: [160, 120]
  plateaus:
    middle: {at: [0, 0], size: [60, 40], height: 4, ramps: [north]}
    top: {at: [10, 0], size: [16, 16], height: 8, ramps: [west]}
  zones:
    summit: {at: [10, 0], radius: 6}
    yard: {at: [0, 40]}
  teams:
    red: {base: [-70, 0], spawns: [[-60, 0]]}
    blue: {spawns: [[60, -10], [60, 10]]}
minimap: 0
`

func project(t *testing.T, from, to string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": strings.Replace(mesa, from, to, 1)})
}

func TestZonesTeamsAndCollidersStandOnTheDecks(t *testing.T) {
	out := project(t, "", "").Build()
	built, err := content.Open(os.DirFS(out.Dir))
	kilntest.Must(t, err)
	level, err := built.Level(t.Context(), "mesa")
	kilntest.Must(t, err)
	arena := level.Arena()
	if arena.Zones[0].At != [3]float64{10, 8, 0} || arena.Zones[1].At != [3]float64{0, 0, 40} || len(out.Warnings) > 0 {
		t.Errorf("the zones are %+v, with the warnings %q", arena.Zones, out.Warnings)
	}
	if blue, red := arena.Teams[0], arena.Teams[1]; blue.Base != [3]float64{60, 0, 0} || len(blue.Spawns) != 2 || red.Spawns[0].Turn != 90 {
		t.Errorf("the teams are %+v", arena.Teams)
	}
	// The floor, each plateau, half way down each ramp, beside a ramp, and the wall.
	for at, want := range map[[2]float64]float64{{-79, 59}: 0, {-29, 19}: 4, {17, 7}: 8, {0, -27}: 2, {-5, 0}: 6, {7.1, -27}: 0, {81, 0}: 6} {
		hit, found, err := level.Cast(t.Context(), [3]float64{at[0], 50, at[1]}, [3]float64{0, -1, 0}, 100)
		if kilntest.Must(t, err); !found || math.Abs(hit.At[1]-want) > 0.005 {
			t.Errorf("at %v a ray lands at %v, and not at a height of %g", at, hit.At, want)
		}
	}
}

func TestAZoneThatNobodyCanReachIsAWarning(t *testing.T) {
	for _, ramps := range []string{"[]", "[{face: north, length: 2}]"} {
		warnings := project(t, "[north]", ramps).Build().Warnings
		if len(warnings) != 1 || !strings.HasPrefix(warnings[0], "a.yaml:8:") || !strings.Contains(warnings[0], `nobody can drive to the zone "summit"`) {
			t.Errorf("with the ramps %s, the warnings are %q", ramps, warnings)
		}
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	for _, c := range []struct{ from, to, line, want string }{
		{"[[-60, 0]]", "[[-20, 10]]", "11", `buried in the plateau "middle"`},
		{"[[-60, 0]]", "[[0, -25]]", "11", "buried in a ramp"},
		{"[[-60, 0]]", "[[-79, 0]]", "11", "too near the edge"},
		{"[[-60, 0]]", "[]", "11", "has no spawn"},
		{"[north]", "[{face: north, length: 50}]", "5", "leaves the arena"},
		{"[west]", "[up]", "6", "north"},
		{"[0, 40]", "[0, 70]", "9", "outside the arena"},
	} {
		project(t, c.from, c.to).Fails("a.yaml:"+c.line, c.want)
	}
}
