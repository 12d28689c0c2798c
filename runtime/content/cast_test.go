package content_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/runtime/content"
)

// The vectors hold that the runtimes agree. These tests hold that they are right, by what the source says.

func TestTheGroundIsWhatTheSourceSays(t *testing.T) {
	town := answersLevel(t, "town")
	for at, want := range map[point]string{
		{84, 0, 84}: "water", {14, 9, 82}: "lava", {10, 0, 10}: "grass", {84, 0, 65.5}: "sand", {20, 0.1, 32}: "asphalt", {200, 0, 0}: "",
	} {
		material, found, err := town.Material(t.Context(), at)
		if material != want || found != (want != "") || err != nil {
			t.Errorf("under %v lies %q, %v, want %q", at, material, err, want)
		}
		if height, wet, err := town.Water(t.Context(), at[0], at[2]); wet != (want == "water") || wet && math.Abs(height+1.5) > 1e-9 || err != nil {
			t.Errorf("at %v the water is at %g, %v, %v", at, height, wet, err)
		}
	}
	if hit, _, _ := town.Cast(t.Context(), point{84, 5, 65.5}, point{0, -1, 0}, 9); hit.Collider.Material != "sand" {
		t.Errorf("a ray finds that the beach is %s", hit.Collider.Material)
	}
}

func TestARemovedPlacementIsPassedThroughUntilItIsRestored(t *testing.T) {
	ctx, town := t.Context(), answersLevel(t, "town")
	// The crate's cone ends 3 m up.
	drops := func() [3]float64 {
		ray, _, _ := town.Cast(ctx, point{62, 10, 54}, point{0, -1, 0}, 20)
		ball, _, _ := town.Sweep(ctx, content.Sphere(point{62, 10, 54}, 0.5), point{0, -1, 0}, 20, nil)
		return [3]float64{math.Round(10 * ray.Distance), math.Round(10 * ball.Distance), float64(len(must(town.Overlap(ctx, content.Sphere(point{62, 1, 54}, 0.5), nil))))}
	}
	before := drops()
	town.Remove("crate")
	town.Forget(0)
	removed := drops()
	town.Restore("crate")
	if before != [3]float64{70, 65, 1} || removed != [3]float64{100, 95, 0} || drops() != before {
		t.Errorf("got %v, then %v and %v", before, removed, drops())
	}
}

func TestAMeshIsHitAndWalkedOn(t *testing.T) {
	town, top := answersLevel(t, "town"), point{68, 1.5, 8}
	if hit, _, _ := town.Cast(t.Context(), point{68, 0.5, 8}, point{0, 1, 0}, 9); math.Abs(hit.At[1]-1.5) > 0.01 || hit.Normal[1] > -0.99 {
		t.Errorf("from under the ramp a ray finds %+v", hit)
	}
	// The way up starts at the ramp's foot, which is its east end.
	points, found, err := town.Path(t.Context(), point{60, 0, 8}, top)
	east := 0.0
	for _, p := range points {
		east = max(east, p[0])
	}
	if !found || err != nil || east < 71 || math.Abs(points[len(points)-1][1]-1.5) > 0.05 {
		t.Errorf("the way is %v, %v", points, err)
	}
}

func TestABuildingShowsTheLatestStageThatItHasReached(t *testing.T) {
	stage := askers(t)["stage"]
	for progress, want := range map[float64]any{0: 0.25, 0.3: 0.25, 0.5: 0.5, 0.99: 0.75, 1: nil} {
		if got := stage([]float64{progress}, ""); got != want {
			t.Errorf("at %g it shows %v, want %v", progress, got, want)
		}
	}
}

func TestCastsAndSweepsAllocateNothing(t *testing.T) {
	ctx, town := t.Context(), answersLevel(t, "town")
	town.Remove("tower")
	if allocations := testing.AllocsPerRun(10, func() {
		_, hits, _ := town.Cast(ctx, point{2, 1, 54}, point{1, 0, 0}, 200)
		_, presses, _ := town.Sweep(ctx, content.Sphere(point{2, 1, 56}, 0.4), point{30, 0, -1}, 200, nil)
		_, lands, _ := town.Height(ctx, 70, 70)
		if !hits || !presses || !lands {
			t.Fatal("they met nothing")
		}
	}); allocations > 0 {
		t.Errorf("they allocate %g times", allocations)
	}
}
