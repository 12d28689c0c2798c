package dsp

import (
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/exact"
)

func signal(rate int, seconds float64, at func(t float64) float64) Clip {
	c := NewClip(rate, 1, int(seconds*float64(rate)))
	for i := range c.Channels[0] {
		c.Channels[0][i] = float32(at(c.Seconds(i)))
	}
	return c
}

func tone(frequency, level float64) func(float64) float64 {
	return func(t float64) float64 { return level * math.Sin(2*math.Pi*frequency*t) }
}

func hiss(t float64) float64 { return exact.Key(math.Float64bits(t)).At(0).Range(-0.3, 0.3) }

// sweep rises evenly, and reaches a frequency after one second.
func sweep(top float64) func(float64) float64 {
	return func(t float64) float64 { return math.Sin(math.Pi * top * t * t) }
}

func level(c Clip) float64 { return 10 * math.Log10(c.Power()) }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f ± %g", what, got, want, tolerance)
	}
}

// Inside the band, a resampled sweep must be the sweep itself. Beyond it, nothing may be left.
func TestResamplingASweepLeavesNoAliases(t *testing.T) {
	for _, rates := range [][2]int{{96000, 44100}, {48000, 22050}, {48000, 44100}, {22050, 48000}, {44100, 8001}} {
		top, edge := float64(rates[0])/2, float64(min(rates[0], rates[1]))/2
		out, worst := Resample(signal(rates[0], 1, sweep(top)), rates[1]), 0.0
		blur := top * resampleReach / (2 * edge) // How far the sweep moves within one kernel.
		for i, got := range out.Channels[0] {
			switch at := out.Seconds(i); {
			case at < 0.02 || at > 0.98:
			case at*top < 0.89*edge-blur:
				worst = max(worst, math.Abs(float64(got)-sweep(top)(at)))
			case at*top > edge+blur:
				worst = max(worst, magnitude(got))
			}
		}
		t.Logf("%v: %.1f dB", rates, Decibels(worst))
		if out.Frames() != rates[1] || Decibels(worst) > -90 {
			t.Errorf("%v: %d frames, with errors at %.1f dB", rates, out.Frames(), Decibels(worst))
		}
	}
}

func TestFiltersAreButterworth(t *testing.T) {
	for frequency, want := range map[float64]float64{250: -48.2, 500: -24.1, 1000: -3.01, 4000: 0} {
		in := signal(96000, 0.3, tone(frequency, 1))
		near(t, "high pass", level(HighPass(in, 1000).Slice(9600, 28800))-level(in), want, 0.1)
		in = signal(96000, 0.3, tone(1e6/frequency, 1))
		near(t, "low pass", level(LowPass(in, 1000).Slice(9600, 28800))-level(in), want, 0.3)
	}
}

func TestLoudnessOfTheStandardsTone(t *testing.T) {
	for _, rate := range []int{22050, 44100, 48000, 96000} {
		for _, seconds := range []float64{0.05, 0.4, 1} {
			near(t, "a full-scale 997 Hz sine", Loudness(signal(rate, seconds, tone(997, 1))), -3.01, 0.06)
		}
	}
}

func TestLoudnessGatesPausesAndWeighsChannels(t *testing.T) {
	one := signal(16000, 5, tone(997, 0.1))
	near(t, "a tone with a long pause", Loudness(one.Slice(0, 160000)), Loudness(one), 0.2)
	quiet := make([]float32, one.Frames())
	for channel, want := range []float64{0, 0, 0, math.Inf(-1), 1.49, 1.49} {
		six := Clip{Rate: one.Rate, Channels: slices.Repeat([][]float32{quiet}, 6)}
		six.Channels[channel] = one.Channels[0]
		if got := Loudness(six) - Loudness(one); got != want {
			near(t, "a channel's weight", got, want, 0.01)
		}
	}
}

func TestTruePeakSeesBetweenSamples(t *testing.T) {
	c := signal(48000, 0.1, func(t float64) float64 { return math.Sin(2*math.Pi*12000*t + math.Pi/4) })
	c.Periodic = true
	near(t, "the sample peak", Decibels(c.Peak()), -3.01, 0.01)
	near(t, "the true peak", Decibels(TruePeak(c)), 0, 0.02)
}

func TestLevellingLimitsPeaksToReachItsTarget(t *testing.T) {
	spiky := signal(22050, 1.5, func(t float64) float64 { return hiss(t) * (0.1 + 3*math.Exp(-200*math.Mod(t, 0.25))) })
	for _, target := range []float64{-40, -16, -11} {
		out, reached := Level(spiky, target, Amplitude(-1))
		near(t, "the loudness", Loudness(out), target, 0.05)
		near(t, "the reported loudness", reached, Loudness(out), 0)
		if peak := Decibels(TruePeak(out)); peak > -0.999 {
			t.Errorf("the true peak at %g LUFS is %.3f dB", target, peak)
		}
	}
}

func TestACrossfadeNeitherDipsNorSwells(t *testing.T) {
	for name, at := range map[string]func(float64) float64{
		"noise": hiss, "tone": tone(113.7, 0.5), "both": func(t float64) float64 { return hiss(t) + tone(113.7, 0.25)(t) },
	} {
		source := signal(16000, 2, at)
		loop := FindSeam(source, 16000, 4000).Cut(source)
		near(t, name+": the length", loop.Duration(), 1, 0.02)
		near(t, name+": the middle of the crossfade", level(loop.Slice(1300, 2700)), level(source), 0.4)
	}
}

func TestTheSteadiestStretchIsChosen(t *testing.T) {
	for name, unsteady := range map[string]func(float64) float64{
		"pitch":   func(t float64) float64 { return 0.5 * math.Sin(2*math.Pi*200*t+30*math.Sin(9*t)) },
		"level":   func(t float64) float64 { return tone(200, 0.35+0.2*math.Sin(9*t))(t) },
		"silence": func(float64) float64 { return 0 },
	} {
		source := signal(8000, 6, func(t float64) float64 {
			if t > 3 && t < 5 {
				return tone(200, 0.5)(t) + hiss(t)/20
			}
			return unsteady(t)
		})
		for _, length := range []int{0, 10000} {
			seam := FindSeam(source, length, 2000)
			from, to := source.Seconds(seam.Start), source.Seconds(seam.Start+seam.Length+seam.Crossfade)
			if from < 2.9 || to > 5.1 || to-from < 1.4 {
				t.Errorf("unsteady %s, length %d: chose %.2f to %.2f s, not within 3 to 5", name, length, from, to)
			}
		}
	}
}

func TestAnyLoopThatFitsCanBeCut(t *testing.T) {
	for i := range 300 {
		draw := exact.Key(1).At(i)
		source := signal(4000, draw.Range(0.001, 0.2), hiss)
		crossfade := draw.At(1).Int(1, source.Frames()/2)
		length := draw.At(2).Int(crossfade, source.Frames()-crossfade) * (i % 2)
		if loop := FindSeam(source, length, crossfade).Cut(source); loop.Frames() < crossfade || !exact.Finite(loop.Power()) {
			t.Fatalf("%d frames, length %d, crossfade %d gave %d frames", source.Frames(), length, crossfade, loop.Frames())
		}
	}
}

func TestOperationsKeepALoopSeamless(t *testing.T) {
	loop := signal(22050, 0.37, func(t float64) float64 { return 0.3 * math.Cos(2*math.Pi*40*t*22050/8158) })
	loop.Periodic = true
	for name, out := range map[string]Clip{
		"resample": Resample(loop, 48000), "high pass": HighPass(loop, 60), "low pass": LowPass(loop, 300), "limit": Limit(loop, 0.2),
	} {
		around := out.Slice(-20, 20).Channels[0]
		for i := 2; i < len(around); i++ {
			near(t, name+": the bend at the seam", float64(around[i]-2*around[i-1]+around[i-2]), 0, 4e-4)
		}
	}
}

func TestClippingIsToldFromALoudTone(t *testing.T) {
	loud := signal(44100, 0.1, tone(440, 0.9999))
	flat := signal(44100, 0.1, func(t float64) float64 { return exact.Clamp(tone(440, 1.2)(t), -1, 1) })
	if places, _ := Clipped(loud); places != 0 {
		t.Errorf("a clean tone is clipped in %d places", places)
	}
	if places, _ := Clipped(flat); places != 88 {
		t.Errorf("88 flat crests were counted as %d", places)
	}
}
