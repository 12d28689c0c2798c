package synth

import (
	"math"
	"math/cmplx"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

const rate = 8000

func render(t *testing.T, d Definition, periodic bool) dsp.Clip {
	t.Helper()
	patch, err := d.Patch(rate)
	if err != nil {
		t.Fatal(err)
	}
	return patch.Render(rate, periodic)
}

// amplitude is that of one frequency, of which the clip must hold whole cycles.
func amplitude(clip dsp.Clip, frequency float64) float64 {
	var sum complex128
	for i, sample := range clip.Channels[0] {
		sum += cmplx.Rect(float64(sample), 2*math.Pi*frequency*clip.Seconds(i))
	}
	return 2 * cmplx.Abs(sum) / float64(clip.Frames())
}

func TestEachWaveHasItsFourierSeriesAndNoAliases(t *testing.T) {
	// The fifth harmonic of 700 Hz is the last that the rate holds. The next two would fold back to 3800 and 3100.
	frequencies := []float64{1400, 2100, 2800, 3500, 3800, 3100}
	for wave, want := range map[string][6]float64{
		"sine":     {},
		"saw":      {1.0 / 2, 1.0 / 3, 1.0 / 4, 1.0 / 5},
		"square":   {0, 1.0 / 3, 0, 1.0 / 5},
		"triangle": {0, 1.0 / 9, 0, 1.0 / 25},
	} {
		clip := render(t, Definition{Wave: &wave, Frequency: Frequencies{700}}, true)
		for k, frequency := range frequencies {
			if got := amplitude(clip, frequency) / amplitude(clip, 700); !(math.Abs(got-want[k]) < 1e-4) {
				t.Errorf("a %s has %.5f of its fundamental at %g Hz, not %.5f", wave, got, frequency, want[k])
			}
		}
	}
}

func TestALoopTunesEachNoteOfAChordToWholeCycles(t *testing.T) {
	// In a quarter second, 405 Hz and 510.3 Hz run for 101.25 and 127.575 cycles.
	clip := render(t, Definition{Frequency: Frequencies{405}, Chord: []float64{1, 1.26}}, true)
	want := math.Sqrt(clip.Power())
	for _, cycles := range []float64{101, 128} {
		if got := amplitude(clip, 4*cycles); !(math.Abs(got-want) < 1e-4) {
			t.Errorf("%g cycles have the amplitude %.5f, and half the power would give %.5f", cycles, got, want)
		}
	}
}

func TestADecayFallsSixtyDecibelsOfTheWayToItsSustain(t *testing.T) {
	patch := Patch{Attack: 1, Decay: 3, Sustain: 0.2, Release: 2}
	for at, want := range map[float64]float64{0: 0, 0.5: 0.5, 1: 1, 2: 0.2 + 0.8/10, 4: 0.2 + 0.8/1000, 19: 0.1, 20: 0} {
		if got := patch.envelope(at, 20-at); !(math.Abs(got-want) < 1e-9) {
			t.Errorf("after %g s the level is %g, not %g", at, got, want)
		}
	}
}

func TestStepsGiveEachNoteAnEqualShareAndNoGlide(t *testing.T) {
	notes := Frequencies{400, 1600, 800}
	clip := render(t, Definition{Frequency: notes, Steps: new(true), Length: new(0.3)}, true)
	for k, note := range notes {
		if got := amplitude(clip.Slice(k*rate/10, (k+1)*rate/10), note); !(math.Abs(got-0.5) < 0.01) {
			t.Errorf("%g Hz has the amplitude %g in its tenth of a second", note, got)
		}
	}
}
