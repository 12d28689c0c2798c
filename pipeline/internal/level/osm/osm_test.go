package osm_test

import (
	"math"
	"os"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// The hamlet's one building is 28 by 33 m and 12.13 m high. It has a hipped roof and a three-cornered courtyard.
func TestAMappedBuildingIsMeshedAndSolidRoundItsCourtyard(t *testing.T) {
	hamlet, err := os.ReadFile("extract/testdata/hamlet.osm")
	kilntest.Must(t, err)
	p := kilntest.New(t, map[string]string{
		"a.yaml": "level: a\nminimap: 0\nosm: {file: a.osm, origin: [-33.00025, -70.00025], at: [32, 32]}", "a.osm": string(hamlet),
	})
	level, placed := p.Level("a")
	building := placed["relation/1"]
	size := func(axis int) float64 { return building.Bounds.Max[axis] - building.Bounds.Min[axis] }
	// The eaves add up to half a metre on each side.
	if math.Abs(size(0)-28.5) > 0.6 || math.Abs(size(2)-33.8) > 0.6 || math.Abs(building.Bounds.Max[1]-12.13) > 0.2 {
		t.Errorf("of %d placements, the building spans %v", len(placed), building.Bounds)
	}
	if len(building.Ranges) == 0 || len(building.FarRanges) == 0 {
		t.Errorf("it has %d ranges near and %d far", len(building.Ranges), len(building.FarRanges))
	}
	for at, want := range map[[2]float64]string{{22, 32}: "relation/1", {41, 44}: "relation/1", {34, 30}: "", {16, 32}: ""} {
		hit, found, err := level.Cast(t.Context(), [3]float64{at[0], 50, at[1]}, [3]float64{0, -1, 0}, 99)
		if kilntest.Must(t, err); !found || hit.Collider.Placement != want {
			t.Errorf("a ray at %v lands on %q, want %q", at, hit.Collider.Placement, want)
		}
	}
	data, err := level.Cell(t.Context(), level.Near([3]float64{32, 0, 32}, 0)[0])
	if kilntest.Must(t, err); len(data.Windows) < 50 {
		t.Errorf("its walls have %d windows", len(data.Windows))
	}
}
