package layout

import (
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Surfaces gathers the one-off faces and colliders of a section, and shares them out among the cells.
// It holds them all at once, so it suits what is cheap to draw, such as a track.
type Surfaces struct {
	layout *Layout
	name   string
	cells  map[[2]int]*prefab.Prefab
}

// Surfaces starts the surfaces of the section with that name.
func (l *Layout) Surfaces(name string) *Surfaces {
	return &Surfaces{l, name, map[[2]int]*prefab.Prefab{}}
}

// Forms says which of a cell's meshes show a face.
type Forms int

// A face may be in either form, or in both.
const (
	Near Forms = 1 << iota
	Far
	Both = Near | Far
)

// Face adds a flat convex polygon, anticlockwise seen from outside, and cuts it at the borders of cells.
func (s *Surfaces) Face(forms Forms, material prefab.Material, corners ...geom.Vec3) {
	if len(corners) < 3 {
		return
	}
	batch, bounds := s.layout.Batch, geom.BoundsOf(corners...)
	first, last := batch.CellAt(bounds.Min.Plan()), batch.CellAt(bounds.Max.Plan())
	for x := first[0]; x <= last[0]; x++ {
		for z := first[1]; z <= last[1]; z++ {
			cell, share := [2]int{x, z}, corners
			if first != last {
				share = s.shareOf(cell, corners)
			}
			if len(share) >= 3 {
				s.add(s.cell(cell), forms, material, share)
			}
		}
	}
}

// shareOf clips a face to a cell. A face that stands on a border goes to the cell beyond it, as a point does.
func (s *Surfaces) shareOf(cell [2]int, face []geom.Vec3) []geom.Vec3 {
	lo, hi := s.layout.Batch.Square(cell)
	face = geom.KeepWhere(face, func(p geom.Vec3) float64 { return p.X - lo.X })
	face = geom.KeepWhere(face, func(p geom.Vec3) float64 { return hi.X - p.X })
	face = geom.KeepWhere(face, func(p geom.Vec3) float64 { return p.Z - lo.Z })
	face = geom.KeepWhere(face, func(p geom.Vec3) float64 { return hi.Z - p.Z })
	bounds := geom.BoundsOf(face...)
	if bounds.Min.X >= hi.X || bounds.Min.Z >= hi.Z {
		return nil
	}
	return face
}

func (s *Surfaces) add(p *prefab.Prefab, forms Forms, material prefab.Material, face []geom.Vec3) {
	into := func(parts []prefab.Part) []prefab.Part {
		i := slices.IndexFunc(parts, func(part prefab.Part) bool { return part.Material == material })
		if i < 0 {
			i, parts = len(parts), append(parts, prefab.Part{Name: s.name, Material: material})
		}
		parts[i].Mesh.Face(face...)
		return parts
	}
	if forms&Near != 0 {
		p.Near = into(p.Near)
	}
	if forms&Far != 0 {
		p.Far = into(p.Far)
	}
}

// Box adds the sides of a box after t, without a collider.
func (s *Surfaces) Box(forms Forms, material prefab.Material, box geom.Bounds, t geom.Transform) {
	c := box.Corners()
	for i := range c {
		c[i] = t.Point(c[i])
	}
	for _, f := range [6][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		s.Face(forms, material, c[f[0]], c[f[1]], c[f[2]], c[f[3]])
	}
}

// Collider adds a box collider to the cell of its centre.
func (s *Surfaces) Collider(box wire.Collider) {
	p := s.cell(s.layout.Batch.CellAt(geom.V3(*box.Centre).Plan()))
	p.Colliders = append(p.Colliders, box)
}

func (s *Surfaces) cell(at [2]int) *prefab.Prefab {
	if s.cells[at] == nil {
		s.cells[at] = new(prefab.Prefab)
	}
	return s.cells[at]
}

// Store adds one Piece to the layout for each cell that has anything in it.
func (s *Surfaces) Store(put func([]byte) (store.Blob, error)) error {
	empty := func(part prefab.Part) bool { return part.Mesh.Triangles() == 0 }
	for _, at := range slices.SortedFunc(maps.Keys(s.cells), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) }) {
		p := s.cells[at]
		p.Near, p.Far = slices.DeleteFunc(p.Near, empty), slices.DeleteFunc(p.Far, empty)
		if len(p.Near)+len(p.Far)+len(p.Colliders) == 0 {
			continue
		}
		blob, err := p.Store(put)
		if err != nil {
			return err
		}
		s.layout.Pieces = append(s.layout.Pieces, Piece{Name: s.name, Cell: at, Prefab: blob})
	}
	return nil
}
