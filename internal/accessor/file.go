// Package accessor is the one checked reader of glTF and GLB files, which import and the runtime share.
//
// It takes only the schema from qmuntal/gltf, whose own readers panic on some damaged files and misread
// some sound ones. Nothing here trusts a count, an offset or an index before it has been checked.
package accessor

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/meshopt"
)

// The extensions that change how geometry is read, beside meshopt.Extension.
const (
	Quantization = "KHR_mesh_quantization"
	Instancing   = "EXT_mesh_gpu_instancing"
)

// The words that frame a GLB and its chunks.
const (
	GLBMagic  = "glTF"
	JSONChunk = "JSON"
	BinChunk  = "BIN\x00"
)

// File is a parsed document. None of its lists holds nil, its nodes form no cycle, and every index to a
// scene, node, mesh or material is in range. It is not safe for concurrent use.
type File struct {
	*gltf.Document
	// Open reads a file that the document names, given its URI as written. Without it, such a file is an error.
	Open func(uri string) ([]byte, error)
	// Tolerant reads what engines draw in spite of the specification: a normal or the like that is not finite is zero,
	// and corners left over after the last triangle are dropped.
	Tolerant bool

	bin            []byte
	buffers, views map[int][]byte
}

// Parse reads a GLB, or the JSON of a .gltf file. The result refers to data, which must not change.
func Parse(data []byte) (*File, error) {
	f := &File{buffers: map[int][]byte{}, views: map[int][]byte{}}
	text := data
	if bytes.HasPrefix(data, []byte(GLBMagic)) {
		var err error
		if text, f.bin, err = splitGLB(data); err != nil {
			return nil, err
		}
	}
	err := f.decode(text)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
		err = f.decode(withPlainNumbers(text))
	}
	if err != nil {
		return nil, err
	}
	if err := f.checkStructure(); err != nil {
		return nil, err
	}
	return f, nil
}

func (f *File) decode(text []byte) error {
	if err := checkCodes(text); err != nil {
		return err
	}
	f.Document = new(gltf.Document)
	if err := json.Unmarshal(text, f.Document); err != nil {
		return fmt.Errorf("its JSON is not glTF: %w", err)
	}
	return nil
}

// withPlainNumbers writes JSON again, so that 8.0 and 8e0, which glTF allows for a count, become 8.
func withPlainNumbers(text []byte) []byte {
	var tree any
	if json.Unmarshal(text, &tree) != nil {
		return text
	}
	plain, _ := json.Marshal(tree)
	return plain
}

func splitGLB(data []byte) (text, bin []byte, err error) {
	const fileHeader, chunkHeader = 12, 8
	if len(data) < fileHeader {
		return nil, nil, errors.New("it is cut short within its header")
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("it is glTF %d, not glTF 2", version)
	}
	length := int64(binary.LittleEndian.Uint32(data[8:]))
	if length > int64(len(data)) {
		return nil, nil, fmt.Errorf("it is cut short: it has %d of its %d bytes", len(data), length)
	}
	for rest := data[fileHeader:max(length, fileHeader)]; len(rest) >= chunkHeader; {
		size, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeader])
		if rest = rest[chunkHeader:]; size > int64(len(rest)) {
			return nil, nil, fmt.Errorf("it is cut short: a chunk has %d of its %d bytes", len(rest), size)
		}
		switch {
		case kind == JSONChunk && text == nil:
			// Some exporters pad the JSON with zeros in place of spaces.
			text = bytes.TrimRight(rest[:size], "\x00")
		case kind == BinChunk && bin == nil:
			bin = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return nil, nil, errors.New("it has no JSON chunk")
	}
	return text, bin, nil
}

// IsEmbedded reports whether a URI holds its data, rather than naming a file.
func IsEmbedded(uri string) bool { return strings.HasPrefix(uri, "data:") }

// Resource is the bytes that a buffer's or an image's URI holds or names.
func (f *File) Resource(uri string) ([]byte, error) {
	if !IsEmbedded(uri) {
		if f.Open == nil {
			return nil, fmt.Errorf("it needs the separate file %q", uri)
		}
		return f.Open(uri)
	}
	kind, payload, _ := strings.Cut(uri, ",")
	text, err := url.PathUnescape(payload)
	data := []byte(text)
	if err == nil && strings.HasSuffix(kind, ";base64") {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "=\r\n"))
	}
	if err != nil {
		return nil, fmt.Errorf("its data URI is damaged: %w", err)
	}
	return data, nil
}

// Buffer is the bytes of a buffer.
func (f *File) Buffer(index int) (data []byte, err error) {
	if data, loaded := f.buffers[index]; loaded {
		return data, nil
	}
	buffer, err := At("buffer", index, f.Buffers)
	if err != nil {
		return nil, err
	}
	if buffer.URI != "" {
		if data, err = f.Resource(buffer.URI); err != nil {
			return nil, fmt.Errorf("buffer %d: %w", index, err)
		}
	} else if index == 0 {
		data = f.bin
	}
	if buffer.ByteLength < 0 || len(data) < buffer.ByteLength {
		return nil, fmt.Errorf("buffer %d is cut short: it has %d of its %d bytes", index, len(data), buffer.ByteLength)
	}
	f.buffers[index] = data[:buffer.ByteLength]
	return f.buffers[index], nil
}

// View is the bytes of a buffer view, expanded if they are compressed.
func (f *File) View(index int) ([]byte, error) {
	if data, loaded := f.views[index]; loaded {
		return data, nil
	}
	view, err := At("buffer view", index, f.BufferViews)
	if err != nil {
		return nil, err
	}
	var where meshopt.View
	compressed, err := Compression(view.Extensions, &where)
	if err != nil {
		return nil, err
	}
	if !compressed {
		where = meshopt.View{Buffer: view.Buffer, ByteOffset: view.ByteOffset, ByteLength: view.ByteLength}
	}
	data, err := f.Buffer(where.Buffer)
	if err != nil {
		return nil, err
	}
	if where.ByteOffset < 0 || where.ByteLength < 0 || where.ByteOffset > len(data)-where.ByteLength {
		return nil, fmt.Errorf("buffer view %d reaches outside buffer %d", index, where.Buffer)
	}
	if data = data[where.ByteOffset:][:where.ByteLength]; compressed {
		if data, err = meshopt.Decode(where, data); err != nil {
			return nil, fmt.Errorf("buffer view %d: %w", index, err)
		}
	}
	f.views[index] = data
	return data, nil
}

// Compression decodes either of the meshopt extensions.
func Compression(extensions gltf.Extensions, into any) (found bool, err error) {
	if _, found := extensions[meshopt.Ratified]; found {
		return Extension(extensions, meshopt.Ratified, into)
	}
	return Extension(extensions, meshopt.Extension, into)
}

// Extension decodes the named extension, if it is there.
func Extension(extensions gltf.Extensions, name string, into any) (found bool, err error) {
	value, found := extensions[name]
	if !found {
		return false, nil
	}
	// The value is raw JSON, unless the program has registered a type for it with package gltf.
	text, err := json.Marshal(value)
	if err == nil && json.Unmarshal(text, into) != nil {
		err = json.Unmarshal(withPlainNumbers(text), into)
	}
	if err != nil {
		return true, fmt.Errorf("%s is malformed: %w", name, err)
	}
	return true, nil
}
