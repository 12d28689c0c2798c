package picture_test

import (
	"image"
	"image/color"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/picture/paint"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

const paintedCar = "file: car.png\nkey: green\npaint: {mask: mask.png}\n"

func TestEverythingFollowsTheTrimFlipAndScale(t *testing.T) {
	p := garage(t, "sprite: car\n"+paintedCar+"flip: true\nwheels: [[54, 69, 15], [147, 75, 20]]\npivot: [50, 90]\nscales: [2, 0.5]\n")
	out := p.Build()
	for suffix, scale := range map[string]float64{"": 1, "@2x": 2, "@0.5x": 0.5} {
		data := spriteData(out, "sprite/car", "data"+suffix)
		picture, layer := pictureOf(t, out, "sprite/car", "image"+suffix), pictureOf(t, out, "sprite/car", "paint"+suffix)
		want := pixels.Resize(imaging.FlipH(pixels.Crop(draw.Car(draw.Blue), image.Rect(10, 14, 190, 90))), data.Width, data.Height)
		if mean, _ := draw.Difference(paint.Repaint(picture, layer, func(int) pixels.RGB { return draw.Blue }), want); mean > 1.5 || data.Width != int(180*scale) {
			t.Errorf("at %v the repainted car is %d wide and off by %.2f", scale, data.Width, mean)
		}
		rear := data.Wheels[0]
		if off := math.Abs(rear.X-140*scale) + math.Abs(rear.Y-58*scale) + math.Abs(rear.Radius-18*scale); off > scale || math.Abs(data.Ground[0][1]-76*scale) > scale {
			t.Errorf("at %v the rear wheel is %v, on the ground %v", scale, rear, data.Ground)
		}
		if data.Frames[0].Pivot != [2]float64{140 * scale, 76 * scale} || data.Paints[0].Factory != draw.Red.Hex() {
			t.Errorf("at %v the frame is %v, in %v", scale, data.Frames, data.Paints)
		}
	}
	if again := p.Build(); again.Ran != 0 || len(out.Warnings) > 0 {
		t.Errorf("a second build ran %d steps; the warnings are %v", again.Ran, out.Warnings)
	}
}

func TestAPortraitIsCroppedResizedAndFaded(t *testing.T) {
	out := garage(t, "sprite: face\nfile: car.png\ncrop: [20, 0, 80, 100]\nresize: {height: 50}\nfade: {bottom: 40%}\n").Build()
	face := pictureOf(t, out, "sprite/face", "image")
	alpha := func(y int) uint8 { return pixels.Alpha(face, y*40) }
	if face.Rect.Size() != image.Pt(40, 50) || alpha(29) != 255 || alpha(40) > 135 || alpha(40) < 110 || alpha(49) > 2 {
		t.Errorf("the portrait is %v, with alphas %d, %d and %d", face.Rect, alpha(29), alpha(40), alpha(49))
	}
}

func TestAKeyColouredSubjectGetsAWarning(t *testing.T) {
	for _, body := range []pixels.RGB{{R: 40, G: 140, B: 70}, draw.Green} {
		p, crate := garage(t, "sprite: a\nfile: crate.png\nkey: green\n"), pixels.Filled(60, 60, draw.Green)
		draw.Box(crate, 10, 10, 50, 50, draw.Dark)
		draw.Box(crate, 18, 18, 42, 42, body)
		p.Write("crate.png", draw.PNG(t, crate))
		if warnings := p.Build().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "crate.png: 36% of the subject") {
			t.Errorf("for %s, got %v", body.Hex(), warnings)
		}
	}
}

// colorIn is the colour some way across the middle of a slot.
func colorIn(picture *image.NRGBA, slot wire.DecalSlot, across float64) pixels.RGB {
	top, bottom := slot.Points[0], slot.Points[len(slot.Points)-1]
	left := pixels.PointOf(top[0]).Add(pixels.PointOf(bottom[0])).Scale(0.5)
	right := pixels.PointOf(top[len(top)-1]).Add(pixels.PointOf(bottom[len(top)-1])).Scale(0.5)
	if left.X > right.X {
		left, right = right, left
	}
	return pixels.Sample(picture, left.Add(right.Sub(left).Scale(across))).RGB
}

func TestALiveryReadsTheRightWayOnEveryViewAndStaysOnThePaint(t *testing.T) {
	const livery = "livery: {paint: '#1e3cc8', stripes: [{color: yellow, at: 0.1}], decals: [{use: s/flag, colors: ['#ff0000']}], number: {text: 8, slot: rear}}\n"
	p := garage(t, "sheet: s\nfile: decals.png\nnames: [flag, dot]\n"+
		"---\nsprite: side\n"+paintedCar+"wheels: auto\n"+livery+
		"---\nsprite: flipped\n"+paintedCar+"wheels: auto\nflip: true\nfacing: left\n"+livery+
		"---\nsprite: other\nfile: other.png\npaint: other-mask.png\n"+livery+
		"match: {sprite: flipped, points: [[[50, 72], [120, 72]], [[150, 72], [40, 72]], [[10, 38], [152, 38]], [[190, 38], [8, 38]]]}\n")
	p.Write("other.png", draw.PNG(t, pixels.Resize(imaging.FlipH(draw.Car(draw.Red)), 160, 100)))
	p.Write("other-mask.png", draw.PNG(t, imaging.FlipH(draw.Car(draw.Magenta))))
	out := p.Build()
	for _, asset := range []string{"sprite/side", "sprite/flipped", "sprite/other"} {
		data, picture := spriteData(out, asset, "data"), pictureOf(t, out, asset, "image")
		door, rear := data.Slots[0], data.Slots[1]
		if left, right := colorIn(picture, door, 0.3), colorIn(picture, door, 0.7); left.Distance(pixels.White) > 4 || right.Distance(pixels.RGB{R: 255}) > 4 {
			t.Errorf("%s: the flag is %s on the left and %s on the right", asset, left.Hex(), right.Hex())
		}
		if onLeft := rear.Points[0][0][0] < door.Points[0][0][0]; rear.Name != "rear" || onLeft != (asset == "sprite/side") {
			t.Errorf("%s: the second slot is %v", asset, rear)
		}
	}
	side := pictureOf(t, out, "sprite/side", "image")
	for at, want := range map[image.Point]pixels.RGB{{170, 50}: draw.Blue, {170, 29}: {R: 255, G: 255}, {140, 44}: draw.Dark} {
		if got := draw.At(side, at.X, at.Y); got.Distance(want) > 4 {
			t.Errorf("%v is %s, want %s", at, got.Hex(), want.Hex())
		}
	}
}

func TestAHoodTakesStripesAlongItsLength(t *testing.T) {
	out := garage(t, "sprite: a\n"+paintedCar+"trim: false\nhood: [[[130, 40], [100, 40], [70, 40]], [[130, 70], [110, 70], [70, 70]]]\n"+
		"livery: {stripes: [{slot: hood, color: white, width: 0.1}]}\n").Build()
	picture := pictureOf(t, out, "sprite/a", "image")
	if draw.At(picture, 100, 41) != pixels.White || draw.At(picture, 109, 68) != pixels.White || draw.At(picture, 100, 68) != draw.Red {
		t.Error("the stripe does not follow the hood's middle points")
	}
}

func TestARenderedSpriteHasFramesAndAPaintLayerForEachGroup(t *testing.T) {
	out := kilntest.New(t, map[string]string{"a.yaml": `
model: van
parts:
  body: {box: [2, 1, 4], material: "#c02020", paint: body}
  cab: {box: [2, 1, 1], above: body, material: "#2040c0", paint: awning}
---
sprite: van
render: {use: van, directions: 4, pixels_per_metre: 8}
scales: [2]
---
sprite: blue
render: {use: van, directions: 4, pixels_per_metre: 8, paint: {body: "#1e3cc8"}}
`}).Build()
	data, picture := spriteData(out, "sprite/van", "data"), pictureOf(t, out, "sprite/van", "image")
	if len(data.Frames) != 4 || data.Frames[3].X != 3*data.Frames[0].Width || data.Frames[1].Turn != 90 || data.Paints[1].Role != "paint.awning" {
		t.Errorf("got %+v", data)
	}
	repainted := paint.Repaint(picture, pictureOf(t, out, "sprite/van", "paint"), func(int) pixels.RGB { return draw.Blue })
	if mean, _ := draw.Difference(repainted, pictureOf(t, out, "sprite/blue", "image")); mean > 1 {
		t.Errorf("repainting is off by %.2f from rendering in that paint", mean)
	}
	if large := spriteData(out, "sprite/van", "data@2x"); large.PixelsPerMetre != 16 || pictureOf(t, out, "sprite/van", "shadow@2x").Rect.Dx() != large.Width {
		t.Errorf("at 2×, got %+v", large)
	}
}

func TestAGoGameRepaintsAsALiveryIsBaked(t *testing.T) {
	const car = "file: car.png\nkey: green\npaint: mask.png\nresize: 133\n"
	out := garage(t, "sprite: plain\n"+car+"---\nsprite: baked\nlivery: '#20c0f0'\n"+car).Build()
	game, err := content.Open(os.DirFS(out.Dir))
	kilntest.Must(t, err)
	plain, err := game.Sprite(t.Context(), "plain")
	kilntest.Must(t, err)
	original, layer := pictureOf(t, out, "sprite/plain", "image"), pictureOf(t, out, "sprite/plain", "paint")
	in := func(paint color.NRGBA) *image.NRGBA { return content.Repaint(original, layer, image.NewUniform(paint)) }
	if mean, _ := draw.Difference(in(color.NRGBA{0x20, 0xc0, 0xf0, 255}), pictureOf(t, out, "sprite/baked", "image")); mean > 0.2 {
		t.Errorf("it differs from the livery by %.2f", mean)
	}
	// Two 8-bit channels cannot hold the original's three exactly.
	if mean, _ := draw.Difference(in(plain.Paints[0].Factory), original); mean > 0.5 {
		t.Errorf("in its factory colour it differs by %.2f", mean)
	}
}
