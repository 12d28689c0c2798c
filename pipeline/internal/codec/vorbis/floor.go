package vorbis

import (
	"slices"
	"sync"

	"github.com/kiln/kiln/internal/exact"
)

// floor is the outline of a spectrum, as straight lines on a scale of decibels (type 1, section 7).
type floor struct {
	partitions []floorClass
	multiplier int
	// points are in the order of the packet, and leftToRight indexes them.
	points      []floorPoint
	leftToRight []int
}

type floorClass struct {
	dimensions, subclassBits int
	master                   *codebook
	books                    []*codebook
}

// floorPoint is predicted from the earlier points on either side of it.
type floorPoint struct{ x, left, right int }

// floorLevels converts a height to an amplitude, in equal steps over 140 dB.
var floorLevels = sync.OnceValue(func() (levels []float64) {
	for i := range 256 {
		levels = append(levels, exact.Pow(1.0649863e-07, float64(255-i)/255))
	}
	return levels
})

func readFloor(r *reader, books []codebook) (f floor) {
	classOf, count := make([]int, r.read(5)), 0
	for i := range classOf {
		classOf[i] = r.read(4)
		count = max(count, classOf[i]+1)
	}
	classes := make([]floorClass, count)
	for i := range classes {
		classes[i] = readFloorClass(r, books)
	}
	f.multiplier = r.read(2) + 1
	width := r.read(4)
	f.points, f.leftToRight = []floorPoint{{x: 0}, {x: 1 << width}}, []int{0, 1}
	for _, class := range classOf {
		f.partitions = append(f.partitions, classes[class])
		for range classes[class].dimensions {
			x := r.read(width)
			place, taken := slices.BinarySearchFunc(f.leftToRight, x, func(i, x int) int { return f.points[i].x - x })
			if !r.require(!taken) {
				return f
			}
			f.points = append(f.points, floorPoint{x, f.leftToRight[place-1], f.leftToRight[place]})
			f.leftToRight = slices.Insert(f.leftToRight, place, len(f.points)-1)
		}
	}
	return f
}

func readFloorClass(r *reader, books []codebook) floorClass {
	class := floorClass{dimensions: r.read(3) + 1, subclassBits: r.read(2)}
	if class.subclassBits > 0 {
		class.master = &books[r.index(8, len(books))]
	}
	class.books = make([]*codebook, 1<<class.subclassBits)
	for i := range class.books {
		if number := r.index(8, len(books)+1); number > 0 {
			class.books[i] = &books[number-1]
		}
	}
	return class
}

// ceiling is one more than the greatest height.
func (f *floor) ceiling() int { return []int{256, 128, 86, 64}[f.multiplier-1] }

// decode gives a code for each point, or nil for a channel that is silent in this packet.
func (f *floor) decode(r *reader) []int {
	if !r.flag() {
		return nil
	}
	width := widthOf(f.ceiling() - 1)
	codes := append(make([]int, 0, len(f.points)), r.read(width), r.read(width))
	for _, class := range f.partitions {
		subclasses := 0
		if class.master != nil {
			subclasses = class.master.entry(r)
		}
		for range class.dimensions {
			code := 0
			if book := class.books[subclasses%len(class.books)]; book != nil {
				code = book.entry(r)
			}
			codes, subclasses = append(codes, code), subclasses>>class.subclassBits
		}
	}
	if r.failed {
		return nil
	}
	return codes
}

// heights undoes the prediction, in place, and says at which points the outline bends.
func (f *floor) heights(y []int) (bends []bool) {
	bends = make([]bool, len(y))
	bends[1] = true
	for i := 2; i < len(y); i++ {
		p, code := f.points[i], y[i]
		left, right := f.points[p.left].x, f.points[p.right].x
		predicted := y[p.left] + (y[p.right]-y[p.left])*(p.x-left)/(right-left)
		above := f.ceiling() - predicted
		// Codes alternate either side of the prediction, until one side runs out of room.
		switch beyond := code >= 2*min(above, predicted); {
		case code == 0:
			y[i] = predicted
			continue
		case beyond && above > predicted:
			y[i] = code
		case beyond:
			y[i] = f.ceiling() - 1 - code
		case code%2 == 1:
			y[i] = predicted - (code+1)/2
		default:
			y[i] = predicted + code/2
		}
		bends[i], bends[p.left], bends[p.right] = true, true, true
	}
	return bends
}

// apply multiplies a spectrum by the outline that some codes give.
func (f *floor) apply(codes []int, spectrum []float64) {
	bends, levels := f.heights(codes), floorLevels()
	x0, y0 := 0, codes[0]*f.multiplier
	lineTo := func(x1, y1 int) {
		for x := x0; x < min(x1, len(spectrum)); x++ {
			spectrum[x] *= levels[max(0, min(y0+(y1-y0)*(x-x0)/(x1-x0), len(levels)-1))]
		}
		x0, y0 = x1, y1
	}
	for _, i := range f.leftToRight[1:] {
		if bends[i] {
			lineTo(f.points[i].x, codes[i]*f.multiplier)
		}
	}
	lineTo(len(spectrum), y0)
}
