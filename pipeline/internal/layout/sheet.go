package layout

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Drawing is plain data that can be meshed.
type Drawing interface{ Draw(*Canvas) }

// Sheet holds the drawings that touch one cell, and nothing of any other, so that an edit meshes few cells again.
type Sheet[D Drawing] struct {
	Cell     [2]int
	CellSize float64
	Drawing  D
}

// Prefab meshes the sheet. It is nil when nothing reaches into the cell after all.
func (s Sheet[D]) Prefab() *prefab.Prefab {
	canvas := NewCanvas(Batch{Cell: s.CellSize})
	canvas.only = &s.Cell
	s.Drawing.Draw(canvas)
	return canvas.finished(s.Cell)
}

// SheetStep defines the step that meshes one kind of sheet.
func SheetStep[D Drawing](name string) *engine.Step[Sheet[D], store.Blob] {
	return engine.Define(name, func(t *engine.Task, s Sheet[D]) (store.Blob, error) {
		if made := s.Prefab(); made != nil {
			return made.Store(t.Put)
		}
		return store.Blob{}, nil
	})
}

// Sheets sorts a section's drawings into cells.
type Sheets[D Drawing] struct {
	batch Batch
	Cells map[[2]int]*Sheet[D]
}

// NewSheets starts with no cell.
func NewSheets[D Drawing](batch Batch) Sheets[D] { return Sheets[D]{batch, map[[2]int]*Sheet[D]{}} }

// Touching gives the drawing of each cell that some bounds touch, to be added to.
func (s Sheets[D]) Touching(bounds geom.Bounds) (touched []*D) {
	for at := range s.batch.Cells(bounds) {
		if s.Cells[at] == nil {
			s.Cells[at] = &Sheet[D]{Cell: at, CellSize: s.batch.Cell}
		}
		touched = append(touched, &s.Cells[at].Drawing)
	}
	return touched
}

// Mesh runs a step for each cell, and adds the results to a layout as pieces of the section with that name.
func (s Sheets[D]) Mesh(c *project.Context, l *Layout, name string, step *engine.Step[Sheet[D], store.Blob]) error {
	cells := sortedCells(s.Cells)
	blobs := make([]store.Blob, len(cells))
	err := c.Each(len(cells), func(i int) (err error) {
		blobs[i], err = step.Run(c, *s.Cells[cells[i]])
		return err
	})
	for i, blob := range blobs {
		if !blob.IsZero() {
			l.Pieces = append(l.Pieces, Piece{Name: name, Cell: cells[i], Prefab: blob})
		}
	}
	return err
}
