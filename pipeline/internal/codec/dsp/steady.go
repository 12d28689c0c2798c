package dsp

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
)

// series holds running totals, which give the mean and spread of any stretch at once.
type series struct{ sums, squares []float64 }

func newSeries(values []float64) series {
	s := series{make([]float64, len(values)+1), make([]float64, len(values)+1)}
	for i, value := range values {
		s.sums[i+1], s.squares[i+1] = s.sums[i]+value, s.squares[i]+float64(value*value)
	}
	return s
}

func (s series) mean(from, n int) float64 { return (s.sums[from+n] - s.sums[from]) / float64(n) }

// unsteadiness is the standard deviation of a stretch, plus half the difference between its ends.
func (s series) unsteadiness(from, n, ends int) float64 {
	mean := s.mean(from, n)
	variance := (s.squares[from+n]-s.squares[from])/float64(n) - float64(mean*mean)
	return math.Sqrt(max(0, variance)) + float64(math.Abs(s.mean(from, ends)-s.mean(from+n-ends, ends))/2)
}

// contour follows a clip through time. A decibel of level counts as much as a semitone of pitch.
type contour struct {
	hop, count   int
	level, pitch series
	// hush is how far each moment lies under the useful level. Without it, silence would be steadiest of all.
	hush series
}

func newContour(c Clip) contour {
	const usefulRange = 30 // Decibels under the loudest moment.
	analyser := NewAnalyser(min(c.FramesIn(0.08), c.Frames()/8))
	hop := analyser.Size() / 2
	semitones := make([]float64, hop)
	for bin := range semitones {
		semitones[bin] = 12 * math.Log2E * exact.Log(float64(max(bin, 1)))
	}
	count := c.Frames() / hop
	levels, pitches, hush := make([]float64, count), make([]float64, count), make([]float64, count)
	for i := range count {
		// Engines have no one fundamental. The spectrum's centre of gravity rises with all their partials.
		total, moment := 1e-12, 0.0
		for bin, power := range analyser.Spectrum(c, max(hop, min(i*hop+hop/2, c.Frames()-hop))) {
			total, moment = total+power, moment+float64(power*semitones[bin])
		}
		levels[i], pitches[i] = 10*exact.Log10(total), moment/total
	}
	useful := slices.Max(levels) - usefulRange
	for i, level := range levels {
		hush[i] = max(0, useful-level)
	}
	return contour{hop, count, newSeries(levels), newSeries(pitches), newSeries(hush)}
}

// steadiest finds where a stretch of some frames varies least, and says by how much it varies.
// Its first and last frames, which a crossfade will blend, should also be alike.
func (c contour) steadiest(frames, crossfade int) (start int, cost float64) {
	n := min(c.count, (frames+c.hop-1)/c.hop)
	ends := min(n, max(1, crossfade/c.hop))
	cost = math.Inf(1)
	for from := 0; from+n <= c.count; from++ {
		here := c.level.unsteadiness(from, n, ends) + c.pitch.unsteadiness(from, n, ends) + float64(4*c.hush.mean(from, n))
		if here < cost {
			start, cost = from*c.hop, here
		}
	}
	return start, cost
}

// longestSteady chooses a length as well: the longest that is nearly as steady as any.
// A long loop is worth a little unsteadiness, because the ear soon learns a short one.
func (c contour) longestSteady(total, crossfade int) (start, frames int) {
	least := math.Inf(1)
	for percent := 25; percent <= 100; percent += 5 {
		length := max(total*percent/100, min(total, 4*crossfade))
		from, cost := c.steadiest(length, crossfade)
		if least = min(least, cost); cost <= float64(1.2*least)+0.1 {
			start, frames = from, length
		}
	}
	return start, frames
}
