package bake

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// needsFine reports whether a model's own mesh must stay off the grid: if it bends, if it is too small, or if
// rounding would flatten or turn over its triangles. An import may lose none, and generated shapes a few slivers.
func needsFine(motion *prefab.Motion, chunks []*chunk) bool {
	const (
		smallest    = 64 * geom.GridStep
		oneSliverIn = 50
	)
	if len(motion.Skins)+len(motion.MorphSets) > 0 {
		return true
	}
	allowed := triangleCount(chunks) / oneSliverIn
	if len(motion.Nodes) > 0 {
		allowed = 0
	}
	bounds := geom.NoBounds()
	for _, c := range chunks {
		bounds = bounds.Union(geom.BoundsOf(c.points...))
		for corners := range slices.Chunk(c.indices, 3) {
			point := func(i int) geom.Vec3 { return c.points[c.vertices[corners[i]].point] }
			if gridHarms(point(0), point(1), point(2)) {
				allowed--
			}
			if allowed < 0 {
				return true
			}
		}
	}
	return !bounds.Empty() && bounds.Size().Length() < smallest
}

func gridHarms(a, b, c geom.Vec3) bool {
	normal := b.Sub(a).Cross(c.Sub(a))
	// What has less area than this, for its size, was a line already.
	if normal.Length() <= 1e-5*b.Sub(a).Length()*c.Sub(a).Length() {
		return false
	}
	a, b, c = inSteps(a), inSteps(b), inSteps(c)
	return b.Sub(a).Cross(c.Sub(a)).Dot(normal) <= 0
}

func inSteps(p geom.Vec3) geom.Vec3 {
	p = p.Scale(geom.GridSteps)
	return geom.Vec3{X: rounded(p.X), Y: rounded(p.Y), Z: rounded(p.Z)}
}
