package terrain

import (
	"github.com/kiln/kiln/internal/exact"
	shaping "github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A biome is a Biome with its material found.
type biome struct {
	Material        prefab.Material
	Heights, Slopes band
}

// A band is a range of heights or of slopes.
type band [2]float64

func bandOf(from, to *float64) band {
	b := band{-1e9, 1e9}
	for i, limit := range []*float64{from, to} {
		if limit != nil {
			b[i] = *limit
		}
	}
	return b
}

// blend gives the colour of the ground at a point, and the biome that shows most there.
func blend(biomes []biome, p, normal geom.Vec3) (color prefab.Color, top int) {
	color = biomes[0].Material.Distant()
	if len(biomes) == 1 {
		return color, 0
	}
	slope := exact.Degrees(exact.Acos(normal.Y))
	for i, b := range biomes {
		share := shaping.Share(b.Heights, b.Slopes, p.Y, slope)
		for channel := range color {
			color[channel] = float32(exact.Lerp(float64(color[channel]), float64(b.Material.Distant()[channel]), share))
		}
		if share >= 0.5 {
			top = i
		}
	}
	return color, top
}
