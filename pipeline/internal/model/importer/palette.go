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
	a, b, c := cornersOf(read, triangle)
	area, seen := b.Sub(a).Cross(c.Sub(a)).Length(), p.at(middle)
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
