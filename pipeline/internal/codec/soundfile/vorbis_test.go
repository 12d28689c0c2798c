package soundfile

import (
	"bytes"
	_ "embed"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jfreymuth/oggvorbis"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/codec/vorbis"
)

// tones is 0.4 s of bursts on the left and a sweep on the right, from libvorbis. It has blocks of both sizes.
//
//go:embed testdata/tones.ogg
var tones []byte

func TestVorbisAgreesWithAnotherDecoder(t *testing.T) {
	want, _, err := oggvorbis.ReadAll(bytes.NewReader(tones))
	if err != nil {
		t.Fatal(err)
	}
	got, err := Decode(tones)
	if err != nil || got.Frames() != 17640 {
		t.Fatalf("got %d frames, %v", got.Frames(), err)
	}
	for i, sample := range want {
		if ours := got.Channels[i%2][i/2]; math.Abs(float64(sample-ours)) > 2e-6 {
			t.Fatalf("sample %d is %g, want %g", i, ours, sample)
		}
	}
}

func TestOggFilesThatWouldLoseSoundAreRefused(t *testing.T) {
	for want, file := range map[string][]byte{
		"corrupt": patched(tones, len(tones)-100, []byte("flaw")),
		"chained": slices.Concat(tones, tones),
	} {
		if _, err := Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzVorbis works on packets, since the checksums of pages would stop every change to a file.
func FuzzVorbis(f *testing.F) {
	pages, err := oggPages(tones)
	if err != nil {
		f.Fatal(err)
	}
	packets := packetsOf(pages)
	for i := range 100 {
		draw, setup := exact.Key(1).At(i), slices.Clone(packets[2].data)
		// The floors, residues and mappings are at the end.
		setup[len(setup)-draw.Int(1, 200)] ^= 1 << (i % 8)
		f.Add(packets[0].data, setup, packets[3+i%8].data)
	}
	f.Fuzz(func(t *testing.T, first, setup, sound []byte) {
		id, err := vorbis.Identify(first)
		if err != nil || id.Channels > MaxChannels {
			return
		}
		decoder, err := vorbis.NewDecoder(id, setup)
		if err != nil {
			return
		}
		clip, err := decodePackets(decoder, []packet{{data: sound}, packets[5], {sound, &page{last: true, position: 1 << 20}}})
		if err == nil && (clip.Frames() > 8192 || clip.Frames() > 0 && math.IsNaN(clip.Power())) {
			t.Errorf("three packets gave %d frames", clip.Frames())
		}
	})
}
