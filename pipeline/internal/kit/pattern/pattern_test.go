package pattern

import (
	"bytes"
	"image/png"
	"math"
	"slices"
	"testing"
)

func TestPatternsAreSeamlessBrightEvenAndSmall(t *testing.T) {
	total := 0
	for name, p := range All {
		picture, side := p.Draw(), p.pixels
		level := func(x, y int) float64 { return float64(picture.GrayAt(x%side, y%side).Y) }
		// A seam is a step across the border that is greater than any within.
		steps, blocks, mean, spread := [2][]float64{make([]float64, side), make([]float64, side)}, [4]float64{}, 0.0, 0.0
		for y := range side {
			for x := range side {
				steps[0][x] += math.Abs(level(x+1, y) - level(x, y))
				steps[1][y] += math.Abs(level(x, y+1) - level(x, y))
				blocks[2*y/side*2+2*x/side] += 4 * level(x, y) / float64(side*side)
				mean += level(x, y) / float64(side*side)
			}
		}
		for _, pixel := range picture.Pix {
			spread += math.Abs(float64(pixel)-mean) / float64(side*side)
		}
		for axis, step := range steps {
			if within := slices.Max(step[:side-1]); step[side-1] > 1.25*within {
				t.Errorf("%s has a seam along axis %d: %.0f against %.0f", name, axis, step[side-1], within)
			}
		}
		// From 100 m a quarter of a repeat is some ten pixels wide, and two levels in 255 cannot be seen.
		if blotch := slices.Max(blocks[:]) - slices.Min(blocks[:]); blotch > 2 {
			t.Errorf("the quarters of %s differ by %.1f levels", name, blotch)
		}
		if mean < 215 || spread < 1 || spread > 24 {
			t.Errorf("%s has a mean of %.0f, give or take %.1f", name, mean, spread)
		}
		var file bytes.Buffer
		if err := png.Encode(&file, picture); err != nil {
			t.Fatal(err)
		}
		total += file.Len()
	}
	if t.Logf("%d bytes", total); total > 1e6 {
		t.Errorf("the patterns take %d bytes", total)
	}
}
