// Package collide answers questions about colliders, for the pipeline and the Go runtime. runtime/web/src/world
// does the same arithmetic in the same order, so that a client can predict its server.
package collide

import (
	"iter"
	"math"

	"github.com/kiln/kiln/internal/wire"
)

// Plane holds the points whose dot product with its unit normal is offset. The normal faces outwards.
type Plane struct {
	Normal Vector
	Offset float64
}

func (p Plane) height(point Vector) float64 { return Dot(p.Normal, point) - p.Offset }

// Convex is a solid, as the planes that bound it. With none, it is empty.
type Convex []Plane

// Planes yields the outward normal of each plane, with its distance from the origin.
func (c Convex) Planes() iter.Seq2[Vector, float64] {
	return func(yield func(Vector, float64) bool) {
		for _, p := range c {
			if !yield(p.Normal, p.Offset) {
				return
			}
		}
	}
}

// Solid is a box's or a hull's solid. Any other collider gives an empty one.
func Solid(c wire.Collider) Convex { return BodyOf(c).Convex }

// Body is a solid with the triangles of its surface.
type Body struct {
	Convex
	Faces []Triangle
}

// BodyOf is a box's or a hull's body. Any other collider gives an empty one.
func BodyOf(c wire.Collider) Body {
	switch {
	case c.Shape == wire.ShapeBox && c.Centre != nil && c.Size != nil && c.Rotation != nil:
		return Body{Box(*c.Centre, *c.Size, *c.Rotation), boxFaces(*c.Centre, *c.Size, *c.Rotation)}
	case c.Shape == wire.ShapeHull:
		return hullBody(c.Points)
	}
	return Body{}
}

// Bounds holds the body.
func (b Body) Bounds() Bounds {
	bounds := NoBounds
	for _, face := range b.Faces {
		bounds = bounds.With(face[:]...)
	}
	return bounds
}

func boxFaces(centre, size Vector, rotation [4]float64) []Triangle {
	var corners [8]Vector
	for i := range corners {
		var local Vector
		for axis := range local {
			local[axis] = float64((float64(i>>axis&1) - 0.5) * size[axis])
		}
		corners[i] = Along(centre, Rotate(local, rotation), 1)
	}
	faces := make([]Triangle, 0, 12)
	for _, side := range [6][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		a, b, c, d := corners[side[0]], corners[side[1]], corners[side[2]], corners[side[3]]
		faces = append(faces, Triangle{a, b, c}, Triangle{a, c, d})
	}
	return faces
}

// Box is an oriented box.
func Box(centre, size Vector, rotation [4]float64) Convex {
	box := make(Convex, 0, 6)
	for axis := range 3 {
		for _, sign := range [2]float64{1, -1} {
			var normal Vector
			normal[axis] = sign
			normal = Rotate(normal, rotation)
			box = append(box, Plane{normal, Dot(normal, centre) + float64(size[axis]/2)})
		}
	}
	return box
}

// Depth is how far inside the solid a point is. It is negative outside.
func (c Convex) Depth(point Vector) float64 {
	if len(c) == 0 {
		return math.Inf(-1)
	}
	depth := math.Inf(1)
	for _, p := range c {
		depth = min(depth, -p.height(point))
	}
	return depth
}

// Ray starts at From and runs Reach metres along the unit vector Direction.
type Ray struct {
	From, Direction Vector
	Reach           float64
}

// Clip gives the distances between which a ray is in the solid, and the normal where it enters.
// For a ray that starts inside, that normal is zero.
func (c Convex) Clip(ray Ray) (enter, leave float64, normal Vector, hit bool) {
	leave = ray.Reach
	for _, p := range c {
		height, climb := p.height(ray.From), Dot(p.Normal, ray.Direction)
		switch distance := -height / climb; {
		case climb > 0 && distance < leave:
			leave = distance
		case climb < 0 && distance >= enter:
			enter, normal = distance, p.Normal
		case climb == 0 && height > 0:
			return 0, 0, Vector{}, false
		}
		if enter > leave {
			return 0, 0, Vector{}, false
		}
	}
	return enter, leave, normal, len(c) > 0
}
