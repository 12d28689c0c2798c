package soundfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"math/bits"
	"strings"

	"github.com/mewkiz/flac"
	"github.com/mewkiz/flac/frame"

	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

func decodeFLAC(file []byte) (clip dsp.Clip, err error) {
	// The library indexes by what the file says.
	defer func() {
		if recover() != nil {
			err = damaged("its FLAC data cannot be decoded")
		}
	}()
	unread := bytes.NewReader(file)
	buffered := bufio.NewReader(unread)
	stream, err := flac.New(buffered)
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
	rest := file[len(file)-unread.Len()-buffered.Buffered():]
	clip = dsp.NewClip(rate, channels, 0)
	// A file that was written to a pipe does not know its length, and gives zero.
	for clip.Frames() < frames || frames == 0 && len(rest) > 0 {
		block, size, err := parseFLACFrame(rest)
		if err != nil {
			return clip, flacFault(err)
		} else if clip.Frames() > MaxSamples/channels {
			return clip, errTooLong
		}
		rest = rest[size:]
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

// parseFLACFrame reads the first frame of some data, and gives its size. The library writes to the process's log
// for every frame that names a rate of 24 or 176.4 kHz, and has no switch for that. So it is shown such a header
// with the rate left out, and the frame's checksum, which it then finds wrong, is checked here.
func parseFLACFrame(data []byte) (*frame.Frame, int, error) {
	var header []byte
	const code24kHz, code176kHz = 7, 2
	if len(data) > 4 && (data[2]&15 == code24kHz || data[2]&15 == code176kHz) {
		// The frame's number is as long as in UTF-8, and two codes put the block's size after it.
		length := 4 + max(1, bits.LeadingZeros8(^data[4])) + map[byte]int{6: 1, 7: 2}[data[2]>>4]
		header = bytes.Clone(data[:min(length, len(data)-1)])
		header[2] &^= 15
		header = append(header, byte(crc(header, 0x0700)>>8))
	}
	rest := bytes.NewReader(data[len(header):])
	block, err := frame.Parse(io.MultiReader(bytes.NewReader(header), rest))
	size := len(data) - rest.Len()
	if header != nil && err != nil && strings.Contains(err.Error(), "CRC-16") && crc(data[:size], 0x8005) == 0 {
		err = nil
	}
	return block, size, err
}

// crc is FLAC's checksum of 16 bits, or its checksum of 8 in the upper byte.
func crc(data []byte, polynomial uint16) (sum uint16) {
	for _, b := range data {
		sum ^= uint16(b) << 8
		for range 8 {
			sum = sum<<1 ^ sum>>15*polynomial
		}
	}
	return sum
}
