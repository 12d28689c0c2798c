package picture_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"path"
	"slices"
	"strings"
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

func square(t *testing.T, side int, shade uint8) string {
	picture := pixels.New(side, side)
	for i := range pixels.Count(picture) {
		copy(picture.Pix[4*i:], []byte{shade, 0, 0, 255})
	}
	return string(draw.PNG(t, picture))
}

func TestEachAnimationThatFitsAPageIsOnOne(t *testing.T) {
	// Four frames fill a page, and the two animations end on the same picture.
	files := map[string]string{"a.yaml": "atlas: a\nfiles: [f/*.png]\nmax_size: 64", "f/coin.png": square(t, 30, 99)}
	for i := range uint8(4) {
		files[fmt.Sprintf("f/jump-%d.png", i)] = square(t, 27+int(i), 3-i)
		files[fmt.Sprintf("f/run-%d.png", i)] = square(t, 27+int(i), 30-10*i)
	}
	for i := range uint8(5) {
		files[fmt.Sprintf("f/long-%d.png", i)] = square(t, 30, 100+i)
	}
	out := kilntest.New(t, files).Build()
	atlas, frames := unpack(t, out, "atlas/a", "")
	var found []string
	for k := range atlas.Textures {
		var sheet wire.PixiSheet
		out.JSON("atlas/a", fmt.Sprint("pixi.", k), &sheet)
		for name, run := range sheet.Animations {
			found = append(found, fmt.Sprint(name, len(run), slices.ContainsFunc(run, func(frame string) bool { return sheet.Frames[frame].Frame.W == 0 })))
		}
	}
	slices.Sort(found)
	if fmt.Sprint(found) != "[jump4 false run4 false]" || len(atlas.Textures) != 4 || len(out.Warnings) != 1 || !strings.Contains(out.Warnings[0], `"long" does not fit`) {
		t.Errorf("%d pages hold %v, with the warnings %v", len(atlas.Textures), found, out.Warnings)
	}
	for name, frame := range frames {
		if string(draw.PNG(t, frame.whole)) != files["f/"+name+".png"] {
			t.Errorf("%s is not its file", name)
		}
	}
}

func TestAnAtlasHoldsASpritesShadowAndLights(t *testing.T) {
	out := kilntest.New(t, map[string]string{"a.yaml": "sprite: s\nrender: {use: street/lamp, directions: 1, pixels_per_metre: 8}\n---\natlas: a\nsprites: [s]"}).Build()
	for role, prefix := range map[string]string{"image": "", "shadow": "shadow.", "lights": "lights."} {
		_, frames := unpack(t, out, "atlas/a", prefix)
		if _, worst := draw.Difference(frames["s"].whole, pictureOf(t, out, "sprite/s", role)); worst > 0 {
			t.Errorf("the %s is off by %.0f", role, worst)
		}
	}
}

func TestFramesCanKeepTheirFolders(t *testing.T) {
	p := kilntest.New(t, map[string]string{"recipes/a.yaml": "atlas: a\nfiles: ['../**/*.png']\n"})
	for _, name := range []string{"hero/idle", "orc/idle", "orc/walk/1", "orc/walk/2"} {
		p.Write(name+".png", []byte(square(t, 4, 0)))
	}
	p.Fails("recipes/a.yaml:2", "`folders: true`")
	p.Edit("recipes/a.yaml", "files:", "folders: true\nfiles:")
	atlas, frames := unpack(t, p.Build(), "atlas/a", "")
	if frames["hero/idle"].whole == nil || fmt.Sprint(atlas.Animations) != "map[orc/walk:[orc/walk/1 orc/walk/2]]" {
		t.Errorf("the atlas is %+v", atlas)
	}
}

func TestPixelArtKeepsItsColoursAndItsEdges(t *testing.T) {
	art := pixels.Filled(4, 4, draw.Red)
	draw.Box(art, 1, 0, 2, 3, draw.Blue)
	out := kilntest.New(t, map[string]string{"c.png": string(draw.PNG(t, art)),
		"a.yaml": "{sprite: s, file: c.png, resize: 32, scales: [2], filter: nearest}\n---\n{backdrop: b, layers: {l: {file: c.png, height: 16, filter: nearest}}}"}).Build()
	for factor, file := range map[int][2]string{8: {"sprite/s", "image"}, 16: {"sprite/s", "image@2x"}, 4: {"backdrop/b", "layer.l"}} {
		picture := pictureOf(t, out, file[0], file[1])
		for i := range 16 * factor * factor {
			if x, y := i%(4*factor), i/(4*factor); picture.NRGBAAt(x, y) != art.NRGBAAt(x/factor, y/factor) {
				t.Fatalf("%v has %v at %d, %d", file, picture.NRGBAAt(x, y), x, y)
			}
		}
	}
}

func TestAWideGamutIsWarnedOf(t *testing.T) {
	plain := square(t, 4, 200)
	chunk := []byte("cICP\x0c\x0d\x00\x01")
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
	warnings := kilntest.New(t, map[string]string{"c.png": plain[:33] + "\x00\x00\x00\x04" + string(chunk) + plain[33:], "plain.png": plain,
		"a.yaml": "sprite: s\nfile: c.png\n---\natlas: a\nfiles: ['*.png']\n---\n" +
			"kit: k\nmaterials: {m: {texture: c.png}}\n---\nmodel: m\nparts: {a: {box: [1, 1, 1], material: m}}"}).Build().Warnings
	if len(warnings) != 3 || strings.Count(fmt.Sprint(warnings), "c.png: its Display P3 colours") != 3 {
		t.Errorf("got %v", warnings)
	}
}
