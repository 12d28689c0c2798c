package navigation

import (
	"context"
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A patch is a rectangle of columns with a margin round it. All that decides its border lies within the margin
// and is worked out from world positions, so two patches that meet find the very same border.
// Heights are in centimetres.
type patch struct {
	ctx context.Context
	// column is the side of one, in metres. The first lies west and north columns from the world's origin.
	column                    float64
	west, north, width, depth int
	margin, clearance         int
	// height and climb are the walker's, and steepest the rise over run of its slope.
	height, climb int32
	steepest      float64

	// lowest holds each column's first solid, and liquid the height of its water or lava.
	lowest, liquid []int32
	solids         []solid
	// floors are by column, from the bottom up. Those of column i start at first[i].
	floors []floor
	first  []int32
	// claims and stamps are scratch space, for regions and for outlines.
	claims, stamps []int32
	stamp          int32
}

// patches keeps their memory, of a few megabytes each, between tiles.
var patches = sync.Pool{New: func() any { return new(patch) }}

// none stands for no index, and dry for no liquid.
const none, dry = -1, math.MinInt32

func centimetres(metres float64) int32 { return int32(math.Floor(float64(metres*100) + 0.5)) }

func filled(list []int32, length int, value int32) []int32 {
	list = slices.Grow(list[:0], length)[:length]
	for i := range list {
		list[i] = value
	}
	return list
}

func (p *patch) reset(ctx context.Context, g grid, west, north, width, depth int) {
	p.ctx, p.column = ctx, g.column()
	p.margin, p.clearance = g.margin(), g.clearance()
	p.west, p.north = west-p.margin, north-p.margin
	p.width, p.depth = width+2*p.margin, depth+2*p.margin
	// The slack lets a ramp of exactly the greatest slope pass, whatever the rounding of its corners.
	p.steepest = exact.Tan(exact.Radians(g.Slope)) + 0.002
	p.height = centimetres(g.Height)
	// Corner to corner, a slope may rise further than a step.
	p.climb = max(centimetres(g.Step), centimetres(math.Sqrt2*p.column*p.steepest)+1)
	p.lowest = filled(p.lowest, p.width*p.depth, none)
	p.liquid = filled(p.liquid, p.width*p.depth, dry)
	p.solids = p.solids[:0]
}

// bake gives the patch's triangles, anticlockwise from above.
func (p *patch) bake(things *scene, ribbons []ribbon, emit func([3]point, area)) {
	things.draw(p)
	// Most patches of a tile beyond the level's edge are empty.
	if len(p.solids) == 0 {
		return
	}
	p.findFloors()
	p.shrink()
	p.mark(ribbons)
	regions := p.findRegions()
	p.outline(regions)
	for i := 0; i < len(regions) && p.ctx.Err() == nil; i++ {
		for _, corners := range p.triangulate(&regions[i], p.simplify(regions, i)) {
			emit(corners, regions[i].area)
		}
	}
}

func (p *patch) index(x, z int) int { return z*p.width + x }

// middle is the centre of a column, in world metres.
func (p *patch) middle(x, z int) geom.Vec2 {
	return geom.Vec2{X: float64(p.west+x) + 0.5, Z: float64(p.north+z) + 0.5}.Scale(p.column)
}

// span gives the columns that a range of world coordinates reaches into, of some that start at an origin.
// A range that only touches a column leaves it alone.
func (p *patch) span(from, to float64, origin, count int) (first, last int) {
	const touch = 1e-3
	first = int(math.Floor(from/p.column + touch))
	last = max(first, int(math.Floor(to/p.column-touch)))
	return max(first-origin, 0), min(last-origin, count-1)
}

// under yields the x and z of each column under some bounds.
func (p *patch) under(b collide.Bounds) iter.Seq2[int, int] {
	return func(yield func(x, z int) bool) {
		west, east := p.span(b.Min[0], b.Max[0], p.west, p.width)
		north, south := p.span(b.Min[2], b.Max[2], p.north, p.depth)
		for z := north; z <= south; z++ {
			for x := west; x <= east; x++ {
				if !yield(x, z) {
					return
				}
			}
		}
	}
}

func (p *patch) touches(b collide.Bounds) bool {
	for range p.under(b) {
		return true
	}
	return false
}

// A solid is a stretch of a column with no room for the walker in it. Those of a column are linked upwards.
type solid struct {
	bottom, top, next int32
	// tread is the highest part of it that is flat enough to stand on, or dry if none is. That has the area.
	tread int32
	area  area
}

// fill adds a solid to a column, and merges it with those that leave no headroom between.
// The order in which solids come makes no difference.
func (p *patch) fill(column int, s solid) {
	below, at := int32(none), p.lowest[column]
	for at != none && p.solids[at].top+p.height <= s.bottom {
		below, at = at, p.solids[at].next
	}
	slot := int32(len(p.solids))
	for ; at != none && p.solids[at].bottom < s.top+p.height; at = p.solids[at].next {
		old := &p.solids[at]
		s.bottom, s.top = min(s.bottom, old.bottom), max(s.top, old.top)
		if old.tread > s.tread || old.tread == s.tread && old.area > s.area {
			s.tread, s.area = old.tread, old.area
		}
		slot = at
	}
	s.next = at
	if int(slot) == len(p.solids) {
		p.solids = append(p.solids, s)
	} else {
		p.solids[slot] = s
	}
	if below == none {
		p.lowest[column] = slot
	} else {
		p.solids[below].next = slot
	}
}
