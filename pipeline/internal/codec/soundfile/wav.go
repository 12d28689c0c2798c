package soundfile

import (
	"bytes"
	"cmp"
	"fmt"
	"math"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// Format tags of WAV.
const (
	tagPCM        = 1
	tagFloat      = 3
	tagExtensible = 0xfffe
)

// tagSuffix follows a format tag to make the GUID of an extensible file.
const tagSuffix = "\x00\x00\x00\x00\x10\x00\x80\x00\x00\xaa\x00\x38\x9b\x71"

var refusedTags = map[int]string{
	2: "Microsoft ADPCM", 6: "A-law", 7: "µ-law (mu-law)", 0x11: "IMA ADPCM", 0x20: "Yamaha ADPCM", 0x31: "GSM 6.10",
	0x45: "G.726 ADPCM", 0x50: "MP2 inside WAV", 0x55: "MP3 inside WAV", 0xff: "AAC inside WAV",
	0x161: "WMA inside WAV", 0x28f: "G.722", 0x2000: "AC-3 inside WAV", tagExtensible: "an unknown extensible subformat",
}

// sampleReaders is keyed by format tag and bytes a sample. PCM that does not fill its bytes, such
// as 12 or 20-bit, sits in their top bits and needs no reader of its own.
var sampleReaders = map[[2]int]func(b []byte) float32{
	{tagPCM, 1}:   func(b []byte) float32 { return float32(int(b[0])-128) / (1 << 7) },
	{tagPCM, 2}:   func(b []byte) float32 { return float32(int16(little.Uint16(b))) / (1 << 15) },
	{tagPCM, 3}:   func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(little.Uint16(b))) / (1 << 23) },
	{tagPCM, 4}:   func(b []byte) float32 { return float32(int32(little.Uint32(b))) / (1 << 31) },
	{tagFloat, 4}: func(b []byte) float32 { return math.Float32frombits(little.Uint32(b)) },
	{tagFloat, 8}: func(b []byte) float32 { return float32(math.Float64frombits(little.Uint64(b))) },
}

type waveFormat struct {
	rate, channels, width int
	speakers              uint32
	read                  func(b []byte) float32
}

func decodeWAV(file []byte) (dsp.Clip, error) {
	if bytes.HasPrefix(file, []byte("RIFX")) {
		return dsp.Clip{}, unsupported("big-endian WAV (RIFX)")
	}
	chunk, data, err := waveChunks(file)
	if err != nil {
		return dsp.Clip{}, err
	}
	format, err := parseFormat(chunk)
	if err != nil {
		return dsp.Clip{}, err
	}
	return format.decode(data)
}

func parseFormat(chunk []byte) (waveFormat, error) {
	if len(chunk) < 16 {
		return waveFormat{}, damaged("its format chunk has only %d bytes", len(chunk))
	}
	word := func(at int) int { return int(little.Uint16(chunk[at:])) }
	f := waveFormat{rate: int(little.Uint32(chunk[4:])), channels: word(2)}
	tag, frameSize, bits := word(0), word(12), word(14)
	if tag == tagExtensible && len(chunk) >= 40 && string(chunk[26:40]) == tagSuffix {
		tag, f.speakers = word(24), little.Uint32(chunk[20:])
	}
	if tag != tagPCM && tag != tagFloat {
		return f, unsupported(cmp.Or(refusedTags[tag], fmt.Sprintf("WAV format 0x%04X", tag)))
	}
	if err := checkShape(f.rate, f.channels, 0); err != nil {
		return f, err
	}
	// Programs disagree on where the samples lie in a frame that is wider than they need.
	if f.width = (bits + 7) / 8; frameSize != f.width*f.channels {
		return f, damaged("a frame of %d bytes does not fit %d channels of %d bits", frameSize, f.channels, bits)
	}
	if f.read = sampleReaders[[2]int{tag, f.width}]; f.read == nil {
		return f, unsupported(fmt.Sprintf("%d-bit %s", bits, map[int]string{tagPCM: "PCM", tagFloat: "float"}[tag]))
	}
	return f, nil
}

func (f waveFormat) decode(data []byte) (dsp.Clip, error) {
	frameSize := f.width * f.channels
	frames := len(data) / frameSize
	if err := checkShape(f.rate, f.channels, frames); err != nil {
		return dsp.Clip{}, err
	}
	// One byte over is padding that was counted in.
	if len(data)%frameSize > 1 {
		return dsp.Clip{}, truncated("it ends in the middle of a frame")
	}
	clip := dsp.NewClip(f.rate, f.channels, frames)
	clip.Speakers = f.speakers
	for channel, samples := range clip.Channels {
		for i := range samples {
			samples[i] = f.read(data[i*frameSize+channel*f.width:])
		}
	}
	return clip, checkSamples(clip)
}
