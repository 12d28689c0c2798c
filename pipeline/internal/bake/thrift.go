package bake

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A cell keeps to maxDrawCalls by going without the patterns that it shows least. It keeps leastPatterns
// however many draw calls its other materials take. A pattern that an author asked for always stays.
const (
	maxDrawCalls  = 16
	leastPatterns = 6
	// groundWeight favours the ground's patterns, since one that stopped at a cell's border would show.
	groundWeight = 4
)

func (c *cell) thinPatterns() {
	areas, asked := map[look]float64{}, map[look]bool{}
	for _, t := range c.things {
		for _, chunk := range t.source.near {
			switch {
			case !chunk.optional:
				asked[chunk.look] = true
			case t.isGround():
				areas[chunk.look] += float64(groundWeight * chunk.area)
			default:
				areas[chunk.look] += chunk.area
			}
		}
	}
	maps.DeleteFunc(areas, func(l look, _ float64) bool { return asked[l] })
	looks := slices.SortedFunc(maps.Keys(areas), func(a, b look) int {
		return cmp.Or(cmp.Compare(areas[a], areas[b]), cmp.Compare(a.pbr, b.pbr), cmp.Compare(a.surface, b.surface))
	})
	for ; len(looks) > leastPatterns && c.drawCalls() > maxDrawCalls; looks = looks[1:] {
		faded := map[*welded]*welded{}
		for _, t := range c.things {
			if faded[t.source] == nil {
				faded[t.source] = t.source.without(looks[0])
			}
			t.source = faded[t.source]
		}
	}
}

// drawCalls is what the near form will take, unless it spreads too far for 16-bit positions.
func (c *cell) drawCalls() int {
	type call struct {
		crowd    int
		look     look
		overhead bool
	}
	calls := map[call]bool{}
	count := func(crowd int, chunks []*chunk) {
		for _, chunk := range chunks {
			calls[call{crowd, chunk.look, chunk.overhead}] = true
		}
	}
	crowds, instanced := c.crowds()
	for i, copies := range crowds {
		count(1+i, copies[0].source.near)
	}
	for _, t := range c.things {
		count(0, t.signs)
		if !instanced[t] {
			count(0, t.source.near)
		}
	}
	return len(calls)
}

// without is a copy whose chunks of some look have the colour of their pattern from afar.
func (w *welded) without(pattern look) *welded {
	copied := *w
	copied.near = slices.Clone(w.near)
	for i, c := range w.near {
		if c.look != pattern {
			continue
		}
		faded := *c
		faded.look.pbr, faded.material.PBR, faded.material.Coat = "", nil, prefab.Coat{}
		faded.tints = make([]prefab.Color, len(c.tints))
		for k, tint := range c.tints {
			faded.tints[k] = tint.Times(c.material.Coat.Mean)
		}
		copied.near[i] = &faded
	}
	return &copied
}

func areaOf(mesh *prefab.Mesh) (area float64) {
	for i := range mesh.Triangles() {
		a, b, c := mesh.Triangle(i)
		area += float64(b.Sub(a).Cross(c.Sub(a)).Length() / 2)
	}
	return area
}
