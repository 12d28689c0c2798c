package importer

import (
	"cmp"
	"fmt"
	"math"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// maxTriangles is the most that a file may draw, with every instance counted.
	maxTriangles = 2_000_000
	// maxWork bounds the vertices that a file makes import read, used or not.
	maxWork = 64 * maxTriangles
	// thinnest is the least thickness of a collider, in metres.
	thinnest = 0.01
)

// addParts draws the mesh of each node, and gives the prefab its colliders.
func (im *importer) addParts(order []int) error {
	triangles := 0
	for _, index := range order {
		written := im.file.Nodes[index]
		if written.Mesh == nil {
			continue
		}
		parts, poses, err := im.readNode(written, im.nodes[index])
		if err != nil {
			return fmt.Errorf("the node %q: %w", im.nodes[index].Name, err)
		}
		if triangles += prefab.Triangles(parts) * len(poses); triangles > maxTriangles {
			return source.Errorf("", "it draws more than the limit of %d triangles", maxTriangles).
				WithHint("simplify it, or split it into several files and place them in a level")
		}
		im.place(parts, poses)
	}
	if err := im.checkExtent(); err != nil {
		return err
	}
	if im.Collider == "box" {
		im.addCollider(im.Near, geom.Identity())
	}
	return nil
}

// readNode gives a node's parts in their own frame, and each pose that they are drawn in.
func (im *importer) readNode(written *gltf.Node, n node) (parts []prefab.Part, poses []geom.Transform, err error) {
	for _, primitive := range im.file.Meshes[*written.Mesh].Primitives {
		if !accessor.IsSurface(primitive) {
			im.drop("its points and lines are dropped", "only triangles are imported; leave loose edges and points out of the export")
			continue
		}
		part, err := im.readPrimitive(primitive, written.Skin)
		if err != nil {
			return nil, nil, err
		}
		if part.Name = n.Name; part.Mesh.Triangles() > 0 {
			parts = append(parts, part)
		}
	}
	if written.Skin != nil {
		// A skin's joints place its vertices, and glTF has the node's own pose ignored.
		return parts, []geom.Transform{geom.Identity()}, nil
	}
	instances, err := im.file.Instances(written)
	for _, instance := range instances {
		poses = append(poses, posed(instance).Then(n.Rest))
	}
	if len(poses) == 0 {
		poses = append(poses, n.Rest)
	}
	return parts, poses, cmp.Or(err, im.spend(len(poses)))
}

func (im *importer) spend(work int) error {
	if im.work += work; im.work > maxWork {
		return source.Errorf("", "its meshes come to more than the limit of %d vertices", maxWork).
			WithHint("export it again with each mesh holding only its own vertices")
	}
	return nil
}

func (im *importer) readPrimitive(p *gltf.Primitive, skin *int) (part prefab.Part, err error) {
	m, err := im.material(p.Material)
	if err != nil {
		return part, err
	}
	read, err := im.file.Triangles(p, m.uvSet)
	if err != nil {
		return part, err
	}
	if err := im.spend(len(read.Positions)/3 + len(read.Indices)); err != nil {
		return part, err
	}
	if len(p.Targets) > 0 {
		im.drop("its morph targets are dropped", "the base shape is kept; apply the shape keys that you want before exporting")
	}
	if skin != nil {
		if err := im.pose(read, p, *skin); err != nil {
			return part, err
		}
	}
	return prefab.Part{Material: m.Material, Paint: m.paint, Mesh: im.mesh(read, m)}, nil
}

// place adds one part for each material, however many poses there are.
func (im *importer) place(parts []prefab.Part, poses []geom.Transform) {
	for _, part := range parts {
		own := part.Mesh
		part.Mesh = prefab.Mesh{}
		for _, pose := range poses {
			moved := own.Transformed(pose)
			part.Mesh.Append(&moved)
		}
		im.Near = append(im.Near, part)
	}
	if im.Collider != "nodes" || len(parts) == 0 {
		return
	}
	for _, pose := range poses {
		if pose.Determinant() != 0 {
			im.addCollider(parts, pose)
		}
	}
}

// addCollider adds the box round some parts, which bears the name of the first one's material.
func (im *importer) addCollider(parts []prefab.Part, pose geom.Transform) {
	box := (&prefab.Prefab{Near: parts}).Bounds()
	least := geom.Vec3{X: thinnest / pose.X.Length(), Y: thinnest / pose.Y.Length(), Z: thinnest / pose.Z.Length()}
	box.Min = box.Min.Min(box.Max.Sub(least))
	im.Colliders = append(im.Colliders, prefab.BoxCollider(box, pose, parts[0].Material.Name))
}

func (im *importer) checkExtent() error {
	if len(im.Near) == 0 {
		return source.Errorf("", "its scene has no triangles").WithHint("check that the objects were visible, and selected, when you exported it")
	}
	for _, part := range im.Near {
		for _, p := range part.Mesh.Positions {
			// Written this way round, the test also catches what is not a number.
			if !(max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= layout.MaxExtent) {
				return source.Errorf("", "the node %q reaches further than the limit of %d m from the origin", part.Name, layout.MaxExtent).
					WithHint("move it to the origin; if its units are millimetres, add `scale: 0.001`")
			}
		}
	}
	return nil
}
