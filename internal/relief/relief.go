// Package relief is the shape and the cover of the ground as pure functions of a key and a place. Baked terrain
// and the runtime's endless land both use it, and runtime/web/src/land mirrors it bit for bit.
package relief

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Point is a place or a direction on the ground plan.
type Point struct{ X, Z float64 }

func (a Point) Add(b Point) Point     { return Point{a.X + b.X, a.Z + b.Z} }
func (a Point) Sub(b Point) Point     { return Point{a.X - b.X, a.Z - b.Z} }
func (a Point) Scale(s float64) Point { return Point{float64(a.X * s), float64(a.Z * s)} }
func (a Point) Dot(b Point) float64   { return exact.Dot2(a.X, b.X, a.Z, b.Z) }
func (a Point) Length() float64       { return math.Sqrt(a.Dot(a)) }

// Left is a turned a quarter turn anticlockwise, seen from above.
func (a Point) Left() Point { return Point{a.Z, -a.X} }

// Unit is a with length 1, or zero when a is zero.
func (a Point) Unit() Point {
	if length := a.Length(); length > 0 {
		return Point{a.X / length, a.Z / length}
	}
	return Point{}
}

// Share is how much a biome of some heights and slopes covers the ground. It fades out round the ends of each.
func Share(heights, slopes [2]float64, height, slope float64) float64 {
	holds := func(band [2]float64, x, soft float64) float64 {
		return float64(exact.Smoothstep(band[0]-soft, band[0]+soft, x) * (1 - exact.Smoothstep(band[1]-soft, band[1]+soft, x)))
	}
	return float64(holds(heights, height, 0.4) * holds(slopes, slope, 5))
}

// Strewn is where a scatter's prop stands in its square. The margin keeps neighbours two fifths of the spacing apart.
func Strewn(square exact.Key, column, row int, spacing float64) Point {
	p := Point{float64(column) + square.With("x").Range(0.2, 0.8), float64(row) + square.With("z").Range(0.2, 0.8)}.Scale(spacing)
	return Point{exact.Round(p.X, 2), exact.Round(p.Z, 2)}
}

// HeightIn is the height at u and v across a square, on its two triangles as wire.Heightfield lays them out.
func HeightIn(u, v float64, corner func(right, down int) float64) float64 {
	far := 0
	if u+v > 1 {
		far, u, v = 1, 1-u, 1-v
	}
	base := corner(far, far)
	return base + float64(u*(corner(1-far, far)-base)) + float64(v*(corner(far, 1-far)-base))
}
