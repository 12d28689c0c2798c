package terrain

import (
	"iter"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A block is a rectangle of lattice squares, given by the columns and rows of its corners.
type block struct{ west, north, east, south int }

func (b block) single() bool { return b.east-b.west == 1 && b.south-b.north == 1 }

// divide halves b until each part is a single square or is accepted whole.
func (b block) divide(accept func(block) bool) []block {
	if b.single() || accept(b) {
		return []block{b}
	}
	first, second := b, b
	if b.east-b.west >= b.south-b.north {
		first.east = (b.west + b.east) / 2
		second.west = first.east
	} else {
		first.south = (b.north + b.south) / 2
		second.north = first.south
	}
	return append(first.divide(accept), second.divide(accept)...)
}

// samples yields the index of every sample in or on a block.
func (p *cellParams) samples(b block) iter.Seq[int] {
	return func(yield func(int) bool) {
		for row := b.north; row <= b.south; row++ {
			for column := b.west; column <= b.east; column++ {
				if !yield(p.index(column, row)) {
					return
				}
			}
		}
	}
}

// corners run anticlockwise from the north-east, so that a fan from the first has the heightfield's diagonal.
func (p *cellParams) corners(b block) [4]int {
	return [4]int{p.index(b.east, b.north), p.index(b.west, b.north), p.index(b.west, b.south), p.index(b.east, b.south)}
}

// perimeter lists the samples round a block, in the order of its corners.
func (p *cellParams) perimeter(b block) []int {
	var ring []int
	corners := p.corners(b)
	for side, stride := range [4]int{-1, len(p.X), 1, -len(p.X)} {
		for i := corners[side]; i != corners[(side+1)%4]; i += stride {
			ring = append(ring, i)
		}
	}
	return ring
}

// planar reports whether some values over a block lie between two parallel planes that are at most a
// tolerance apart. If so, no triangulation of its samples strays further than that from the values.
func (p *cellParams) planar(b block, tolerance float64, value func(i int) float64) bool {
	corners := p.corners(b)
	ne, nw, sw, se := value(corners[0]), value(corners[1]), value(corners[2]), value(corners[3])
	origin := p.place(corners[1])
	size := p.place(corners[3]).Sub(origin)
	tilt := geom.Vec2{X: (exact.Lerp(ne, se, 0.5) - exact.Lerp(nw, sw, 0.5)) / size.X, Z: (exact.Lerp(sw, se, 0.5) - exact.Lerp(nw, ne, 0.5)) / size.Z}
	lowest, highest := nw, nw
	for i := range p.samples(b) {
		off := value(i) - tilt.Dot(p.place(i).Sub(origin))
		lowest, highest = min(lowest, off), max(highest, off)
		if highest-lowest > tolerance {
			return false
		}
	}
	return true
}
