package building

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// blend sums colours by the area that they cover.
type blend struct {
	sum  geom.Vec3
	area float64
}

func (b *blend) add(color prefab.Color, area float64) {
	b.sum = b.sum.Add(geom.Vec3{X: float64(color[0]), Y: float64(color[1]), Z: float64(color[2])}.Scale(area))
	b.area += area
}

// Far is the block seen from a distance: one plain face for each storey of each wall, in the colour
// that its windows and trim blur into.
func (p *Plan) Far() []finish.Piece {
	d := &drawer{Plan: p}
	d.Pieces = append(d.Pieces, p.core())
	blends := make([]blend, len(p.Tiles))
	for i, tile := range p.Tiles {
		blends[i] = tile.blend()
	}
	for from := 0; from < len(p.Floors); {
		// The lowest floor stands alone, so that the ground's shade does not climb the whole wall.
		to := from + 1
		for from > 0 && to < len(p.Floors) && p.Floors[to].Storey == p.Floors[from].Storey {
			to++
		}
		for wall := range p.Walls {
			d.drawPlain(from, to, wall, p.meanColor(p.Floors[from:to], wall, blends))
		}
		from = to
	}
	d.drawRoofForm(&p.roofed().Far, nil)
	return d.Pieces
}

// blend is the colours of a tile apart from its wall, as shares of its bay.
func (t *Tile) blend() (b blend) {
	for _, piece := range t.pieces(closed) {
		for _, face := range piece.Faces {
			if face.Normal.Z > 0 && piece.Material.Name != "" {
				shade := prefab.Color{piece.Shade, piece.Shade, piece.Shade, 1}
				b.add(piece.Material.Color.Times(shade), face.Area()*face.Normal.Z/(t.Size[0]*t.Size[1]))
			}
		}
	}
	if b.area > 1 {
		return blend{b.sum.Scale(1 / b.area), 1}
	}
	return b
}

func (p *Plan) meanColor(floors []Floor, wall int, tiles []blend) geom.Vec3 {
	var mean blend
	for _, floor := range floors {
		bare := p.Walls[wall].Length()
		for _, bay := range floor.Bays[wall] {
			if width := bay.To - bay.From; bay.Tile > 0 {
				tile := tiles[bay.Tile-1]
				covered := float64(tile.area * width)
				mean = blend{mean.sum.Add(tile.sum.Scale(width)), mean.area + covered}
				bare -= covered
			}
		}
		for _, course := range floor.Courses {
			covered := min(bare, p.Walls[wall].Length()*course.Height/floor.Height)
			mean.add(course.Material.Color, covered)
			bare -= covered
		}
		mean.add(floor.Material.Color, bare)
	}
	return mean.sum.Scale(1 / mean.area)
}

// drawPlain reaches the mean colour through a tint, which survives repainting. A tint cannot brighten,
// so the material's own colour rises where the mean is above it.
func (d *drawer) drawPlain(from, to, wall int, mean geom.Vec3) {
	look, tint := d.Floors[from].Look, prefab.Color{1, 1, 1, 1}
	for i, level := range mean.Array() {
		look.Material.Color[i] = max(look.Material.Color[i], float32(level))
		if look.Material.Color[i] > 0 {
			tint[i] = float32(level) / look.Material.Color[i]
		}
	}
	top := d.Floors[to-1].Base + d.Floors[to-1].Height
	faces := pierced(geom.Vec3{Y: d.Floors[from].Base}, geom.Vec3{X: d.Walls[wall].Length(), Y: top}, nil)
	d.add(from, look, 0, solid.Body{Faces: faces.Transformed(d.Walls[wall].Frame(0, 0))})
	d.Pieces[len(d.Pieces)-1].Tint = tint
}
