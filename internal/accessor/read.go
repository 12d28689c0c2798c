package accessor

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/exact"
)

// MaxCount is the most elements that an accessor may have. One with no buffer view costs a file
// nothing, so the file's size is no bound.
const MaxCount = 1 << 24

// ErrTooLong means that an accessor may be sound, but has more than MaxCount elements.
var ErrTooLong = fmt.Errorf("past the limit of %d", MaxCount)

// Floats reads an accessor of one of the given types as a flat list of finite numbers, and says how
// many make an element. Normalised integers become fractions.
func (f *File) Floats(index int, types ...gltf.AccessorType) (values []float32, width int, err error) {
	return f.floats(index, false, types)
}

// Directions is Floats for normals and the like, which a Tolerant file may have left undefined.
func (f *File) Directions(index int, types ...gltf.AccessorType) (values []float32, width int, err error) {
	return f.floats(index, f.Tolerant, types)
}

func (f *File) floats(index int, zeroes bool, types []gltf.AccessorType) (values []float32, width int, err error) {
	a, packed, err := f.elements(index, types...)
	if err != nil {
		return nil, 0, err
	}
	size := a.ComponentType.ByteSize()
	values = make([]float32, len(packed)/size)
	for i := range values {
		value, one := component(packed[i*size:], a.ComponentType)
		if !exact.Finite(value) {
			if zeroes {
				continue
			}
			return nil, 0, fmt.Errorf("accessor %d holds a number that is not finite", index)
		}
		if a.Normalized && one != 0 {
			value = max(value/one, -1)
		}
		values[i] = float32(value)
	}
	return values, a.Type.Components(), nil
}

// Indices reads an accessor of unsigned integers that must all be below limit.
func (f *File) Indices(index, limit int) ([]uint32, error) {
	a, packed, err := f.elements(index, gltf.AccessorScalar)
	if err != nil {
		return nil, err
	}
	indices, err := unpackIndices(packed, a.ComponentType, limit)
	if err != nil {
		return nil, fmt.Errorf("accessor %d: %w", index, err)
	}
	return indices, nil
}

func unpackIndices(packed []byte, kind gltf.ComponentType, limit int) ([]uint32, error) {
	if kind != gltf.ComponentUbyte && kind != gltf.ComponentUshort && kind != gltf.ComponentUint {
		return nil, errors.New("its indices are not unsigned integers")
	}
	size := kind.ByteSize()
	indices := make([]uint32, len(packed)/size)
	for i := range indices {
		value, _ := component(packed[i*size:], kind)
		if value >= float64(limit) {
			return nil, fmt.Errorf("it has the index %.0f, into only %d elements", value, limit)
		}
		indices[i] = uint32(value)
	}
	return indices, nil
}

// component reads one number, and gives the value that stands for 1 if its type can be normalised.
func component(data []byte, kind gltf.ComponentType) (value, one float64) {
	switch kind {
	case gltf.ComponentByte:
		return float64(int8(data[0])), math.MaxInt8
	case gltf.ComponentUbyte:
		return float64(data[0]), math.MaxUint8
	case gltf.ComponentShort:
		return float64(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16
	case gltf.ComponentUshort:
		return float64(binary.LittleEndian.Uint16(data)), math.MaxUint16
	case gltf.ComponentUint:
		return float64(binary.LittleEndian.Uint32(data)), 0
	default:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data))), 0
	}
}

// elements is an accessor's bytes with no gaps between elements, and with its sparse values in place.
func (f *File) elements(index int, types ...gltf.AccessorType) (a *gltf.Accessor, packed []byte, err error) {
	if a, err = At("accessor", index, f.Accessors); err != nil {
		return nil, nil, err
	}
	size := a.ComponentType.ByteSize() * a.Type.Components()
	switch {
	case !slices.Contains(types, a.Type):
		err = fmt.Errorf("it holds %s where %s is needed", a.Type, types[0])
	case a.Count < 0:
		err = fmt.Errorf("its count is %d", a.Count)
	case a.Count > MaxCount:
		err = fmt.Errorf("its count is %d, %w", a.Count, ErrTooLong)
	case a.BufferView == nil:
		packed = make([]byte, a.Count*size)
	default:
		packed, err = f.gather(*a.BufferView, a.ByteOffset, a.Count, size)
	}
	if err == nil && a.Sparse != nil {
		err = f.scatter(packed, a, size)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("accessor %d: %w", index, err)
	}
	return a, packed, nil
}

// gather copies count elements of size bytes out of a buffer view.
func (f *File) gather(view, offset, count, size int) ([]byte, error) {
	data, err := f.View(view)
	if err != nil || count == 0 {
		return nil, err
	}
	stride := f.BufferViews[view].ByteStride
	if stride == 0 {
		stride = size
	}
	if stride < size {
		return nil, fmt.Errorf("buffer view %d has a stride of %d for elements of %d bytes", view, stride, size)
	}
	if offset < 0 || offset > len(data)-size || count-1 > (len(data)-size-offset)/stride {
		return nil, fmt.Errorf("its %d elements reach outside buffer view %d", count, view)
	}
	packed := make([]byte, count*size)
	for i := range count {
		copy(packed[i*size:][:size], data[offset+i*stride:])
	}
	return packed, nil
}

func (f *File) scatter(packed []byte, a *gltf.Accessor, size int) error {
	sparse := a.Sparse
	if sparse.Count < 0 || sparse.Count > a.Count {
		return fmt.Errorf("it has %d sparse values for %d elements", sparse.Count, a.Count)
	}
	raw, err := f.gather(sparse.Indices.BufferView, sparse.Indices.ByteOffset, sparse.Count, sparse.Indices.ComponentType.ByteSize())
	if err != nil {
		return err
	}
	places, err := unpackIndices(raw, sparse.Indices.ComponentType, a.Count)
	if err != nil {
		return err
	}
	values, err := f.gather(sparse.Values.BufferView, sparse.Values.ByteOffset, sparse.Count, size)
	if err != nil {
		return err
	}
	for i, place := range places {
		copy(packed[int(place)*size:][:size], values[i*size:])
	}
	return nil
}
