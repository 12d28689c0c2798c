package model

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxCutFaces is the most faces that a shape which is cut may have, and that all its cuts may have together.
const maxCutFaces = 2500

// cut takes the part's cuts out of every shape of its group.
func (m *partBuilder) cut(group *assembly.Group) error {
	where := m.Where.Field("cut")
	cutters, err := m.sheet(m.Cut.Node, nil, setting{scope: m.scope, look: m.look, prefix: m.name + ".", bevel: new(0.0)})
	if err != nil {
		return err
	}
	all := assembly.Merge(cutters.items)
	if len(group.Plans)+len(group.Imports)+len(all.Plans)+len(all.Imports) > 0 {
		return source.Errorf(where, "only shapes can cut or be cut, not storeys or imported models").WithHint("a tile's `opening` makes a hole in a wall")
	}
	if faces := max(cutFaces(all.Solids), cutFaces(group.Solids)); faces > maxCutFaces {
		return source.Errorf(where, "%q or its cuts have %d faces, and the limit is %d", m.name, faces, maxCutFaces).WithHint("use fewer `sides`, or cut several smaller parts")
	}
	for _, item := range cutters.items {
		if !cutAll(group.Solids, item.Solids) {
			m.warn(source.Errorf(item.Where, "%q misses %q, so it cuts nothing", item.Name, m.name).WithHint("its `at` is measured from the centre of the part's base"))
		}
	}
	left := 0
	for _, s := range group.Solids {
		cores := len(s.Piece(false).Cores)
		if cores > solid.MaxCores {
			return source.Errorf(where, "the cuts break %q into over %d pieces", m.name, solid.MaxCores).WithHint("use fewer `sides`, or cut several smaller parts")
		}
		left += cores
	}
	if left == 0 && len(cutters.items) > 0 {
		return source.Errorf(where, "the cuts leave nothing of %q", m.name).WithHint("make them smaller, or move them")
	}
	return nil
}

func cutFaces(solids []finish.Solid) (faces int) {
	for _, s := range solids {
		for _, core := range s.Piece(false).Cores {
			faces += len(core)
		}
	}
	return faces
}

// cutAll takes each cutter out of the solids that it reaches, and reports whether it reached any.
func cutAll(solids, cutters []finish.Solid) (reached bool) {
	for i, s := range solids {
		s.Cuts = nil
		bounds := s.Piece(false).Faces.Bounds().Grown(-solid.Flush)
		for _, cutter := range cutters {
			if slices.ContainsFunc(cutter.Piece(false).Cores, func(core solid.Faces) bool { return core.Bounds().Touches(bounds) }) {
				solids[i].Cut(cutter)
				reached = true
			}
		}
	}
	return reached
}
