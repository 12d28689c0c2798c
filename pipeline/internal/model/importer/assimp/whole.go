package assimp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

var errCutShort = errors.New("it is cut short")

// checkWhole finds the truncations and the counts that the program passes over, or takes memory for, in silence.
func checkWhole(data []byte, format string) error {
	tail := scene.Plain(data)
	tail = tail[max(0, len(tail)-1024):]
	switch {
	case format == DAE && !bytes.Contains(tail, []byte("</COLLADA>")):
		return errCutShort
	case format == STL && !isBinarySTL(data) && !bytes.Contains(tail, []byte("endsolid")):
		return errCutShort
	case format == PLY:
		return checkPLY(data)
	}
	return nil
}

func isBinarySTL(data []byte) bool {
	const header, facet = 84, 50
	return len(data) > header && int64(len(data)) == header+facet*int64(binary.LittleEndian.Uint32(data[header-4:]))
}

// An element is a run of items in a PLY file.
type element struct {
	count      int
	properties []property
}

// property has the size of its values, and that of their count if it is a list.
type property struct{ size, countSize int }

var sizes = map[string]int{
	"char": 1, "uchar": 1, "int8": 1, "uint8": 1, "short": 2, "ushort": 2, "int16": 2, "uint16": 2,
	"int": 4, "uint": 4, "int32": 4, "uint32": 4, "float": 4, "float32": 4, "double": 8, "float64": 8,
}

func checkPLY(data []byte) error {
	header, rest, _ := bytes.Cut(data, []byte("end_header"))
	_, body, ended := bytes.Cut(rest, []byte("\n"))
	if !ended {
		return errCutShort
	}
	elements, items := elementsOf(string(header))
	if items > 4*scene.MaxTriangles {
		return scene.TooMany("vertices and faces", 4*scene.MaxTriangles)
	}
	if bytes.Contains(header, []byte("format ascii")) {
		if bytes.Count(body, []byte("\n")) < items {
			return errors.New("it is cut short, or its last line has no end")
		}
		return nil
	}
	bigEndian := bytes.Contains(header, []byte("binary_big_endian"))
	for _, e := range elements {
		for i := 0; i < e.count*len(e.properties); i++ {
			size := e.properties[i%len(e.properties)].sizeAt(body, bigEndian)
			if size > len(body) {
				return errCutShort
			}
			body = body[size:]
		}
	}
	return nil
}

func elementsOf(header string) (elements []element, items int) {
	for line := range strings.Lines(header) {
		words := strings.Fields(line)
		switch {
		case len(words) < 3:
		case words[0] == "element":
			count, _ := strconv.ParseUint(words[2], 10, 31)
			elements = append(elements, element{count: int(count)})
			items += int(count)
		case words[0] == "property" && len(elements) > 0:
			p := property{size: max(sizes[words[len(words)-2]], 1)}
			if words[1] == "list" {
				p.countSize = sizes[words[2]]
			}
			last := &elements[len(elements)-1]
			last.properties = append(last.properties, p)
		}
	}
	return elements, items
}

// sizeAt is the bytes that the property takes at the start of some data.
func (p property) sizeAt(data []byte, bigEndian bool) int {
	if p.countSize == 0 || p.countSize > len(data) {
		return max(p.size, p.countSize)
	}
	var word [8]byte
	copy(word[:], data[:p.countSize])
	if bigEndian {
		slices.Reverse(word[:p.countSize])
	}
	return p.countSize + p.size*int(min(binary.LittleEndian.Uint64(word[:]), math.MaxInt32))
}
