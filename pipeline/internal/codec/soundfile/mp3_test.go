package soundfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
)

// mp3Of is ten frames of 417 bytes, of which the first has a Xing header with some counts.
func mp3Of(frames, size uint32) string {
	file := bytes.Repeat([]byte("\xff\xfb\x90\x00"+strings.Repeat("U", 413)), 10)
	copy(file[36:], binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("Xing\x00\x00\x00\x03"), frames), size))
	return string(file)
}

func TestAnMP3IsFoundAmongItsTags(t *testing.T) {
	const tag = "ID3\x03\x00\x00\x00\x00\x00\x04\xff\xfb\x90\x00"
	clean, padding := mp3Of(9, 4170), strings.Repeat("\x00", 500)
	for name, c := range map[string]struct{ file, want string }{
		"clean":                     {clean, clean},
		"two tags":                  {tag + padding + tag + clean, clean},
		"a tag of the wrong size":   {tag + "the rest of a title" + clean, clean},
		"padding":                   {padding + clean + padding, clean},
		"trailers":                  {clean + "APETAGEX\xff\xfb\x90\x00" + padding + "LYRICSBEGIN...LYRICS200TAG" + padding[:125], clean},
		"joined":                    {clean + "TAG" + padding[:125] + tag + clean, clean + clean},
		"a header that counts tags": {tag + mp3Of(9, 9000), mp3Of(9, 9000)},
		"one that counts itself":    {mp3Of(10, 4170), mp3Of(10, 4170)},
		"a video":                   {"RIFF....AVI " + clean, ""},
	} {
		if got, err := mp3Frames([]byte(c.file)); err != nil || string(got) != c.want {
			t.Errorf("%s gave %d bytes, not %d: %v", name, len(got), len(c.want), err)
		}
	}
}

func TestAnMP3ThatLostSoundIsRefused(t *testing.T) {
	clean := mp3Of(9, 4170)
	for file, want := range map[string]string{
		clean[:4170-417]: "truncated", clean[:4169]: "truncated", clean[:2085] + "TAG" + strings.Repeat("x", 4000): "truncated",
		clean[:2085] + "garbled" + clean[2092:]: "no MP3 frame at byte 2085", clean[:417] + "garbled" + clean[424:]: "no MP3 frame at byte 417",
	} {
		if _, err := mp3Frames([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%d bytes gave %v, not %q", len(file), err, want)
		}
	}
}

func TestASpoiltTailIsToldFromALittleJunkAndFromALongTag(t *testing.T) {
	// With no Xing header, nothing else says that sound is missing.
	clean := mp3Of(9, 4170)[417:]
	junk := strings.Repeat("x", 4096)
	for _, tail := range []string{junk, "APETAGEX" + junk, strings.Repeat("\x00", 5000)} {
		if got, err := mp3Frames([]byte(clean + tail)); err != nil || string(got) != clean {
			t.Errorf("a tail of %.8q gave %d bytes, not %d: %v", tail, len(got), len(clean), err)
		}
	}
	if _, err := mp3Frames([]byte(clean + junk + "x")); err == nil || !strings.Contains(err.Error(), "no MP3 frame at byte 3753") {
		t.Errorf("a spoilt tail gave %v", err)
	}
}

func FuzzTagsAndLoopPoints(f *testing.F) {
	f.Add([]byte(mp3Of(9, 4170)))
	f.Add(appendChunk(EncodeWAV(ramp(1, 9), 16, nil), "smpl", words(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 5)))
	f.Add([]byte("fLaC\x84\x00\x00\x17\x00\x00\x00\x00\x01\x00\x00\x00\x0b\x00\x00\x00LOOPSTART=5"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if in, _ := tidy(file); len(in.data) > len(file)+2 {
			t.Fatalf("tidying %d bytes gave %d", len(file), len(in.data))
		}
		if points, _ := ReadLoopPoints(file); points.Start < 0 || points.End < 0 {
			t.Fatalf("read %v", points)
		}
	})
}
