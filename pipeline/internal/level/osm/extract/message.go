package extract

import (
	"errors"

	"google.golang.org/protobuf/encoding/protowire"
)

var errDamaged = errors.New("it is damaged or cut short")

// message is the fields of a protocol buffer, by number. A number is kept as its encoded bytes, so
// that a list reads alike whether or not it is packed.
type message [21][][]byte

func parse(data []byte) (m message, err error) {
	for len(data) > 0 {
		number, kind, head := protowire.ConsumeTag(data)
		if head < 0 {
			return m, errDamaged
		}
		size := protowire.ConsumeFieldValue(number, kind, data[head:])
		if size < 0 {
			return m, errDamaged
		}
		value := data[head : head+size]
		data = data[head+size:]
		if kind == protowire.BytesType {
			value, _ = protowire.ConsumeBytes(value)
		}
		if int(number) < len(m) {
			m[number] = append(m[number], value)
		}
	}
	return m, nil
}

// each parses every occurrence of a field.
func (m *message) each(field int, visit func(*message) error) error {
	for _, data := range m[field] {
		inner, err := parse(data)
		if err == nil {
			err = visit(&inner)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *message) bytes(field int) []byte {
	if len(m[field]) == 0 {
		return nil
	}
	return m[field][0]
}

// numbers stops at a damaged value, which the caller sees as a list that is too short.
func (m *message) numbers(field int) (values []uint64) {
	for _, data := range m[field] {
		for len(data) > 0 {
			value, size := protowire.ConsumeVarint(data)
			if size < 0 {
				return values
			}
			values = append(values, value)
			data = data[size:]
		}
	}
	return values
}

func (m *message) number(field int, otherwise int64) int64 {
	if value, size := protowire.ConsumeVarint(m.bytes(field)); size > 0 {
		return int64(value)
	}
	return otherwise
}

// sums reads a list of signed differences.
func (m *message) sums(field int) []int64 {
	differences := m.numbers(field)
	sums, sum := make([]int64, len(differences)), int64(0)
	for i, difference := range differences {
		sum += protowire.DecodeZigZag(difference)
		sums[i] = sum
	}
	return sums
}
