package navigation

import (
	"slices"
)

// A region is some floors of one area that touch side to side, and of which none lies over another.
type region struct {
	number int32
	area   area
	// low and high are the heights that its floors span.
	low, high int32
	size      int
	rings     [][]corner
	// bends are the corners of its rings that are not on a straight run.
	bends []point
}

// labelMargin gives each floor just outside the patch a label below wall, by its area and the side that it lies on.
func (p *patch) labelMargin() {
	part := func(at, count int) int32 {
		switch {
		case at < p.margin:
			return 0
		case at < count-p.margin:
			return 1
		}
		return 2
	}
	for z := range p.depth {
		for x := range p.width {
			side := 3*part(z, p.depth) + part(x, p.width)
			if side == 4 {
				continue
			}
			floors := p.floorsAt(p.index(x, z))
			for i := range floors {
				if floors[i].region != wall {
					floors[i].region = wall - 1 - side*int32(deck) - int32(floors[i].area)
				}
			}
		}
	}
}

// findRegions floods the patch's floors.
func (p *patch) findRegions() (regions []region) {
	p.labelMargin()
	p.claims = filled(p.claims, p.width*p.depth, none)
	f := flood{patch: p}
	for column := range p.width * p.depth {
		for i := p.first[column]; i < p.first[column+1]; i++ {
			if seed := &p.floors[i]; seed.region == unclaimed {
				f.region = region{number: int32(len(regions) + 1), area: seed.area, low: seed.y, high: seed.y}
				f.spread(spot{column, i})
				regions = append(regions, f.region)
			}
		}
	}
	return regions
}

// A flood grows one region. The patch's claims hold the floor that was last claimed in each column.
type flood struct {
	*patch
	region
	taken []spot
}

func (f *flood) spread(seed spot) {
	f.taken = f.taken[:0]
	f.offer(seed)
	strides := [4]int{f.stride(0), f.stride(1), f.stride(2), f.stride(3)}
	for n := 0; n < len(f.taken); n++ {
		s := f.taken[n]
		for _, by := range strides {
			if i := f.beside(s.column+by, f.floors[s.floor].y); i != none && f.free(i) {
				f.offer(spot{s.column + by, i})
			}
		}
	}
	f.size = len(f.taken)
}

func (f *flood) free(floor int32) bool {
	return f.floors[floor].region == unclaimed && f.floors[floor].area == f.area
}

// offer claims a floor if it fits. Along the patch's border it claims a whole run or none of it, so that no
// region ends at a point of the border that the next patch knows nothing of.
func (f *flood) offer(s spot) {
	if f.within(s.column, f.margin+1) {
		if f.fits(s) {
			f.claim(s)
		}
		return
	}
	run := f.borderRun(s)
	if slices.ContainsFunc(run, func(each spot) bool { return !f.fits(each) }) {
		return
	}
	for _, each := range run {
		// Only a ramp that winds round the whole patch can make a run overlap itself.
		if f.fits(each) {
			f.claim(each)
		}
	}
}

// fits reports whether the region stays one sheet with a floor: none of its own lies over, under or beside it
// on another storey.
func (f *flood) fits(s spot) bool {
	y := f.floors[s.floor].y
	// A region that spans less than a storey cannot fold over itself.
	if 2*(max(y, f.high)-min(y, f.low)) < f.height {
		return true
	}
	for row := s.column - f.width; row <= s.column+f.width; row += f.width {
		for _, i := range f.claims[row-1 : row+2] {
			if i != none && f.floors[i].region == f.number && 2*max(f.floors[i].y-y, y-f.floors[i].y) >= f.height {
				return false
			}
		}
	}
	return true
}

func (f *flood) claim(s spot) {
	floor := &f.floors[s.floor]
	floor.region, f.claims[s.column] = f.number, s.floor
	f.low, f.high = min(f.low, floor.y), max(f.high, floor.y)
	f.taken = append(f.taken, s)
}

// borderRun lists the free floors that are joined to one along the border, for as far as a walker can cross it.
func (f *flood) borderRun(start spot) []spot {
	crosses := func(s spot, heading int) bool {
		i := f.beside(s.column+f.stride(heading), f.floors[s.floor].y)
		return i != none && f.floors[i].region < wall
	}
	run, listed := []spot{start}, map[int32]bool{start.floor: true}
	for n := 0; n < len(run); n++ {
		s := run[n]
		for heading := range 4 {
			if !crosses(s, heading) {
				continue
			}
			for _, by := range [2]int{f.stride(heading + 1), f.stride(heading + 3)} {
				next := spot{s.column + by, f.beside(s.column+by, f.floors[s.floor].y)}
				if next.floor != none && f.free(next.floor) && !listed[next.floor] && crosses(next, heading) {
					listed[next.floor] = true
					run = append(run, next)
				}
			}
		}
	}
	return run
}
