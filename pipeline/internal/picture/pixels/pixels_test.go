package pixels_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

func TestResizingLeavesNoDarkFringe(t *testing.T) {
	disc := pixels.New(41, 41)
	draw.Disc(disc, 20, 20, 15, 1, pixels.White)
	for _, side := range []int{1, 7, 20, 97} {
		resized := pixels.Resize(disc, side, side)
		for i := range pixels.Count(resized) {
			if pixels.Alpha(resized, i) > 0 && pixels.Color(resized, i) != pixels.White {
				t.Fatalf("at %d pixels, one is %s", side, pixels.Color(resized, i).Hex())
			}
		}
		if pixels.Content(resized).Empty() {
			t.Errorf("at %d pixels, nothing is left", side)
		}
	}
}

func TestNearestFindsTheNearestSeed(t *testing.T) {
	grid := pixels.Grid{Width: 37, Height: 23}
	seed := func(i int) bool { return exact.Key(3).At(i).Unit() < 0.02 }
	for i, found := range grid.Nearest(seed) {
		least := math.Inf(1)
		for j := range grid.Width * grid.Height {
			if seed(j) {
				least = min(least, grid.Centre(i).Distance(grid.Centre(j)))
			}
		}
		if got := grid.Centre(i).Distance(grid.Centre(int(found))); !seed(int(found)) || got > least+0.5 {
			t.Fatalf("pixel %v is %.2f from its seed, and %.2f from the nearest", grid.At(i), got, least)
		}
	}
}
