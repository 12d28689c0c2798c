package plan_test

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/pipeline/plan"
)

// laying is a project whose level has one section of some name, and some more fields.
func laying(t *testing.T, section, fields string, lay func(plan.Level)) *kilntest.Project {
	p := kilntest.OneLevel(t, section+": {}\n"+fields)
	kinds.AddGenerators(&p.Options, []pipeline.Generator{pipeline.NewSection(section, func(l plan.Level, _ struct{}) error {
		lay(l)
		return nil
	})})
	return p
}

func TestAnEmptyLevelIsFlatDryAndFree(t *testing.T) {
	var seen []any
	laying(t, "probe", "", func(l plan.Level) {
		water, wet := l.Water(3, 4)
		kind, name := l.Claim(3, 4)
		seen = []any{l.Height(3, 4), water, wet, kind, name, len(l.Roads())}
	}).Build()
	if want := []any{0.0, 0.0, false, "", "", 0}; !slices.Equal(seen, want) {
		t.Errorf("it saw %v, want %v", seen, want)
	}
}

func TestADrawDependsOnlyOnTheSeedTheSectionAndTheName(t *testing.T) {
	last := func(section, fields string, names ...string) (drawn float64) {
		laying(t, section, fields, func(l plan.Level) {
			for _, name := range names {
				drawn = l.Draw(name)
			}
		}).Build()
		return drawn
	}
	first := last("probe", "seed: 1", "a")
	if again := last("probe", "seed: 1\ndata: {more: 1}", "b", "a"); again != first || first < 0 || first >= 1 {
		t.Errorf("it drew %v, and then %v", first, again)
	}
	others := []float64{last("probe", "seed: 2", "a"), last("other", "seed: 1", "a"), last("probe", "seed: 1", "b")}
	if slices.Contains(others, first) {
		t.Errorf("it drew %v, and with another seed, section and name %v", first, others)
	}
}

func TestASolidSurfaceFacesUpWhicheverWayItsCornersRun(t *testing.T) {
	level, _ := laying(t, "probe", "", func(l plan.Level) {
		l.Surface("brick", 1, [3]float64{0, 2, 0}, [3]float64{0, 2, 8}, [3]float64{8, 6, 0})
		l.Surface("brick", 1, [3]float64{0, 2, 20}, [3]float64{8, 6, 20}, [3]float64{0, 2, 28})
	}).Level("l")
	for _, z := range []float64{1, 21} {
		if top := kilntest.Top(t, level, 2, z); math.Abs(top.At[1]-3) > 1e-3 {
			t.Errorf("a quarter of the way up a ramp from 2 to 6 m, the top is at %v", top.At)
		}
	}
}

func TestTheFirstSurfaceThatCannotBeDrawnIsReported(t *testing.T) {
	for want, c := range map[string]struct {
		depth   float64
		corners [][3]float64
	}{
		"stands upright":      {1, [][3]float64{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}}},
		"cannot be -1 m deep": {-1, [][3]float64{{0, 0, 0}, {0, 0, 4}, {4, 0, 0}}},
		"under 2000 m across": {0, [][3]float64{{0, 0, 0}, {0, 0, 1500}, {0, 4, -1500}}},
		"not flat":            {0, [][3]float64{{0, 0, 0}, {0, 0, 4}, {4, 0.2, 4}, {4, 0, 0}}},
	} {
		laying(t, "probe", "", func(l plan.Level) {
			l.Surface("brick", c.depth, c.corners...)
			l.Surface("brick", 0)
		}).Fails("a.yaml:3", want)
	}
}
