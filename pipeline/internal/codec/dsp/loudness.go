package dsp

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Silence is the loudness, in LUFS, under which BS.1770 hears nothing.
const Silence = -70.0

// Loudness is the integrated loudness of ITU-R BS.1770 in LUFS, or minus infinity for silence.
// The standard needs 400 ms. A shorter clip is measured as one block of its own length.
func Loudness(c Clip) float64 {
	const offset = -0.691
	blocks := blockPowers(c)
	floor := exact.Pow(10, (Silence-offset)/10)
	gate := max(floor, meanAbove(blocks, floor)/10)
	return offset + float64(10*exact.Log10(meanAbove(blocks, gate)))
}

// blockPowers gives the K-weighted power of each 400 ms, every 100 ms.
func blockPowers(c Clip) []float64 {
	hop, span := c.Rate/10, 4
	if c.Frames() < hop*span {
		hop, span = c.Frames(), 1
	}
	energies := make([]float64, c.Frames()/hop)
	for channel, weight := range c.weights() {
		shelf, rumble := kWeighting(c.Rate)
		for h := range energies {
			sum := 0.0
			for _, s := range c.Channels[channel][h*hop : (h+1)*hop] {
				y := rumble.next(shelf.next(float64(s)))
				sum += float64(y * y)
			}
			energies[h] += float64(weight * sum)
		}
	}
	blocks := make([]float64, len(energies)-span+1)
	for i := range blocks {
		for _, energy := range energies[i : i+span] {
			blocks[i] += energy / float64(hop*span)
		}
	}
	return blocks
}

// kWeighting gives the standard's two filters at any rate. The constants are those of the analogue
// filters whose transforms at 48 kHz are the coefficients that it prints.
func kWeighting(rate int) (shelf, rumble biquad) {
	lift := Amplitude(3.999843853973347)
	shelf = section(rate, 1681.974450955533, 0.7071752369554196, 1, exact.Pow(lift, 0.4996667741545416), lift)
	rumble = section(rate, 38.13547087602444, 0.5003270373238773, 0, 0, 1)
	rumble.b0, rumble.b1, rumble.b2 = 1, -2, 1
	return shelf, rumble
}

func meanAbove(powers []float64, gate float64) float64 {
	sum, count := 0.0, 0.0
	for _, power := range powers {
		if power > gate {
			sum, count = sum+power, count+1
		}
	}
	return sum / max(count, 1)
}

// Level brings a clip that is not silent to a loudness, with its true peak at most a ceiling, and gives
// the loudness reached. Limiting takes loudness away, so the gain before it is found by the secant
// method. The target is missed only if maxDrive decibels of limiting do not reach it.
func Level(c Clip, target, ceiling float64) (Clip, float64) {
	const tolerance, maxDrive, maxRounds = 0.03, 30, 12
	var best Clip
	gain := target - Loudness(c)
	most, reached := gain+maxDrive, math.Inf(-1)
	var lastGain, last float64
	for round := range maxRounds {
		limited := Limit(Gain(c, Amplitude(gain)), ceiling)
		loudness := Loudness(limited)
		if round == 0 || math.Abs(target-loudness) < math.Abs(target-reached) {
			best, reached = limited, loudness
		}
		if math.Abs(target-loudness) <= tolerance || (gain == most && loudness < target) {
			break
		}
		slope := 1.0
		if round > 0 {
			slope = exact.Clamp((loudness-last)/(gain-lastGain), 0.05, 1)
		}
		lastGain, last = gain, loudness
		gain = min(gain+(target-loudness)/slope, most)
	}
	return best, reached
}
