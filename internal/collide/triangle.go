package collide

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Triangle is a surface that is met from either side.
type Triangle [3]Vector

// Normal faces the side from which the corners run anticlockwise. It is zero for a triangle with no area.
func (t Triangle) Normal() Vector { return Unit(Cross(Sub(t[1], t[0]), Sub(t[2], t[0]))) }

// cast is the test of Möller and Trumbore, a little generous so that no ray slips between neighbours.
func (t *Triangle) cast(ray *Ray) (distance float64, hit bool) {
	const slack = 1e-7
	first, second, offset := Sub(t[1], t[0]), Sub(t[2], t[0]), Sub(ray.From, t[0])
	p := Cross(ray.Direction, second)
	determinant := Dot(first, p)
	u := Dot(offset, p) / determinant
	if !(math.Abs(determinant) > 1e-12 && u >= -slack && u <= 1+slack) {
		return 0, false
	}
	q := Cross(offset, first)
	v := Dot(ray.Direction, q) / determinant
	distance = Dot(second, q) / determinant
	return distance, v >= -slack && u+v <= 1+slack && distance >= 0 && distance <= ray.Reach
}

// holds reports whether a point lies over or under the triangle, along its normal.
func (t *Triangle) holds(point, normal Vector) bool {
	for i, from := range t {
		if !(Dot(Cross(Sub(t[(i+1)%3], from), Sub(point, from)), normal) > 0) {
			return false
		}
	}
	return true
}

// nearest gives the triangle's nearest point to a segment, and the way from there to the segment.
func (t *Triangle) nearest(a, b Vector) (at, gap Vector) {
	least := math.Inf(1)
	try := func(onTriangle, onSegment Vector) {
		if way := Sub(onSegment, onTriangle); Dot(way, way) < least {
			at, gap, least = onTriangle, way, Dot(way, way)
		}
	}
	normal := t.Normal()
	heights := [2]float64{Dot(Sub(a, t[0]), normal), Dot(Sub(b, t[0]), normal)}
	if heights[0]*heights[1] < 0 {
		if through := Lerp(a, b, heights[0]/(heights[0]-heights[1])); t.holds(through, normal) {
			return through, Vector{}
		}
	}
	for i, end := range [2]Vector{a, b} {
		if t.holds(end, normal) {
			try(Along(end, normal, -heights[i]), end)
		}
	}
	for i, from := range t {
		try(nearestOfSegments(from, t[(i+1)%3], a, b))
	}
	return at, gap
}

// nearestOfSegments gives the points of a..b and of c..d that are nearest to each other.
func nearestOfSegments(a, b, c, d Vector) (Vector, Vector) {
	first, second, apart := Sub(b, a), Sub(d, c), Sub(c, a)
	across := Cross(first, second)
	// Clamp turns the NaN of parallel or empty segments into 0, which serves as well as any start.
	onFirst := Along(a, first, exact.Clamp(Dot(Cross(apart, second), across)/Dot(across, across), 0, 1))
	onSecond := NearestOnSegment(c, d, onFirst)
	return NearestOnSegment(a, b, onSecond), onSecond
}

// NearestOnSegment is the point of a..b that is nearest to another.
func NearestOnSegment(a, b, point Vector) Vector {
	along := Sub(b, a)
	return Along(a, along, exact.Clamp(Dot(Sub(point, a), along)/Dot(along, along), 0, 1))
}

// sweep finds where a moving capsule first presses on the triangle. The gap between two convex shapes is
// a convex function of the distance moved, so Newton's method closes it from outside and never overshoots.
func (t *Triangle) sweep(c *Capsule, direction Vector, reach float64) (contact Contact, hit bool) {
	// A capsule that closes by less than a millimetre in a metre slides, so it does not catch on the seams of a floor.
	const grazing, touching, mostRounds = 1e-3, 1e-9, 64
	for range mostRounds {
		at, gap := t.nearest(Along(c.A, direction, contact.Distance), Along(c.B, direction, contact.Distance))
		contact.At, contact.Normal = at, Unit(gap)
		closing, room := -Dot(contact.Normal, direction), Length(gap)-c.Radius
		if !(closing > grazing) {
			break
		}
		if room <= touching {
			return contact, true
		}
		if contact.Distance += room / closing; contact.Distance > reach {
			break
		}
	}
	return Contact{}, false
}
