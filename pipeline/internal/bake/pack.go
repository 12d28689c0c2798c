package bake

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/meshopt"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// rounded is the nearest whole number, with halves going up. Unlike math.Round it is one instruction,
// and rounds alike on both sides of the origin.
func rounded(x float64) float64 { return math.Floor(float64(x) + 0.5) }

// nearest is rounded for a number that fits an integer with room to spare.
func nearest(x float64) int32 { return int32(rounded(x)) }

// level is a fraction as a whole number up to top.
func level(fraction float32, top float64) uint64 {
	return uint64(nearest(exact.Clamp(float64(fraction), 0, 1) * top))
}

// narrowColor packs four 8-bit channels, red lowest.
func narrowColor(c prefab.Color) uint64 {
	const top = math.MaxUint8
	return level(c[0], top) | level(c[1], top)<<8 | level(c[2], top)<<16 | level(c[3], top)<<24
}

// wideColor packs four 16-bit channels, red lowest.
func wideColor(c prefab.Color) uint64 {
	const top = math.MaxUint16
	return level(c[0], top) | level(c[1], top)<<16 | level(c[2], top)<<32 | level(c[3], top)<<48
}

// direction is v at unit length. Where there is no direction it is up, because glTF allows no zero normal.
func direction(v geom.Vec3) geom.Vec3 {
	length := v.Length()
	if length == 0 || !exact.Finite(length) {
		return geom.Vec3{Y: 1}
	}
	return v.Scale(1 / length)
}

// narrowNormal packs a unit vector as three signed bytes, x lowest.
func narrowNormal(n geom.Vec3) uint64 {
	const top = math.MaxInt8
	x, y, z := nearest(n.X*top), nearest(n.Y*top), nearest(n.Z*top)
	// When all three round the same way, the length can miss 1 by more than the glTF validator allows.
	// That happens only near a diagonal, where one step in x mends it.
	const slack = 200
	if excess := x*x + y*y + z*z - top*top; excess > slack || excess < -slack {
		x -= int32(math.Copysign(1, float64(excess)*n.X))
	}
	return uint64(uint8(x)) | uint64(uint8(y))<<8 | uint64(uint8(z))<<16
}

func foldedNormal(n geom.Vec3) uint64 { return uint64(meshopt.FoldOctahedron(n.X, n.Y, n.Z)) }
