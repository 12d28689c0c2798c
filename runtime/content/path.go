package content

import (
	"cmp"
	"context"
	"fmt"
	"sync/atomic"

	"github.com/kiln/kiln/internal/navmesh"
	"github.com/kiln/kiln/internal/wire"
)

// Waypoint is a point of a walk.
type Waypoint struct {
	At [3]float64
	// By is what leads on from it: ground, pavement, crossing, road, ladder or lift.
	By string
}

// Costs says how much a walker minds a metre of each sort. One that is not positive keeps its default,
// and an infinite one forbids.
type Costs struct {
	// The defaults are 1.25, 1, 1 and 6.
	Ground, Pavement, Crossing, Road float64
	// Link is for ladders and lifts. The default is 3.
	Link float64
}

// Path finds a way on foot between two points, which keeps to pavements and crossings where that is not far
// round. Its points lie on the floor, and the first and the last are the nearest such to those asked for.
// It fetches the tiles that it searches. A level with no navigation mesh gives ErrNotFound.
func (l *Level) Path(ctx context.Context, from, to [3]float64) (points [][3]float64, found bool, err error) {
	walk, found, err := l.Walk(ctx, from, to, Costs{})
	return converted(walk, func(w Waypoint) [3]float64 { return w.At }), found, err
}

// Walk is Path with costs of the game's own, and it says what each leg is walked on.
func (l *Level) Walk(ctx context.Context, from, to [3]float64, costs Costs) (walk []Waypoint, found bool, err error) {
	if l.wire.Navigation == nil {
		return nil, false, fmt.Errorf("a navigation mesh for level/%s is %w: give the level `navigation: true`", l.Name, ErrNotFound)
	}
	// The search holds its own tiles, so that another goroutine's Forget cannot swap one under it.
	held := map[[2]int]*navmesh.Tile{}
	mesh := navmesh.Mesh{Navigation: l.wire.Navigation, CellSize: l.CellSize, Fetch: func(at [2]int) *navmesh.Tile {
		if held[at] == nil && err == nil {
			held[at], err = l.tile(ctx, at)
		}
		return held[at]
	}}
	or := func(cost, usual float64) float64 { return cmp.Or(max(cost, 0), usual) }
	way := mesh.Path(from, to, navmesh.Costs{
		Areas: [...]float64{or(costs.Ground, 1.25), or(costs.Pavement, 1), or(costs.Crossing, 1), or(costs.Road, 6)},
		Link:  or(costs.Link, 3),
	})
	if err != nil {
		return nil, false, err
	}
	return converted(way, func(w navmesh.Waypoint) Waypoint { return Waypoint(w) }), way != nil, nil
}

type tileSlot struct {
	ref  wire.Ref
	tile atomic.Pointer[navmesh.Tile]
}

func (l *Level) fileTiles() error {
	w := l.wire.Navigation
	if w == nil {
		return nil
	}
	// Locating a point looks through every cell within its reach.
	if w.Side <= 0 || !(l.CellSize >= 1 && w.Radius <= l.CellSize) {
		return fmt.Errorf("level/%s: the measurements of its navigation mesh do not agree", l.Name)
	}
	l.tiles = make(map[[2]int]*tileSlot, len(w.Cells))
	for _, cell := range w.Cells {
		l.tiles[cell.At] = &tileSlot{ref: cell.Data}
	}
	return nil
}

// tile is nil for a cell in which nobody can walk.
func (l *Level) tile(ctx context.Context, at [2]int) (*navmesh.Tile, error) {
	slot := l.tiles[at]
	if err := ctx.Err(); err != nil || slot == nil {
		return nil, err
	}
	if tile := slot.tile.Load(); tile != nil {
		return tile, nil
	}
	var w wire.NavigationTile
	if err := l.content.readJSON(ctx, slot.ref, &w); err != nil {
		return nil, err
	}
	side := l.wire.Navigation.Side
	tile, err := navmesh.NewTile(w, at, side, l.CellSize/float64(side))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", slot.ref.Path, err)
	}
	slot.tile.Store(tile)
	return tile, nil
}
