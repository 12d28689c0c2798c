package terrain

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// weathered cuts gullies that run down a relief's slopes, with sharp spurs between them, and smaller gullies down the
// sides of those. Their depth follows the slope, so a summit keeps its height and a landform its reach. Spacing is the
// distance between the largest. Like the noise, it depends on the place alone.
func weathered(key exact.Key, smooth relief, spacing, amount float64) relief {
	if amount == 0 {
		return smooth
	}
	// No gully is narrower than this, since the ground is sampled every few metres.
	const octaves, finest, depth, steer = 4, 7.0, 0.34, 1.3
	return func(p geom.Vec2) float64 {
		height, step := smooth(p), float64(spacing/8)
		rise := func(way geom.Vec2) float64 { return (smooth(p.Add(way)) - smooth(p.Sub(way))) / (2 * step) }
		uphill := geom.Vec2{X: rise(geom.Vec2{X: step}), Z: rise(geom.Vec2{Z: step})}
		strength := float64(amount * depth * min(1, uphill.Length()))
		// Wandering keeps the gullies from running straight.
		p = warped(key, p, spacing*1.5, spacing*0.22)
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
func furrows(key exact.Key, p, across geom.Vec2) (value, slope float64) {
	const reach = 1.25
	corner := geom.Vec2{X: math.Floor(p.X), Z: math.Floor(p.Z)}
	total := 0.0
	for i := range 9 {
		square := corner.Add(geom.Vec2{X: float64(i%3 - 1), Z: float64(i/3 - 1)})
		own := key.At(int(square.X)).At(int(square.Z))
		away := p.Sub(square.Add(geom.Vec2{X: own.Range(0.25, 0.75), Z: own.At(1).Range(0.25, 0.75)}))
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

// warped moves a place by up to some metres, in a way that changes over some distance.
func warped(key exact.Key, p geom.Vec2, over, by float64) geom.Vec2 {
	at := p.Scale(1 / over)
	return p.Add(geom.Vec2{X: gradientNoise(key.With("east"), at), Z: gradientNoise(key.With("south"), at)}.Scale(by))
}

// peak is a bump that comes more to a point as it is more rugged.
func peak(distance, reach, rugged float64) float64 {
	in := max(0, 1-distance/reach)
	return exact.Lerp(bump(distance, reach), float64(in*in*(1.6-float64(0.6*in))), rugged)
}

// summits is a share of a rugged ridge's height, which breaks its crest into peaks and saddles.
func summits(key exact.Key, p geom.Vec2, reach, rugged float64) float64 {
	dip := exact.Dot2(0.75, math.Abs(gradientNoise(key.With("summits"), p.Scale(0.6/reach))), 0.3, math.Abs(gradientNoise(key, p.Scale(1.7/reach))))
	return 1 - float64(rugged*dip)
}
