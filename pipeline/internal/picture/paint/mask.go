package paint

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// The ways in which a mask fails.
var (
	ErrNoMagenta    = errors.New("the mask has no magenta")
	ErrOtherPicture = errors.New("the mask shows another picture")
)

// mostMismatch parts a redrawn mask of the same car from the mask of a car of much the same shape.
// A JPEG against a mask a third of its size measured 0.02, and a taxi against a saloon 0.12.
const mostMismatch = 0.08

// magenta is 255 for pure magenta, and zero or less for any colour with none in it.
func magenta(c pixels.RGB) float64 { return min(c.R, c.B) - c.G }

// Panels reads a mask: the same view as the sprite, with the body panels flat magenta and the backdrop
// clear. It may be another size or a little off. The result says how much of each sprite pixel is panel, from 0 to 255.
func Panels(sprite, mask *image.NRGBA) ([]uint8, error) {
	marks, found := markPanels(mask)
	if !found {
		return nil, ErrNoMagenta
	}
	a, mismatch := align(sprite, mask)
	if mismatch > mostMismatch {
		return nil, fmt.Errorf("%w: at its best fit, %.0f%% of it differs from the sprite", ErrOtherPicture, 100*mismatch)
	}
	grid, panels := pixels.GridOf(sprite), make([]uint8, pixels.Count(sprite))
	// Where the mask falls a little short of the sprite's outline, its nearest pixel speaks for it.
	nearest := pixels.GridOf(marks).Nearest(func(i int) bool { return pixels.Alpha(marks, i) >= 128 })
	for i := range panels {
		if pixels.Alpha(sprite, i) == 0 {
			continue
		}
		at := a.carry(grid.Centre(i))
		if mark := pixels.Sample(marks, at); mark.A >= 0.5 {
			panels[i] = pixels.Level(mark.R / mark.A)
		} else if j := int(nearest[pixels.GridOf(marks).Index(at)]); pixels.GridOf(marks).Centre(j).Distance(at) < float64(4*a.scale.X)+1 {
			panels[i] = pixels.Level(pixels.Color(marks, j).R)
		}
	}
	return panels, nil
}

// markPanels puts the share of panel in the red of a copy of the mask. The mask's own magenta is the
// standard, since a painter's or an image model's is seldom pure. Lesser purples count only along its edge.
func markPanels(mask *image.NRGBA) (marks *image.NRGBA, found bool) {
	strong := func(i int) bool {
		c := pixels.Color(mask, i)
		return pixels.Alpha(mask, i) >= 128 && magenta(c) > 110 && math.Abs(c.R-c.B) < 110
	}
	var levels []float64
	for i := range pixels.Count(mask) {
		if strong(i) {
			levels = append(levels, magenta(pixels.Color(mask, i)))
		}
	}
	standard, grid := pixels.Quantile(levels, 0.5), pixels.GridOf(mask)
	marks = pixels.New(grid.Width, grid.Height)
	for i := range pixels.Count(mask) {
		share := 0.0
		if level := magenta(pixels.Color(mask, i)); level > 0 {
			for j := range grid.Around(i, 2) {
				if strong(j) {
					share = exact.Clamp((level/standard-0.1)/0.6, 0, 1)
					break
				}
			}
		}
		pixels.Set(marks, i, pixels.RGB{R: 255 * share}, pixels.Alpha(mask, i))
	}
	return marks, len(levels) >= 4
}
