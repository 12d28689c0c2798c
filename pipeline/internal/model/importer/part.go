package importer

import (
	"fmt"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// maxTriangles is the most that a file may draw, with every instance counted.
	maxTriangles = 2_000_000
	// thinnest is the least thickness of a collider, in metres.
	thinnest = 0.01
)

// addParts draws the mesh of each node, and gives the prefab its colliders.
func (c *converter) addParts(nodes []*scene.Node) error {
	triangles := 0
	for _, n := range nodes {
		parts, err := c.partsOf(n)
		if err != nil {
			return fmt.Errorf("the node %q: %w", c.nodes[n].Name, err)
		}
		poses := c.posesOf(n)
		triangles += prefab.Triangles(parts) * len(poses)
		if triangles > maxTriangles {
			return source.Fault("it draws more than the limit of %d triangles", maxTriangles).
				WithHint("simplify it, or split it into several files and place them in a level")
		}
		c.place(parts, poses)
	}
	if err := c.checkExtent(); err != nil {
		return err
	}
	if c.Collider == "box" {
		c.addCollider(c.Near, geom.Identity())
	}
	return nil
}

// partsOf gives a node's parts in their own frame.
func (c *converter) partsOf(n *scene.Node) (parts []prefab.Part, err error) {
	for _, mesh := range n.Meshes {
		m, err := c.material(mesh.Material)
		if err != nil {
			return nil, err
		}
		if err := c.Spend(len(mesh.Positions)/3 + len(mesh.Indices)); err != nil {
			return nil, err
		}
		if n.Skin != nil {
			if mesh, err = c.atRest(*mesh, n.Skin); err != nil {
				return nil, err
			}
		}
		if len(mesh.Indices) > 0 {
			parts = append(parts, prefab.Part{Name: c.nodes[n].Name, Material: m.Material, Paint: m.paint, Mesh: c.mesh(mesh, m)})
		}
	}
	return parts, nil
}

// posesOf gives each pose that a node's parts are drawn in.
func (c *converter) posesOf(n *scene.Node) (poses []geom.Transform) {
	if n.Skin != nil {
		return []geom.Transform{geom.Identity()}
	}
	if len(n.Instances) == 0 {
		return []geom.Transform{c.nodes[n].Rest}
	}
	for _, instance := range n.Instances {
		poses = append(poses, instance.Then(c.nodes[n].Rest))
	}
	return poses
}

// place adds one part for each material, however many poses there are.
func (c *converter) place(parts []prefab.Part, poses []geom.Transform) {
	for _, part := range parts {
		own := part.Mesh
		part.Mesh = prefab.Mesh{}
		for _, pose := range poses {
			moved := own.Transformed(pose)
			part.Mesh.Append(&moved)
		}
		c.Near = append(c.Near, part)
	}
	if c.Collider != "nodes" || len(parts) == 0 {
		return
	}
	for _, pose := range poses {
		if pose.Determinant() != 0 {
			c.addCollider(parts, pose)
		}
	}
}

// addCollider adds the box round some parts, which bears the name of the first one's material.
func (c *converter) addCollider(parts []prefab.Part, pose geom.Transform) {
	box := (&prefab.Prefab{Near: parts}).Bounds()
	least := geom.Vec3{X: thinnest / pose.X.Length(), Y: thinnest / pose.Y.Length(), Z: thinnest / pose.Z.Length()}
	box.Min = box.Min.Min(box.Max.Sub(least))
	c.Colliders = append(c.Colliders, prefab.BoxCollider(box, pose, parts[0].Material.Name))
}

func (c *converter) checkExtent() error {
	if len(c.Near) == 0 {
		return source.Fault("its scene has no triangles").WithHint("check that the objects were visible, and selected, when you exported it")
	}
	for _, part := range c.Near {
		for _, p := range part.Mesh.Positions {
			// Written this way round, the test also catches what is not a number.
			if !(max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= layout.MaxExtent) {
				return source.Fault("the node %q reaches further than the limit of %d m from the origin", part.Name, layout.MaxExtent).
					WithHint("move it to the origin; if its units are millimetres, add `scale: 0.001`")
			}
		}
	}
	return nil
}
