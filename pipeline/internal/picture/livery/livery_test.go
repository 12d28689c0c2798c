package livery

import (
	"errors"
	"image"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// door is 24 × 12 pixels, from 4, 2.
var door = wire.DecalSlot{Aspect: 2, Points: [][][2]float64{{{4, 2}, {28, 2}}, {{4, 14}, {28, 14}}}}

func TestAStripeInksEachPixelByTheShareThatItCovers(t *testing.T) {
	// The slot is square, so some samples lie on the edge that its triangles share.
	square := wire.DecalSlot{Points: [][][2]float64{{{0, 0}, {8, 0}}, {{0, 8}, {8, 8}}}}
	coat := pixels.Filled(10, 10, pixels.RGB{})
	Stripe(square, wire.LiveryStripe{At: 0.5, Width: 2.5 / 8}, pixels.RGB{R: 200}).lay(coat)
	for i := range pixels.Count(coat) {
		at := pixels.GridOf(coat).At(i)
		want := map[int]float64{2: 50, 3: 200, 4: 200, 5: 50}[at.Y]
		if at.X >= 8 {
			want = 0
		}
		if got := pixels.Color(coat, i).R; got != want {
			t.Errorf("%v is %g, not %g", at, got, want)
		}
	}
}

func TestADecalJustFitsItsSlotAndKeepsItsProportions(t *testing.T) {
	for _, c := range []struct {
		width, height int
		size          float64
		want          image.Rectangle
	}{
		{200, 200, 1, image.Rect(10, 2, 22, 14)},
		{200, 200, 0.5, image.Rect(13, 5, 19, 11)},
		{600, 100, 1, image.Rect(4, 6, 28, 10)},
	} {
		coat := pixels.New(32, 16)
		Decal(door, wire.SlotPlace{At: [2]float64{0.5, 0.5}, Size: c.size}, pixels.Filled(c.width, c.height, draw.Red)).lay(coat)
		if got := pixels.Content(coat); got != c.want {
			t.Errorf("%+v covers %v", c, got)
		}
	}
}

func pair(x, y, toX, toY float64) [2]pixels.Point {
	return [2]pixels.Point{{X: x, Y: y}, {X: toX, Y: toY}}
}

func TestAWarpPassesThroughEveryPairUnlessTheyAreFlat(t *testing.T) {
	pairs := [][2]pixels.Point{pair(4, 2, 10, 10), pair(28, 2, 50, 5), pair(4, 14, 12, 30), pair(28, 14, 55, 45), pair(16, 8, 36, 21)}
	slots, err := Carry([]wire.DecalSlot{door}, pairs)
	if err != nil {
		t.Fatal(err)
	}
	grid := slots[0].Points
	for k, got := range [][2]float64{grid[0][0], grid[0][warpColumns], grid[warpRows][0], grid[warpRows][warpColumns], grid[warpRows/2][warpColumns/2]} {
		if pixels.PointOf(got) != pairs[k][1] {
			t.Errorf("%v went to %v, not %v", pairs[k][0], got, pairs[k][1])
		}
	}
	for _, third := range [][2]pixels.Point{pairs[0], pair(16, 2.5, 30, 30), pair(16, 8, 30, 7)} {
		if _, err := Carry(nil, [][2]pixels.Point{pairs[0], pairs[1], third}); !errors.Is(err, ErrFlatMatch) {
			t.Errorf("a third pair of %v gave %v", third, err)
		}
	}
}

func TestANumbersDiscClearsItsCornersByFourPixels(t *testing.T) {
	// Two digits are 128 × 96 pixels, with a diagonal of 160.
	roundel := Number("10", draw.Red, &draw.Blue)
	if roundel.Rect != image.Rect(0, 0, 168, 168) || pixels.Alpha(roundel, 0) != 0 {
		t.Fatalf("the disc is not round within %v", roundel.Rect)
	}
	if one, hole := draw.At(roundel, 84-32, 84), draw.At(roundel, 84+32, 84); one != draw.Red || hole != draw.Blue {
		t.Errorf("the middle of the 1 is %s, and that of the 0 is %s", one.Hex(), hole.Hex())
	}
}
