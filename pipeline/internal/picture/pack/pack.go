// Package pack lays rectangles out on as few and as small pages as it can.
package pack

import (
	"image"
	"math"
	"slices"
)

// Page is cropped to what it holds.
type Page struct {
	Size   image.Point
	Places []Place
}

// Place is the top left corner of the rectangle that has this index.
type Place struct {
	Index int
	At    image.Point
}

// orders are the measures by which rectangles are tried, largest first. No one of them always wins.
var orders = []func(size image.Point) int{
	func(s image.Point) int { return s.Y<<16 + s.X },
	area,
	func(s image.Point) int { return max(s.X, s.Y)<<16 + min(s.X, s.Y) },
}

// Pages places every size, with padding between neighbours, on pages of at most limit a side.
// Each size must fit on a page by itself.
func Pages(sizes []image.Point, limit, padding int) []Page {
	padded := pad(sizes, padding)
	left := make([]int, len(sizes))
	for i := range left {
		left[i] = i
	}
	var pages []Page
	for len(left) > 0 {
		var page Page
		page, left = bestPage(padded, left, limit+padding)
		page.Size = page.Size.Sub(image.Pt(padding, padding))
		pages = append(pages, page)
	}
	return pages
}

// pad has each rectangle carry its padding on two sides. The page is allowed the same.
func pad(sizes []image.Point, padding int) []image.Point {
	padded := make([]image.Point, len(sizes))
	for i, size := range sizes {
		padded[i] = size.Add(image.Pt(padding, padding))
	}
	return padded
}

func (p *Page) add(place Place, size image.Point) {
	p.Places = append(p.Places, place)
	p.Size = image.Pt(max(p.Size.X, place.At.X+size.X), max(p.Size.Y, place.At.Y+size.Y))
}

// bestPage tries several orders and widths. It prefers the page that takes most, and then the smallest.
func bestPage(sizes []image.Point, wanted []int, limit int) (best Page, left []int) {
	total, widest := 0, 0
	for _, i := range wanted {
		total, widest = total+area(sizes[i]), max(widest, sizes[i].X)
	}
	most := -1
	for _, order := range orders {
		sorted := slices.Clone(wanted)
		slices.SortStableFunc(sorted, func(a, b int) int { return order(sizes[b]) - order(sizes[a]) })
		for _, width := range widths(total, widest, limit, len(wanted)) {
			page, rest, taken := fill(sizes, sorted, image.Pt(width, limit))
			if taken > most || taken == most && area(page.Size) < area(best.Size) {
				best, left, most = page, rest, taken
			}
		}
	}
	return best, left
}

// widths are the page widths worth trying: the limit, and some either side of a square. Many rectangles
// pack well at any width, so they get fewer tries.
func widths(total, widest, limit, count int) []int {
	side, tries := math.Sqrt(float64(total)), min(max(3000/count, 2), 48)
	all := []int{}
	for k := range tries {
		width := max(int(side*(0.6+1.2*(float64(k)+0.5)/float64(tries))), widest)
		if width < limit && width*limit >= total {
			all = append(all, width)
		}
	}
	return append(slices.Compact(all), limit)
}

func fill(sizes []image.Point, order []int, room image.Point) (page Page, rest []int, taken int) {
	b := newBin(room)
	for _, i := range order {
		at, ok := b.place(sizes[i])
		if !ok {
			rest = append(rest, i)
			continue
		}
		page.add(Place{i, at}, sizes[i])
		taken += area(sizes[i])
	}
	return page, rest, taken
}
