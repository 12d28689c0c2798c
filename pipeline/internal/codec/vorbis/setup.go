package vorbis

import (
	"bytes"
	"errors"
)

// The errors of the package.
var (
	ErrHeader = errors.New("a Vorbis header is malformed")
	ErrPacket = errors.New("a Vorbis packet is malformed")
	// ErrOldFloor is for floors of type 0, which encoders gave up before Vorbis 1.0.
	ErrOldFloor = errors.New("the Vorbis stream has a floor of type 0")
)

// maxValues bounds the codebooks of a stream.
const maxValues = 1 << 22

// Identity is a stream's first header (section 4.2.2).
type Identity struct {
	Rate, Channels int
	// sizes are those of short and long blocks.
	sizes [2]int
}

// mode is one way to code a packet. Its size indexes Identity.sizes.
type mode struct {
	size int
	*mapping
}

type mapping struct {
	// couples are pairs of channels that are coded as a magnitude and an angle.
	couples  [][2]int
	submapOf []int
	submaps  []submap
}

type submap struct {
	floor   *floor
	residue *residue
}

func openHeader(packet []byte, signature string) *reader {
	body, found := bytes.CutPrefix(packet, []byte(signature))
	return &reader{packet: body, failed: !found}
}

// Identify reads a stream's first packet.
func Identify(packet []byte) (Identity, error) {
	r := openHeader(packet, "\x01vorbis")
	r.require(r.read(32) == 0)
	id := Identity{Channels: r.read(8), Rate: r.read(32)}
	r.at += 3 * 32 // Hints of the bitrate.
	id.sizes = [2]int{1 << r.read(4), 1 << r.read(4)}
	if !r.require(r.flag() && id.Channels > 0 && 64 <= id.sizes[0] && id.sizes[0] <= id.sizes[1] && id.sizes[1] <= 8192) {
		return id, ErrHeader
	}
	return id, nil
}

// readSetup reads a stream's third packet (section 4.2.4).
func readSetup(packet []byte, channels int) ([]mode, error) {
	r, budget, old := openHeader(packet, "\x05vorbis"), maxValues, false
	books := list(r, 8, func() codebook { return readCodebook(r, &budget) })
	list(r, 6, func() int { return r.index(16, 1) }) // Transforms of time, which were never defined.
	floors := list(r, 6, func() floor {
		floorType := r.read(16)
		old = floorType == 0 && !r.failed
		r.require(floorType == 1)
		return readFloor(r, books)
	})
	residues := list(r, 6, func() residue { return readResidue(r, books) })
	mappings := list(r, 6, func() mapping { return readMapping(r, channels, floors, residues) })
	modes := list(r, 6, func() mode {
		size := r.bit()
		r.require(r.read(32) == 0)
		return mode{size, &mappings[r.index(8, len(mappings))]}
	})
	switch {
	case old:
		return nil, ErrOldFloor
	case !r.flag():
		return nil, ErrHeader
	}
	return modes, nil
}

func readMapping(r *reader, channels int, floors []floor, residues []residue) mapping {
	r.require(r.read(16) == 0)
	m := mapping{submapOf: make([]int, channels), submaps: make([]submap, 1)}
	if r.flag() {
		m.submaps = make([]submap, r.read(4)+1)
	}
	if r.flag() {
		width := widthOf(channels - 1)
		m.couples = list(r, 8, func() [2]int { return [2]int{r.index(width, channels), r.index(width, channels)} })
	}
	r.require(r.read(2) == 0)
	for i := 0; i < channels && len(m.submaps) > 1; i++ {
		m.submapOf[i] = r.index(4, len(m.submaps))
	}
	for i := range m.submaps {
		r.read(8) // Unused.
		m.submaps[i] = submap{&floors[r.index(8, len(floors))], &residues[r.index(8, len(residues))]}
	}
	return m
}
