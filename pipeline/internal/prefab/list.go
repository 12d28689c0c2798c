package prefab

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/kiln/kiln/internal/bulk"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A stored list is its size in bytes, and then its numbers.

func appendList[T byte | uint32 | float32](data []byte, list []T) []byte {
	data = binary.LittleEndian.AppendUint32(data, uint32(len(list)*binary.Size(T(0))))
	// These types have a fixed size, so this cannot fail.
	data, _ = binary.Append(data, binary.LittleEndian, list)
	return data
}

const vectorBytes = 12

func appendVectors(data []byte, vectors []geom.Vec3) []byte {
	data = binary.LittleEndian.AppendUint32(data, uint32(vectorBytes*len(vectors)))
	for _, v := range vectors {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(v.X)))
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(v.Y)))
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(v.Z)))
	}
	return data
}

type listReader struct {
	data []byte
	err  error
}

// next gives the bytes of a list, without copying them.
func (r *listReader) next() []byte {
	if len(r.data) < 4 || int(binary.LittleEndian.Uint32(r.data)) > len(r.data)-4 {
		r.data, r.err = nil, errors.New("a stored prefab is cut short")
		return nil
	}
	list := r.data[4:][:binary.LittleEndian.Uint32(r.data)]
	r.data = r.data[4+len(list):]
	return list
}

func numbersOf[T uint32 | float32](list []byte) []T {
	numbers := make([]T, len(list)/4)
	_, _ = binary.Decode(list, binary.LittleEndian, numbers)
	return numbers
}

func vectorsOf(list []byte) []geom.Vec3 {
	number := func(word []byte) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(word))) }
	vectors := bulk.Make[geom.Vec3](len(list) / vectorBytes)
	for i := range vectors {
		words := list[vectorBytes*i:][:vectorBytes]
		vectors[i] = geom.Vec3{X: number(words), Y: number(words[4:]), Z: number(words[8:])}
	}
	return vectors
}
