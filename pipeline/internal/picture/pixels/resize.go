package pixels

import (
	"image"
	"math"
)

// Resize scales a picture with a Catmull-Rom filter. It weighs colour by alpha, so whatever lies under
// clear pixels leaves no fringe. The libraries' filters round differently on other processors.
func Resize(p *image.NRGBA, width, height int) *image.NRGBA {
	fromWidth := p.Rect.Dx()
	if width == fromWidth && height == p.Rect.Dy() {
		return Clone(p)
	}
	columns, out := filters(fromWidth, width), New(width, height)
	row := make([]Ink, fromWidth)
	for y, down := range filters(p.Rect.Dy(), height) {
		clear(row)
		for k, weight := range down.weights {
			for x, start := 0, (down.first+k)*fromWidth; x < fromWidth; x++ {
				if Alpha(p, start+x) != 0 {
					row[x] = row[x].Plus(InkAt(p, start+x), weight)
				}
			}
		}
		for x, across := range columns {
			var sum Ink
			for k, weight := range across.weights {
				sum = sum.Plus(row[across.first+k], weight)
			}
			SetInk(out, y*width+x, sum)
		}
	}
	return out
}

// Resampler is a way to scale a picture, as recipes name it.
type Resampler string

// Choices lists the ways.
func (Resampler) Choices() []string { return []string{"smooth", "nearest"} }

// Resize is the package's Resize, unless the way is nearest. That copies the pixel under each new one's centre,
// and so makes no new colour.
func (r Resampler) Resize(p *image.NRGBA, width, height int) *image.NRGBA {
	if r != "nearest" {
		return Resize(p, width, height)
	}
	out := New(width, height)
	for y := range height {
		for x := range width {
			out.SetNRGBA(x, y, p.NRGBAAt((2*x+1)*p.Rect.Dx()/(2*width), (2*y+1)*p.Rect.Dy()/(2*height)))
		}
	}
	return out
}

// A filter weighs a run of source pixels to make one output pixel.
type filter struct {
	first   int
	weights []float64
}

func filters(from, to int) []filter {
	step := float64(from) / float64(to)
	reach := max(step, 1)
	all := make([]filter, to)
	for i := range all {
		centre := float64((float64(i) + 0.5) * step)
		first := max(int(math.Floor(centre-float64(2*reach))), 0)
		weights := make([]float64, min(int(math.Ceil(centre+float64(2*reach))), from)-first)
		total := 0.0
		for k := range weights {
			weights[k] = catmullRom(math.Abs(float64(first+k)+0.5-centre) / reach)
			total += weights[k]
		}
		for k := range weights {
			weights[k] /= total
		}
		all[i] = filter{first, weights}
	}
	return all
}

func catmullRom(x float64) float64 {
	switch {
	case x < 1:
		return float64((float64(1.5*x)-2.5)*x*x) + 1
	case x < 2:
		return float64((float64((2.5-float64(0.5*x))*x)-4)*x) + 2
	}
	return 0
}

// Scaled is a length after scaling: whole, at least 1, and small enough to multiply safely.
func Scaled(length int, by float64) int {
	return int(min(max(math.Round(float64(length)*by), 1), 1<<30))
}
