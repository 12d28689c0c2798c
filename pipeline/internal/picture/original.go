package picture

import (
	"errors"
	"fmt"
	"image"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/picture/key"
	"github.com/kiln/kiln/pipeline/internal/picture/paint"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// An original is all that is known of a sprite in its source's pixels, before it is trimmed, flipped or resized.
type original struct {
	// Frames all have the same size and the same roles.
	Frames []frame
	// Kept is the part of each frame that the recipe keeps.
	Kept           image.Rectangle
	Paints         []wire.SpritePaint
	View           string
	PixelsPerMetre float64
	landmarks
}

type frame struct {
	Layers     layers
	Pivot      *[2]float64
	Turn, Time float64
}

// mainGroup is the name of a mask's paint group, and the group of a model that gets the plain role "paint".
const mainGroup = "body"

// originalOf loads or renders a sprite. A render has scale times its usual pixels per metre.
func originalOf(c *project.Context, doc *source.Doc, def *spriteDefinition, scale float64) (original, error) {
	return project.Memo(c, fmt.Sprintf("original %s at %g", doc.ID, scale), func(c *project.Context) (o original, err error) {
		if def.Render != nil {
			o, err = def.Render.draw(c, doc, scale)
		} else {
			o, err = def.fromFile(c)
		}
		if err != nil {
			return o, err
		}
		o.landmarks, err = def.landmarksOf(c, o)
		return o, err
	})
}

func (def *spriteDefinition) fromFile(c *project.Context) (original, error) {
	cut, kept, err := def.load(c, def.Where)
	if err != nil {
		return original{}, err
	}
	o := original{Frames: []frame{{Layers: layers{imageRole: cut.Pixels}, Pivot: def.Pivot}}, Kept: kept, View: def.View}
	if def.Paint == nil {
		return o, nil
	}
	errs := []error{o.addPaint(c, mainGroup, paintRole, def.Paint.Mask)}
	for _, group := range def.Paint.Groups.Sorted() {
		errs = append(errs, o.addPaint(c, group.Name, paintRole+"."+group.Name, group.Value))
	}
	return o, errors.Join(errs...)
}

func (o *original) addPaint(c *project.Context, group, role string, mask source.Path) error {
	cut, err := input{File: mask}.cut(c)
	if err != nil {
		return err
	}
	own := o.Frames[0].Layers
	result, err := paintStep.Run(c, paintParams{Sprite: own[imageRole], Mask: cut.Pixels})
	if err != nil {
		return mask.Blame(err)
	}
	own[role] = result.Layer
	o.Paints = append(o.Paints, paintOf(group, role, result.Factory))
	return nil
}

func paintOf(group, role string, factory pixels.RGB) wire.SpritePaint {
	return wire.SpritePaint{Group: group, Role: role, Factory: factory.Hex(), Glow: paint.Glow(factory).Hex()}
}

type paintParams struct{ Sprite, Mask store.Blob }

type paintResult struct {
	Layer   store.Blob
	Factory pixels.RGB
}

var paintStep = engine.Define("picture.paint", func(t *engine.Task, p paintParams) (paintResult, error) {
	sprite, err := readPixels(t, p.Sprite)
	if err != nil {
		return paintResult{}, err
	}
	mask, err := readPixels(t, p.Mask)
	if err != nil {
		return paintResult{}, err
	}
	panels, err := paint.Panels(sprite, withoutBackdrop(mask, sprite))
	if err != nil {
		return paintResult{}, source.Fault("%v", err).
			WithHint("copy the sprite's own picture, and paint its body panels flat magenta (#ff00ff) on a backdrop of another colour")
	}
	layer, factory := paint.Layer(sprite, panels)
	blob, err := putPixels(t, layer)
	return paintResult{Layer: blob, Factory: factory}, err
})

// withoutBackdrop gives a mask a silhouette if its sprite has one. The mask's backdrop may be any colour.
func withoutBackdrop(mask, sprite *image.NRGBA) *image.NRGBA {
	colour, opaque := key.BorderColor(mask)
	if _, filled := key.BorderColor(sprite); opaque && !filled {
		if cut, err := key.Cut(mask, key.Options{Color: colour}); err == nil {
			return cut.Picture
		}
	}
	return mask
}
