package vorbis

import (
	"slices"
	"strings"
	"testing"
)

// field is a number as a packet holds it, lowest bit first.
func field(width, value int) (bits string) {
	for i := range width {
		bits += string("01"[value>>i&1])
	}
	return bits
}

func readerOf(bits string) *reader {
	packet := make([]byte, (len(bits)+7)/8)
	for i := range len(bits) {
		packet[i/8] |= (bits[i] - '0') << (i % 8)
	}
	return &reader{packet: packet}
}

// bookOf reads a codebook of two dimensions, whose lengths are neither ordered nor sparse.
func bookOf(lookup string, lengths ...int) (book codebook, ok bool) {
	bits := field(24, 0x564342) + field(16, 2) + field(24, len(lengths)) + "00"
	for _, length := range lengths {
		bits += field(5, length-1)
	}
	r, budget := readerOf(bits+lookup), maxValues
	book = readCodebook(r, &budget)
	return book, !r.failed
}

const noVectors = "0000"

func TestEachEntryTakesTheLowestFreeCode(t *testing.T) {
	book, ok := bookOf(noVectors, 3, 1, 4, 2, 4)
	for want, code := range strings.Fields("000 1 0010 01 0011") {
		r := readerOf(code)
		if got := book.entry(r); !ok || got != want || r.at != len(code) {
			t.Errorf("%s is entry %d after %d bits, not %d", code, got, r.at, want)
		}
	}
	if _, ok := bookOf(noVectors, 1, 2, 2, 5); ok {
		t.Error("a book with more entries than codes was read")
	}
}

func TestALoneEntryIsReadFromEitherBit(t *testing.T) {
	book, _ := bookOf(noVectors, 1)
	for _, code := range []string{"0", "1"} {
		r := readerOf(code)
		if got := book.entry(r); got != 0 || r.failed || r.at != 1 {
			t.Errorf("%s gave entry %d and left %+v", code, got, r)
		}
	}
}

func TestVectorsComeFromALatticeOrAListAndMayAddUp(t *testing.T) {
	// Values of two bits count halves up from -1, so 0 stands for -1 and 3 for 0.5.
	scale := field(32, 1<<31|788<<21|1) + field(32, 787<<21|1) + field(4, 2-1)
	for lookup, want := range map[string][]float64{
		field(4, 1) + scale + "0" + "0011":             {-1, -1, 0.5, -1, -1, 0.5, 0.5, 0.5},
		field(4, 1) + scale + "1" + "0011":             {-1, -2, 0.5, -0.5, -1, -0.5, 0.5, 1},
		field(4, 2) + scale + "0" + "0010011111011000": {-1, -0.5, 0, 0.5, 0.5, 0, -0.5, -1},
	} {
		if book, ok := bookOf(lookup, 2, 2, 2, 2); !ok || !slices.Equal(book.vectors, want) {
			t.Errorf("got %v, want %v", book.vectors, want)
		}
	}
}

func TestEachLayoutOfAResidueDealsItsValuesInItsOwnOrder(t *testing.T) {
	book, _ := bookOf(noVectors, 1, 1)
	book.vectors = []float64{1, 2, 3, 4}
	for layout, want := range map[int][]float64{
		strided:     {1, 3, 2, 4, 0, 0, 0, 0},
		sequential:  {1, 2, 3, 4, 0, 0, 0, 0},
		interleaved: {1, 3, 0, 0, 2, 4, 0, 0},
	} {
		res := residue{layout: layout, end: 4, partition: 4, classBook: &book, books: [][passes]*codebook{{&book}}}
		got := make([]float64, 8)
		// The packet holds the class, and then each of the two vectors.
		res.decode(readerOf("001"), [][]float64{got[:4], got[4:]}, []bool{true, false}, make([]float64, 8))
		if !slices.Equal(got, want) {
			t.Errorf("layout %d gave two channels %v, not %v", layout, got, want)
		}
	}
}
