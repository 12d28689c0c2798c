package render

import "github.com/kiln/kiln/internal/exact"

// field is a grid of numbers that can be softened and read between its cells.
type field struct {
	width, height int
	values        []float32
}

func newField(width, height int) field { return field{width, height, make([]float32, width*height)} }

// at blends the four cells around a position. Cell centres are at the halves, and edges extend outwards.
func (f *field) at(x, y float64) float64 {
	x, y = exact.Clamp(x-0.5, 0, float64(f.width-1)), exact.Clamp(y-0.5, 0, float64(f.height-1))
	left, top := int(x), int(y)
	row := func(y int) float64 {
		values := f.values[y*f.width:]
		return exact.Lerp(float64(values[left]), float64(values[min(left+1, f.width-1)]), x-float64(left))
	}
	return exact.Lerp(row(top), row(min(top+1, f.height-1)), y-float64(top))
}

// halved is the field at half the size, smoothed so that no grid shows.
func (f *field) halved() field {
	across := f.halvedAndTurned()
	return across.halvedAndTurned()
}

// halvedAndTurned halves the rows with a binomial filter, and makes them the columns.
func (f *field) halvedAndTurned() field {
	to := newField(f.height, (f.width+1)/2)
	for y := range f.height {
		row := f.values[y*f.width:][:f.width]
		for x := range to.height {
			var sum float32
			for i, weight := range [...]float32{1, 5, 10, 10, 5, 1} {
				sum += float32(weight * row[max(0, min(2*x+i-2, f.width-1))])
			}
			to.values[x*to.width+y] = sum / 32
		}
	}
	return to
}
