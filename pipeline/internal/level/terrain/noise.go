package terrain

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// at is the height of the noise. It depends on the key and the place alone, never on the terrain's extent.
func (n Noise) at(key exact.Key, p geom.Vec2) float64 {
	p = p.Scale(1 / n.Size)
	sum, total, weight := 0.0, 0.0, 1.0
	for octave := range n.Octaves {
		// Turning and shifting each octave hides the grid that they are made on.
		p = p.Scale(0.8).Add(p.Left().Scale(0.6)).Add(geom.Vec2{X: 0.37, Z: 0.71})
		value := gradientNoise(key.At(octave), p)
		// Folding the noise where it passes zero makes a line of crests.
		sum += float64(weight * exact.Lerp(value, 0.7-float64(2.4*math.Abs(value)), n.Rugged/float64(1+octave*octave)))
		total += weight
		p, weight = p.Scale(2), float64(weight*n.Roughness)
	}
	return float64(n.Height*sum) / total
}

// gradients are long enough that gradientNoise spans -1 to 1.
var gradients = [8]geom.Vec2{
	{X: 1, Z: 1}, {X: -1, Z: 1}, {X: 1, Z: -1}, {X: -1, Z: -1},
	{X: math.Sqrt2}, {X: -math.Sqrt2}, {Z: math.Sqrt2}, {Z: -math.Sqrt2},
}

// gradientNoise is Perlin's noise with the quintic fade of "Improving Noise" (2002).
func gradientNoise(key exact.Key, p geom.Vec2) float64 {
	corner := geom.Vec2{X: math.Floor(p.X), Z: math.Floor(p.Z)}
	within := p.Sub(corner)
	slope := func(x, z int) float64 {
		gradient := gradients[key.At(int(corner.X)+x).At(int(corner.Z)+z)&7]
		return gradient.Dot(within.Sub(geom.Vec2{X: float64(x), Z: float64(z)}))
	}
	u := fade(within.X)
	return exact.Lerp(exact.Lerp(slope(0, 0), slope(1, 0), u), exact.Lerp(slope(0, 1), slope(1, 1), u), fade(within.Z))
}

func fade(t float64) float64 {
	return float64(t * t * t * (float64(t*(float64(t*6)-15)) + 10))
}
