package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A footprint is the patch of a facet that one pixel covers.
type footprint struct {
	// width is in metres. Long reaches from one end to the other, for a face that is seen aslant.
	width float64
	long  geom.Vec3
}

func (f *facet) footprint(sight ray, width float64) footprint {
	along := sight.along.Unit()
	facing := along.Dot(f.outward)
	return footprint{width, along.Sub(f.outward.Scale(facing)).Scale(width / max(math.Abs(facing), 0.01))}
}

// maxTaps is the most samples taken along a footprint, as a GPU's anisotropic filter would.
const maxTaps = 6

// texel is a texture's mean over a footprint. With no texture it is white.
func (f *facet) texel(t *texture, h hit, area footprint) (color prefab.Color) {
	mesh := &f.piece.Mesh
	if t == nil || len(mesh.UVs) == 0 {
		return prefab.Color{1, 1, 1, 1}
	}
	a, b, c := mesh.UVs[f.corners[0]], mesh.UVs[f.corners[1]], mesh.UVs[f.corners[2]]
	centre := [2]float32{h.blend(a[0], b[0], c[0]), h.blend(a[1], b[1], c[1])}
	// Patterns cover whole streets, and are the ones seen at a slant.
	if !f.piece.Material.Coated() {
		return t.sample(centre, area.width*f.uvPerMetre)
	}
	length := area.long.Length()
	taps := math.Ceil(exact.Clamp(length/area.width, 1, maxTaps))
	width := max(area.width, length/taps) * f.uvPerMetre
	across, down := area.long.Dot(f.perU), area.long.Dot(f.perV)
	for tap := 0.5; tap < taps; tap++ {
		offset := tap/taps - 0.5
		sampled := t.sample([2]float32{centre[0] + float32(across*offset), centre[1] + float32(down*offset)}, width)
		for i := range color {
			color[i] += sampled[i] / float32(taps)
		}
	}
	return color
}

// levels is a texel of a map that holds numbers, and not light.
func (f *facet) levels(t *texture, h hit, area footprint) geom.Vec3 {
	return encode(rgbOf(f.texel(t, h, area)))
}

// readMaps gives a spot what its PBR material says there.
func (s *spot) readMaps(pbr *prefab.PBR, area footprint) {
	s.roughness, s.metallic = pbr.Roughness, pbr.Metallic
	if s.piece.roughnessMap != nil {
		levels := s.levels(s.piece.roughnessMap, s.hit, area)
		s.roughness, s.metallic = float64(s.roughness*levels.Y), float64(s.metallic*levels.Z)
	}
	if s.piece.normalMap != nil && s.uvPerMetre > 0 {
		bump := s.levels(s.piece.normalMap, s.hit, area).Scale(2).Sub(grey(1))
		frame := geom.Transform{X: s.perU.Unit().Scale(pbr.NormalScale), Y: s.perV.Unit().Scale(-pbr.NormalScale), Z: s.normal}
		s.normal = frame.Direction(bump).Unit()
	}
	if s.piece.occlusionMap != nil {
		s.open *= exact.Lerp(1, s.levels(s.piece.occlusionMap, s.hit, area).X, pbr.OcclusionStrength)
	}
	if pbr.Emissive != [3]float64{} {
		s.emitted = geom.V3(pbr.Emissive).Times(rgbOf(s.texel(s.piece.emissiveMap, s.hit, area)))
	}
}
