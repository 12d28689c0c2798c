package relief

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Hills is the height of some noise at any point. The key is the terrain's.
func Hills(n wire.Noise, key exact.Key) func(Point) float64 {
	key = key.At(n.Seed)
	return Weathered(key, func(p Point) float64 { return Rolling(n, key, p) }, n.Size/4, n.Rugged)
}

// Rolling is the height of the noise. It depends on the key and the place alone, never on the terrain's extent.
func Rolling(n wire.Noise, key exact.Key, p Point) float64 {
	p = p.Scale(1 / n.Size)
	sum, total, weight := 0.0, 0.0, 1.0
	for octave := range n.Octaves {
		// Turning and shifting each octave hides the grid that they are made on.
		p = p.Scale(0.8).Add(p.Left().Scale(0.6)).Add(Point{X: 0.37, Z: 0.71})
		value := Gradient(key.At(octave), p)
		// Folding the noise where it passes zero makes a line of crests.
		sum += float64(weight * exact.Lerp(value, 0.7-float64(2.4*math.Abs(value)), n.Rugged/float64(1+octave*octave)))
		total += weight
		p, weight = p.Scale(2), float64(weight*n.Roughness)
	}
	return float64(n.Height*sum) / total
}

// gradients are long enough that Gradient spans -1 to 1.
var gradients = [8]Point{
	{X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1},
	{X: math.Sqrt2}, {X: -math.Sqrt2}, {Z: math.Sqrt2}, {Z: -math.Sqrt2},
}

// Gradient is Perlin's noise with the quintic fade of "Improving Noise" (2002).
func Gradient(key exact.Key, p Point) float64 {
	corner := Point{X: math.Floor(p.X), Z: math.Floor(p.Z)}
	within := p.Sub(corner)
	slope := func(x, z int) float64 {
		gradient := gradients[key.At(int(corner.X)+x).At(int(corner.Z)+z)&7]
		return gradient.Dot(within.Sub(Point{X: float64(x), Z: float64(z)}))
	}
	u := fade(within.X)
	return exact.Lerp(exact.Lerp(slope(0, 0), slope(1, 0), u), exact.Lerp(slope(0, 1), slope(1, 1), u), fade(within.Z))
}

func fade(t float64) float64 {
	return float64(t * t * t * (float64(t*(float64(t*6)-15)) + 10))
}

// Woodland is value noise, from 0 in a clearing to 1 in a wood. The key is the level's, so props with the same clumps share their woods.
func Woodland(key exact.Key, clumps float64, p Point) float64 {
	p = p.Scale(1 / clumps)
	x, z := math.Floor(p.X), math.Floor(p.Z)
	corner := func(right, down int) float64 { return key.With("clumps").At(int(x) + right).At(int(z) + down).Unit() }
	u, v := exact.Smoothstep(0, 1, p.X-x), exact.Smoothstep(0, 1, p.Z-z)
	return exact.Smoothstep(0.4, 0.6, exact.Lerp(exact.Lerp(corner(0, 0), corner(1, 0), u), exact.Lerp(corner(0, 1), corner(1, 1), u), v))
}
