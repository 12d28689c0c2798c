package importer

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// corner is one of the file's vertices, with what may differ between the triangles that share it.
type corner struct {
	vertex uint32
	normal geom.Vec3
	sample prefab.Color
}

// mesh keeps the vertices that triangles use. It splits one where its faces need normals or colours of their own.
func (im *importer) mesh(read *accessor.Triangles, m *material) (mesh prefab.Mesh) {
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
			c := corner{vertex, normalAt(read, triangle, vertex), samples[i]}
			if last[vertex].after == 0 || last[vertex].corner != c {
				addVertex(&mesh, read, m, c)
				last[vertex] = kept{c, uint32(len(mesh.Positions))}
			}
			mesh.Indices = append(mesh.Indices, last[vertex].after-1)
		}
	}
	if fidelity.poor() {
		im.drop(fmt.Sprintf("the texture of the material %q has detail that vertex colours cannot hold", m.Name), "remove `colors: bake` to keep the texture")
	}
	return mesh
}

// normalAt is the vertex's normal or, where it has none, that of its face.
func normalAt(read *accessor.Triangles, triangle []uint32, vertex uint32) (normal geom.Vec3) {
	if read.Normals != nil {
		normal = vector(read.Normals[3*vertex:]).Unit()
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

func cornersOf(read *accessor.Triangles, triangle []uint32) (a, b, c geom.Vec3) {
	return vector(read.Positions[3*triangle[0]:]), vector(read.Positions[3*triangle[1]:]), vector(read.Positions[3*triangle[2]:])
}

func uvAt(read *accessor.Triangles, vertex uint32) (uv [2]float32) {
	if read.UVs != nil {
		uv = [2]float32(read.UVs[2*vertex:])
	}
	return uv
}

func addVertex(mesh *prefab.Mesh, read *accessor.Triangles, m *material, c corner) {
	mesh.Positions, mesh.Normals = append(mesh.Positions, vector(read.Positions[3*c.vertex:])), append(mesh.Normals, c.normal)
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

// fidelity measures how much of a mesh's area its corners' colours fail to stand for.
type fidelity struct{ area, missed float64 }

// sample gives the texture's colour at each corner of a triangle, and compares those with its middle.
func (f *fidelity) sample(p *palette, read *accessor.Triangles, triangle []uint32) (samples [3]prefab.Color) {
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

// fraction holds a number from a file between 0 and 1, as glTF asks.
func fraction(x float64) float64 { return exact.Clamp(x, 0, 1) }
