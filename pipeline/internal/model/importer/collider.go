package importer

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

const (
	// thinnest is the least thickness of a collider, in metres.
	thinnest = 0.01
	// maxMeshCollider is the most triangles in a model's mesh colliders. Each placement repeats them in its cell's data.
	maxMeshCollider = 100_000
)

// addColliders follows the names of the file's nodes if any is a collider's, and else the setting.
func (c *converter) addColliders() error {
	if c.Collider == "none" {
		return nil
	}
	named := slices.DeleteFunc(slices.Clone(c.pieces), func(p piece) bool { return p.node.collides == "" })
	drawn := c.drawn()
	switch {
	case len(named) > 0:
		if c.Collider != "box" {
			c.Warn(fmt.Sprintf("its nodes name colliders, so `collider: %s` is not used", c.Collider), "remove the setting, or those nodes")
		}
		for _, pieces := range byNode(named) {
			c.addNamedCollider(pieces)
		}
	case c.Collider == "nodes":
		for _, pieces := range byNode(drawn) {
			c.addNodeBoxes(pieces)
		}
	case c.Collider == "hull":
		c.addHull(joined(drawn).Positions, drawn[0].Material.Name)
	case c.Collider == "mesh":
		c.addMeshColliders(drawn)
	default:
		c.addBox(boundsOf(drawn), geom.Identity(), drawn[0].Material.Name)
	}
	triangles := 0
	for _, collider := range c.Colliders {
		triangles += len(collider.Triangles)
	}
	if triangles > maxMeshCollider {
		return scene.TooMany("triangles to collide with", maxMeshCollider).WithHint("use `collider: hull`, or export a simpler node whose name ends in -colonly")
	}
	return c.Spend(0)
}

// byNode parts a list of pieces wherever the node changes.
func byNode(pieces []piece) (runs [][]piece) {
	for i, p := range pieces {
		if i == 0 || p.node != pieces[i-1].node {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], p)
	}
	return runs
}

// joined is the bare shape of some pieces.
func joined(pieces []piece) *prefab.Mesh {
	var mesh prefab.Mesh
	for _, p := range pieces {
		mesh.Append(&prefab.Mesh{Positions: p.Mesh.Positions, Indices: p.Mesh.Indices})
	}
	return &mesh
}

func (c *converter) addNamedCollider(pieces []piece) {
	switch pieces[0].node.collides {
	case wire.ShapeBox:
		c.addNodeBoxes(pieces)
	case wire.ShapeMesh:
		c.addMeshColliders(pieces)
	default:
		// As in Unreal, each separate solid of a hidden node is a hull of its own.
		const mostSolids = 256
		mesh := joined(pieces)
		solids := islandsOf(mesh)
		if len(solids) > mostSolids || pieces[0].node.near {
			solids = [][]uint32{mesh.Indices}
		}
		for _, solid := range solids {
			c.addHull(pointsAt(mesh, solid), pieces[0].Material.Name)
		}
	}
}

// addNodeBoxes adds a box along the node's own axes for each of its instances, or along the model's if it bends.
func (c *converter) addNodeBoxes(pieces []piece) {
	n, material := pieces[0].node, pieces[0].Material.Name
	if pieces[0].Bend != (prefab.Bend{}) {
		c.addBox(boundsOf(pieces), geom.Identity(), material)
		return
	}
	box := geom.NoBounds()
	for _, mesh := range n.written.Meshes {
		for _, index := range mesh.Indices {
			box = box.With(scene.Vector(mesh.Positions[3*index:]))
		}
	}
	for _, pose := range instancesOf(n, n.Rest) {
		if pose.Determinant() != 0 {
			c.addBox(box, pose, material)
		}
	}
}

func (c *converter) addBox(box geom.Bounds, pose geom.Transform, material string) {
	least := geom.Vec3{X: thinnest / pose.X.Length(), Y: thinnest / pose.Y.Length(), Z: thinnest / pose.Z.Length()}
	box.Min = box.Min.Min(box.Max.Sub(least))
	c.Colliders = append(c.Colliders, prefab.BoxCollider(box, pose, material))
}

// addHull gives flat points a thickness, and points on a line a box.
func (c *converter) addHull(points []geom.Vec3, material string) {
	const mostCorners, tolerance = 256, 0.0005
	corners, normal := geom.HullCorners(points, mostCorners, tolerance)
	if corners == nil && normal != (geom.Vec3{}) {
		behind := normal.Scale(math.Copysign(thinnest, -normal.Y))
		thick := slices.Clone(points)
		for _, p := range points {
			thick = append(thick, p.Add(behind))
		}
		corners, _ = geom.HullCorners(thick, mostCorners, tolerance)
	}
	if corners == nil {
		c.addBox(geom.BoundsOf(points...), geom.Identity(), material)
		return
	}
	c.Colliders = append(c.Colliders, prefab.HullCollider(corners, material))
}

// addMeshColliders adds one mesh for each material, so that a game can tell road from grass.
func (c *converter) addMeshColliders(pieces []piece) {
	byName := map[string][]piece{}
	for _, p := range pieces {
		byName[p.Material.Name] = append(byName[p.Material.Name], p)
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		mesh := joined(byName[name])
		collider := wire.Collider{Shape: wire.ShapeMesh, Material: name}
		numbers := map[[3]float64]int{}
		for i := range mesh.Triangles() {
			a, b, c := mesh.Triangle(i)
			corners := [3][3]float64{a.Rounded(), b.Rounded(), c.Rounded()}
			if across := geom.V3(corners[1]).Sub(geom.V3(corners[0])).Cross(geom.V3(corners[2]).Sub(geom.V3(corners[0]))); across.Length() < 1e-9 {
				continue
			}
			var triangle [3]int
			for k, corner := range corners {
				if _, known := numbers[corner]; !known {
					numbers[corner] = len(collider.Points)
					collider.Points = append(collider.Points, corner)
				}
				triangle[k] = numbers[corner]
			}
			collider.Triangles = append(collider.Triangles, triangle)
		}
		if collider.Triangles != nil {
			c.Colliders = append(c.Colliders, collider)
		}
	}
}
