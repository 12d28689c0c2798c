package livery

import (
	"errors"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/picture/linear"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// ErrFlatMatch is returned for matched points that do not settle a warp.
var ErrFlatMatch = errors.New("the matched points lie in one line, or two of them are the same")

// The cells of a carried slot. A flank bends more along its length than down it.
const warpColumns, warpRows = 6, 2

// warpUnit brings pixel coordinates near 1, which keeps the equations well scaled.
const warpUnit = 1.0 / 256

// Carry takes a side view's slots onto another view of the car, given pairs of points: one on the side
// view and the same spot on the other. The warp is a thin-plate spline (Bookstein, 1989), which passes
// through every pair and bends as little as it can.
func Carry(slots []wire.DecalSlot, pairs [][2]pixels.Point) ([]wire.DecalSlot, error) {
	rows, n := make([][]float64, len(pairs)+3), len(pairs)
	for r := range rows {
		rows[r] = make([]float64, n+5)
	}
	for r, pair := range pairs {
		terms := warpTerms(pairs, pair[0])
		copy(rows[r], append(terms, pair[1].X, pair[1].Y))
		for k := range 3 {
			rows[n+k][r] = terms[n+k]
		}
	}
	weights, ok := linear.Solve(rows)
	if !ok || inLine(pairs, 0) || inLine(pairs, 1) {
		return nil, ErrFlatMatch
	}
	carried := make([]wire.DecalSlot, len(slots))
	for s, slot := range slots {
		points := make([][][2]float64, warpRows+1)
		for row := range points {
			for column := range warpColumns + 1 {
				var to pixels.Point
				for k, term := range warpTerms(pairs, pointOn(slot, float64(column)/warpColumns, float64(row)/warpRows)) {
					to = to.Add(pixels.Point{X: weights[k][0], Y: weights[k][1]}.Scale(term))
				}
				points[row] = append(points[row], to.Array())
			}
		}
		carried[s] = readable(wire.DecalSlot{Name: slot.Name, Aspect: slot.Aspect, Points: points})
	}
	return carried, nil
}

func warpTerms(pairs [][2]pixels.Point, at pixels.Point) []float64 {
	terms := make([]float64, len(pairs), len(pairs)+5)
	for k, pair := range pairs {
		if r := at.Distance(pair[0]) * warpUnit; r > 0 {
			terms[k] = r * r * exact.Log(r)
		}
	}
	return append(terms, 1, at.X*warpUnit, at.Y*warpUnit)
}

// inLine reports whether one view's points all lie within a pixel of a line.
func inLine(pairs [][2]pixels.Point, view int) bool {
	first, far := pairs[0][view], pairs[0][view]
	for _, pair := range pairs {
		if first.Distance(pair[view]) > first.Distance(far) {
			far = pair[view]
		}
	}
	for _, pair := range pairs {
		if math.Abs(far.Sub(first).Cross(pair[view].Sub(first))) > first.Distance(far) {
			return false
		}
	}
	return true
}

// pointOn is the point of a side view's slot, which is a parallelogram, at a place in the unit square.
func pointOn(slot wire.DecalSlot, u, v float64) pixels.Point {
	corner := pixels.PointOf(slot.Points[0][0])
	across := pixels.PointOf(slot.Points[0][len(slot.Points[0])-1]).Sub(corner)
	down := pixels.PointOf(slot.Points[len(slot.Points)-1][0]).Sub(corner)
	return corner.Add(across.Scale(u)).Add(down.Scale(v))
}
