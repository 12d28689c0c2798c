package geom

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Transform is an affine map: where the three axes point, and where the origin lands.
// Its zero value collapses everything; start from Identity.
type Transform struct{ X, Y, Z, At Vec3 }

// Identity changes nothing.
func Identity() Transform { return Scaled(Vec3{1, 1, 1}) }

// Moved is a translation.
func Moved(by Vec3) Transform { return Placed(by, 0) }

// Scaled is a scale about the origin.
func Scaled(by Vec3) Transform {
	return Transform{X: Vec3{X: by.X}, Y: Vec3{Y: by.Y}, Z: Vec3{Z: by.Z}}
}

// Placed turns by some degrees, anticlockwise seen from above, and then moves to at.
func Placed(at Vec3, turn float64) Transform {
	sin, cos := exact.SinCosDegrees(turn)
	return Transform{X: Vec3{cos, 0, 0 - sin}, Y: Vec3{Y: 1}, Z: Vec3{sin, 0, cos}, At: at}
}

// Rotated is the rotation of a unit quaternion, given as x, y, z, w.
func Rotated(q [4]float64) Transform {
	axis := Vec3{q[0], q[1], q[2]}
	turn := func(v Vec3) Vec3 {
		twice := axis.Cross(v).Scale(2)
		return v.Add(twice.Scale(q[3])).Add(axis.Cross(twice))
	}
	return Transform{X: turn(Vec3{X: 1}), Y: turn(Vec3{Y: 1}), Z: turn(Vec3{Z: 1})}
}

// Around is the quaternion of a right-handed turn by some degrees about a unit axis.
func Around(axis Vec3, degrees float64) [4]float64 {
	sin, cos := exact.SinCosDegrees(float64(degrees / 2))
	v := axis.Scale(sin)
	return [4]float64{v.X, v.Y, v.Z, cos}
}

// Leant is t followed by a roll of its top towards -X, and then a tilt of its top towards +Z, in degrees.
func (t Transform) Leant(tilt, roll float64) Transform {
	if roll != 0 {
		t = t.Then(Rotated(Around(Vec3{Z: 1}, roll)))
	}
	if tilt != 0 {
		t = t.Then(Rotated(Around(Vec3{X: 1}, tilt)))
	}
	return t
}

// Point maps a position.
func (t Transform) Point(p Vec3) Vec3 { return t.Direction(p).Add(t.At) }

// Direction maps a vector, which translation does not move.
func (t Transform) Direction(v Vec3) Vec3 {
	return t.X.Scale(v.X).Add(t.Y.Scale(v.Y)).Add(t.Z.Scale(v.Z))
}

// Then is t followed by outer.
func (t Transform) Then(outer Transform) Transform {
	return Transform{outer.Direction(t.X), outer.Direction(t.Y), outer.Direction(t.Z), outer.Point(t.At)}
}

// Determinant is the factor by which t changes volumes. It is negative when t mirrors.
func (t Transform) Determinant() float64 { return t.X.Cross(t.Y).Dot(t.Z) }

// Normals is the map whose Direction carries surface normals. Its results are not of unit length.
func (t Transform) Normals() Transform {
	sign := math.Copysign(1, t.Determinant())
	return Transform{X: t.Y.Cross(t.Z).Scale(sign), Y: t.Z.Cross(t.X).Scale(sign), Z: t.X.Cross(t.Y).Scale(sign)}
}

// Inverse undoes t, whose determinant must not be zero.
func (t Transform) Inverse() Transform {
	s := 1 / t.Determinant()
	a, b, c := t.Y.Cross(t.Z).Scale(s), t.Z.Cross(t.X).Scale(s), t.X.Cross(t.Y).Scale(s)
	inverse := Transform{X: Vec3{a.X, b.X, c.X}, Y: Vec3{a.Y, b.Y, c.Y}, Z: Vec3{a.Z, b.Z, c.Z}}
	inverse.At = inverse.Direction(t.At).Scale(-1)
	return inverse
}

// Split takes t apart into a scale and then a rotation, as x, y, z, w. A mirror shows as a negative
// X scale. The axes of t must be at right angles.
func (t Transform) Split() (scale Vec3, rotation [4]float64) {
	scale = Vec3{math.Copysign(t.X.Length(), t.Determinant()), t.Y.Length(), t.Z.Length()}
	x, y, z := t.X.Unit().Scale(math.Copysign(1, scale.X)), t.Y.Unit(), t.Z.Unit()
	// Each row is the quaternion times four times one of its terms. The largest term is the best conditioned.
	rows := [4][4]float64{
		{1 + x.X - y.Y - z.Z, x.Y + y.X, x.Z + z.X, y.Z - z.Y},
		{x.Y + y.X, 1 - x.X + y.Y - z.Z, y.Z + z.Y, z.X - x.Z},
		{x.Z + z.X, y.Z + z.Y, 1 - x.X - y.Y + z.Z, x.Y - y.X},
		{y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + x.X + y.Y + z.Z},
	}
	best := 3
	for i := range 3 {
		if rows[i][i] > rows[best][best] {
			best = i
		}
	}
	for i, term := range rows[best] {
		rotation[i] = term / (2 * math.Sqrt(rows[best][best]))
	}
	return scale, rotation
}
