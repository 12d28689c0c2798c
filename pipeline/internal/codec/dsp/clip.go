// Package dsp measures and reshapes runs of samples. It knows nothing of files or recipes.
package dsp

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Clip is sound in memory. Full scale is ±1, every sample is finite, and there is at least one
// channel, all of one length. Operations return a new Clip and never change the samples they are given.
type Clip struct {
	Rate     int
	Channels [][]float32
	// Speakers places the channels, as WAV's channel mask does. It matters only beyond stereo.
	Speakers uint32
	// Periodic says that the first frame follows the last. Operations then keep that seam smooth.
	Periodic bool
}

// NewClip makes silence.
func NewClip(rate, channels, frames int) Clip {
	c := Clip{Rate: rate, Channels: make([][]float32, channels)}
	for i := range c.Channels {
		c.Channels[i] = make([]float32, frames)
	}
	return c
}

// Frames is the length of each channel.
func (c Clip) Frames() int { return len(c.Channels[0]) }

// Duration is in seconds.
func (c Clip) Duration() float64 { return c.Seconds(c.Frames()) }

// Seconds converts a count of frames.
func (c Clip) Seconds(frames int) float64 { return float64(frames) / float64(c.Rate) }

// FramesIn converts seconds to the nearest count of frames.
func (c Clip) FramesIn(seconds float64) int {
	return int(math.Round(exact.Clamp(seconds*float64(c.Rate), 0, math.MaxInt32)))
}

// Slice is the frames from one up to another. Beyond its ends a clip is silent or, if periodic, repeats.
func (c Clip) Slice(from, to int) Clip {
	return c.each(func(samples []float32) []float32 {
		n := len(samples)
		if from >= 0 && to <= n {
			return samples[from:to]
		}
		out := make([]float32, to-from)
		for i := range out {
			if at := from + i; at >= 0 && at < n {
				out[i] = samples[at]
			} else if c.Periodic {
				out[i] = samples[(at%n+n)%n]
			}
		}
		return out
	})
}

// Peak is the greatest magnitude of any sample.
func (c Clip) Peak() float64 {
	peak := 0.0
	for _, samples := range c.Channels {
		for _, s := range samples {
			if size := magnitude(s); size > peak {
				peak = size
			}
		}
	}
	return peak
}

// each replaces every channel.
func (c Clip) each(change func(samples []float32) []float32) Clip {
	channels := make([][]float32, len(c.Channels))
	for i, samples := range c.Channels {
		channels[i] = change(samples)
	}
	c.Channels = channels
	return c
}

// shaped multiplies each frame by a gain.
func (c Clip) shaped(gain func(frame int) float64) Clip {
	return c.each(func(samples []float32) []float32 {
		out := make([]float32, len(samples))
		for i, s := range samples {
			out[i] = float32(float64(s) * gain(i))
		}
		return out
	})
}

// Amplitude converts decibels to a factor.
func Amplitude(decibels float64) float64 { return exact.Pow(10, decibels/20) }

// Decibels converts a factor.
func Decibels(amplitude float64) float64 { return 20 * exact.Log10(amplitude) }

func magnitude(sample float32) float64 { return math.Abs(float64(sample)) }

// dot is the sum of products of two runs. b may be the longer.
func dot(a []float64, b []float32) float64 {
	b = b[:len(a)]
	var even, odd float64
	for i := 1; i < len(a); i += 2 {
		even += float64(a[i-1] * float64(b[i-1]))
		odd += float64(a[i] * float64(b[i]))
	}
	if last := len(a) - 1; last%2 == 0 {
		even += float64(a[last] * float64(b[last]))
	}
	return even + odd
}

// Power is the mean square of all samples.
func (c Clip) Power() float64 {
	sum := 0.0
	for _, samples := range c.Channels {
		for _, s := range samples {
			sum += float64(float64(s) * float64(s))
		}
	}
	return sum / float64(c.Frames()*len(c.Channels))
}
