package dsp

import "github.com/kiln/kiln/internal/exact"

// Gain multiplies every sample.
func Gain(c Clip, factor float64) Clip { return c.shaped(func(int) float64 { return factor }) }

// Fade eases in from silence and out to silence over some frames at each end.
func Fade(c Clip, in, out int) Clip {
	ease := func(frame, length int) float64 {
		if frame >= length {
			return 1
		}
		return exact.Smoothstep(0, float64(length), float64(frame))
	}
	last := c.Frames() - 1
	return c.shaped(func(i int) float64 { return ease(i, in) * ease(last-i, out) })
}

// Audible finds the frames from the first to the last that exceed a level. Silence gives 0, 0.
func Audible(c Clip, level float64) (from, to int) {
	heard := func(frame int) bool {
		for _, samples := range c.Channels {
			if magnitude(samples[frame]) > level {
				return true
			}
		}
		return false
	}
	to = c.Frames()
	for to > 0 && !heard(to-1) {
		to--
	}
	for from < to && !heard(from) {
		from++
	}
	return from, to
}

// Clipped counts the places where three samples in a row are flat at full scale or beyond it,
// and gives the frame of the first.
func Clipped(c Clip) (places, first int) {
	const fullScale = 0.99 // The top of 8-bit sound is 127/128.
	first = c.Frames()
	for _, samples := range c.Channels {
		run := 1
		for i := 1; i < len(samples); i++ {
			a, b := samples[i-1], samples[i]
			if magnitude(b) < fullScale || (a != b && a*b < 1) {
				run = 1
			} else if run++; run == 3 {
				places, first = places+1, min(first, i-2)
			}
		}
	}
	return places, first
}
