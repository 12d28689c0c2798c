package vorbis

import "math/bits"

// reader takes a packet's bits, lowest first. Its first fault sticks, and it then reads zeros, so that
// callers check once. Running out is a fault in a header, and the usual end of a sound packet.
type reader struct {
	packet []byte
	at     int
	failed bool
}

func (r *reader) bit() int {
	if r.failed || r.at>>3 >= len(r.packet) {
		r.failed = true
		return 0
	}
	value := r.packet[r.at>>3] >> (r.at & 7) & 1
	r.at++
	return int(value)
}

func (r *reader) flag() bool { return r.bit() == 1 }

func (r *reader) read(width int) int {
	value := 0
	for i := range width {
		value |= r.bit() << i
	}
	return value
}

// index reads a number that must be below a count.
func (r *reader) index(width, count int) int {
	if value := r.read(width); r.require(value < count) {
		return value
	}
	return 0
}

// require fails the reader unless something holds, and reports whether all is still well.
func (r *reader) require(holds bool) bool {
	r.failed = r.failed || !holds
	return !r.failed
}

// list reads a count less one, and then that many things.
func list[T any](r *reader, width int, read func() T) []T {
	items := make([]T, r.read(width)+1)
	for i := 0; i < len(items) && !r.failed; i++ {
		items[i] = read()
	}
	return items
}

// widthOf is the count of bits that a number needs.
func widthOf(n int) int { return bits.Len(uint(n)) }
