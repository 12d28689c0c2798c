package content

import (
	"context"
	"encoding/json"
	"image"

	"github.com/kiln/kiln/internal/wire"
)

// Sprite is a picture and its layers, which are aligned pixel for pixel.
type Sprite struct {
	Width, Height int
	// Image is a PNG or a WebP. Content.Asset gives the other layers and sizes by role.
	Image  Ref
	Frames []Frame
	Paints []Paint
	// Wheels are listed rear first.
	Wheels []SpriteWheel
	Data   json.RawMessage
}

// Frame is one view of a sprite.
type Frame struct {
	Bounds image.Rectangle
	// Pivot counts from the frame's own corner.
	Pivot [2]float64
	// Turn is how far the model is turned in this frame.
	Turn float64
}

// Paint is the paint layer of one group.
type Paint struct {
	Group string
	Layer Ref
	// Factory is the paint that gives back the image, as #rrggbb.
	Factory string
}

// SpriteWheel is a wheel's hub and the outer radius of its tyre, in pixels.
type SpriteWheel struct{ X, Y, Radius float64 }

// Sprite loads sprite/<name>.
func (c *Content) Sprite(ctx context.Context, name string) (*Sprite, error) {
	var w wire.Sprite
	if err := c.readRole(ctx, "sprite/"+name, "data", &w); err != nil {
		return nil, err
	}
	files := c.manifest.Assets["sprite/"+name].Files
	return &Sprite{
		Width: w.Width, Height: w.Height, Image: Ref(files["image"]), Data: w.Data,
		Frames: converted(w.Frames, func(f wire.SpriteFrame) Frame {
			return Frame{image.Rect(f.X, f.Y, f.X+f.Width, f.Y+f.Height), f.Pivot, f.Turn}
		}),
		Paints: converted(w.Paints, func(p wire.SpritePaint) Paint { return Paint{p.Group, Ref(files[p.Role]), p.Factory} }),
		Wheels: converted(w.Wheels, func(w wire.SpriteWheel) SpriteWheel { return SpriteWheel(w) }),
	}, nil
}
