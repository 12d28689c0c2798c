package paint

import (
	"image"
	"math"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// An alignment carries a point of the sprite to the same point of its mask.
type alignment struct{ from, to, scale pixels.Point }

func (a alignment) carry(p pixels.Point) pixels.Point {
	d := p.Sub(a.from)
	return a.to.Add(pixels.Point{X: float64(d.X * a.scale.X), Y: float64(d.Y * a.scale.Y)})
}

// moments gives the centre of a silhouette and its spread about it.
func moments(p *image.NRGBA) (centre, spread pixels.Point) {
	var sum, squares pixels.Point
	total := 1e-9
	for i := range pixels.Count(p) {
		if alpha := float64(pixels.Alpha(p, i)); alpha > 0 {
			at := pixels.GridOf(p).Centre(i)
			sum, total = sum.Add(at.Scale(alpha)), total+alpha
			squares = squares.Add(pixels.Point{X: at.X * at.X, Y: at.Y * at.Y}.Scale(alpha))
		}
	}
	centre = sum.Scale(1 / total)
	deviation := func(square, mean float64) float64 { return math.Sqrt(max(square/total-float64(mean*mean), 1.0/12)) }
	return centre, pixels.Point{X: deviation(squares.X, centre.X), Y: deviation(squares.Y, centre.Y)}
}

// A comparison looks at a sprite and its mask through a few thousand points.
type comparison struct {
	mask   *image.NRGBA
	points []pixels.Point
	inks   []pixels.Ink
}

func compare(sprite, mask *image.NRGBA) comparison {
	content := pixels.Content(sprite)
	area := content.Inset(-content.Dx() / 20).Intersect(sprite.Rect)
	step := int(math.Sqrt(float64(area.Dx()*area.Dy())/8000)) + 1
	c := comparison{mask: mask}
	// Rows and columns are staggered, so that level and upright edges cannot slip between the points.
	for y, row := area.Min.Y, 0; y < area.Max.Y; y, row = y+step, row+1 {
		for x, column := area.Min.X, 0; x < area.Max.X; x, column = x+step, column+1 {
			at := pixels.Point{X: float64(x+row%step) + 0.5, Y: float64(y+column%step) + 0.5}
			c.points, c.inks = append(c.points, at), append(c.inks, pixels.Sample(sprite, at))
		}
	}
	return c
}

// mismatch is the share of the subject where the two pictures disagree: in outline anywhere, and in
// colour outside the panels.
func (c comparison) mismatch(a alignment) float64 {
	wrong, total := 0.0, 1e-9
	for k, at := range c.points {
		own, other := c.inks[k], pixels.Sample(c.mask, a.carry(at))
		difference := math.Abs(own.A - other.A)
		if magenta(other.RGB) < 30 {
			difference = max(difference, min(own.Contrast(other)/128, 1)-0.15)
		}
		wrong, total = wrong+difference, total+max(own.A, other.A)
	}
	return wrong / total
}

// align starts from the better of two guesses, that the canvases match or that the silhouettes do,
// and then nudges the offset and the scale for as long as that helps.
func align(sprite, mask *image.NRGBA) (best alignment, mismatch float64) {
	centre, spread := moments(sprite)
	maskCentre, maskSpread := moments(mask)
	canvas := alignment{scale: pixels.Point{
		X: float64(mask.Rect.Dx()) / float64(sprite.Rect.Dx()), Y: float64(mask.Rect.Dy()) / float64(sprite.Rect.Dy()),
	}}
	c := compare(sprite, mask)
	best = alignment{centre, canvas.carry(centre), canvas.scale}
	mismatch = c.mismatch(best)
	try := func(a alignment) bool {
		m := c.mismatch(a)
		if m >= mismatch-1e-5 {
			return false
		}
		best, mismatch = a, m
		return true
	}
	try(alignment{centre, maskCentre, pixels.Point{X: maskSpread.X / spread.X, Y: maskSpread.Y / spread.Y}})
	for step, rounds := max(maskSpread.X/50, 1), 0; step > 0.2 && rounds < 40; rounds++ {
		moved := false
		for _, way := range []pixels.Point{{X: step}, {X: -step}, {Y: step}, {Y: -step}} {
			moved = try(alignment{centre, best.to.Add(way), best.scale}) || moved
			stretch := pixels.Point{X: way.X / (2 * spread.X), Y: way.Y / (2 * spread.Y)}
			moved = try(alignment{centre, best.to, best.scale.Add(stretch)}) || moved
		}
		if !moved {
			step /= 2
		}
	}
	return best, mismatch
}
