package solid

import (
	"math"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// onPlane is how far from a plane a corner may lie and still be on it, in metres.
const onPlane = 1e-7

// Opposite is the same plane, looking the other way.
func (p Plane) Opposite() Plane { return Plane{p.Normal.Scale(-1), -p.Offset} }

// Behind is the part of a closed convex surface that lies behind a plane, closed again by a last face in that plane.
func (fs Faces) Behind(p Plane) (kept Faces) {
	lowest, highest := math.MaxFloat64, -math.MaxFloat64
	for _, face := range fs {
		low, high := p.Span(face)
		lowest, highest = min(lowest, low), max(highest, high)
	}
	switch {
	case highest < onPlane:
		return fs
	case lowest > -onPlane:
		return nil
	}
	var rim []geom.Vec3
	for _, face := range fs {
		for _, share := range p.keep(face, -1) {
			kept = append(kept, share)
			for _, corner := range share.Corners {
				if p.Height(corner) > -onPlane {
					rim = append(rim, corner)
				}
			}
		}
	}
	kept.Add(p.around(rim)...)
	return kept
}

// around orders the outermost of some points of the plane, anticlockwise seen from its front.
func (p Plane) around(points []geom.Vec3) (corners []geom.Vec3) {
	x := rightOf(p.Normal)
	z := x.Cross(p.Normal)
	flat := make([]geom.Vec2, len(points))
	places := make(map[geom.Vec2]geom.Vec3, len(points))
	for i, point := range points {
		// Rounding makes one corner of the two that neighbouring faces each worked out.
		flat[i] = geom.Vec2{X: exact.Round(point.Dot(x), 6), Z: exact.Round(point.Dot(z), 6)}
		places[flat[i]] = point
	}
	for _, corner := range geom.Hull(flat) {
		corners = append(corners, places[corner])
	}
	return corners
}

// rightOf is the level direction to the right of a heading, or +X when the heading is upright.
func rightOf(heading geom.Vec3) geom.Vec3 {
	if heading.Plan().Length() < 1e-3 {
		return geom.Vec3{X: 1}.Sub(heading.Scale(heading.X)).Unit()
	}
	return heading.Plan().Unit().Right().Up(0)
}

// Hull is the least closed convex surface that holds some points.
func Hull(points []geom.Vec3) Faces {
	faces := Cuboid(geom.BoundsOf(points...).Grown(1))
	for _, plane := range HullPlanes(points) {
		faces = faces.Behind(plane)
	}
	return faces
}

// HullPlanes bounds the least convex space that holds some points.
func HullPlanes(points []geom.Vec3) (planes []Plane) {
	vectors := make([]collide.Vector, len(points))
	for i, point := range points {
		vectors[i] = point.Array()
	}
	for normal, offset := range collide.Hull(vectors).Planes() {
		planes = append(planes, Plane{geom.V3(normal), offset})
	}
	return planes
}
