package synth

import (
	"maps"
	"slices"
)

// cues are the ready-made sounds. Each changes the default patch, which is a quarter second of sine.
var cues = map[string]func(p *Patch){
	"beep": func(p *Patch) { p.Wave, p.Frequency, p.Length, p.Release = "triangle", []float64{880}, 0.18, 0.04 },
	"click": func(p *Patch) {
		p.Frequency, p.Length, p.Attack, p.Decay, p.Noise = []float64{1900, 700}, 0.04, 0.0005, 0.05, 0.2
	},
	"coin": func(p *Patch) {
		p.Wave, p.Frequency, p.Steps, p.Length, p.Decay = "square", []float64{988, 1319, 1319, 1319, 1319}, true, 0.4, 0.8
	},
	"engine": func(p *Patch) {
		p.Wave, p.Frequency, p.Length, p.Noise = "engine", []float64{2000.0 / 120}, 1.5, 0.12
		p.Attack, p.Release = 0.05, 0.1
	},
	"horn": func(p *Patch) {
		p.Wave, p.Frequency, p.Chord, p.Length = "saw", []float64{405}, []float64{1, 1.26}, 0.6
		p.Attack, p.Release = 0.015, 0.06
	},
	"impact": func(p *Patch) { p.Wave, p.Frequency, p.Length, p.Decay = noise, []float64{2500, 200, 60}, 0.6, 0.8 },
	"siren": func(p *Patch) {
		p.Wave, p.Frequency, p.Length, p.Vibrato = "triangle", []float64{900}, 2, Wobble{Rate: 0.5, Depth: 0.45}
		p.Attack, p.Release = 0.03, 0.1
	},
	"whoosh": func(p *Patch) {
		p.Wave, p.Frequency, p.Length, p.Attack, p.Release = noise, []float64{300, 2800, 400}, 0.7, 0.3, 0.4
	},
}

func names[T any](table map[string]T) []string { return slices.Collect(maps.Keys(table)) }
