package geom

import "math"

// Bounds is a box along the axes. Start from NoBounds: the zero value holds the origin.
type Bounds struct{ Min, Max Vec3 }

// NoBounds holds nothing. Its corners are finite, so that it survives JSON.
func NoBounds() Bounds {
	const far = math.MaxFloat32
	return Bounds{Vec3{far, far, far}, Vec3{-far, -far, -far}}
}

// BoundsOf is the least box that holds the points.
func BoundsOf(points ...Vec3) Bounds {
	// Apart, the corners stay in registers.
	low, high := NoBounds().Min, NoBounds().Max
	for _, p := range points {
		low, high = low.Min(p), high.Max(p)
	}
	return Bounds{low, high}
}

func (b Bounds) Empty() bool           { return b.Min.X > b.Max.X }
func (b Bounds) With(p Vec3) Bounds    { return Bounds{b.Min.Min(p), b.Max.Max(p)} }
func (b Bounds) Union(c Bounds) Bounds { return Bounds{b.Min.Min(c.Min), b.Max.Max(c.Max)} }
func (b Bounds) Size() Vec3            { return b.Max.Sub(b.Min) }
func (b Bounds) Centre() Vec3          { return b.Min.Lerp(b.Max, 0.5) }

// Grown is b with a margin on every side.
func (b Bounds) Grown(margin float64) Bounds {
	by := Vec3{margin, margin, margin}
	return Bounds{b.Min.Sub(by), b.Max.Add(by)}
}

// Touches reports whether the boxes share a point.
func (b Bounds) Touches(c Bounds) bool {
	size := b.Max.Min(c.Max).Sub(b.Min.Max(c.Min))
	return size.X >= 0 && size.Y >= 0 && size.Z >= 0
}

// Corners lists the corners. Bits 0, 1 and 2 of the index choose the high X, Y and Z.
func (b Bounds) Corners() (corners [8]Vec3) {
	ends := [2]Vec3{b.Min, b.Max}
	for i := range corners {
		corners[i] = Vec3{ends[i&1].X, ends[i>>1&1].Y, ends[i>>2].Z}
	}
	return corners
}

// Transformed is the least box that holds b after t.
func (b Bounds) Transformed(t Transform) Bounds {
	moved := NoBounds()
	if !b.Empty() {
		for _, corner := range b.Corners() {
			moved = moved.With(t.Point(corner))
		}
	}
	return moved
}
