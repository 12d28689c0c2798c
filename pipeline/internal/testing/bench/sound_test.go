//go:build unix

package bench

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const voiceLines = 50

// BenchmarkVoiceLines levels three-second lines of real speech from an empty cache, beside ffmpeg's
// two-pass loudnorm. The goal is a tenth of its CPU time.
func BenchmarkVoiceLines(b *testing.B) {
	binary := kilnBinary(b)
	for b.Loop() {
		p := voiceProject(b)
		ours, theirs := measure(b, exec.Command(binary, "-C", p.Dir, "build")).CPU, time.Duration(0)
		for i := range voiceLines {
			theirs += loudnorm(b, filepath.Join(p.Dir, "reader", fmt.Sprint(i, ".wav")))
		}
		b.ReportMetric(ours.Seconds(), "kiln-cpu-s")
		b.ReportMetric(theirs.Seconds(), "loudnorm-cpu-s")
		b.ReportMetric(ours.Seconds()/theirs.Seconds(), "cpu/loudnorm")
	}
}

func voiceProject(b *testing.B) *kilntest.Project {
	file, err := os.ReadFile(filepath.Join(kilntest.Corpus(b), "audio/speech/3436-172162-0000.ogg"))
	kilntest.Must(b, err)
	speech, err := soundfile.Decode(file)
	kilntest.Must(b, err)
	p, yaml := kilntest.New(b, nil), "voice: reader\nloudness: -16\nlines:\n"
	for i := range voiceLines {
		from := i * speech.Rate / 4
		p.Write(fmt.Sprint("reader/", i, ".wav"), soundfile.EncodeWAV(speech.Slice(from, from+3*speech.Rate), 16, nil))
		yaml += fmt.Sprintf("  %d: {kind: reading}\n", i)
	}
	p.Write("voice.yaml", []byte(yaml))
	return p
}

// loudnorm measures a file and then levels it, and gives the CPU time of both passes.
func loudnorm(b *testing.B, file string) time.Duration {
	const filter = "loudnorm=I=-16:TP=-1"
	first := exec.Command("ffmpeg", "-nostdin", "-i", file, "-af", filter+":print_format=json", "-f", "null", "-")
	printed, err := first.CombinedOutput()
	kilntest.Must(b, err)
	var m map[string]string
	report := string(printed)
	kilntest.Must(b, json.NewDecoder(strings.NewReader(report[strings.LastIndex(report, "{"):])).Decode(&m))
	second := exec.Command("ffmpeg", "-nostdin", "-i", file, "-af",
		fmt.Sprintf("%s:measured_I=%s:measured_TP=%s:measured_LRA=%s:measured_thresh=%s:offset=%s:linear=true",
			filter, m["input_i"], m["input_tp"], m["input_lra"], m["input_thresh"], m["target_offset"]),
		"-ar", "22050", file+".levelled.wav")
	return first.ProcessState.UserTime() + first.ProcessState.SystemTime() + measure(b, second).CPU
}
