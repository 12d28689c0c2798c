package picture_test

import (
	"fmt"
	"image"
	"path"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

type unpacked struct {
	wire.AtlasFrame
	page, whole *image.NRGBA
}

// unpack restores each frame to its untrimmed picture, as a game engine does.
func unpack(t *testing.T, out *kilntest.Output, asset, prefix string) (wire.Atlas, map[string]unpacked) {
	t.Helper()
	var atlas wire.Atlas
	out.JSON(asset, prefix+"atlas", &atlas)
	frames := map[string]unpacked{}
	for k, texture := range atlas.Textures {
		role := fmt.Sprintf("%spage.%d", prefix, k)
		page := pictureOf(t, out, asset, role)
		if texture.Image != path.Base(out.File(asset, role).Path) || texture.Size.W != page.Rect.Dx() {
			t.Errorf("page %d is described as %s, %v", k, texture.Image, texture.Size)
		}
		for _, f := range texture.Frames {
			whole := pixels.New(f.SourceSize.W, f.SourceSize.H)
			stored := pixels.Crop(page, image.Rect(f.Frame.X, f.Frame.Y, f.Frame.X+f.Frame.W, f.Frame.Y+f.Frame.H))
			pixels.Paste(whole, stored, image.Pt(f.SpriteSourceSize.X, f.SpriteSourceSize.Y))
			frames[f.Filename] = unpacked{f, page, whole}
		}
	}
	return atlas, frames
}

func TestAnAtlasGivesBackEveryFrame(t *testing.T) {
	p := garage(t, "sprite: car\n"+paintedCar+"---\nsheet: s\nfile: decals.png\n---\natlas: all\nfiles: ['walk/*.png']\nsprites: [car]\nsheets: [s]\n"+
		"max_size: 190\nextrude: 2\npivots: {walk: [0.5, 1], walk_2: [0, 0]}\n")
	want := map[string]*image.NRGBA{"blank": pixels.New(9, 9)}
	for name, left := range map[string]int{"walk_1": 5, "walk_2": 20, "walk_10": 30} {
		want[name] = pixels.New(160, 150)
		draw.Box(want[name], left, 10, left+120, 140, map[bool]pixels.RGB{true: draw.Red, false: draw.Blue}[left == 20])
	}
	for name, picture := range want {
		p.Write("walk/"+name+".png", draw.PNG(t, picture))
	}
	out := p.Build()
	want["car"] = pictureOf(t, out, "sprite/car", "image")
	atlas, frames := unpack(t, out, "atlas/all", "")
	for name, picture := range want {
		if _, worst := draw.Difference(frames[name].whole, picture); worst > 0 {
			t.Errorf("%s is off by %.0f", name, worst)
		}
	}
	first := frames["walk_1"]
	if len(atlas.Textures) != 3 || len(frames) != 7 || first.Frame != frames["walk_10"].Frame || first.page != frames["walk_10"].page {
		t.Errorf("%d pages hold %d frames, with twins at %v and %v", len(atlas.Textures), len(frames), first.Frame, frames["walk_10"].Frame)
	}
	if draw.At(first.page, first.Frame.X-2, first.Frame.Y-2) != draw.Blue {
		t.Error("the trimmed edge is not extruded")
	}
	if len(atlas.Animations) != 1 || !slices.Equal(atlas.Animations["walk"], []string{"walk_1", "walk_2", "walk_10"}) || first.Anchor.Y != 1 || frames["walk_2"].Anchor.Y != 0 {
		t.Errorf("the animations are %v, with pivot %v", atlas.Animations, first.Anchor)
	}
	_, paints := unpack(t, out, "atlas/all", "paint.")
	if _, worst := draw.Difference(paints["car"].whole, pictureOf(t, out, "sprite/car", "paint")); worst > 0 || paints["car"].Frame != frames["car"].Frame {
		t.Errorf("the paint frame is at %v, and off by %.0f", paints["car"].Frame, worst)
	}
	var pixi wire.PixiSheet
	if out.JSON("atlas/all", "pixi.0", &pixi); len(pixi.Frames) != len(atlas.Textures[0].Frames) || pixi.Meta.Related[1] != path.Base(out.File("atlas/all", "pixi.2").Path) {
		t.Errorf("PixiJS gets %+v", pixi)
	}
}
