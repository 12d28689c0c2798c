// Package synth makes placeholder sounds from oscillators, noise, sweeps and envelopes.
package synth

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// Patch is a Definition with every field settled.
type Patch struct {
	Wave                                    string
	Frequency, Chord                        []float64
	Steps                                   bool
	Length, Attack, Decay, Sustain, Release float64
	Noise, Volume                           float64
	Vibrato, Tremolo                        Wobble
}

// Render plays the patch in mono. A periodic one has no envelope, and each of its oscillators is
// tuned to a whole number of cycles, so that it loops with no crossfade.
func (p Patch) Render(rate int, periodic bool) dsp.Clip {
	clip := dsp.NewClip(rate, 1, int(math.Round(p.Length*float64(rate))))
	clip.Periodic, p.Length = periodic, clip.Duration()
	if periodic {
		p.Vibrato.Rate, p.Tremolo.Rate = whole(p.Vibrato.Rate*p.Length)/p.Length, whole(p.Tremolo.Rate*p.Length)/p.Length
	}
	// Pitch is in cycles a frame.
	pitch := make([]float64, clip.Frames())
	for i := range pitch {
		pitch[i] = p.frequencyAt(clip.Seconds(i)) / float64(rate)
	}
	for i, sample := range p.mix(pitch, rate, periodic) {
		t := clip.Seconds(i)
		sample *= 1 - float64(p.Tremolo.Depth*(1-exact.Cos(2*math.Pi*p.Tremolo.Rate*t))/2)
		if !periodic {
			sample *= p.envelope(t, clip.Seconds(clip.Frames()-1-i))
		}
		clip.Channels[0][i] = float32(sample)
	}
	return dsp.Gain(clip, p.Volume/max(clip.Peak(), 1e-9))
}

// LoopLength is the length nearest the patch's own at which a steady pitch loops with no retuning.
func (p Patch) LoopLength() float64 {
	if len(p.Frequency) > 1 || p.Vibrato.Depth > 0 {
		return p.Length
	}
	return whole(p.Length*p.Frequency[0]) / p.Frequency[0]
}

func whole(cycles float64) float64 { return max(1, math.Round(cycles)) }

// highest is the greatest frequency of any fundamental.
func (p Patch) highest() float64 {
	return slices.Max(p.Frequency) * slices.Max(p.notes()) * exact.Pow(2, p.Vibrato.Depth)
}

func (p Patch) notes() []float64 {
	if len(p.Chord) == 0 {
		return []float64{1}
	}
	return p.Chord
}

// frequencyAt sweeps by equal ratios, which the ear hears as an even glide.
func (p Patch) frequencyAt(t float64) float64 {
	stops, progress := p.Frequency, t/p.Length
	frequency := stops[int(progress*float64(len(stops)))]
	if !p.Steps && len(stops) > 1 {
		leg, part := math.Modf(float64(progress * float64(len(stops)-1)))
		from, to := stops[int(leg)], stops[int(leg)+1]
		frequency = from * exact.Pow(to/from, part)
	}
	return frequency * exact.Exp(math.Ln2*p.Vibrato.Depth*exact.Sin(2*math.Pi*p.Vibrato.Rate*t))
}

func (p Patch) envelope(elapsed, left float64) float64 {
	const sixtyDecibels = 3 * math.Ln10
	level := 1.0
	if p.Decay > 0 && elapsed > p.Attack {
		level = exact.Lerp(p.Sustain, 1, exact.Exp(sixtyDecibels*(p.Attack-elapsed)/p.Decay))
	}
	if elapsed < p.Attack {
		level *= exact.Smoothstep(0, p.Attack, elapsed)
	}
	if left < p.Release {
		level *= exact.Smoothstep(0, p.Release, left)
	}
	return level
}

// mix is the oscillators and the noise, before any change of level.
func (p Patch) mix(pitch []float64, rate int, periodic bool) []float64 {
	if p.Wave == noise {
		return hiss(pitch)
	}
	const hissBrightness = 2500
	samples := hiss(slices.Repeat([]float64{hissBrightness / float64(rate)}, len(pitch)))
	cycles := 0.0
	for i, step := range pitch {
		samples[i] *= 3 * p.Noise
		cycles += step
	}
	table := newWavetable(p.Wave, int(float64(rate)/2/p.highest()))
	for _, note := range p.notes() {
		if periodic {
			note = whole(cycles*note) / cycles
		}
		turns := 0.0
		for i, step := range pitch {
			samples[i] += float64((1 - p.Noise) * table.at(turns))
			turns += float64(step * note)
		}
	}
	return samples
}

// hiss is seeded noise through a low-pass filter whose corner moves, at an even level.
// It goes round twice, so that its start follows from its end.
func hiss(corners []float64) []float64 {
	samples, seed := make([]float64, len(corners)), exact.Key(0).With(noise)
	var first, second float64
	for range 2 {
		for i, corner := range corners {
			pull := 2 * math.Pi * corner / (1 + float64(2*math.Pi*corner))
			first += float64(pull * (seed.At(i).Range(-1, 1)/math.Sqrt(pull) - first))
			second += float64(pull * (first - second))
			samples[i] = second
		}
	}
	return samples
}
