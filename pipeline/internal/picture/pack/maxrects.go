package pack

import (
	"image"
	"slices"
)

// A bin keeps every largest free rectangle of a page: the MaxRects method of Jukka Jylänki, "A Thousand
// Ways to Pack the Bin" (2010).
type bin struct{ free []image.Rectangle }

func newBin(size image.Point) *bin { return &bin{[]image.Rectangle{{Max: size}}} }

// place puts a rectangle as high as it will go, and then as far left.
func (b *bin) place(size image.Point) (at image.Point, ok bool) {
	for _, r := range b.free {
		if r.Dx() >= size.X && r.Dy() >= size.Y && (!ok || r.Min.Y < at.Y || r.Min.Y == at.Y && r.Min.X < at.X) {
			at, ok = r.Min, true
		}
	}
	if ok {
		b.take(image.Rectangle{Min: at, Max: at.Add(size)})
	}
	return at, ok
}

// take replaces each free rectangle that the used one overlaps with its remainders on the four sides.
func (b *bin) take(used image.Rectangle) {
	var parts []image.Rectangle
	b.free = slices.DeleteFunc(b.free, func(r image.Rectangle) bool {
		if !r.Overlaps(used) {
			return false
		}
		left, right, above, below := r, r, r, r
		left.Max.X, right.Min.X, above.Max.Y, below.Min.Y = used.Min.X, used.Max.X, used.Min.Y, used.Max.Y
		parts = append(parts, left, right, above, below)
		return true
	})
	// Larger parts go first, so that each need only be checked against those already kept.
	parts = slices.DeleteFunc(parts, image.Rectangle.Empty)
	slices.SortStableFunc(parts, func(p, q image.Rectangle) int { return area(q.Size()) - area(p.Size()) })
	for _, part := range parts {
		if !slices.ContainsFunc(b.free, part.In) {
			b.free = append(b.free, part)
		}
	}
}

func area(size image.Point) int { return size.X * size.Y }
