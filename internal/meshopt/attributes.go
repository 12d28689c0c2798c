package meshopt

import (
	"encoding/binary"
	"math/bits"
)

// Mode 0 stores each byte of an element as the zigzagged difference from the element before. The
// differences of one byte position form a plane, which is cut into groups. A group takes 0, 2, 4 or
// 8 bits for each difference, and those that do not fit follow it whole.
const (
	attributesHeader = 0xa0
	groupSize        = 16
	maxBlock         = 256
	minTail          = 32
)

func blockSize(stride int) int { return min(8192/stride&^(groupSize-1), maxBlock) }

// AppendAttributes compresses elements of stride bytes. There must be at least one, and stride must
// be a multiple of 4 up to 256.
func AppendAttributes(out, elements []byte, stride int) []byte {
	out = append(out, attributesHeader)
	var planes [4][maxBlock]byte
	previous, size := elements[:stride], blockSize(stride)*stride
	for start := 0; start < len(elements); start += size {
		block := elements[start:min(start+size, len(elements))]
		count := len(block) / stride
		padded := (count + groupSize - 1) &^ (groupSize - 1)
		for column := 0; column < stride; column += 4 {
			differences(&planes, block[column:], stride, count, binary.LittleEndian.Uint32(previous[column:]))
			for i := range planes {
				clear(planes[i][count:padded])
				out = appendPlane(out, planes[i][:padded])
			}
		}
		previous = block[len(block)-stride:]
	}
	out = append(out, make([]byte, max(0, minTail-stride))...)
	return append(out, elements[:stride]...)
}

// differences fills four planes at once, with arithmetic that keeps the bytes of a word apart.
func differences(planes *[4][maxBlock]byte, column []byte, stride, count int, previous uint32) {
	const high = 0x80808080
	for i := range count {
		word := binary.LittleEndian.Uint32(column[i*stride:])
		delta := ((word | high) - (previous &^ high)) ^ (^(word ^ previous) & high)
		zigzag := (delta&^high)<<1 ^ (delta&high>>7)*0xff
		at := uint8(i)
		planes[0][at], planes[1][at], planes[2][at], planes[3][at] = byte(zigzag), byte(zigzag>>8), byte(zigzag>>16), byte(zigzag>>24)
		previous = word
	}
}

func appendPlane(out, plane []byte) []byte {
	header, groups := len(out), len(plane)/groupSize
	out = append(out, make([]byte, (groups+3)/4)...)
	for g := range groups {
		group := plane[g*groupSize:][:groupSize]
		a, b := binary.LittleEndian.Uint64(group), binary.LittleEndian.Uint64(group[8:])
		if a|b == 0 {
			continue
		}
		narrow, wide := 4+atLeast(a, 3)+atLeast(b, 3), 8+atLeast(a, 15)+atLeast(b, 15)
		var mode byte
		switch {
		case min(narrow, wide) >= groupSize:
			mode, out = 3, append(out, group...)
		case narrow <= wide:
			mode, out = 1, appendPacked(out, group, 2)
		default:
			mode, out = 2, appendPacked(out, group, 4)
		}
		out[header+g/4] |= mode << (g % 4 * 2)
	}
	return out
}

// atLeast counts the bytes of a word that reach limit, which must be below 128.
func atLeast(word, limit uint64) int {
	const ones, high = 0x0101010101010101, 0x8080808080808080
	return bits.OnesCount64((word&^high + (128-limit)*ones | word) & high)
}

func appendPacked(out, group []byte, width uint) []byte {
	sentinel := byte(1)<<width - 1
	var packed uint64
	var whole [groupSize]byte
	kept := 0
	for _, delta := range group {
		packed = packed<<(width&7) | uint64(min(delta, sentinel))
		whole[kept%groupSize] = delta
		kept += (int(delta) + 256 - int(sentinel)) >> 8
	}
	if width == 2 {
		out = binary.BigEndian.AppendUint32(out, uint32(packed))
	} else {
		out = binary.BigEndian.AppendUint64(out, packed)
	}
	return append(out, whole[:kept]...)
}

func decodeAttributes(out []byte, stride int, data []byte) error {
	if len(data) > 0 && data[0] == channelsHeader {
		return decodeChannels(out, stride, data)
	}
	rest, err := body(data, attributesHeader, max(minTail, stride))
	if err != nil {
		return err
	}
	var plane [maxBlock]byte
	previous, size := data[len(data)-stride:], blockSize(stride)*stride
	for start := 0; start < len(out); start += size {
		block := out[start:min(start+size, len(out))]
		count := len(block) / stride
		for column, value := range previous {
			if rest, err = readPlane(plane[:], count, [4]int{0, 2, 4, 8}, rest); err != nil {
				return err
			}
			for i, zigzag := range plane[:count] {
				value += zigzag>>1 ^ -(zigzag & 1)
				block[i*stride+column] = value
			}
		}
		previous = block[len(block)-stride:]
	}
	if len(rest) > 0 {
		return errTooLong
	}
	return nil
}

// readPlane reads some differences. Each group picks one of four widths.
func readPlane(plane []byte, count int, widths [4]int, data []byte) (rest []byte, err error) {
	groups := (count + groupSize - 1) / groupSize
	if len(data) < (groups+3)/4 {
		return nil, errCutShort
	}
	header, rest := data, data[(groups+3)/4:]
	for g := 0; g < groups && err == nil; g++ {
		group := plane[g*groupSize:][:groupSize]
		if width := widths[header[g/4]>>(g%4*2)&3]; width == 0 {
			clear(group)
		} else {
			rest, err = readGroup(group, width, rest)
		}
	}
	return rest, err
}

func readGroup(group []byte, width int, data []byte) ([]byte, error) {
	size := groupSize * width / 8
	if len(data) < size {
		return nil, errCutShort
	}
	rest := data[size:]
	if width == 8 {
		copy(group, data)
		return rest, nil
	}
	sentinel := byte(1)<<width - 1
	for i := range group {
		bit := i * width
		shift := 8 - width - bit%8
		if width == 1 {
			// Single bits alone run from the least significant.
			shift = bit % 8
		}
		group[i] = data[bit/8] >> shift & sentinel
		if group[i] == sentinel {
			if len(rest) == 0 {
				return nil, errCutShort
			}
			group[i], rest = rest[0], rest[1:]
		}
	}
	return rest, nil
}
