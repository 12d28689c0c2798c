package sound

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/sound/synth"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is a `sound` document.
type Definition struct {
	Origin
	Prompt string       `doc:"Words from which 'kiln generate' makes the file while it is missing, with the command named sound."`
	Engine []EngineLoop `doc:"Makes an engine set: one loop for each speed, all at one loudness."`
	Loop   *Loop        `doc:"Makes a seamless loop. Write true for the defaults, or source for the file's own loop points."`
	Treatment
	Output
	Channel string      `enum:"music,engine,effects,voice" doc:"The mixer channel. It is effects unless written, or engine for an engine set."`
	Preload *bool       `doc:"Whether a game loads it at the start. The default is true for effects and engines."`
	Data    source.Data `doc:"Free data for the game."`
}

// Origin is where samples come from.
type Origin struct {
	Where source.Where
	File  *source.Path      `doc:"A WAV, FLAC or Ogg Vorbis file or, with ffmpeg, an MP3 or a video."`
	Cut   *[2]float64       `min:"0" doc:"The part of the file to keep, as [from, to] in seconds."`
	Synth *synth.Definition `doc:"A synthesised sound. Beside a file, it stands in until the file exists."`
}

// EngineLoop is one speed of an engine set. It takes the set's file or synth if it has neither.
type EngineLoop struct {
	RPM float64 `is:"required,short" min:"100" max:"30000" doc:"The speed at which it was recorded or is synthesised."`
	Origin
}

// Loop says how to make a sound repeat.
type Loop struct {
	Enabled   looping  `is:"short" default:"true" doc:"Whether to loop. source takes the loop points that the file itself holds."`
	Length    *float64 `min:"0.01" doc:"Seconds, kept within 2% and 20 ms. Without it, the longest steady stretch is used."`
	Crossfade *float64 `min:"0" doc:"Seconds over which the tail blends into the head: 0.25, or less for a short sound. Write 0 for a file that already loops."`
}

// Treatment holds the operations that sounds and voices share, in the order in which they apply.
type Treatment struct {
	// Where is the document that holds the fields.
	Where    source.Where
	Trim     *Trim    `doc:"Removes silence from both ends. Write true for the defaults. Voices are trimmed unless it is false."`
	Mono     *bool    `doc:"Mixes the channels into one. Voices are mono unless it is false."`
	Rate     int      `min:"4000" max:"384000" doc:"The sample rate in Hz. The default is the source's, or the nearest that the formats hold."`
	HighPass float64  `min:"5" doc:"Removes what lies below this frequency in Hz, by 24 dB an octave."`
	LowPass  float64  `min:"20" doc:"Removes what lies above this frequency in Hz, by 24 dB an octave."`
	Gain     float64  `min:"-96" max:"96" doc:"A change of level in decibels."`
	Fade     Fade     `doc:"Eases in from silence and out to it."`
	Loudness *float64 `min:"-60" max:"-3" doc:"The loudness to reach, in LUFS. Voices default to -16 and engine sets to -18."`
	Peak     *float64 `min:"-40" max:"0" doc:"The ceiling for true peaks, in dB. It is -1 wherever a loudness is reached."`
}

// Trim says what counts as silence.
type Trim struct {
	Enabled bool    `is:"short" default:"true" doc:"Whether to trim."`
	Below   float64 `default:"-40" min:"-120" max:"-1" doc:"The level of silence, in decibels from the sound's own peak."`
	Keep    float64 `default:"0.02" min:"0" max:"10" doc:"Seconds kept at each end, and faded, so that soft consonants survive."`
}

// Fade is in seconds.
type Fade struct {
	In  float64 `min:"0" doc:"Seconds to rise from silence."`
	Out float64 `min:"0" doc:"Seconds to fall to silence."`
}

// Output says which files to ship.
type Output struct {
	Format  []string `default:"wav" enum:"wav,mp3,ogg,opus" doc:"One format, or several in order of preference. All but wav need ffmpeg."`
	Bits    int      `default:"16" doc:"The bits of each WAV sample: 16 or 24."`
	Bitrate int      `min:"8" max:"320" doc:"Kilobits a second for mp3, ogg and opus. The default is a good variable quality."`
}

// Voice is a `voice` document.
type Voice struct {
	Lines   source.Named[Line] `is:"required" doc:"The lines, by name."`
	Speaker string             `doc:"Fills {speaker} in the speech command of 'kiln generate'. The default is the voice's name."`
	Prompt  string             `doc:"Fills {prompt} in the speech command: how the lines should be spoken."`
	Treatment
	Output
	Preload bool        `doc:"Whether a game loads the lines at the start."`
	Data    source.Data `doc:"Free data for the game, under that of each line."`
}

// Line is one thing that a voice says.
type Line struct {
	Text string       `is:"short" doc:"The words, for subtitles and for 'kiln generate'."`
	Kind string       `doc:"The occasion, by which a game picks among lines. The default is the line's name."`
	File *source.Path `doc:"The recording. The default is <voice>/<line>.wav."`
	Cut  *[2]float64  `min:"0" doc:"The part of the file to keep, as [from, to] in seconds."`
	Data source.Data  `doc:"Free data for the game."`
}

// check finds the mistakes that show without any samples.
func check(t Treatment, o Output) error {
	var errs []error
	fault := func(field, hint, format string, a ...any) {
		errs = append(errs, source.Errorf(t.Where.Field(field), format, a...).WithHint("%s", hint))
	}
	if t.LowPass > 0 && t.HighPass >= t.LowPass {
		fault("high_pass", "high_pass is the bottom of the band to keep, and low_pass its top",
			"a high pass at %g Hz and a low pass at %g Hz leave nothing", t.HighPass, t.LowPass)
	}
	if o.Bits != 16 && o.Bits != 24 {
		fault("bits", "write 16 or 24", "kiln does not write %d-bit WAV", o.Bits)
	}
	if len(o.Format) == 0 || len(slices.Compact(slices.Sorted(slices.Values(o.Format)))) < len(o.Format) {
		fault("format", "write a list such as [opus, mp3]", "format must name one or more formats, each once")
	}
	if nearest := soundfile.NearestRate(o.Format, t.Rate); t.Rate != 0 && nearest != t.Rate {
		errs = append(errs, source.Errorf(t.Where.Field("rate"), "the formats %v cannot all hold a rate of %d Hz", o.Format, t.Rate).
			WithHint("write %d, or leave the rate out", nearest))
	}
	return errors.Join(errs...)
}
