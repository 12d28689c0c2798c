package decal

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// A gap is the clear distance between two pieces that face each other.
type gap struct {
	pieces [2]int
	width  float64
}

// gaps measures between the pieces whose nearest pixels meet, and sorts them narrowest first.
func gaps(grid pixels.Grid, labels []int32) []gap {
	nearest := grid.Nearest(func(i int) bool { return labels[i] >= 0 })
	least := map[[2]int]float64{}
	meet := func(p, q int32) {
		if p == q || labels[p] == labels[q] {
			return
		}
		pair := [2]int{int(min(labels[p], labels[q])), int(max(labels[p], labels[q]))}
		width := grid.Centre(int(p)).Distance(grid.Centre(int(q))) - 1
		if known, ok := least[pair]; !ok || width < known {
			least[pair] = width
		}
	}
	for i, seed := range nearest {
		if i%grid.Width > 0 {
			meet(seed, nearest[i-1])
		}
		if i >= grid.Width {
			meet(seed, nearest[i-grid.Width])
		}
	}
	all := make([]gap, 0, len(least))
	for pair, width := range least {
		all = append(all, gap{pair, width})
	}
	slices.SortFunc(all, func(a, b gap) int {
		return cmp.Or(cmp.Compare(a.width, b.width), slices.Compare(a.pieces[:], b.pieces[:]))
	})
	return all
}

// gather gives each piece the index of the piece that heads its item.
func gather(pieces []pixels.Piece, gaps []gap, join float64) []int {
	owners, groups := make([]int, len(pieces)), slices.Clone(pieces)
	for k := range owners {
		owners[k] = k
	}
	head := func(k int) int {
		for ; owners[k] != k; k = owners[k] {
			owners[k] = owners[owners[k]]
		}
		return k
	}
	usual := usualArea(pieces)
	// The second pass is for bits that first met another bit, which has since joined an item.
	for _, g := range slices.Concat(gaps, gaps) {
		large, small := head(g.pieces[0]), head(g.pieces[1])
		if groups[large].Area < groups[small].Area {
			large, small = small, large
		}
		if large != small && (join > 0 && g.width <= join || isBit(groups[small], groups[large], g.width, usual)) {
			owners[small] = large
			groups[large] = pixels.Piece{Bounds: groups[large].Bounds.Union(groups[small].Bounds), Area: groups[large].Area + groups[small].Area}
		}
	}
	for k := range owners {
		owners[k] = head(k)
	}
	return owners
}

// isBit reports whether a piece belongs to a larger one: it lies within it, or it is near, and too
// small to be an item of this sheet.
func isBit(small, large pixels.Piece, gap, usualArea float64) bool {
	if small.Bounds.In(large.Bounds) {
		return true
	}
	size := math.Sqrt(float64(large.Bounds.Dx() * large.Bounds.Dy()))
	return gap <= 0.4*size && float64(small.Area) < 0.15*min(usualArea, float64(large.Area))
}

// usualArea is the area of a smallish item: the pieces below it hold a tenth of the sheet's ink.
// Weighing by ink keeps a crowd of sparks from setting the standard.
func usualArea(pieces []pixels.Piece) float64 {
	areas, total := make([]int, len(pieces)), 0
	for k, piece := range pieces {
		areas[k], total = piece.Area, total+piece.Area
	}
	slices.Sort(areas)
	sum := 0
	for _, area := range areas {
		if sum += area; 10*sum >= total {
			return float64(area)
		}
	}
	return 0
}
