package bake

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// tangents writes the frame that a normal map needs: at each vertex, the way that u rises, and
// whether the texture's top lies to the left of that. It follows Lengyel, "Computing tangent space
// basis vectors for an arbitrary mesh", 2001.
func (r *run) tangents(out []byte) {
	vertices, indices := r.shape.vertices, r.shape.indices
	across, down := make([]geom.Vec3, len(vertices)), make([]geom.Vec3, len(vertices))
	for i := 0; i < len(indices); i += 3 {
		u, v := r.gradients(vertices[indices[i]], vertices[indices[i+1]], vertices[indices[i+2]])
		for _, corner := range indices[i : i+3] {
			across[corner], down[corner] = across[corner].Add(u), down[corner].Add(v)
		}
	}
	turn := r.pose.Normals()
	for i, v := range vertices {
		normal := direction(turn.Direction(r.normals[v.normal]))
		tangent := direction(across[i].Sub(normal.Scale(normal.Dot(across[i]))))
		handedness := float32(1)
		if normal.Cross(tangent).Dot(down[i]) > 0 {
			handedness = -1
		}
		putFloats(out[16*i:], float32(tangent.X), float32(tangent.Y), float32(tangent.Z), handedness)
	}
}

// gradients gives the directions in which u and v rise across a placed triangle.
func (r *run) gradients(a, b, c vertex) (u, v geom.Vec3) {
	uv := func(at vertex) [2]float32 {
		return r.material.PBR.NormalMap.Transform.Apply([2]float32(r.carried[prefab.UV][at.carried[prefab.UV]][:]))
	}
	edge := func(to vertex) (geom.Vec3, geom.Vec2) {
		p, q := uv(a), uv(to)
		return r.pose.Direction(r.points[to.point].Sub(r.points[a.point])), geom.Vec2{X: float64(q[0] - p[0]), Z: float64(q[1] - p[1])}
	}
	ab, s := edge(b)
	ac, t := edge(c)
	sign := math.Copysign(1, t.Cross(s))
	return ab.Scale(t.Z).Sub(ac.Scale(s.Z)).Scale(sign).Unit(), ac.Scale(s.X).Sub(ab.Scale(t.X)).Scale(sign).Unit()
}
