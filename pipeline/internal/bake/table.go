package bake

import (
	"hash/maphash"
	"math/bits"
	"slices"

	"github.com/kiln/kiln/internal/bulk"
)

// The seed decides only where a key is filed, and never its number.
var seed = maphash.MakeSeed()

// set numbers distinct keys in the order in which they come. It holds each once, where a map would
// take over twice the memory, and a dense mesh has millions.
type set[K comparable] struct {
	keys []K
	// slots is a hash table with linear probing. Each holds a key's number plus 1.
	slots []uint32
}

func (s *set[K]) slotOf(key K) *uint32 {
	mask := uint64(len(s.slots) - 1)
	for at := maphash.Comparable(seed, key); ; at++ {
		if slot := &s.slots[at&mask]; *slot == 0 || s.keys[*slot-1] == key {
			return slot
		}
	}
}

func (s *set[K]) number(key K) uint32 {
	s.file(len(s.keys) + 1)
	slot := s.slotOf(key)
	if *slot == 0 {
		s.keys = append(s.keys, key)
		*slot = uint32(len(s.keys))
	}
	return *slot - 1
}

// file keeps the slots under three quarters full for a count of keys.
func (s *set[K]) file(count int) {
	if count+count/3 < len(s.slots) {
		return
	}
	s.slots = make([]uint32, max(64, 1<<bits.Len(uint(count+count/3))))
	for i, key := range s.keys {
		*s.slotOf(key) = uint32(i + 1)
	}
}

// reserve makes room in an empty set, whose keys would otherwise be moved and hashed again at each doubling.
func (s *set[K]) reserve(count int) {
	if len(s.keys) == 0 {
		s.keys = bulk.Make[K](count)[:0]
		s.file(count)
	}
}

// take gives the keys, and empties the set.
func (s *set[K]) take() []K {
	keys := s.keys
	*s = set[K]{}
	return keys
}

// table numbers distinct values by their keys, in the order in which they come.
type table[K comparable, V any] struct {
	values []V
	keys   set[K]
	// Neighbouring vertices often repeat a value, and remembering the last one spares a look-up.
	lastKey    K
	lastNumber uint32
}

func (t *table[K, V]) number(key K, value V) uint32 {
	if key != t.lastKey || len(t.values) == 0 {
		t.lastKey, t.lastNumber = key, t.keys.number(key)
		if int(t.lastNumber) == len(t.values) {
			t.values = append(t.values, value)
		}
	}
	return t.lastNumber
}

// take gives the values, and empties the table.
func (t *table[K, V]) take() []V {
	values := slices.Clip(t.values)
	*t = table[K, V]{}
	return values
}
