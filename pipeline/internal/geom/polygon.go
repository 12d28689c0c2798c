package geom

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
)

// Ring is a closed outline whose first point is not repeated at its end.
type Ring []Vec2

// Polygon is an outline with holes. Seen from above, the outline runs anticlockwise and the holes
// clockwise, so the inside is always on the left.
type Polygon struct {
	Outline Ring
	Holes   []Ring `json:",omitempty"`
}

// Rectangle is the anticlockwise ring between two corners, starting with its front (+Z) edge.
func Rectangle(lo, hi Vec2) Ring { return Ring{{lo.X, hi.Z}, hi, {hi.X, lo.Z}, lo} }

// RectangleAround is the rectangle of some size with its middle at a point.
func RectangleAround(middle, size Vec2) Ring {
	half := size.Scale(0.5)
	return Rectangle(middle.Sub(half), middle.Add(half))
}

// Edge is the side that starts at point i.
func (r Ring) Edge(i int) (from, to Vec2) { return r[i], r[(i+1)%len(r)] }

// Area is positive when the ring runs anticlockwise seen from above.
func (r Ring) Area() float64 {
	twice := 0.0
	for i := 2; i < len(r); i++ {
		twice += r[i-1].Sub(r[0]).Cross(r[i].Sub(r[0]))
	}
	return float64(twice / 2)
}

// Centroid is the centre of the ring's area.
func (r Ring) Centroid() Vec2 {
	var sum Vec2
	for i := 2; i < len(r); i++ {
		a, b := r[i-1].Sub(r[0]), r[i].Sub(r[0])
		sum = sum.Add(a.Add(b).Scale(a.Cross(b)))
	}
	return r[0].Add(sum.Scale(1 / (6 * r.Area())))
}

// Reversed is a copy that runs the other way.
func (r Ring) Reversed() Ring {
	reversed := slices.Clone(r)
	slices.Reverse(reversed)
	return reversed
}

// Up lifts the ring to the height y.
func (r Ring) Up(y float64) []Vec3 {
	corners := make([]Vec3, len(r))
	for i, p := range r {
		corners[i] = p.Up(y)
	}
	return corners
}

// Contains reports whether p is inside the ring. A point on an edge may count either way.
func (r Ring) Contains(p Vec2) bool {
	inside := false
	for i := range r {
		a, b := r.Edge(i)
		if (a.Z > p.Z) != (b.Z > p.Z) && p.X < exact.Lerp(a.X, b.X, (p.Z-a.Z)/(b.Z-a.Z)) {
			inside = !inside
		}
	}
	return inside
}

// Bounds is the ring's extent at height zero.
func (r Ring) Bounds() Bounds {
	b := NoBounds()
	for _, p := range r {
		b = b.With(p.Up(0))
	}
	return b
}

// Rings lists the outline and then the holes.
func (p Polygon) Rings() []Ring { return append([]Ring{p.Outline}, p.Holes...) }

// Edges lists the sides of every ring in turn.
func (p Polygon) Edges() (edges [][2]Vec2) {
	for _, r := range p.Rings() {
		for i := range r {
			edges = append(edges, [2]Vec2{r[i], r[(i+1)%len(r)]})
		}
	}
	return edges
}

// Area leaves out the holes.
func (p Polygon) Area() float64 {
	area := p.Outline.Area()
	for _, hole := range p.Holes {
		area += hole.Area()
	}
	return area
}

// Contains reports whether a point is inside the outline and in no hole.
func (p Polygon) Contains(point Vec2) bool {
	return p.Outline.Contains(point) && !slices.ContainsFunc(p.Holes, func(hole Ring) bool { return hole.Contains(point) })
}

// Nearest is the point of the segment a..b that is nearest to p, and how far along it lies, from 0 to 1.
func Nearest(a, b, p Vec2) (point Vec2, t float64) {
	along := b.Sub(a)
	t = exact.Clamp(p.Sub(a).Dot(along)/along.Dot(along), 0, 1)
	return a.Lerp(b, t), t
}
