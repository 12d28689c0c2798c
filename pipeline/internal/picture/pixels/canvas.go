package pixels

import (
	"image"

	"github.com/kiln/kiln/internal/bulk"
	"github.com/kiln/kiln/internal/exact"
)

// New makes a clear picture.
func New(width, height int) *image.NRGBA {
	return &image.NRGBA{Pix: bulk.Make[byte](4 * width * height), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
}

// Filled makes a picture of one colour.
func Filled(width, height int, c RGB) *image.NRGBA {
	p := New(width, height)
	for i := range width * height {
		Set(p, i, c, 255)
	}
	return p
}

// Count is the number of pixels.
func Count(p *image.NRGBA) int { return len(p.Pix) / 4 }

// Crop copies a rectangle. Any of it outside the picture is clear.
func Crop(p *image.NRGBA, r image.Rectangle) *image.NRGBA {
	out := New(r.Dx(), r.Dy())
	Paste(out, p, r.Min.Mul(-1))
	return out
}

// Clone copies a picture.
func Clone(p *image.NRGBA) *image.NRGBA { return Crop(p, p.Rect) }

// Paste replaces part of onto with p, whose corner goes to at.
func Paste(onto, p *image.NRGBA, at image.Point) {
	r := p.Rect.Add(at).Intersect(onto.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		copy(onto.Pix[onto.PixOffset(r.Min.X, y):][:4*r.Dx()], p.Pix[p.PixOffset(r.Min.X-at.X, y-at.Y):])
	}
}

// Draw lays p over onto, with its corner at at.
func Draw(onto, p *image.NRGBA, at image.Point) {
	r := p.Rect.Add(at).Intersect(onto.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if ink := InkAt(p, p.PixOffset(x-at.X, y-at.Y)/4); ink.A > 0 {
				i := onto.PixOffset(x, y) / 4
				SetInk(onto, i, ink.Over(InkAt(onto, i)))
			}
		}
	}
}

// Content is the least rectangle that holds every pixel that is not clear.
func Content(p *image.NRGBA) image.Rectangle {
	var content image.Rectangle
	width := p.Rect.Dx()
	for y := range p.Rect.Dy() {
		left, right := 0, width
		for left < right && Alpha(p, y*width+left) == 0 {
			left++
		}
		for left < right && Alpha(p, y*width+right-1) == 0 {
			right--
		}
		content = content.Union(image.Rect(left, y, right, y+1))
	}
	return content
}

// BlankClear sets clear pixels to black, so that pictures that look the same are the same.
func BlankClear(p *image.NRGBA) {
	for i := range Count(p) {
		if Alpha(p, i) == 0 {
			clear(p.Pix[4*i : 4*i+3])
		}
	}
}

// Fade eases the picture out towards its top, right, bottom and left edges, each over a fraction of its size.
func Fade(p *image.NRGBA, edges [4]float64) {
	ease := func(i, count int, before, after float64) float64 {
		at, factor := (float64(i)+0.5)/float64(count), 1.0
		if before > 0 {
			factor = exact.Smoothstep(0, before, at)
		}
		if after > 0 {
			factor *= exact.Smoothstep(0, after, 1-at)
		}
		return factor
	}
	width, height := p.Rect.Dx(), p.Rect.Dy()
	for i := range Count(p) {
		factor := ease(i/width, height, edges[0], edges[2]) * ease(i%width, width, edges[3], edges[1])
		Set(p, i, Color(p, i), Level(factor*float64(Alpha(p, i))))
	}
}

// Extrude repeats the picture's edges outwards.
func Extrude(p *image.NRGBA, by int) *image.NRGBA {
	if by == 0 {
		return p
	}
	out := New(p.Rect.Dx()+2*by, p.Rect.Dy()+2*by)
	for i := range Count(out) {
		from := GridOf(p).Index(GridOf(out).Centre(i).Sub(Point{float64(by), float64(by)}))
		copy(out.Pix[4*i:4*i+4], p.Pix[4*from:])
	}
	return out
}
