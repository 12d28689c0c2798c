package importer

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/model/importer/simplify"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

func (c *converter) addPieces(nodes []*node) error {
	triangles := 0
	for _, n := range nodes {
		if !n.near && !n.far && n.collides == "" {
			continue
		}
		for _, mesh := range n.written.Meshes {
			copies := max(len(n.written.Instances), 1)
			triangles += len(mesh.Indices) / 3 * copies
			if triangles > scene.MaxTriangles {
				return scene.TooMany("triangles", scene.MaxTriangles)
			}
			if err := c.Spend(len(mesh.Positions)/3 + len(mesh.Indices) + len(mesh.Influences) + copies); err != nil {
				return err
			}
		}
		if err := c.addNode(n); err != nil {
			return fmt.Errorf("the node %q: %w", n.Name, err)
		}
	}
	if len(c.drawn()) == 0 {
		return source.Fault("its scene has no triangles").WithHint("check that the objects were visible, and selected, when you exported it; a file of animations goes under `clips`")
	}
	return nil
}

// addNode adds one piece for each of a node's looks, however many instances it has.
func (c *converter) addNode(n *node) error {
	first := len(c.pieces)
	skin := skinOf(n)
	morphs := c.newMorphs(n)
	for _, written := range n.written.Meshes {
		extra := extras{rows: morphs.add(written)}
		if n.written.Skin != nil {
			if err := c.weigh(&extra, written, len(skin.Joints)-1); err != nil {
				return err
			}
		}
		shares, err := c.share(written, n)
		if err != nil {
			return err
		}
		for _, s := range shares {
			part := prefab.Part{Name: cmp.Or(n.standsFor, n.Name), Material: s.look.Material, Paint: s.look.paint, Mesh: c.mesh(written, s, extra)}
			c.pieces = append(c.pieces, piece{part, n, s.look})
		}
	}
	pieces := c.pieces[first:]
	if len(pieces) == 0 {
		return nil
	}
	poses, skinNumber, err := c.bind(n, skin, pieces)
	if err != nil {
		return err
	}
	if n.morphs, err = c.addMorphs(morphs, poses[0]); err != nil {
		return err
	}
	for i := range pieces {
		pieces[i].place(poses)
		pieces[i].Bend = prefab.Bend{Skin: skinNumber, MorphSet: n.morphs}
	}
	return c.settle(pieces)
}

// instancesOf gives the poses of a node's meshes within some frame.
func instancesOf(n *node, frame geom.Transform) (poses []geom.Transform) {
	for _, instance := range n.written.Instances {
		poses = append(poses, instance.Then(frame))
	}
	if poses == nil {
		return []geom.Transform{frame}
	}
	return poses
}

func (p *piece) place(poses []geom.Transform) {
	own := p.Mesh
	if poses[0] != geom.Identity() || len(poses) > 1 {
		p.Mesh = own.Transformed(poses[0])
	}
	for _, pose := range poses[1:] {
		p.Mesh.Append(new(own.Transformed(pose)))
	}
}

// drawn lists the pieces of the near form.
func (c *converter) drawn() []piece {
	return slices.DeleteFunc(slices.Clone(c.pieces), func(p piece) bool { return !p.node.near })
}

func boundsOf(pieces []piece) geom.Bounds {
	bounds := geom.NoBounds()
	for _, p := range pieces {
		bounds = bounds.Union(geom.BoundsOf(p.Mesh.Positions...))
	}
	return bounds
}

func (c *converter) checkExtent() error {
	// Written this way round, the test also catches what is not a number.
	within := func(x float64) bool { return math.Abs(x) <= layout.MaxExtent }
	for _, part := range c.pieces {
		for _, p := range part.Mesh.Positions {
			if !within(p.X) || !within(p.Y) || !within(p.Z) {
				return source.Fault("the node %q reaches further than the limit of %d m from the origin", part.Name, layout.MaxExtent).
					WithHint("add `origin: base`; if its units are millimetres, add `scale: 0.001`")
			}
		}
	}
	return nil
}

// addForms sorts the pieces into the near form and the far one.
func (c *converter) addForms() (err error) {
	var far []prefab.Part
	levelled := false
	for _, p := range c.pieces {
		levelled = levelled || p.node.near != p.node.far
		if p.node.near {
			c.Near = append(c.Near, p.Part)
		}
		if p.node.near && p.node.far && c.options.Far > 0 {
			if p.Mesh, err = simplify.Mesh(&p.Mesh, c.options.Far, func() error { return c.Spend(0) }); err != nil {
				return err
			}
		}
		if p.node.far {
			far = append(far, p.Part)
		}
	}
	c.SameFar = !levelled && prefab.Triangles(far) == prefab.Triangles(c.Near)
	if !c.SameFar {
		c.Prefab.Far = far
	}
	return nil
}
