package synth

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// noise is the wave that has no oscillator.
const noise = "noise"

// waves give the amplitude of each harmonic k, and its phase in turns. Summing only those that the
// rate can hold keeps a wave free of aliases.
var waves = map[string]func(k int) (amplitude, phase float64){
	"sine":     func(k int) (float64, float64) { return float64(1 / k), 0 },
	"saw":      func(k int) (float64, float64) { return 1 / float64(k), 0 },
	"square":   func(k int) (float64, float64) { return float64(k%2) / float64(k), 0 },
	"triangle": func(k int) (float64, float64) { return float64(k%2) / float64(k*k), float64(k/2%2) / 2 },
	// One cycle is two turns of the crank. Four cylinders fire in it, and their unevenness fills the
	// harmonics between with a growl.
	"engine": func(k int) (float64, float64) {
		draw := exact.Key(0).With("engine").At(k)
		strength := draw.Range(0.12, 0.45)
		if k%4 == 0 {
			strength = 1
		}
		return strength / (1 + exact.Pow(float64(k)/10, 1.8)), draw.With("phase").Unit()
	},
}

const tableSize, maxHarmonics = 8192, 256

// wavetable is one cycle, with its first sample again at the end.
type wavetable [tableSize + 1]float64

func newWavetable(wave string, harmonics int) *wavetable {
	var sine, table wavetable
	for i := range sine {
		sine[i] = exact.Sin(2 * math.Pi * float64(i) / tableSize)
	}
	for k := 1; k <= min(harmonics, maxHarmonics); k++ {
		amplitude, phase := waves[wave](k)
		for i := range table {
			table[i] += float64(amplitude * sine[(i*k+int(phase*tableSize))%tableSize])
		}
	}
	return &table
}

// at reads the wave after some turns.
func (t *wavetable) at(turns float64) float64 {
	place := (turns - math.Floor(turns)) * tableSize
	i := int(place)
	return exact.Lerp(t[i], t[i+1], float64(place)-float64(i))
}
