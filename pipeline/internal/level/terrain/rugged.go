package terrain

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	shaping "github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// These are package relief's, which the runtime shares, for the pipeline's own points.

func gradientNoise(key exact.Key, p geom.Vec2) float64 {
	return shaping.Gradient(key, shaping.Point(p))
}

func warped(key exact.Key, p geom.Vec2, over, by float64) geom.Vec2 {
	return geom.Vec2(shaping.Warped(key, shaping.Point(p), over, by))
}

func reliefOf(height func(shaping.Point) float64) relief {
	return func(p geom.Vec2) float64 { return height(shaping.Point(p)) }
}

func weathered(key exact.Key, smooth relief, spacing, amount float64) relief {
	return reliefOf(shaping.Weathered(key, func(p shaping.Point) float64 { return smooth(geom.Vec2(p)) }, spacing, amount))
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
