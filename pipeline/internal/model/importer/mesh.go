package importer

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A share is the triangles of a mesh that have one look.
type share struct {
	look    *material
	indices []uint32
}

// share sorts a mesh's triangles by the rules that choose by colour.
func (c *converter) share(mesh *scene.Mesh, n *node) (shares []share, err error) {
	if len(mesh.Indices) == 0 {
		return nil, nil
	}
	if !n.near && !n.far {
		// A collider's textures are never seen, so they are not read.
		return []share{{&material{Material: prefab.Material{Name: tidyName(mesh.Material.Name, unnamed)}}, mesh.Indices}}, nil
	}
	materialOf := func(chosen *rule) (*material, error) {
		look, err := c.material(materialKey{mesh.Material, chosen})
		if err == nil && look.given != nil && mesh.UVs == nil {
			return nil, source.Errorf(look.given.Where, "the node %q has no UVs to lay a texture on", n.Name).WithHint("unwrap it before exporting, or use a kit's material, whose texture needs none")
		}
		return look, err
	}
	whole, err := materialOf(nil)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(c.Rules, func(r rule) bool { return r.Color != nil }) {
		return []share{{whole, mesh.Indices}}, nil
	}
	places := map[*rule]int{}
	for triangle := range slices.Chunk(mesh.Indices, 3) {
		colors := c.colorsOf(whole, mesh, triangle)
		c.swatches.add(colors[0], areaOf(mesh, triangle))
		chosen := c.ruleNear(colors[:])
		if _, known := places[chosen]; !known {
			look, err := materialOf(chosen)
			if err != nil {
				return nil, err
			}
			c.applied[chosen] = true
			places[chosen] = len(shares)
			shares = append(shares, share{look: look})
		}
		s := &shares[places[chosen]]
		s.indices = append(s.indices, triangle...)
	}
	return shares, nil
}

// extras are what the converter has worked out for each of a mesh's vertices. Any may be nil.
type extras struct {
	joints, weights []prefab.Value
	rows            []float32
}

// corner is one of the file's vertices, with what may differ between the triangles that share it.
type corner struct {
	vertex uint32
	normal geom.Vec3
	sample prefab.Color
}

// mesh keeps the vertices that triangles use. It splits one where its faces need normals or colours of their own.
func (c *converter) mesh(read *scene.Mesh, s share, extra extras) prefab.Mesh {
	count := min(len(read.Positions)/3, len(s.indices))
	mesh := prefab.Mesh{Indices: make([]uint32, 0, len(s.indices)), Positions: make([]geom.Vec3, 0, count), Normals: make([]geom.Vec3, 0, count)}
	// Only a vertex's last copy is remembered, counted from 1. Baking welds whatever that misses.
	last := make([]uint32, len(read.Positions)/3)
	var samplesKept []prefab.Color
	var fidelity fidelity
	for triangle := range slices.Chunk(s.indices, 3) {
		var samples [3]prefab.Color
		if s.look.palette != nil {
			samples = fidelity.sample(s.look.palette, read, triangle)
		}
		for i, vertex := range triangle {
			at := corner{vertex, normalAt(read, triangle, vertex), samples[i]}
			if kept := last[vertex]; kept == 0 || mesh.Normals[kept-1] != at.normal || samplesKept != nil && samplesKept[kept-1] != at.sample {
				c.addVertex(&mesh, read, s.look, at)
				extra.addTo(&mesh, vertex)
				if s.look.palette != nil {
					samplesKept = append(samplesKept, at.sample)
				}
				last[vertex] = uint32(len(mesh.Positions))
			}
			mesh.Indices = append(mesh.Indices, last[vertex]-1)
		}
	}
	if fidelity.poor() {
		c.Warn(fmt.Sprintf("the texture of the material %q has detail that vertex colours cannot hold", s.look.Name), "remove `colors: bake`, and choose it by name, to keep the texture")
	}
	return mesh
}

// normalAt is the vertex's normal or, where it has none, that of its face.
func normalAt(read *scene.Mesh, triangle []uint32, vertex uint32) (normal geom.Vec3) {
	if read.Normals != nil {
		normal = scene.Vector(read.Normals[3*vertex:]).Unit()
	}
	if normal == (geom.Vec3{}) {
		normal = acrossOf(read, triangle).Unit()
	}
	if normal == (geom.Vec3{}) {
		normal.Y = 1
	}
	return normal
}

// acrossOf is a triangle's normal, twice as long as its area.
func acrossOf(read *scene.Mesh, triangle []uint32) geom.Vec3 {
	at := func(i int) geom.Vec3 { return scene.Vector(read.Positions[3*triangle[i]:]) }
	return at(1).Sub(at(0)).Cross(at(2).Sub(at(0)))
}

func areaOf(read *scene.Mesh, triangle []uint32) float64 {
	return float64(acrossOf(read, triangle).Length() / 2)
}

func uvAt(read *scene.Mesh, vertex uint32) (uv [2]float32) {
	if read.UVs != nil {
		uv = [2]float32(read.UVs[2*vertex:])
	}
	return uv
}

func (c *converter) addVertex(mesh *prefab.Mesh, read *scene.Mesh, m *material, at corner) {
	mesh.Positions = append(mesh.Positions, scene.Vector(read.Positions[3*at.vertex:]))
	mesh.Normals = append(mesh.Normals, at.normal)
	if m.textured() {
		mesh.UVs = append(mesh.UVs, m.folded.Apply(uvAt(read, at.vertex)))
	}
	if read.Tangents != nil && m.PBR != nil && m.PBR.NormalMap != nil {
		mesh.Tangents = append(mesh.Tangents, tangentAt(read, at))
	}
	if m.replaced || read.Colors == nil && m.palette == nil {
		return
	}
	tint := c.tintAt(read, at.vertex)
	if m.palette != nil {
		tint = tint.Times(at.sample)
	}
	if m.opaque {
		tint[3] = 1
	}
	mesh.Tints = append(mesh.Tints, tint)
}

// tintAt is a vertex's colour in linear light.
func (c *converter) tintAt(read *scene.Mesh, vertex uint32) prefab.Color {
	if c.SRGBVertexColors {
		return scene.Linear(writtenTint(read, vertex))
	}
	return writtenTint(read, vertex)
}

func writtenTint(read *scene.Mesh, vertex uint32) prefab.Color {
	tint := prefab.Color{1, 1, 1, 1}
	if read.Colors != nil {
		for i := range tint {
			tint[i] = min(max(read.Colors[4*int(vertex)+i], 0), 1)
		}
	}
	return tint
}

// tangentAt mends what glTF forbids: a tangent that is not of unit length, or a side that is not 1 or -1.
func tangentAt(read *scene.Mesh, at corner) prefab.Value {
	written := read.Tangents[4*at.vertex:]
	along := scene.Vector(written).Unit()
	if along == (geom.Vec3{}) {
		along = geom.PlaneAt(geom.Vec3{}, at.normal).X
	}
	return prefab.Value{float32(along.X), float32(along.Y), float32(along.Z), float32(math.Copysign(1, float64(written[3])))}
}

func (e extras) addTo(mesh *prefab.Mesh, vertex uint32) {
	if e.joints != nil {
		mesh.Joints = append(mesh.Joints, e.joints[vertex])
		mesh.Weights = append(mesh.Weights, e.weights[vertex])
	}
	if e.rows != nil {
		mesh.MorphRows = append(mesh.MorphRows, e.rows[vertex])
	}
}
