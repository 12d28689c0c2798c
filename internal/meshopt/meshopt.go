// Package meshopt is the codec of the glTF extension EXT_meshopt_compression, written from appendices
// A and B of its specification, with the triangle order that the codec wants.
package meshopt

import (
	"errors"
	"fmt"
)

// Extension is the name of the glTF extension.
const Extension = "EXT_meshopt_compression"

// Ratified is the name of its successor, which is only read. It adds a second form of attributes, and a filter.
const Ratified = "KHR_meshopt_compression"

// The modes of a View.
const (
	Attributes = "ATTRIBUTES"
	Triangles  = "TRIANGLES"
	Indices    = "INDICES"
)

// The filters of a View. An empty filter is None.
const (
	None        = "NONE"
	Octahedral  = "OCTAHEDRAL"
	Quaternion  = "QUATERNION"
	Exponential = "EXPONENTIAL"
	Color       = "COLOR"
)

// View is the extension's object on a buffer view. It says where the compressed bytes are, and that
// they hold Count elements of ByteStride bytes.
type View struct {
	Buffer     int    `json:"buffer"`
	ByteOffset int    `json:"byteOffset,omitempty"`
	ByteLength int    `json:"byteLength"`
	ByteStride int    `json:"byteStride"`
	Count      int    `json:"count"`
	Mode       string `json:"mode"`
	Filter     string `json:"filter,omitempty"`
}

var (
	errCutShort = errors.New("the compressed data is cut short")
	errTooLong  = errors.New("the compressed data does not end where its elements do")
)

// bestRatio is the most that any mode can shrink data: two bits for a plane of a block.
const bestRatio = 4 * maxBlock

// maxExpanded is the most bytes that one view may stand for.
const maxExpanded = 1 << 30

// Decode expands a view's compressed bytes. It allocates no more than the bytes could hold.
func Decode(v View, data []byte) ([]byte, error) {
	decode, err := v.decoder()
	if err != nil {
		return nil, err
	}
	unfilter, err := v.filter()
	if err != nil {
		return nil, err
	}
	if v.Count < 0 || v.Count > len(data)*bestRatio/v.ByteStride {
		return nil, errCutShort
	}
	if v.Count > maxExpanded/v.ByteStride {
		return nil, fmt.Errorf("a compressed view expands past the limit of %d MB", maxExpanded>>20)
	}
	out := make([]byte, v.Count*v.ByteStride)
	if err := decode(out, v.ByteStride, data); err != nil {
		return nil, err
	}
	unfilter(out)
	return out, nil
}

func (v View) decoder() (func(out []byte, stride int, data []byte) error, error) {
	isIndex := v.ByteStride == 2 || v.ByteStride == 4
	switch {
	case v.Mode == Attributes && v.ByteStride > 0 && v.ByteStride <= 256 && v.ByteStride%4 == 0:
		return decodeAttributes, nil
	case v.Mode == Triangles && isIndex && v.Count%3 == 0:
		return decodeTriangles, nil
	case v.Mode == Indices && isIndex:
		return decodeIndices, nil
	}
	return nil, fmt.Errorf("the mode %q cannot hold %d elements of %d bytes", v.Mode, v.Count, v.ByteStride)
}

// body strips a stream of its header byte and of a tail of the given length.
func body(data []byte, header byte, tail int) ([]byte, error) {
	if len(data) < 1+tail {
		return nil, errCutShort
	}
	if data[0] != header {
		return nil, fmt.Errorf("the compressed data starts with %#x, where %s has %#x", data[0], Extension, header)
	}
	return data[1 : len(data)-tail], nil
}
