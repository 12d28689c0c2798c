package soundfile

import (
	"bytes"
	"errors"
	"log"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mewkiz/flac"
	"github.com/mewkiz/flac/frame"
	"github.com/mewkiz/flac/meta"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// ramp has samples that 16 bits hold exactly.
func ramp(channels, frames int) dsp.Clip {
	c := dsp.NewClip(8000, channels, frames)
	for channel, samples := range c.Channels {
		for i := range samples {
			samples[i] = float32((i*37+channel*1000)%20000-9000) / (1 << 15)
		}
	}
	return c
}

func same(a, b dsp.Clip) bool {
	return a.Rate == b.Rate && slices.EqualFunc(a.Channels, b.Channels, slices.Equal)
}

func patched(file []byte, at int, with []byte) []byte {
	file = slices.Clone(file)
	copy(file[at:], with)
	return file
}

func flacOf(t *testing.T, c dsp.Clip) []byte {
	t.Helper()
	const block = 100
	var out bytes.Buffer
	encoder, err := flac.NewEncoder(&out, &meta.StreamInfo{BlockSizeMin: block, BlockSizeMax: block,
		SampleRate: uint32(c.Rate), NChannels: 1, BitsPerSample: 16, NSamples: uint64(c.Frames())})
	if err != nil {
		t.Fatal(err)
	}
	for samples := range slices.Chunk(c.Channels[0], block) {
		sub := &frame.Subframe{SubHeader: frame.SubHeader{Pred: frame.PredVerbatim}, NSamples: block}
		for _, s := range samples {
			sub.Samples = append(sub.Samples, int32(s*(1<<15)))
		}
		header := frame.Header{HasFixedBlockSize: true, BlockSize: block, SampleRate: uint32(c.Rate), BitsPerSample: 16}
		if err := encoder.WriteFrame(&frame.Frame{Header: header, Subframes: []*frame.Subframe{sub}}); err != nil {
			t.Fatal(err)
		}
	}
	return out.Bytes()
}

func TestFilesAsProgramsWriteThemReadAlike(t *testing.T) {
	want := ramp(1, 300)
	plain := EncodeWAV(want, 16, nil)
	head, format, data := plain[:12], plain[12:36], plain[36:]
	for name, file := range map[string][]byte{
		"plain":               plain,
		"24-bit":              EncodeWAV(want, 24, nil),
		"looped":              EncodeWAV(want, 16, &wire.Loop{EndFrame: 300}),
		"piped by ffmpeg":     patched(plain, 40, words(math.MaxUint32)),
		"piped by SoX":        patched(plain, 40, words(0x7ffff000)),
		"size left at zero":   patched(plain, 40, words(0)),
		"padding counted in":  append(patched(plain, 40, words(601)), 0),
		"odd chunk":           slices.Concat(head, appendChunk(nil, "bext", []byte("odd")), format, data),
		"odd chunk, unpadded": slices.Concat(head, format, []byte("LIST\x03\x00\x00\x00odd"), data),
		"format last":         slices.Concat(head, data, format),
		"tag in front":        slices.Concat([]byte("ID3\x04\x00\x00\x00\x00\x00\x02.."), plain),
		"two tags, padded":    slices.Concat([]byte("ID3\x04\x00\x00\x00\x00\x00\x02..ID3\x04\x00\x00\x00\x00\x00\x00\x00\x00\x00"), plain),
		"tags behind":         slices.Concat(plain, appendChunk(nil, "id3 ", bytes.Repeat([]byte("x"), 999))),
		"RF64": slices.Concat([]byte("RF64\xff\xff\xff\xffWAVE"), appendChunk(nil, "ds64", words(0, 0, 600, 0, 300, 0, 0)),
			format, patched(data, 4, words(math.MaxUint32)), appendChunk(nil, "LIST", []byte("INFO"))),
		"RF64, piped": slices.Concat([]byte("RF64\xff\xff\xff\xffWAVE"), appendChunk(nil, "ds64", make([]byte, 28)),
			format, patched(data, 4, words(math.MaxUint32))),
		"FLAC": flacOf(t, want),
	} {
		if got, err := Decode(file); err != nil || !same(got, want) {
			t.Errorf("%s is misread: %v", name, err)
		}
	}
}

func TestFLACLeavesTheLogAlone(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	for _, rate := range []int{24000, 176400} {
		// From the 128th on, a frame's number takes two bytes.
		want := ramp(1, 15000)
		want.Rate = rate
		file := flacOf(t, want)
		logged.Reset()
		if got, err := Decode(file); err != nil || !same(got, want) {
			t.Errorf("%d Hz is misread: %v", rate, err)
		}
		if _, err := Decode(patched(file, len(file)-9, []byte{0x55})); err == nil {
			t.Errorf("damage at %d Hz goes unseen", rate)
		}
		if logged.Len() > 0 || log.Writer() != &logged {
			t.Errorf("the log now goes to %T, and holds %.200q", log.Writer(), &logged)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	plain := EncodeWAV(ramp(1, 300), 16, nil)
	floats := patched(plain, 20, words(tagFloat|1<<16, 8000, 32000, 4|32<<16))
	for want, file := range map[string][]byte{
		"is empty":         nil,
		"holds no samples": EncodeWAV(ramp(1, 0), 16, nil),
		"big-endian":       patched(plain, 0, []byte("RIFX")),
		"not PCM or float": patched(plain, 20, []byte{7}),
		"16-bit float":     patched(plain, 20, []byte{3}),
		"has 0 channels":   patched(plain, 22, []byte{0}),
		"rate of 0 Hz":     patched(plain, 24, words(0)),
		"500 more follow":  patched(plain, 40, words(100)),
		"is NaN":           patched(floats, 44, words(0x7fc00000)),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryTruncationIsRefused(t *testing.T) {
	for _, file := range [][]byte{EncodeWAV(ramp(2, 50), 16, nil), flacOf(t, ramp(1, 300)), tones} {
		for size := 4; size < len(file); size++ {
			if _, err := Decode(file[:size]); err == nil || !strings.Contains(err.Error(), "truncated") {
				t.Fatalf("%s cut to %d bytes gave %v", file[:4], size, err)
			}
		}
	}
}

func TestSurroundSoundKeepsItsSpeakers(t *testing.T) {
	want := ramp(3, 5)
	want.Speakers = 0xb
	if got, err := Decode(EncodeWAV(want, 24, nil)); err != nil || !same(got, want) || got.Speakers != want.Speakers {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDitherCarriesLevelsUnderOneStep(t *testing.T) {
	c := dsp.NewClip(8000, 1, 20000)
	for i := range 10000 {
		c.Channels[0][i] = 0.3 / (1 << 15)
	}
	file := EncodeWAV(c, 16, nil)
	got, err := Decode(file)
	if err != nil || !bytes.Equal(file, EncodeWAV(c, 16, nil)) {
		t.Fatalf("dither does not repeat: %v", err)
	}
	mean := 0.0
	for _, s := range got.Channels[0][:10000] {
		mean += float64(s) * (1 << 15) / 10000
	}
	if hiss := got.Slice(10000, 20000).Peak(); math.Abs(mean-0.3) > 0.02 || hiss != 0 {
		t.Errorf("0.3 of a step became %.3f, and silence became %g", mean, hiss)
	}
}

func FuzzWAV(f *testing.F) {
	f.Add(EncodeWAV(ramp(1, 9), 24, nil))
	f.Add(EncodeWAV(ramp(6, 4), 16, &wire.Loop{EndFrame: 4}))
	f.Add(patched(EncodeWAV(ramp(2, 9), 16, nil), 40, words(math.MaxUint32)))
	f.Fuzz(func(t *testing.T, file []byte) {
		clip, err := decodeWAV(file)
		if errors.As(err, new(*source.Diagnostic)) {
			return
		}
		if err != nil || clip.Frames()*len(clip.Channels) > len(file) || math.IsNaN(clip.Power()) && clip.Frames() > 0 {
			t.Fatalf("%d bytes gave %d frames, %v", len(file), clip.Frames(), err)
		}
		if again, err := decodeWAV(EncodeWAV(clip, 24, nil)); err != nil || again.Frames() != clip.Frames() {
			t.Fatalf("what was read cannot be written and read again: %v", err)
		}
	})
}
