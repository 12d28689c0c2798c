package dsp

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// MDCT inverts the modified discrete cosine transform for one size of block, through a Fourier
// transform of a quarter the size. It is not safe for concurrent use.
type MDCT struct {
	roots          fourier
	twists, folded []phasor
}

// NewMDCT takes the count of samples in a block, a power of two from 8 up.
func NewMDCT(size int) MDCT {
	m := MDCT{newFourier(size / 4), make([]phasor, size/4), make([]phasor, size/4)}
	for i := range m.twists {
		m.twists[i].im, m.twists[i].re = exact.SinCos(-2 * math.Pi * (float64(i) + 0.125) / float64(size))
	}
	return m
}

// Inverse fills a block from a spectrum of half its length, with no scaling and no window.
func (m MDCT) Inverse(spectrum, block []float64) {
	n := len(spectrum)
	for i, twist := range m.twists {
		m.folded[i] = phasor{spectrum[2*i], spectrum[n-1-2*i]}.times(twist)
	}
	m.roots.transform(m.folded)
	// Each value of this type-IV cosine transform stands twice in the block.
	unfold := func(at int, value float64) {
		block[3*n/2-1-at] = -value
		if at < n/2 {
			block[3*n/2+at] = -value
		} else {
			block[at-n/2] = value
		}
	}
	for i, twist := range m.twists {
		pair := m.folded[i].times(twist)
		unfold(2*i, pair.re)
		unfold(n-1-2*i, -pair.im)
	}
}
