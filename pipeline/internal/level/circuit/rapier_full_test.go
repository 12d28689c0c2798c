//go:build full

package circuit_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// castRays holds that in Rapier every deck of a level has a collider within 5 cm of what is drawn.
func castRays(t *testing.T, out *kilntest.Output, level string) {
	t.Helper()
	var report map[string]struct {
		Rays   int
		Misses []string
		Worst  float64
		At     []float64
	}
	kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "deck-rays.mjs", out.Dir, level), &report))
	r := report[level]
	t.Logf("%s: %d rays, the worst %.1f cm off", level, r.Rays, 100*r.Worst)
	if r.Rays < 500 || len(r.Misses) > 0 || r.Worst > 0.05 {
		t.Errorf("%s: the worst ray is at %v, and %d miss: %.500s", level, r.At, len(r.Misses), r.Misses)
	}
}

func TestCollidersAreFlushInRapier(t *testing.T) {
	for _, text := range []string{quarry, eight, sprint} {
		castRays(t, project(t, text).Build(), "level/track")
	}
	samples := []string{"level/canyon", "level/eight", "level/pass"}
	out := kilntest.Sample(t).Build(samples...)
	for _, level := range samples {
		castRays(t, out, level)
	}
}

func TestRealCircuits(t *testing.T) {
	// Each lap is the length of the file's polyline, in metres.
	for file, lap := range map[string]float64{
		"suzuka.csv": 5803, "monza.csv": 5790, "spa.csv": 7000, "zandvoort.csv": 4316, "norisring.csv": 2296, "ims.csv": 4022,
		"mc-1929.geojson": 3324, "jp-1962.geojson": 5812, "it-1922.geojson": 5787, "az-2016.geojson": 5942,
	} {
		t.Run(file, func(t *testing.T) {
			p := project(t, head+"  file: "+file+"\n  walls: 1\n")
			p.CopyCorpus("maps/circuits/"+file, file)
			out := p.Build()
			circuit := load(t, out).Circuit()
			t.Logf("the lap is %+.2f%% off", 100*(circuit.Length/lap-1))
			if math.Abs(circuit.Length/lap-1) > 0.005 || gatesPassed(t, circuit, circuit.Sections) != len(circuit.Gates)-1 {
				t.Errorf("a lap is %g m, with %d gates", circuit.Length, len(circuit.Gates))
			}
			if file == "suzuka.csv" || file == "jp-1962.geojson" {
				warns(t, out, "so it was lifted")
			}
			castRays(t, out, "level/track")
		})
	}
}
