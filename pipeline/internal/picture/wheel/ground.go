package wheel

import (
	"image"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// solid is the least alpha of a vehicle. Anything fainter is its shadow or its soft edge.
const solid = 0.75

// underside gives the lower edge of the silhouette in each column, to a fraction of a pixel, or 0 where
// the column is empty.
func underside(p *image.NRGBA) []float64 {
	grid := pixels.GridOf(p)
	edge := make([]float64, grid.Width)
	for x := range edge {
		below := 0.0
		for y := grid.Height - 1; y >= 0; y-- {
			alpha := float64(pixels.Alpha(p, y*grid.Width+x)) / 255
			if alpha >= solid {
				edge[x] = float64(y) + alpha + below
				break
			}
			below = alpha
		}
	}
	return edge
}

// LevelGround is the line that a side view stands on, from one end of it to the other: under the first
// and last wheels, or with fewer than two, under the lowest pixel.
func LevelGround(p *image.NRGBA, wheels []Wheel) [2]pixels.Point {
	content := pixels.Content(p)
	left, right := float64(content.Min.X), float64(content.Max.X)
	if n := len(wheels); n >= 2 && wheels[0].Hub.X != wheels[n-1].Hub.X {
		a, b := wheels[0], wheels[n-1]
		slope := (b.Hub.Y + b.Radius - a.Hub.Y - a.Radius) / (b.Hub.X - a.Hub.X)
		under := func(x float64) pixels.Point {
			return pixels.Point{X: x, Y: a.Hub.Y + a.Radius + float64(slope*(x-a.Hub.X))}
		}
		return [2]pixels.Point{under(left), under(right)}
	}
	lowest := pixels.Quantile(underside(p), 1)
	if lowest == 0 {
		lowest = float64(content.Max.Y)
	}
	return [2]pixels.Point{{X: left, Y: lowest}, {X: right, Y: lowest}}
}

// SlopingGround is the line that a three-quarter view stands on: the longest edge of the lower hull of
// its silhouette, which runs under the near wheels.
func SlopingGround(p *image.NRGBA) [2]pixels.Point {
	var hull []pixels.Point
	for x, y := range underside(p) {
		if y == 0 {
			continue
		}
		next := pixels.Point{X: float64(x) + 0.5, Y: y}
		for n := len(hull); n >= 2 && hull[n-1].Sub(hull[n-2]).Cross(next.Sub(hull[n-1])) >= 0; n-- {
			hull = hull[:n-1]
		}
		hull = append(hull, next)
	}
	if len(hull) < 2 {
		return LevelGround(p, nil)
	}
	longest := [2]pixels.Point(hull)
	for i := range hull[1:] {
		if hull[i].Distance(hull[i+1]) > longest[0].Distance(longest[1]) {
			longest = [2]pixels.Point(hull[i:])
		}
	}
	return longest
}
