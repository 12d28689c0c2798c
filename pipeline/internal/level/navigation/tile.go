package navigation

import (
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

type tileParams struct {
	Grid    grid
	At      [2]int
	Shares  []store.Blob
	Ribbons []ribbon `json:",omitempty"`
}

// patchSide is the most columns along a patch. A tile is made a patch at a time, so its memory does not follow its size.
const patchSide = 256

// tileStep gives a wire.NavigationTile, or nothing for a cell that has no floor.
var tileStep = engine.Define("navigation.tile", func(t *engine.Task, p tileParams) (store.Blob, error) {
	var things scene
	for _, blob := range p.Shares {
		share, err := readJSON[wire.Fixtures](t, blob)
		if err != nil {
			return store.Blob{}, err
		}
		things.add(share)
	}
	side := p.Grid.Side
	count := (side + patchSide - 1) / patchSide
	tile := tileBuilder{numbers: map[[3]int]int{}}
	patch := patches.Get().(*patch)
	defer patches.Put(patch)
	for i := 0; i < count*count && t.Context().Err() == nil; i++ {
		west, north := i%count*side/count, i/count*side/count
		east, south := (i%count+1)*side/count, (i/count+1)*side/count
		patch.reset(t.Context(), p.Grid, p.At[0]*side+west, p.At[1]*side+north, east-west, south-north)
		patch.bake(&things, p.Ribbons, func(corners [3]point, of area) {
			tile.add(corners, of, west-patch.margin, north-patch.margin)
		})
	}
	if len(tile.Triangles) == 0 {
		return store.Blob{}, nil
	}
	return putJSON(t, tile.NavigationTile)
})

type tileBuilder struct {
	wire.NavigationTile
	numbers map[[3]int]int
}

// add takes a triangle of a patch whose first column lies at some x and z in the tile.
func (b *tileBuilder) add(corners [3]point, of area, x, z int) {
	triangle := [4]int{3: int(of)}
	for i, corner := range corners {
		p := [3]int{x + corner.x, corner.y, z + corner.z}
		if _, listed := b.numbers[p]; !listed {
			b.numbers[p] = len(b.Points)
			b.Points = append(b.Points, p)
		}
		triangle[i] = b.numbers[p]
	}
	b.Triangles = append(b.Triangles, triangle)
}
