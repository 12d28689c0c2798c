package render

import (
	"encoding/hex"
	"image"
	"strings"
	"sync"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// rgb is red, green and blue. It borrows the vector's arithmetic, which is never fused.
type rgb = geom.Vec3

func rgbOf(c prefab.Color) rgb { return rgb{X: float64(c[0]), Y: float64(c[1]), Z: float64(c[2])} }

func grey(level float64) rgb { return rgb{X: level, Y: level, Z: level} }

func luminance(c rgb) float64 { return c.Dot(rgb{X: 0.2126, Y: 0.7152, Z: 0.0722}) }

// fromHex reads a colour of an artifact, #rrggbb, as linear light. Anything else is black.
func fromHex(text string) rgb {
	var levels [4]uint8
	read, _ := hex.DecodeString(strings.TrimPrefix(text, "#"))
	copy(levels[:], read)
	return rgbOf(prefab.FromSRGB(levels))
}

// encodingSteps is fine enough to reach every one of the darkest sRGB levels.
const encodingSteps = 1 << 13

var encoding = sync.OnceValue(func() *[encodingSteps + 1]float32 {
	var table [encodingSteps + 1]float32
	for i := range table {
		table[i] = float32(exact.SRGB(float64(i) / encodingSteps))
	}
	return &table
})

var decoding = sync.OnceValue(func() *[256]float32 {
	var table [256]float32
	for i := range table {
		table[i] = float32(exact.Linear(float64(i) / 255))
	}
	return &table
})

// encode takes linear light to sRGB levels from 0 to 1.
func encode(c rgb) rgb {
	table := encoding()
	level := func(light float64) float64 {
		return float64(table[int(float64(exact.Clamp(light, 0, 1)*encodingSteps)+0.5)])
	}
	return rgb{X: level(c.X), Y: level(c.Y), Z: level(c.Z)}
}

func toByte(level float64) uint8 { return uint8(float64(exact.Clamp(level, 0, 1)*255) + 0.5) }

// blend gathers the patches of one pixel, as sRGB levels.
type blend struct {
	sum   rgb
	cover float64
}

func (b *blend) add(levels rgb, cover float64) {
	b.sum, b.cover = b.sum.Add(levels.Scale(cover)), b.cover+float64(cover)
}

func (b *blend) write(to *image.NRGBA, x, y int) {
	if alpha := toByte(b.cover); alpha > 0 {
		mean, pixel := b.sum.Scale(1/b.cover), to.Pix[to.PixOffset(x, y):]
		pixel[0], pixel[1], pixel[2], pixel[3] = toByte(mean.X), toByte(mean.Y), toByte(mean.Z), alpha
	}
}
