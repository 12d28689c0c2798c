// Package picturetest draws and measures pictures for the tests of the picture packages.
package picturetest

import (
	"image"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// Colours that tests draw with.
var (
	Green   = pixels.RGB{R: 20, G: 220, B: 40}
	Red     = pixels.RGB{R: 210, G: 30, B: 30}
	Blue    = pixels.RGB{R: 30, G: 60, B: 200}
	Dark    = pixels.RGB{R: 30, G: 30, B: 34}
	Magenta = pixels.RGB{R: 255, B: 255}
)

// CorpusFile reads a file of the folder named by KILN_CORPUS, or skips the test.
func CorpusFile(t testing.TB, name string) []byte {
	t.Helper()
	if os.Getenv("KILN_CORPUS") == "" {
		t.Skip("KILN_CORPUS is not set")
	}
	file, err := os.ReadFile(filepath.Join(os.Getenv("KILN_CORPUS"), name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// Corpus decodes a picture of the corpus.
func Corpus(t testing.TB, name string) *image.NRGBA {
	t.Helper()
	return Decode(t, CorpusFile(t, name))
}

// Decode reads a file that must be a picture.
func Decode(t testing.TB, file []byte) *image.NRGBA {
	t.Helper()
	picture, err := imagefile.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// PNG encodes a picture.
func PNG(t testing.TB, picture *image.NRGBA) []byte {
	t.Helper()
	file, err := imagefile.Encode(picture, imagefile.PNG, 0)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// Box draws a rectangle.
func Box(p *image.NRGBA, left, top, right, bottom int, c pixels.RGB) {
	pixels.Paste(p, pixels.Filled(right-left, bottom-top, c), image.Pt(left, top))
}

// Disc draws a circle whose edge fades over soft pixels.
func Disc(p *image.NRGBA, x, y, radius, soft float64, c pixels.RGB) {
	for i := range pixels.Count(p) {
		if alpha := min(0.5+(radius-pixels.GridOf(p).Centre(i).Distance(pixels.Point{X: x, Y: y}))/soft, 1); alpha > 0 {
			pixels.SetInk(p, i, pixels.Ink{RGB: c.Scale(alpha), A: alpha}.Over(pixels.InkAt(p, i)))
		}
	}
}

// Car draws a side view, 200 × 100, that faces right. Its wheels are at x = 50 and 150, y = 72, with radius 18.
func Car(body pixels.RGB) *image.NRGBA {
	p := pixels.New(200, 100)
	Box(p, 10, 38, 190, 76, body)
	Box(p, 40, 14, 120, 38, body)
	Box(p, 48, 19, 112, 36, pixels.RGB{R: 170, G: 200, B: 240})
	for _, x := range []float64{50, 150} {
		Disc(p, x, 72, 18, 1, Dark)
		Disc(p, x, 72, 10, 1, pixels.RGB{R: 200, G: 200, B: 200})
	}
	return p
}

// On lays a picture over a plain colour.
func On(behind pixels.RGB, p *image.NRGBA) *image.NRGBA {
	out := pixels.Filled(p.Rect.Dx(), p.Rect.Dy(), behind)
	pixels.Draw(out, p, image.Point{})
	return out
}

// At is the colour of a pixel.
func At(p *image.NRGBA, x, y int) pixels.RGB { return pixels.Color(p, y*p.Rect.Dx()+x) }

// Difference is the mean and the greatest difference between two pictures' levels, alpha included.
// Colour is weighed by alpha. Pictures of different sizes differ without bound.
func Difference(a, b *image.NRGBA) (mean, worst float64) {
	if a.Rect != b.Rect {
		return math.Inf(1), math.Inf(1)
	}
	for i := range pixels.Count(a) {
		d := pixels.InkAt(a, i).Plus(pixels.InkAt(b, i), -1)
		for _, level := range []float64{d.R, d.G, d.B, 255 * d.A} {
			mean, worst = mean+math.Abs(level), max(worst, math.Abs(level))
		}
	}
	return mean / float64(len(a.Pix)), worst
}
