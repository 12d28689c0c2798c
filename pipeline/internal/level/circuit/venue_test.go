package circuit_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// The venue's straight runs south along x = 0, and its infield lies to the east, on the driver's left.
const venue = head + `  route:
    grid: {at: [0, 0, -150], straight: true}
    line: {at: [0, 0, 0], straight: true}
    brake: [0, 0, 150]
    sharp: [40, 0, 200]
    exit: [90, 0, 150]
    gentle: [170, 0, -20]
    last: [90, 0, -220]
  start: {at: line, slots: 4, gantry: true}
`

func hitFrom(t *testing.T, level *content.Level, from, direction geom.Vec3, reach float64) content.Hit {
	t.Helper()
	hit, _, err := level.Cast(t.Context(), from.Array(), direction.Array(), reach)
	kilntest.Must(t, err)
	return hit
}

func TestALapCountsInThePitLane(t *testing.T) {
	for name, more := range map[string]string{
		"by hand": "  branches:\n    pit: {from: grid, to: brake, via: [[-22, 0, -40], [-22, 0, 40]], width: 8}\n",
		"laid":    "  pit: left\n  walls: 1\n  runoff: 15\n",
	} {
		level := load(t, project(t, venue+more).Build())
		circuit := level.Circuit()
		pit, crossings := circuit.Branches[0], 0
		for i, s := range pit.Sections[1:] {
			from, to := geom.V3(pit.Sections[i].At).Add(geom.Vec3{Y: 0.5}), geom.V3(s.At).Add(geom.Vec3{Y: 0.5})
			if _, crossed := circuit.Gates[0].Crossed(from.Array(), to.Array()); crossed {
				crossings++
			}
			if gap, found := drop(t, level, geom.V3(s.At)); !found || math.Abs(gap) > 0.05 {
				t.Errorf("%s: the pit lane has no deck at %v", name, s.At)
			}
			if hit := hitFrom(t, level, from, to.Sub(from), from.Distance(to)); hit.Collider.Material != "" {
				t.Errorf("%s: %s blocks the pit lane at %v", name, hit.Collider.Material, hit.At)
			}
		}
		missed := slices.ContainsFunc(circuit.Gates[1:], func(g content.Gate) bool {
			return g.Distance > pit.From || g.Distance < pit.To-circuit.Length
		})
		if !pit.Pit || crossings != 1 || missed {
			t.Errorf("%s: it is a pit lane: %t, crosses the line %d times, and misses a gate: %t", name, pit.Pit, crossings, missed)
		}
	}
}

func TestEachBoxHasAGarageFacingIt(t *testing.T) {
	level, placed := project(t, venue+"  pit: left\n").Level("track")
	boxes := level.Circuit().Branches[0].Boxes
	if len(boxes) != 4 || len(placed) != 4 {
		t.Fatalf("there are %d boxes and %d garages", len(boxes), len(placed))
	}
	for _, box := range boxes {
		// Through the open door, a ray meets the back wall.
		if hit := hitFrom(t, level, geom.V3(box.At).Add(geom.Vec3{Y: 1}), geom.Vec3{X: 1}, 30); !strings.HasPrefix(hit.Collider.Placement, "pit/garage") || hit.Distance < 12 {
			t.Errorf("beside the box at %v lies %+v", box.At, hit)
		}
	}
}

func TestABranchThatDodgesTheLineIsRefused(t *testing.T) {
	project(t, venue+"  branches:\n    cut: {from: grid, to: brake, via: [[-70, 0, -40], [-70, 0, 40]], width: 8}\n").Fails("a.yaml:13", "pit lane must pass")
	project(t, venue+"  pit: {boxes: 60}\n").Fails("a.yaml:14", "does not fit")
}

func TestRunOffFollowsTheSharpnessOfEachCorner(t *testing.T) {
	level := load(t, project(t, venue+"  runoff: 20\n  walls: 1\n").Build())
	circuit := level.Circuit()
	// beside gives how far the wall is from one edge of the deck, and what lies on the way there.
	beside := func(distance, side float64) (wall float64, ground []string) {
		i := slices.IndexFunc(circuit.Sections, func(s content.Section) bool { return s.Distance >= distance })
		at := geom.V3(circuit.Sections[i].At)
		out := geom.V3(circuit.Sections[i+1].At).Sub(at).Plan().Unit().Right().Scale(side).Up(0)
		wall = hitFrom(t, level, at.Add(geom.Vec3{Y: 0.5}), out, 60).Distance - 7
		for metres := 0.25; metres < wall; metres += 0.5 {
			ground = append(ground, hitFrom(t, level, at.Add(out.Scale(7+metres)).Add(geom.Vec3{Y: 0.05}), geom.Vec3{Y: -1}, 0.1).Collider.Material)
		}
		return wall, slices.Compact(ground)
	}
	sharp, ground := beside(circuit.Nodes["sharp"], 1)
	gentle, _ := beside(circuit.Nodes["gentle"], 1)
	inside, _ := beside(circuit.Nodes["sharp"], -1)
	straight, _ := beside(1, 1)
	if !slices.Equal(ground, []string{"concrete-dark", "gravel", "grass"}) {
		t.Errorf("outside the sharp corner lie %q", ground)
	}
	// The verge is 3 m, and the kerb of a sharp corner 1.4 m. Inside it, there may be no room for all of the verge.
	if math.Abs(sharp-23) > 1 || gentle > sharp-3 || gentle < 5 || inside < 1.4 || inside > 4.5 || math.Abs(straight-3) > 0.1 {
		t.Errorf("the wall is %.1f m outside the sharp corner, %.1f inside it, %.1f outside the gentle one and %.1f from the straight", sharp, inside, gentle, straight)
	}
}
