// Package decal cuts a sheet into its items, and finds and changes each item's few colours.
package decal

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

// MaxItems bounds what a sheet of noise can cost.
const MaxItems = 4096

const (
	// coreAlpha parts items that touch only at their soft edges.
	coreAlpha = 200
	// dust is the area, in pixels, below which a piece with no item near it is dropped.
	dust = 8
)

// Item is one thing on a sheet. Its picture holds nothing of its neighbours.
type Item struct {
	Bounds  image.Rectangle
	Picture *image.NRGBA
}

// Split cuts a transparent sheet into items, in reading order. Small bits stay with the item beside them,
// and so do any pieces that are at most join pixels apart, such as the letters of a word.
func Split(sheet *image.NRGBA, join float64) ([]Item, error) {
	grid := pixels.GridOf(sheet)
	labels, pieces := piecesOf(sheet)
	owners := gather(pieces, gaps(grid, labels), join)
	whole := make([]pixels.Piece, len(pieces))
	for k, piece := range pieces {
		whole[owners[k]] = pixels.Piece{Bounds: whole[owners[k]].Bounds.Union(piece.Bounds), Area: whole[owners[k]].Area + piece.Area}
	}
	var items []Item
	var kept []int
	area := 0
	for k, piece := range whole {
		if piece.Area >= dust {
			kept, area = append(kept, k), area+piece.Bounds.Dx()*piece.Bounds.Dy()
		}
	}
	if len(kept) > MaxItems || area > 8*pixels.Count(sheet) {
		return nil, fmt.Errorf("it falls into %d items; a sheet can have at most %d, and they cannot lie all among each other", len(kept), MaxItems)
	}
	for _, k := range kept {
		bounds := whole[k].Bounds
		picture := pixels.Crop(sheet, bounds)
		for i := range pixels.Count(picture) {
			at := pixels.GridOf(picture).At(i).Add(bounds.Min)
			if label := labels[at.Y*grid.Width+at.X]; label < 0 || owners[label] != k {
				pixels.Set(picture, i, pixels.RGB{}, 0)
			}
		}
		items = append(items, Item{bounds, picture})
	}
	return readingOrder(items), nil
}

// piecesOf labels the solid cores, and gives each soft pixel to the core that it reaches first. What
// reaches none, such as a puff of smoke, is a piece of its own.
func piecesOf(sheet *image.NRGBA) ([]int32, []pixels.Piece) {
	grid := pixels.GridOf(sheet)
	core := func(i int) bool { return pixels.Alpha(sheet, i) > coreAlpha }
	labels, pieces := grid.Pieces(core)
	// A fleck of core in something see-through would break it up, so flecks are treated as soft.
	for i, label := range labels {
		if label >= 0 && pieces[label].Area < dust {
			labels[i] = -1
		}
	}
	grid.Flood(grid.Rim(func(i int) bool { return labels[i] >= 0 }), func(from, to int) bool {
		if labels[to] >= 0 || pixels.Alpha(sheet, to) == 0 {
			return false
		}
		labels[to] = labels[from]
		return true
	})
	loose, more := grid.Pieces(func(i int) bool { return labels[i] < 0 && pixels.Alpha(sheet, i) > 0 })
	grown := make([]pixels.Piece, len(pieces)+len(more))
	for i := range labels {
		if loose[i] >= 0 {
			labels[i] = loose[i] + int32(len(pieces))
		}
		if label, at := labels[i], grid.At(i); label >= 0 {
			grown[label].Bounds = grown[label].Bounds.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
			grown[label].Area++
		}
	}
	return labels, grown
}

// readingOrder takes the highest item left, and with it every item that shares half its height.
func readingOrder(items []Item) []Item {
	middle := func(item Item) int { return item.Bounds.Min.Y + item.Bounds.Max.Y }
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(middle(a), middle(b)) })
	var ordered []Item
	for len(items) > 0 {
		var row, rest []Item
		span := items[0].Bounds
		for _, item := range items {
			shared := min(span.Max.Y, item.Bounds.Max.Y) - max(span.Min.Y, item.Bounds.Min.Y)
			if 2*shared < min(span.Dy(), item.Bounds.Dy()) {
				rest = append(rest, item)
				continue
			}
			// A small first item says little of its row, so a much taller one speaks for it.
			if row = append(row, item); item.Bounds.Dy() > 2*span.Dy() {
				span = item.Bounds
			}
		}
		slices.SortStableFunc(row, func(a, b Item) int {
			return cmp.Compare(a.Bounds.Min.X+a.Bounds.Max.X, b.Bounds.Min.X+b.Bounds.Max.X)
		})
		ordered, items = append(ordered, row...), rest
	}
	return ordered
}
