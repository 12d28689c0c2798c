package render

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

const maxSkylineSide = 2048

// skyline is the scene's height seen from above, blurred more and more. A point that lies below the
// blurred height has things standing around it, and so sees less sky. This is what grounds a
// building in a picture: baked occlusion never shades a neighbour or the ground.
type skyline struct {
	lens   lens
	levels [3]field
}

// skylineBlur is the width of a cell of each level, in texels of the height map.
var skylineBlur = [3]float64{2, 4, 16}

func newSkyline(s *set) *skyline {
	size := s.bounds.Size()
	span := max(size.X, size.Z)
	texel := max(exact.Clamp(max(span, size.Y)/160, 1e-4, 0.2), span/maxSkylineSide)
	above := newLens(Views["top"], geom.Vec3{})
	sky := &skyline{lens: above.covering(s.bounds.Transformed(above.toView).Grown(64*texel), 1/texel)}
	heights := field{sky.lens.width, sky.lens.height, depthMap(s, &sky.lens)}
	for i, height := range heights.values {
		heights.values[i] = max(height, float32(s.floor()))
	}
	blur := 1.0
	for i := range sky.levels {
		for ; blur < skylineBlur[i]; blur *= 2 {
			heights = heights.halved()
		}
		sky.levels[i] = heights
	}
	return sky
}

// openness is the share of the sky that a point of a surface sees, from about a third to 1.
func (sky *skyline) openness(at, face geom.Vec3) float64 {
	p, open := sky.lens.project(sky.lens.toView.Point(at)), 1.0
	for i, blur := range skylineBlur {
		// A wall looks out beyond the blur of its own roof.
		cell := geom.Vec2{X: p.X, Z: p.Y}.Scale(1 / blur).Add(face.Plan().Scale(2.5))
		if slope := (sky.levels[i].at(cell.X, cell.Z) - at.Y) * sky.lens.scale / blur; slope > 0 {
			open -= 0.24 * slope / (slope + 1.5)
		}
	}
	return open
}
