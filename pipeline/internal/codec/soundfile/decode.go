// Package soundfile turns sound files into clips and clips into files. It reads WAV, Ogg Vorbis and FLAC
// and writes WAV itself, and leaves the rest to ffmpeg. A file that it cannot read whole is an error.
package soundfile

import (
	"bytes"
	"math"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Limits on a clip. MaxSamples counts all channels: it is 23 minutes of stereo at 48 kHz.
const (
	MaxSamples  = 1 << 27
	MaxChannels = 8
	MinRate     = 4000
	MaxRate     = 384000
)

func truncated(format string, a ...any) error {
	return source.Fault("the file is truncated: "+format, a...).WithHint("copy or export it again")
}

func damaged(format string, a ...any) error {
	return source.Fault("the file is damaged: "+format, a...).WithHint("copy or export it again")
}

func unsupported(encoding string) error {
	return source.Fault("the file has an unsupported encoding: %s", encoding).
		WithHint("export it as PCM WAV, FLAC or Ogg Vorbis, for example with `ffmpeg -i OLD NEW.wav`")
}

var errTooLong = source.Fault("the file is too long: the limit is %d samples over all channels", MaxSamples).
	WithHint("split it, or ship it untouched with a `copy` document")

// decoder reads one format. It checks the shape of the clip before it allocates.
type decoder func(file []byte) (dsp.Clip, error)

// recognise goes by content, because speech services and editors often give a file the wrong extension.
// It returns nil for a file that only ffmpeg may know.
func recognise(file []byte) decoder {
	if isWAV(file) && !isCompressedWAV(file) {
		return decodeWAV
	}
	switch string(file[:min(4, len(file))]) {
	case "fLaC":
		return decodeFLAC
	case "OggS":
		if holdsVorbis(file) {
			return decodeVorbis
		}
	}
	return nil
}

// NeedsFFmpeg reports whether a file must go through Extract before Decode.
func NeedsFFmpeg(file []byte) bool { return len(file) > 0 && recognise(afterTag(file)) == nil }

// Decode reads WAV, Ogg Vorbis or FLAC. Its errors are each a source.Fault.
func Decode(file []byte) (dsp.Clip, error) {
	if len(file) == 0 {
		return dsp.Clip{}, source.Fault("the file is empty").WithHint("copy or export it again")
	}
	file = afterTag(file)
	decode := recognise(file)
	if decode == nil {
		return dsp.Clip{}, unsupported("it is not PCM or float WAV, Ogg Vorbis or FLAC")
	}
	clip, err := decode(file)
	if err == nil && clip.Frames() == 0 {
		err = source.Fault("the file holds no samples").WithHint("record or export it again")
	}
	return clip, err
}

// afterTag skips the ID3v2 tags that tagging programs put in front of any format, and the padding after them.
func afterTag(file []byte) []byte {
	const header, hasFooter = 10, 0x10
	for len(file) >= header && bytes.HasPrefix(file, []byte("ID3")) {
		size := 0
		for _, b := range file[6:header] {
			size = size<<7 | int(b&0x7f)
		}
		if file[5]&hasFooter != 0 {
			size += header
		}
		file = bytes.TrimLeft(file[min(header+size, len(file)):], "\x00")
	}
	return file
}

func checkShape(rate, channels, frames int) error {
	switch {
	case channels < 1 || channels > MaxChannels:
		return source.Fault("the file has %d channels", channels).WithHint("export it with 1 to %d", MaxChannels)
	case rate < MinRate || rate > MaxRate:
		return source.Fault("the file has a rate of %d Hz", rate).WithHint("export it at %d to %d Hz", MinRate, MaxRate)
	case frames > MaxSamples/channels:
		return errTooLong
	}
	return nil
}

// checkSamples is for formats that hold floats. Those have headroom, but 60 dB over full scale means
// integers stored as floats, or garbage.
func checkSamples(clip dsp.Clip) error {
	const loudest = 1000
	for _, samples := range clip.Channels {
		for i, sample := range samples {
			if size := math.Abs(float64(sample)); math.IsNaN(size) || size > loudest {
				return damaged("the sample at %.3f s is %v, where full scale is 1", clip.Seconds(i), sample)
			}
		}
	}
	return nil
}
