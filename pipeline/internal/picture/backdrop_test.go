package picture_test

import (
	"image"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	draw "github.com/kiln/kiln/pipeline/internal/picture/picturetest"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestBackdropLayers(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": `
backdrop: b
layers:
  faded: {file: ramp.png, tile: crossfade}
  mirrored: {file: ramp.png, tile: mirror, height: 120, top: 30}
  trees: {file: trees.png, drop_specks: true, solid: true, spread: 30, split: true}
  road: {color: black, width: 500, height: 60, markings: [{kind: dash, at: 0.25}, {kind: double, at: 0.75, thickness: 4}]}
  finish: {color: gray, width: 40, height: 40, markings: [{kind: chequered, across: true, thickness: 10}]}
`})
	ramp, trees := pixels.New(250, 10), pixels.New(100, 40)
	for x := range 250 {
		draw.Box(ramp, x, 0, x+1, 10, pixels.RGB{R: float64(x)})
	}
	draw.Disc(trees, 20, 25, 12, 2, draw.Green)
	draw.Box(trees, 36, 5, 56, 40, draw.Green)
	draw.Box(trees, 90, 2, 93, 5, draw.Green)
	p.Write("ramp.png", draw.PNG(t, ramp))
	p.Write("trees.png", draw.PNG(t, trees))
	out := p.Build()
	var data wire.Backdrop
	out.JSON("backdrop/b", "data", &data)
	layer := func(k int) *image.NRGBA { return draw.Decode(t, out.Read(data.Layers[k].Image)) }

	for k := range 2 {
		if picture := layer(k); draw.At(picture, 0, 5).Distance(draw.At(picture, picture.Rect.Dx()-1, 5)) > 2 {
			t.Errorf("%s has a seam", data.Layers[k].Name)
		}
	}
	if wide := data.Layers[1]; layer(1).Rect.Dx() != 4096 || wide.Width != 6000 || wide.Height != 120 || data.Height != 150 {
		t.Errorf("a wide layer is stored as %v and drawn as %+v", layer(1).Rect, wide)
	}
	if objects := data.Layers[2].Objects; len(objects) != 2 || objects[1].X-objects[0].X-objects[0].Width > 32 || objects[1].X+20+15 != data.Layers[2].Width {
		t.Errorf("the trees are %+v", data.Layers[2])
	}
	for i, trees := 0, layer(2); i < pixels.Count(trees); i++ {
		if alpha := pixels.Alpha(trees, i); alpha != 0 && alpha != 255 {
			t.Fatalf("a solid layer has alpha %d", alpha)
		}
	}
	for k, marks := range map[int]map[image.Point]bool{
		3: {{10, 15}: false, {50, 15}: true, {450, 15}: true, {490, 15}: false, {9, 41}: true, {9, 45}: false, {9, 49}: true},
		4: {{15, 5}: true, {25, 5}: false, {15, 15}: false, {25, 15}: true},
	} {
		for at, white := range marks {
			if got := draw.At(layer(k), at.X, at.Y); (got == pixels.White) != white {
				t.Errorf("%s is %s at %v", data.Layers[k].Name, got.Hex(), at)
			}
		}
	}
}
