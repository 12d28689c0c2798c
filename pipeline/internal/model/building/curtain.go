package building

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// dressings gives the chance that a window of each class has curtains, and that it has a blind.
var dressings = map[string]struct{ curtains, blind float64 }{
	"home":   {0.55, 0.4},
	"office": {0, 0.55},
	"shop":   {0, 0.3},
}

// The colours of curtains, and of blinds.
var (
	cloths = [][4]uint8{{240, 232, 212, 255}, {246, 244, 238, 255}, {232, 208, 160, 255}, {196, 98, 84, 255}, {150, 178, 146, 255}, {226, 176, 160, 255}}
	linens = [][4]uint8{{244, 240, 228, 255}, {226, 214, 188, 255}, {208, 212, 214, 255}}
)

// dressed is a tile's pieces for one bay. Each window of a detailed plan has its own hangings, and a room of its
// own gloom behind them. Those of a furnished plan are seen through.
func (d *drawer) dressed(pieces []finish.Piece, o *Opening, class string, key exact.Key) []finish.Piece {
	seenThrough := d.Furnished && d.build == hollow
	if (!d.Detailed && !seenThrough) || d.build == shell || o == nil || o.Kind != Window || o.Fill.Material.Surface != prefab.Glass {
		return pieces
	}
	pane := slices.IndexFunc(pieces, func(p finish.Piece) bool { return p.Shade == fillShade && len(p.Faces) > 0 })
	if pane < 0 {
		return pieces
	}
	pieces = slices.Clone(pieces)
	if seenThrough {
		pieces[pane].Material.Color[3] = min(clearGlass, o.Fill.Material.Color[3])
		pieces = append(pieces, d.casing(o, pieces[pane].Faces[0])...)
	} else {
		gloom := float32(key.With("gloom").Range(0.25, 0.6))
		pieces[pane].Tint = prefab.Color{gloom, gloom, gloom, 1}
	}
	glass, odds := pieces[pane].Faces[0], dressings[cmp.Or(class, o.Class)]
	hang := func(faces solid.Faces, out float64, color [4]uint8) {
		// In a solid building the cloth lies on the glass and takes its surface, so that it mirrors the sky and glows at night.
		cloth := finish.Look{Material: prefab.Material{Name: "curtain", Surface: prefab.Glass, Color: prefab.Color{1, 1, 1, 1}}}
		faces = faces.Within(solid.Column(glass))
		if d.build == hollow {
			cloth.Material.Surface, out = prefab.Paved, out-0.04
			faces = append(faces, faces.Reversed()...)
		}
		piece := shaded(cloth, insideShade, faces.Transformed(geom.Moved(geom.Vec3{Z: out})))
		piece.Tint = prefab.FromSRGB(color)
		pieces = append(pieces, piece)
	}
	if key.With("blind").Unit() < odds.blind {
		hang(blind(glass.Bounds(), key.With("drop").Range(0.15, 0.6)), 0.008, linens[key.With("linen").Int(0, len(linens)-1)])
	}
	if key.With("curtains").Unit() < odds.curtains {
		hang(curtains(glass.Bounds(), key), 0.014, cloths[key.With("cloth").Int(0, len(cloths)-1)])
	}
	return pieces
}

// blind covers a share of a pane, from the top.
func blind(pane geom.Bounds, drop float64) solid.Faces {
	pane.Min.Y = exact.Lerp(pane.Max.Y, pane.Min.Y, drop)
	return pierced(pane.Min, pane.Max, nil)
}

// curtains hang at both sides of a pane, either straight or swept back.
func curtains(pane geom.Bounds, key exact.Key) (faces solid.Faces) {
	at := func(x, y float64) geom.Vec3 {
		return geom.Vec3{X: exact.Lerp(pane.Min.X, pane.Max.X, x), Y: y, Z: pane.Min.Z}
	}
	top := key.With("drawn").Range(0.18, 0.42)
	foot := top
	if key.With("swept").Unit() < 0.6 {
		foot = 0.1
	}
	faces.Add(at(0, pane.Min.Y), at(foot, pane.Min.Y), at(top, pane.Max.Y), at(0, pane.Max.Y))
	faces.Add(at(1-foot, pane.Min.Y), at(1, pane.Min.Y), at(1, pane.Max.Y), at(1-top, pane.Max.Y))
	return faces
}

// casing is what a window needs to be seen from its room: the backs of its bars, a surround and a ledge.
func (d *drawer) casing(o *Opening, glass solid.Face) []finish.Piece {
	const surround, proud = 0.07, 0.015
	faces := between(o.outline(0, -thickness-proud), o.outline(-surround, -thickness-proud))
	faces = append(faces, between(o.outline(0, -thickness), o.outline(0, -thickness-proud))...)
	box := o.box()
	if box.Min.Y > 0.3 {
		ledge := geom.BoundsOf(geom.Vec3{X: box.Min.X - surround, Y: box.Min.Y - 0.04, Z: -thickness - 0.06}, geom.Vec3{X: box.Max.X + surround, Y: box.Min.Y + 0.005, Z: -thickness})
		faces = append(faces, solid.Cuboid(ledge)...)
	}
	pieces := []finish.Piece{shaded(d.Interior.Trim, trimShade, faces)}
	if o.Frame != nil {
		pieces = append(pieces, shaded(*o.Frame, trimShade, o.bars(glass).Reversed()))
	}
	return pieces
}
