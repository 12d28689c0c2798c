package bake

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"sync"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/bulk"
	"github.com/kiln/kiln/internal/meshopt"
)

// A workspace is the memory that one file after another is made in, so that baking a level leaves
// the collector next to nothing to do.
type workspace struct {
	points             [][3]float32
	packed             []uint64
	indices            []uint32
	elements, bin, glb []byte
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// resize gives a list a length, and leaves its contents to chance.
func resize[T any](list *[]T, length int) []T {
	*list = (*list)[:0]
	return extend(list, length)
}

// extend lengthens a list and gives the new part, whose contents are left to chance.
func extend[T any](list *[]T, by int) []T {
	*list = bulk.Grow(*list, by)[:len(*list)+by]
	return (*list)[len(*list)-by:]
}

// scratch is room for the next accessor's elements. Unless they are to be compressed, it is the very place
// that they will be appended to, which spares a copy.
func (f *file) scratch(size int) []byte {
	if f.profile.compressed {
		return resize(&f.space.elements, size)
	}
	f.space.bin = bulk.Grow(f.space.bin, size)
	return f.space.bin[len(f.space.bin):][:size]
}

// addView makes a buffer view of what write appends to the binary chunk.
func (f *file) addView(write func(bin []byte) []byte) (index int, view *gltf.BufferView) {
	start := len(f.space.bin)
	f.space.bin = write(f.space.bin)
	view = &gltf.BufferView{ByteOffset: start, ByteLength: len(f.space.bin) - start}
	f.space.bin = padded(f.space.bin, 0)
	f.doc.BufferViews = append(f.doc.BufferViews, view)
	return len(f.doc.BufferViews) - 1, view
}

func padded(data []byte, with byte) []byte {
	for len(data)%4 != 0 {
		data = append(data, with)
	}
	return data
}

// markCompressed moves a view into the fallback buffer, which has no bytes, and lets the extension
// say where its compressed bytes are.
func (f *file) markCompressed(view *gltf.BufferView, as meshopt.View) {
	f.require(meshopt.Extension)
	as.ByteOffset, as.ByteLength = view.ByteOffset, view.ByteLength
	view.Buffer, view.ByteOffset, view.ByteLength = 1, f.expanded, as.Count*as.ByteStride
	view.Extensions = gltf.Extensions{meshopt.Extension: as}
	f.expanded += (view.ByteLength + 3) &^ 3
}

func (f *file) addAccessor(elements []byte, as format, target gltf.Target) int {
	index, view := f.addView(func(bin []byte) []byte {
		if f.profile.compressed {
			return meshopt.AppendAttributes(bin, elements, as.stride)
		}
		return append(bin, elements...)
	})
	count := len(elements) / as.stride
	if f.profile.compressed {
		f.markCompressed(view, meshopt.View{ByteStride: as.stride, Count: count, Mode: meshopt.Attributes, Filter: as.filter})
	}
	view.Target = target
	if as.stride != as.component.ByteSize()*as.kind.Components() {
		view.ByteStride = as.stride
	}
	f.doc.Accessors = append(f.doc.Accessors,
		&gltf.Accessor{BufferView: &index, ComponentType: as.component, Normalized: as.normalized, Count: count, Type: as.kind})
	return len(f.doc.Accessors) - 1
}

// addFloats adds an accessor that holds no vertices.
func (f *file) addFloats(values []float64, as format) int {
	elements := f.scratch(4 * len(values))
	for i, value := range values {
		putFloats(elements[4*i:], float32(value))
	}
	return f.addAccessor(elements, as, gltf.TargetNone)
}

func (f *file) addIndices(indices []uint32, narrow bool) int {
	component := gltf.ComponentUint
	if narrow {
		component = gltf.ComponentUshort
	}
	index, view := f.addView(func(bin []byte) []byte {
		if f.profile.compressed {
			return meshopt.AppendTriangles(bin, indices)
		}
		out, indices := extend(&bin, len(indices)*component.ByteSize()), indices
		for ; narrow && len(indices) >= 3 && len(out) >= 6; indices, out = indices[3:], out[6:] {
			binary.LittleEndian.PutUint32(out, indices[0]|indices[1]<<16)
			binary.LittleEndian.PutUint16(out[4:], uint16(indices[2]))
		}
		for i, index := range indices {
			binary.LittleEndian.PutUint32(out[4*i:], index)
		}
		return bin
	})
	view.Target = gltf.TargetElementArrayBuffer
	if f.profile.compressed {
		f.markCompressed(view, meshopt.View{ByteStride: component.ByteSize(), Count: len(indices), Mode: meshopt.Triangles})
	}
	f.doc.Accessors = append(f.doc.Accessors, &gltf.Accessor{BufferView: &index, ComponentType: component, Count: len(indices)})
	return len(f.doc.Accessors) - 1
}

// assemble frames the document and the binary chunk as a GLB.
func (f *file) assemble() ([]byte, error) {
	bin := f.space.bin
	if len(bin) > 0 {
		f.doc.Buffers = []*gltf.Buffer{{ByteLength: len(bin)}}
	}
	if f.expanded > 0 {
		fallback := gltf.Extensions{meshopt.Extension: map[string]bool{"fallback": true}}
		f.doc.Buffers = append(f.doc.Buffers, &gltf.Buffer{ByteLength: f.expanded, Extensions: fallback})
	}
	text, err := json.Marshal(&f.doc)
	if err != nil {
		return nil, err
	}
	out := append(f.space.glb[:0], accessor.GLBMagic+"\x02\x00\x00\x00size"...)
	out = appendChunk(out, accessor.JSONChunk, padded(text, ' '))
	if len(bin) > 0 {
		out = appendChunk(out, accessor.BinChunk, bin)
	}
	if uint64(len(out)) > math.MaxUint32 {
		return nil, fmt.Errorf("a mesh of %d triangles does not fit the 4 GB that a GLB can hold", f.counts.Triangles)
	}
	binary.LittleEndian.PutUint32(out[8:], uint32(len(out)))
	f.space.glb = out
	return out, nil
}

func appendChunk(out []byte, kind string, data []byte) []byte {
	out = binary.LittleEndian.AppendUint32(out, uint32(len(data)))
	out = append(out, kind...)
	return append(bulk.Grow(out, len(data)), data...)
}
