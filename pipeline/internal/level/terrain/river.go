package terrain

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A course is a smooth line over the plan, with a height at each of its points.
type course struct {
	points []geom.Vec3
	// pieces files the index of each piece's first point, as far out as the course has any effect.
	pieces *geom.Buckets[int]
}

func newCourse(through [][2]float64, reach float64) *course {
	var knots []geom.Vec3
	for _, p := range slices.Compact(slices.Clone(through)) {
		knots = append(knots, geom.V2(p).Up(0))
	}
	step := max(8, float64(reach/4))
	c := &course{pieces: geom.NewBuckets[int](max(32, reach))}
	for i, sample := range geom.CatmullRom(knots, false).Sample(step) {
		c.points = append(c.points, sample.At)
		if i > 0 {
			c.pieces.Add(geom.BoundsOf(c.points[i-1], sample.At).Grown(reach), i-1)
		}
	}
	return c
}

// nearest gives the distance to the course, which may be infinite beyond its reach, and its height there.
func (c *course) nearest(p geom.Vec2) (distance, height float64) {
	distance = math.Inf(1)
	for _, i := range c.pieces.At(p) {
		a, b := c.points[i], c.points[i+1]
		if point, t := geom.Nearest(a.Plan(), b.Plan(), p); point.Distance(p) < distance {
			distance, height = point.Distance(p), exact.Lerp(a.Y, b.Y, t)
		}
	}
	return distance, height
}

// A river is a channel whose course has the heights of its surface.
type river struct {
	*course
	// half and valley are the distances from the middle to the water's edge, and to untouched ground.
	half, valley float64
	depth, sea   float64
}

// The banks of a river stand this far above its water, and take this far to get there.
const (
	bankHeight = 0.8
	bankWidth  = 3.0
)

func addRiver(l *land, f Feature) {
	r := &river{half: float64(f.Width / 2), depth: cmp.Or(f.Depth, 2), sea: math.Inf(-1)}
	r.valley = r.half + bankWidth + max(14, f.Width)
	r.course = newCourse(f.Through, r.valley)
	// Water never runs uphill, so the river cuts through whatever rises in its way.
	level := math.Inf(1)
	for i, p := range r.points {
		r.sea = l.level(p.Plan(), "")
		level = min(level, l.height(p.Plan())-bankHeight)
		r.points[i].Y = max(level, r.sea)
	}
	l.rivers = append(l.rivers, r)
	if f.Fill != "none" {
		l.sheets = append(l.sheets, sheet{cmp.Or(f.Fill, "water"), r.level})
	}
}

func (r *river) level(p geom.Vec2) float64 {
	if distance, level := r.nearest(p); distance <= r.half+bankWidth {
		return level
	}
	return math.Inf(-1)
}

func (r *river) carve(p geom.Vec2, height float64) float64 {
	distance, level := r.nearest(p)
	if distance >= r.valley {
		return height
	}
	across := distance / r.half
	bed := level - float64(r.depth*(1-float64(across*across)))
	if across > 1 {
		bed = level + float64(bankHeight*min(1, (distance-r.half)/bankWidth))
	}
	carved := exact.Lerp(bed, height, exact.Smoothstep(r.half+bankWidth, r.valley, distance))
	// Banks are built up on a hillside, to hold the water, but not out into the sea.
	if level <= r.sea || across < 1 {
		return min(height, carved)
	}
	return carved
}
