//go:build full

package sound_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/codec/soundfile"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func ffmpeg(t *testing.T, dir, arguments string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), "ffmpeg", strings.Fields("-nostdin -v error "+arguments)...)
	command.Dir = dir
	return kilntest.Run(t, command)
}

// ebur128 is ffmpeg's reading of a file's loudness and true peak.
func ebur128(t *testing.T, dir, file string) (loudness, peak float64) {
	t.Helper()
	printed := ffmpeg(t, dir, "-i "+file+" -af ebur128=metadata=1:peak=true,ametadata=print:file=- -f null -")
	last := func(key string) float64 {
		found := regexp.MustCompile(key+`=(\S+)`).FindAllSubmatch(printed, -1)
		value, err := strconv.ParseFloat(string(found[len(found)-1][1]), 64)
		kilntest.Must(t, err)
		return value
	}
	return last(`r128\.I`), 20 * math.Log10(last(`true_peaks_ch0`))
}

func TestLevelledSpeechMeasuresRightInFFmpeg(t *testing.T) {
	for _, target := range []float64{-23, -16, -11} {
		p := kilntest.New(t, map[string]string{"a.yaml": fmt.Sprintf(`
voice: a
loudness: %g
lines:
  a: {file: speech/198-209-0000.ogg}
  b: {file: speech/3436-172162-0000.ogg}
  c: {file: speech/kenney-congratulations.ogg}
  d: {file: speech/kenney-go.ogg}
`, target)})
		p.CopyCorpus("audio/speech", "speech")
		var voice wire.Voice
		out := p.Build()
		out.JSON("voice/a", "data", &voice)
		for name, line := range voice.Lines {
			loudness, peak := ebur128(t, out.Dir, line.Audio[0].File.Path)
			t.Logf("%s at %g: kiln reads %.2f LUFS, and ffmpeg %.2f LUFS and %.2f dBTP", name, target, *line.Loudness, loudness, peak)
			near(t, name+": ffmpeg's loudness", loudness, target, 0.2)
			near(t, name+": kiln's loudness", *line.Loudness, loudness, 0.1)
			if peak > -1 {
				t.Errorf("%s at %g LUFS peaks at %.2f dBTP", name, target, peak)
			}
		}
	}
}

func TestWhatFFmpegWritesReadsAsItReadsIt(t *testing.T) {
	const tones = "-f lavfi -i aevalsrc=0.5*sin(900*t)|0.4*sin(2000*t)|0.3*sin(3000*t)|0.2*sin(300*t)|0.1*sin(5000*t)|0.05*sin(7000*t):d=0.6:s=24000 "
	for _, options := range []string{
		"-c:a pcm_u8 -f wav -", "-c:a pcm_s24le -f wav -", "-c:a pcm_f64le -f wav -", "-rf64 always -f wav in",
		"-f flac -", "-ac 2 -sample_fmt s16 -f flac in", "-c:a libvorbis -f ogg in", "-ac 1 -c:a libvorbis -f ogg -",
		"-ac 2 -c:a libvorbis -q:a -1 -f ogg in", "-ac 2 -c:a libvorbis -q:a 10 -page_duration 1 -f ogg in", "-ac 3 -c:a libvorbis -f ogg in",
	} {
		dir := t.TempDir()
		if printed := ffmpeg(t, dir, tones+options); len(printed) > 0 {
			kilntest.Must(t, os.WriteFile(filepath.Join(dir, "in"), printed, 0o600))
		}
		file, err := os.ReadFile(filepath.Join(dir, "in"))
		kilntest.Must(t, err)
		got, err := soundfile.Decode(file)
		kilntest.Must(t, err)
		want, err := soundfile.Decode(ffmpeg(t, dir, "-i in -c:a pcm_f32le -f wav -"))
		kilntest.Must(t, err)
		near(t, options+": the count of frames", float64(got.Frames()), 14400, 0)
		for channel, samples := range want.Channels {
			worst := 0.0
			for i := range min(len(samples), got.Frames()) {
				worst = max(worst, math.Abs(float64(samples[i]-got.Channels[channel][i])))
			}
			near(t, options+": the worst sample", worst, 0, 1e-5)
		}
	}
}

func TestFFmpegReadsOtherFilesWholeOrNotAtAll(t *testing.T) {
	const inputs = "-f lavfi -i sine=d=2 -f lavfi -i testsrc=d=2:s=32x32:r=5 "
	for name, options := range map[string]string{
		"a.mp3": "-map 0", "a.opus": "-map 0", "a.aiff": "-map 0", "a.mp4": "-c:v mpeg4 -movflags faststart", "a.mkv": "-c:v mpeg4", "a.ogv": "",
	} {
		p := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nfile: " + name})
		ffmpeg(t, p.Dir, inputs+options+" "+name)
		near(t, name+": the duration", soundOf(p.Build(), "a").Duration, 2, 0.03)
		file, err := os.ReadFile(filepath.Join(p.Dir, name))
		kilntest.Must(t, err)
		p.Write(name, file[:len(file)*3/4])
		p.Fails("a.yaml:2:7", "truncated")
	}
	p := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nfile: a.mp4"})
	ffmpeg(t, p.Dir, inputs+"-map 1 -c:v mpeg4 a.mp4")
	p.Fails("a.yaml:2:7", "no sound track")
	// A playlist would bring in bytes that no key covers.
	p.Write("a.mp4", []byte("ffconcat version 1.0\nfile input\n"))
	p.Fails("a.yaml:2:7", "not a sound")
}

func TestUntidyMP3sGiveTheSameSamples(t *testing.T) {
	p := kilntest.New(t, nil)
	ffmpeg(t, p.Dir, "-f lavfi -i sine=d=1 -id3v2_version 0 clean.mp3")
	clean, err := os.ReadFile(filepath.Join(p.Dir, "clean.mp3"))
	kilntest.Must(t, err)
	const cover = "ID3\x03\x00\x00\x00\x00\x00\x23APIC\x00\x00\x00\x19\x00\x00\x00image/png\x00\x03\x00\xff\xd8\xff\xe0 a JPEG "
	padding := strings.Repeat("\x00", 3000)
	for name, file := range map[string]string{
		"clean": string(clean), "cover": cover + string(clean), "padded": cover + padding + string(clean) + padding,
		"trailer": string(clean) + "LYRICSBEGININD0000200000021LYRICS200TAG" + padding[:125],
	} {
		p.Write(name+".mp3", []byte(file))
		p.Write(name+".yaml", []byte("sound: "+name+"\nfile: "+name+".mp3"))
	}
	out := p.Build()
	for _, name := range []string{"cover", "padded", "trailer"} {
		if out.File("sound/"+name, "audio").SHA256 != out.File("sound/clean", "audio").SHA256 || soundOf(out, name).Frames != 44100 {
			t.Errorf("%s gives %d other frames", name, soundOf(out, name).Frames)
		}
	}
}

func TestCompressedWAVsAreRead(t *testing.T) {
	for _, codec := range []string{"pcm_mulaw", "pcm_alaw", "adpcm_ima_wav", "adpcm_ms"} {
		p := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nfile: a.wav"})
		ffmpeg(t, p.Dir, "-f lavfi -i sine=d=0.5:r=22050 -c:a "+codec+" a.wav")
		file, err := os.ReadFile(filepath.Join(p.Dir, "a.wav"))
		kilntest.Must(t, err)
		// The coder takes a few frames to settle into the silence that fills its last block.
		near(t, codec+": the duration", soundOf(p.Build(), "a").Duration, 0.5, 0.002)
		// ffmpeg counts the padding of its last block, where other encoders give the true length.
		binary.LittleEndian.PutUint32(file[bytes.Index(file, []byte("fact"))+8:], 11025)
		p.Write("a.wav", file)
		out := p.Build()
		near(t, codec+": the frames", float64(soundOf(out, "a").Frames), 11025, 0)
		near(t, codec+": the power", heard(t, out, out.File("sound/a", "audio")).Power(), 0.125*0.125/2, 2e-4)
		p.Write("a.wav", file[:len(file)*3/4])
		p.Fails("a.yaml:2:7", "truncated")
	}
}

func TestLoopPointsAreReadFromComments(t *testing.T) {
	for name, tags := range map[string]string{
		"a.ogg": "LOOPSTART=4800 -metadata LOOPLENGTH=9600", "a.flac": "loop_start=4800 -metadata loop_end=14400", "a.opus": "LOOPSTART=14400",
	} {
		p := kilntest.New(t, map[string]string{"a.yaml": "sound: a\nloop: source\nfile: " + name})
		ffmpeg(t, p.Dir, "-f lavfi -i sine=d=0.5:r=48000 -metadata "+tags+" "+name)
		loop := soundOf(p.Build(), "a").Loop
		near(t, name+": the loop's frames", float64(loop.EndFrame-loop.StartFrame), 9600, 0)
	}
}

func TestLossyFormatsTakeSurroundSoundAndAnyRate(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": `
{sound: side, file: side.wav, format: [opus, ogg]}
---
{sound: fast, file: fast.wav, format: ogg}
---
{sound: slow, file: fast.wav, format: ogg, rate: 4000}
`})
	ffmpeg(t, p.Dir, "-f lavfi -i aevalsrc=0|0|0|0|0|0.5*sin(2000*t):c=5.1(side):d=0.3 side.wav")
	ffmpeg(t, p.Dir, "-f lavfi -i sine=d=0.1:r=384000 fast.wav")
	out := p.Build()
	near(t, "the rate", float64(soundOf(out, "fast").Rate), 192000, 0)
	decoded, err := soundfile.Decode(ffmpeg(t, out.Dir, "-i "+out.File("sound/side", "audio").Path+" -f wav -"))
	kilntest.Must(t, err)
	for i, want := range []float64{0, 0, 0, 0, 0, 0.5} {
		near(t, fmt.Sprint("the peak of channel ", i), dsp.Clip{Channels: decoded.Channels[i : i+1]}.Peak(), want, 0.06)
	}
	ffmpeg(t, p.Dir, "-y -f lavfi -i aevalsrc=0|0|0:c=2.1:d=0.1 side.wav")
	p.Fails("a.yaml:2", "no layout for these 3 speakers")
}

func TestLoopPointsHoldAfterChromiumDecodes(t *testing.T) {
	files := map[string]string{"in": string(corpusFile(t, engineRecordings[0])), "stereo": string(corpusFile(t, engineRecordings[1])), "a.yaml": `
{sound: a, file: in, loop: true, loudness: -16, format: [wav, mp3, ogg, opus]}
---
{sound: b, file: stereo, loop: {length: 1}, loudness: -16, format: [wav, mp3, ogg]}
`}
	out, again := kilntest.New(t, files).Build(), kilntest.New(t, files).Build()
	if !slices.Equal(out.Files, again.Files) {
		t.Error("two builds encoded different bytes")
	}
	var decoded map[string][]float32
	kilntest.Must(t, json.Unmarshal(kilntest.Node(t, "decode-sounds.mjs", out.Dir), &decoded))
	for _, name := range []string{"a", "b"} {
		sound := soundOf(out, name)
		original := heard(t, out, sound.Audio[0].File).Channels[0]
		for _, audio := range sound.Audio {
			samples := decoded[audio.File.Path]
			near(t, audio.File.Path+": the count of frames", float64(len(samples)), float64(sound.Frames), 1024)
			for _, point := range []int{sound.Loop.StartFrame, sound.Loop.EndFrame} {
				near(t, audio.File.Path+": a loop point's shift", float64(shift(original, samples, point)), 0, 0)
			}
			loop := dsp.Clip{Rate: sound.Rate, Channels: [][]float32{samples[sound.Loop.StartFrame:sound.Loop.EndFrame]}}
			checkSeam(t, audio.File.Path, loop, 100)
		}
	}
}

func TestSoundsAreTheSameOnARM(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": `
{sound: a, file: audio/engine/kenney-engine.ogg, cut: [0, 2], loop: true, rate: 32000, high_pass: 40, loudness: -9, bits: 24}
---
{voice: b, low_pass: 5000, lines: {go: {file: audio/speech/kenney-congratulations.ogg}}}
`})
	p.CopyCorpus("audio", "audio")
	kilntest.Must(t, os.CopyFS(filepath.Join(p.Dir, "art"), os.DirFS(filepath.Join(kilntest.Repository(t), "art/sounds"))))
	p.SameOnARM()
}

// shift is how many frames later than in the original the sound around a point comes.
func shift(original, decoded []float32, point int) int {
	best, least := 0, math.Inf(1)
	for lag := -1500; lag <= 1500; lag++ {
		sum := 0.0
		for i := point - 1000; i < point+1000; i++ {
			sum += math.Pow(float64(original[i]-decoded[i+lag]), 2)
		}
		if sum < least {
			best, least = lag, sum
		}
	}
	return best
}
