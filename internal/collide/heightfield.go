package collide

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Sound reports whether a heightfield's numbers agree, as the functions here require.
func Sound(f *wire.Heightfield) bool {
	return f.Columns >= 2 && f.Rows >= 2 && f.Rows <= len(f.Heights) && f.Columns <= len(f.Heights) &&
		f.Columns*f.Rows == len(f.Heights) && f.Step[0] > 0 && f.Step[1] > 0
}

// CastField finds where a ray first meets a heightfield, from either side.
func CastField(f *wire.Heightfield, ray Ray) (distance float64, normal Vector, hit bool) {
	const tall, slack = 1e9, 1e-6
	width, depth := float64(float64(f.Columns-1)*f.Step[0]), float64(float64(f.Rows-1)*f.Step[1])
	centre := Vector{f.Origin[0] + float64(width/2), 0, f.Origin[1] + float64(depth/2)}
	enter, leave, _, crosses := Box(centre, Vector{width + slack, tall, depth + slack}, [4]float64{3: 1}).Clip(ray)
	if !crosses {
		return 0, normal, false
	}
	a, b := Along(ray.From, ray.Direction, enter), Along(ray.From, ray.Direction, leave)
	span := func(axis, side, count int) (lo, hi int) {
		square := func(v float64) int { return int(exact.Clamp((v-f.Origin[side])/f.Step[side], 0, float64(count-2))) }
		return square(min(a[axis], b[axis]) - slack), square(max(a[axis], b[axis]) + slack)
	}
	firstColumn, lastColumn := span(0, 0, f.Columns)
	firstRow, lastRow := span(2, 1, f.Rows)
	corner := func(column, row int) Vector {
		return Vector{f.Origin[0] + float64(float64(column)*f.Step[0]), f.Heights[row*f.Columns+column], f.Origin[1] + float64(float64(row)*f.Step[1])}
	}
	for row := firstRow; row <= lastRow; row++ {
		for column := firstColumn; column <= lastColumn; column++ {
			east, south := corner(column+1, row), corner(column, row+1)
			for _, t := range [2][3]Vector{{corner(column, row), south, east}, {corner(column+1, row+1), east, south}} {
				if d, meets := castTriangle(t, ray); meets && !slices.Contains(f.Holes, row*(f.Columns-1)+column) {
					distance, normal, hit = d, Unit(Cross(Sub(t[1], t[0]), Sub(t[2], t[0]))), true
					ray.Reach = d
				}
			}
		}
	}
	return distance, normal, hit
}

// castTriangle is the test of Möller and Trumbore, a little generous so that no ray slips between neighbours.
func castTriangle(t [3]Vector, ray Ray) (float64, bool) {
	const slack = 1e-7
	first, second, offset := Sub(t[1], t[0]), Sub(t[2], t[0]), Sub(ray.From, t[0])
	p, q := Cross(ray.Direction, second), Cross(offset, first)
	determinant := Dot(first, p)
	u, v, distance := Dot(offset, p)/determinant, Dot(ray.Direction, q)/determinant, Dot(second, q)/determinant
	return distance, math.Abs(determinant) > 1e-12 && u >= -slack && v >= -slack && u+v <= 1+slack && distance >= 0 && distance <= ray.Reach
}
