package vorbis

import "slices"

// The three layouts of a residue.
const (
	strided = iota
	sequential
	interleaved
	layouts
)

const passes = 8

// residue is the detail of spectra under their floors, refined in up to eight passes (section 8).
type residue struct {
	layout, begin, end, partition int
	classBook                     *codebook
	// books is indexed by class. It is nil for a pass that the class skips.
	books [][passes]*codebook
}

func readResidue(r *reader, books []codebook) residue {
	res := residue{layout: r.index(16, layouts), begin: r.read(24), end: r.read(24), partition: r.read(24) + 1}
	masks := make([]int, r.read(6)+1)
	res.classBook, res.books = &books[r.index(8, len(books))], make([][passes]*codebook, len(masks))
	for i := range masks {
		if masks[i] = r.read(3); r.flag() {
			masks[i] |= r.read(5) << 3
		}
	}
	for class, mask := range masks {
		for pass := range passes {
			if mask>>pass&1 == 1 {
				res.books[class][pass] = &books[r.index(8, len(books))]
				r.require(res.books[class][pass].vectors != nil)
			}
		}
	}
	return res
}

// decode adds to the spectra of some channels, of which only those that are coded have any bits.
// The scratch space is as long as all the spectra together.
func (res *residue) decode(r *reader, spectra [][]float64, coded []bool, scratch []float64) {
	if !slices.Contains(coded, true) {
		return
	}
	if res.layout != interleaved {
		var wanted [][]float64
		for i, spectrum := range spectra {
			if coded[i] {
				wanted = append(wanted, spectrum)
			}
		}
		res.fill(r, wanted)
		return
	}
	woven := scratch[:len(spectra)*len(spectra[0])]
	clear(woven)
	res.fill(r, [][]float64{woven})
	for channel, spectrum := range spectra {
		for i := range spectrum {
			spectrum[i] = woven[i*len(spectra)+channel]
		}
	}
}

func (res *residue) fill(r *reader, spectra [][]float64) {
	count := max(0, min(res.end, len(spectra[0]))-res.begin) / res.partition
	group, classes := res.classBook.dimensions, make([]int, count*len(spectra))
	for pass := range passes {
		for p := 0; p < count && !r.failed; p++ {
			// One code gives the classes of a group of partitions, as its digits.
			for channel := 0; pass == 0 && p%group == 0 && channel < len(spectra); channel++ {
				digits := res.classBook.entry(r)
				for i := p + group - 1; i >= p; i, digits = i-1, digits/len(res.books) {
					if i < count {
						classes[channel*count+i] = digits % len(res.books)
					}
				}
			}
			for channel, spectrum := range spectra {
				if book := res.books[classes[channel*count+p]][pass]; book != nil {
					res.add(r, book, spectrum[res.begin+p*res.partition:])
				}
			}
		}
	}
}

// add reads one pass of the partition at the start of a spectrum.
func (res *residue) add(r *reader, book *codebook, spectrum []float64) {
	end, advance, stride := res.partition, book.dimensions, 1
	if res.layout == strided {
		end = res.partition / book.dimensions
		advance, stride = 1, end
	}
	for start := 0; start < end; start += advance {
		for i, value := range book.vector(r) {
			if at := start + i*stride; at < len(spectrum) {
				spectrum[at] += value
			}
		}
	}
}
