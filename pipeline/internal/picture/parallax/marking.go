package parallax

import (
	"image"
	"math"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// Marking is paint on a road, in the layer's own pixels.
type Marking struct {
	Kind string
	// Middle is where the marking's centre line lies, down the layer or, when Across is set, along it.
	Middle float64
	Across bool
	// Thickness is that of one line or one chequer. Length is that of one dash and of the gap after it.
	Thickness, Length float64
	Color             pixels.Ink
}

// A pattern gives a marking's ink at some way along it and some thicknesses off its centre line.
// fit stretches a period until a whole number of them fill the layer, so that the marking tiles.
type pattern func(m Marking, along, off float64, fit func(period float64) float64) (ink pixels.Ink, painted bool)

var patterns = map[string]pattern{
	"line": func(m Marking, _, off float64, _ func(float64) float64) (pixels.Ink, bool) {
		return m.Color, math.Abs(off) < 0.5
	},
	"double": func(m Marking, _, off float64, _ func(float64) float64) (pixels.Ink, bool) {
		return m.Color, math.Abs(math.Abs(off)-1) < 0.5
	},
	"dash": func(m Marking, along, off float64, fit func(float64) float64) (pixels.Ink, bool) {
		_, phase := math.Modf(along / fit(2*m.Length))
		return m.Color, math.Abs(off) < 0.5 && math.Abs(phase-0.5) < 0.25
	},
	"chequered": func(m Marking, along, off float64, fit func(float64) float64) (pixels.Ink, bool) {
		if (int(2*along/fit(2*m.Thickness))%2 == 0) == (off < 0) {
			return m.Color, math.Abs(off) < 1
		}
		return pixels.Ink{RGB: pixels.White.Scale(0.08 * m.Color.A), A: m.Color.A}, math.Abs(off) < 1
	},
}

// Draw paints the marking on whatever of the layer is not clear.
func (m Marking) Draw(p *image.NRGBA) {
	const samples = 4
	grid := pixels.GridOf(p)
	axes := func(at pixels.Point) (along, across float64) {
		if m.Across {
			return at.Y, at.X
		}
		return at.X, at.Y
	}
	span, _ := axes(pixels.Point{X: float64(grid.Width), Y: float64(grid.Height)})
	fit := func(period float64) float64 { return span / max(math.Round(span/period), 1) }
	for i := range pixels.Count(p) {
		along, across := axes(grid.Centre(i))
		if math.Abs(across-m.Middle) > float64(1.5*m.Thickness)+1 {
			continue
		}
		var sum pixels.Ink
		for k := range samples * samples {
			dx, dy := float64((float64(k%samples)+0.5)/samples)-0.5, float64((float64(k/samples)+0.5)/samples)-0.5
			if ink, painted := patterns[m.Kind](m, along+dx, (across+dy-m.Middle)/m.Thickness, fit); painted {
				sum = sum.Plus(ink, 1.0/(samples*samples))
			}
		}
		pixels.Set(p, i, sum.Over(pixels.Ink{RGB: pixels.Color(p, i), A: 1}).RGB, pixels.Alpha(p, i))
	}
}
