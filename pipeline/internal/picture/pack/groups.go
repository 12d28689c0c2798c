package pack

import (
	"image"
	"slices"
)

// Grouped is Pages with each group of indices on one page, where the group fits a page by itself.
// Every index must be in one group.
func Grouped(sizes []image.Point, groups [][]int, limit, padding int) []Page {
	padded := pad(sizes, padding)
	limit += padding
	// Each group is first laid out alone, which is how it goes on a page that it opens.
	var layouts []Page
	for _, group := range groups {
		if page, left := bestPage(padded, group, limit); len(left) == 0 {
			layouts = append(layouts, page)
			continue
		}
		for _, i := range group {
			layouts = append(layouts, Page{padded[i], []Place{{Index: i}}})
		}
	}
	slices.SortStableFunc(layouts, func(a, b Page) int { return area(b.Size) - area(a.Size) })
	var pages []Page
	var bins []*bin
	for _, layout := range layouts {
		fitted := false
		for k := 0; k < len(bins) && !fitted; k++ {
			fitted = bins[k].placeAll(padded, layout.Places, &pages[k])
		}
		if fitted {
			continue
		}
		opened := newBin(image.Pt(limit, limit))
		for _, place := range layout.Places {
			opened.take(image.Rectangle{Max: padded[place.Index]}.Add(place.At))
		}
		pages = append(pages, layout)
		bins = append(bins, opened)
	}
	for k := range pages {
		pages[k].Size = pages[k].Size.Sub(image.Pt(padding, padding))
	}
	return pages
}

// placeAll adds all of some rectangles to a page, or none.
func (b *bin) placeAll(sizes []image.Point, wanted []Place, page *Page) bool {
	trial := bin{slices.Clone(b.free)}
	grown := *page
	for _, place := range wanted {
		at, ok := trial.place(sizes[place.Index])
		if !ok {
			return false
		}
		grown.add(Place{place.Index, at}, sizes[place.Index])
	}
	*b, *page = trial, grown
	return true
}
