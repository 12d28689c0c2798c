// Package proof lays out the labelled pictures that `kiln render` shows of 2D assets.
package proof

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// A Card is a picture with a line of text and some colours under it.
type Card struct {
	Picture  *image.NRGBA
	Label    string
	Swatches []pixels.RGB
}

const (
	margin  = 12
	caption = 20
	swatch  = 14
	// largest is about the greatest side of a whole proof, past which its pictures are shrunk.
	largest = 4096
)

// Cards sets cards in a grid that is a little wider than it is high. Clear pixels show a chequer.
func Cards(cards []Card) *image.NRGBA {
	var cell image.Point
	for _, card := range cards {
		cell = image.Pt(max(cell.X, card.Picture.Rect.Dx()), max(cell.Y, card.Picture.Rect.Dy()))
	}
	columns := min(max(int(math.Round(math.Sqrt(1.5*float64(len(cards)*cell.Y)/float64(cell.X)))), 1), len(cards))
	rows := (len(cards) + columns - 1) / columns
	shrink := min(largest/float64(max(columns*cell.X, rows*cell.Y)), 1)
	cell = image.Pt(pixels.Scaled(cell.X, shrink), pixels.Scaled(cell.Y, shrink))
	for _, card := range cards {
		cell.X = max(cell.X, min(labelWidth(card.Label), 400)+len(card.Swatches)*swatch+4)
	}
	pitch := cell.Add(image.Pt(margin, margin+caption))
	sheet := pixels.Filled(columns*pitch.X+margin, rows*pitch.Y+margin, pixels.RGB{R: 38, G: 40, B: 46})
	for k, card := range cards {
		corner := image.Pt(margin+k%columns*pitch.X, margin+k/columns*pitch.Y)
		picture := pixels.Resize(card.Picture, pixels.Scaled(card.Picture.Rect.Dx(), shrink), pixels.Scaled(card.Picture.Rect.Dy(), shrink))
		pixels.Paste(sheet, chequer(cell), corner)
		pixels.Draw(sheet, picture, corner.Add(cell.Sub(picture.Rect.Size()).Div(2)))
		Label(sheet, corner.Add(image.Pt(0, cell.Y+15)), card.Label)
		for n, colour := range card.Swatches {
			pixels.Paste(sheet, pixels.Filled(swatch-2, swatch-2, colour), corner.Add(cell).Add(image.Pt((n-len(card.Swatches))*swatch, 4)))
		}
	}
	return sheet
}

func chequer(size image.Point) *image.NRGBA {
	p := pixels.New(size.X, size.Y)
	for i := range pixels.Count(p) {
		at := pixels.GridOf(p).At(i)
		pixels.Set(p, i, pixels.White.Scale(0.56+float64(0.05*float64((at.X/8+at.Y/8)%2))), 255)
	}
	return p
}

func labelWidth(text string) int { return font.MeasureString(basicfont.Face7x13, text).Ceil() }

// Label writes white text, shadowed so that it reads on any colour. at is the left end of its baseline.
func Label(onto *image.NRGBA, at image.Point, text string) {
	for k, ink := range []image.Image{image.Black, image.White} {
		pen := font.Drawer{Dst: onto, Src: ink, Face: basicfont.Face7x13, Dot: fixed.P(at.X+1-k, at.Y+1-k)}
		pen.DrawString(text)
	}
}

// Line draws a thin line through some points.
func Line(onto *image.NRGBA, colour pixels.RGB, points ...pixels.Point) {
	grid := pixels.GridOf(onto)
	for k := 1; k < len(points); k++ {
		steps := int(min(2*points[k].Distance(points[k-1]), 4*largest)) + 1
		for step := range steps + 1 {
			at := points[k-1].Add(points[k].Sub(points[k-1]).Scale(float64(step) / float64(steps)))
			if i := grid.Index(at); grid.Centre(i).Distance(at) < 1.5 {
				pixels.Set(onto, i, colour, 255)
			}
		}
	}
}
