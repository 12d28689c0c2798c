// Package pattern draws Kiln's own textures. Each is grey, so that the vertex colour tints it and all the
// brick of a town is one draw call. Each repeats without a seam, and is even when seen from afar.
package pattern

import (
	"image"
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// A Pattern is a square that repeats.
type Pattern struct {
	// Metres is its side in the world, and pixels its side as a picture.
	Metres float64
	pixels int
	// mean is the light that it gives back. The rest is room for its highlights.
	mean float64
	draw func(key exact.Key) painter
}

// A painter gives the tone at a point, where u runs right and v down, each from 0 to 1. Zero is the
// pattern's usual tone, and 0.1 is a tenth of the way from black to white lighter.
type painter func(u, v float64) float64

// All has the patterns by name.
var All = map[string]Pattern{
	"brick":            {3.6, 512, 0.85, brick},
	"ashlar":           {4.8, 512, 0.84, ashlar},
	"rubble":           {3, 256, 0.8, rubble},
	"plaster":          {4, 256, 0.92, plaster},
	"planks":           {2.4, 256, 0.82, planks},
	"shingles":         {3.2, 256, 0.78, shingles},
	"roof-tiles":       {3.6, 256, 0.78, roofTiles},
	"slates":           {3.6, 256, 0.78, slates},
	"corrugated-metal": {3.2, 256, 0.82, corrugatedMetal},
	"concrete-panels":  {4.8, 256, 0.9, concretePanels},
	"asphalt":          {3.6, 256, 0.9, asphalt},
	"paving":           {4.8, 512, 0.86, paving},
	"cobbles":          {2.4, 256, 0.78, cobbles},
	"grass":            {6, 512, 0.82, grass},
	"sand":             {5, 256, 0.9, sand},
	"rock":             {10, 256, 0.8, rock},
}

// toneStep is the distance between the grey levels that are used. It is too small to see, and halves the files.
const toneStep = 3

// Draw makes the pattern's picture.
func (p Pattern) Draw() *image.Gray {
	paint := p.draw(exact.Key(0).With("pattern"))
	tones := make([]float64, p.pixels*p.pixels)
	centre := func(i int) float64 { return (float64(i) + 0.5) / float64(p.pixels) }
	for y := range p.pixels {
		for x := range p.pixels {
			tones[y*p.pixels+x] = paint(centre(x), centre(y))
		}
	}
	broad, usual := broadTones(tones, p.pixels), exact.SRGB(p.mean)
	picture := image.NewGray(image.Rect(0, 0, p.pixels, p.pixels))
	for y := range p.pixels {
		for x := range p.pixels {
			level := exact.Clamp(usual+tones[y*p.pixels+x]-broad.at(centre(x), centre(y)), 0, 1)
			picture.Pix[y*p.pixels+x] = toneStep * uint8(math.Round(level*255/toneStep))
		}
	}
	return picture
}

// broadTones is the blotches that are left of a picture from afar. They are what gives a repeat away, so Draw takes them out.
func broadTones(tones []float64, side int) noise {
	const blocks = 4
	broad := noise{blocks, blocks, make([]float64, blocks*blocks)}
	span := side / blocks
	for i, tone := range tones {
		// Each value of a noise lies at a corner of its grid, so the blocks are centred on those.
		column, row := (i%side+span/2)/span%blocks, (i/side+span/2)/span%blocks
		broad.values[row*blocks+column] += float64(tone / float64(span*span))
	}
	return broad
}
