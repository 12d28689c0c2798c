package collide

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Vector is a point or a direction. Products are rounded before they are summed, as in package exact.
type Vector = [3]float64

// Dot is the scalar product.
func Dot(a, b Vector) float64 { return exact.Dot3(a[0], b[0], a[1], b[1], a[2], b[2]) }

// Sub is a less b.
func Sub(a, b Vector) Vector { return Vector{a[0] - b[0], a[1] - b[1], a[2] - b[2]} }

// Length is the length of a vector.
func Length(a Vector) float64 { return math.Sqrt(Dot(a, a)) }

// Distance is how far apart two points are.
func Distance(a, b Vector) float64 { return Length(Sub(a, b)) }

// Lerp goes from a to b as t goes from 0 to 1.
func Lerp(a, b Vector, t float64) Vector { return Along(a, Sub(b, a), t) }

// Cross is the right-handed vector product.
func Cross(a, b Vector) Vector {
	return Vector{exact.Cross(a[1], b[2], a[2], b[1]), exact.Cross(a[2], b[0], a[0], b[2]), exact.Cross(a[0], b[1], a[1], b[0])}
}

// Along is the point that lies some multiple of a direction from another.
func Along(from, direction Vector, times float64) Vector {
	return Vector{from[0] + float64(direction[0]*times), from[1] + float64(direction[1]*times), from[2] + float64(direction[2]*times)}
}

// Unit is a with length 1, or zero when a is zero.
func Unit(a Vector) Vector {
	if length := Length(a); length > 0 {
		return Along(Vector{}, a, 1/length)
	}
	return Vector{}
}

// Rotate turns v by a unit quaternion, given as x, y, z, w.
func Rotate(v Vector, q [4]float64) Vector {
	axis := Vector(q[:3])
	return Along(v, Cross(axis, Along(Cross(axis, v), v, q[3])), 2)
}
