package road

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// cellParams holds the drawings that touch one cell, and nothing of any other.
type cellParams struct {
	Lo, Hi    geom.Vec2
	Materials map[string]prefab.Material
	Ribbons   []ribbon    `json:",omitempty"`
	Junctions []*junction `json:",omitempty"`
	Gates     []gate      `json:",omitempty"`
	Piers     []pier      `json:",omitempty"`
	Bays      []bay       `json:",omitempty"`
}

// cellStep gives the zero blob when nothing reaches into the cell after all.
var cellStep = engine.Define("road.cell", func(t *engine.Task, p cellParams) (store.Blob, error) {
	made := p.prefab()
	if len(made.Near) == 0 {
		return store.Blob{}, nil
	}
	return made.Store(t.Put)
})

func (p cellParams) prefab() *prefab.Prefab {
	c := newCanvas(p.Lo, p.Hi, p.Materials)
	for _, r := range p.Ribbons {
		for _, s := range r.Spans {
			s.draw(c, r.Style)
		}
	}
	for _, j := range p.Junctions {
		j.draw(c)
	}
	for _, g := range p.Gates {
		g.draw(c)
	}
	for _, each := range p.Piers {
		structures[each.Structure].pier(each, c)
	}
	for _, each := range p.Bays {
		structures[each.Structure].bay(each, c)
	}
	empty := func(part prefab.Part) bool { return part.Mesh.Triangles() == 0 }
	c.made.Near, c.made.Far = slices.DeleteFunc(c.made.Near, empty), slices.DeleteFunc(c.made.Far, empty)
	return &c.made
}

// withMaterials is a copy that has the materials which its drawings may name.
func (p cellParams) withMaterials(all map[string]prefab.Material) cellParams {
	names := slices.Clone(structureMaterials)
	for _, r := range p.Ribbons {
		names = append(names, r.Style.Surface, r.Style.Pavement)
		for _, l := range r.Style.Lines {
			names = append(names, l.Material)
		}
	}
	for _, j := range p.Junctions {
		names = append(names, j.Style.Surface, j.Style.Pavement)
	}
	p.Materials = map[string]prefab.Material{}
	for _, name := range names {
		p.Materials[name] = all[name]
	}
	return p
}

// sheets sorts drawings into cells.
type sheets struct {
	batch layout.Batch
	cells map[[2]int]*cellParams
}

// touching gives the params of each cell that some bounds touch.
func (s sheets) touching(bounds geom.Bounds) (touched []*cellParams) {
	lo, hi := s.batch.CellAt(bounds.Min.Plan()), s.batch.CellAt(bounds.Max.Plan())
	for z := lo[1]; z <= hi[1]; z++ {
		for x := lo[0]; x <= hi[0]; x++ {
			cell := [2]int{x, z}
			if s.cells[cell] == nil {
				s.cells[cell] = new(cellParams)
				s.cells[cell].Lo, s.cells[cell].Hi = s.batch.Square(cell)
			}
			touched = append(touched, s.cells[cell])
		}
	}
	return touched
}

// mesh runs a step for each cell.
func (s sheets) mesh(c *project.Context, materials map[string]prefab.Material) ([]layout.Piece, error) {
	cells := slices.SortedFunc(maps.Keys(s.cells), func(a, b [2]int) int { return cmp.Or(cmp.Compare(a[1], b[1]), cmp.Compare(a[0], b[0])) })
	pieces := make([]layout.Piece, len(cells))
	err := c.Each(len(cells), func(i int) error {
		blob, err := cellStep.Run(c, s.cells[cells[i]].withMaterials(materials))
		pieces[i] = layout.Piece{Name: "roads", Cell: cells[i], Prefab: blob}
		return err
	})
	return slices.DeleteFunc(pieces, func(p layout.Piece) bool { return p.Prefab.IsZero() }), err
}
