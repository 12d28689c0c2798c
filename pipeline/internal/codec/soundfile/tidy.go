package soundfile

import (
	"bytes"
	"encoding/binary"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// tidy takes away what ffmpeg stumbles over, and finds the truncations that it passes over in silence.
func tidy(file []byte) (in input, err error) {
	bare := afterTag(file)
	switch {
	case isWAV(bare):
		return tidyWAV(bare)
	case bytes.HasPrefix(bare, []byte("OggS")):
		_, err := oggPages(bare)
		return input{data: bare}, err
	case len(bare) >= 8 && bytes.HasPrefix(bare, []byte("FORM")):
		if size := binary.BigEndian.Uint32(bare[4:]); int(size) > len(bare) {
			return in, truncated("its header counts %d bytes, but it has %d", size, len(bare))
		}
		return input{data: bare}, nil
	}
	if frames, err := mp3Frames(file); frames != nil || err != nil {
		return input{data: frames, container: "mp3"}, err
	}
	return input{data: file}, nil
}

// tidyWAV keeps only the format and the samples. ADPCM fills up its last block, and the fact chunk says where the sound ends.
func tidyWAV(file []byte) (input, error) {
	f, chunks, err := parseWAV(file)
	if err != nil {
		return input{}, err
	}
	format, data, fact := chunks["fmt "], chunks["data"], chunks["fact"]
	in := input{data: bareWAV(format, data)}
	if len(format) < 20 || f.frameSize == 0 {
		return in, nil
	}
	perBlock := int(little.Uint16(format[18:]))
	stored := (len(data) + f.frameSize - 1) / f.frameSize * perBlock
	stated := stored
	if len(fact) >= 4 {
		stated = int(little.Uint32(fact))
	}
	// Many encoders give a count that does not fall in the last block. ffmpeg's takes in the filling.
	if stored-perBlock < stated && stated < stored {
		in.filter = "atrim=end_sample=" + strconv.Itoa(stated)
	} else if f.bits < 8 && chunks["smpl"] == nil {
		in.padding = perBlock - 1
	}
	return in, nil
}

// withoutPadding drops up to some frames of silence from the end of a WAV file of floats.
func withoutPadding(wav []byte, most int) ([]byte, error) {
	// Microsoft's ADPCM has no code for silence, and idles between plus and minus 8 in 16 bits.
	const idling = 16.0 / (1 << 15)
	f, chunks, err := parseWAV(wav)
	if err != nil {
		return nil, err
	}
	data := chunks["data"]
	frame := dsp.NewClip(f.rate, f.channels, 1)
	for ; most > 0 && len(data) > f.frameSize; most-- {
		f.readFloats(data[len(data)-f.frameSize:], frame)
		if frame.Peak() > idling {
			break
		}
		data = data[:len(data)-f.frameSize]
	}
	return bareWAV(chunks["fmt "], data), nil
}

func bareWAV(format, data []byte) []byte {
	return appendChunk(appendChunk([]byte("RIFF\xff\xff\xff\xffWAVE"), "fmt ", format), "data", data)
}
