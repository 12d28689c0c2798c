package layout

import (
	"iter"
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Canvas gathers one-off faces and colliders, and cuts them at the borders of cells.
type Canvas struct {
	batch Batch
	// only is the one cell that is kept, if the others are thrown away.
	only  *[2]int
	cells map[[2]int]*prefab.Prefab
}

// NewCanvas holds every cell at once, so it suits what is cheap to draw. Sheets serve the rest.
func NewCanvas(batch Batch) *Canvas {
	return &Canvas{batch: batch, cells: map[[2]int]*prefab.Prefab{}}
}

func (c *Canvas) cell(at [2]int) *prefab.Prefab {
	if c.cells[at] == nil {
		c.cells[at] = &prefab.Prefab{Cut: true}
	}
	return c.cells[at]
}

// A cutOrder lists a cell's borders, numbered anticlockwise from the south. It decides only where the fan
// of a face's triangles starts. Two orders are kept so that released levels keep their bytes.
type cutOrder [4]int

var (
	byAxis = cutOrder{3, 1, 2, 0}
	inTurn = cutOrder{0, 1, 2, 3}
)

// shares yields each cell's share of a convex face.
func (c *Canvas) shares(face []geom.Vec3, order cutOrder) iter.Seq2[*prefab.Prefab, []geom.Vec3] {
	return func(yield func(*prefab.Prefab, []geom.Vec3) bool) {
		if len(face) < 3 {
			return
		}
		bounds := geom.BoundsOf(face...)
		uncut := c.batch.CellAt(bounds.Min.Plan()) == c.batch.CellAt(bounds.Max.Plan())
		for at := range c.batch.Cells(bounds) {
			if c.only != nil && at != *c.only {
				continue
			}
			share := face
			if !uncut {
				share = c.cut(face, at, order)
			}
			if len(share) >= 3 && !yield(c.cell(at), share) {
				return
			}
		}
	}
}

// cut clips a face to a cell. A face that stands on a border goes to the cell beyond it, as a point does.
func (c *Canvas) cut(face []geom.Vec3, at [2]int, order cutOrder) []geom.Vec3 {
	lo, hi := c.batch.Square(at)
	for _, border := range order {
		face = geom.KeepWhere(face, func(p geom.Vec3) float64 {
			return [4]float64{hi.Z - p.Z, hi.X - p.X, p.Z - lo.Z, p.X - lo.X}[border]
		})
	}
	if least := geom.BoundsOf(face...).Min; least.X >= hi.X || least.Z >= hi.Z {
		return nil
	}
	return face
}

// finished gives what a cell holds, or nil when that is nothing.
func (c *Canvas) finished(at [2]int) *prefab.Prefab {
	empty := func(part prefab.Part) bool { return part.Mesh.Triangles() == 0 }
	made := c.cell(at)
	made.Near = slices.DeleteFunc(made.Near, empty)
	made.Far = slices.DeleteFunc(made.Far, empty)
	if len(made.Near)+len(made.Far)+len(made.Colliders) == 0 {
		return nil
	}
	return made
}

// AddCanvas stores each cell that has anything in it, as a piece of the section with that name.
func (l *Layout) AddCanvas(c *project.Context, name string, canvas *Canvas) error {
	for _, at := range sortedCells(canvas.cells) {
		made := canvas.finished(at)
		if made == nil {
			continue
		}
		blob, err := made.Store(c.Put)
		if err != nil {
			return err
		}
		l.Pieces = append(l.Pieces, Piece{Name: name, Cell: at, Prefab: blob})
	}
	return nil
}

func sortedCells[T any](cells map[[2]int]T) [][2]int {
	return slices.SortedFunc(maps.Keys(cells), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
}

// Cells yields each cell that some bounds touch.
func (b Batch) Cells(bounds geom.Bounds) iter.Seq[[2]int] {
	first, last := b.CellAt(bounds.Min.Plan()), b.CellAt(bounds.Max.Plan())
	return func(yield func([2]int) bool) {
		for x := first[0]; x <= last[0]; x++ {
			for z := first[1]; z <= last[1]; z++ {
				if !yield([2]int{x, z}) {
					return
				}
			}
		}
	}
}
