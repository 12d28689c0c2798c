package content

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"

	"github.com/kiln/kiln/internal/wire"
)

// Sprite is a picture and its layers, which are aligned pixel for pixel.
// Positions are pixels from the top left corner.
type Sprite struct {
	Width, Height int
	// Image is a PNG or a WebP. Content.Asset gives the other layers and sizes by role.
	Image  Ref
	Frames []Frame
	// Paints are listed main group first.
	Paints []Paint
	// Wheels are listed rear first.
	Wheels []SpriteWheel
	// Ground is two points of the line that a vehicle stands on, or nil.
	Ground *[2][2]float64
	Slots  []DecalSlot
	Data   json.RawMessage
}

// Frame is one view of a sprite.
type Frame struct {
	Bounds image.Rectangle
	// Pivot counts from the frame's own corner.
	Pivot [2]float64
	// Turn is how far the model is turned in this frame.
	Turn float64
	// Time is how far into its clip the model is, in seconds.
	Time float64
}

// Paint is the paint layer of one group. Repaint uses it.
type Paint struct {
	Group string
	Layer Ref
	// Factory is the paint that gives back the image. Glow is its hue, bright enough for underglow.
	Factory, Glow color.NRGBA
}

// SpriteWheel is a wheel's hub and the outer radius of its tyre, in pixels.
type SpriteWheel struct{ X, Y, Radius float64 }

// DecalSlot is a place for decals on a vehicle.
type DecalSlot struct {
	Name string
	// Aspect is the slot's true width over its height.
	Aspect float64
	// Points is a grid laid evenly over a decal: rows from its top to its bottom, each from left to right.
	Points [][][2]float64
}

// Sprite loads sprite/<name>.
func (c *Content) Sprite(ctx context.Context, name string) (*Sprite, error) {
	var w wire.Sprite
	if err := c.readRole(ctx, "sprite/"+name, "data", &w); err != nil {
		return nil, err
	}
	files := c.manifest.Assets["sprite/"+name].Files
	return &Sprite{
		Width: w.Width, Height: w.Height, Image: Ref(files["image"]), Ground: w.Ground, Data: w.Data,
		Frames: converted(w.Frames, func(f wire.SpriteFrame) Frame { return Frame{rectangle(f.Rect), f.Pivot, f.Turn, f.Time} }),
		Paints: converted(w.Paints, func(p wire.SpritePaint) Paint {
			return Paint{p.Group, Ref(files[p.Role]), hexColor(p.Factory), hexColor(p.Glow)}
		}),
		Wheels: converted(w.Wheels, func(w wire.SpriteWheel) SpriteWheel { return SpriteWheel(w) }),
		Slots:  converted(w.Slots, func(s wire.DecalSlot) DecalSlot { return DecalSlot(s) }),
	}, nil
}

// Repaint gives a copy of a sprite's image in another paint, under the same light. The layer is the
// decoded Paint.Layer. The paint may differ from pixel to pixel; image.NewUniform makes a plain one.
func Repaint(sprite, layer, paint image.Image) *image.NRGBA {
	at := func(p image.Image, x, y int) color.NRGBA {
		c, _ := color.NRGBAModel.Convert(p.At(x, y)).(color.NRGBA)
		return c
	}
	bounds := sprite.Bounds()
	out := image.NewNRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			out.SetNRGBA(x, y, repainted(at(sprite, x, y), at(layer, x, y), at(paint, x, y)))
		}
	}
	return out
}

// repainted works in integers, so that every processor gives the same pixel.
func repainted(old, layer, paint color.NRGBA) color.NRGBA {
	whole, cover := int(old.A), int(min(layer.A, old.A))
	if cover == 0 {
		return old
	}
	mix := func(was, now uint8) uint8 {
		shaded := int(now)*int(layer.R) + int(255-now)*int(layer.G)
		return uint8((255*int(was)*(whole-cover) + shaded*cover + 255*whole/2) / (255 * whole))
	}
	return color.NRGBA{mix(old.R, paint.R), mix(old.G, paint.G), mix(old.B, paint.B), old.A}
}

func rectangle(r wire.Rect) image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.Width, r.Y+r.Height) }

// hexColor reads #rrggbb. A colour that was left out is transparent.
func hexColor(text string) color.NRGBA {
	c := color.NRGBA{A: 255}
	if _, err := fmt.Sscanf(text, "#%02x%02x%02x", &c.R, &c.G, &c.B); err != nil {
		return color.NRGBA{}
	}
	return c
}
