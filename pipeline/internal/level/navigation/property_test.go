package navigation_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// randomLevels is how many are tried. The full tests try more.
var randomLevels = 3

// randomLevel is hills under leaning slabs, posts and ramps, which lie on and over each other and the borders of small cells.
func randomLevel(key exact.Key) string {
	parts := ""
	for i := range 40 {
		k := key.At(i)
		size := []string{"[9, 0.2, 3]", "[0.3, 3, 0.3]", "[7, 2.5, 0.1]", "[3, 0.3, 14]"}[i%4]
		parts += fmt.Sprintf("  p%d: {box: %s, at: [%.2f, %.2f, %.2f], turn: %.1f, tilt: %.1f, material: %s, allow: floating}\n", i, size,
			k.Range(0, 40), k.With("y").Range(-1, 2.5), k.With("z").Range(0, 40), k.With("turn").Range(0, 360), k.With("tilt").Range(-25, 25),
			[]string{"pavement", "brick", "brick"}[i%3])
	}
	return fmt.Sprintf("navigation: true\nbatch: {cell: %d}\nterrain: {size: [40, 40], noise: {height: 2, size: 30, seed: %d}}\n"+
		"place: {heap: {use: heap, at: [0, 0, 0]}}\n---\nmodel: heap\nparts:\n%s", []int{10, 13, 40}[key.Int(0, 2)], key.Int(0, 999), parts)
}

// checkEdges holds that no edge is used twice one way, and that an edge along the border of a tile has its very twin
// beyond, wherever there is mesh beyond.
func checkEdges(t *testing.T, out *kilntest.Output) {
	t.Helper()
	mesh, edges := meshOf(out), map[[2][3]int]bool{}
	for _, cell := range mesh.Cells {
		var tile wire.NavigationTile
		out.Decode(cell.Data, &tile)
		world := func(i int) [3]int {
			return [3]int{tile.Points[i][0] + cell.At[0]*mesh.Side, tile.Points[i][1], tile.Points[i][2] + cell.At[1]*mesh.Side}
		}
		for _, triangle := range tile.Triangles {
			for k := range 3 {
				edge := [2][3]int{world(triangle[k]), world(triangle[(k+1)%3])}
				if edges[edge] {
					t.Errorf("two triangles lie left of %v", edge)
				}
				edges[edge] = true
			}
		}
	}
	var walls [][2]geom.Vec3
	for edge := range edges {
		// Heights are scaled so that a gap of 1 is half a metre.
		at := func(p [3]int) geom.Vec3 { return geom.Vec3{X: float64(p[0]), Y: float64(p[1]) / 50, Z: float64(p[2])} }
		if !edges[[2][3]int{edge[1], edge[0]}] {
			walls = append(walls, [2]geom.Vec3{at(edge[0]), at(edge[1])})
		}
	}
	// Two walls never lie back to back, since the walker's width parts them.
	for _, a := range walls {
		middle := a[0].Lerp(a[1], 0.5)
		for _, b := range walls {
			near, share := geom.Nearest(b[0].Plan(), b[1].Plan(), middle.Plan())
			if a != b && near.Distance(middle.Plan()) < 1e-6 && math.Abs(b[0].Lerp(b[1], share).Y-middle.Y) < 1 {
				t.Fatalf("the mesh is cracked between %v and %v", a, b)
			}
		}
	}
}

func TestRandomLevelsHaveNoCrackAndNoWayThroughACollider(t *testing.T) {
	for seed := range randomLevels {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			key := exact.Key(18).At(seed)
			p := project(t, randomLevel(key))
			checkEdges(t, p.Build())
			level, _ := p.Level("a")
			floor := func(k exact.Key) point {
				hit, _, _ := level.Cast(t.Context(), point{k.Range(1, 39), 20, k.With("z").Range(1, 39)}, point{0, -1, 0}, 40)
				return hit.At
			}
			found := 0
			for i := range 40 {
				from, to := floor(key.With("from").At(i)), floor(key.With("to").At(i))
				there, _ := walk(t, level, from, to, content.Costs{Ground: 1})
				back, _ := walk(t, level, to, from, content.Costs{Ground: 1})
				if (there == nil) != (back == nil) {
					t.Errorf("from %v to %v is %v, and back %v", from, to, there, back)
				}
				found += min(len(there), 1)
			}
			if found < 10 {
				t.Errorf("only %d of 40 pairs connect", found)
			}
		})
	}
}
