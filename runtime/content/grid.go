package content

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

// RoadGrid is roads that a game lays tile by tile. The tile at a column and a row reaches east and south from
// those multiples of Tile. It is not safe for several goroutines at once, but what Roads returns is.
type RoadGrid struct {
	// Tile is the side of a tile, and Rise the height of one level.
	Tile, Rise float64

	options GridOptions
	wire    wire.Roadset
	classes map[string]wire.RoadClass
	pieces  map[wire.PieceShape]*RoadPiece
	tiles   map[[2]int]RoadTile
	roads   *Roads
}

// GridOptions say what a grid lies on. With no Land, it is dry and at the height 0.
type GridOptions struct {
	// Land is followed by Lay, and levelled under every tile.
	Land *Land
	// Flat is for a town in 2D. Lay keeps to level 0 and heeds only the land's water, and nothing is levelled.
	Flat bool
}

// RoadPiece is a model of one tile of road, centred on its origin.
type RoadPiece struct {
	Model
	graph *wire.RoadGraph
}

// LaidPiece is a piece in its place. Turn is 0, 90, 180 or 270.
type LaidPiece struct {
	*RoadPiece
	At   [3]float64
	Turn float64
}

// RoadGrid loads roadset/<name>, as a grid with nothing on it.
func (c *Content) RoadGrid(ctx context.Context, name string, options GridOptions) (*RoadGrid, error) {
	g := &RoadGrid{options: options, classes: map[string]wire.RoadClass{}, pieces: map[wire.PieceShape]*RoadPiece{}, tiles: map[[2]int]RoadTile{}}
	if err := c.readRole(ctx, "roadset/"+name, "roadset", &g.wire); err != nil {
		return nil, err
	}
	g.Tile, g.Rise = g.wire.Tile, g.wire.Rise
	if g.Tile <= 0 || g.Rise <= 0 {
		return nil, fmt.Errorf("roadset/%s has no tile or no rise", name)
	}
	for _, class := range g.wire.Classes {
		g.classes[class.Name] = class
	}
	for _, piece := range g.wire.Pieces {
		if _, err := roadsOf(&piece.Graph); err != nil {
			return nil, fmt.Errorf("roadset/%s, piece %s: %w", name, piece.Name, err)
		}
		g.pieces[piece.PieceShape] = &RoadPiece{modelOf(piece.Model), &piece.Graph}
	}
	return g, nil
}

// Get is what a tile was set to, if it has a road.
func (g *RoadGrid) Get(column, row int) (RoadTile, bool) {
	tile, found := g.tiles[[2]int{column, row}]
	return tile, found
}

// Tiles gives each column and row that has a road, from the north and then from the west. It is all that a saved game needs.
func (g *RoadGrid) Tiles() iter.Seq2[[2]int, RoadTile] {
	places := slices.SortedFunc(maps.Keys(g.tiles), func(a, b [2]int) int { return cmp.Or(cmp.Compare(a[1], b[1]), cmp.Compare(a[0], b[0])) })
	return func(yield func([2]int, RoadTile) bool) {
		for _, at := range places {
			if !yield(at, g.tiles[at]) {
				return
			}
		}
	}
}

// Set puts a road on a tile. Its piece and those of its neighbours follow.
func (g *RoadGrid) Set(column, row int, tile RoadTile) error {
	if err := g.check(tile); err != nil {
		return err
	}
	g.tiles[[2]int{column, row}], g.roads = tile, nil
	if land := g.options.Land; land != nil && !g.options.Flat {
		land.Level(padName(column, row), g.padOf(column, row, tile))
	}
	return nil
}

// Clear takes the road off a tile, and gives its ground its natural shape again.
func (g *RoadGrid) Clear(column, row int) {
	delete(g.tiles, [2]int{column, row})
	g.roads = nil
	if land := g.options.Land; land != nil {
		land.Unlevel(padName(column, row))
	}
}

func padName(column, row int) string { return fmt.Sprintf("road %d %d", column, row) }

func (g *RoadGrid) padOf(column, row int, tile RoadTile) Pad {
	corner := func(column, row int) [2]float64 { return [2]float64{float64(column) * g.Tile, float64(row) * g.Tile} }
	pad := Pad{Min: corner(column, row), Max: corner(column+1, row+1), Height: float64(tile.Level) * g.Rise, CutOnly: tile.Form == FormBridge}
	if tile.Form == FormSlope {
		step := steps[tile.Towards]
		pad.Height = (float64(tile.Level) + 0.5) * g.Rise
		pad.Slope = [2]float64{float64(step[0]) * g.Rise / g.Tile, float64(step[1]) * g.Rise / g.Tile}
	}
	return pad
}

// PieceAt is the piece that a tile and its neighbours call for. It reports false where there is no road.
func (g *RoadGrid) PieceAt(column, row int) (LaidPiece, bool) {
	tile, found := g.Get(column, row)
	if !found {
		return LaidPiece{}, false
	}
	shape := g.shapeAt([2]int{column, row}, tile)
	for quarter := range Side(4) {
		if piece := g.pieces[shape]; piece != nil && (tile.Form != FormSlope || (tile.Towards+quarter)%4 == North) {
			at := [3]float64{(float64(column) + 0.5) * g.Tile, float64(tile.Level) * g.Rise, (float64(row) + 0.5) * g.Tile}
			return LaidPiece{piece, at, float64(90 * quarter)}, true
		}
		shape.Arms = [4]string{shape.Arms[West], shape.Arms[North], shape.Arms[East], shape.Arms[South]}
	}
	return LaidPiece{}, false
}

// Roads is the grid as traffic sees it now. A lane runs from one junction to the next, over any number of tiles.
// After a change it is a new value, with new indices.
func (g *RoadGrid) Roads() *Roads {
	if g.roads != nil {
		return g.roads
	}
	var laid []LaidPiece
	for at := range g.Tiles() {
		if piece, found := g.PieceAt(at[0], at[1]); found {
			laid = append(laid, piece)
		}
	}
	// Each piece's graph was found sound when it was loaded.
	g.roads, _ = roadsOf(stitch(laid, g.wire.Drive))
	return g.roads
}
