package livery

import (
	"image"
	"math"
	"sync"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// The size of one digit in the strip, and half the width of the pen that draws it.
const (
	digitWidth, digitHeight = 64, 96
	pen                     = 8
)

// stroke is the path of the pen. Its Z runs down the picture.
type stroke []geom.Vec2

func (s stroke) to(x, y float64) stroke { return append(s, geom.Vec2{X: x, Z: y}) }

// arc follows an ellipse. Angles run clockwise from three o'clock.
func (s stroke) arc(x, y, wide, high, from, to float64) stroke {
	const steps = 24
	for k := range steps + 1 {
		sin, cos := exact.SinCosDegrees(exact.Lerp(from, to, float64(k)/steps))
		s = s.to(x+float64(wide*cos), y+float64(high*sin))
	}
	return s
}

// Digits is a white strip of the digits from 0 to 9. They are drawn from strokes, because a font
// rasteriser gives other pixels on other processors. The picture is shared, so nothing may change it.
var Digits = sync.OnceValue(func() *image.NRGBA {
	var s stroke
	strokes := [10]stroke{
		s.arc(32, 32, 20, 21, 180, 360).arc(32, 64, 20, 21, 0, 180).to(12, 32),
		s.to(17, 26).to(37, 11).to(37, 85),
		s.arc(32, 30, 19, 19, 185, 395).to(13, 85).to(52, 85),
		s.arc(31, 28, 18, 17, 205, 450).to(27, 45).arc(31, 65, 21, 20, 270, 515),
		s.to(43, 85).to(43, 11).to(39, 11).to(11, 64).to(53, 64),
		s.to(49, 11).to(17, 11).to(15, 45).arc(31, 62, 21, 23, 235, 505),
		s.to(39, 11).arc(32, 64, 20, 21, 205, 565),
		s.to(12, 11).to(52, 11).to(25, 85),
		s.arc(32, 28, 17, 17, 90, 450).arc(32, 65, 20, 20, 270, 630),
		s.to(25, 85).arc(32, 32, 20, 21, 25, 385),
	}
	strip := pixels.New(10*digitWidth, digitHeight)
	for i := range pixels.Count(strip) {
		centre := pixels.GridOf(strip).Centre(i)
		digit := int(centre.X) / digitWidth
		at, distance := geom.Vec2{X: centre.X - float64(digit*digitWidth), Z: centre.Y}, math.Inf(1)
		for k := range strokes[digit][1:] {
			nearest, _ := geom.Nearest(strokes[digit][k], strokes[digit][k+1], at)
			distance = min(distance, nearest.Distance(at))
		}
		pixels.Set(strip, i, pixels.White, pixels.Level(255*(pen+0.5-distance)))
	}
	return strip
})

// Number sets a race number, on a disc if it has one. The text must be digits.
func Number(text string, c pixels.RGB, disc *pixels.RGB) *image.NRGBA {
	line := pixels.New(len(text)*digitWidth, digitHeight)
	for k := range len(text) {
		left := int(text[k]-'0') * digitWidth
		pixels.Paste(line, pixels.Crop(Digits(), image.Rect(left, 0, left+digitWidth, digitHeight)), image.Pt(k*digitWidth, 0))
	}
	for i := range pixels.Count(line) {
		pixels.Set(line, i, c, pixels.Alpha(line, i))
	}
	if disc == nil {
		return line
	}
	radius := int(math.Ceil(exact.Hypot(float64(line.Rect.Dx()), digitHeight)/2)) + 4
	roundel, centre := pixels.New(2*radius, 2*radius), pixels.Point{X: float64(radius), Y: float64(radius)}
	for i := range pixels.Count(roundel) {
		pixels.Set(roundel, i, *disc, pixels.Level(255*(float64(radius)-pixels.GridOf(roundel).Centre(i).Distance(centre))))
	}
	pixels.Draw(roundel, line, image.Pt(radius-line.Rect.Dx()/2, radius-digitHeight/2))
	return roundel
}
