package relief

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Weathered cuts gullies that run down a relief's slopes, with sharp spurs between them, and smaller gullies down the
// sides of those. Their depth follows the slope, so a summit keeps its height and a landform its reach. Spacing is the
// distance between the largest. Like the noise, it depends on the place alone.
func Weathered(key exact.Key, smooth func(Point) float64, spacing, amount float64) func(Point) float64 {
	if amount == 0 {
		return smooth
	}
	// No gully is narrower than this, since the ground is sampled every few metres.
	const octaves, finest, depth, steer = 4, 7.0, 0.34, 1.3
	return func(p Point) float64 {
		height, step := smooth(p), float64(spacing/8)
		rise := func(way Point) float64 { return (smooth(p.Add(way)) - smooth(p.Sub(way))) / (2 * step) }
		uphill := Point{X: rise(Point{X: step}), Z: rise(Point{Z: step})}
		strength := float64(amount * depth * min(1, uphill.Length()))
		// Wandering keeps the gullies from running straight.
		p = Warped(key, p, spacing*1.5, spacing*0.22)
		size := spacing
		for octave := 0; octave < octaves && strength > 0 && (octave == 0 || size >= finest); octave++ {
			across := uphill.Unit().Left()
			value, slope := furrows(key.At(octave), p.Scale(1/size), across)
			height += float64(strength * size * value)
			uphill = uphill.Add(across.Scale(steer * strength * slope))
			size, strength = size/2, float64(strength*0.9)
		}
		return height
	}
}

// furrows is a zigzag across some direction, from -0.6 in a gully to 0.4 on a spur, with its slope that way. Each square
// of a grid starts a zigzag of its own, so the direction may change from place to place, as in Gabor noise (Lagae and
// others, 2009).
func furrows(key exact.Key, p, across Point) (value, slope float64) {
	const reach = 1.25
	corner := Point{X: math.Floor(p.X), Z: math.Floor(p.Z)}
	total := 0.0
	for i := range 9 {
		square := corner.Add(Point{X: float64(i%3 - 1), Z: float64(i/3 - 1)})
		own := key.At(int(square.X)).At(int(square.Z))
		away := p.Sub(square.Add(Point{X: own.Range(0.25, 0.75), Z: own.At(1).Range(0.25, 0.75)}))
		weight := max(0, 1-away.Dot(away)/(reach*reach))
		weight = float64(weight * weight * weight * weight)
		phase := away.Dot(across)
		phase -= math.Round(phase)
		value += float64(weight * (0.4 - float64(2*math.Abs(phase))))
		// A rounded slope keeps the smaller gullies from breaking where they cross a spur.
		slope -= float64(weight * 16 * phase * (1 - float64(2*math.Abs(phase))))
		total += weight
	}
	return value / total, slope / total
}

// Warped moves a place by up to some metres, in a way that changes over some distance.
func Warped(key exact.Key, p Point, over, by float64) Point {
	at := p.Scale(1 / over)
	return p.Add(Point{X: Gradient(key.With("east"), at), Z: Gradient(key.With("south"), at)}.Scale(by))
}
