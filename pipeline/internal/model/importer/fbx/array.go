package fbx

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zlib"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

type numeric interface{ int32 | float32 | float64 }

var elementSizes = map[byte]int{'b': 1, 'c': 1, 'i': 4, 'f': 4, 'l': 8, 'd': 8}

// array reads the numbers of a record's child, or nil if there is none. A number that does not fit T is an
// error, unless the array is one that exporters leave such numbers in, where it reads as zero.
func array[T numeric](r *reader, parent *record, name string) []T {
	v := parent.child(name).value(0)
	if v.kind < packedArray || r.err != nil {
		return nil
	}
	if v.whole > maxArray {
		r.fail(scene.TooMany("numbers in an array", maxArray))
		return nil
	}
	if r.fail(r.Spend(int(v.whole))) {
		return nil
	}
	read := unpack[T]
	if v.kind == writtenArray {
		read = scan[T]
	}
	numbers, misfits, err := read(v)
	if err == nil && misfits && name != "Normals" && name != "UV" && name != "KeyAttrDataFloat" {
		err = errors.New("it holds a number that is out of range or not finite")
	}
	if err != nil {
		r.fail(fmt.Errorf("an array of %s is damaged: %w", name, err))
		return nil
	}
	return numbers
}

// reach is the greatest size of number that a type is allowed.
func reach[T numeric]() float64 {
	if _, whole := any(T(0)).(int32); whole {
		return math.MaxInt32
	}
	return math.MaxFloat32
}

func unpack[T numeric](v value) (numbers []T, misfits bool, err error) {
	size := elementSizes[v.element]
	data := v.data
	if v.kind == deflatedArray {
		if data, err = inflate(data, int(v.whole)*size); err != nil {
			return nil, false, err
		}
	}
	if len(data) != int(v.whole)*size {
		return nil, false, errors.New("its length does not match its count")
	}
	numbers = make([]T, v.whole)
	limit := reach[T]()
	for i := range numbers {
		if x := element(data[i*size:], v.element); math.Abs(x) <= limit {
			numbers[i] = T(x)
		} else {
			misfits = true
		}
	}
	return numbers, misfits, nil
}

func element(data []byte, letter byte) float64 {
	switch letter {
	case 'd':
		return math.Float64frombits(binary.LittleEndian.Uint64(data))
	case 'i':
		return float64(int32(binary.LittleEndian.Uint32(data)))
	case 'f':
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	case 'l':
		return float64(int64(binary.LittleEndian.Uint64(data)))
	}
	return float64(data[0])
}

func inflate(deflated []byte, size int) ([]byte, error) {
	const bestRatio = 1032
	if size > bestRatio*len(deflated) {
		return nil, errors.New("its count is more than its bytes could hold")
	}
	stream, err := zlib.NewReader(bytes.NewReader(deflated))
	if err != nil {
		return nil, err
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(stream, data); err != nil {
		return nil, err
	}
	// The checksum is compared only on reading past the end.
	if _, err := stream.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		return nil, cmp.Or(err, errors.New("its length does not match its count"))
	}
	return data, nil
}

// scan reads numbers that commas part.
func scan[T numeric](v value) (numbers []T, misfits bool, err error) {
	numbers = make([]T, 0, min(int(v.whole), len(v.data)/2+1))
	limit := reach[T]()
	for word := range bytes.SplitSeq(v.data, []byte(",")) {
		word = bytes.TrimSpace(word)
		if len(word) == 0 {
			continue
		}
		if len(numbers) == cap(numbers) {
			return nil, false, fmt.Errorf("it has more than its count of %d numbers", v.whole)
		}
		x, ok := scene.Number(word)
		if !ok || math.Abs(x) > limit {
			x, misfits = 0, true
		}
		numbers = append(numbers, T(x))
	}
	if len(numbers) != int(v.whole) {
		return nil, false, fmt.Errorf("it has %d of its %d numbers", len(numbers), v.whole)
	}
	return numbers, misfits, nil
}
