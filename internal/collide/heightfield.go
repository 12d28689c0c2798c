package collide

import (
	"slices"
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Field is a heightfield whose numbers agree, as Sound says.
type Field struct{ *wire.Heightfield }

// Locate gives the square that holds a coordinate, or the nearest one, and how far into it the coordinate
// lies. Side 0 is X, and side 1 is Z.
func (f Field) Locate(side int, at float64) (square int, share float64) {
	last := f.Columns - 2
	if side == 1 {
		last = f.Rows - 2
	}
	squares := (at - f.Origin[side]) / f.Step[side]
	square = int(exact.Clamp(squares, 0, float64(last)))
	return square, squares - float64(square)
}

// Corner is one sample of the field.
func (f Field) Corner(column, row int) Vector {
	x := f.Origin[0] + float64(float64(column)*f.Step[0])
	z := f.Origin[1] + float64(float64(row)*f.Step[1])
	return Vector{x, f.Heights[row*f.Columns+column], z}
}

// Square gives the north-west and the south-east triangle of a square, unless it is a hole.
func (f Field) Square(column, row int) (halves [2]Triangle, solid bool) {
	east, south := f.Corner(column+1, row), f.Corner(column, row+1)
	halves[0] = Triangle{f.Corner(column, row), south, east}
	halves[1] = Triangle{f.Corner(column+1, row+1), east, south}
	return halves, !slices.Contains(f.Holes, row*(f.Columns-1)+column)
}

// A block is some squares of a field, from the first column and row up to the last.
type block struct{ first, last [2]int32 }

// blockSide keeps a field's tree small, while a ray that grazes the ground still passes over most blocks.
const blockSide = 4

func (f Field) blocks(add func(block, Bounds)) {
	for row := 0; row < f.Rows-1; row += blockSide {
		for column := 0; column < f.Columns-1; column += blockSide {
			east, south := min(column+blockSide, f.Columns-1), min(row+blockSide, f.Rows-1)
			bounds := NoBounds
			for z := row; z <= south; z++ {
				for x := column; x <= east; x++ {
					bounds = bounds.With(f.Corner(x, z))
				}
			}
			add(block{[2]int32{int32(column), int32(row)}, [2]int32{int32(east - 1), int32(south - 1)}}, bounds)
		}
	}
}

// under visits the triangles of a block that a probe may meet between two distances.
func (f Field) under(b block, p *Probe, enter, leave float64, visit func(Triangle)) {
	var first, last [2]int
	for side := range 2 {
		axis := 2 * side
		from := p.From[axis] + float64(p.Direction[axis]*enter)
		to := p.From[axis] + float64(p.Direction[axis]*leave)
		if from > to {
			from, to = to, from
		}
		first[side], _ = f.Locate(side, from-p.Half[axis]-padding)
		last[side], _ = f.Locate(side, to+p.Half[axis]+padding)
		first[side] = max(first[side], int(b.first[side]))
		last[side] = min(last[side], int(b.last[side]))
	}
	for row := first[1]; row <= last[1]; row++ {
		for column := first[0]; column <= last[0]; column++ {
			if halves, solid := f.Square(column, row); solid {
				visit(halves[0])
				visit(halves[1])
			}
		}
	}
}

// MaterialAt is a collider's material at a place on the plan.
func MaterialAt(c *wire.Collider, x, z float64) string {
	m, f := c.Materials, c.Heightfield
	if m == nil || f == nil {
		return c.Material
	}
	across := (x - f.Origin[0]) / (f.Step[0] * float64(f.Columns-1))
	down := (z - f.Origin[1]) / (f.Step[1] * float64(f.Rows-1))
	column := int(exact.Clamp(across*float64(m.Columns), 0, float64(m.Columns-1)))
	row := int(exact.Clamp(down*float64(m.Rows), 0, float64(m.Rows-1)))
	return MaterialOf(m, row*m.Columns+column)
}

// MaterialOf names the material of one square of a map.
func MaterialOf(m *wire.MaterialMap, square int) string {
	run := sort.Search(len(m.Runs)-1, func(i int) bool { return m.Runs[i+1][0] > square })
	return m.Names[m.Runs[run][1]]
}
