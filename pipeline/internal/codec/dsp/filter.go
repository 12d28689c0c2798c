package dsp

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// biquad is a second-order filter in transposed direct form II.
type biquad struct {
	b0, b1, b2, a1, a2 float64
	z1, z2             float64
}

func (f *biquad) next(x float64) float64 {
	// The tiny offset keeps the state from decaying into subnormal numbers, which are very slow.
	y := float64(f.b0*x) + f.z1 + 1e-60
	f.z1 = float64(f.b1*x) - float64(f.a1*y) + f.z2
	f.z2 = float64(f.b2*x) - float64(f.a2*y)
	return y
}

// section is the bilinear transform of (high·s² + band·s/q + low) / (s² + s/q + 1) at a corner frequency.
func section(rate int, corner, q, low, band, high float64) biquad {
	k := exact.Tan(math.Pi * corner / float64(rate))
	a0 := 1 + k/q + float64(k*k)
	return biquad{
		b0: (high + band*k/q + float64(low*k*k)) / a0, b1: 2 * (float64(low*k*k) - high) / a0, b2: (high - band*k/q + float64(low*k*k)) / a0,
		a1: 2 * (float64(k*k) - 1) / a0, a2: (1 - k/q + float64(k*k)) / a0,
	}
}

// HighPass removes what lies below a frequency, which must be under half the rate.
func HighPass(c Clip, corner float64) Clip { return butterworth(c, corner, 0, 1) }

// LowPass removes what lies above a frequency, which must be under half the rate.
func LowPass(c Clip, corner float64) Clip { return butterworth(c, corner, 1, 0) }

// butterworth is of the fourth order: 3 dB down at the corner, and then 24 dB an octave.
func butterworth(c Clip, corner, low, high float64) Clip {
	// A loop is run in from its own tail for long enough that the filter forgets its start.
	runIn := 0
	if c.Periodic {
		runIn = c.FramesIn(8 / min(corner, max(1, float64(float64(c.Rate)/2)-corner)))
	}
	return c.Slice(-runIn, c.Frames()).each(func(samples []float32) []float32 {
		first := section(c.Rate, corner, 0.541196100146197, low, 0, high)
		second := section(c.Rate, corner, 1.306562964876377, low, 0, high)
		out := make([]float32, len(samples))
		for i, s := range samples {
			out[i] = float32(second.next(first.next(float64(s))))
		}
		return out[runIn:]
	})
}
