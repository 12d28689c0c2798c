package soundfile

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// EncodeWAV writes PCM of 16 or 24 bits. The loop, if any, goes into a smpl chunk.
func EncodeWAV(c dsp.Clip, bits int, loop *wire.Loop) []byte {
	file := append(make([]byte, 0, 256+c.Frames()*len(c.Channels)*bits/8), "RIFF....WAVE"...)
	file = appendChunk(file, "fmt ", formatChunk(c, bits))
	file = appendChunk(file, "data", quantise(c, bits))
	// The loop comes last, so that naive readers find the samples at byte 44.
	if loop != nil {
		const middleC = 60
		file = appendChunk(file, "smpl", slices.Concat(
			words(0, 0, 1e9/c.Rate, middleC, 0, 0, 0, 1, 0),
			words(0, 0, loop.StartFrame, loop.EndFrame-1, 0, 0), // smpl names the last frame played.
		))
	}
	little.PutUint32(file[4:], uint32(len(file)-chunkHeader))
	return file
}

func plainFormat(rate, channels, bits int) []byte {
	frameSize := channels * bits / 8
	return words(tagPCM|channels<<16, rate, rate*frameSize, frameSize|bits<<16)
}

func formatChunk(c dsp.Clip, bits int) []byte {
	channels := len(c.Channels)
	chunk := plainFormat(c.Rate, channels, bits)
	if channels <= 2 {
		return chunk
	}
	const extensionSize = 22
	little.PutUint16(chunk, tagExtensible)
	chunk = append(chunk, words(extensionSize|bits<<16, int(c.Layout()))...)
	return append(little.AppendUint16(chunk, tagPCM), tagSuffix...)
}

// quantise interleaves the samples, with triangular dither from a fixed seed. Samples that all fit
// already are left exact, and so is digital silence.
func quantise(c dsp.Clip, bits int) []byte {
	width, scale := bits/8, float64(int(1)<<(bits-1))
	data := make([]byte, c.Frames()*len(c.Channels)*width)
	for channel, samples := range c.Channels {
		seed := exact.Key(0).With("dither").At(channel)
		dithered := slices.ContainsFunc(samples, func(s float32) bool {
			return float64(s)*scale != math.Floor(float64(s)*scale)
		})
		for i, s := range samples {
			value := float64(float64(s) * scale)
			if dithered && math.Abs(value) > 1e-3 {
				value += float64(seed.At(2*i).Unit()) - float64(seed.At(2*i+1).Unit())
			}
			whole := int(exact.Clamp(math.Floor(value+0.5), -scale, scale-1))
			for b := range width {
				data[(i*len(c.Channels)+channel)*width+b] = byte(whole >> (8 * b))
			}
		}
	}
	return data
}

func appendChunk(file []byte, name string, body []byte) []byte {
	file = append(little.AppendUint32(append(file, name...), uint32(len(body))), body...)
	return append(file, make([]byte, len(body)%2)...)
}

func words(values ...int) []byte {
	var out []byte
	for _, value := range values {
		out = little.AppendUint32(out, uint32(value))
	}
	return out
}
