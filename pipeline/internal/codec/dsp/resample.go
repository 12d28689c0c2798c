package dsp

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

const (
	// With 64 frames of the lower rate on each side, a Kaiser window of this shape stops 100 dB and
	// has a transition a tenth of the band wide. Centred here, it ends just short of the band's edge.
	resampleReach  = 64
	resampleShape  = 10
	resampleCutoff = 0.945
	// Ratios that need more phases than this interpolate between them, with errors near -110 dB.
	maxPhases = 512
)

// Resample changes the rate by windowed-sinc interpolation (Smith and Gossett, 1984), with no delay.
// A periodic clip is stretched by up to half a frame, so that its period stays whole.
func Resample(c Clip, rate int) Clip {
	if rate == c.Rate {
		return c
	}
	frames := max(1, (c.Frames()*rate+c.Rate/2)/c.Rate)
	in, out := c.Rate, rate
	if c.Periodic {
		in, out = c.Frames(), frames
	}
	scale := min(1, float64(rate)/float64(c.Rate))
	reach := int(math.Ceil(resampleReach / scale))
	phases := min(out/commonDivisor(in, out), maxPhases)
	kernels := sincKernels(phases, reach, resampleCutoff*scale, resampleShape)
	result := c.Slice(1-reach, c.Frames()+reach).each(func(padded []float32) []float32 {
		samples := make([]float32, frames)
		for i := range samples {
			near, between := padded[i*in/out:], i*in%out*phases
			phase, rest := between/out, between%out
			value := dot(kernels[phase], near)
			if rest != 0 {
				value = exact.Lerp(value, dot(kernels[phase+1], near), float64(rest)/float64(out))
			}
			samples[i] = float32(value)
		}
		return samples
	})
	result.Rate = rate
	return result
}

// sincKernels gives phases+1 kernels. Applied from frame 1-reach, kernel p reads the signal at p/phases.
func sincKernels(phases, reach int, cutoff, shape float64) [][]float64 {
	kernels, top := make([][]float64, phases+1), bessel(shape)
	for p := range kernels {
		kernels[p] = make([]float64, 2*reach)
		for i := range kernels[p] {
			x := float64(i+1-reach) - float64(p)/float64(phases)
			sinc, edge := cutoff, x/float64(reach)
			if x != 0 {
				sinc = exact.Sin(math.Pi*cutoff*x) / (math.Pi * x)
			}
			kernels[p][i] = sinc * bessel(shape*math.Sqrt(1-float64(edge*edge))) / top
		}
	}
	return kernels
}

// bessel is the modified Bessel function of the first kind and order zero.
func bessel(x float64) float64 {
	sum, term := 1.0, 1.0
	for k := 1.0; term > 1e-12*sum; k++ {
		term *= x * x / (4 * k * k)
		sum += float64(term)
	}
	return sum
}

func commonDivisor(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
