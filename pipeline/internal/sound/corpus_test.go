package sound_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jfreymuth/oggvorbis"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

var engineRecordings = []string{"engine/engine.wav", "engine/kenney-engine.ogg", "engine/tires_squal_loop.wav"}

func corpusFile(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(kilntest.Corpus(t), "audio", name))
	kilntest.Must(t, err)
	return file
}

func TestTheCorpusReadsAsFFmpegAndSoXReadIt(t *testing.T) {
	refusals := map[string]string{"pcm_s24be": "big-endian", "pcm_mulaw": "not PCM or float WAV"}
	for _, row := range strings.Split(strings.TrimSpace(string(corpusFile(t, "expected.tsv"))), "\n")[1:] {
		want := strings.Split(row, "\t")
		clip, err := soundfile.Decode(corpusFile(t, want[0]))
		if encoding, refused := refusals[want[1]]; refused || err != nil {
			if !refused || err == nil || !strings.Contains(err.Error(), encoding) {
				t.Errorf("%s gave %v", want[0], err)
			}
			continue
		}
		if got := fmt.Sprint(clip.Rate, len(clip.Channels), clip.Frames()); got != strings.Join(want[2:5], " ") {
			t.Errorf("%s has %s, want %v", want[0], got, want[2:5])
		}
		peak, err := strconv.ParseFloat(want[5], 64)
		kilntest.Must(t, err)
		near(t, want[0]+": the peak", dsp.Decibels(clip.Peak()), peak, 0.006)
		if loudness, err := strconv.ParseFloat(want[6], 64); err == nil {
			near(t, want[0]+": the loudness", dsp.Loudness(clip), loudness, 0.05)
		}
	}
}

func TestRealVorbisAgreesWithAnotherDecoder(t *testing.T) {
	for _, name := range []string{"engine/kenney-engine.ogg", "speech/198-209-0000.ogg", "speech/kenney-congratulations.ogg", "speech/kenney-go.ogg"} {
		want, format, err := oggvorbis.ReadAll(bytes.NewReader(corpusFile(t, name)))
		kilntest.Must(t, err)
		got, err := soundfile.Decode(corpusFile(t, name))
		kilntest.Must(t, err)
		worst := 0.0
		for i, sample := range want {
			worst = max(worst, math.Abs(float64(sample-got.Channels[i%format.Channels][i/format.Channels])))
		}
		near(t, name+": the worst sample", worst, 0, 2e-6)
	}
}

func TestRealEnginesLoopWithNoClickAndNoDip(t *testing.T) {
	for _, name := range engineRecordings {
		file := corpusFile(t, name)
		source, err := soundfile.Decode(file)
		kilntest.Must(t, err)
		recipes := []string{"true", "{length: 1}", "{length: 0.5, crossfade: 0.05}", "{crossfade: 0.6}"}
		yaml := ""
		for i, recipe := range recipes {
			yaml += fmt.Sprintf("---\nsound: s%d\nfile: in\nloop: %s\n", i, recipe)
		}
		out := kilntest.New(t, map[string]string{"a.yaml": yaml, "in": string(file)}).Build()
		for i, recipe := range recipes {
			sound := soundOf(out, fmt.Sprint("s", i))
			loop := heard(t, out, sound.Audio[0].File)
			checkSeam(t, name+" "+recipe, loop, 50)
			head, blend := source.FramesIn(sound.Loop.From), source.FramesIn(sound.Loop.Crossfade)
			for _, from := range []int{head, head + loop.Frames()} {
				change := 10 * math.Log10(loop.Slice(0, blend).Power()/source.Slice(from, from+blend).Power())
				t.Logf("%s %s: %.2f s from %.2f s, %+.2f dB", name, recipe, sound.Duration, sound.Loop.From, change)
				near(t, name+" "+recipe+": the crossfade's level", change, 0, 1)
			}
		}
	}
}
