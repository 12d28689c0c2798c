package parallax

import (
	"cmp"
	"image"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/picture/decal"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// Objects cuts a row of things, such as trees or lamps, apart, and gives them from left to right.
func Objects(p *image.NRGBA) ([]decal.Item, error) {
	items, err := decal.Split(p, 0)
	slices.SortStableFunc(items, func(a, b decal.Item) int { return cmp.Compare(a.Bounds.Min.X, b.Bounds.Min.X) })
	return items, err
}

// SpreadWidth is the width of the row that Spread makes.
func SpreadWidth(objects []decal.Item, gap int) int {
	width := 0
	for _, object := range objects {
		width += object.Bounds.Dx() + gap
	}
	return width
}

// Spread sets objects out again with a gap after each. Half a gap lies at each end, so the row tiles.
func Spread(objects []decal.Item, gap, height int) *image.NRGBA {
	row, x := pixels.New(SpreadWidth(objects, gap), height), gap/2
	for _, object := range objects {
		pixels.Paste(row, object.Picture, image.Pt(x, object.Bounds.Min.Y))
		x += object.Bounds.Dx() + gap
	}
	return row
}
