package picture

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
)

// phaser describes every page in one file, as Phaser's multiatlas loader reads it.
func (a *atlas) phaser(pages []wire.Ref) wire.Atlas {
	all := wire.Atlas{Meta: wire.AtlasMeta{App: "kiln"}, Animations: a.animations(func(int) bool { return true })}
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
		Frames:     map[string]wire.AtlasFrame{},
		Animations: a.animations(func(k int) bool { return a.Places[k].Page == number }),
		Meta:       wire.AtlasMeta{App: "kiln", Image: path.Base(page.Path), Format: "RGBA8888", Size: new(sizeOf(a.Pages[number].Size)), Scale: 1},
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

// numbered parts a name such as walk_02 into its stem and its number, with no leading zeros.
// A name with no number, or a sheet's item that has only one, is its own stem.
func numbered(name string) (stem, number string) {
	bare := strings.TrimRight(name, "0123456789")
	stem = strings.TrimRight(bare, "-_. ")
	if bare == name || stem == "" || strings.HasSuffix(stem, "/") {
		return name, ""
	}
	return stem, cmp.Or(strings.TrimLeft(name[len(bare):], "0"), "0")
}

// animations lists the runs of two or more numbered frames, of which every frame is wanted.
func (a *atlas) animations(wanted func(entry int) bool) map[string][]string {
	runs, broken := map[string][]string{}, map[string]bool{}
	for k, e := range a.entries {
		if stem, number := numbered(e.name); number != "" {
			runs[stem], broken[stem] = append(runs[stem], e.name), broken[stem] || !wanted(k)
		}
	}
	for stem, names := range runs {
		if len(names) < 2 || broken[stem] {
			delete(runs, stem)
		}
		slices.SortStableFunc(names, func(p, q string) int {
			_, first := numbered(p)
			_, second := numbered(q)
			return cmp.Or(len(first)-len(second), strings.Compare(first, second))
		})
	}
	return runs
}
