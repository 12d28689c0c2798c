package importer

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// addBacks draws the other side of the sheets that were double-sided, and now share a material that is not.
// Exporters mark nearly everything so, and therefore only what can be seen from behind gets a back.
func (c *converter) addBacks() error {
	if !slices.ContainsFunc(c.pieces, func(p piece) bool { return p.look.needsBack && p.node.near }) {
		return nil
	}
	var sheets []*sheet
	for i, p := range c.pieces {
		if !p.node.near {
			continue
		}
		for _, island := range islandsOf(&p.Mesh) {
			sheets = append(sheets, &sheet{piece: &c.pieces[i], indices: island})
		}
	}
	bounds := boundsOf(c.drawn())
	for _, rise := range []float64{-30, 10, 45, 80} {
		for turn := 10.0; turn < 360; turn += 60 {
			if err := c.Spend(0); err != nil {
				return err
			}
			sin, cos := exact.SinCosDegrees(rise)
			lookAt(sheets, bounds, geom.Vec2{Z: cos}.Turned(turn).Up(sin))
		}
	}
	backs := map[*piece][]uint32{}
	for _, s := range sheets {
		// A few pixels of a solid's inside show through the cracks of any picture.
		const oneIn = 50
		if s.piece.look.needsBack && s.behind*oneIn > s.seen {
			backs[s.piece] = append(backs[s.piece], s.indices...)
		}
	}
	for p, indices := range backs {
		back := p.Mesh.Loose(indices)
		slices.Reverse(back.Indices)
		for i, normal := range back.Normals {
			back.Normals[i] = normal.Scale(-1)
		}
		p.Mesh.Append(&back)
	}
	return nil
}

// A sheet is triangles that hang together, with the pixels in which they were seen, and seen from behind.
type sheet struct {
	piece        *piece
	indices      []uint32
	seen, behind int
}

// viewSide is the pixels along a side of each view.
const viewSide = 192

// A view is a small picture of which sheet is nearest at each pixel.
type view [viewSide * viewSide]struct {
	nearness float64
	sheet    *sheet
	behind   bool
}

// lookAt pictures the sheets from one direction, and counts their pixels.
func lookAt(sheets []*sheet, bounds geom.Bounds, toEye geom.Vec3) {
	span := bounds.Size().Length()
	if span == 0 {
		return
	}
	scale := viewSide / span
	into := geom.PlaneAt(bounds.Centre(), toEye).Inverse().Then(geom.Scaled(geom.Vec3{X: scale, Y: scale, Z: scale})).
		Then(geom.Moved(geom.Vec3{X: viewSide / 2, Y: viewSide, Z: viewSide / 2}))
	v := new(view)
	// The ground hides the open underside of whatever stands on it.
	if bounds.Size().Y > span/100 {
		lo, hi := bounds.Min.Sub(geom.Vec3{Y: span / 1000}), bounds.Max.Plan().Up(bounds.Min.Y-span/1000)
		v.draw(nil, into.Point(lo), into.Point(geom.Vec3{X: lo.X, Y: lo.Y, Z: hi.Z}), into.Point(hi))
		v.draw(nil, into.Point(lo), into.Point(geom.Vec3{X: hi.X, Y: lo.Y, Z: lo.Z}), into.Point(hi))
	}
	for _, s := range sheets {
		at := s.piece.Mesh.Positions
		for triangle := range slices.Chunk(s.indices, 3) {
			v.draw(s, into.Point(at[triangle[0]]), into.Point(at[triangle[1]]), into.Point(at[triangle[2]]))
		}
	}
	for _, pixel := range v {
		if pixel.sheet != nil {
			pixel.sheet.seen++
		}
		if pixel.sheet != nil && pixel.behind {
			pixel.sheet.behind++
		}
	}
}

// draw takes corners whose X and Z are in pixels, and whose Y is their nearness.
func (v *view) draw(s *sheet, a, b, c geom.Vec3) {
	area := b.Plan().Sub(a.Plan()).Cross(c.Plan().Sub(a.Plan()))
	if area == 0 {
		return
	}
	pixel := func(x float64) int { return int(exact.Clamp(x, 0, viewSide-1)) }
	lo, hi := a.Min(b).Min(c), a.Max(b).Max(c)
	for z := pixel(lo.Z); z <= pixel(hi.Z); z++ {
		for x := pixel(lo.X); x <= pixel(hi.X); x++ {
			middle := geom.Vec2{X: float64(x) + 0.5, Z: float64(z) + 0.5}
			toA, toB, toC := a.Plan().Sub(middle), b.Plan().Sub(middle), c.Plan().Sub(middle)
			weights := geom.Vec3{X: toB.Cross(toC), Y: toC.Cross(toA), Z: toA.Cross(toB)}.Scale(1 / area)
			nearness := weights.Dot(geom.Vec3{X: a.Y, Y: b.Y, Z: c.Y})
			if area < 0 {
				// Where a file has both sides already, the front wins.
				nearness -= 1e-3
			}
			if at := &v[z*viewSide+x]; min(weights.X, weights.Y, weights.Z) >= 0 && nearness > at.nearness {
				at.nearness, at.sheet, at.behind = nearness, s, area < 0
			}
		}
	}
}
