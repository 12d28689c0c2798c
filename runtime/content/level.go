package content

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Level is a level's outline. Its cells are fetched when they are asked for.
type Level struct {
	Name     string
	CellSize float64
	Bounds   Bounds
	Cells    []Cell
	// Textures are shared by the cells' meshes, which name them by their file names.
	Textures []Ref
	Spawns   []Anchor
	Markers  []Marker
	// Minimap is nil if the level has none.
	Minimap *Minimap
	// Credits are notices that a game must show, such as the licence of map data.
	Credits []string
	Data    json.RawMessage

	content *Content
	wire    wire.Level
	// index finds a cell by its At, and tree by its bounds. loaded runs beside Cells.
	index  map[[2]int]int
	tree   collide.Tree
	loaded []atomic.Pointer[CellData]
	// tiles has a slot for each tile of the navigation mesh.
	tiles map[[2]int]*tileSlot
	// removed holds the names of the placements that questions pass through.
	removed sync.Map
}

// Cell is one square of a level's grid.
type Cell struct {
	At [2]int
	// Bounds includes whatever overhangs the square.
	Bounds Bounds
	// Mesh and Far are zero when there is nothing to draw. Pass them to Content.Mesh.
	Mesh, Far Ref
	Data      Ref
}

// Marker is a named point or, when it has a size, a box that stands on that point.
type Marker struct {
	Anchor
	Size [3]float64
}

// Minimap is a picture from above with north at the top. Its top left corner lies at Origin, as world x and z.
type Minimap struct {
	Image          Ref
	Width, Height  int
	Origin         [2]float64
	MetresPerPixel float64
}

// Level loads level/<name>.
func (c *Content) Level(ctx context.Context, name string) (*Level, error) {
	var w wire.Level
	if err := c.readRole(ctx, "level/"+name, "level", &w); err != nil {
		return nil, err
	}
	l := &Level{
		Name: w.Name, CellSize: w.CellSize, Bounds: Bounds(w.Bounds), Credits: w.Credits, Data: w.Data, content: c, wire: w,
		Textures: converted(w.Textures, func(r wire.Ref) Ref { return Ref(r) }),
		Spawns:   converted(w.Spawns, anchorOf),
		Markers:  converted(w.Markers, func(m wire.Marker) Marker { return Marker{Anchor(m.Anchor), orZero(m.Size)} }),
		Cells: converted(w.Cells, func(c wire.Cell) Cell {
			return Cell{c.At, Bounds(c.Bounds), Ref(orZero(c.Mesh)), Ref(orZero(c.Far)), Ref(c.Data)}
		}),
	}
	if m := w.Minimap; m != nil {
		l.Minimap = &Minimap{Ref(m.Image), m.Width, m.Height, m.Origin, m.MetresPerPixel}
	}
	l.fileCells()
	return l, l.fileTiles()
}

func (l *Level) fileCells() {
	l.index = make(map[[2]int]int, len(l.Cells))
	l.loaded = make([]atomic.Pointer[CellData], len(l.Cells))
	bounds := make([]collide.Bounds, len(l.Cells))
	for i, cell := range l.Cells {
		l.index[cell.At] = i
		bounds[i] = collide.Bounds(cell.Bounds).Grown(wire.CellMargin)
	}
	l.tree = collide.NewTree(bounds)
}

// Spawn finds a spawn by name.
func (l *Level) Spawn(name string) (Anchor, bool) { return anchorNamed(l.Spawns, name) }

// distance is how far a point is from the cell, seen from above.
func (c Cell) distance(point [3]float64) float64 {
	gap := func(axis int) float64 { return max(c.Bounds.Min[axis]-point[axis], point[axis]-c.Bounds.Max[axis], 0) }
	return exact.Hypot(gap(0), gap(2))
}

// Near lists the cells that reach within a radius of a point, seen from above, nearest first.
func (l *Level) Near(point [3]float64, radius float64) []Cell {
	var near []Cell
	for _, cell := range l.Cells {
		if cell.distance(point) <= radius {
			near = append(near, cell)
		}
	}
	slices.SortStableFunc(near, func(a, b Cell) int { return cmp.Compare(a.distance(point), b.distance(point)) })
	return near
}

// Forget frees the fetched cells and navigation tiles that are beyond a radius of all the points. With no
// points it frees every one.
func (l *Level) Forget(radius float64, points ...[3]float64) {
	far := func(cell Cell) bool {
		return !slices.ContainsFunc(points, func(p [3]float64) bool { return cell.distance(p) <= radius })
	}
	for i, cell := range l.Cells {
		if far(cell) {
			l.loaded[i].Store(nil)
		}
	}
	for at, slot := range l.tiles {
		corner := [3]float64{float64(at[0]) * l.CellSize, 0, float64(at[1]) * l.CellSize}
		if far(Cell{Bounds: Bounds{corner, collide.Along(corner, [3]float64{1, 0, 1}, l.CellSize)}}) {
			slot.tile.Store(nil)
		}
	}
}
