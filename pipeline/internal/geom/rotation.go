package geom

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// UnitQuaternion mends the length, which quantised files get only nearly right. Zero becomes no turn.
func UnitQuaternion(q [4]float64) [4]float64 {
	length := math.Sqrt(QuaternionDot(q, q))
	if length == 0 {
		return [4]float64{3: 1}
	}
	return [4]float64{q[0] / length, q[1] / length, q[2] / length, q[3] / length}
}

// QuaternionDot is the cosine of half the turn between two unit quaternions.
func QuaternionDot(a, b [4]float64) float64 {
	return exact.Dot3(a[0], b[0], a[1], b[1], a[2], b[2]) + float64(a[3]*b[3])
}

// Slerp turns from one unit quaternion towards another at an even rate, the short way round.
func Slerp(a, b [4]float64, share float64) (q [4]float64) {
	cos := QuaternionDot(a, b)
	from, to := 1-share, share
	if angle := exact.Acos(math.Abs(cos)); angle > 1e-4 {
		from, to = exact.Sin(float64(from*angle)), exact.Sin(float64(to*angle))
	}
	for i := range q {
		q[i] = exact.Dot2(a[i], from, b[i], math.Copysign(to, cos))
	}
	return UnitQuaternion(q)
}

// Plus adds a share of another transform, term by term, as skinning blends them.
func (t Transform) Plus(other Transform, share float64) Transform {
	return Transform{t.X.Add(other.X.Scale(share)), t.Y.Add(other.Y.Scale(share)), t.Z.Add(other.Z.Scale(share)), t.At.Add(other.At.Scale(share))}
}

// PlaneAt is a frame at a point whose Y is a unit direction, so that Plan looks along that direction.
func PlaneAt(at, direction Vec3) Transform {
	other := Vec3{Y: 1}
	if math.Abs(direction.Y) > 0.9 {
		other = Vec3{Z: 1}
	}
	x := direction.Cross(other).Unit()
	return Transform{X: x, Y: direction, Z: x.Cross(direction), At: at}
}
