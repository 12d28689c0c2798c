//go:build full

package land_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

func TestJavaScriptGivesTheSameBitsAtAnyDistance(t *testing.T) {
	type answer struct {
		Height   float64
		Material string
		Props    []content.Prop
	}
	p := hillsProject(t)
	land := loadLand(t, p)
	random := rand.New(rand.NewPCG(3, 4))
	var points [][2]float64
	var pads []content.Pad
	for i := range 240 {
		reach := []float64{200, 1e4, 1e6, 1e8}[i%4]
		x, z := reach*(2*random.Float64()-1), reach*(2*random.Float64()-1)
		points = append(points, [2]float64{x, z})
		if i%3 == 0 {
			pad := content.Pad{Min: [2]float64{x + 5, z - 9}, Max: [2]float64{x + 20, z + 3}, Height: 9 * random.Float64(), Slope: [2]float64{0.1, -0.05}, CutOnly: i%5 == 0}
			pads = append(pads, pad)
			land.Level(string(rune('a'+i)), pad)
		}
	}
	var want, got []answer
	for _, at := range points {
		props := append([]content.Prop{}, land.Props(at, [2]float64{at[0] + 30, at[1] + 30})...)
		want = append(want, answer{land.Height(at[0], at[1]), land.Material(at[0], at[1]), props})
	}
	asked, err := json.Marshal(map[string]any{"points": points, "pads": pads})
	kilntest.Must(t, err)
	kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "land.mjs", p.Build("land/hills").Dir, string(asked)), &got))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-Go +JavaScript):\n%s", diff)
	}
}
