package parallax

import (
	"image"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// overlap is the share of a picture's width that a crossfade uses up.
const overlap = 0.125

// crossfade blends the picture's end into its start. Where both have a crisp outline, such as hills,
// the one outline morphs into the other, since fading them would leave a ghost of each.
func crossfade(p *image.NRGBA) *image.NRGBA {
	full, height := p.Rect.Dx(), p.Rect.Dy()
	width := max(int(float64(full)*(1-overlap)), 1)
	end, blend := pixels.Crop(p, image.Rect(width, 0, full, height)), pixels.Crop(p, image.Rect(0, 0, full-width, height))
	var from, to []float64
	if isCrisp(end) && isCrisp(blend) {
		from, to = depths(end), depths(blend)
	}
	for i := range pixels.Count(blend) {
		t := exact.Smoothstep(0, float64(full-width), pixels.GridOf(blend).Centre(i).X)
		ink := pixels.Ink{}.Plus(pixels.InkAt(end, i), 1-t).Plus(pixels.InkAt(blend, i), t)
		if from != nil && ink.A > 0 {
			pixels.Set(blend, i, ink.Scale(1/ink.A), pixels.Level(255*(0.5+exact.Lerp(from[i], to[i], t))))
		} else {
			pixels.SetInk(blend, i, ink)
		}
	}
	out := pixels.Crop(p, image.Rect(0, 0, width, height))
	pixels.Paste(out, blend, image.Point{})
	return out
}

// isCrisp reports whether a picture shows something, nearly all of it opaque.
func isCrisp(p *image.NRGBA) bool {
	opaque, soft := 0, 0
	for i := range pixels.Count(p) {
		if alpha := pixels.Alpha(p, i); alpha == 255 {
			opaque++
		} else if alpha > 0 {
			soft++
		}
	}
	return opaque > 10*soft
}

// depths is how far inside the outline each pixel is, and negative outside it.
func depths(p *image.NRGBA) []float64 {
	grid := pixels.GridOf(p)
	inside := func(i int) bool { return pixels.Alpha(p, i) >= 128 }
	nearestIn, nearestOut := grid.Nearest(inside), grid.Nearest(func(i int) bool { return !inside(i) })
	all := make([]float64, pixels.Count(p))
	for i := range all {
		other, sign := nearestIn[i], -1.0
		if inside(i) {
			other, sign = nearestOut[i], 1
		}
		if alpha := pixels.Alpha(p, i); alpha > 0 && alpha < 255 {
			all[i] = float64(alpha)/255 - 0.5
		} else if other < 0 {
			all[i] = sign * float64(grid.Width)
		} else {
			all[i] = sign * (grid.Centre(i).Distance(grid.Centre(int(other))) - 0.5)
		}
	}
	return all
}
