package picture

import (
	"image"
	"math"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/picture/livery"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A framing says how source pixels become a frame's.
type framing struct {
	Source image.Rectangle
	Size   image.Point
	Flip   bool
}

func (f framing) point(p pixels.Point) pixels.Point {
	x, y := p.X-float64(f.Source.Min.X), p.Y-float64(f.Source.Min.Y)
	if f.Flip {
		x = float64(f.Source.Dx()) - x
	}
	return pixels.Point{X: x * float64(f.Size.X) / float64(f.Source.Dx()), Y: y * float64(f.Size.Y) / float64(f.Source.Dy())}
}

func (f framing) picture(p *image.NRGBA, filter pixels.Resampler) *image.NRGBA {
	p = filter.Resize(pixels.Crop(p, f.Source), f.Size.X, f.Size.Y)
	if f.Flip {
		return imaging.FlipH(p)
	}
	return p
}

// finish trims, flips and resizes an original, and moves its geometry along with it.
func (o original) finish(c *project.Context, def *spriteDefinition, scale float64) (sprite, error) {
	p := finishParams{Kept: o.Kept, Trim: def.Trim, Flip: def.Flip, Fit: def.Resize, Filter: def.Filter, Scale: scale, Fade: def.Fade.edges()}
	for _, frame := range o.Frames {
		p.Frames = append(p.Frames, frame.Layers)
	}
	done, err := finishStep.Run(c, p)
	from := def.File
	if def.Render != nil {
		from = source.Path{Text: def.Render.Use, Where: def.Where.Field("render")}
	}
	if err != nil {
		return sprite{}, from.Blame(err)
	}
	data := wire.Sprite{Width: done.Whole.X, Height: done.Whole.Y, View: o.View, PixelsPerMetre: o.PixelsPerMetre, Flipped: def.Flip, Paints: o.Paints}
	if def.Render == nil {
		data.Source = new(rectOf(done.Source))
	}
	for k, frame := range o.Frames {
		pivot := pixels.Point{X: float64(done.Size.X) / 2, Y: float64(done.Size.Y) / 2}
		if frame.Pivot != nil {
			pivot = done.point(pixels.PointOf(*frame.Pivot))
		}
		data.Frames = append(data.Frames, wire.SpriteFrame{Rect: rectOf(done.Cells[k]), Pivot: pivot.Array(), Turn: frame.Turn, Time: frame.Time})
	}
	done.describe(o.landmarks, &data)
	return sprite{done.Layers, data}, nil
}

// describe writes landmarks into a sprite's data, in the frame's pixels.
func (f framing) describe(s landmarks, data *wire.Sprite) {
	for _, w := range s.Wheels {
		hub, radius := f.point(w.Hub).Array(), w.Radius*float64(f.Size.X)/float64(f.Source.Dx())
		data.Wheels = append(data.Wheels, wire.SpriteWheel{X: hub[0], Y: hub[1], Radius: exact.Round(radius, 2)})
	}
	if s.Ground != nil {
		left, right := f.point(s.Ground[0]).Array(), f.point(s.Ground[1]).Array()
		if f.Flip {
			left, right = right, left
		}
		data.Ground = &[2][2]float64{left, right}
	}
	for _, slot := range s.Slots {
		data.Slots = append(data.Slots, livery.Moved(slot, f.point))
	}
}

type finishParams struct {
	Frames     []layers
	Kept       image.Rectangle
	Trim, Flip bool
	Fit        *resizeDefinition
	Filter     pixels.Resampler
	Scale      float64
	Fade       [4]float64
}

type finished struct {
	Layers layers
	framing
	// Cells are where the frames lie in a layer, which has the size Whole.
	Cells []image.Rectangle
	Whole image.Point
}

var finishStep = engine.Define("picture.finish", func(t *engine.Task, p finishParams) (finished, error) {
	shown, err := p.shown(t)
	if err != nil {
		return finished{}, err
	}
	if shown.Empty() {
		return finished{}, source.Fault("the picture is wholly transparent").
			WithHint("check the file and its crop, or write `trim: false` for a blank sprite")
	}
	done := finished{Layers: layers{}, framing: framing{shown, p.size(shown.Size()), p.Flip}}
	done.Cells, done.Whole = layOut(len(p.Frames), done.Size)
	if err := imagefile.CheckSize(done.Whole.X, done.Whole.Y); err != nil {
		return finished{}, source.Fault("once scaled, %v", err).WithHint("use a smaller size or scale, or fewer frames")
	}
	for _, role := range p.Frames[0].roles() {
		whole := pixels.New(done.Whole.X, done.Whole.Y)
		for k, frame := range p.Frames {
			picture, err := readPixels(t, frame[role])
			if err != nil {
				return done, err
			}
			picture = done.picture(picture, p.Filter)
			if p.Fade != [4]float64{} {
				pixels.Fade(picture, p.Fade)
			}
			pixels.Paste(whole, picture, done.Cells[k].Min)
		}
		if done.Layers[role], err = putPixels(t, whole); err != nil {
			return done, err
		}
	}
	return done, nil
})

// shown is the part of the source that the sprite keeps. It is the same for every frame and layer.
func (p finishParams) shown(t *engine.Task) (shown image.Rectangle, err error) {
	if !p.Trim {
		return p.Kept, nil
	}
	for _, frame := range p.Frames {
		for _, role := range frame.roles() {
			picture, err := readKept(t, frame[role], p.Kept)
			if err != nil {
				return shown, err
			}
			shown = shown.Union(pixels.Content(picture))
		}
	}
	return shown, nil
}

func (p finishParams) size(shown image.Point) image.Point {
	fit := 1.0
	if p.Fit != nil {
		fit = math.Inf(1)
		for _, side := range [2][2]int{{p.Fit.Width, shown.X}, {p.Fit.Height, shown.Y}} {
			if side[0] > 0 {
				fit = min(fit, float64(side[0])/float64(side[1]))
			}
		}
	}
	// The plain size is rounded first, so that the 2× variant is exactly twice as large.
	return image.Pt(pixels.Scaled(pixels.Scaled(shown.X, fit), p.Scale), pixels.Scaled(pixels.Scaled(shown.Y, fit), p.Scale))
}

// layOut sets frames in rows, each row no wider than the textures that every GPU takes.
func layOut(count int, size image.Point) (cells []image.Rectangle, whole image.Point) {
	columns := min(max(maxTextureSide/size.X, 1), count)
	for k := range count {
		corner := image.Pt(k%columns*size.X, k/columns*size.Y)
		cells = append(cells, image.Rectangle{Min: corner, Max: corner.Add(size)})
	}
	return cells, image.Pt(columns*size.X, cells[count-1].Max.Y)
}

const maxTextureSide = 4096
