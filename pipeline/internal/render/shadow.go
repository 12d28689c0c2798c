package render

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

const (
	maxShadowSide = 4096
	// A perspective view gets a finer map for what is near: the first reaches at least firstCascade
	// metres, and each of the others cascadeGrowth times as far as the one before.
	firstCascade  = 24
	cascadeGrowth = 3.5
	maxCascades   = 4
)

// shadows says where the sun reaches. The maps are in order of depth from the camera.
type shadows []shadowMap

type shadowMap struct {
	lens     lens
	nearness []float32
	// until is the greatest depth from the camera that the map serves.
	until float64
}

func castShadows(s *set, sun Angle, camera *lens) shadows {
	light := newLens(sun, s.bounds.Centre())
	casters := s.extent(light.toView.Point)
	side := float64(min(maxShadowSide, max(256, 3*max(camera.width, camera.height)/2)))
	cast := func(box geom.Bounds, until float64) shadowMap {
		scale := side / max(box.Size().X, box.Size().Y, 1e-3)
		l := light.covering(box.Grown(4/scale), scale)
		return shadowMap{l, depthMap(s, &l), until}
	}
	var maps shadows
	if camera.perspective {
		depths := s.bounds.Transformed(camera.toView)
		from := max(nearPlane, depths.Min.Z)
		for to := max(firstCascade, from*cascadeGrowth/2); to < depths.Max.Z && len(maps) < maxCascades-1; from, to = to, to*cascadeGrowth {
			seen := camera.slice(from, to, light.toView)
			maps = append(maps, cast(geom.BoundsOf(seen.Min.Max(casters.Min), seen.Max.Min(casters.Max)), to))
		}
	}
	return append(maps, cast(casters, math.MaxFloat64))
}

// slice holds what the lens sees between two depths, after t.
func (l *lens) slice(from, to float64, t geom.Transform) geom.Bounds {
	box := geom.NoBounds()
	for corner := range 4 {
		sight := l.ray(float64(corner&1*l.width), float64(corner>>1*l.height))
		box = box.With(t.Point(sight.at(from))).With(t.Point(sight.at(to)))
	}
	return box
}

// sunlight is the share of the sun that reaches a point of a surface, from 0 to 1.
func (maps shadows) sunlight(at, face geom.Vec3, depth float64) float64 {
	i := 0
	for i < len(maps)-1 && depth > maps[i].until {
		i++
	}
	return maps[i].sunlight(at, face)
}

// sunlight averages a square of 4×4 texels. Each is compared with the surface's own plane at that
// texel, so a slope does not shade itself and shadows still touch what casts them.
func (m *shadowMap) sunlight(at, face geom.Vec3) float64 {
	l, texel := &m.lens, 1/m.lens.scale
	p := l.project(l.toView.Point(at.Add(face.Scale(texel))))
	if !(p.X >= 2 && p.Y >= 2 && p.X < float64(l.width-2) && p.Y < float64(l.height-2)) {
		return 1
	}
	tilt := l.toView.Direction(face)
	perX, perY := float64(exact.Clamp(tilt.X/tilt.Z, -6, 6)*texel), float64(exact.Clamp(tilt.Y/tilt.Z, -6, 6)*texel)
	left, top := int(p.X-1.5), int(p.Y-1.5)
	offsetX, offsetY := p.X-1.5-float64(left), p.Y-1.5-float64(top)
	across, down := [4]float64{1 - offsetX, 1, 1, offsetX}, [4]float64{1 - offsetY, 1, 1, offsetY}
	start, lit := p.Z+texel-float64((1+offsetX)*perX)-float64((1+offsetY)*perY), 0.0
	for row, weight := range down {
		own, sum := start, 0.0
		for column, blocker := range m.nearness[(top+row)*l.width+left:][:4] {
			if float64(blocker) <= own {
				sum += across[column]
			}
			own += perX
		}
		lit, start = lit+float64(sum*weight), start+perY
	}
	return lit / 9
}
