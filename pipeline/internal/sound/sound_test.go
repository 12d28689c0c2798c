package sound_test

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// recording is a stereo WAV file of a tone, with a quarter second of silence at each end.
func recording(seconds, frequency, level float64) string {
	c := dsp.NewClip(16000, 2, int(seconds*16000))
	for i := range c.Frames() {
		sample := float32(exact.Clamp(level*math.Sin(2*math.Pi*frequency*c.Seconds(i)), -1, 1))
		c.Channels[0][i], c.Channels[1][i] = sample, sample
	}
	return string(soundfile.EncodeWAV(c.Slice(-4000, c.Frames()+4000), 16, nil))
}

func heard(t *testing.T, out *kilntest.Output, ref wire.Ref) dsp.Clip {
	t.Helper()
	clip, err := soundfile.Decode(out.Read(ref))
	kilntest.Must(t, err)
	return clip
}

func soundOf(out *kilntest.Output, name string) (s wire.Sound) {
	out.JSON("sound/"+name, "data", &s)
	return s
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4f, want %.4f ± %g", what, got, want, tolerance)
	}
}

// checkSeam holds that no channel steps further across the seam than it ordinarily does within 10 ms of it.
func checkSeam(t *testing.T, name string, loop dsp.Clip, percentile int) {
	t.Helper()
	loop.Periodic = true
	reach := loop.FramesIn(0.01)
	for _, samples := range loop.Slice(-reach-1, reach).Channels {
		steps := make([]float64, 2*reach)
		for i := range steps {
			steps[i] = math.Abs(float64(samples[i+1] - samples[i]))
		}
		seam := steps[reach]
		steps = slices.Delete(steps, reach, reach+1)
		slices.Sort(steps)
		if ordinary := steps[(len(steps)-1)*percentile/100]; seam > 1.05*ordinary {
			t.Errorf("%s steps by %.5f across its seam, and by %.5f nearby", name, seam, ordinary)
		}
	}
}

func TestARecipeWithNoOperationsKeepsEverySample(t *testing.T) {
	file := recording(0.1, 440, 0.5)
	out := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nfile: a.wav", "a.wav": file}).Build()
	if string(out.Read(out.File("sound/a", "audio"))) != file {
		t.Error("the file changed")
	}
}

func TestOperationsCombine(t *testing.T) {
	out := kilntest.New(t, map[string]string{"a.wav": recording(1, 440, 0.1), "a.yaml": `
sound: a
file: a.wav
cut: [0, 1]
trim: {keep: 0}
mono: true
rate: 22050
gain: 6
fade: {out: 0.25}
`}).Build()
	clip := heard(t, out, out.File("sound/a", "audio"))
	if clip.Rate != 22050 || len(clip.Channels) != 1 || soundOf(out, "a").Frames != clip.Frames() {
		t.Errorf("got %d frames in %d channels at %d Hz", clip.Frames(), len(clip.Channels), clip.Rate)
	}
	near(t, "the duration", clip.Duration(), 0.75, 0.001)
	near(t, "the peak", clip.Peak(), 0.2, 0.002)
	near(t, "the end of the fade", clip.Slice(clip.Frames()-50, clip.Frames()).Peak(), 0, 0.001)
}

func TestLoopPointsAreInTheDataAndInTheFile(t *testing.T) {
	out := kilntest.New(t, map[string]string{"a.wav": recording(1.5, 173, 0.4), "a.yaml": "sound: a\nfile: a.wav\nloop: {length: 0.8}\nloudness: -9"}).Build()
	loop, file := soundOf(out, "a").Loop, out.Read(out.File("sound/a", "audio"))
	near(t, "the length", loop.End-loop.Start, 0.8, 0.016)
	near(t, "the start in the source", loop.From, 0.475, 0.225)
	points := file[bytes.LastIndex(file, []byte("smpl"))+52:]
	near(t, "smpl's first frame", float64(binary.LittleEndian.Uint32(points)), float64(loop.StartFrame), 0)
	near(t, "smpl's last frame", float64(binary.LittleEndian.Uint32(points[4:])), float64(loop.EndFrame-1), 0)
	checkSeam(t, "the loop", heard(t, out, out.File("sound/a", "audio")), 50)
}

func TestAFilesOwnLoopKeepsItsIntroAndItsSeam(t *testing.T) {
	// A quarter second of silence leads into the tone, of which the loop holds 121 whole cycles.
	clip, err := soundfile.Decode([]byte(recording(1, 320, 0.9)))
	kilntest.Must(t, err)
	p := kilntest.New(t, map[string]string{"a.wav": string(soundfile.EncodeWAV(clip, 16, &wire.Loop{StartFrame: 5012, EndFrame: 11062})), "a.yaml": `
{sound: plain, file: a.wav, loop: source}
---
{sound: cut, file: a.wav, loop: source, cut: [0.25, 1]}
---
{sound: treated, file: a.wav, loop: source, rate: 22050, high_pass: 200, mono: true, loudness: -4}
`})
	out := p.Build()
	if got := heard(t, out, out.File("sound/plain", "audio")); !slices.Equal(got.Channels[0], clip.Channels[0][:11062]) {
		t.Errorf("%d frames are not the file's, up to the end of its loop", got.Frames())
	}
	for name, want := range map[string][2]int{"plain": {5012, 6050}, "cut": {1012, 6050}, "treated": {6907 + 2205, 8338}} {
		loop := soundOf(out, name).Loop
		if got := [2]int{loop.StartFrame, loop.EndFrame - loop.StartFrame}; got != want {
			t.Fatalf("%s has a loop with the start and length %v, not %v", name, got, want)
		}
		checkSeam(t, name, heard(t, out, out.File("sound/"+name, "audio")).Slice(loop.StartFrame, loop.EndFrame), 100)
	}
	p.Edit("a.yaml", "[0.25, 1]", "[0.5, 1]")
	p.Fails("a.yaml:4", "does not lie within")
}

func TestEveryCuePlaysAndLoops(t *testing.T) {
	cues, yaml := strings.Fields("beep click coin engine horn impact siren whoosh"), ""
	for _, cue := range cues {
		yaml += "---\nsound: " + cue + "\nrate: 16000\nsynth: " + cue + "\n---\nsound: " + cue + "-loop\nrate: 16000\nloop: {length: 0.31}\nsynth: " + cue + "\n"
	}
	out := kilntest.New(t, map[string]string{"a.yaml": yaml}).Build()
	for _, cue := range cues {
		clip := heard(t, out, out.File("sound/"+cue, "audio"))
		near(t, cue+"'s peak", clip.Peak(), 0.5, 0.001)
		near(t, cue+"'s ends", clip.Slice(0, 1).Peak()+clip.Slice(clip.Frames()-1, clip.Frames()).Peak(), 0, 0)
		checkSeam(t, cue, heard(t, out, out.File("sound/"+cue+"-loop", "audio")), 100)
	}
}

func TestASweepHasThePitchesWritten(t *testing.T) {
	out := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nsynth: {wave: square, frequency: [400, 1600], length: 1}"}).Build()
	clip, analyser := heard(t, out, out.File("sound/a", "audio")), dsp.NewAnalyser(2048)
	for at, want := range map[float64]float64{0.25: 566, 0.5: 800, 0.75: 1131} {
		powers := analyser.Spectrum(clip, clip.FramesIn(at))
		near(t, "the pitch", float64(slices.Index(powers, slices.Max(powers))*clip.Rate)/2048, want, 22)
	}
}

func TestAFileReplacesItsPlaceholder(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nsynth: beep\nfile: a.wav"})
	if out := p.Build(); len(out.Warnings) != 1 || soundOf(out, "a").Duration != 0.18 {
		t.Errorf("the placeholder came with %q", out.Warnings)
	}
	p.Write("a.wav", []byte(recording(1, 440, 0.5)))
	if out := p.Build(); len(out.Warnings) != 0 || soundOf(out, "a").Duration != 1.5 {
		t.Errorf("the file came with %q", out.Warnings)
	}
}

func TestAnEngineSetIsSortedAndMatched(t *testing.T) {
	out := kilntest.New(t, map[string]string{"idle.wav": recording(1, 61, 0.05), "a.yaml": `
sound: a
synth: {cue: engine, length: 0.5}
engine: [6000, {rpm: 900, file: idle.wav}, 3000]
`}).Build()
	set := soundOf(out, "a")
	for i, rpm := range []float64{900, 3000, 6000} {
		loop := heard(t, out, set.Engine[i].Audio[0].File)
		near(t, "the speed", set.Engine[i].RPM, rpm, 0)
		near(t, "the loudness", dsp.Loudness(loop), -18, 0.1)
		checkSeam(t, "an engine", loop, 100)
	}
	if set.Channel != "engine" || set.Engine[1].Audio[0].File.SHA256 == set.Engine[2].Audio[0].File.SHA256 {
		t.Errorf("got %+v", set)
	}
}

func TestVoicesFillTheBankAndRebuildByTheLine(t *testing.T) {
	p := kilntest.New(t, map[string]string{
		"ann/go.wav": recording(0.2, 300, 0.02), "b.wav": recording(0.7, 500, 0.9), "c.wav": recording(0.5, 700, 0.3), "a.yaml": `
voice: ann
lines:
  go: Go!
  won: {kind: win, text: You won, file: b.wav}
  first: {kind: win, file: c.wav, data: {rare: true}}
---
sound: theme
synth: beep
channel: music
`})
	var bank wire.SoundBank
	out := p.Build()
	out.JSON(wire.SoundBankID, "data", &bank)
	if diff := cmp.Diff(map[string][]string{"go": {"ann/go"}, "win": {"ann/first", "ann/won"}}, bank.Voices["ann"]); diff != "" {
		t.Error(diff)
	}
	line, theme := bank.Sounds["ann/go"], bank.Sounds["theme"]
	if line.Text != "Go!" || line.Channel != "voice" || line.Channels != 1 || theme.Preload || string(bank.Sounds["ann/first"].Data) != `{"rare":true}` {
		t.Errorf("got %+v", bank)
	}
	near(t, "a trimmed line", line.Duration, 0.24, 0.002)
	near(t, "a short, quiet line", dsp.Loudness(heard(t, out, line.Audio[0].File)), -16, 0.1)
	p.Write("b.wav", []byte(recording(0.6, 500, 0.9)))
	near(t, "the count of steps after one line changed", float64(p.Build().Ran), 1, 0)
}

func TestMistakesHavePositions(t *testing.T) {
	t.Setenv("PATH", "")
	good := recording(1, 440, 0.5)
	for _, c := range [][3]string{
		{"file: short.wav", "2:7", "truncated"},
		{"file: ulaw.wav", "2:7", "apt install ffmpeg"},
		{"file: a.wav\nloop: source", "2:7", "no loop points"},
		{"file: a.wav\nloop: sauce", "3:7", "loop: source"},
		{"file: a.wav\nloop: source\ntrim: true", "3:7", "a trim"},
		{"synth: beep\nloop: source", "3:7", "no file"},
		{"file: a.wav\nformat: ogg\nrate: 384000", "4:7", "write 192000"},
		{"file: song.mp3", "2:7", "apt install ffmpeg"},
		{"file: a.wav\nformat: [wav, ogg]", "3:9", "apt install ffmpeg"},
		{"file: a.wav\ncut: [1, 2]", "3:6", "outside the clip, which lasts 1.500 s"},
		{"file: a.wav\ncut: [1, 0.5]", "3:6", "keeps nothing"},
		{"file: a.wav\nloop: {length: 2}", "3:16", "longer than its source"},
		{"file: a.wav\nloop: {crossfade: 1}", "3:19", "longer than its source"},
		{"file: a.wav\nloop: true\nfade: {in: 1}", "4:7", "would dip"},
		{"file: a.wav\ncut: [0, 0.2]\nloudness: -16", "4:11", "silent"},
		{"file: a.wav\nfade: {out: 200}", "3:7", "longer than the sound"},
		{"file: a.wav\nhigh_pass: 9000", "3:12", "leaves nothing"},
		{"file: a.wav\nformat: opus\nrate: 44100", "4:7", "write 48000"},
		{"synth: sirne", "2:8", `did you mean "siren"`},
		{"synth: {frequency: 30000}", "2:20", "cannot hold"},
		{"synth: engine\nengine: [900, 900]", "3:15", "already has"},
		{"channel: music", "1", "nothing to play"},
	} {
		kilntest.New(t, map[string]string{
			"a.yaml": "sound: a\n" + c[0], "a.wav": good, "short.wav": good[:999], "ulaw.wav": good[:20] + "\x07" + good[21:], "song.mp3": "\xff\xfb\x90",
		}).Fails("a.yaml:"+c[1], c[2])
	}
	kilntest.New(t, map[string]string{"a.yaml": "voice: a\nlines:\n  go: Go!"}).Fails("a.yaml:3", "kiln generate")
	kilntest.New(t, map[string]string{"a.yaml": "voice: a\nlines:\n  ../go: Go!"}).Fails("a.yaml:3:3", "cannot name a line")
}

func TestDoubtfulSoundsBuildWithAWarning(t *testing.T) {
	for recipe, want := range map[string]string{
		"file: hot.wav":                        "a.yaml:2:7: warning: the source is clipped at 0.250 s",
		"file: a.wav\ngain: 12":                "a.yaml:3:7: warning: the sound peaks 5.98 dB over",
		"file: a.wav\nloudness: -5\npeak: -20": "a.yaml:3:11: warning: even with its peaks limited",
	} {
		out := kilntest.New(t, map[string]string{"a.yaml": "sound: a\n" + recipe, "a.wav": recording(1, 440, 0.5), "hot.wav": recording(1, 440, 2)}).Build()
		if len(out.Warnings) != 1 || !strings.HasPrefix(out.Warnings[0], want) {
			t.Errorf("got %q, want %q", out.Warnings, want)
		}
	}
}

func TestOnlyALoopsPictureMarksASeam(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "sound: once\nsynth: {length: 0.002}\n---\nsound: loop\nsynth: beep\nloop: true"})
	p.With(func(c *project.Context) {
		for _, name := range []string{"once", "loop"} {
			doc, _ := c.Doc("sound", name)
			picture, err := c.Project().Kind("sound").Picture(c, doc)
			kilntest.Must(t, err)
			marked := false
			for x := range picture.Bounds().Dx() {
				marked = marked || picture.At(x, 36) == color.RGBA{96, 240, 150, 255}
			}
			if marked != (name == "loop") {
				t.Errorf("%s: marked is %v", name, marked)
			}
		}
	})
}
