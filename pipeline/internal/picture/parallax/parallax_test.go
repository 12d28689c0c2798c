package parallax

import (
	"image"
	"testing"

	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

func TestACrossfadeMorphsOneSkylineIntoTheOther(t *testing.T) {
	hills := pixels.New(320, 40)
	draw.Box(hills, 0, 10, 160, 40, draw.Green)
	draw.Box(hills, 160, 30, 320, 40, draw.Green)
	tiled := Tilings["crossfade"].Apply(hills)
	if tiled.Rect.Dx() != 280 {
		t.Fatalf("seven eighths of 320 pixels are %d", tiled.Rect.Dx())
	}
	for x, want := range map[int]int{279: 10, 0: 10, 20: 20, 39: 30, 40: 30} {
		solid, soft := 0, 0
		for y := range 40 {
			alpha := tiled.NRGBAAt(x, y).A
			if alpha >= 128 {
				solid++
			}
			if alpha > 0 && alpha < 255 {
				soft++
			}
		}
		if solid != want || soft > 1 {
			t.Errorf("column %d is %d high, not %d, with %d soft pixels", x, solid, want, soft)
		}
	}
}

func TestSpecksAreSmallBesideTheRestOfTheLayer(t *testing.T) {
	// With its speck, the wall is over 60,000 pixels, of which a two-thousandth is 30.
	for _, c := range []struct {
		wall, speck int
		kept        bool
	}{{200, 29, false}, {200, 30, true}, {1, 15, false}, {1, 16, true}, {0, 1, true}} {
		layer := pixels.New(300, 210)
		draw.Box(layer, 0, 5, 300, 5+c.wall, draw.Green)
		draw.Box(layer, 0, 0, c.speck, 1, draw.Green)
		DropSpecks(layer)
		if kept := pixels.Alpha(layer, 0) > 0; kept != c.kept {
			t.Errorf("%+v: kept is %v", c, kept)
		}
	}
}

func TestDashesStretchToTileAndLeaveClearPixelsClear(t *testing.T) {
	// A dash and a gap of 9 pixels each fit twice into 40, at 10 each.
	road := pixels.Filled(40, 6, draw.Dark)
	pixels.Paste(road, pixels.New(1, 1), image.Pt(10, 3))
	Marking{Kind: "dash", Middle: 3, Thickness: 2, Length: 9, Color: pixels.Ink{RGB: pixels.White, A: 1}}.Draw(road)
	for x := range 40 {
		want := draw.Dark
		if x%20 >= 5 && x%20 < 15 {
			want = pixels.White
		}
		if got := draw.At(road, x, 2); got != want || draw.At(road, x, 1) != draw.Dark {
			t.Errorf("column %d is %s on the line and %s above it", x, got.Hex(), draw.At(road, x, 1).Hex())
		}
	}
	if hole := road.NRGBAAt(10, 3); hole.A != 0 {
		t.Errorf("a hole in the road became %v", hole)
	}
}
