// Package linear solves the small systems of equations behind a fitted backdrop and a warp.
package linear

import "math"

// Solve finds x in matrix × x = sides by Gauss-Jordan elimination. Each row holds its coefficients and
// then its right-hand sides, and is overwritten. Row i of the result is unknown i for every side.
// It reports false when the equations do not settle the unknowns.
func Solve(rows [][]float64) ([][]float64, bool) {
	n := len(rows)
	for column := range n {
		pivot := column
		for r := column + 1; r < n; r++ {
			if math.Abs(rows[r][column]) > math.Abs(rows[pivot][column]) {
				pivot = r
			}
		}
		rows[column], rows[pivot] = rows[pivot], rows[column]
		lead := rows[column][column]
		if math.Abs(lead) < 1e-9 {
			return nil, false
		}
		for k := range rows[column] {
			rows[column][k] /= lead
		}
		for r, row := range rows {
			if factor := row[column]; r != column {
				for k := range row {
					row[k] -= float64(factor * rows[column][k])
				}
			}
		}
	}
	unknowns := make([][]float64, n)
	for r, row := range rows {
		unknowns[r] = row[n:]
	}
	return unknowns, true
}
