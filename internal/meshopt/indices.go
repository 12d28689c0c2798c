package meshopt

import "encoding/binary"

// Mode 2 stores each index as its difference from one of two earlier ones. Kiln only reads it.
const (
	indicesHeader = 0xd1
	indicesTail   = 4
)

func decodeIndices(out []byte, stride int, data []byte) error {
	rest, err := body(data, indicesHeader, indicesTail)
	if err != nil {
		return err
	}
	in := numbers{rest: rest}
	var last [2]uint32
	for i := range len(out) / stride {
		v := in.varint()
		last[v&1] += unzigzag(v >> 1)
		putIndex(out, stride, i, last[v&1])
	}
	return in.end()
}

// numbers reads the variable part of an index stream. Past its end it reads zeros, and end reports it.
type numbers struct {
	rest  []byte
	short bool
}

func (n *numbers) byte() byte {
	if len(n.rest) == 0 {
		n.short = true
		return 0
	}
	b := n.rest[0]
	n.rest = n.rest[1:]
	return b
}

func (n *numbers) varint() uint32 {
	v, size := binary.Uvarint(n.rest)
	if size <= 0 {
		n.short = true
		return 0
	}
	n.rest = n.rest[size:]
	return uint32(v)
}

func (n *numbers) end() error {
	switch {
	case n.short:
		return errCutShort
	case len(n.rest) > 0:
		return errTooLong
	}
	return nil
}

func unzigzag(v uint32) uint32 { return v>>1 ^ -(v & 1) }

func putIndex(out []byte, stride, i int, v uint32) {
	if stride == 2 {
		binary.LittleEndian.PutUint16(out[2*i:], uint16(v))
	} else {
		binary.LittleEndian.PutUint32(out[4*i:], v)
	}
}
