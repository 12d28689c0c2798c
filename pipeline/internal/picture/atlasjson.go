package picture

import (
	"cmp"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
)

// phaser describes every page in one file, as Phaser's multiatlas loader reads it.
func (a *atlas) phaser(pages []wire.Ref) wire.Atlas {
	all := wire.Atlas{Meta: wire.AtlasMeta{App: "kiln"}, Animations: a.animations(func([]int) bool { return true })}
	for k, page := range a.Pages {
		all.Textures = append(all.Textures, wire.AtlasTexture{Image: path.Base(pages[k].Path), Format: "RGBA8888", Size: sizeOf(page.Size), Scale: 1})
	}
	for k, e := range a.entries {
		frame := a.frame(k)
		frame.Filename, frame.Pivot = e.name, &frame.Anchor
		texture := &all.Textures[a.Places[k].Page]
		texture.Frames = append(texture.Frames, frame)
	}
	return all
}

// pixi describes one page. PixiJS looks for an animation's frames on one page alone.
func (a *atlas) pixi(number int, page wire.Ref) wire.PixiSheet {
	sheet := wire.PixiSheet{
		Frames: map[string]wire.AtlasFrame{},
		Animations: a.animations(func(frames []int) bool {
			page, together := a.pageOf(frames)
			return together && page == number
		}),
		Meta: wire.AtlasMeta{App: "kiln", Image: path.Base(page.Path), Format: "RGBA8888", Size: new(sizeOf(a.Pages[number].Size)), Scale: 1},
	}
	for k, e := range a.entries {
		if a.Places[k].Page == number {
			sheet.Frames[e.name] = a.frame(k)
		}
	}
	return sheet
}

func sizeOf(size image.Point) wire.AtlasSize { return wire.AtlasSize{W: size.X, H: size.Y} }

func (a *atlas) frame(k int) wire.AtlasFrame {
	place, pivot := a.Places[k], a.entries[k].pivot
	size := sizeOf(place.Shown.Size())
	return wire.AtlasFrame{
		Frame:            wire.AtlasRect{X: place.At.X, Y: place.At.Y, AtlasSize: size},
		Trimmed:          place.Shown.Size() != place.Whole,
		SpriteSourceSize: wire.AtlasRect{X: place.Shown.Min.X, Y: place.Shown.Min.Y, AtlasSize: size},
		SourceSize:       sizeOf(place.Whole),
		Anchor:           wire.AtlasPoint{X: pivot[0], Y: pivot[1]},
	}
}

// numbered parts a name such as walk_02 or walk/02 into its stem and its number, with no leading zeros.
// A name with no number, or a sheet's item that has only one, is its own stem.
func (e entry) numbered() (stem, number string) {
	bare := strings.TrimRight(e.name, "0123456789")
	stem = strings.TrimRight(bare, "-_. ")
	if e.inFolder {
		stem = strings.TrimSuffix(stem, "/")
	}
	if bare == e.name || stem == "" || strings.HasSuffix(stem, "/") {
		return e.name, ""
	}
	return stem, cmp.Or(strings.TrimLeft(e.name[len(bare):], "0"), "0")
}

// animationsOf lists the runs of two or more numbered entries, by their stem.
func animationsOf(entries []entry) map[string][]int {
	runs := map[string][]int{}
	for k, e := range entries {
		if stem, number := e.numbered(); number != "" {
			runs[stem] = append(runs[stem], k)
		}
	}
	maps.DeleteFunc(runs, func(_ string, frames []int) bool { return len(frames) < 2 })
	for _, frames := range runs {
		slices.SortStableFunc(frames, func(p, q int) int {
			_, first := entries[p].numbered()
			_, second := entries[q].numbered()
			return cmp.Or(len(first)-len(second), strings.Compare(first, second))
		})
	}
	return runs
}

// animations names the frames of those that are wanted.
func (a *atlas) animations(wanted func(frames []int) bool) map[string][]string {
	names := map[string][]string{}
	for stem, frames := range animationsOf(a.entries) {
		if !wanted(frames) {
			continue
		}
		for _, k := range frames {
			names[stem] = append(names[stem], a.entries[k].name)
		}
	}
	return names
}

// pageOf gives the page of the first of some frames, and whether the others are on it too.
func (p packed) pageOf(frames []int) (page int, together bool) {
	page = p.Places[frames[0]].Page
	return page, !slices.ContainsFunc(frames, func(k int) bool { return p.Places[k].Page != page })
}
