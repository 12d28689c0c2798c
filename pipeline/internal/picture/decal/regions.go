package decal

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
)

const (
	// distinct is how far apart two colours must be, by unlike, to be two regions.
	distinct = 48
	// leastShare is the part of an item that a region must cover.
	leastShare = 0.015
)

// Region is one of an item's colours, with the share of the item that has it.
type Region struct {
	Color pixels.RGB
	Share float64
}

// unlike counts brightness for less than hue, so that a colour and its shading make one region.
func unlike(a, b pixels.RGB) float64 {
	d := a.Sub(b)
	return math.Sqrt(float64(0.25*d.Dot(d)) + float64(0.75*d.Chroma().Dot(d.Chroma())))
}

func closest(regions []Region, c pixels.RGB) int {
	best, least := 0, math.Inf(1)
	for k, region := range regions {
		if d := unlike(c, region.Color); d < least {
			best, least = k, d
		}
	}
	return best
}

// Regions finds at most so many colours of an item, largest first, and the map that Recolor takes.
func Regions(item *image.NRGBA, most int) ([]Region, *image.NRGBA) {
	var regions []Region
	samples := flatColors(item)
	for rest := slices.Clone(samples); len(regions) < most && len(rest) > 0; {
		c, before := commonest(rest), len(rest)
		rest = slices.DeleteFunc(rest, func(s pixels.RGB) bool { return unlike(s, c) < distinct })
		if float64(before-len(rest)) < leastShare*float64(len(samples)) && len(regions) > 0 {
			break
		}
		regions = append(regions, Region{Color: c})
	}
	for _, c := range samples {
		regions[closest(regions, c)].Share += 1 / float64(len(samples))
	}
	slices.SortStableFunc(regions, func(a, b Region) int { return cmp.Compare(b.Share, a.Share) })
	return regions, regionMap(item, regions)
}

// flatColors samples the pixels that match their neighbours, which leaves out the blends along edges.
// An item too fine to have many gives all its pixels.
func flatColors(item *image.NRGBA) []pixels.RGB {
	var flat, all []pixels.RGB
	for i, step := 0, pixels.Count(item)/6000|1; i < pixels.Count(item); i += step {
		if pixels.Alpha(item, i) == 0 {
			continue
		}
		c, alike := pixels.Color(item, i), 0
		for j := range pixels.GridOf(item).Around(i, 1) {
			if pixels.Alpha(item, j) >= 128 && pixels.Color(item, j).Distance(c) < 16 {
				alike++
			}
		}
		if all = append(all, c); alike >= 6 {
			flat = append(flat, c)
		}
	}
	if 5*len(flat) < len(all) || len(flat) == 0 {
		if len(all) == 0 {
			return []pixels.RGB{{}}
		}
		return all
	}
	return flat
}

// commonest is the median of the fullest cell of a coarse histogram.
func commonest(colors []pixels.RGB) pixels.RGB {
	cell := func(c pixels.RGB) int { return int(c.R)>>5<<6 | int(c.G)>>5<<3 | int(c.B)>>5 }
	var counts [512]int
	for _, c := range colors {
		counts[cell(c)]++
	}
	fullest := slices.Index(counts[:], slices.Max(counts[:]))
	return pixels.Median(slices.DeleteFunc(slices.Clone(colors), func(c pixels.RGB) bool { return cell(c) != fullest }))
}

// regionMap gives each pixel two regions, in red and green, and the weight of the second in blue.
// It is opaque, so that a browser reads it back exactly.
func regionMap(item *image.NRGBA, regions []Region) *image.NRGBA {
	grid := pixels.GridOf(item)
	out := pixels.Filled(grid.Width, grid.Height, pixels.RGB{})
	own := make([]int, pixels.Count(item))
	for i := range own {
		own[i] = closest(regions, pixels.Color(item, i))
	}
	for i := range own {
		if pixels.Alpha(item, i) == 0 {
			continue
		}
		c := pixels.Color(item, i)
		levels, least := pixels.RGB{R: float64(own[i]), G: float64(own[i])}, c.Distance(regions[own[i]].Color)
		if least > 6 {
			// A pixel on an edge is a blend of two regions that lie beside it, though it may look like a third.
			for _, pair := range pairsAround(item, own, i) {
				from, line := regions[pair[0]].Color, regions[pair[1]].Color.Sub(regions[pair[0]].Color)
				weight := exact.Clamp(c.Sub(from).Dot(line)/line.Dot(line), 0, 1)
				if miss := c.Distance(from.Add(line.Scale(weight))); miss < least {
					levels, least = pixels.RGB{R: float64(pair[0]), G: float64(pair[1]), B: 255 * weight}, miss
				}
			}
		}
		pixels.Set(out, i, levels, 255)
	}
	return out
}

func pairsAround(item *image.NRGBA, own []int, i int) (pairs [][2]int) {
	var seen []int
	for j := range pixels.GridOf(item).Around(i, 1) {
		if pixels.Alpha(item, j) > 0 && !slices.Contains(seen, own[j]) {
			for _, other := range seen {
				pairs = append(pairs, [2]int{min(other, own[j]), max(other, own[j])})
			}
			seen = append(seen, own[j])
		}
	}
	return pairs
}

// Recolor moves each region by its shift, the new colour less the old. Shading and soft edges survive,
// since every pixel keeps its difference from its region. Regions with no shift stay as they are.
func Recolor(item, regionMap *image.NRGBA, shifts []pixels.RGB) *image.NRGBA {
	shift := func(region float64) pixels.RGB {
		if int(region) < len(shifts) {
			return shifts[int(region)]
		}
		return pixels.RGB{}
	}
	out := pixels.Clone(item)
	for i := range pixels.Count(item) {
		levels := pixels.Color(regionMap, i)
		pixels.Set(out, i, pixels.Color(item, i).Add(shift(levels.R).Lerp(shift(levels.G), levels.B/255)), pixels.Alpha(item, i))
	}
	return out
}
