package navigation

import (
	"math"
)

// A floor is the top of a solid, where the walker's middle may be.
type floor struct {
	y, ceiling int32
	// region is a number from 1, or one of the labels below.
	region int32
	area   area
	// outlined is set once an outline has followed its north side.
	outlined bool
}

const (
	unclaimed = 0
	// wall is a floor that is too near an edge. As a label it also stands for no floor at all.
	wall = -1
)

// headings go anticlockwise from east, seen from above.
var headings = [4]struct{ x, z int }{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}

// stride is how far on in the patch's columns a heading leads.
func (p *patch) stride(heading int) int { return p.index(headings[heading&3].x, headings[heading&3].z) }

func (p *patch) floorsAt(column int) []floor { return p.floors[p.first[column]:p.first[column+1]] }

// findFloors keeps the tops that are flat, or within a step of what is flat, and that are not under water.
func (p *patch) findFloors() {
	// Mapped water is inlaid in the drawn ground, which strays by up to 2 cm from its collider.
	const shallows = 3
	p.floors, p.first = p.floors[:0], p.first[:0]
	for column, at := range p.lowest {
		p.first = append(p.first, int32(len(p.floors)))
		for ; at != none; at = p.solids[at].next {
			s, ceiling := &p.solids[at], int32(math.MaxInt32/2)
			if s.next != none {
				ceiling = p.solids[s.next].bottom
			}
			drowned := s.top <= p.liquid[column]+shallows && ceiling > p.liquid[column]
			if s.tread >= s.top-p.climb && !drowned {
				p.floors = append(p.floors, floor{y: s.top, ceiling: ceiling, area: s.area})
			}
		}
	}
	p.first = append(p.first, int32(len(p.floors)))
}

// beside finds a column's floor that is on the same storey as a height, or none. Two floors of a column lie
// at least the walker's height apart, so there is only one.
func (p *patch) beside(column int, y int32) int32 {
	for i := p.first[column]; i < p.first[column+1]; i++ {
		if rise := p.floors[i].y - y; 2*rise <= p.height && 2*rise > -p.height {
			return i
		}
	}
	return none
}

// A spot is a floor with its column.
type spot struct {
	column int
	floor  int32
}

// shrink walls off the floors that lie within the walker's radius of a wall or a drop. It takes the eight
// neighbours and the four in turn, which makes an octagon.
func (p *patch) shrink() {
	around := [8]int{1, -p.width, -1, p.width, 1 - p.width, -1 - p.width, p.width - 1, p.width + 1}
	var front []spot
	for z := 1; z < p.depth-1; z++ {
		for column := p.index(1, z); column < p.index(p.width-1, z); column++ {
			for i := p.first[column]; i < p.first[column+1]; i++ {
				if !p.opensAllRound(spot{column, i}, &around) {
					p.floors[i].region = wall
					front = append(front, spot{column, i})
				}
			}
		}
	}
	for round := 1; round < p.clearance; round++ {
		var next []spot
		for _, s := range front {
			for _, by := range around[:8-4*(round%2)] {
				if !p.within(s.column+by, 1) {
					continue
				}
				if i := p.beside(s.column+by, p.floors[s.floor].y); i != none && p.floors[i].region != wall {
					p.floors[i].region = wall
					next = append(next, spot{s.column + by, i})
				}
			}
		}
		front = next
	}
}

func (p *patch) opensAllRound(s spot, around *[8]int) bool {
	here := &p.floors[s.floor]
	for _, by := range around {
		i := p.beside(s.column+by, here.y)
		if i == none {
			return false
		}
		there := &p.floors[i]
		higher := max(here.y, there.y)
		if higher-min(here.y, there.y) > p.climb || min(here.ceiling, there.ceiling)-higher < p.height {
			return false
		}
	}
	return true
}

// within reports whether a column lies at least some columns in from the patch's edge.
func (p *patch) within(column, inset int) bool {
	x, z := column%p.width, column/p.width
	return x >= inset && z >= inset && x < p.width-inset && z < p.depth-inset
}
