package pixels

import (
	"image"
	"iter"
)

// Grid is the size of a picture, for work on pixels by their index.
type Grid struct{ Width, Height int }

// GridOf measures a picture.
func GridOf(p *image.NRGBA) Grid { return Grid{p.Rect.Dx(), p.Rect.Dy()} }

// At is the column and row of pixel i.
func (g Grid) At(i int) image.Point { return image.Pt(i%g.Width, i/g.Width) }

// Centre is the middle of pixel i.
func (g Grid) Centre(i int) Point { return Point{float64(i%g.Width) + 0.5, float64(i/g.Width) + 0.5} }

// Index is the pixel that holds a point, or the nearest one.
func (g Grid) Index(at Point) int {
	return min(max(int(at.Y), 0), g.Height-1)*g.Width + min(max(int(at.X), 0), g.Width-1)
}

// Around yields the square of pixels that reaches so far from pixel i, with i itself.
func (g Grid) Around(i, reach int) iter.Seq[int] {
	return func(yield func(int) bool) {
		at := g.At(i)
		for y := max(at.Y-reach, 0); y <= min(at.Y+reach, g.Height-1); y++ {
			for x := max(at.X-reach, 0); x <= min(at.X+reach, g.Width-1); x++ {
				if !yield(y*g.Width + x) {
					return
				}
			}
		}
	}
}

// Flood spreads from some pixels to their eight neighbours, nearest first, wherever enter allows.
// enter must mark the pixel that it accepts, and never accept one twice.
func (g Grid) Flood(front []int, enter func(from, to int) bool) {
	var next []int
	for len(front) > 0 {
		for _, from := range front {
			for to := range g.Around(from, 1) {
				if to != from && enter(from, to) {
					next = append(next, to)
				}
			}
		}
		front, next = next, nil
	}
}

// Rim lists the pixels that are inside and have a neighbour that is not.
func (g Grid) Rim(inside func(i int) bool) []int {
	var rim []int
	for i := range g.Width * g.Height {
		if !inside(i) {
			continue
		}
		for j := range g.Around(i, 1) {
			if !inside(j) {
				rim = append(rim, i)
				break
			}
		}
	}
	return rim
}

// A Piece is a set of pixels that touch, at their sides or corners.
type Piece struct {
	Bounds image.Rectangle
	Area   int
}

// Pieces finds the connected pieces of the pixels that are inside. Each pixel's label is the index of
// its piece, or -1.
func (g Grid) Pieces(inside func(i int) bool) (labels []int32, pieces []Piece) {
	labels = make([]int32, g.Width*g.Height)
	for i := range labels {
		labels[i] = -1
	}
	var piece Piece
	take := func(_, i int) bool {
		if labels[i] >= 0 || !inside(i) {
			return false
		}
		at := g.At(i)
		labels[i] = int32(len(pieces))
		piece = Piece{piece.Bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1)), piece.Area + 1}
		return true
	}
	for i := range labels {
		if take(i, i) {
			g.Flood([]int{i}, take)
			pieces, piece = append(pieces, piece), Piece{}
		}
	}
	return labels, pieces
}

// Nearest gives each pixel the index of the nearest seed, or -1 when there is none. It hands seeds
// from neighbour to neighbour in two sweeps (Danielsson, 1980), which errs by a fraction of a pixel at most.
func (g Grid) Nearest(seed func(i int) bool) []int32 {
	nearest := make([]int32, g.Width*g.Height)
	for i := range nearest {
		if nearest[i] = -1; seed(i) {
			nearest[i] = int32(i)
		}
	}
	for y := range g.Height {
		g.sweep(nearest, y, y-1)
	}
	for y := g.Height - 1; y >= 0; y-- {
		g.sweep(nearest, y, y+1)
	}
	return nearest
}

// sweep improves row y from the row just done, and then along itself in both directions.
func (g Grid) sweep(nearest []int32, y, done int) {
	row, width := nearest[y*g.Width:][:g.Width], uint32(g.Width)
	squared := func(x int, seed int32) int {
		dx, dy := int(uint32(seed)%width)-x, int(uint32(seed)/width)-y
		return dx*dx + dy*dy
	}
	offer := func(x int, seed int32) {
		if held := row[x]; seed >= 0 && seed != held && int(held) != y*g.Width+x && (held < 0 || squared(x, seed) < squared(x, held)) {
			row[x] = seed
		}
	}
	for x := range row {
		if done >= 0 && done < g.Height {
			offer(x, nearest[done*g.Width+x])
		}
		if x > 0 {
			offer(x, row[x-1])
		}
	}
	for x := g.Width - 2; x >= 0; x-- {
		offer(x, row[x+1])
	}
}
