package plot

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// rowsOf lists the rows at which a column has any of some colours.
func rowsOf(picture image.Image, x int, colors ...color.Color) (rows []int) {
	for y := range picture.Bounds().Dy() {
		if slices.Contains(colors, picture.At(x, y)) {
			rows = append(rows, y)
		}
	}
	return rows
}

func TestAWaveformShowsAClickOfOneFrameInItsOwnLane(t *testing.T) {
	clip := dsp.NewClip(8000, 2, 1000)
	clip.Channels[0][350] = 0.5
	clip.Channels[1][350] = -3
	// Each lane has nine rows, a quarter of full scale apart, so zero is at 4 and at 13.
	c := canvas{image.NewRGBA(image.Rect(0, 0, 10, 18))}
	c.waveform(c.Rect, clip)
	for x, want := range map[int][]int{2: {4, 13}, 3: {2, 3, 4, 13, 14, 15, 16, 17}, 4: {4, 13}} {
		if got := rowsOf(c, x, peakInk, bodyInk); !slices.Equal(got, want) {
			t.Errorf("column %d is inked at %v, not %v", x, got, want)
		}
	}
}

func TestASpectrogramSpacesOctavesEvenly(t *testing.T) {
	// Half this rate is nine octaves above 30 Hz, so each octave has ten rows.
	const rate = 2 * 30 << 9
	for _, octave := range []float64{4.55, 6.55, 8.55} {
		clip := dsp.NewClip(rate, 1, rate)
		for i := range clip.Channels[0] {
			clip.Channels[0][i] = float32(0.5 * math.Sin(2*math.Pi*30*math.Exp2(octave)*clip.Seconds(i)))
		}
		c := canvas{image.NewRGBA(image.Rect(0, 0, 2, 90))}
		c.spectrogram(c.Rect, clip)
		brightest := 0
		for y := range 90 {
			if c.RGBAAt(1, y).G > c.RGBAAt(1, brightest).G {
				brightest = y
			}
		}
		if want := 89 - int(10*octave); brightest != want {
			t.Errorf("a tone %g octaves up is brightest at row %d, not %d", octave, brightest, want)
		}
	}
}

func TestALoopIsShownWithoutItsIntroAndWithItsSeamInTheMiddle(t *testing.T) {
	// The intro is at full scale. The loop is high in its first half and low in its second.
	samples := slices.Concat(slices.Repeat([]float32{1}, 300), slices.Repeat([]float32{0.5}, 100), slices.Repeat([]float32{-0.5}, 100))
	clip := dsp.Clip{Rate: 8000, Channels: [][]float32{samples}}
	picture := Draw([]Row{{Samples: clip, Facts: wire.Clip{Loop: &wire.Loop{StartFrame: 300, EndFrame: 500}}}})
	middle := (left + width - right - closeUpWidth - gap) / 2
	if len(rowsOf(picture, middle, seamInk)) == 0 {
		t.Errorf("column %d has no seam", middle)
	}
	zero := rowsOf(picture, middle-20, grid)[0]
	below := rowsOf(picture, middle-20, bodyInk)[0] - zero
	above := zero - rowsOf(picture, middle+20, bodyInk)[0]
	if quarter := float64(zero-heading) / 2; math.Abs(float64(below)-quarter) > 1 || math.Abs(float64(above)-quarter) > 1 {
		t.Errorf("the wave steps from %d rows below zero to %d above, not %g each way", below, above, quarter)
	}
}
