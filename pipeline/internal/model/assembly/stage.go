package assembly

import (
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Bare is the recipe with only what its stages show, so that variants which differ in their fittings share them.
func (r *Recipe) Bare() *Recipe {
	bare := &Recipe{Lot: r.Lot, Data: r.Data}
	for _, item := range r.Items {
		var kept Item
		for _, plan := range item.Plans {
			kept.Plans = append(kept.Plans, plan.Bare())
		}
		for _, s := range item.Solids {
			if !item.Fitting && s.Detail != finish.Near && s.Material.Surface != prefab.Emissive {
				kept.Solids = append(kept.Solids, s)
			}
		}
		if len(kept.Plans)+len(kept.Solids) > 0 {
			bare.Items = append(bare.Items, kept)
		}
	}
	return bare
}

// Stage is a bare recipe under construction: its walls, floors and main solids, cut off at a share
// of their height. It has colliders, and no windows, signs or anchors.
func Stage(r *Recipe, progress float64) *prefab.Prefab {
	pieces, colliders, height := shell(r, progress)
	cut := solid.Plane{Normal: geom.Vec3{Y: 1}, Offset: height}
	stage := &prefab.Prefab{SameFar: true, Lot: r.Lot, Data: r.Data}
	work := finish.Work{Rooted: true, Pieces: make([]finish.Piece, 0, len(pieces))}
	for _, piece := range pieces {
		work.Pieces = appendBelow(work.Pieces, piece, cut)
	}
	stage.Near = work.Parts()
	for _, collider := range colliders {
		points := prefab.ColliderPoints(collider)
		switch bounds := geom.BoundsOf(points...); {
		case bounds.Max.Y <= cut.Offset:
			stage.Colliders = append(stage.Colliders, collider)
		case bounds.Min.Y < cut.Offset-solid.Flush:
			for i := range points {
				points[i].Y = min(points[i].Y, cut.Offset)
			}
			stage.Colliders = append(stage.Colliders, prefab.HullCollider(points, collider.Material))
		}
	}
	return stage
}

// shell is the structure of a building, and how high it has risen. It rises as its walls do, if it has storeys.
func shell(r *Recipe, progress float64) (pieces []finish.Piece, colliders []wire.Collider, height float64) {
	all := Merge(r.Items)
	walls, top := 0.0, 0.0
	for _, plan := range all.Plans {
		walls = max(walls, plan.Pose.Point(geom.Vec3{Y: plan.Height()}).Y)
	}
	for _, s := range all.Solids {
		piece := s.Piece(true)
		pieces = append(pieces, piece)
		colliders = append(colliders, s.Fixtures().Colliders...)
		top = max(top, piece.Faces.Bounds().Max.Y)
	}
	// A mast should not make the walls rise all in the first stage, nor a kiosk hold back a stadium.
	if walls > top/3 {
		top = walls
	}
	height = float64(top * progress)
	for _, plan := range all.Plans {
		drawing := plan.Shell(height)
		pieces = append(pieces, drawing.Pieces...)
		colliders = append(colliders, drawing.Colliders...)
	}
	return pieces, colliders, height
}

// appendBelow adds what lies under a cut, and a piece for the surface that the cut lays bare.
func appendBelow(pieces []finish.Piece, piece finish.Piece, cut solid.Plane) []finish.Piece {
	under := func(faces solid.Faces) bool { return faces.Bounds().Max.Y < cut.Offset-solid.Flush }
	if under(piece.Faces) && !slices.ContainsFunc(piece.Cores, func(core solid.Faces) bool { return !under(core) }) {
		return append(pieces, piece)
	}
	behind := func(faces solid.Faces) (kept solid.Faces) {
		for _, face := range faces {
			_, share := cut.Split(face)
			kept = append(kept, share...)
		}
		return kept
	}
	var caps solid.Faces
	piece.Cores = slices.DeleteFunc(piece.Cores, func(core solid.Faces) bool { return core.Bounds().Min.Y > cut.Offset-solid.Flush })
	for i, core := range piece.Cores {
		if under(core) {
			continue
		}
		section := solid.ConvexOf(core).Section(cut.Offset)
		caps = append(caps, section...)
		piece.Cores[i] = append(section, behind(core)...)
	}
	piece.Faces = behind(piece.Faces)
	return append(pieces, piece, finish.Piece{Label: piece.Label, Body: solid.Body{Faces: caps}, Shade: 1})
}
