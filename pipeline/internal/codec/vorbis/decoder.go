// Package vorbis decodes packets of Vorbis I to the same samples on every processor. The Go library
// for the job does not: arm64 fuses its multiplies and adds, which changes a build's hashes.
// Section numbers are those of the Vorbis I specification.
package vorbis

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/codec/dsp"
)

// Decoder turns the sound packets of one stream into samples, in order.
type Decoder struct {
	Identity
	modes      []mode
	transforms [2]dsp.MDCT
	// slopes is the rising half of a window, by its length.
	slopes map[int][]float64
	// tails is the second half of each channel's last block, which the next will overlap.
	tails [][]float64
	// The rest is working space.
	spectra        [][]float64
	block, scratch []float64
}

// NewDecoder takes a stream's third packet.
func NewDecoder(id Identity, setup []byte) (*Decoder, error) {
	modes, err := readSetup(setup, id.Channels)
	if err != nil {
		return nil, err
	}
	d := &Decoder{
		Identity: id, modes: modes, slopes: map[int][]float64{}, tails: make([][]float64, id.Channels),
		block: make([]float64, id.sizes[1]), scratch: make([]float64, id.Channels*id.sizes[1]/2),
	}
	for range id.Channels {
		d.spectra = append(d.spectra, make([]float64, id.sizes[1]/2))
	}
	for i, size := range id.sizes {
		slope := make([]float64, size/2)
		for at := range slope {
			sine := exact.Sin(math.Pi * (float64(at) + 0.5) / float64(size))
			slope[at] = exact.Sin(math.Pi / 2 * sine * sine)
		}
		d.transforms[i], d.slopes[len(slope)] = dsp.NewMDCT(size), slope
	}
	return d, nil
}

// Decode appends a packet's samples to each channel, in Vorbis's order. The first packet gives none.
func (d *Decoder) Decode(packet []byte, channels [][]float32) error {
	if len(packet) == 0 {
		return nil
	}
	r := &reader{packet: packet}
	r.require(!r.flag())
	m := d.modes[r.index(widthOf(len(d.modes)-1), len(d.modes))]
	// A long block tells the sizes of its neighbours, which overlap finds out for itself.
	r.read(2 * m.size)
	if r.failed {
		return ErrPacket
	}
	block := d.block[:d.sizes[m.size]]
	half := len(block) / 2
	d.decodeSpectra(r, m.mapping, half)
	for i, spectrum := range d.spectra {
		d.transforms[m.size].Inverse(spectrum, block)
		if len(d.tails[i]) > 0 {
			channels[i] = d.overlap(channels[i], d.tails[i], block[:half])
		}
		d.tails[i] = append(d.tails[i][:0], block[half:]...)
	}
	return nil
}

// decodeSpectra follows sections 4.3.2 to 4.3.6.
func (d *Decoder) decodeSpectra(r *reader, m *mapping, length int) {
	floors, coded := make([][]int, d.Channels), make([]bool, d.Channels)
	for i := range d.spectra {
		d.spectra[i] = d.spectra[i][:length]
		clear(d.spectra[i])
		floors[i] = m.submaps[m.submapOf[i]].floor.decode(r)
		coded[i] = floors[i] != nil
	}
	for _, pair := range m.couples {
		either := coded[pair[0]] || coded[pair[1]]
		coded[pair[0]], coded[pair[1]] = either, either
	}
	for number, sub := range m.submaps {
		var members [][]float64
		var membersCoded []bool
		for i, spectrum := range d.spectra {
			if m.submapOf[i] == number {
				members, membersCoded = append(members, spectrum), append(membersCoded, coded[i])
			}
		}
		sub.residue.decode(r, members, membersCoded, d.scratch)
	}
	for i := len(m.couples) - 1; i >= 0; i-- {
		uncouple(d.spectra[m.couples[i][0]], d.spectra[m.couples[i][1]])
	}
	for i, spectrum := range d.spectra {
		if floors[i] == nil {
			clear(spectrum)
		} else {
			m.submaps[m.submapOf[i]].floor.apply(floors[i], spectrum)
		}
	}
}

// uncouple turns magnitudes and angles back into two channels.
func uncouple(magnitudes, angles []float64) {
	for i, magnitude := range magnitudes {
		turn := angles[i]
		if magnitude <= 0 {
			turn = -turn
		}
		if angles[i] > 0 {
			angles[i] = magnitude - turn
		} else {
			magnitudes[i], angles[i] = magnitude+turn, magnitude
		}
	}
}

// overlap appends the samples from the middle of one block to the middle of the next. The two halves
// share a centre, and cross over the length of the shorter.
func (d *Decoder) overlap(samples []float32, tail, head []float64) []float32 {
	slope := d.slopes[min(len(tail), len(head))]
	before, after := (len(tail)-len(slope))/2, (len(head)-len(slope))/2
	for _, value := range tail[:before] {
		samples = append(samples, float32(value))
	}
	for i, rising := range slope {
		samples = append(samples, float32(float64(tail[before+i]*slope[len(slope)-1-i])+float64(head[after+i]*rising)))
	}
	for _, value := range head[after+len(slope):] {
		samples = append(samples, float32(value))
	}
	return samples
}
