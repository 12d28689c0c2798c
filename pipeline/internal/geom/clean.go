package geom

import "slices"

// Cleaned is a copy without the points that add nothing: repeats, points within tolerance of the
// straight line between their neighbours, and the tips of spikes that have no width. What is left may
// have fewer than three points.
func (r Ring) Cleaned(tolerance float64) Ring {
	kept := slices.Clone(r)
	if n := len(kept); n > 1 && kept[0].Distance(kept[n-1]) <= tolerance {
		kept = kept[:n-1]
	}
	for before := 0; before != len(kept); {
		before = len(kept)
		for i := 0; i < len(kept) && len(kept) > 2; i++ {
			a, b, c := kept[(i+len(kept)-1)%len(kept)], kept[i], kept[(i+1)%len(kept)]
			// The loop skips the next point, so that a fine curve is thinned evenly and not eaten from one end.
			if thin(a, b, c, tolerance) {
				kept = slices.Delete(kept, i, i+1)
			}
		}
	}
	return kept
}

// thin reports whether a triangle's least height is within tolerance.
func thin(a, b, c Vec2, tolerance float64) bool {
	twice := b.Sub(a).Cross(c.Sub(a))
	return max(twice, -twice) <= tolerance*max(a.Distance(b), b.Distance(c), c.Distance(a))
}

// Cleaned cleans each ring, winds the outline anticlockwise and the holes clockwise, and drops holes
// that have nothing left. A ring that is turned round keeps its first point.
func (p Polygon) Cleaned(tolerance float64) Polygon {
	wound := func(r Ring, sign float64) Ring {
		if r = r.Cleaned(tolerance); r.Area()*sign < 0 {
			slices.Reverse(r[1:])
		}
		return r
	}
	clean := Polygon{Outline: wound(p.Outline, 1)}
	for _, hole := range p.Holes {
		if hole = wound(hole, -1); len(hole) > 2 {
			clean.Holes = append(clean.Holes, hole)
		}
	}
	return clean
}
