package content

import (
	"context"
	"encoding/json"
	"image"
	"image/color"

	"github.com/kiln/kiln/internal/wire"
)

// Backdrop is the parallax layers behind a 2D game, from back to front, on a screen Height pixels high.
type Backdrop struct {
	Height int
	// Sky lies behind every layer. It is transparent if the recipe has none.
	Sky    color.NRGBA
	Layers []BackdropLayer
	Data   json.RawMessage
}

// BackdropLayer is a picture that is stretched to Bounds, whatever its own size.
type BackdropLayer struct {
	Name   string
	Image  Ref
	Bounds image.Rectangle
	// Parallax is its speed as a share of the road's. Reflection is the opacity of a mirror image below it.
	Parallax, Reflection float64
	// Tiles says whether it repeats sideways.
	Tiles bool
	// Objects are the things of a split layer, from left to right.
	Objects []BackdropObject
}

// BackdropObject is one thing of a split layer. Bounds counts from the layer's corner.
type BackdropObject struct {
	Image  Ref
	Bounds image.Rectangle
}

// Backdrop loads backdrop/<name>.
func (c *Content) Backdrop(ctx context.Context, name string) (*Backdrop, error) {
	var w wire.Backdrop
	if err := c.readRole(ctx, "backdrop/"+name, "data", &w); err != nil {
		return nil, err
	}
	layers := converted(w.Layers, func(l wire.BackdropLayer) BackdropLayer {
		return BackdropLayer{
			Name: l.Name, Image: Ref(l.Image), Bounds: image.Rect(0, l.Top, l.Width, l.Top+l.Height),
			Parallax: l.Parallax, Reflection: l.Reflection, Tiles: l.Tiles,
			Objects: converted(l.Objects, func(o wire.BackdropObject) BackdropObject { return BackdropObject{Ref(o.Image), rectangle(o.Rect)} }),
		}
	})
	return &Backdrop{Height: w.Height, Sky: hexColor(w.Sky), Layers: layers, Data: w.Data}, nil
}
