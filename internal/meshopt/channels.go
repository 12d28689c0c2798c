package meshopt

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
)

// The second form of attributes treats each four bytes of an element as a channel, which says in the tail how its
// differences are taken. Each block starts with two bits for each plane, which say how that plane is stored.
const (
	channelsHeader = 0xa1
	channelsTail   = 24
)

func decodeChannels(out []byte, stride int, data []byte) error {
	channels := stride / 4
	rest, err := body(data, channelsHeader, max(channelsTail, stride+channels))
	if err != nil {
		return err
	}
	var planes [4][maxBlock]byte
	previous, kinds := data[len(data)-channels-stride:], data[len(data)-channels:]
	for block := range slices.Chunk(out, blockSize(stride)*stride) {
		if len(rest) < channels {
			return errCutShort
		}
		count := len(block) / stride
		controls := rest[:channels]
		rest = rest[channels:]
		for c, kind := range kinds {
			if kind&3 == 3 {
				return errors.New("the compressed data has a channel of no known kind")
			}
			for i := range planes {
				if rest, err = readControlled(planes[i][:], count, controls[c]>>(2*i)&3, rest); err != nil {
					return err
				}
			}
			word := binary.LittleEndian.Uint32(previous[4*c:])
			for i := range count {
				word = following(word, [4]byte{planes[0][i], planes[1][i], planes[2][i], planes[3][i]}, kind)
				binary.LittleEndian.PutUint32(block[i*stride+4*c:], word)
			}
		}
		previous = block[len(block)-stride:]
	}
	if len(rest) > 0 {
		return errTooLong
	}
	return nil
}

func readControlled(plane []byte, count int, control byte, data []byte) (rest []byte, err error) {
	switch control {
	case 0:
		return readPlane(plane, count, [4]int{0, 1, 2, 4}, data)
	case 1:
		return readPlane(plane, count, [4]int{1, 2, 4, 8}, data)
	case 2:
		clear(plane)
		return data, nil
	}
	if len(data) < count {
		return nil, errCutShort
	}
	return data[copy(plane, data[:count]):], nil
}

// following applies a channel's difference: zigzagged in lanes of 8 or 16 bits, or as turned bits to flip.
func following(word uint32, difference [4]byte, kind byte) (next uint32) {
	delta := binary.LittleEndian.Uint32(difference[:])
	if kind&3 == 2 {
		return word ^ bits.RotateLeft32(delta, -int(kind>>4))
	}
	width := 8 << (kind & 3)
	mask := uint32(1)<<width - 1
	for shift := 0; shift < 32; shift += width {
		zigzag := delta >> shift & mask
		next |= (word>>shift + (zigzag>>1 ^ -(zigzag & 1))) & mask << shift
	}
	return next
}
