package geom

import (
	"cmp"
	"math"
	"slices"
)

// Without gives what is left of p outside a simple, anticlockwise ring. The two must not share a stretch
// of edge: where they do, or the result is unsound for any other reason, it reports false.
func (p Polygon) Without(cut Ring) (pieces []Polygon, ok bool) {
	mine, theirs := p.Edges(), Polygon{Outline: cut.Reversed()}.Edges()
	onMine, onTheirs := make([][]Vec2, len(mine)), make([][]Vec2, len(theirs))
	for i, a := range mine {
		for k, b := range theirs {
			if at, crosses := Crossing(a[0], a[1], b[0], b[1]); crosses {
				onMine[i] = append(onMine[i], at)
				onTheirs[k] = append(onTheirs[k], at)
			}
		}
	}
	outside := func(q Vec2) bool { return !cut.Contains(q) }
	left := p.Area() - Overlap(p, Polygon{Outline: cut})
	pieces = Assemble(append(keptStretches(mine, onMine, outside), keptStretches(theirs, onTheirs, p.Contains)...))
	for _, piece := range pieces {
		left -= piece.Area()
	}
	return pieces, math.Abs(left) < 1e-3
}

// keptStretches cuts each edge at its own points, and keeps the stretches whose middles pass a test.
func keptStretches(edges [][2]Vec2, cuts [][]Vec2, keep func(Vec2) bool) (kept [][2]Vec2) {
	for i, edge := range edges {
		from := edge[0]
		slices.SortFunc(cuts[i], func(a, b Vec2) int { return cmp.Compare(a.Distance(edge[0]), b.Distance(edge[0])) })
		for _, to := range append(cuts[i], edge[1]) {
			if to != from && keep(from.Lerp(to, 0.5)) {
				kept = append(kept, [2]Vec2{from, to})
			}
			from = to
		}
	}
	return kept
}
