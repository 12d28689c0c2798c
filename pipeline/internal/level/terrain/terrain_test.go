package terrain_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// project is a level of terrain alone. The fields stand on line 3.
func project(t *testing.T, fields string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": "level: a\nminimap: 0\nterrain: {" + fields + "}\n"})
}

func built(t *testing.T, fields string) *content.Level {
	t.Helper()
	level, _ := project(t, fields).Level("a")
	return level
}

func height(t *testing.T, level *content.Level, x, z float64) float64 {
	t.Helper()
	y, found, err := level.Height(t.Context(), x, z)
	if kilntest.Must(t, err); !found {
		t.Fatalf("there is no ground at %g, %g", x, z)
	}
	return y
}

// gridStep is how far a height may be from what is written: it is rounded down to 1/512 m, and then to millimetres.
const gridStep = 1.0/512 + 0.0005

func TestTheGroundHasTheHeightsWritten(t *testing.T) {
	ramp := image.NewGray16(image.Rect(0, 0, 65, 65))
	for i := range 65 * 65 {
		ramp.SetGray16(i%65, i/65, color.Gray16{Y: uint16(1000 + 3*(i%65))})
	}
	var file bytes.Buffer
	kilntest.Must(t, png.Encode(&file, ramp))
	feature := func(fields string) string { return "features: {f: {" + fields + "}}" }
	for fields, want := range map[string][3]float64{
		"heightmap: ramp.png, heights: [10, 74]":                                    {10, 42, 73},
		feature("shape: hill, at: [32, 32], radius: 25, height: 9"):                 {0, 9, 0},
		feature("shape: basin, at: [32, 32], radius: 25, depth: 5"):                 {0, -5, 0},
		feature("shape: ridge, through: [[32, 0], [32, 64]], width: 40, height: 8"): {0, 8, 0},
		feature("shape: volcano, at: [32, 32], radius: 30, height: 20, depth: 6"):   {0, 14, 0},
	} {
		p := project(t, "size: [64, 64], step: 1, "+fields)
		p.Write("ramp.png", file.Bytes())
		level, _ := p.Level("a")
		for i, x := range []float64{0, 32, 63} {
			if got := height(t, level, x, 32); math.Abs(got-want[i]) > gridStep {
				t.Errorf("with %s the ground at x = %g is %g, want %g", fields, x, got, want[i])
			}
		}
	}
}

func TestNoiseDependsOnlyOnTheSeedAndThePlace(t *testing.T) {
	at := func(seed int, extent string) float64 {
		return height(t, built(t, fmt.Sprintf("%s, noise: {height: 9, seed: %d}, step: 2", extent, seed)), 40, 30)
	}
	small := at(1, "size: [64, 64]")
	if small != at(1, "size: [192, 128], origin: [-64, -64]") || small == at(2, "size: [64, 64]") {
		t.Errorf("the height %g follows the extent, or ignores the seed", small)
	}
}

func TestARiverNeverRunsUphill(t *testing.T) {
	level := built(t, "size: [192, 64], noise: {height: 6, size: 60}, features: {r: {shape: river, through: [[0, 32], [192, 32]], width: 10, depth: 3}}")
	// The course is sampled every 8 m, and its bed follows those samples.
	for x := 8.0; x < 192; x += 8 {
		if upstream, here := height(t, level, x-8, 32), height(t, level, x, 32); here > upstream+gridStep {
			t.Errorf("the bed rises from %g to %g at x = %g", upstream, here, x)
		}
	}
}

func TestWhatIsDrawnLiesOnTheColliderAndCellsMeet(t *testing.T) {
	p := project(t, "size: [128, 64], noise: {height: 8, size: 50}")
	level, _ := p.Level("a")
	var borders [2]map[geom.Vec3]bool
	for i, cell := range level.Cells {
		borders[i] = map[geom.Vec3]bool{}
		// One cell's far form must meet the other's near one.
		mesh, err := p.Game().Mesh(t.Context(), []content.Ref{cell.Mesh, cell.Far}[i])
		kilntest.Must(t, err)
		points := mesh.Nodes[0].Primitives[0].Positions
		for k := 0; k < len(points); k += 3 {
			at := geom.Vec3{X: float64(points[k]), Y: float64(points[k+1]), Z: float64(points[k+2])}
			if felt := height(t, level, at.X, at.Z); math.Abs(felt-at.Y) > 0.001 {
				t.Fatalf("%v is drawn over a collider at %g", at, felt)
			}
			if at.X == 64 {
				borders[i][at] = true
			}
		}
	}
	if len(borders[0]) != 33 || !maps.Equal(borders[0], borders[1]) {
		t.Errorf("the border has %d and %d corners, which differ", len(borders[0]), len(borders[1]))
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	for fields, want := range map[string]string{
		"size: [64, 0.01]":              "less than 0.1 m across",
		"size: [40000, 64]":             "reaches past the limit",
		"size: [4000, 4000], step: 0.1": "use a larger step",
		"size: [64, 64], features: {f: {shape: hill, at: [0, 0], radius: 9}}":                          "a hill needs height",
		"size: [64, 64], features: {f: {shape: river, through: [[0, 0], [0, 0]], width: 9}}":           "two different points",
		"size: [64, 64], features: {f: {shape: volcano, at: [0, 0], radius: 9, height: 9, crater: 9}}": "as wide as the volcano",
		"size: [64, 64], biomes: [{material: sand, above: 5, below: 2}]":                               "no ground can meet",
	} {
		project(t, fields).Fails("a.yaml:3", want)
	}
}
