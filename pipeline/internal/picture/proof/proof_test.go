package proof

import (
	"image"
	"testing"

	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// found gives the bounds and the count of the pixels of a colour.
func found(p *image.NRGBA, c pixels.RGB) (bounds image.Rectangle, count int) {
	for i := range pixels.Count(p) {
		if pixels.Color(p, i) == c {
			at := pixels.GridOf(p).At(i)
			bounds = bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			count++
		}
	}
	return bounds, count
}

func TestEveryCardIsShownWholeAndInReadingOrder(t *testing.T) {
	var cards []Card
	for k := range 7 {
		shade := float64(100 + k)
		cards = append(cards, Card{pixels.Filled(20+k, 40-k, pixels.RGB{R: shade}), "a label wider than its picture", []pixels.RGB{{B: shade}}})
	}
	sheet := Cards(cards)
	var last image.Rectangle
	for k, card := range cards {
		bounds, count := found(sheet, pixels.Color(card.Picture, 0))
		if bounds.Size() != card.Picture.Rect.Size() || count != pixels.Count(card.Picture) {
			t.Errorf("card %d has %d pixels in %v", k, count, bounds)
		}
		if bounds.Min.X < last.Max.X && bounds.Min.Y < last.Max.Y {
			t.Errorf("card %d is at %v, after one at %v", k, bounds, last)
		}
		chip, count := found(sheet, card.Swatches[0])
		if count != (swatch-2)*(swatch-2) || chip.Min.Y < bounds.Max.Y {
			t.Errorf("the swatch of card %d has %d pixels in %v", k, count, chip)
		}
		last = bounds
	}
	_, alone := found(Cards([]Card{{Picture: pixels.New(300, 1), Label: cards[0].Label}}), pixels.White)
	if _, all := found(sheet, pixels.White); alone == 0 || all != len(cards)*alone {
		t.Errorf("one label has %d pixels, and %d have %d", alone, len(cards), all)
	}
}

func TestAVastPictureShrinksInProportion(t *testing.T) {
	sheet := Cards([]Card{{Picture: pixels.Filled(2*largest, 8, draw.Red)}})
	if bounds, _ := found(sheet, draw.Red); bounds.Size() != image.Pt(largest, 4) {
		t.Errorf("it is shown in %v", bounds)
	}
}

func TestALineHasNoGapsAndIsNotSmearedAlongTheEdgeThatItLeavesBy(t *testing.T) {
	p := pixels.New(20, 10)
	Line(p, draw.Red, pixels.Point{X: 0.5, Y: 0.5}, pixels.Point{X: 30.5, Y: 30.5})
	for k := range 10 {
		if draw.At(p, k, k) != draw.Red {
			t.Errorf("there is a gap at %d, %d", k, k)
		}
	}
	// It leaves at 10, 10, and may touch the pixel beside that corner.
	if bounds, _ := found(p, draw.Red); bounds.Max.X > 11 {
		t.Errorf("the line covers %v", bounds)
	}
}
