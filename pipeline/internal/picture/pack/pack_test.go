package pack

import (
	"image"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/exact"
)

func TestEveryRectangleIsPlacedOnceApartAndOnACroppedPage(t *testing.T) {
	for round := range 40 {
		key := exact.Key(7).At(round)
		limit, padding := key.With("limit").Int(16, 200), key.With("padding").Int(0, 3)
		sizes := make([]image.Point, key.With("count").Int(1, 60))
		for i := range sizes {
			sizes[i] = image.Pt(key.At(i).With("w").Int(1, min(limit, 60)), key.At(i).With("h").Int(1, min(limit, 60)))
		}
		placed := map[int]bool{}
		for _, page := range Pages(sizes, limit, padding) {
			var content image.Rectangle
			var taken []image.Rectangle
			for _, place := range page.Places {
				r := image.Rectangle{Max: sizes[place.Index]}.Add(place.At)
				if placed[place.Index] || slices.ContainsFunc(taken, r.Inset(-padding).Overlaps) {
					t.Fatalf("round %d: %v is placed twice, or within %d of one of %v", round, r, padding, taken)
				}
				placed[place.Index], taken, content = true, append(taken, r), content.Union(r)
			}
			if content != (image.Rectangle{Max: page.Size}) || max(page.Size.X, page.Size.Y) > limit {
				t.Fatalf("round %d: a page of %v holds %v, with a limit of %d", round, page.Size, content, limit)
			}
		}
		if len(placed) != len(sizes) {
			t.Fatalf("round %d: placed %d of %d", round, len(placed), len(sizes))
		}
	}
}
