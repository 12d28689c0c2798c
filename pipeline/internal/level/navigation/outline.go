package navigation

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A point is a corner of the patch's columns. Its y is in centimetres.
type point struct{ x, y, z int }

func (p point) plan() geom.Vec2 { return geom.Vec2{X: float64(p.x), Z: float64(p.z)} }

// A corner is a point of a region's outline, which has the region on its left.
type corner struct {
	point
	// beyond is the label on the right of the side that ends here.
	beyond int32
	// fixed marks where the neighbour changes, or where two floors meet only at their corners. It is fixed for
	// every region round it, so neighbours cut their outlines into the same chains.
	fixed bool
}

// outline gives each region its rings, with a corner for every side of a column.
func (p *patch) outline(regions []region) {
	p.stamps, p.stamp = filled(p.stamps, p.width*p.depth, 0), 0
	for z := p.margin; z < p.depth-p.margin; z++ {
		for column := p.index(p.margin, z); column < p.index(p.width-p.margin, z); column++ {
			for i := p.first[column]; i < p.first[column+1]; i++ {
				// Every ring runs along the north side of some column, heading west.
				const west = 2
				if f := &p.floors[i]; f.region > 0 && !f.outlined && p.label(p.beside(column-p.width, f.y)) != f.region {
					p.follow(&regions[f.region-1], spot{column, i}, west)
				}
			}
		}
	}
}

func (p *patch) label(floor int32) int32 {
	if floor == none {
		return wall
	}
	return p.floors[floor].region
}

// follow walks once round a ring, with the region's floor on the left.
func (p *patch) follow(r *region, start spot, startHeading int) {
	// ends are the corners of a column at which its right side ends, by heading.
	ends := [4][2]int{{1, 1}, {1, 0}, {0, 0}, {0, 1}}
	var ring []corner
	for s, heading := start, startHeading; len(ring) <= 4*len(p.floors); {
		here := &p.floors[s.floor]
		if heading == startHeading {
			if here.outlined {
				break
			}
			here.outlined = true
		}
		next := func(by int) spot { return spot{s.column + by, p.beside(s.column+by, here.y)} }
		ahead, right, across := next(p.stride(heading)), next(p.stride(heading+3)), next(p.stride(heading)+p.stride(heading+3))
		c := corner{beyond: p.label(right.floor)}
		c.point = p.pointAt(s.column%p.width+ends[heading][0], s.column/p.width+ends[heading][1], here.y)
		goesOn, opposite := p.label(ahead.floor) == r.number, p.label(across.floor) == r.number
		c.fixed = !goesOn && p.label(ahead.floor) != c.beyond || !opposite && p.label(across.floor) != c.beyond || opposite && !goesOn
		ring = append(ring, c)
		if c.fixed || goesOn == opposite {
			r.bends = append(r.bends, c.point)
		}
		switch {
		case !goesOn:
			heading = (heading + 1) % 4
		case opposite:
			s, heading = across, (heading+3)%4
		default:
			s = ahead
		}
	}
	r.rings = append(r.rings, ring)
}

// pointAt is a corner at the height of the highest floor round it, on the storey of some height.
func (p *patch) pointAt(x, z int, y int32) point {
	top := y
	for _, column := range [4]int{p.index(x-1, z-1), p.index(x, z-1), p.index(x-1, z), p.index(x, z)} {
		if i := p.beside(column, y); p.label(i) != wall {
			top = max(top, p.floors[i].y)
		}
	}
	return point{x, int(top), z}
}
