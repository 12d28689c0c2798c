// Package collide answers questions about colliders, for the pipeline's checks and the runtime's ray casts.
package collide

import (
	"iter"
	"math"

	"github.com/kiln/kiln/internal/wire"
)

// plane holds the points whose dot product with its unit normal is offset. The normal faces outwards.
type plane struct {
	normal Vector
	offset float64
}

func (p plane) height(point Vector) float64 { return Dot(p.normal, point) - p.offset }

// Convex is a solid, as the planes that bound it. With none, it is empty.
type Convex []plane

// Planes yields the outward normal of each plane, with its distance from the origin.
func (c Convex) Planes() iter.Seq2[Vector, float64] {
	return func(yield func(Vector, float64) bool) {
		for _, p := range c {
			if !yield(p.normal, p.offset) {
				return
			}
		}
	}
}

// Solid is a box's or a hull's solid. Any other collider gives an empty one.
func Solid(c wire.Collider) Convex {
	switch {
	case c.Shape == wire.ShapeBox && c.Centre != nil && c.Size != nil && c.Rotation != nil:
		return Box(*c.Centre, *c.Size, *c.Rotation)
	case c.Shape == wire.ShapeHull:
		return Hull(c.Points)
	}
	return nil
}

// Box is an oriented box.
func Box(centre, size Vector, rotation [4]float64) Convex {
	box := make(Convex, 0, 6)
	for axis := range 3 {
		for _, sign := range [2]float64{1, -1} {
			var normal Vector
			normal[axis] = sign
			normal = Rotate(normal, rotation)
			box = append(box, plane{normal, Dot(normal, centre) + float64(size[axis]/2)})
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
		height, climb := p.height(ray.From), Dot(p.normal, ray.Direction)
		switch distance := -height / climb; {
		case climb > 0:
			leave = min(leave, distance)
		case climb < 0 && distance >= enter:
			enter, normal = distance, p.normal
		case climb == 0 && height > 0:
			return 0, 0, Vector{}, false
		}
	}
	return enter, leave, normal, len(c) > 0 && enter <= leave
}
