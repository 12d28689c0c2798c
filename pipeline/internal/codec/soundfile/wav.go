package soundfile

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/go-audio/audio"
	"github.com/go-audio/wav"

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

// waveFormat is what the format chunk says.
type waveFormat struct {
	tag, rate, channels, frameSize, bits int
	speakers                             uint32
}

func parseFormat(chunk []byte) (waveFormat, error) {
	if len(chunk) < 16 {
		return waveFormat{}, damaged("its format chunk has only %d bytes", len(chunk))
	}
	word := func(at int) int { return int(little.Uint16(chunk[at:])) }
	f := waveFormat{tag: word(0), channels: word(2), rate: int(little.Uint32(chunk[4:])), frameSize: word(12), bits: word(14)}
	if f.tag == tagExtensible && len(chunk) >= 40 && string(chunk[26:40]) == tagSuffix {
		f.tag = word(24)
		f.speakers = little.Uint32(chunk[20:])
	}
	return f, checkShape(f.rate, f.channels, 0)
}

// width is the bytes of one sample. PCM that does not fill them, such as 12 or 20-bit, sits in their top bits.
func (f waveFormat) width() int { return (f.bits + 7) / 8 }

// parseWAV checks all that go-audio/wav takes on trust.
func parseWAV(file []byte) (waveFormat, map[string][]byte, error) {
	chunks, err := waveChunks(file)
	if err != nil {
		return waveFormat{}, nil, err
	}
	format, err := parseFormat(chunks["fmt "])
	return format, chunks, err
}

// isCompressedWAV reports whether a sound file is ADPCM, µ-law or the like, which are left to ffmpeg.
func isCompressedWAV(file []byte) bool {
	format, _, err := parseWAV(file)
	return err == nil && format.tag != tagPCM && format.tag != tagFloat
}

func decodeWAV(file []byte) (dsp.Clip, error) {
	f, chunks, err := parseWAV(file)
	if err != nil {
		return dsp.Clip{}, err
	}
	data := chunks["data"]
	if err := f.check(len(data)); err != nil {
		return dsp.Clip{}, err
	}
	clip := dsp.NewClip(f.rate, f.channels, len(data)/f.frameSize)
	clip.Speakers = f.speakers
	if f.tag == tagPCM {
		return clip, f.readIntegers(data[:clip.Frames()*f.frameSize], clip)
	}
	f.readFloats(data, clip)
	return clip, checkSamples(clip)
}

func (f waveFormat) check(dataSize int) error {
	switch width := f.width(); {
	case f.tag != tagPCM && f.tag != tagFloat:
		return unsupported(fmt.Sprintf("the encoding %#x", f.tag))
	case f.tag == tagFloat && width != 4 && width != 8:
		return unsupported(fmt.Sprintf("%d-bit float", f.bits))
	case f.tag != tagFloat && (width < 1 || width > 4):
		return unsupported(fmt.Sprintf("%d-bit PCM", f.bits))
	// Programs disagree on where the samples lie in a frame that is wider than they need.
	case f.frameSize != width*f.channels:
		return damaged("a frame of %d bytes does not fit %d channels of %d bits", f.frameSize, f.channels, f.bits)
	// One byte over is padding that was counted in.
	case dataSize%f.frameSize > 1:
		return truncated("it ends in the middle of a frame")
	}
	return checkShape(f.rate, f.channels, dataSize/f.frameSize)
}

// readIntegers shows the library the samples under the plainest header, since it misreads or refuses most others.
func (f waveFormat) readIntegers(data []byte, into dsp.Clip) error {
	bits := 8 * f.width()
	header := appendChunk([]byte("RIFF....WAVE"), "fmt ", plainFormat(f.rate, f.channels, bits))
	header = slices.Concat(header, []byte("data"), words(len(data)))
	// It seeks only in a file whose format is not the first chunk.
	decoder := wav.NewDecoder(struct {
		io.Reader
		io.Seeker
	}{Reader: io.MultiReader(bytes.NewReader(header), bytes.NewReader(data))})
	// The library gives 8-bit samples as they are stored, with silence at 128.
	silence := map[int]int{8: 128}[bits]
	fullScale := float32(int64(1) << (bits - 1))
	block := &audio.IntBuffer{Data: make([]int, 4096*f.channels)}
	for frame := 0; frame < into.Frames(); {
		count, err := decoder.PCMBuffer(block)
		if err != nil || count == 0 {
			return damaged("its samples cannot be read: %v", cmp.Or(err, io.ErrUnexpectedEOF))
		}
		for samples := range slices.Chunk(block.Data[:count], f.channels) {
			for channel, sample := range samples {
				into.Channels[channel][frame] = float32(sample-silence) / fullScale
			}
			frame++
		}
	}
	return nil
}

// readFloats is not the library's, which reads floats as integers.
func (f waveFormat) readFloats(data []byte, into dsp.Clip) {
	for channel, samples := range into.Channels {
		for i := range samples {
			sample := data[i*f.frameSize+channel*f.width():]
			if f.width() == 4 {
				samples[i] = math.Float32frombits(little.Uint32(sample))
			} else {
				samples[i] = float32(math.Float64frombits(little.Uint64(sample)))
			}
		}
	}
}
