// Package geom is plane and space geometry: vectors, transforms, polygons and splines.
//
// Space is right-handed with +Y up. Every method rounds its products before it returns or adds them,
// so code built from these methods cannot be fused; see package exact.
package geom

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Vec2 is a point or direction on the ground plan: +X is east and +Z is south.
type Vec2 struct{ X, Z float64 }

// V2 converts from the form that sources and artifacts use.
func V2(a [2]float64) Vec2 { return Vec2{a[0], a[1]} }

// Array converts to the form that sources and artifacts use.
func (a Vec2) Array() [2]float64 { return [2]float64{a.X, a.Z} }

func (a Vec2) Add(b Vec2) Vec2             { return Vec2{a.X + b.X, a.Z + b.Z} }
func (a Vec2) Sub(b Vec2) Vec2             { return Vec2{a.X - b.X, a.Z - b.Z} }
func (a Vec2) Scale(s float64) Vec2        { return Vec2{float64(a.X * s), float64(a.Z * s)} }
func (a Vec2) Dot(b Vec2) float64          { return float64(a.X*b.X) + float64(a.Z*b.Z) }
func (a Vec2) Length() float64             { return math.Sqrt(a.Dot(a)) }
func (a Vec2) Distance(b Vec2) float64     { return a.Sub(b).Length() }
func (a Vec2) Lerp(b Vec2, t float64) Vec2 { return a.Add(b.Sub(a).Scale(t)) }

// Cross is positive when b points to the left of a, which is anticlockwise seen from above.
// It equals the Y of the cross product in space.
func (a Vec2) Cross(b Vec2) float64 { return float64(a.Z*b.X) - float64(a.X*b.Z) }

// Left is a turned a quarter turn anticlockwise, seen from above.
func (a Vec2) Left() Vec2 { return Vec2{a.Z, -a.X} }

// Right is a turned a quarter turn clockwise. It points out of an anticlockwise outline.
func (a Vec2) Right() Vec2 { return Vec2{-a.Z, a.X} }

// Unit is a with length 1, or zero when a is zero.
func (a Vec2) Unit() Vec2 {
	if length := a.Length(); length > 0 {
		return Vec2{a.X / length, a.Z / length}
	}
	return Vec2{}
}

// Turned is a turned anticlockwise by some degrees, seen from above.
func (a Vec2) Turned(degrees float64) Vec2 {
	sin, cos := exact.SinCosDegrees(degrees)
	return a.Scale(cos).Add(a.Left().Scale(sin))
}

// Heading is the turn, in degrees, that makes a model's front (+Z) point along a.
func (a Vec2) Heading() float64 { return exact.Degrees(exact.Atan2(a.X, a.Z)) }

// Up lifts a to the height y.
func (a Vec2) Up(y float64) Vec3 { return Vec3{a.X, y, a.Z} }

// Vec3 is a point or direction in space.
type Vec3 struct{ X, Y, Z float64 }

// V3 converts from the form that sources and artifacts use.
func V3(a [3]float64) Vec3 { return Vec3{a[0], a[1], a[2]} }

// Array converts to the form that sources and artifacts use.
func (a Vec3) Array() [3]float64 { return [3]float64{a.X, a.Y, a.Z} }

// Rounded is Array to a tenth of a millimetre, which keeps JSON artifacts short.
func (a Vec3) Rounded() [3]float64 {
	return [3]float64{exact.Round(a.X, 4), exact.Round(a.Y, 4), exact.Round(a.Z, 4)}
}

func (a Vec3) Add(b Vec3) Vec3 { return Vec3{sum(a.X, b.X), sum(a.Y, b.Y), sum(a.Z, b.Z)} }
func (a Vec3) Sub(b Vec3) Vec3 { return Vec3{sum(a.X, -b.X), sum(a.Y, -b.Y), sum(a.Z, -b.Z)} }
func (a Vec3) Scale(s float64) Vec3 {
	return Vec3{float64(a.X * s), float64(a.Y * s), float64(a.Z * s)}
}
func (a Vec3) Dot(b Vec3) float64          { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }
func (a Vec3) Length() float64             { return math.Sqrt(a.Dot(a)) }
func (a Vec3) Distance(b Vec3) float64     { return a.Sub(b).Length() }
func (a Vec3) Lerp(b Vec3, t float64) Vec3 { return a.Add(b.Sub(a).Scale(t)) }
func (a Vec3) Min(b Vec3) Vec3             { return Vec3{min(a.X, b.X), min(a.Y, b.Y), min(a.Z, b.Z)} }
func (a Vec3) Max(b Vec3) Vec3             { return Vec3{max(a.X, b.X), max(a.Y, b.Y), max(a.Z, b.Z)} }

// Times multiplies axis by axis.
func (a Vec3) Times(b Vec3) Vec3 {
	return Vec3{float64(a.X * b.X), float64(a.Y * b.Y), float64(a.Z * b.Z)}
}

// Cross is the right-handed cross product.
func (a Vec3) Cross(b Vec3) Vec3 {
	return Vec3{
		float64(a.Y*b.Z) - float64(a.Z*b.Y),
		float64(a.Z*b.X) - float64(a.X*b.Z),
		float64(a.X*b.Y) - float64(a.Y*b.X),
	}
}

// Unit is a with length 1, or zero when a is zero.
func (a Vec3) Unit() Vec3 {
	if length := a.Length(); length > 0 {
		return Vec3{a.X / length, a.Y / length, a.Z / length}
	}
	return Vec3{}
}

// Plan drops the height.
func (a Vec3) Plan() Vec2 { return Vec2{a.X, a.Z} }

// sum rounds both terms first, so that a product in an inlined caller cannot fuse with it.
func sum(a, b float64) float64 { return float64(a) + float64(b) }
