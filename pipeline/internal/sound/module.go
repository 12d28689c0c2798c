// Package sound compiles the kinds sound and voice, and lists them in the sound bank.
package sound

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// Module adds sounds to kiln.
func Module() project.Module {
	return project.Module{
		Kinds: []project.Kind{{
			Name: "sound", Doc: "An effect, a loop or an engine set, from a file or synthesised.",
			Definition: Definition{}, Build: buildSound, Picture: picture(soundJobs), Wanted: wantedSound,
		}, {
			Name: "voice", Doc: "The spoken lines of one character, trimmed and levelled alike.",
			Definition: Voice{}, Build: buildVoice, Picture: picture(voiceJobs), Wanted: wantedLines,
		}},
		Indexes: []project.Index{{Name: "sounds", Build: buildBank}},
		Steps:   []engine.Runner{processStep},
	}
}
