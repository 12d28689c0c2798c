package importer

import (
	"fmt"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// corner is one of the file's vertices, with what may differ between the triangles that share it.
type corner struct {
	vertex uint32
	normal geom.Vec3
	sample prefab.Color
}

// mesh keeps the vertices that triangles use. It splits one where its faces need normals or colours of their own.
func (c *converter) mesh(read *scene.Mesh, m *material) (mesh prefab.Mesh) {
	type kept struct {
		corner
		after uint32
	}
	// Only a vertex's last copy is remembered. Baking welds whatever that misses.
	last := make([]kept, len(read.Positions)/3)
	mesh.Indices = make([]uint32, 0, len(read.Indices))
	var fidelity fidelity
	for triangle := range slices.Chunk(read.Indices, 3) {
		var samples [3]prefab.Color
		if m.palette != nil {
			samples = fidelity.sample(m.palette, read, triangle)
		}
		for i, vertex := range triangle {
			at := corner{vertex, normalAt(read, triangle, vertex), samples[i]}
			if last[vertex].after == 0 || last[vertex].corner != at {
				addVertex(&mesh, read, m, at)
				last[vertex] = kept{at, uint32(len(mesh.Positions))}
			}
			mesh.Indices = append(mesh.Indices, last[vertex].after-1)
		}
	}
	if fidelity.poor() {
		c.Warn(fmt.Sprintf("the texture of the material %q has detail that vertex colours cannot hold", m.Name), "remove `colors: bake` to keep the texture")
	}
	return mesh
}

// normalAt is the vertex's normal or, where it has none, that of its face.
func normalAt(read *scene.Mesh, triangle []uint32, vertex uint32) (normal geom.Vec3) {
	if read.Normals != nil {
		normal = scene.Vector(read.Normals[3*vertex:]).Unit()
	}
	if normal == (geom.Vec3{}) {
		a, b, c := cornersOf(read, triangle)
		normal = b.Sub(a).Cross(c.Sub(a)).Unit()
	}
	if normal == (geom.Vec3{}) {
		normal.Y = 1
	}
	return normal
}

func cornersOf(read *scene.Mesh, triangle []uint32) (a, b, c geom.Vec3) {
	return scene.Vector(read.Positions[3*triangle[0]:]), scene.Vector(read.Positions[3*triangle[1]:]), scene.Vector(read.Positions[3*triangle[2]:])
}

func uvAt(read *scene.Mesh, vertex uint32) (uv [2]float32) {
	if read.UVs != nil {
		uv = [2]float32(read.UVs[2*vertex:])
	}
	return uv
}

func addVertex(mesh *prefab.Mesh, read *scene.Mesh, m *material, c corner) {
	mesh.Positions = append(mesh.Positions, scene.Vector(read.Positions[3*c.vertex:]))
	mesh.Normals = append(mesh.Normals, c.normal)
	if m.textured() {
		mesh.UVs = append(mesh.UVs, m.folded.Apply(uvAt(read, c.vertex)))
	}
	if read.Colors == nil && m.palette == nil {
		return
	}
	tint := prefab.Color{1, 1, 1, 1}
	if read.Colors != nil {
		for i := range tint {
			tint[i] = min(max(read.Colors[4*int(c.vertex)+i], 0), 1)
		}
	}
	if m.palette != nil {
		tint = tint.Times(c.sample)
	}
	if m.opaque {
		tint[3] = 1
	}
	mesh.Tints = append(mesh.Tints, tint)
}
