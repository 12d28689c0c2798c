package scene

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// maxConcave is the most corners of a face that is not convex. Clipping its ears takes their square in time.
const maxConcave = 5000

// appendTriangles covers a face, given its vertices and where they are.
func appendTriangles(indices, face []uint32, outline []geom.Vec3, budget *Budget) ([]uint32, error) {
	if len(face) == 3 {
		return append(indices, face...), nil
	}
	normal := AreaNormal(outline)
	if !convex(outline, normal) {
		if len(face) > maxConcave {
			return nil, TooMany("corners in a concave face", maxConcave).WithHint("triangulate it when you export")
		}
		if err := budget.Spend(len(face) * len(face) / 4); err != nil {
			return nil, err
		}
		if corners := clipped(outline, normal.Unit()); corners != nil {
			for _, corner := range corners {
				indices = append(indices, face[corner])
			}
			return indices, nil
		}
	}
	for i := 2; i < len(face); i++ {
		indices = append(indices, face[0], face[i-1], face[i])
	}
	return indices, nil
}

// AreaNormal is a polygon's normal, twice as long as its area.
func AreaNormal(outline []geom.Vec3) (normal geom.Vec3) {
	for i := 2; i < len(outline); i++ {
		normal = normal.Add(outline[i-1].Sub(outline[0]).Cross(outline[i].Sub(outline[0])))
	}
	return normal
}

// convex is false for a corner on a straight side too, where a fan could have a triangle with no area.
func convex(outline []geom.Vec3, normal geom.Vec3) bool {
	a, b := outline[len(outline)-2], outline[len(outline)-1]
	for _, c := range outline {
		if b.Sub(a).Cross(c.Sub(b)).Dot(normal) <= 0 {
			return false
		}
		a, b = b, c
	}
	return true
}

// clipped gives three corners for each triangle, or nil for a face that crosses itself or has no area.
func clipped(outline []geom.Vec3, normal geom.Vec3) (corners []int) {
	// The triangulator's tolerances suit outlines in metres, so every face is brought to the size of a building.
	const size = 100
	span := geom.BoundsOf(outline...).Size().Length()
	if span == 0 || normal == (geom.Vec3{}) {
		return nil
	}
	into := geom.PlaneAt(outline[0], normal).Inverse()
	ring := make(geom.Ring, len(outline))
	numbers := make(map[geom.Vec2]int, len(outline))
	for i, p := range outline {
		ring[i] = into.Point(p).Plan().Scale(size / span)
		numbers[ring[i]] = i
	}
	covered := 0.0
	for _, triangle := range geom.Triangulate(geom.Polygon{Outline: ring}) {
		corners = append(corners, numbers[triangle[0]], numbers[triangle[1]], numbers[triangle[2]])
		covered += geom.Ring(triangle[:]).Area()
	}
	if math.Abs(covered-ring.Area()) > ring.Area()/100 {
		return nil
	}
	return corners
}
