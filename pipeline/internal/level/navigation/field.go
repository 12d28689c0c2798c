package navigation

import (
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// A window is some squares of a grid: the first and the last column, and the same of the rows.
type window struct{ first, last [2]int }

// seenFrom blanks whatever of a heightfield a tile never looks at, so that grading one cell leaves its neighbours'
// tiles as they are. The field keeps its size, because tiles that meet must find the very same heights.
func (g grid) seenFrom(tile [2]int, c wire.Collider) wire.Collider {
	whole := c.Heightfield
	if whole == nil {
		return c
	}
	seen, field := g.window(tile, whole, [2]int{whole.Columns - 1, whole.Rows - 1}), *whole
	field.Heights = make([]float64, len(whole.Heights))
	for row := seen.first[1]; row <= seen.last[1]+1; row++ {
		from, to := row*whole.Columns+seen.first[0], row*whole.Columns+seen.last[0]+2
		copy(field.Heights[from:to], whole.Heights[from:to])
	}
	c.Heightfield = &field
	if m := c.Materials; m != nil {
		c.Materials = materialsIn(m, g.window(tile, whole, [2]int{m.Columns, m.Rows}))
	}
	return c
}

// window gives what a tile and its margin cover of a field that is cut into so many squares.
func (g grid) window(tile [2]int, f *wire.Heightfield, squares [2]int) (w window) {
	margin := float64(float64(g.margin()+1) * g.column())
	for side, samples := range [2]int{f.Columns, f.Rows} {
		size := float64(f.Step[side]*float64(samples-1)) / float64(squares[side])
		square := func(at float64) int { return min(max(int((at-f.Origin[side])/size), 0), squares[side]-1) }
		start := float64(float64(tile[side]) * g.Cell)
		w.first[side], w.last[side] = square(start-margin), square(start+g.Cell+margin)
	}
	return w
}

// materialsIn is a map that is right within a window, and follows from nothing outside it.
func materialsIn(whole *wire.MaterialMap, w window) *wire.MaterialMap {
	m := &wire.MaterialMap{Columns: whole.Columns, Rows: whole.Rows}
	for row := w.first[1]; row <= w.last[1]; row++ {
		for square := row*m.Columns + w.first[0]; square <= row*m.Columns+w.last[0]; square++ {
			name := collide.MaterialOf(whole, square)
			if !slices.Contains(m.Names, name) {
				m.Names = append(m.Names, name)
			}
			if index := slices.Index(m.Names, name); len(m.Runs) == 0 || m.Runs[len(m.Runs)-1][1] != index {
				m.Runs = append(m.Runs, [2]int{square, index})
			}
		}
	}
	return m
}
