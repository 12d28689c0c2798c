package environment_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/environment"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

func TestFogHasTheSkysColourUnlessItHasItsOwn(t *testing.T) {
	for fog, want := range map[string]content.Fog{
		"{near: 5, far: 70}":    {Near: 5, Far: 70, Color: "#0000ff"},
		"{far: 70, color: red}": {Far: 70, Color: "#ff0000"},
	} {
		level, _ := kilntest.OneLevel(t, "environment: {sky: blue, bloom: 0.5, fog: "+fog+"}").Level("l")
		if got := level.Environment(); got.Sky != "#0000ff" || got.Bloom != 0.5 || *got.Fog != want {
			t.Errorf("%s gives %+v with the fog %+v", fog, got, got.Fog)
		}
	}
}

func TestAutomaticFogEndsAQuarterBeyondTheFarSideOfTheMap(t *testing.T) {
	l := layout.New("l", 0, layout.Batch{Cell: 100})
	l.Pieces = []layout.Piece{{Cell: [2]int{-1, 0}}, {Cell: [2]int{1, 3}}, {Cell: [2]int{50, 50}, Name: layout.Horizon}}
	kilntest.Must(t, environment.Add(nil, l, environment.Definition{Fog: &environment.Fog{Near: 1000}}))
	if got, want := l.Level.Environment.Fog.Far, 1000+1.25*math.Hypot(300, 400); got != want {
		t.Errorf("the fog ends at %v m, want %v", got, want)
	}
}

func TestFogMayHideATownButNotTheEndsOfACourse(t *testing.T) {
	for name, c := range map[string]struct {
		course wire.Course
		least  environment.Reach
	}{
		"a town":            {wire.Course{}, 1},
		"an arena":          {wire.Course{Arena: &wire.Arena{At: [3]float64{500, 0, 0}, Size: [2]float64{30, 40}}}, 50},
		"a straight sprint": {wire.Course{Circuit: &wire.Circuit{Path: wire.Path{Centreline: [][3]float64{{0, 0, 0}, {30, 90, 40}, {60, 0, 80}}}}}, 100},
	} {
		l := layout.New("l", 0, layout.Batch{Cell: 1000})
		l.Pieces = []layout.Piece{{}}
		l.Level.Course = c.course
		enough := environment.Add(nil, l, environment.Definition{Fog: &environment.Fog{Far: c.least}})
		short := environment.Add(nil, l, environment.Definition{Fog: &environment.Fog{Far: c.least - 0.5}})
		if enough != nil || short == nil {
			t.Errorf("in %s, fog at %v m gives %v, and nearer fog %v", name, c.least, enough, short)
		}
	}
}

func TestFogMustEndAtADistanceBeyondItsStart(t *testing.T) {
	for fog, want := range map[string]string{
		"{near: 50, far: 50}": "begins at 50 m",
		"{far: 0}":            "neither a distance nor auto",
		"{far: never}":        "neither a distance nor auto",
	} {
		kilntest.OneLevel(t, "environment: {fog: "+fog+"}").Fails("a.yaml:3", want)
	}
}
