package building

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

// The occlusion of a tile's small faces, which is alike in every bay and so is not traced.
const (
	revealShade = 0.7
	fillShade   = 0.9
	trimShade   = 0.95
	insideShade = 0.8
)

// pierced is a rectangle of wall, from low to high, round the outline of an opening. Every face runs
// from a corner of the rectangle to the outline, so the wall has no crack after rounding.
func pierced(low, high geom.Vec3, outline []geom.Vec3) (faces solid.Faces) {
	lowRight, highLeft := geom.Vec3{X: high.X, Y: low.Y, Z: low.Z}, geom.Vec3{X: low.X, Y: high.Y, Z: low.Z}
	if outline == nil {
		faces.Add(low, lowRight, high, highLeft)
		return faces
	}
	head := outline[2:]
	faces.Add(low, lowRight, outline[1], outline[0])
	faces.Add(lowRight, high, head[0], outline[1])
	faces.Add(highLeft, low, outline[0], head[len(head)-1])
	if len(head) == 2 {
		faces.Add(high, highLeft, head[1], head[0])
		return faces
	}
	crown := len(head) / 2
	faces.Add(high, highLeft, head[crown])
	for i := range crown {
		faces.Add(high, head[i+1], head[i])
		faces.Add(highLeft, head[crown+i+1], head[crown+i])
	}
	return faces
}

// between joins two outlines of an opening: a reveal when the second is deeper, a border when it is smaller.
func between(outer, inner []geom.Vec3) (faces solid.Faces) {
	for i := range outer {
		next := (i + 1) % len(outer)
		faces.Add(outer[i], outer[next], inner[next], inner[i])
	}
	return faces
}

func shaded(look finish.Look, shade float32, faces solid.Faces) finish.Piece {
	return finish.Piece{Label: finish.Label{Look: look}, Body: solid.Body{Faces: faces}, Shade: shade}
}

// pieces is all of a tile but its wall, in its own frame. A piece with no material takes the wall's.
func (t *Tile) pieces(build construction) (pieces []finish.Piece) {
	if o := t.Opening; o != nil {
		var reveal finish.Look
		if o.Frame != nil && build != shell {
			reveal = *o.Frame
		}
		depth := o.Depth
		if build != closed {
			depth = thickness
		}
		pieces = append(pieces, shaded(reveal, revealShade, between(o.outline(0, 0), o.outline(0, -depth))))
		if build == closed || (build == hollow && !o.passable()) {
			pieces = append(pieces, o.closure(min(o.Depth, depth), build == hollow)...)
		}
	}
	for _, s := range t.Solids {
		if s.Detail != finish.Far && build != shell {
			piece := s.Piece(false)
			piece.Shade = trimShade
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// closure is the fill of an opening, with its frame and bars.
func (o *Opening) closure(depth float64, seenFromInside bool) []finish.Piece {
	var fill, frame solid.Faces
	look, border := o.Fill, 0.0
	if o.Frame != nil {
		look, border = *o.Frame, min(o.FrameWidth, float64(o.Size[0]/4), float64(o.Size[1]/4))
		frame = between(o.outline(0, -depth), o.outline(border, -depth))
	}
	inner := o.outline(border, -depth)
	fill.Add(inner...)
	if seenFromInside {
		fill, frame = append(fill, fill.Reversed()...), append(frame, frame.Reversed()...)
	}
	if o.Frame != nil && len(fill) > 0 {
		frame = append(frame, o.bars(fill[0])...)
	}
	return []finish.Piece{shaded(o.Fill, fillShade, fill), shaded(look, trimShade, frame)}
}

// bars divide a pane. The upright ones stand a little before the level ones, so that they do not flicker where they cross.
func (o *Opening) bars(pane solid.Face) (faces solid.Faces) {
	box, within := pane.Bounds(), solid.Column(pane)
	half := float64(0.4 * max(o.FrameWidth, 0.05))
	add := func(low, high geom.Vec3) { faces = append(faces, pierced(low, high, nil).Within(within)...) }
	for column := 1; column < o.Panes[0]; column++ {
		x, z := exact.Lerp(box.Min.X, box.Max.X, float64(column)/float64(o.Panes[0])), box.Min.Z+0.04
		add(geom.Vec3{X: x - half, Y: box.Min.Y, Z: z}, geom.Vec3{X: x + half, Y: box.Max.Y, Z: z})
	}
	for row := 1; row < o.Panes[1]; row++ {
		y, z := exact.Lerp(box.Min.Y, box.Max.Y, float64(row)/float64(o.Panes[1])), box.Min.Z+0.02
		add(geom.Vec3{X: box.Min.X, Y: y - half, Z: z}, geom.Vec3{X: box.Max.X, Y: y + half, Z: z})
	}
	return faces
}
