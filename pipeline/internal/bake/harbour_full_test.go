//go:build full

package bake_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// cellCosts gives the triangles and the draw calls of the near and the far form of each cell of the harbour.
func cellCosts(t *testing.T, look string) (*kilntest.Project, map[[2]int][2][2]int) {
	source, err := os.ReadFile(filepath.Join(kilntest.Repository(t), "levels", "harbour.yaml"))
	kilntest.Must(t, err)
	p := kilntest.New(t, map[string]string{"kiln.yaml": "look: " + look, "levels/harbour.yaml": string(source)})
	level, _ := p.Level("harbour")
	game, costs := p.Game(), map[[2]int][2][2]int{}
	for _, cell := range level.Cells {
		var cost [2][2]int
		for form, ref := range []content.Ref{cell.Mesh, cell.Far} {
			mesh, err := game.Mesh(t.Context(), ref)
			kilntest.Must(t, err)
			for _, node := range mesh.Nodes {
				cost[form][0] += max(1, len(node.Instances)) * len(node.Primitives[0].Indices) / 3
				cost[form][1]++
			}
		}
		costs[cell.At] = cost
	}
	return p, costs
}

func TestTheDetailedHarbourKeepsToItsBudgets(t *testing.T) {
	_, flat := cellCosts(t, "flat")
	p, costs := cellCosts(t, "detailed")
	worst, calls := 0.0, 0
	for at, cost := range costs {
		near, far := cost[0], cost[1]
		worst, calls = max(worst, float64(near[0])/float64(flat[at][0][0])), max(calls, near[1])
		if near[1] > 16 || 2*near[0] > 3*flat[at][0][0] || far[0] > flat[at][1][0] || far[1] > flat[at][1][1] {
			t.Errorf("the cell %v has the triangles and draw calls %v, near and far, against %v when flat", at, cost, flat[at])
		}
	}
	t.Logf("a near cell takes at most %d draw calls and %.2f times the triangles", calls, worst)
	validate(t, filepath.Join(p.Dir, "generated"))
}

func TestCoatsAreValidAndTheSameOnARM(t *testing.T) {
	p := detailed(t, `terrain: {size: [70, 40], noise: 4, water: -1}
roads: {a: {through: [[0, 8], [40, 12], [70, 8]], smooth: true}}
place: {a: {use: row, at: [30, 28], turn: 20}}
---
kit: maps
materials: {plate: {texture: a.png, normal: a.png, roughness: a.png, metallic: 1, emissive: a.png}}
---
model: row
parts:
  plate: {cylinder: {radius: 1, height: 2}, material: plate, picture: a.png}
  patterns: {box: [1, 1, 1], at: [2, 0], repeat: {count: 60, step: [0, 0, 0.1]}, material: {pick: [brick, granite, stone, cream, wood, shingle, tile, slate, zinc, concrete, cobble, rock]}}
`)
	picture, err := os.ReadFile(filepath.Join(kilntest.Repository(t), "art", "racer", "lamps.png"))
	kilntest.Must(t, err)
	p.Write("a.png", picture)
	for _, profile := range []string{"plain", "compressed", "quantized"} {
		p.Write("kiln.yaml", []byte("sources: [.]\nlook: detailed\nmeshes: "+profile))
		validate(t, p.Build().Dir)
	}
	p.SameOnARM("level/a", "model/row")
}
