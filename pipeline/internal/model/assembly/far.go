package assembly

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A solid of a building with storeys is too small for the far form when its longest side is under
// smallLength, or when it is a bar that is thinner than smallWidth and shorter than barLength.
const (
	smallLength = 1.0
	smallWidth  = 0.25
	barLength   = 4.0
)

// addFar draws the far form, unless it would be the near one, which has so many triangles before finishing.
func (a *assembler) addFar(nearTriangles int) {
	work := finish.Work{Rooted: a.Building}
	var imported []prefab.Part
	same := len(a.plans) == 0
	for _, item := range a.Items {
		for _, plan := range item.Plans {
			work.Pieces = append(work.Pieces, plan.Far()...)
		}
		for _, s := range item.Solids {
			same = same && s.Detail != finish.Far
			if a.seenFromFar(s) {
				s.Storey = a.storeyOf(s.Storey, s.Pose)
				work.Pieces = append(work.Pieces, s.Piece(true))
				nearTriangles -= work.Pieces[len(work.Pieces)-1].Faces.Triangles()
			}
		}
		for _, i := range item.Imports {
			same = same && i.Detail != finish.Near && i.Detail != finish.Far && a.imports[i.Prefab].SameFar
			if i.Detail != finish.Near {
				imported = append(imported, a.importedParts(i, true)...)
			}
		}
	}
	a.Prefab.SameFar = same && nearTriangles == 0
	if !a.Prefab.SameFar {
		a.Prefab.Far = append(work.Parts(), imported...)
	}
}

func (a *assembler) seenFromFar(s finish.Solid) bool {
	if s.Detail != "" || len(a.plans) == 0 || s.Shape.Sheet != nil {
		return s.Detail != finish.Near
	}
	sides := s.Size().Array()
	slices.Sort(sides[:])
	return sides[2] >= smallLength && (sides[1] >= smallWidth || sides[2] >= barLength)
}
