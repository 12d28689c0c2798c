package content

import (
	"context"
	"encoding/json"

	"github.com/kiln/kiln/internal/wire"
)

// SoundBank lists everything that a game can play.
type SoundBank struct {
	// Sounds holds each sound by its name, and each spoken line as <voice>/<line>.
	Sounds map[string]Sound
	// Voices gives keys of Sounds by voice and then by kind of line.
	Voices map[string]map[string][]string
}

// Sound is an effect, a loop, an engine set or a spoken line. An engine set's own Clip is its slowest loop.
type Sound struct {
	Clip
	// Channel is music, engine, effects or voice.
	Channel string
	Preload bool
	// Engine holds the loops of an engine set, slowest first.
	Engine []EngineLoop
	// Kind and Text are the occasion and the words of a spoken line.
	Kind, Text string
	Data       json.RawMessage
}

// Clip is one run of samples.
type Clip struct {
	// Audio lists its encodings in order of preference.
	Audio []Audio
	// Duration is in seconds.
	Duration               float64
	Rate, Channels, Frames int
	// Loop is nil for a clip that plays once.
	Loop *Loop
}

// Audio is one encoding of a clip. Format is wav, mp3, ogg or opus.
type Audio struct {
	Format string
	File   Ref
}

// Loop is the part of a clip that repeats, in seconds and in frames. The end is not played.
type Loop struct {
	Start, End           float64
	StartFrame, EndFrame int
}

// EngineLoop is an engine at one speed. To play it at another, multiply its rate by that speed over RPM.
type EngineLoop struct {
	Clip
	RPM float64
}

// Sounds loads the sound bank. A project with no sounds gives ErrNotFound.
func (c *Content) Sounds(ctx context.Context) (*SoundBank, error) {
	var w wire.SoundBank
	if err := c.readRole(ctx, wire.SoundBankID, "data", &w); err != nil {
		return nil, err
	}
	bank := &SoundBank{Sounds: map[string]Sound{}, Voices: w.Voices}
	for name, s := range w.Sounds {
		bank.Sounds[name] = Sound{
			Clip: clipOf(s.Clip), Channel: s.Channel, Preload: s.Preload, Kind: s.Kind, Text: s.Text, Data: s.Data,
			Engine: converted(s.Engine, func(l wire.EngineLoop) EngineLoop { return EngineLoop{clipOf(l.Clip), l.RPM} }),
		}
	}
	return bank, nil
}

func clipOf(w wire.Clip) Clip {
	clip := Clip{
		Audio:    converted(w.Audio, func(a wire.Audio) Audio { return Audio{a.Format, Ref(a.File)} }),
		Duration: w.Duration, Rate: w.Rate, Channels: w.Channels, Frames: w.Frames,
	}
	if w.Loop != nil {
		clip.Loop = &Loop{w.Loop.Start, w.Loop.End, w.Loop.StartFrame, w.Loop.EndFrame}
	}
	return clip
}
