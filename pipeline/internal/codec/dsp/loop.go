package dsp

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
)

// Seam says where to cut a loop, in frames. The head is the Crossfade frames from Start, and the tail
// is as many from Start+Length.
type Seam struct{ Start, Length, Crossfade int }

// FindSeam chooses the steadiest stretch of a clip, and then the length at which its tail is most like
// its head. A length of zero leaves that free; any other is kept within 2% and 20 ms.
// The crossfade must be positive and no longer than the loop, and the clip must hold them both.
func FindSeam(c Clip, length, crossfade int) Seam {
	course := newContour(c)
	var start, shortest, longest int
	if length == 0 {
		var span int
		start, span = course.longestSteady(c.Frames(), crossfade)
		longest = span - crossfade
		// The search covers one whole cycle of an idling four-stroke engine.
		shortest = longest - min(c.FramesIn(0.16), longest/4)
	} else {
		slack := min(c.FramesIn(0.02), length/50)
		shortest, longest = length-slack, min(length+slack, c.Frames()-crossfade)
		start, _ = course.steadiest(longest+crossfade, crossfade)
	}
	shortest = max(shortest, crossfade)
	start = min(start, c.Frames()-longest-crossfade)
	roots := newFourier(longest - shortest + 1 + crossfade)
	best, bestScore := Seam{}, math.Inf(-1)
	// The contour is coarse, so the starts near its choice are tried too, and judged by their blends.
	for nudge := -5; nudge <= 5; nudge++ {
		seam := Seam{Start: start + nudge*c.FramesIn(0.015), Crossfade: crossfade}
		room := c.Frames() - seam.Start - crossfade
		if seam.Start < 0 || room < shortest {
			continue
		}
		var likeness float64
		seam.Length, likeness = seam.bestLength(c, roots, shortest, min(longest, room))
		if score := likeness - max(0, seam.unevenness(c)-unheard); score > bestScore {
			best, bestScore = seam, score
		}
	}
	best.Start = best.gentlestStart(c)
	return best
}

// unheard is a change of level, in decibels, that nobody notices.
const unheard = 0.4

// faint keeps ratios of silences finite.
const faint = 1e-12

// unevenness is the most, in decibels, by which the blend's level differs from the head's or the tail's.
func (s Seam) unevenness(c Clip) float64 {
	blended, most := s.blended(c).Power()+faint, 0.0
	for _, from := range []int{s.Start, s.Start + s.Length} {
		most = max(most, math.Abs(10*exact.Log10(blended/(c.Slice(from, from+s.Crossfade).Power()+faint))))
	}
	return most
}

// bestLength maximises the likeness of head and tail over all channels. That is their correlation, lessened
// by any difference in level, and is 1 if they are the same.
func (s Seam) bestLength(c Clip, roots fourier, shortest, longest int) (length int, likeness float64) {
	count := longest - shortest + 1
	products, energies := make([]float64, count), make([]float64, count)
	for _, samples := range c.Channels {
		tails := samples[s.Start+shortest : s.Start+longest+s.Crossfade]
		for i, product := range roots.correlate(samples[s.Start:s.Start+s.Crossfade], tails) {
			products[i] += product
		}
		energy := 0.0
		for i, sample := range tails {
			energy += float64(float64(sample) * float64(sample))
			if first := i + 1 - s.Crossfade; first >= 0 {
				energies[first] += energy
				energy -= float64(float64(tails[first]) * float64(tails[first]))
			}
		}
	}
	head := c.Slice(s.Start, s.Start+s.Crossfade).Power() * float64(s.Crossfade*len(c.Channels))
	likeness = math.Inf(-1)
	for i, product := range products {
		if score := 2 * product / max(float64(head)+energies[i], faint); score >= likeness {
			length, likeness = shortest+i, score
		}
	}
	return length, likeness
}

// gentlestStart slides the loop by up to a millisecond, to where the step across the seam is least.
// A lossy codec or a careless player then has the least to get wrong.
func (s Seam) gentlestStart(c Clip) int {
	best, least, reach := s.Start, math.Inf(1), c.FramesIn(0.001)
	for start := max(0, s.Start-reach); start <= min(s.Start+reach, c.Frames()-s.Length-s.Crossfade); start++ {
		step := 0.0
		for _, samples := range c.Channels {
			step = max(step, magnitude(samples[start+s.Length]-samples[start+s.Length-1]))
		}
		if step < least {
			best, least = start, step
		}
	}
	return best
}

// Cut makes the loop. It opens with the tail, which follows its last frame in the source, and fades
// from that into the head.
func (s Seam) Cut(c Clip) Clip {
	loop := s.blended(c)
	loop.Periodic = true
	for i, samples := range c.Channels {
		loop.Channels[i] = append(loop.Channels[i], samples[s.Start+s.Crossfade:s.Start+s.Length]...)
	}
	return loop
}

// blended is the crossfade alone.
func (s Seam) blended(c Clip) Clip {
	return c.each(func(samples []float32) []float32 {
		head := slices.Clone(samples[s.Start : s.Start+s.Crossfade])
		blend(head, samples[s.Start+s.Length:])
		return head
	})
}

// blend fades from tail into head, in place, at constant power for their measured correlation.
// A linear fade dips by 3 dB on noise; an equal-power one swells by 3 dB on a tone.
func blend(head, tail []float32) {
	share := func(i int) float64 { return exact.Smoothstep(0, float64(len(head)), float64(i)) }
	var both, heads, tails float64
	for i := range head {
		h, t, overlap := float64(head[i]), float64(tail[i]), share(i)*(1-share(i))
		both, heads, tails = both+float64(overlap*h*t), heads+float64(overlap*h*h), tails+float64(overlap*t*t)
	}
	correlation := exact.Clamp(both/math.Sqrt(heads*tails), -0.8, 1)
	for i := range head {
		in, out := share(i), 1-share(i)
		power := exact.Dot2(in, in, out, out) + float64(2*correlation*in*out)
		head[i] = float32(exact.Dot2(in, float64(head[i]), out, float64(tail[i])) / math.Sqrt(power))
	}
}
