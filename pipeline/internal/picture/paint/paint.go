// Package paint makes and uses paint layers. A layer holds light in red, highlight in green, and in
// alpha how much of the pixel is painted. Any paint then shows as light × paint + highlight × (white - paint).
package paint

import (
	"image"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// Shade is a paint under some light and highlight, each from 0 to 1.
func Shade(paint pixels.RGB, light, highlight float64) pixels.RGB {
	return paint.Scale(light).Add(pixels.White.Sub(paint).Scale(highlight))
}

// Repaint gives a sprite new paint, which may differ from pixel to pixel. The sprite keeps its alpha.
func Repaint(sprite, layer *image.NRGBA, paintAt func(i int) pixels.RGB) *image.NRGBA {
	out := pixels.Clone(sprite)
	for i := range pixels.Count(sprite) {
		if cover, alpha := pixels.Alpha(layer, i), pixels.Alpha(sprite, i); cover > 0 && alpha > 0 {
			levels := pixels.Color(layer, i)
			shaded := Shade(paintAt(i), levels.R/255, levels.G/255)
			pixels.Set(out, i, pixels.Color(sprite, i).Lerp(shaded, min(float64(cover)/float64(alpha), 1)), alpha)
		}
	}
	return out
}

// Glow lifts a colour to full brightness and keeps its hue, so that a dark car's underglow still shows.
func Glow(factory pixels.RGB) pixels.RGB {
	// The added grey keeps the noise in a black from becoming a hue.
	lifted := factory.Add(pixels.RGB{R: 12, G: 12, B: 12})
	return lifted.Scale(255 / lifted.Peak())
}

// Layer splits the sprite's panels into light and highlight, and finds the factory colour that they
// shade. Light is measured against the panels' own well-lit colour, so a dark car and a light one give the same layer.
func Layer(sprite *image.NRGBA, panels []uint8) (layer *image.NRGBA, factory pixels.RGB) {
	grid := pixels.GridOf(sprite)
	factory = factoryColor(sprite, panels)
	layer = pixels.New(grid.Width, grid.Height)
	nearest := grid.Nearest(func(i int) bool { return panels[i] == 255 })
	reach := 1.5 + float64(pixels.Content(sprite).Dx())/500
	for i, cover := range panels {
		alpha := float64(pixels.Alpha(sprite, i))
		if alpha == 0 {
			continue
		}
		beside := cover < 255 && nearest[i] >= 0 && grid.Centre(i).Distance(grid.Centre(int(nearest[i]))) <= reach
		if cover == 0 && !beside {
			continue
		}
		c := pixels.Color(sprite, i)
		light, highlight := split(c, factory)
		share := float64(cover) / 255
		if beside {
			share = max(share, fringe(c, factory, light, highlight))
		}
		pixels.Set(layer, i, pixels.RGB{R: 255 * light, G: 255 * highlight}, pixels.Level(share*alpha))
	}
	return layer, factory
}

// fringe is 1 for a pixel that is a blend of the factory colour with a grey. Such pixels line every
// panel, and would keep a rim of the old paint. Repainting them whole leaves their grey as it was.
func fringe(c, factory pixels.RGB, light, highlight float64) float64 {
	tint := factory.Chroma().Length() * (light - highlight)
	if tint < 8 {
		return 0
	}
	return 1 - exact.Smoothstep(0.35, 0.7, c.Distance(Shade(factory, light, highlight))/tint)
}

// split finds the light and highlight that best give c from the factory colour. A grey paint cannot tell
// the two apart, so the fit leans a little towards the plain reading: darker is shade and brighter is highlight.
func split(c, factory pixels.RGB) (light, highlight float64) {
	const lean = 300.0
	rest := pixels.White.Sub(factory)
	plainLight := min(c.Luma()/factory.Luma(), 1)
	plainHighlight := max(c.Luma()-factory.Luma(), 0) / max(rest.Luma(), 40)
	ff, fr, rr := factory.Dot(factory)+lean, factory.Dot(rest), rest.Dot(rest)+lean
	cf, cr := c.Dot(factory)+float64(lean*plainLight), c.Dot(rest)+float64(lean*plainHighlight)
	highlight = exact.Clamp(exact.Cross(cr, ff, cf, fr)/exact.Cross(ff, rr, fr, fr), 0, 1)
	light = exact.Clamp((cf-float64(highlight*fr))/ff, 0, 1)
	return light, exact.Clamp((cr-float64(light*fr))/rr, 0, 1)
}

// factoryColor is as bright as the well-lit panels. Its hue is that of whichever band of brightness best
// explains the rest, because lit panels are often paler than the paint.
func factoryColor(sprite *image.NRGBA, panels []uint8) pixels.RGB {
	colors := panelColors(sprite, panels)
	peaks := make([]float64, len(colors))
	for k, c := range colors {
		peaks[k] = c.Peak()
	}
	bright := max(pixels.Quantile(peaks, 0.85), 1)
	best, least := pixels.RGB{R: bright, G: bright, B: bright}, -1.0
	for band := 8.0; band >= 2; band-- {
		lo, hi := pixels.Quantile(peaks, band/10), pixels.Quantile(peaks, (band+1)/10)
		sum := pixels.RGB{R: 1e-3, G: 1e-3, B: 1e-3}
		for _, c := range colors {
			if c.Peak() >= lo && c.Peak() <= hi {
				sum = sum.Add(c)
			}
		}
		candidate, cost := sum.Scale(bright/sum.Peak()).Rounded(), 0.0
		for _, c := range colors {
			light, highlight := split(c, candidate)
			cost += c.Distance(Shade(candidate, light, highlight)) + float64(30*highlight)
		}
		if least < 0 || cost < least {
			best, least = candidate, cost
		}
	}
	return best
}

// panelColors samples the pixels that are most surely panel.
func panelColors(sprite *image.NRGBA, panels []uint8) []pixels.RGB {
	var surest uint8
	var sure []int
	for i, cover := range panels {
		if cover = min(cover, pixels.Alpha(sprite, i)); cover > surest {
			surest, sure = cover, sure[:0]
		}
		if cover == surest && cover > 0 {
			sure = append(sure, i)
		}
	}
	var colors []pixels.RGB
	for k := 0; k < len(sure); k += len(sure)/4000 + 1 {
		colors = append(colors, pixels.Color(sprite, sure[k]))
	}
	return colors
}
