package minimap

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// frame is the ground that a picture covers.
type frame struct {
	Origin        geom.Vec2
	Metres        float64
	Width, Height int
}

// canvas is a picture from above that keeps whatever is highest.
type canvas struct {
	frame
	// pixels is sRGB with alpha. Where nothing is drawn, the alpha is zero.
	pixels  []uint8
	heights []float32
}

func newCanvas(f frame) *canvas {
	return &canvas{f, make([]uint8, 4*f.Width*f.Height), make([]float32, f.Width*f.Height)}
}

// centre is the world position of a pixel.
func (f frame) centre(column, row int) geom.Vec2 {
	return geom.Vec2{X: float64(column) + 0.5, Z: float64(row) + 0.5}.Scale(f.Metres).Add(f.Origin)
}

// each visits the pixels whose centres lie in some bounds.
func (f frame) each(b geom.Bounds, visit func(pixel int, p geom.Vec2)) {
	first := func(metres float64) int { return int(math.Ceil(metres/f.Metres - 0.5)) }
	lo, hi := b.Min.Plan().Sub(f.Origin), b.Max.Plan().Sub(f.Origin)
	for row := max(0, first(lo.Z)); row < min(f.Height, first(hi.Z+1e-9)); row++ {
		for column := max(0, first(lo.X)); column < min(f.Width, first(hi.X+1e-9)); column++ {
			visit(row*f.Width+column, f.centre(column, row))
		}
	}
}

func (c *canvas) shows(pixel int, height float32) bool {
	return c.pixels[4*pixel+3] == 0 || height >= c.heights[pixel]
}

// sun is in the north-west, as on a printed map.
var sun = geom.Vec3{X: -0.4, Y: 0.82, Z: -0.4}

// draw adds the faces of some parts that look up. An imported texture shows as its material's colour, dimmed.
func (c *canvas) draw(parts []prefab.Part) {
	for i := range parts {
		part := &parts[i]
		for k := range part.Mesh.Triangles() {
			p, q, r := part.Mesh.Triangle(k)
			normal := q.Sub(p).Cross(r.Sub(p))
			if normal.Y < 1e-9 {
				continue
			}
			var color [4]uint8
			c.each(geom.BoundsOf(p, q, r), func(pixel int, at geom.Vec2) {
				weigh := func(a, b geom.Vec3) float64 { return b.Sub(a).Plan().Cross(at.Sub(a.Plan())) / normal.Y }
				u, v, w := weigh(q, r), weigh(r, p), weigh(p, q)
				height := float32(geom.Vec3{X: u, Y: v, Z: w}.Dot(geom.Vec3{X: p.Y, Y: q.Y, Z: r.Y}))
				if min(u, v, w) < -1e-9 || !c.shows(pixel, height) {
					return
				}
				if color[3] == 0 {
					color = shade(part, k, normal.Unit())
				}
				copy(c.pixels[4*pixel:], color[:])
				c.heights[pixel] = height
			})
		}
	}
}

func shade(part *prefab.Part, triangle int, normal geom.Vec3) [4]uint8 {
	color, light := part.Material.Distant(), 0.35+float64(0.75*max(0, normal.Dot(sun)))
	if tints := part.Mesh.Tints; len(tints) > 0 {
		color = color.Times(tints[part.Mesh.Indices[3*triangle]])
	}
	if pbr := part.Material.PBR; pbr != nil && pbr.BaseMap != nil && !part.Material.Coated() {
		light *= 0.35
	}
	level := func(channel float32) uint8 {
		return uint8(math.Round(255 * exact.SRGB(exact.Clamp(float64(channel)*light, 0, 1))))
	}
	return [4]uint8{level(color[0]), level(color[1]), level(color[2]), 255}
}

// stamp copies a picture of a prefab to where a placement stands.
func (c *canvas) stamp(picture *canvas, t geom.Transform) {
	far := picture.centre(picture.Width, picture.Height)
	back := t.Inverse()
	c.each(geom.BoundsOf(picture.Origin.Up(0), far.Up(0)).Transformed(t), func(pixel int, at geom.Vec2) {
		own := back.Point(at.Up(t.At.Y)).Plan().Sub(picture.Origin).Scale(1 / picture.Metres)
		if own.X < 0 || own.Z < 0 || own.X >= float64(picture.Width) || own.Z >= float64(picture.Height) {
			return
		}
		from := int(own.Z)*picture.Width + int(own.X)
		height := float32(t.At.Y + float64(t.Y.Y*float64(picture.heights[from])))
		if color := picture.pixels[4*from : 4*from+4]; color[3] != 0 && c.shows(pixel, height) {
			copy(c.pixels[4*pixel:], color)
			c.heights[pixel] = height
		}
	})
}
