package wire

import "encoding/json"

// SoundBankID is the asset whose `data` file is a SoundBank.
const SoundBankID = "index/sounds"

// SoundBank lists everything that a game can play.
type SoundBank struct {
	// Sounds holds each sound by its name, and each spoken line as <voice>/<line>.
	Sounds map[string]Sound `json:"sounds"`
	// Voices gives keys of Sounds by voice and then by kind of line.
	Voices map[string]map[string][]string `json:"voices"`
}

// Sound is the `data` file of a sound, or one line of a voice.
// The Clip of an engine set is that of its slowest loop.
type Sound struct {
	Channel string `json:"channel"`
	Preload bool   `json:"preload"`
	Clip
	Engine []EngineLoop    `json:"engine,omitempty"`
	Kind   string          `json:"kind,omitempty"`
	Text   string          `json:"text,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`
}

// Clip is one run of samples, in every format that was asked for.
type Clip struct {
	// Audio is in order of preference.
	Audio    []Audio `json:"audio"`
	Duration float64 `json:"duration"`
	Rate     int     `json:"rate"`
	Channels int     `json:"channels"`
	Frames   int     `json:"frames"`
	// Loudness is in LUFS and Peak in dBTP. Silence has neither.
	Loudness *float64 `json:"loudness,omitempty"`
	Peak     *float64 `json:"peak,omitempty"`
	Loop     *Loop    `json:"loop,omitempty"`
}

// Audio is one encoding of a clip. Type is a media type, as canPlayType takes it.
type Audio struct {
	Format string `json:"format"`
	Type   string `json:"type"`
	File   Ref    `json:"file"`
}

// Loop is the part of a clip that repeats, in seconds and in frames. The end is not played.
type Loop struct {
	Start      float64 `json:"start"`
	End        float64 `json:"end"`
	StartFrame int     `json:"start_frame"`
	EndFrame   int     `json:"end_frame"`
	// From is the time in the source at which the loop begins.
	From float64 `json:"from"`
	// Crossfade is how long the blend lasts, from Start.
	Crossfade float64 `json:"crossfade"`
}

// EngineLoop is one member of an engine set. Sets are sorted by RPM.
type EngineLoop struct {
	RPM float64 `json:"rpm"`
	Clip
}

// Voice is the `data` file of a voice.
type Voice struct {
	Lines map[string]Sound `json:"lines"`
	// Kinds gives the names of the lines of each kind, sorted.
	Kinds map[string][]string `json:"kinds"`
}
