package picture

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/picture/livery"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The roles of a sprite's layers. Further paint groups are paint.<group>.
const (
	imageRole  = "image"
	paintRole  = "paint"
	shadowRole = "shadow"
	lightsRole = "lights"
)

func isPaintRole(role string) bool { return strings.HasPrefix(role, paintRole) }

// layers holds pictures of one size by their role, as raw pixels.
type layers map[string]store.Blob

func (l layers) roles() []string { return slices.Sorted(maps.Keys(l)) }

// A sprite is finished but for encoding.
type sprite struct {
	Layers layers
	Data   wire.Sprite
}

func spriteKind() project.Kind {
	return project.Kind{
		Name: "sprite", Doc: "A picture from a file or a render, with its paint layers, wheels and decal slots.",
		Definition: spriteDefinition{}, Build: buildSprite, Picture: checkSheet, Wanted: wantedBySprite,
	}
}

func wantedBySprite(c *project.Context, doc *source.Doc) ([]project.Wanted, error) {
	def, err := decodeSprite(doc)
	if err != nil {
		return nil, err
	}
	wanted := def.wanted(def.File, doc.Name)
	if def.Paint == nil || def.Paint.Prompt == "" {
		return wanted, nil
	}
	// A mask is an edit of the sprite's own picture, which is made first.
	mask := def.Paint.wanted(def.Paint.Mask, doc.Name)
	mask[0].Values["reference"], err = c.Resolve(def.File)
	return append(wanted, mask...), err
}

func buildSprite(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	def, err := decodeSprite(doc)
	if err != nil {
		return wire.Asset{}, err
	}
	asset := wire.Asset{Files: map[string]wire.Ref{}}
	for _, scale := range append([]float64{1}, def.Scales...) {
		s, err := makeSprite(c, doc, scale)
		if err != nil {
			return asset, err
		}
		suffix := fmt.Sprintf("@%gx", scale)
		if scale == 1 {
			suffix = ""
			asset.Stats = wire.Stats{"width": float64(s.Data.Width), "height": float64(s.Data.Height), "frames": float64(len(s.Data.Frames))}
		}
		files, err := s.ship(c, def.output, doc.ID+suffix)
		if err != nil {
			return asset, err
		}
		for role, ref := range files {
			asset.Files[role+suffix] = ref
		}
	}
	return asset, nil
}

// makeSprite finishes a sprite at one scale.
func makeSprite(c *project.Context, doc *source.Doc, scale float64) (sprite, error) {
	return project.Memo(c, fmt.Sprintf("finished %s at %g", doc.ID, scale), func(c *project.Context) (sprite, error) {
		def, err := decodeSprite(doc)
		if err != nil {
			return sprite{}, err
		}
		// A render is drawn afresh at each scale, and a file is resampled.
		drawn, resampled := 1.0, scale
		if def.Render != nil {
			drawn, resampled = scale, 1
		}
		o, err := originalOf(c, doc, def, drawn)
		if err != nil {
			return sprite{}, err
		}
		s, err := o.finish(c, def, resampled)
		if err != nil {
			return s, err
		}
		s.Data.Scale, s.Data.Scales, s.Data.Data = scale, def.Scales, json.RawMessage(def.Data)
		if def.Livery != nil {
			return def.Livery.bake(c, s)
		}
		return s, nil
	})
}

// namedSprite finds the definition of a sprite that another recipe names.
func namedSprite(c *project.Context, name string, where source.Where) (*source.Doc, error) {
	doc, found := c.Doc("sprite", name)
	if !found {
		return nil, source.Unknown(where, "sprite", name, c.Names("sprite"))
	}
	return doc, nil
}

func (s sprite) ship(c *project.Context, o output, name string) (map[string]wire.Ref, error) {
	files := map[string]wire.Ref{}
	var err error
	for _, role := range s.Layers.roles() {
		if files[role], err = o.forRole(role).ship(c, strings.TrimSuffix(name+"."+role, "."+imageRole), s.Layers[role]); err != nil {
			return nil, err
		}
	}
	if len(s.Data.Slots) > 0 {
		if s.Data.Digits, err = shipDigits(c, o); err != nil {
			return nil, err
		}
	}
	files["data"], err = c.ShipJSON(name+".json", s.Data)
	return files, err
}

// shipDigits gives every sprite of one format the same file.
func shipDigits(c *project.Context, o output) (*wire.Ref, error) {
	raw, err := putPixels(c, livery.Digits())
	if err != nil {
		return nil, err
	}
	ref, err := o.lossless().ship(c, "sprite/digits", raw)
	return &ref, err
}
