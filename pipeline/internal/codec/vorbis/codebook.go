package vorbis

import "math"

// codebook is a Huffman code, whose entries may each stand for a vector (section 3).
type codebook struct {
	dimensions int
	// tree starts with its root.
	tree    []node
	vectors []float64
}

type node struct {
	// branches hold a node's index, the complement of an entry, or zero where there is no code.
	branches [2]int32
	full     bool
}

// readCodebook takes what it allocates from a budget, since a few bytes can declare billions of values.
func readCodebook(r *reader, budget *int) (book codebook) {
	const sync = 0x564342
	r.require(r.read(24) == sync)
	book.dimensions = r.read(16)
	entries := r.read(24)
	if *budget -= entries * (book.dimensions + 1); !r.require(*budget >= 0 && book.dimensions > 0) {
		return book
	}
	book.tree = make([]node, 1)
	for entry, length := range readLengths(r, entries) {
		r.require(length == 0 || length <= 32 && book.insert(0, length, entry))
	}
	// In a book of one entry, either bit stands for it (the erratum of 2015-02-26).
	if root := &book.tree[0]; root.branches[0] < 0 && root.branches[1] == 0 {
		root.branches[1] = root.branches[0]
	}
	if lookup := r.index(4, 3); lookup > 0 {
		book.readVectors(r, entries, lookup == 1)
	}
	return book
}

// readLengths gives the length of each entry's code, or zero for one that is unused.
func readLengths(r *reader, entries int) []int {
	lengths := make([]int, entries)
	if ordered := r.flag(); !ordered {
		sparse := r.flag()
		for i := range lengths {
			if !sparse || r.flag() {
				lengths[i] = r.read(5) + 1
			}
		}
		return lengths
	}
	for rest, length := lengths, r.read(5)+1; len(rest) > 0 && !r.failed; length++ {
		for range r.index(widthOf(len(rest)), len(rest)+1) {
			rest[0], rest = length, rest[1:]
		}
	}
	return lengths
}

// insert gives an entry the lowest free code of a length below a node, if there is one.
func (b *codebook) insert(at int32, length, entry int) bool {
	for side := range 2 {
		switch branch := b.tree[at].branches[side]; {
		case branch == 0 && length == 1:
			b.tree[at].branches[side] = ^int32(entry)
		case branch == 0:
			b.tree[at].branches[side] = int32(len(b.tree))
			b.tree = append(b.tree, node{})
			b.insert(b.tree[at].branches[side], length-1, entry)
		case length == 1 || b.isFull(branch) || !b.insert(branch, length-1, entry):
			continue
		}
		b.tree[at].full = b.isFull(b.tree[at].branches[0]) && b.isFull(b.tree[at].branches[1])
		return true
	}
	return false
}

func (b *codebook) isFull(branch int32) bool { return branch < 0 || branch > 0 && b.tree[branch].full }

// readVectors unpacks every vector. In a lattice, an entry's digits each pick from one short list.
func (b *codebook) readVectors(r *reader, entries int, lattice bool) {
	least, step, width, cumulative := unpackFloat(r.read(32)), unpackFloat(r.read(32)), r.read(4)+1, r.flag()
	count := entries * b.dimensions
	if lattice {
		count = wholeRoot(entries, b.dimensions)
	}
	values := make([]float64, count)
	for i := range values {
		values[i] = float64(float64(r.read(width))*step) + least
	}
	for entry := range entries {
		last, digits := 0.0, entry
		for i := range b.dimensions {
			at := entry*b.dimensions + i
			if lattice {
				at, digits = digits%count, digits/count
			}
			b.vectors = append(b.vectors, values[at]+last)
			if cumulative {
				last += values[at]
			}
		}
	}
}

func unpackFloat(packed int) float64 {
	return math.Ldexp(float64((packed&0x1fffff)*(1-2*(packed>>31))), packed>>21&0x3ff-788)
}

// wholeRoot is the greatest number whose power is at most n.
func wholeRoot(n, power int) int {
	for root := 1; ; root++ {
		product := 1
		for range power {
			if product *= root; product > n {
				return root - 1
			}
		}
	}
}

// entry reads one code.
func (b *codebook) entry(r *reader) int {
	for at := int32(0); ; {
		if at = b.tree[at].branches[r.bit()]; !r.require(at != 0) {
			return 0
		} else if at < 0 {
			return int(^at)
		}
	}
}

// vector reads one code and gives its vector, or nil at the end of the packet.
func (b *codebook) vector(r *reader) []float64 {
	if entry := b.entry(r); !r.failed {
		return b.vectors[entry*b.dimensions:][:b.dimensions]
	}
	return nil
}
