package synth

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is the `synth` of a sound. Each field that is written overrides the cue's.
type Definition struct {
	Where     source.Where
	Cue       string      `is:"short" doc:"A ready-made sound to start from: beep, click, coin, engine, horn, impact, siren or whoosh."`
	Wave      *string     `doc:"The oscillator: sine, triangle, square, saw, engine or noise."`
	Frequency Frequencies `doc:"The pitch in Hz, or a list to sweep through. For noise, it is the brightness."`
	Steps     *bool       `doc:"Play the frequencies as notes, one after another, with no sweep."`
	Chord     []float64   `min:"0.125" max:"16" doc:"Multiples of the frequency that sound together, such as [1, 1.25]."`
	RPM       *float64    `min:"100" max:"30000" doc:"Sets the frequency to that of a four-stroke engine at this speed."`
	Length    *float64    `min:"0.002" max:"60" doc:"The length in seconds."`
	Attack    *float64    `min:"0" max:"60" doc:"Seconds to rise from silence."`
	Decay     *float64    `min:"0" max:"60" doc:"Seconds to die away to the sustained level. Zero holds the note."`
	Sustain   *float64    `min:"0" max:"1" is:"percent" doc:"The level left after the decay."`
	Release   *float64    `min:"0" max:"60" doc:"Seconds to fall to silence at the end."`
	Noise     *float64    `min:"0" max:"1" is:"percent" doc:"How much noise is mixed in."`
	Vibrato   *Wobble     `doc:"A regular change of pitch. A depth of 1 is an octave each way."`
	Tremolo   *Wobble     `doc:"A regular change of level. A depth of 1 reaches silence."`
	Volume    *float64    `max:"1" is:"positive,percent" doc:"The highest sample, where 1 is full scale. It is 0.5 unless written."`
}

// Wobble is a slow oscillator that moves pitch or level.
type Wobble struct {
	Rate  float64 `is:"required,positive" max:"1000" doc:"Cycles a second."`
	Depth float64 `default:"0.5" min:"0" max:"1" is:"percent" doc:"How far it moves."`
}

// Frequencies is one number or a list.
type Frequencies []float64

// Forms describes the type to the schema.
func (Frequencies) Forms() []any { return []any{0.0, []float64{}} }

// DecodeYAML implements source.Decoder.
func (f *Frequencies) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind == source.List {
		return source.Decode(n, s, (*[]float64)(f))
	}
	*f = make(Frequencies, 1)
	return source.Decode(n, s, &(*f)[0])
}

// Limits on the work that one sound can ask for. MaxLength is in seconds.
const MaxLength, maxChord = 60, 16

// Patch lays the definition over its cue, for a sample rate.
func (d Definition) Patch(rate int) (Patch, error) {
	p := Patch{Wave: "sine", Frequency: []float64{440}, Length: 0.25, Attack: 0.002, Release: 0.01, Volume: 0.5}
	if d.RPM != nil && d.Cue == "" {
		d.Cue = "engine"
	}
	if start, known := cues[d.Cue]; known {
		start(&p)
	} else if d.Cue != "" {
		return p, source.Unknown(d.Where.Field("cue"), "cue", d.Cue, names(cues))
	}
	override(&p.Wave, d.Wave)
	override(&p.Steps, d.Steps)
	override(&p.Length, d.Length)
	override(&p.Attack, d.Attack)
	override(&p.Decay, d.Decay)
	override(&p.Sustain, d.Sustain)
	override(&p.Release, d.Release)
	override(&p.Noise, d.Noise)
	override(&p.Vibrato, d.Vibrato)
	override(&p.Tremolo, d.Tremolo)
	override(&p.Volume, d.Volume)
	switch {
	case len(d.Frequency) > 0:
		p.Frequency = d.Frequency
	case d.RPM != nil:
		p.Frequency = []float64{*d.RPM / 120}
	case p.Wave == noise && d.Cue == "":
		p.Frequency = []float64{0.4 * float64(rate)}
	}
	if len(d.Chord) > 0 {
		p.Chord = d.Chord
	}
	return p, d.check(p, rate)
}

func (d Definition) check(p Patch, rate int) error {
	switch _, known := waves[p.Wave]; {
	case !known && p.Wave != noise:
		return source.Unknown(d.Where.Field("wave"), "wave", p.Wave, append(names(waves), noise))
	case d.RPM != nil && len(d.Frequency) > 0:
		return source.Errorf(d.Where.Field("rpm"), "rpm and frequency both set the pitch").WithHint("keep one of them")
	case len(p.Chord) > maxChord:
		return source.Errorf(d.Where.Field("chord"), "the chord has %d notes", len(p.Chord)).WithHint("the limit is %d", maxChord)
	case slices.Min(p.Frequency) < 0.1:
		return source.Errorf(d.Where.Field("frequency"), "a frequency of %g Hz is too low", slices.Min(p.Frequency)).
			WithHint("write 0.1 or more")
	case p.highest() >= float64(rate)/2:
		return source.Errorf(d.Where.Field("frequency"), "the pitch reaches %.0f Hz, which a rate of %d Hz cannot hold", p.highest(), rate).
			WithHint("keep it under %d Hz, or raise `rate`", rate/2)
	}
	return nil
}

func override[T any](field, written *T) {
	if written != nil {
		*field = *written
	}
}
