package dsp

import (
	"math"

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
	seam := Seam{Start: min(start, c.Frames()-longest-crossfade), Crossfade: crossfade}
	seam.Length = seam.bestLength(c, max(shortest, crossfade), longest)
	seam.Start = seam.gentlestStart(c)
	return seam
}

// bestLength maximises the normalised correlation of head and tail over all channels.
func (s Seam) bestLength(c Clip, shortest, longest int) int {
	count := longest - shortest + 1
	products, energies := make([]float64, count), make([]float64, count)
	roots := newFourier(count + s.Crossfade)
	for _, samples := range c.Channels {
		tails := samples[s.Start+shortest : s.Start+longest+s.Crossfade]
		for i, product := range roots.correlate(samples[s.Start:s.Start+s.Crossfade], tails) {
			products[i] += product
		}
		energy := 0.0
		for i, sample := range tails {
			energy += float64(sample) * float64(sample)
			if first := i + 1 - s.Crossfade; first >= 0 {
				energies[first] += energy
				energy -= float64(tails[first]) * float64(tails[first])
			}
		}
	}
	best, bestScore := 0, math.Inf(-1)
	for i, product := range products {
		if score := product / math.Sqrt(max(energies[i], 1e-12)); score >= bestScore {
			best, bestScore = i, score
		}
	}
	return shortest + best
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
	c.Periodic = true
	return c.each(func(samples []float32) []float32 {
		loop := append([]float32(nil), samples[s.Start:s.Start+s.Length]...)
		blend(loop[:s.Crossfade], samples[s.Start+s.Length:])
		return loop
	})
}

// blend fades from tail into head, in place, at constant power for their measured correlation.
// A linear fade dips by 3 dB on noise; an equal-power one swells by 3 dB on a tone.
func blend(head, tail []float32) {
	share := func(i int) float64 { return exact.Smoothstep(0, float64(len(head)), float64(i)) }
	var both, heads, tails float64
	for i := range head {
		h, t, overlap := float64(head[i]), float64(tail[i]), share(i)*(1-share(i))
		both, heads, tails = both+overlap*h*t, heads+overlap*h*h, tails+overlap*t*t
	}
	correlation := exact.Clamp(both/math.Sqrt(heads*tails), -0.8, 1)
	for i := range head {
		in, out := share(i), 1-share(i)
		power := in*in + out*out + 2*correlation*in*out
		head[i] = float32((in*float64(head[i]) + out*float64(tail[i])) / math.Sqrt(power))
	}
}
