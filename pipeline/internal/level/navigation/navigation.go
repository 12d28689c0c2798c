// Package navigation bakes where a walker can go, from the colliders of a level's baked cells.
//
// It follows the outline of Recast (Mononen, 2009): colliders become columns of a fine grid, the floors in
// them shrink by the walker's radius, and what is left is outlined and triangulated. Here solids are filled,
// neighbours share their corners exactly, and the triangles themselves follow the floor's height.
package navigation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is a level's `navigation`.
type Definition struct {
	Where       source.Where
	Enabled     bool     `is:"short" default:"true" doc:"Whether to bake it."`
	Height      float64  `default:"1.8" min:"0.2" max:"20" doc:"The headroom that the walker needs."`
	Radius      float64  `default:"0.25" min:"0.1" max:"4" doc:"How far the walker keeps from walls and drops."`
	Step        *float64 `min:"0" max:"5" doc:"The highest ledge that it steps up or down. The default is 0.4, or a third of a lower height."`
	Slope       float64  `default:"50" min:"0" max:"60" doc:"The steepest floor that it walks on, in degrees."`
	Unreachable []string `doc:"Spawns and placements that nobody is meant to walk to, which then get no warning."`
}

// Module lists the steps of the package.
func Module() project.Module {
	return project.Module{Steps: []engine.Runner{gatherStep, tileStep, joinStep}}
}

// mostColumns bounds the work of a level's mesh. With the default radius it is 67 km².
const mostColumns = 1 << 32

// A grid is the walker, and the squares on which its way is worked out. A column is one such square.
type grid struct {
	wire.Navigation
	Cell float64
}

func (def *Definition) grid(cell float64) (grid, error) {
	// A coarser grid would lose stairs and narrow bridges, whatever the walker's size.
	const coarsest = 0.25
	step := *cmp.Or(def.Step, new(min(0.4, def.Height/3)))
	side := int(math.Ceil(cell/min(def.Radius/2, coarsest) - 1e-9))
	g := grid{wire.Navigation{Height: def.Height, Radius: def.Radius, Step: step, Slope: def.Slope, Side: side}, cell}
	if step > def.Height/2 {
		return g, source.Errorf(def.Where.Field("step"), "a step of %g m is more than half of the walker's height, %g m", step, def.Height).
			WithHint("lower the step, or raise the height")
	}
	return g, nil
}

// column is the side of a column, in metres.
func (g grid) column() float64 { return g.Cell / float64(g.Side) }

// clearance is the walker's radius in columns.
func (g grid) clearance() int { return int(math.Ceil(g.Radius/g.column() - 0.05)) }

// margin is how many columns beyond its border decide a tile.
func (g grid) margin() int { return g.clearance() + 2 }

// mostTiles is how many tiles the limit allows.
func (g grid) mostTiles() int { return mostColumns / (g.Side * g.Side) }

// reached lists the tiles that something within some bounds can change, up to one past the limit.
func (g grid) reached(b collide.Bounds) (tiles [][2]int) {
	b = b.Grown(float64(float64(g.margin()+1) * g.column()))
	cell := func(at float64) int { return int(math.Floor(at / g.Cell)) }
	for z := cell(b.Min[2]); z <= cell(b.Max[2]) && len(tiles) <= g.mostTiles(); z++ {
		for x := cell(b.Min[0]); x <= cell(b.Max[0]) && len(tiles) <= g.mostTiles(); x++ {
			tiles = append(tiles, [2]int{x, z})
		}
	}
	return tiles
}

func byRow(a, b [2]int) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) }

// Bake adds a navigation mesh to a layout whose cells are baked, and warns of what cannot be walked to.
func Bake(c *project.Context, l *layout.Layout, def *Definition) error {
	if def == nil || !def.Enabled {
		return nil
	}
	g, err := def.grid(l.Batch.Cell)
	if err != nil {
		return err
	}
	all, err := gather(c, l, g)
	if err != nil {
		return err
	}
	tiles, err := bakeTiles(c, g, all.Shares, ribbonsByTile(g, l.Traffic), def.Where)
	if err != nil {
		return err
	}
	goals, err := def.goals(l, all.Doors)
	if err != nil {
		return err
	}
	joined, err := joinStep.Run(c, joinParams{g, tiles, all.Climbs, pointsOf(goals), starts(&l.Level)})
	if err != nil {
		return err
	}
	for _, tile := range joined.Tiles {
		name := fmt.Sprintf("cell/%s.%d_%d.navigation.json", l.Level.Name, tile.At[0], tile.At[1])
		g.Cells = append(g.Cells, wire.NavigationCell{At: tile.At, Data: c.Ship(name, tile.Blob)})
	}
	l.Level.Navigation = &g.Navigation
	l.Stats["navigation_triangles"] = float64(joined.Triangles)
	if len(tiles) == 0 {
		c.Warn(source.Errorf(def.Where, "there is no floor to walk on").WithHint("the mesh is made from colliders, so add a `terrain`"))
		return nil
	}
	warn(c, goals, joined.Verdicts)
	return nil
}

// A stored is something of one tile's: a share of its colliders, or the tile itself.
type stored struct {
	At   [2]int
	Blob store.Blob
}

// bakeTiles runs a step for each tile, and leaves out those that have no floor.
func bakeTiles(c *project.Context, g grid, shares []stored, ribbons map[[2]int][]ribbon, where source.Where) ([]stored, error) {
	byTile := map[[2]int][]store.Blob{}
	for _, share := range shares {
		byTile[share.At] = append(byTile[share.At], share.Blob)
	}
	if len(byTile) > g.mostTiles() {
		return nil, source.Errorf(where, "the colliders cover more than the limit of %.3g km² for this walker", mostColumns*g.column()*g.column()/1e6).
			WithHint("use a larger radius, or split the level")
	}
	order := slices.SortedFunc(maps.Keys(byTile), byRow)
	tiles := make([]stored, len(order))
	err := c.Each(len(order), func(i int) (err error) {
		at := order[i]
		tiles[i].At = at
		tiles[i].Blob, err = tileStep.Run(c, tileParams{g, at, byTile[at], ribbons[at]})
		return err
	})
	return slices.DeleteFunc(tiles, func(tile stored) bool { return tile.Blob.IsZero() }), err
}

func readJSON[T any](t *engine.Task, blob store.Blob) (value T, err error) {
	text, err := t.Read(blob)
	if err == nil {
		err = store.Decode(text, &value)
	}
	return value, err
}

func putJSON(t *engine.Task, value any) (store.Blob, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return store.Blob{}, err
	}
	return t.Put(text)
}
