package meshopt

import (
	"bytes"
	"encoding/binary"
)

// Mode 1 gives each triangle one code byte, which names a recent edge and a third vertex, or else
// three vertices. A vertex is the next unused one, a recent one, or a free one that is spelt out.
const (
	trianglesHeader = 0xe1
	tableSize       = 16

	// These are values of a code's nibbles.
	beforeLast = 13
	afterLast  = 14
	free       = 15

	codeNoEdge    = 0xf0
	codeFirstNext = 0xfe
	codeFirstFree = 0xff
)

// pairs is the table of the second and third vertices that a triangle with no recent edge can name
// within its code: new ones, or some of the last few. The format wants the last two entries zero.
var pairs = [tableSize]byte{0x00, 0x01, 0x10, 0x02, 0x20, 0x03, 0x30, 0x12, 0x21, 0x13, 0x31, 0x23, 0x32, 0x04}

// recent is a queue of the last sixteen values.
type recent[T comparable] struct {
	values [16]T
	pushed uint
}

func (r *recent[T]) push(v T) {
	r.pushed++
	r.values[r.pushed%16] = v
}

// at is the value pushed age pushes ago.
func (r *recent[T]) at(age byte) T { return r.values[(r.pushed-uint(age))%16] }

// find looks among the ages from lo up to hi, and never at a place that nothing was pushed to.
func (r *recent[T]) find(v T, lo, hi byte) (age byte, found bool) {
	for age = lo; age < hi && uint(age) < r.pushed; age++ {
		if r.at(age) == v {
			return age, true
		}
	}
	return 0, false
}

// history is what the encoder and the decoder both remember.
type history struct {
	edges      recent[[2]uint32]
	vertices   recent[uint32]
	next, last uint32
}

// pushEdges remembers a triangle's edges as its neighbours will run them, but for a shared first edge.
func (h *history) pushEdges(a, b, c uint32, shared bool) {
	if !shared {
		h.edges.push([2]uint32{b, a})
	}
	h.edges.push([2]uint32{c, b})
	h.edges.push([2]uint32{a, c})
}

// pushVertices remembers the vertices of a triangle with no shared edge, but for those that were recent.
func (h *history) pushVertices(a, b, c uint32, pair byte) {
	h.vertices.push(a)
	if nibble := pair >> 4; nibble == 0 || nibble == free {
		h.vertices.push(b)
	}
	if nibble := pair & 15; nibble == 0 || nibble == free {
		h.vertices.push(c)
	}
}

type triangleEncoder struct {
	history
	out []byte
}

// AppendTriangles compresses a list of triangles. It keeps their order and their winding, but may
// start a triangle at another corner. It does best after OrderTriangles, with vertices numbered by first use.
func AppendTriangles(out []byte, indices []uint32) []byte {
	codes := len(out) + 1
	e := triangleEncoder{out: append(append(out, trianglesHeader), make([]byte, len(indices)/3)...)}
	for i := range len(indices) / 3 {
		code := e.triangle(indices[3*i], indices[3*i+1], indices[3*i+2])
		e.out[codes+i] = code
	}
	return append(e.out, pairs[:]...)
}

func (e *triangleEncoder) triangle(a, b, c uint32) (code byte) {
	// A recent edge has two old ends, so a triangle of three new vertices need not search.
	if a != e.next || b != a+1 || c != a+2 {
		for age := byte(0); age < 15 && uint(age) < e.edges.pushed; age++ {
			switch e.edges.at(age) {
			case [2]uint32{a, b}:
				return age<<4 | e.onEdge(a, b, c)
			case [2]uint32{b, c}:
				return age<<4 | e.onEdge(b, c, a)
			case [2]uint32{c, a}:
				return age<<4 | e.onEdge(c, a, b)
			}
		}
	}
	switch e.next {
	case b:
		return e.apart(b, c, a)
	case c:
		return e.apart(c, a, b)
	}
	return e.apart(a, b, c)
}

func (e *triangleEncoder) onEdge(a, b, c uint32) (nibble byte) {
	e.pushEdges(a, b, c, true)
	if c == e.next {
		e.next++
	} else if age, found := e.vertices.find(c, 1, beforeLast); found {
		return age
	} else {
		switch c {
		case e.last - 1:
			nibble, e.last = beforeLast, c
		case e.last + 1:
			nibble, e.last = afterLast, c
		default:
			nibble = free
			e.spell(c)
		}
	}
	e.vertices.push(c)
	return nibble
}

func (e *triangleEncoder) apart(a, b, c uint32) (code byte) {
	code = codeFirstFree
	if a == e.next {
		code = codeFirstNext
		e.next++
	}
	// A zero pair outside the table would restart next. It cannot arise: if b were next, it would be first.
	pair := e.name(b) << 4
	pair |= e.name(c)
	e.pushEdges(a, b, c, false)
	e.pushVertices(a, b, c, pair)
	if entry := bytes.IndexByte(pairs[:tableSize-2], pair); entry >= 0 && code == codeFirstNext {
		return codeNoEdge | byte(entry)
	}
	e.out = append(e.out, pair)
	if code == codeFirstFree {
		e.spell(a)
	}
	if pair>>4 == free {
		e.spell(b)
	}
	if pair&15 == free {
		e.spell(c)
	}
	return code
}

func (e *triangleEncoder) name(v uint32) (nibble byte) {
	if v == e.next {
		e.next++
		return 0
	}
	if age, found := e.vertices.find(v, 0, free-1); found {
		return age + 1
	}
	return free
}

func (e *triangleEncoder) spell(v uint32) {
	e.out = binary.AppendVarint(e.out, int64(int32(v-e.last)))
	e.last = v
}

type triangleDecoder struct {
	history
	numbers
	table []byte
}

func decodeTriangles(out []byte, stride int, data []byte) error {
	rest, err := body(data, trianglesHeader, tableSize)
	if err != nil {
		return err
	}
	count := len(out) / stride / 3
	if len(rest) < count {
		return errCutShort
	}
	d := triangleDecoder{numbers: numbers{rest: rest[count:]}, table: data[len(data)-tableSize:]}
	for i, code := range rest[:count] {
		for corner, v := range d.triangle(code) {
			putIndex(out, stride, 3*i+corner, v)
		}
	}
	return d.end()
}

func (d *triangleDecoder) triangle(code byte) [3]uint32 {
	if code < codeNoEdge {
		edge := d.edges.at(code >> 4)
		c := d.third(code & 15)
		d.pushEdges(edge[0], edge[1], c, true)
		return [3]uint32{edge[0], edge[1], c}
	}
	pair, first := d.table[code&15], byte(0)
	if code >= codeFirstNext {
		if pair = d.byte(); pair == 0 {
			d.next = 0
		}
	}
	if code == codeFirstFree {
		first = free
	}
	a, b, c := d.named(first), d.named(pair>>4), d.named(pair&15)
	d.pushEdges(a, b, c, false)
	d.pushVertices(a, b, c, pair)
	return [3]uint32{a, b, c}
}

func (d *triangleDecoder) third(nibble byte) (c uint32) {
	switch nibble {
	case 0, free:
		c = d.named(nibble)
	case beforeLast:
		d.last--
		c = d.last
	case afterLast:
		d.last++
		c = d.last
	default:
		return d.vertices.at(nibble)
	}
	d.vertices.push(c)
	return c
}

func (d *triangleDecoder) named(nibble byte) uint32 {
	switch nibble {
	case 0:
		d.next++
		return d.next - 1
	case free:
		d.last += unzigzag(d.varint())
		return d.last
	}
	return d.vertices.at(nibble - 1)
}
