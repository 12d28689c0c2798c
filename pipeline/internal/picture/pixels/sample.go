package pixels

import (
	"image"
	"math"

	"github.com/kiln/kiln/internal/exact"
)

// Point is a place in a picture. Y runs down.
type Point struct{ X, Y float64 }

// PointOf reads [x, y].
func PointOf(a [2]float64) Point { return Point{a[0], a[1]} }

// Array is the point as artifacts hold it, to a hundredth of a pixel.
func (a Point) Array() [2]float64 { return [2]float64{exact.Round(a.X, 2), exact.Round(a.Y, 2)} }

// Add moves a by b.
func (a Point) Add(b Point) Point { return Point{a.X + b.X, a.Y + b.Y} }

// Sub is the way from b to a.
func (a Point) Sub(b Point) Point { return Point{a.X - b.X, a.Y - b.Y} }

// Scale multiplies both coordinates.
func (a Point) Scale(s float64) Point { return Point{float64(a.X * s), float64(a.Y * s)} }

// Cross is positive when b lies clockwise of a, as the picture shows them.
func (a Point) Cross(b Point) float64 { return float64(a.X*b.Y) - float64(a.Y*b.X) }

// Distance is in pixels.
func (a Point) Distance(b Point) float64 { return exact.Hypot(a.X-b.X, a.Y-b.Y) }

// Ink is a colour multiplied by its alpha, which runs from 0 to 1. Inks can be averaged with no dark fringe.
type Ink struct {
	RGB
	A float64
}

// InkAt is pixel i as an ink.
func InkAt(p *image.NRGBA, i int) Ink {
	alpha := float64(Alpha(p, i)) / 255
	return Ink{Color(p, i).Scale(alpha), alpha}
}

// Plus adds some weight of b.
func (a Ink) Plus(b Ink, weight float64) Ink {
	return Ink{a.Add(b.Scale(weight)), a.A + float64(b.A*weight)}
}

// Over lays a on top of b.
func (a Ink) Over(b Ink) Ink { return a.Plus(b, 1-a.A) }

// Contrast is how unlike two inks are, in levels. Alpha counts as a fourth channel.
func (a Ink) Contrast(b Ink) float64 {
	d := a.Plus(b, -1)
	return math.Sqrt(d.Dot(d.RGB) + float64(255*255*d.A*d.A))
}

// SetInk writes pixel i.
func SetInk(p *image.NRGBA, i int, ink Ink) {
	Set(p, i, ink.Scale(1/max(ink.A, 1e-9)), Level(255*ink.A))
}

// Sample blends the four pixels round a point. Everything outside the picture is clear.
func Sample(p *image.NRGBA, at Point) Ink {
	width, height := p.Rect.Dx(), p.Rect.Dy()
	x, y := exact.Clamp(at.X-0.5, -2, float64(width)), exact.Clamp(at.Y-0.5, -2, float64(height))
	left, top := math.Floor(x), math.Floor(y)
	var sum Ink
	for dy, down := range [2]float64{1 - (y - top), y - top} {
		for dx, across := range [2]float64{1 - (x - left), x - left} {
			if column, row := int(left)+dx, int(top)+dy; column >= 0 && column < width && row >= 0 && row < height {
				sum = sum.Plus(InkAt(p, row*width+column), down*across)
			}
		}
	}
	return sum
}
