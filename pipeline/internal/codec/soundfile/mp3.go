package soundfile

import (
	"bytes"
	"encoding/binary"
	"regexp"
)

// Bit rates in kbit/s, by a frame's code for them (ISO 11172-3 and 13818-3).
var (
	layer3Rates = [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}
	layer2Rates = [16]int{0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384}
	mpeg2Rates  = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

// mp3FrameSize is the size that the header at the start of some data gives its frame, or zero if there is none.
func mp3FrameSize(data []byte) int {
	const mpeg1, layer2, layer3 = 3, 2, 1
	if len(data) < 4 || data[0] != 0xff || data[1]&0xe0 != 0xe0 {
		return 0
	}
	version, layer := data[1]>>3&3, data[1]>>1&3
	rate := [4]int{44100, 48000, 32000}[data[2]>>2&3] * [4]int{1, 0, 2, 4}[version] / 4
	samples, kilobits := 1152, mpeg2Rates[data[2]>>4]
	switch {
	case version == mpeg1 && layer == layer3:
		kilobits = layer3Rates[data[2]>>4]
	case version == mpeg1:
		kilobits = layer2Rates[data[2]>>4]
	case layer == layer3:
		samples = 576
	}
	if rate == 0 || kilobits == 0 || layer != layer2 && layer != layer3 {
		return 0
	}
	return samples*125*kilobits/rate + int(data[2]>>1&1)
}

// findMP3 gives the offset of the first run of frames, or -1. A picture in a tag may look like one header, but not like four.
func findMP3(data []byte) int {
	const enough = 4
	for start := range data {
		at, frames := start, 0
		for frames < enough && at < len(data) && mp3FrameSize(data[at:]) > 0 {
			at += mp3FrameSize(data[at:])
			frames++
		}
		if frames == enough || frames > 1 && (at == len(data) || at < len(data) && isTagOrPadding(data[at:])) {
			return start
		}
	}
	return -1
}

// An APE tag may lack its header, and then opens with an item: a length, flags and a name.
var tagOpening = regexp.MustCompile(`^(?s:ID3|TAG|APETAGEX|LYRICSBEGIN|.{1,3}\x00{2,}.?\x00{3}[ -~]{2,255}\x00)`)

func isTagOrPadding(data []byte) bool {
	return tagOpening.Match(data[:min(len(data), 300)]) || len(bytes.TrimLeft(data, "\x00")) == 0 || bytes.HasPrefix(data, make([]byte, 16))
}

// mp3Frames gives an MP3 without its tags and padding, over which ffmpeg stumbles. It gives nil for any other file.
func mp3Frames(file []byte) (frames []byte, err error) {
	const reach = 64 << 10
	// Programs leave a little junk after the last frame. More would be lost sound.
	const mostJunk = 4096
	rest := afterTag(file)
	tagged := len(rest) < len(file) || bytes.HasPrefix(file, []byte("APETAGEX"))
	rest = bytes.TrimLeft(rest, "\x00")
	if mp3FrameSize(rest) == 0 {
		// Other containers hold MP3 frames too. Only after a tag, whose size may be wrong, are they searched for.
		start := findMP3(rest[:min(len(rest), reach)])
		if !tagged || start < 0 {
			return nil, nil
		}
		rest = rest[start:]
	}
	count := 0
	for len(rest) > 0 {
		if size := mp3FrameSize(rest); size > len(rest) {
			frames = append(frames, rest...)
			break
		} else if size > 0 {
			frames = append(frames, rest[:size]...)
			rest = rest[size:]
			count++
			continue
		}
		// Files that were joined end to end have tags between their frames. Anything else there is lost sound.
		next := findMP3(rest)
		if next < 0 && (len(rest) <= mostJunk || isTagOrPadding(rest)) {
			break
		} else if next < 0 || !isTagOrPadding(rest[:next]) {
			return nil, damaged("there is no MP3 frame at byte %d", len(file)-len(rest))
		}
		rest = rest[next:]
	}
	return frames, checkMP3Length(frames, count, len(file))
}

// checkMP3Length compares a count of whole frames with the Xing header's. Encoders differ on whether that counts its
// own frame, and on whether its count of bytes takes in the tags.
func checkMP3Length(frames []byte, count, fileSize int) error {
	const hasFrames, hasBytes = 1, 2
	head := frames[:min(len(frames), 48)]
	at := max(bytes.Index(head, []byte("Xing")), bytes.Index(head, []byte("Info")))
	if at < 0 || len(frames) < at+16 || frames[at+7]&hasFrames == 0 {
		return nil
	}
	stated := int(binary.BigEndian.Uint32(frames[at+8:]))
	lacksBytes := frames[at+7]&hasBytes != 0 && int(binary.BigEndian.Uint32(frames[at+12:])) > fileSize
	if count < stated || count == stated && lacksBytes {
		return truncated("its header counts %d frames of sound, but it has %d", stated, count-1)
	}
	return nil
}
