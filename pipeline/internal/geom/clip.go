package geom

import (
	"cmp"
	"slices"
)

// Clip keeps what lies left of the line from a to b, by Sutherland and Hodgman (1974). It is exact for
// a convex ring. The pieces of any other stay joined along the line, which leaves their area right.
func (r Ring) Clip(a, b Vec2) Ring {
	var kept Ring
	along := b.Sub(a)
	for i := range r {
		p, q := r.Edge(i)
		sp, sq := along.Cross(p.Sub(a)), along.Cross(q.Sub(a))
		if sp >= 0 {
			kept = append(kept, p)
		}
		if sp*sq < 0 {
			kept = append(kept, zeroBetween(p, q, sp, sq))
		}
	}
	if len(kept) < 3 {
		return nil
	}
	return kept
}

// ClipTo keeps what lies in a convex, anticlockwise window, as Clip does.
func (r Ring) ClipTo(window Ring) Ring {
	for i := range window {
		r = r.Clip(window.Edge(i))
	}
	return r
}

// zeroBetween is where a measure that is sp at p and sq at q passes zero. It gives the same bits
// whichever way the edge runs, so that neighbours are cut at the same point.
func zeroBetween(p, q Vec2, sp, sq float64) Vec2 {
	if westFirst(p, q) > 0 {
		p, q, sp, sq = q, p, sq, sp
	}
	return p.Lerp(q, sp/(sp-sq))
}

// ClipTo gives the separate pieces that lie in a convex, anticlockwise window, such as a Rectangle.
func (p Polygon) ClipTo(window Ring) []Polygon {
	pieces := []Polygon{p}
	for i := range window {
		a, b := window.Edge(i)
		along := b.Sub(a).Unit()
		var kept []Polygon
		for _, piece := range pieces {
			kept = append(kept, piece.Keep(func(q Vec2) float64 { return along.Cross(q.Sub(a)) })...)
		}
		pieces = kept
	}
	return pieces
}

// Keep gives the pieces where a linear measure is positive. It asks only for the measure of corners,
// and takes those within a micrometre of zero to lie on the cut.
func (p Polygon) Keep(measure func(Vec2) float64) []Polygon {
	const onCut = 1e-6
	var edges [][2]Vec2
	var ends []cutEnd
	whole := true
	for _, r := range p.Rings() {
		for i := range r {
			a, b := r.Edge(i)
			sa, sb := measure(a), measure(b)
			whole = whole && sa >= -onCut
			switch {
			case sa > onCut && sb > onCut:
				edges = append(edges, [2]Vec2{a, b})
			case sa > onCut:
				if sb < -onCut {
					b = zeroBetween(a, b, sa, sb)
				}
				edges, ends = append(edges, [2]Vec2{a, b}), append(ends, cutEnd{b, 1})
			case sb > onCut:
				if sa < -onCut {
					a = zeroBetween(a, b, sa, sb)
				}
				edges, ends = append(edges, [2]Vec2{a, b}), append(ends, cutEnd{a, -1})
			case sa >= -onCut:
				ends = append(ends, cutEnd{a, 0})
			}
		}
	}
	if whole && len(edges) > 0 {
		return []Polygon{p}
	}
	return Assemble(append(edges, alongCut(ends)...))
}

// cutEnd is a point on a cut. Arrivals is 1 where a kept edge ends, and -1 where one starts.
type cutEnd struct {
	at       Vec2
	arrivals int
}

// alongCut gives the edges on the cut that lead from each arrival to a departure.
func alongCut(ends []cutEnd) (edges [][2]Vec2) {
	bounds := NoBounds()
	for _, end := range ends {
		bounds = bounds.With(end.at.Up(0))
	}
	size := bounds.Size()
	slices.SortStableFunc(ends, func(a, b cutEnd) int {
		if size.X < size.Z {
			return cmp.Compare(a.at.Z, b.at.Z)
		}
		return cmp.Compare(a.at.X, b.at.X)
	})
	open := 0
	for i := 1; i < len(ends); i++ {
		a, b := ends[i-1].at, ends[i].at
		if open += ends[i-1].arrivals; open > 0 && a != b {
			edges = append(edges, [2]Vec2{a, b})
		} else if open < 0 && a != b {
			edges = append(edges, [2]Vec2{b, a})
		}
	}
	return edges
}
