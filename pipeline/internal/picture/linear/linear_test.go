package linear

import (
	"math"
	"testing"
)

func TestEverySideIsSolved(t *testing.T) {
	want := [][]float64{{1, -4}, {2, 0.5}, {3, 0}}
	for name, rows := range map[string][][]float64{
		"plain":            {{2, 1, -1, 1, -7.5}, {1, 3, 2, 13, -2.5}, {1, 0, 4, 13, -4}},
		"a zero lead":      {{0, 1, 0, 2, 0.5}, {0, 0, 2, 6, 0}, {-1, 0, 0, -1, 4}},
		"a very small one": {{1e-8, 1, 1, 5 + 1e-8, 0.5 - 4e-8}, {-3, 1, 0, -1, 12.5}, {-7, 0, 1, -4, 28}},
	} {
		got, ok := Solve(rows)
		if !ok {
			t.Fatalf("%s has no solution", name)
		}
		for i := range want {
			if len(got[i]) != 2 || !(math.Hypot(got[i][0]-want[i][0], got[i][1]-want[i][1]) < 1e-12) {
				t.Errorf("%s: unknown %d is %v, not %v", name, i, got[i], want[i])
			}
		}
	}
}

func TestEquationsThatSettleNothingAreRefused(t *testing.T) {
	for name, rows := range map[string][][]float64{
		"repeated":                  {{1, 2, 3}, {2, 4, 6}},
		"at odds":                   {{1, 2, 3}, {1, 2, 4}},
		"repeated but for rounding": {{0.1, 0.7, 1}, {0.3, 2.1, 3}},
	} {
		if got, ok := Solve(rows); ok {
			t.Errorf("%s gave %v", name, got)
		}
	}
}
