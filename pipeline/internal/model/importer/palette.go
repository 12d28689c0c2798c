package importer

import (
	"image"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A palette is a base map whose colours go into the vertices.
type palette struct {
	*prefab.Texture
	pixels *image.NRGBA
}

// texel is where texture coordinates fall, in pixels.
func (p *palette) texel(uv [2]float32) geom.Vec2 {
	uv = p.Transform.Apply(uv)
	return geom.Vec2{X: float64(float64(uv[0]) * float64(p.pixels.Rect.Dx())), Z: float64(float64(uv[1]) * float64(p.pixels.Rect.Dy()))}
}

// at is the colour of the pixel under a point.
func (p *palette) at(point geom.Vec2) prefab.Color {
	whole := func(x float64) int { return int(math.Floor(exact.Clamp(x, -1e9, 1e9))) }
	x, y := p.Wrap(whole(point.X), whole(point.Z), p.pixels.Rect.Max)
	return prefab.FromSRGB([4]uint8(p.pixels.Pix[p.pixels.PixOffset(x, y):]))
}

// fidelity measures how much of a mesh's area its corners' colours fail to stand for.
type fidelity struct{ area, missed float64 }

// sample gives the texture's colour at each corner of a triangle, and compares those with its middle.
func (f *fidelity) sample(p *palette, read *scene.Mesh, triangle []uint32) (samples [3]prefab.Color) {
	var points [3]geom.Vec2
	var middle geom.Vec2
	for i, vertex := range triangle {
		points[i] = p.texel(uvAt(read, vertex))
		middle = middle.Add(points[i].Scale(1.0 / 3))
	}
	// A corner that lies on the edge of a swatch takes the colour on its triangle's side.
	const nudge = 0.02
	for i, point := range points {
		samples[i] = p.at(point.Add(middle.Sub(point).Unit().Scale(nudge)))
	}
	area, seen := areaOf(read, triangle), p.at(middle)
	f.area += area
	for channel := range 3 {
		const noticeable = 0.15
		blend := float64(samples[0][channel]+samples[1][channel]+samples[2][channel]) / 3
		if math.Abs(math.Sqrt(blend)-math.Sqrt(float64(seen[channel]))) > noticeable {
			f.missed += area
			break
		}
	}
	return samples
}

func (f *fidelity) poor() bool { return f.missed > f.area/5 }

// spots are where a triangle's colours are looked at, as shares of its corners: the middle first. A swatch is often
// a gradient, and both halves of a pane must be found by any colour of it.
var spots = [...][3]float64{
	{1.0 / 3, 1.0 / 3, 1.0 / 3}, {0.9, 0.05, 0.05}, {0.05, 0.9, 0.05}, {0.05, 0.05, 0.9}, {0.475, 0.475, 0.05}, {0.05, 0.475, 0.475}, {0.475, 0.05, 0.475},
}

// colorsOf is what a triangle shows at each spot, in sRGB levels from 0 to 1.
func (c *converter) colorsOf(m *material, read *scene.Mesh, triangle []uint32) (colors [len(spots)]geom.Vec3) {
	var last geom.Vec3
	for i, shares := range spots {
		var texel geom.Vec2
		var tint geom.Vec3
		for k, vertex := range triangle {
			own := c.tintAt(read, vertex)
			tint = tint.Add(scene.Vector(own[:]).Scale(shares[k]))
			if m.picked != nil {
				texel = texel.Add(m.picked.texel(uvAt(read, vertex)).Scale(shares[k]))
			}
		}
		color := m.ownColor
		if m.picked != nil {
			color = color.Times(m.picked.at(texel))
		}
		light := tint.Times(scene.Vector(color[:]))
		if i > 0 && light.Distance(last) < tiny {
			colors[i] = colors[i-1]
		} else {
			colors[i], last = srgb(light), light
		}
	}
	return colors
}

// evenPaint moves the colour of each written paint group from its vertices into its material, which is what
// painting replaces. The vertices keep only their shading.
func (c *converter) evenPaint() {
	evened := func(p piece) bool { return p.look.repainted && p.Mesh.Tints != nil }
	brightest := map[string]prefab.Color{}
	for _, p := range c.pieces {
		if !evened(p) {
			continue
		}
		top := brightest[p.Paint]
		for _, tint := range p.Mesh.Tints {
			for i, level := range tint.Times(p.Material.Color) {
				top[i] = max(top[i], level)
			}
		}
		brightest[p.Paint] = top
	}
	for k, p := range c.pieces {
		if !evened(p) {
			continue
		}
		top := brightest[p.Paint]
		for v, tint := range p.Mesh.Tints {
			tint = tint.Times(p.Material.Color)
			// A channel that the colour lacks follows the others, so that any paint is shaded alike.
			shade := (tint[0] + tint[1] + tint[2] + tiny) / (top[0] + top[1] + top[2] + tiny)
			for i, level := range top[:3] {
				p.Mesh.Tints[v][i] = shade
				if level > faint {
					p.Mesh.Tints[v][i] = tint[i] / level
				}
			}
		}
		copy(c.pieces[k].Material.Color[:3], top[:3])
	}
}

// A channel under faint says nothing of shading, and tiny keeps black from dividing by zero.
const faint, tiny = 0.02, 1e-6
