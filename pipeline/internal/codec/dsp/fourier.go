package dsp

import (
	"math"
	"math/bits"

	"github.com/kiln/kiln/internal/exact"
)

// phasor stands in for complex128, whose product the compiler may fuse.
type phasor struct{ re, im float64 }

func (a phasor) times(b phasor) phasor {
	return phasor{exact.Cross(a.re, b.re, a.im, b.im), exact.Dot2(a.re, b.im, a.im, b.re)}
}

// fourier holds the roots of unity for transforms of one size, a power of two.
type fourier []phasor

func newFourier(atLeast int) fourier {
	roots := make(fourier, 1<<bits.Len(uint(max(atLeast, 2)-1)))
	for i := range roots {
		roots[i].im, roots[i].re = exact.SinCos(-2 * math.Pi * float64(i) / float64(len(roots)))
	}
	return roots
}

// transform works in place, by Cooley and Tukey's radix-2 algorithm.
func (roots fourier) transform(x []phasor) {
	n := len(roots)
	for i := range x {
		if j := int(bits.Reverse(uint(i)) >> (bits.LeadingZeros(uint(n)) + 1)); i < j {
			x[i], x[j] = x[j], x[i]
		}
	}
	for half := 1; half < n; half *= 2 {
		stride := n / (2 * half)
		for start := 0; start < n; start += 2 * half {
			for i := range half {
				a, b := x[start+i], x[start+half+i].times(roots[i*stride])
				x[start+i], x[start+half+i] = phasor{a.re + b.re, a.im + b.im}, phasor{a.re - b.re, a.im - b.im}
			}
		}
	}
}

// of transforms samples, padded with silence.
func (roots fourier) of(samples []float32) []phasor {
	x := make([]phasor, len(roots))
	for i, s := range samples {
		x[i].re = float64(s)
	}
	roots.transform(x)
	return x
}

// correlate gives the sum of products of a pattern with each stretch of samples of its length.
func (roots fourier) correlate(pattern, samples []float32) []float64 {
	x, y := roots.of(pattern), roots.of(samples)
	for i := range x {
		x[i] = x[i].times(phasor{y[i].re, -y[i].im})
	}
	roots.transform(x)
	sums := make([]float64, len(samples)-len(pattern)+1)
	for i := range sums {
		sums[i] = x[i].re / float64(len(x))
	}
	return sums
}

// Analyser takes spectra of one size through a Hann window.
type Analyser struct{ roots fourier }

// NewAnalyser rounds a window's length up to a power of two.
func NewAnalyser(frames int) Analyser { return Analyser{newFourier(frames)} }

// Size is the length of the window.
func (a Analyser) Size() int { return len(a.roots) }

// Spectrum is the mean power of the channels around a frame, in Size/2 bins up to half the rate.
// A sine at full scale reads 1.
func (a Analyser) Spectrum(c Clip, centre int) []float64 {
	n := a.Size()
	powers, scale := make([]float64, n/2), 16/float64(n*n*len(c.Channels))
	windowed := c.Slice(centre-n/2, centre+n/2).shaped(func(i int) float64 { return (1 - a.roots[i].re) / 2 })
	for _, samples := range windowed.Channels {
		for i, bin := range a.roots.of(samples)[:n/2] {
			powers[i] += float64(scale * exact.Dot2(bin.re, bin.re, bin.im, bin.im))
		}
	}
	return powers
}
