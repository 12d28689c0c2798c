package picture_test

import (
	"image"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// garage is a project with a red car on green, its mask, and a sheet of two decals. The first decal is
// a flag whose left half is white, so that mirroring shows.
func garage(t *testing.T, recipes string) *kilntest.Project {
	t.Helper()
	p := kilntest.New(t, map[string]string{"a.yaml": recipes})
	p.Write("car.png", draw.PNG(t, draw.On(draw.Green, draw.Car(draw.Red))))
	p.Write("mask.png", draw.PNG(t, draw.On(draw.Green, draw.Car(draw.Magenta))))
	decals := pixels.New(120, 40)
	draw.Box(decals, 4, 5, 64, 35, draw.Dark)
	draw.Box(decals, 4, 5, 32, 35, pixels.White)
	draw.Disc(decals, 95, 20, 15, 1, draw.Blue)
	p.Write("decals.png", draw.PNG(t, decals))
	return p
}

func pictureOf(t *testing.T, out *kilntest.Output, asset, role string) *image.NRGBA {
	t.Helper()
	return draw.Decode(t, out.Read(out.File(asset, role)))
}

func spriteData(out *kilntest.Output, asset, role string) (data wire.Sprite) {
	out.JSON(asset, role, &data)
	return data
}

func TestCopyShipsAFileAsItIsAndCreditsGatherSidecars(t *testing.T) {
	p := garage(t, "copy: font\nfile: Font.TTF\n---\nsprite: a\nfile: car.png\n---\natlas: all\nsprites: [a]\nfiles: ['car*']\n")
	p.Write("Font.TTF", []byte("glyphs"))
	p.Write("car.png.json", []byte(`{"licence": "CC0"}`))
	out := p.Build()
	if ref := out.File("copy/font", "file"); string(out.Read(ref)) != "glyphs" || ref.Path[len(ref.Path)-4:] != ".ttf" {
		t.Errorf("the copy is %v", ref)
	}
	var credits wire.Credits
	out.JSON("index/credits", "credits", &credits)
	if len(credits.Sources) != 1 || len(credits.Sources[0].Assets) != 2 || string(credits.Sources[0].Provenance) != `{"licence":"CC0"}` {
		t.Errorf("the credits are %s", credits)
	}
}

func TestMistakesNameTheFileAndTheCause(t *testing.T) {
	const car = "sprite: a\nfile: car.png\nkey: green\n"
	const painted = car + "paint: mask.png\nwheels: auto\n"
	disc := pixels.New(200, 100)
	draw.Disc(disc, 100, 50, 40, 1, draw.Magenta)
	for _, c := range [][3]string{
		{"sprite: a\nfile: car.png\nkey: blue", "2", "car.png: no backdrop found"},
		{"sprite: a\nfile: green.png\nkey: green", "2", "green.png: the key leaves nothing"},
		{"sprite: a\nfile: a.yaml", "2", "a.yaml: this is not a picture"},
		{"sprite: a\nflip: true", "1", "needs a file or a render"},
		{"sprite: a\nfile: car.png\ncrop: [150, 0, 100, 50]", "3", "reaches outside"},
		{"sprite: a\nfile: car.png\nresize: 16000\nscales: [8]", "2", "past the limit"},
		{car + "paint: {mask: car.png}", "4", "car.png: the mask has no magenta"},
		{car + "paint: {mask: disc.png}", "4", "disc.png: the mask shows another picture"},
		{car + "wheels: [[500, 72, 18]]", "4", "does not fit"},
		{car + "livery: red", "4", "needs a paint layer"},
		{"sprite: a\nfile: disc.png\nwheels: auto", "3", "two wheels were not found"},
		{car + "match: {sprite: a, points: [[[0, 0], [0, 0]], [[9, 0], [9, 0]], [[0, 9], [0, 9]]]}", "4", "no side slots"},
		{painted + "livery: {number: {text: 7, slot: hood}}", "6", `no slot "hood"`},
		{painted + "livery: {number: 7a}", "6", "one to three digits"},
		{painted + "livery: {decals: [s/flga]}\n---\nsheet: s\nfile: decals.png\nnames: [flag, dot]", "6", `did you mean "flag"`},
		{"sheet: s\nfile: decals.png\nnames: [a, b, c]", "3", "has 2 items"},
		{"sheet: s\nfile: car.png", "2", "add `key`"},
		{"atlas: a\nfiles: [car.png]\nmax_size: 128", "2", "car.png: the frame needs 200 × 100 pixels, and is larger than a page"},
		{"atlas: a\nfiles: [car.png, more/car.png]", "2", `two frames are named "car"`},
		{"atlas: a\nfiles: ['*.jpg']", "2", "*.jpg"},
		{"backdrop: a\nlayers:\n  road: {color: gray}", "3", "needs a height"},
	} {
		p := garage(t, c[0])
		p.Write("green.png", draw.PNG(t, pixels.Filled(20, 20, draw.Green)))
		p.Write("disc.png", draw.PNG(t, disc))
		p.Write("more/car.png", draw.PNG(t, disc))
		p.Fails("a.yaml:"+c[1], c[2])
	}
}
