package prefab

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// BoxCollider is the collider of box after t: an oriented box, or a hull when t shears it.
func BoxCollider(box geom.Bounds, t geom.Transform, material string) wire.Collider {
	x, y, z := t.X.Unit(), t.Y.Unit(), t.Z.Unit()
	if max(math.Abs(x.Dot(y)), math.Abs(y.Dot(z)), math.Abs(z.Dot(x))) > 1e-4 {
		corners := box.Corners()
		for i := range corners {
			corners[i] = t.Point(corners[i])
		}
		return HullCollider(corners[:], material)
	}
	scale, rotation := t.Split()
	scale.X = math.Abs(scale.X)
	for i := range rotation {
		rotation[i] = exact.Round(rotation[i], 7)
	}
	centre, size := t.Point(box.Centre()).Rounded(), box.Size().Times(scale).Rounded()
	return wire.Collider{Shape: wire.ShapeBox, Material: material, Centre: &centre, Size: &size, Rotation: &rotation}
}

// HullCollider is the convex hull of some points.
func HullCollider(points []geom.Vec3, material string) wire.Collider {
	hull := wire.Collider{Shape: wire.ShapeHull, Material: material}
	for _, p := range points {
		hull.Points = append(hull.Points, p.Rounded())
	}
	return hull
}

// MeshCollider is the surface of some triangles.
func MeshCollider(points []geom.Vec3, triangles [][3]int, material string) wire.Collider {
	mesh := HullCollider(points, material)
	mesh.Shape, mesh.Triangles = wire.ShapeMesh, triangles
	return mesh
}

// ColliderPoints lists the corners of a box or the points of a hull or a mesh. A heightfield has none.
func ColliderPoints(c wire.Collider) []geom.Vec3 {
	var points []geom.Vec3
	if c.Shape == wire.ShapeBox {
		box, pose := boxOf(c)
		for _, corner := range box.Corners() {
			points = append(points, pose.Point(corner))
		}
	}
	for _, p := range c.Points {
		points = append(points, geom.V3(p))
	}
	return points
}

func boxOf(c wire.Collider) (geom.Bounds, geom.Transform) {
	half := geom.V3(*c.Size).Scale(0.5)
	pose := geom.Rotated(*c.Rotation)
	pose.At = geom.V3(*c.Centre)
	return geom.Bounds{Min: half.Scale(-1), Max: half}, pose
}

// MoveCollider is c after t. A heightfield is already in world metres, and stays.
func MoveCollider(c wire.Collider, t geom.Transform) wire.Collider {
	moved := c
	switch c.Shape {
	case wire.ShapeBox:
		box, pose := boxOf(c)
		moved = BoxCollider(box, pose.Then(t), c.Material)
	case wire.ShapeHull, wire.ShapeMesh:
		points := ColliderPoints(c)
		for i := range points {
			points[i] = t.Point(points[i])
		}
		moved.Points = HullCollider(points, c.Material).Points
	}
	if c.Triangles != nil && t.Determinant() < 0 {
		moved.Triangles = make([][3]int, len(c.Triangles))
		for i, corners := range c.Triangles {
			moved.Triangles[i] = [3]int{corners[0], corners[2], corners[1]}
		}
	}
	moved.Placement = c.Placement
	return moved
}

// MoveAnchor is a after t.
func MoveAnchor(a wire.Anchor, t geom.Transform) wire.Anchor {
	a.At = t.Point(geom.V3(a.At)).Rounded()
	a.Turn = exact.Round(t.Direction(geom.Vec2{Z: 1}.Turned(a.Turn).Up(0)).Plan().Heading(), 4)
	return a
}

// AddFixtures appends the fixtures of from, moved by t, to those of to. A placement's name, if one is
// given, labels them; its key gives each window a seed of its own.
func AddFixtures(to *wire.Fixtures, from wire.Fixtures, t geom.Transform, placement string, key exact.Key) {
	label := func(name *string) {
		if placement != "" {
			*name = placement
		}
	}
	for _, c := range from.Colliders {
		label(&c.Placement)
		to.Colliders = append(to.Colliders, MoveCollider(c, t))
	}
	for _, a := range from.Anchors {
		label(&a.Placement)
		to.Anchors = append(to.Anchors, MoveAnchor(a, t))
	}
	for _, w := range from.Windows {
		label(&w.Placement)
		normal := geom.V3(w.Normal)
		width, height := t.Direction(normal.Plan().Unit().Left().Up(0)).Length(), t.Y.Length()
		w.Centre, w.Normal = t.Point(geom.V3(w.Centre)).Rounded(), t.Normals().Direction(normal).Unit().Rounded()
		w.Size = [2]float64{exact.Round(w.Size[0]*width, 4), exact.Round(w.Size[1]*height, 4)}
		w.Seed = uint32(key.At(int(w.Seed)))
		to.Windows = append(to.Windows, w)
	}
	for _, l := range from.Lights {
		label(&l.Placement)
		l.At = t.Point(geom.V3(l.At)).Rounded()
		to.Lights = append(to.Lights, l)
	}
}

// WireBounds converts bounds for an artifact. Empty bounds become a point at the origin.
func WireBounds(b geom.Bounds) wire.Bounds {
	if b.Empty() {
		return wire.Bounds{}
	}
	return wire.Bounds{Min: b.Min.Rounded(), Max: b.Max.Rounded()}
}

// SlabCollider is the hull of a convex face and its copy some depth below.
func SlabCollider(top []geom.Vec3, depth float64, material string) wire.Collider {
	points := make([]geom.Vec3, 0, 2*len(top))
	for _, p := range top {
		points = append(points, p, p.Sub(geom.Vec3{Y: depth}))
	}
	return HullCollider(points, material)
}
