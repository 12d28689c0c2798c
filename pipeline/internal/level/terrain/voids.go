package terrain

import (
	"context"
	"iter"
	"math"

	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
)

func isVoid(sample float32) bool { return math.IsNaN(float64(sample)) }

// fillVoids closes the holes of an elevation model from their edges inwards, a ring at a time. Each sample
// becomes the mean of its known neighbours. It gives how many it filled.
func fillVoids(ctx context.Context, e imagefile.Elevation) (filled int) {
	queued := make([]bool, len(e.Samples))
	var ring []int
	enqueueAround := func(i int) {
		for next := range neighbours(e, i) {
			if !queued[next] && isVoid(e.Samples[next]) {
				queued[next] = true
				ring = append(ring, next)
			}
		}
	}
	for i := 0; i < len(e.Samples) && (i%e.Width > 0 || ctx.Err() == nil); i++ {
		if !isVoid(e.Samples[i]) {
			enqueueAround(i)
		}
	}
	for len(ring) > 0 && ctx.Err() == nil {
		current := ring
		ring = nil
		means := make([]float32, len(current))
		for k, i := range current {
			means[k] = meanAround(e, i)
		}
		for k, i := range current {
			e.Samples[i] = means[k]
			enqueueAround(i)
		}
		filled += len(current)
	}
	return filled
}

func meanAround(e imagefile.Elevation, i int) float32 {
	var sum, count float64
	for next := range neighbours(e, i) {
		if !isVoid(e.Samples[next]) {
			sum += float64(e.Samples[next])
			count++
		}
	}
	return float32(sum / count)
}

// neighbours yields a sample and the eight around it, where they exist.
func neighbours(e imagefile.Elevation, i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		column, row := i%e.Width, i/e.Width
		for y := max(row-1, 0); y <= min(row+1, e.Height-1); y++ {
			for x := max(column-1, 0); x <= min(column+1, e.Width-1); x++ {
				if !yield(y*e.Width + x) {
					return
				}
			}
		}
	}
}
