package vehicle

import (
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// reshape moves the meshes and everything that is fixed to them. Wheels move whole and keep their
// height, so that they stay round and on the ground.
func (r *rigger) reshape(shape shaping) {
	shapes := map[string]shaping{"": shape}
	move := func(p *[3]float64, by shaping) { *p = by(geom.V3(*p)).Rounded() }
	for i := range r.Rig.Joints {
		joint := &r.Rig.Joints[i]
		pivot := geom.V3(joint.Pivot)
		shapes[joint.Name] = shapes[joint.Parent]
		if by := shapes[joint.Parent](pivot).Sub(pivot); joint.Kind == wire.JointWheel || joint.Kind == wire.JointSteering {
			if joint.Kind == wire.JointWheel {
				by.Y = 0
			}
			shapes[joint.Name] = func(p geom.Vec3) geom.Vec3 { return p.Add(by) }
		}
		move(&joint.Pivot, shapes[joint.Name])
	}
	before := pointsOf(r.Near, anyPart)
	size := r.Bounds().Size().Length()
	for _, form := range [][]prefab.Part{r.Near, r.Far} {
		for i := range form {
			shapes[form[i].Joint].bend(&form[i].Mesh, size)
		}
	}
	after := pointsOf(r.Near, anyPart)
	for i := range r.Colliders {
		r.Colliders[i] = shape.collider(r.Colliders[i], before, after)
	}
	for i := range r.Rig.Nozzles {
		move(&r.Rig.Nozzles[i], shape)
	}
	for i := range r.Rig.Seats {
		move(&r.Rig.Seats[i].At, shape)
		move(&r.Rig.Seats[i].View, shape)
	}
	for i := range r.Anchors {
		move(&r.Anchors[i].At, shape)
	}
	for i := range r.Windows {
		move(&r.Windows[i].Centre, shape)
	}
	for i := range r.Nodes {
		r.Nodes[i].Rest.At = shape(r.Nodes[i].Rest.At)
	}
	for i := range r.Lights {
		move(&r.Lights[i].At, shape)
	}
	for i := range r.Signs {
		r.Signs[i].Centre = shape(r.Signs[i].Centre)
	}
}

// bend moves a mesh of a model of some size. A flat-shaded vertex takes the normal of its bent faces, and
// a smooth one follows the shaping itself, so that it agrees with its twins across a texture's seam.
func (shape shaping) bend(mesh *prefab.Mesh, size float64) {
	const flat = 0.9995
	before, step := faceNormals(mesh), size/2000
	smooth := make([]geom.Vec3, len(mesh.Positions))
	for i, p := range mesh.Positions {
		slope := func(by geom.Vec3) geom.Vec3 { return shape(p.Add(by)).Sub(shape(p.Sub(by))).Scale(1 / step) }
		if before[i].Dot(mesh.Normals[i]) < flat {
			local := geom.Transform{X: slope(geom.Vec3{X: step}), Y: slope(geom.Vec3{Y: step}), Z: slope(geom.Vec3{Z: step})}
			smooth[i] = local.Normals().Direction(mesh.Normals[i]).Unit()
		}
		mesh.Positions[i] = shape(p)
	}
	for i, after := range faceNormals(mesh) {
		if smooth[i] != (geom.Vec3{}) {
			mesh.Normals[i] = smooth[i]
		} else if after != (geom.Vec3{}) {
			mesh.Normals[i] = after
		}
	}
}

// faceNormals is, for each vertex, the mean normal of the triangles that use it.
func faceNormals(mesh *prefab.Mesh) []geom.Vec3 {
	normals := make([]geom.Vec3, len(mesh.Positions))
	for i := range mesh.Triangles() {
		a, b, c := mesh.Triangle(i)
		for _, index := range mesh.Indices[3*i : 3*i+3] {
			normals[index] = normals[index].Add(b.Sub(a).Cross(c.Sub(a)))
		}
	}
	for i := range normals {
		normals[i] = normals[i].Unit()
	}
	return normals
}

// collider keeps a box a box, around the vertices that it held. A mesh stays a mesh, and anything else becomes the hull of its moved corners.
func (shape shaping) collider(c wire.Collider, before, after []geom.Vec3) wire.Collider {
	if c.Shape == wire.ShapeBox {
		pose := geom.Rotated(*c.Rotation)
		pose.At = geom.V3(*c.Centre)
		half, into := geom.V3(*c.Size).Scale(0.5), pose.Inverse()
		box := geom.Bounds{Min: half.Scale(-1), Max: half}.Grown(0.002)
		held, shaped := geom.NoBounds(), geom.NoBounds()
		for i, p := range before {
			p = into.Point(p)
			if box.Touches(geom.BoundsOf(p)) {
				held, shaped = held.With(p), shaped.With(into.Point(after[i]))
			}
		}
		if !held.Empty() && held.Size().Distance(box.Size()) < half.Length()/10 {
			return prefab.BoxCollider(shaped, pose, c.Material)
		}
	}
	corners := prefab.ColliderPoints(c)
	for i := range corners {
		corners[i] = shape(corners[i])
	}
	if c.Shape == wire.ShapeMesh {
		return prefab.MeshCollider(corners, c.Triangles, c.Material)
	}
	return prefab.HullCollider(corners, c.Material)
}
