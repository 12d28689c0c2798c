package key

import (
	"fmt"
	"image"

	"github.com/kiln/kiln/pipeline/internal/picture/linear"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

const (
	// leastBorder is the share of the border that must show backdrop. A portrait or a skyline hides most of it.
	leastBorder = 0.15
	// sameHue is the cosine of 37°, wide enough for any green that a person would call a green screen.
	sameHue = 0.8
	// colourful is the least chroma, in levels, of a colour that has a hue worth comparing.
	colourful = 30
	// leastTolerance covers the rounding of a backdrop that has no noise at all.
	leastTolerance = 7
)

// backdrop is the colour behind the subject at every pixel: a quadratic surface, which follows both a
// gradient and a vignette.
type backdrop struct {
	grid  pixels.Grid
	terms [6]pixels.RGB
	// tolerance is how far noise takes a backdrop pixel from the surface, in levels.
	tolerance float64
}

func (b *backdrop) basis(i int) [6]float64 {
	at := b.grid.Centre(i)
	x, y := at.X/float64(b.grid.Width)-0.5, at.Y/float64(b.grid.Height)-0.5
	return [6]float64{1, x, y, x * x, x * y, y * y}
}

func (b *backdrop) at(i int) pixels.RGB {
	var c pixels.RGB
	for k, weight := range b.basis(i) {
		c = c.Add(b.terms[k].Scale(weight))
	}
	return c
}

// resembles reports whether an artist might call c by the name of the colour.
func resembles(c, colour pixels.RGB) bool {
	if colour.Chroma().Length() < colourful {
		return c.Distance(colour) < 60
	}
	return c.Chroma().Length() >= colourful && c.Chroma().Cosine(colour.Chroma()) >= sameHue
}

// border lists the opaque pixels along the edges of a part of the picture, and counts the clear ones too.
func border(p *image.NRGBA, part image.Rectangle) (opaque []int, length int) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		step := max(part.Dx()-1, 1)
		if y == part.Min.Y || y == part.Max.Y-1 {
			step = 1
		}
		for x := part.Min.X; x < part.Max.X; x += step {
			length++
			if i := y*p.Rect.Dx() + x; pixels.Alpha(p, i) == 255 {
				opaque = append(opaque, i)
			}
		}
	}
	return opaque, length
}

func colorsOf(p *image.NRGBA, at []int) []pixels.RGB {
	colors := make([]pixels.RGB, len(at))
	for k, i := range at {
		colors[k] = pixels.Color(p, i)
	}
	return colors
}

// BorderColor is the usual colour of the picture's edges. It reports false when they are mostly clear.
func BorderColor(p *image.NRGBA) (pixels.RGB, bool) {
	opaque, length := border(p, p.Rect)
	return pixels.Median(colorsOf(p, opaque)), 2*len(opaque) > length
}

// findBackdrop starts from the pixels around a part of the picture that resemble the key. Each round then takes in whatever
// lies near the last fit, anywhere in the picture, so the fit creeps along a gradient but not into the subject.
func findBackdrop(p *image.NRGBA, part image.Rectangle, key pixels.RGB) (*backdrop, error) {
	edge, length := border(p, part)
	var seen []int
	for _, i := range edge {
		if resembles(pixels.Color(p, i), key) {
			seen = append(seen, i)
		}
	}
	if float64(len(seen)) < leastBorder*float64(length) {
		if usual, opaque := BorderColor(p); opaque {
			return nil, fmt.Errorf("%w: its edges are mostly %s, which is not like %s", ErrNoBackdrop, usual.Hex(), key.Hex())
		}
		return nil, fmt.Errorf("%w: its edges are already transparent", ErrNoBackdrop)
	}
	b := &backdrop{grid: pixels.GridOf(p), terms: [6]pixels.RGB{pixels.Median(colorsOf(p, seen))}}
	b.measure(p, seen)
	samples := seen
	for i, step := 0, pixels.Count(p)/6000|1; i < pixels.Count(p); i += step {
		if pixels.Alpha(p, i) == 255 && resembles(pixels.Color(p, i), key) {
			samples = append(samples, i)
		}
	}
	for round := range 8 {
		if round < 2 {
			b.fit(p, b.near(p, seen))
		} else {
			b.fit(p, b.near(p, samples))
		}
	}
	return b, nil
}

func (b *backdrop) near(p *image.NRGBA, samples []int) []int {
	var near []int
	for _, i := range samples {
		if pixels.Color(p, i).Distance(b.at(i)) <= 1.5*b.tolerance {
			near = append(near, i)
		}
	}
	return near
}

// fit is least squares. A slight pull towards flatness keeps it sane when the samples lie along one edge.
func (b *backdrop) fit(p *image.NRGBA, samples []int) {
	const n = len(b.terms)
	rows := make([][]float64, n)
	for r := range rows {
		rows[r] = make([]float64, n+3)
		rows[r][r] = 1e-5 * float64(r*len(samples))
	}
	for _, i := range samples {
		basis, c := b.basis(i), pixels.Color(p, i)
		terms := append(basis[:], c.R, c.G, c.B)
		for r, row := range rows {
			for k, term := range terms {
				row[k] += float64(basis[r] * term)
			}
		}
	}
	if solved, ok := linear.Solve(rows); ok {
		for k, term := range solved {
			b.terms[k] = pixels.RGB{R: term[0], G: term[1], B: term[2]}
		}
		b.measure(p, samples)
	}
}

// measure sets the tolerance. Gaussian noise passes three times its median distance in one pixel of 10,000.
func (b *backdrop) measure(p *image.NRGBA, samples []int) {
	distances := make([]float64, len(samples))
	for k, i := range samples {
		distances[k] = pixels.Color(p, i).Distance(b.at(i))
	}
	b.tolerance = min(max(3*pixels.Quantile(distances, 0.5), leastTolerance), 60)
}
