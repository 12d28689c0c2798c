package content

import (
	"context"
	"fmt"
	"image"

	"github.com/kiln/kiln/internal/wire"
)

// Atlas is many pictures packed into a few pages.
type Atlas struct {
	Pages []AtlasPage
	// Shadows and Lights hold those layers of rendered sprites, page by page. Each is zero in an atlas that has none.
	Shadows, Lights []Ref
	Frames          map[string]AtlasFrame
	// Animations lists frame names in order, by the stem of their numbered names.
	Animations map[string][]string
}

// AtlasPage is one texture. Paint holds the same frames' paint layers, and is zero in an atlas that has none.
type AtlasPage struct{ Image, Paint Ref }

// AtlasFrame is one picture of an atlas, without its clear margins.
type AtlasFrame struct {
	Page   int
	Bounds image.Rectangle
	// Offset is where Bounds lies in the untrimmed picture, which has the size Size.
	Offset, Size image.Point
	// Pivot is in pixels from the corner of Bounds.
	Pivot [2]float64
}

// Atlas loads atlas/<name>.
func (c *Content) Atlas(ctx context.Context, name string) (*Atlas, error) {
	var w wire.Atlas
	if err := c.readRole(ctx, "atlas/"+name, "atlas", &w); err != nil {
		return nil, err
	}
	files := c.manifest.Assets["atlas/"+name].Files
	atlas := &Atlas{Frames: map[string]AtlasFrame{}, Animations: w.Animations}
	for page, texture := range w.Textures {
		role := fmt.Sprint("page.", page)
		atlas.Pages = append(atlas.Pages, AtlasPage{Ref(files[role]), Ref(files["paint."+role])})
		atlas.Shadows = append(atlas.Shadows, Ref(files["shadow."+role]))
		atlas.Lights = append(atlas.Lights, Ref(files["lights."+role]))
		for _, f := range texture.Frames {
			offset, size := image.Pt(f.SpriteSourceSize.X, f.SpriteSourceSize.Y), image.Pt(f.SourceSize.W, f.SourceSize.H)
			atlas.Frames[f.Filename] = AtlasFrame{
				Page: page, Bounds: image.Rect(f.Frame.X, f.Frame.Y, f.Frame.X+f.Frame.W, f.Frame.Y+f.Frame.H), Offset: offset, Size: size,
				Pivot: [2]float64{float64(f.Anchor.X*float64(size.X)) - float64(offset.X), float64(f.Anchor.Y*float64(size.Y)) - float64(offset.Y)},
			}
		}
	}
	return atlas, nil
}
