package navigation

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// gathered is what navigation needs of some cells.
type gathered struct {
	// Shares are the colliders and liquids that reach each tile, as wire.Fixtures. A tile is baked again
	// only when one of its shares changes.
	Shares []stored
	Doors  []wire.Anchor `json:",omitempty"`
	Climbs []climb       `json:",omitempty"`
}

func gather(c *project.Context, l *layout.Layout, g grid) (all gathered, err error) {
	cells := make([]gathered, len(l.Level.Cells))
	err = c.Each(len(cells), func(i int) error {
		data, err := output.BlobOf(l.Level.Cells[i].Data)
		if err == nil {
			cells[i], err = gatherStep.Run(c, gatherParams{g, data})
		}
		return err
	})
	for _, cell := range cells {
		all.Shares = append(all.Shares, cell.Shares...)
		all.Doors = append(all.Doors, cell.Doors...)
		all.Climbs = append(all.Climbs, cell.Climbs...)
	}
	return all, err
}

type gatherParams struct {
	Grid grid
	Data store.Blob
}

var gatherStep = engine.Define("navigation.gather", func(t *engine.Task, p gatherParams) (cell gathered, err error) {
	data, err := readJSON[wire.CellData](t, p.Data)
	if err != nil {
		return cell, err
	}
	solids, liquids := p.Grid.share(data.Colliders), p.Grid.share(data.Liquids)
	for _, at := range slices.SortedFunc(maps.Keys(solids), byRow) {
		var blob store.Blob
		// Past the limit, the tiles are only counted.
		if len(solids) <= p.Grid.mostTiles() {
			blob, err = putJSON(t, wire.Fixtures{Colliders: solids[at], Liquids: liquids[at]})
		}
		if err = cmp.Or(err, t.Context().Err()); err != nil {
			return cell, err
		}
		cell.Shares = append(cell.Shares, stored{at, blob})
	}
	for _, anchor := range data.Anchors {
		if anchor.Kind == "door" {
			cell.Doors = append(cell.Doors, anchor)
		}
		cell.Climbs = append(cell.Climbs, climbsOf(anchor, data.Placements)...)
	}
	return cell, nil
})

// share deals colliders out among the tiles that they reach. A mesh goes triangle by triangle.
func (g grid) share(colliders []wire.Collider) map[[2]int][]wire.Collider {
	shares := map[[2]int][]wire.Collider{}
	for _, c := range colliders {
		if c.Shape != wire.ShapeMesh {
			for _, at := range g.reached(boundsOf(c)) {
				shares[at] = append(shares[at], g.seenFrom(at, c))
			}
			continue
		}
		pieces := map[[2]int]wire.Collider{}
		for i := range c.Triangles {
			t := collide.MeshTriangle(&c, i)
			for _, at := range g.reached(collide.NoBounds.With(t[:]...)) {
				piece, first := pieces[at], len(pieces[at].Points)
				piece.Points = append(piece.Points, t[:]...)
				piece.Triangles = append(piece.Triangles, [3]int{first, first + 1, first + 2})
				pieces[at] = piece
			}
		}
		for at, piece := range pieces {
			piece.Shape, piece.Material, piece.Placement = c.Shape, c.Material, c.Placement
			shares[at] = append(shares[at], piece)
		}
	}
	return shares
}

// boundsOf holds a collider, seen from above.
func boundsOf(c wire.Collider) collide.Bounds {
	if c.Heightfield != nil {
		field := collide.Field{Heightfield: c.Heightfield}
		return collide.NoBounds.With(field.Corner(0, 0), field.Corner(field.Columns-1, field.Rows-1))
	}
	box := geom.BoundsOf(prefab.ColliderPoints(c)...)
	return collide.Bounds{Min: box.Min.Array(), Max: box.Max.Array()}
}
