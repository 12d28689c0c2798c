package soundfile

import (
	"bytes"
	"errors"
	"io"
	"log"
	"sync"

	"github.com/mewkiz/flac"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

func decodeFLAC(file []byte) (clip dsp.Clip, err error) {
	// The library indexes by what the file says.
	defer func() {
		if recover() != nil {
			err = damaged("its FLAC data cannot be decoded")
		}
	}()
	stream, err := flac.New(bytes.NewReader(file))
	if err != nil {
		return clip, flacFault(err)
	}
	rate, channels, frames := int(stream.Info.SampleRate), int(stream.Info.NChannels), int(stream.Info.NSamples)
	if err := checkShape(rate, channels, frames); err != nil {
		return clip, err
	}
	if stream.Info.BitsPerSample > 24 {
		return clip, unsupported("FLAC of more than 24 bits")
	}
	if rate == 24000 || rate == 176400 {
		hushFLAC()
	}
	clip = dsp.NewClip(rate, channels, 0)
	// A file that was written to a pipe does not know its length, and gives zero.
	for frames == 0 || clip.Frames() < frames {
		block, err := stream.ParseNext()
		if frames == 0 && block != nil && block.BlockSize == 0 && errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return clip, flacFault(err)
		} else if clip.Frames() > MaxSamples/channels {
			return clip, errTooLong
		}
		scale := float32(int(1) << (stream.Info.BitsPerSample - 1))
		for channel := range clip.Channels {
			for _, sample := range block.Subframes[channel].Samples {
				clip.Channels[channel] = append(clip.Channels[channel], float32(sample)/scale)
			}
		}
	}
	return clip, nil
}

func flacFault(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return truncated("it ends before its last FLAC frame")
	}
	return damaged("%v", err)
}

// hushFLAC drops the plea for test files that the library logs for every frame at two rates,
// one of which speech services favour. It has no switch for this.
var hushFLAC = sync.OnceFunc(func() { log.SetOutput(withoutPleas{log.Writer()}) })

type withoutPleas struct{ io.Writer }

func (w withoutPleas) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("The flac library test cases")) {
		return len(line), nil
	}
	return w.Writer.Write(line)
}
