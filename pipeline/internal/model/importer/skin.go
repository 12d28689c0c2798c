package importer

import (
	"fmt"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// atRest is a skinned mesh where its joints hold it at rest, in the prefab's frame.
func (c *converter) atRest(mesh scene.Mesh, skin *scene.Skin) (*scene.Mesh, error) {
	c.Warn("its skin is dropped, so it stays in its rest pose", "Kiln animates rigid parts only: split it into objects, and animate those")
	bones := make([]geom.Transform, len(skin.Joints))
	for i, joint := range skin.Joints {
		bones[i] = skin.Binds[i].Then(c.nodes[joint].Rest)
	}
	blends := make([]geom.Transform, len(mesh.Positions)/3)
	for _, in := range mesh.Influences {
		if in.Joint < 0 || in.Joint >= len(bones) {
			return nil, fmt.Errorf("a vertex follows joint %d of a skin that has %d", in.Joint, len(bones))
		}
		blend, bone := &blends[in.Vertex], bones[in.Joint].Then(geom.Scaled(geom.Vec3{X: in.Weight, Y: in.Weight, Z: in.Weight}))
		*blend = geom.Transform{X: blend.X.Add(bone.X), Y: blend.Y.Add(bone.Y), Z: blend.Z.Add(bone.Z), At: blend.At.Add(bone.At)}
	}
	mesh.Positions, mesh.Normals, mesh.Indices = slices.Clone(mesh.Positions), slices.Clone(mesh.Normals), slices.Clone(mesh.Indices)
	moveVertices(&mesh, blends, geom.Scaled(geom.V3(c.Scale)))
	return &mesh, c.Spend(len(mesh.Influences) + len(bones))
}

// moveVertices gives each vertex its blend, or the plain pose where no joint holds it.
func moveVertices(read *scene.Mesh, blends []geom.Transform, plain geom.Transform) {
	set := func(list []float32, to geom.Vec3) {
		list[0], list[1], list[2] = float32(to.X), float32(to.Y), float32(to.Z)
	}
	for i := range blends {
		if blends[i] == (geom.Transform{}) {
			blends[i] = plain
		}
		set(read.Positions[3*i:], blends[i].Point(scene.Vector(read.Positions[3*i:])))
		if read.Normals != nil {
			set(read.Normals[3*i:], blends[i].Normals().Direction(scene.Vector(read.Normals[3*i:])).Unit())
		}
	}
	for i := 0; i < len(read.Indices); i += 3 {
		if blends[read.Indices[i]].Determinant() < 0 {
			read.Indices[i+1], read.Indices[i+2] = read.Indices[i+2], read.Indices[i+1]
		}
	}
}
