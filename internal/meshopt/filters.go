package meshopt

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"

	"github.com/kiln/kiln/internal/exact"
)

// filter is the work that finishes a view's decoded elements, in place.
func (v View) filter() (func(elements []byte), error) {
	each := func(size int, apply func(element []byte)) func([]byte) {
		return func(elements []byte) {
			for ; len(elements) > 0; elements = elements[size:] {
				apply(elements[:size])
			}
		}
	}
	switch attributes := v.Mode == Attributes; {
	case v.Filter == "" || v.Filter == None:
		return func([]byte) {}, nil
	case attributes && v.Filter == Octahedral && v.ByteStride <= 8:
		return each(v.ByteStride, unfoldOctahedron), nil
	case attributes && v.Filter == Quaternion && v.ByteStride == 8:
		return each(8, completeQuaternion), nil
	case attributes && v.Filter == Color && v.ByteStride <= 8:
		return each(v.ByteStride, restoreColor), nil
	case attributes && v.Filter == Exponential:
		return each(4, applyExponent), nil
	}
	return nil, fmt.Errorf("the filter %q does not suit the mode %q with elements of %d bytes", v.Filter, v.Mode, v.ByteStride)
}

// FoldOctahedron is the four bytes, least significant first, from which the Octahedral filter
// restores a direction. The direction must not be zero.
func FoldOctahedron(x, y, z float64) uint32 {
	sum := math.Abs(x) + math.Abs(y) + math.Abs(z)
	x, y = x/sum, y/sum
	if z < 0 {
		x, y = math.Copysign(1-math.Abs(y), x+0), math.Copysign(1-math.Abs(x), y+0)
	}
	return uint32(uint8(int8(math.Round(x*127)))) | uint32(uint8(int8(math.Round(y*127))))<<8 | 127<<16
}

// term reads one of the four signed terms of an element of 4 or 8 bytes.
func term(element []byte, i int) float64 {
	if len(element) == 4 {
		return float64(int8(element[i]))
	}
	return float64(int16(binary.LittleEndian.Uint16(element[2*i:])))
}

// setTerm writes a value from -1 to 1 as a normalised term.
func setTerm(element []byte, i int, value float64) {
	value = exact.Clamp(value, -1, 1)
	if len(element) == 4 {
		element[i] = byte(int8(math.Round(value * math.MaxInt8)))
	} else {
		binary.LittleEndian.PutUint16(element[2*i:], uint16(int16(math.Round(value*math.MaxInt16))))
	}
}

func unfoldOctahedron(element []byte) {
	x, y := term(element, 0), term(element, 1)
	z := term(element, 2) - math.Abs(x) - math.Abs(y)
	if z < 0 {
		x, y = x-math.Copysign(z, x), y-math.Copysign(z, y)
	}
	length := math.Sqrt(float64(x*x) + float64(y*y) + float64(z*z))
	for i, value := range [3]float64{x, y, z} {
		setTerm(element, i, value/length)
	}
}

func completeQuaternion(element []byte) {
	last := int(term(element, 3))
	one := float64(last|3) * math.Sqrt2
	x, y, z := term(element, 0)/one, term(element, 1)/one, term(element, 2)/one
	largest := math.Sqrt(max(0, 1-float64(x*x)-float64(y*y)-float64(z*z)))
	for i, value := range [4]float64{largest, x, y, z} {
		setTerm(element, (last&3+i)%4, value)
	}
}

// restoreColor turns luma and two chromas into RGB. The top bit of the fourth term gives the scale, and the rest are alpha.
func restoreColor(element []byte) {
	full := 1<<(2*len(element)) - 1
	luma, orange, green := int(term(element, 0))&full, int(term(element, 1)), int(term(element, 2))
	last := int(term(element, 3)) & full
	scale := 1<<bits.Len(uint(last|1)) - 1
	alpha := last<<1&scale | last&1
	for i, level := range [4]int{luma + orange - green, luma + green, luma - orange - green, alpha} {
		level = (2*min(max(level, 0), scale)*full + scale) / (2 * scale)
		if len(element) == 4 {
			element[i] = byte(level)
		} else {
			binary.LittleEndian.PutUint16(element[2*i:], uint16(level))
		}
	}
}

func applyExponent(element []byte) {
	word := int32(binary.LittleEndian.Uint32(element))
	binary.LittleEndian.PutUint32(element, math.Float32bits(float32(math.Ldexp(float64(word<<8>>8), int(word>>24)))))
}
