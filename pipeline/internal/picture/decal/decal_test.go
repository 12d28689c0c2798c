package decal

import (
	"encoding/xml"
	"image"
	"slices"
	"testing"

	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

func split(t *testing.T, sheet *image.NRGBA, join float64) (bounds []image.Rectangle) {
	t.Helper()
	items, err := Split(sheet, join)
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range items {
		bounds = append(bounds, item.Bounds)
	}
	return bounds
}

func TestRealSheetsSplitIntoTheirListedRectangles(t *testing.T) {
	// On the second sheet two pills touch at full alpha, and one speck lies nearer to another item than to its own.
	for name, known := range map[string]struct{ merged, misplaced int }{"roundOutline": {}, "genericItems_spritesheet_colored": {1, 3}} {
		var list struct {
			Items []struct {
				X      int `xml:"x,attr"`
				Y      int `xml:"y,attr"`
				Width  int `xml:"width,attr"`
				Height int `xml:"height,attr"`
			} `xml:"SubTexture"`
		}
		if err := xml.Unmarshal(draw.CorpusFile(t, "images/sheets/"+name+".xml"), &list); err != nil {
			t.Fatal(err)
		}
		got := split(t, draw.Corpus(t, "images/sheets/"+name+".png"), 0)
		if len(got) != len(list.Items)-known.merged {
			t.Errorf("%s: %d items, want %d", name, len(got), len(list.Items))
		}
		for _, item := range list.Items {
			want := image.Rect(item.X, item.Y, item.X+item.Width, item.Y+item.Height)
			if !slices.ContainsFunc(got, func(r image.Rectangle) bool { return r.In(want.Inset(-2)) && want.Inset(2).In(r) }) {
				if known.misplaced--; known.misplaced < 0 {
					t.Errorf("%s: no item at %v", name, want)
				}
			}
		}
	}
}

func TestBitsStayTouchingItemsPartAndRowsAreRead(t *testing.T) {
	sheet := pixels.New(240, 160)
	draw.Disc(sheet, 40, 44, 24, 8, draw.Red)
	draw.Disc(sheet, 90, 38, 24, 8, draw.Blue)
	draw.Box(sheet, 160, 25, 180, 70, draw.Dark)
	draw.Box(sheet, 166, 10, 174, 18, draw.Dark)
	draw.Box(sheet, 20, 100, 50, 140, draw.Dark)
	draw.Box(sheet, 54, 96, 84, 140, draw.Dark)
	draw.Box(sheet, 230, 150, 231, 151, draw.Dark)
	got := split(t, sheet, 0)
	if len(got) != 5 || got[0].Min.X != 12 || got[0].Max.X > 68 || got[1].Max.X != 118 || got[2] != image.Rect(160, 10, 180, 70) || got[3].Min.X != 20 {
		t.Errorf("got %v", got)
	}
	if got := split(t, sheet, 5); got[len(got)-1] != image.Rect(20, 96, 84, 140) {
		t.Errorf("joined, got %v", got)
	}
	if got := split(t, pixels.New(9, 9), 0); len(got) != 0 {
		t.Errorf("a clear sheet gave %v", got)
	}
}

func TestRecolouringEqualsDrawingInTheNewColours(t *testing.T) {
	badge := func(outer, middle, inner pixels.RGB) *image.NRGBA {
		p := pixels.New(80, 80)
		draw.Disc(p, 40, 40, 38, 1, outer)
		draw.Disc(p, 40, 40, 24, 1, middle)
		draw.Disc(p, 40, 40, 10, 1, inner)
		return p
	}
	item := badge(draw.Red, pixels.White, draw.Dark)
	regions, regionMap := Regions(item, 4)
	if len(regions) != 3 || regions[0].Color != draw.Red || regions[1].Color != pixels.White || regions[2].Color != draw.Dark {
		t.Fatalf("got %v", regions)
	}
	got := Recolor(item, regionMap, []pixels.RGB{draw.Blue.Sub(draw.Red), draw.Green.Sub(pixels.White)})
	if _, worst := draw.Difference(got, badge(draw.Blue, draw.Green, draw.Dark)); worst > 8 {
		t.Errorf("off by %.0f", worst)
	}
	if regions, _ := Regions(item, 2); len(regions) != 2 {
		t.Errorf("asked for two, got %v", regions)
	}
}
