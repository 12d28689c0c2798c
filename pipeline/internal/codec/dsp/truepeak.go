package dsp

import (
	"math"
	"slices"
	"sync"
)

// BS.1770 oversamples four times, which suits 48 kHz. Speech comes at lower rates, and needs eight.
const peakPhases, peakReach = 8, 16

var peakKernels = sync.OnceValue(func() [][]float64 { return sincKernels(peakPhases, peakReach, 1, 7) })

// TruePeak is the greatest magnitude of the signal, between its samples too.
func TruePeak(c Clip) float64 { return float64(slices.Max(crests(c, c.Peak()))) }

// crests gives the greatest magnitude in any channel from each frame to the next.
// To save time, it may read low wherever the truth is under a floor.
func crests(c Clip, floor float64) []float32 {
	kernels, tops := peakKernels(), make([]float32, c.Frames())
	for _, padded := range c.Slice(1-peakReach, c.Frames()+peakReach).Channels {
		for i := range tops {
			near := padded[i:]
			top := magnitude(near[peakReach-1])
			if next := magnitude(near[peakReach]); next > top {
				top = next
			}
			if top > 0.3*floor {
				top = max(top, math.Abs(dot(kernels[peakPhases/2], near)))
			}
			// At twice the rate, no crest is more than 3 dB above the samples beside it.
			if top > 0.7*floor {
				for _, kernel := range kernels[1:peakPhases] {
					top = max(top, math.Abs(dot(kernel, near)))
				}
			}
			tops[i] = max(tops[i], float32(top))
		}
	}
	return tops
}
