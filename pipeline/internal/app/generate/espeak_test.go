//go:build full

package generate_test

import (
	"math"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/app/generate"
)

func TestEspeakSpeaksMissingLines(t *testing.T) {
	for _, command := range []string{"espeak-ng -v {speaker} -w {output} {text}", "espeak-ng --stdout"} {
		p := voiceProject(t, "  lap: Final lap!\n  penalty: --5 points for cutting the corner", strings.Fields(command)...)
		if made, said := run(t, p, generate.Request{}); len(made) != 2 || said != "" {
			t.Fatalf("%s made %q: %s", command, made, said)
		}
		var voice wire.Voice
		out := p.Build()
		out.JSON("voice/ann", "data", &voice)
		for _, name := range []string{"lap", "penalty"} {
			line := voice.Lines[name]
			if line.Duration < 0.5 || math.Abs(*line.Loudness+16) > 0.1 {
				t.Errorf("%s lasts %g s at %g LUFS", name, line.Duration, *line.Loudness)
			}
		}
		if credits := out.Manifest.Assets["voice/ann"].Credits; len(credits) != 2 || !strings.Contains(string(credits[0]), "espeak-ng") {
			t.Errorf("the credits are %s", credits)
		}
	}
}
