package scene

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Pose is a scale, then a rotation as x, y, z, w, then a translation.
type Pose struct {
	Translation, Scale [3]float64
	Rotation           [4]float64
}

// Transform is the pose as one map.
func (p Pose) Transform() geom.Transform {
	t := geom.Scaled(geom.V3(p.Scale)).Then(geom.Rotated(UnitQuaternion(p.Rotation)))
	t.At = geom.V3(p.Translation)
	return t
}

// Matrix reads sixteen numbers, column by column.
func Matrix[F float32 | float64](m []F) geom.Transform {
	return geom.Transform{X: Vector(m), Y: Vector(m[4:]), Z: Vector(m[8:]), At: Vector(m[12:])}
}

// Vector reads the first three numbers of a list.
func Vector[F float32 | float64](v []F) geom.Vec3 {
	return geom.Vec3{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}

// UnitQuaternion mends the length, which quantised files get only nearly right. Zero becomes no turn.
func UnitQuaternion(q [4]float64) [4]float64 {
	axis := Vector(q[:])
	length := math.Sqrt(axis.Dot(axis) + float64(q[3]*q[3]))
	if length == 0 {
		return [4]float64{3: 1}
	}
	return [4]float64{q[0] / length, q[1] / length, q[2] / length, q[3] / length}
}
