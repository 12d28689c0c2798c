package pixels

import (
	"image"
	"iter"

	"github.com/kiln/kiln/internal/bulk"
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
	// A pixel is deep when it and its two neighbours in the row are inside, in its row and the two beside it.
	both := bulk.Make[bool](2 * g.Width * g.Height)
	in, level := both[:len(both)/2], both[len(both)/2:]
	for i := range in {
		in[i] = inside(i)
	}
	for start := 0; start < len(in); start += g.Width {
		for i, last := start, start+g.Width-1; i <= last; i++ {
			level[i] = in[i] && in[max(i-1, start)] && in[min(i+1, last)]
		}
	}
	var rim []int
	for i := range in {
		above, below := i-g.Width, i+g.Width
		if deep := level[i] && (above < 0 || level[above]) && (below >= len(in) || level[below]); in[i] && !deep {
			rim = append(rim, i)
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
	labels = bulk.Make[int32](g.Width * g.Height)
	for i := range labels {
		labels[i] = -1
	}
	free := func(i int) bool { return labels[i] < 0 && inside(i) }
	for i := range labels {
		if free(i) {
			pieces = append(pieces, g.fill(labels, int32(len(pieces)), i, free))
		}
	}
	return labels, pieces
}

// fill labels one piece, a run of a row at a time.
func (g Grid) fill(labels []int32, label int32, start int, free func(i int) bool) (piece Piece) {
	for seeds := []int{start}; len(seeds) > 0; {
		seed := seeds[len(seeds)-1]
		if seeds = seeds[:len(seeds)-1]; !free(seed) {
			continue
		}
		y, left := seed/g.Width, seed%g.Width
		for left > 0 && free(y*g.Width+left-1) {
			left--
		}
		right := left
		for ; right < g.Width && free(y*g.Width+right); right++ {
			labels[y*g.Width+right] = label
		}
		piece = Piece{piece.Bounds.Union(image.Rect(left, y, right, y+1)), piece.Area + right - left}
		for row := max(y-1, 0); row <= min(y+1, g.Height-1); row++ {
			for x, open := max(left-1, 0), false; row != y && x <= min(right, g.Width-1); x++ {
				wasOpen := open
				if open = free(row*g.Width + x); open && !wasOpen {
					seeds = append(seeds, row*g.Width+x)
				}
			}
		}
	}
	return piece
}

// Nearest gives each pixel the index of the nearest seed, or -1 when there is none. It hands seeds
// from neighbour to neighbour in two sweeps (Danielsson, 1980), which errs by a fraction of a pixel at most.
func (g Grid) Nearest(seed func(i int) bool) []int32 {
	nearest := bulk.Make[int32](g.Width * g.Height)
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
