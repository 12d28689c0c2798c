package fbx

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

const (
	binaryMagic  = "Kaydara FBX Binary  \x00"
	binaryHeader = 27
	// footerMagic ends a whole file, whose footer is at most longestFooter bytes.
	footerMagic   = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b"
	longestFooter = 176
	// wideVersion is the first whose offsets have 64 bits.
	wideVersion = 7500
)

// A binaryParser stops at its first error, after which it reads zeros.
type binaryParser struct {
	itemCount
	data []byte
	at   int
	// word is the size of an offset.
	word int
	err  error
}

func parseBinary(in scene.Input) (*record, error) {
	if len(in.Data) < binaryHeader {
		return nil, errors.New("it is cut short within its header")
	}
	version := int(binary.LittleEndian.Uint32(in.Data[binaryHeader-4:]))
	if err := checkVersion(version); err != nil {
		return nil, err
	}
	p := &binaryParser{itemCount: itemCount{Budget: in.Budget}, data: in.Data, at: binaryHeader, word: 4}
	if version >= wideVersion {
		p.word = 8
	}
	root := &record{}
	for child := p.record(0); child != nil; child = p.record(0) {
		root.children = append(root.children, child)
	}
	footer := p.data[p.at:]
	if p.err == nil && len(footer) < longestFooter && !bytes.Contains(footer, []byte(footerMagic)) {
		return nil, errors.New("it is cut short within its footer")
	}
	return root, p.err
}

func (p *binaryParser) take(size uint64) []byte {
	if p.err == nil && size > uint64(len(p.data)-p.at) {
		p.err = fmt.Errorf("it is cut short: it ends within a record, at byte %d", len(p.data))
	}
	if p.err != nil {
		return nil
	}
	p.at += int(size)
	return p.data[p.at-int(size) : p.at]
}

func (p *binaryParser) unsigned(size int) uint64 {
	var word [8]byte
	copy(word[:], p.take(uint64(size)))
	return binary.LittleEndian.Uint64(word[:])
}

// record gives nil for the empty record that ends a list, and after an error.
func (p *binaryParser) record(depth int) *record {
	start := p.at
	end := p.unsigned(p.word)
	count := p.unsigned(p.word)
	p.unsigned(p.word)
	name := p.take(p.unsigned(1))
	switch {
	case end == 0 || p.err != nil:
		return nil
	case end > uint64(len(p.data)):
		p.err = fmt.Errorf("it is cut short: it has %d bytes, and a record runs to byte %d", len(p.data), end)
	case depth > maxDepth:
		p.err = scene.TooMany("records within each other", maxDepth)
	default:
		p.err = p.add()
	}
	r := &record{name: string(name)}
	for ; count > 0 && p.err == nil; count-- {
		r.values = append(r.values, p.value())
	}
	for p.err == nil && uint64(p.at) < end {
		if child := p.record(depth + 1); child != nil {
			r.children = append(r.children, child)
		}
	}
	if p.err == nil && uint64(p.at) != end {
		p.err = fmt.Errorf("the record at byte %d does not end where it says", start)
	}
	if p.err != nil {
		return nil
	}
	return r
}

func (p *binaryParser) value() value {
	p.err = p.add()
	switch letter := byte(p.unsigned(1)); letter {
	case 'B', 'C', 'Z':
		return value{whole: int64(p.unsigned(1))}
	case 'Y':
		return value{whole: int64(int16(p.unsigned(2)))}
	case 'I':
		return value{whole: int64(int32(p.unsigned(4)))}
	case 'L':
		return value{whole: int64(p.unsigned(8))}
	case 'F':
		return value{kind: realValue, real: float64(math.Float32frombits(uint32(p.unsigned(4))))}
	case 'D':
		return value{kind: realValue, real: math.Float64frombits(p.unsigned(8))}
	case 'S':
		return value{kind: textValue, data: p.take(p.unsigned(4))}
	case 'R':
		return value{kind: rawValue, data: p.take(p.unsigned(4))}
	case 'b', 'c', 'i', 'f', 'l', 'd':
		v := value{kind: packedArray, element: letter, whole: int64(p.unsigned(4))}
		if p.unsigned(4) != 0 {
			v.kind = deflatedArray
		}
		v.data = p.take(p.unsigned(4))
		return v
	}
	if p.err == nil {
		p.err = fmt.Errorf("the value at byte %d is of no known type", p.at-1)
	}
	return value{}
}
