package terrain

import (
	"math"
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// An axis lists where the ground is sampled along X or Z. Every cell border is a sample, and the samples
// within a cell are evenly spaced.
type axis struct {
	at []float64
	// borders holds the index of each cell's first sample, and then that of the very last.
	borders   []int
	firstCell int
}

func newAxis(lo, hi, cell, step float64) axis {
	const sliver = geom.GridStep
	a := axis{firstCell: int(math.Floor((lo + sliver) / cell))}
	for index, from := a.firstCell, lo; hi-from > sliver; index++ {
		to := min(hi, float64(float64(index+1)*cell))
		count := max(1, int(math.Round((to-from)/step)))
		a.borders = append(a.borders, len(a.at))
		for i := range count {
			a.at = append(a.at, exact.Lerp(from, to, float64(i)/float64(count)))
		}
		from = to
	}
	a.borders = append(a.borders, len(a.at))
	a.at = append(a.at, hi)
	return a
}

func (a axis) cells() int { return len(a.borders) - 1 }

// widest is the greatest distance between two neighbouring samples.
func (a axis) widest() float64 {
	widest := 0.0
	for _, first := range a.borders[:a.cells()] {
		widest = max(widest, a.at[first+1]-a.at[first])
	}
	return widest
}

// Locate gives the sample of an axis before x, and how far x lies towards the next, held to the ends of the axis.
func Locate(samples []float64, x float64) (index int, share float64) {
	index = min(max(sort.SearchFloat64s(samples, x)-1, 0), len(samples)-2)
	return index, exact.Clamp((x-samples[index])/(samples[index+1]-samples[index]), 0, 1)
}

// slice gives the samples of the nth cell with one more at each end, from which slopes at its borders are found.
func (a axis) slice(n int) []float64 {
	var at []float64
	for i := a.borders[n] - 1; i <= a.borders[n+1]+1; i++ {
		at = append(at, a.at[min(max(i, 0), len(a.at)-1)])
	}
	return at
}

// steps rounds a height down to the position grid, so that baking moves no ground, and ground which was cut below a road stays below it.
func steps(height float64) int32 {
	return int32(math.Floor(float64(exact.Clamp(height, -1e6, 1e6)*geom.GridSteps) + 0.01))
}

func metres(steps int32) float64 { return float64(float64(steps) / geom.GridSteps) }

// Lattice lists where a level's ground is sampled along X and along Z. With no terrain it lists nothing.
func Lattice(of layout.Ground) (x, z []float64) {
	if g, drawn := of.(*ground); drawn {
		return g.x.at, g.z.at
	}
	return nil, nil
}
