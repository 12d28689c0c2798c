package picture

import (
	"cmp"
	"errors"
	"image"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/picture/parallax"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type layerParams struct {
	// Pixels is zero for a layer of plain colour.
	Pixels store.Blob `json:",omitzero"`
	Kept   image.Rectangle
	treatment
}

type madeLayer struct {
	Pixels store.Blob `json:",omitzero"`
	// Drawn is the layer's size on the screen. It is more than its pixels' when the width was capped.
	Drawn image.Point
	// Objects have their bounds in screen pixels.
	Objects []item
}

var layerStep = engine.Define("picture.layer", func(t *engine.Task, p layerParams) (layer madeLayer, err error) {
	picture, err := p.start(t)
	if err != nil {
		return layer, err
	}
	if picture, err = p.arrange(picture); err != nil {
		return madeLayer{}, source.Fault("%v", err).WithHint("check the file, and its crop and spread")
	}
	height := cmp.Or(p.Height, picture.Rect.Dy())
	picture, stretch := p.fit(picture, height)
	layer.Drawn = image.Pt(pixels.Scaled(picture.Rect.Dx(), stretch), height)
	p.mark(picture, stretch)
	if p.Split {
		if layer.Objects, err = splitRow(t, picture, stretch); err != nil {
			return layer, err
		}
	}
	layer.Pixels, err = putPixels(t, picture)
	return layer, err
})

func (p layerParams) start(t *engine.Task) (*image.NRGBA, error) {
	if p.Pixels.IsZero() {
		plain := pixels.New(p.Width, p.Height)
		for i := range pixels.Count(plain) {
			pixels.Set(plain, i, pixels.RGBOf(*p.Color), p.Color[3])
		}
		return plain, nil
	}
	whole, err := readPixels(t, p.Pixels)
	if err != nil {
		return nil, err
	}
	return pixels.Crop(whole, p.Kept), nil
}

// arrange does what is measured in source pixels.
func (p layerParams) arrange(picture *image.NRGBA) (*image.NRGBA, error) {
	if p.DropSpecks {
		parallax.DropSpecks(picture)
	}
	content := pixels.Content(picture)
	if content.Empty() && p.Color == nil {
		return nil, errors.New("the picture is wholly transparent")
	}
	if p.Trim && !content.Empty() {
		picture = pixels.Crop(picture, content)
	}
	if p.Flip {
		picture = imaging.FlipH(picture)
	}
	if p.Spread == nil {
		return picture, nil
	}
	objects, err := parallax.Objects(picture)
	if err := cmp.Or(err, imagefile.CheckSize(parallax.SpreadWidth(objects, *p.Spread), picture.Rect.Dy())); err != nil {
		return nil, err
	}
	return parallax.Spread(objects, *p.Spread, picture.Rect.Dy()), nil
}

// fit scales and tiles the picture. One that would be too wide is stored smaller, and stretch says by how much.
func (p layerParams) fit(picture *image.NRGBA, height int) (fitted *image.NRGBA, stretch float64) {
	tiling := parallax.Tilings[p.Tile]
	width := pixels.Scaled(picture.Rect.Dx(), float64(height)/float64(picture.Rect.Dy()))
	stored := min(width, int(maxTextureSide/tiling.Growth))
	stretch = float64(width) / float64(stored)
	fitted = tiling.Apply(p.Filter.Resize(picture, stored, pixels.Scaled(height, 1/stretch)))
	if p.Solid {
		parallax.Solidify(fitted)
	}
	return fitted, stretch
}

func (p layerParams) mark(picture *image.NRGBA, stretch float64) {
	for _, m := range p.Markings {
		span, opacity := picture.Rect.Dy(), float64(m.Color[3])/255
		if m.Across {
			span = picture.Rect.Dx()
		}
		parallax.Marking{
			Kind: m.Kind, Middle: m.At * float64(span), Across: m.Across, Thickness: m.Thickness / stretch, Length: m.Length / stretch,
			Color: pixels.Ink{RGB: pixels.RGBOf(m.Color).Scale(opacity), A: opacity},
		}.Draw(picture)
	}
}

func splitRow(t *engine.Task, picture *image.NRGBA, stretch float64) ([]item, error) {
	objects, err := parallax.Objects(picture)
	if err != nil {
		return nil, source.Fault("%v", err).WithHint("add `drop_specks: true`, or leave out `split`")
	}
	drawn := func(p image.Point) image.Point {
		return image.Pt(int(float64(float64(p.X)*stretch)+0.5), int(float64(float64(p.Y)*stretch)+0.5))
	}
	items := make([]item, len(objects))
	for k, object := range objects {
		if items[k], err = storeItem(t, object, 0); err != nil {
			return nil, err
		}
		items[k].Bounds = image.Rectangle{Min: drawn(object.Bounds.Min), Max: drawn(object.Bounds.Max)}
	}
	return items, nil
}
