// Package parallax prepares the layers of a scrolling backdrop.
package parallax

import (
	"image"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// A Tiling makes a picture's right edge meet its left.
type Tiling struct {
	// Growth is the width of the result over the width of the picture.
	Growth float64
	Apply  func(p *image.NRGBA) *image.NRGBA
}

// Tilings holds each way to tile by its name in a recipe.
var Tilings = map[string]Tiling{
	"none":      {1, pixels.Clone},
	"repeat":    {1, pixels.Clone},
	"crossfade": {1 - overlap, crossfade},
	"mirror":    {2, mirror},
}

// mirror follows the picture with its reflection.
func mirror(p *image.NRGBA) *image.NRGBA {
	out := pixels.Crop(p, image.Rect(0, 0, 2*p.Rect.Dx(), p.Rect.Dy()))
	pixels.Paste(out, imaging.FlipH(p), image.Pt(p.Rect.Dx(), 0))
	return out
}

// Solidify makes every pixel opaque or clear, so that the layers behind never show through.
func Solidify(p *image.NRGBA) {
	for i := range pixels.Count(p) {
		pixels.Set(p, i, pixels.Color(p, i), 255*(pixels.Alpha(p, i)>>7))
	}
}

// DropSpecks clears the pieces that hold less than a two-thousandth of the layer's ink.
func DropSpecks(p *image.NRGBA) {
	labels, pieces := pixels.GridOf(p).Pieces(func(i int) bool { return pixels.Alpha(p, i) > 0 })
	total, largest := 0, 0
	for _, piece := range pieces {
		total, largest = total+piece.Area, max(largest, piece.Area)
	}
	least := min(max(total/2000, 16), largest)
	for i, label := range labels {
		if label >= 0 && pieces[label].Area < least {
			pixels.Set(p, i, pixels.RGB{}, 0)
		}
	}
}
