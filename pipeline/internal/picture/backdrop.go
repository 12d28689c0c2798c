package picture

import (
	"encoding/json"
	"fmt"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const maxLayers = 64

type backdropDefinition struct {
	Where  source.Where
	Layers source.Named[layerDefinition] `is:"required" doc:"The layers, from back to front."`
	Height int                           `min:"0" max:"8192" doc:"The height of the screen that the layers are placed on. The default reaches the bottom of the lowest."`
	Sky    *source.Color                 `doc:"The colour behind every layer."`
	output
	Data source.Data `doc:"Free data for the game."`
}

type layerDefinition struct {
	Where source.Where
	input
	Top        int     `min:"-8192" max:"8192" doc:"Where the layer's top edge lies on the screen, in pixels."`
	Parallax   float64 `default:"1" doc:"How fast the layer scrolls: 0 stands still, and 1 moves with the road."`
	Reflection float64 `is:"percent" min:"0" max:"1" doc:"The opacity of the layer's mirror image below it, on water or a wet road."`
	treatment
}

// A treatment is what is done to a layer's pixels.
type treatment struct {
	Color      *source.Color       `doc:"The colour of a plain layer that has no file, such as a road."`
	Width      int                 `default:"1024" min:"1" max:"4096" doc:"The width of a plain layer."`
	Height     int                 `min:"0" max:"4096" doc:"The layer's height on the screen. The picture is scaled to it."`
	Filter     pixels.Resampler    `default:"smooth" doc:"How the picture is scaled. nearest is for pixel art."`
	Flip       bool                `doc:"Mirrors the picture left to right."`
	Trim       bool                `doc:"Cuts away clear margins."`
	Tile       string              `enum:"repeat,crossfade,mirror,none" default:"repeat" doc:"How the right edge is made to meet the left. repeat is for a picture that tiles already, and none is drawn once."`
	Solid      bool                `doc:"Makes every pixel fully opaque or fully clear."`
	DropSpecks bool                `doc:"Clears tiny detached pieces."`
	Spread     *int                `min:"0" max:"8192" doc:"Sets the objects of a row out again, this many source pixels apart."`
	Split      bool                `doc:"Also writes each object of the row as a picture of its own."`
	Markings   []markingDefinition `doc:"Road markings to draw on the layer."`
}

type markingDefinition struct {
	Kind      string       `is:"required,short" enum:"dash,line,double,chequered" doc:"The pattern."`
	At        float64      `default:"0.5" is:"percent" min:"0" max:"1" doc:"Where its middle lies, from the layer's top (0) to its bottom (1)."`
	Across    bool         `doc:"Runs it across the road, like a finish line. at then counts from the left."`
	Thickness float64      `default:"6" min:"0.5" max:"4096" doc:"The thickness of one line or one chequer, in screen pixels."`
	Length    float64      `default:"48" min:"1" max:"4096" doc:"The length of a dash and of the gap after it. It is stretched so that the layer tiles."`
	Color     source.Color `default:"white" doc:"The paint's colour."`
}

// A backdrop is finished but for encoding. Data has no refs yet, and Layers holds the pixels of each of its layers.
type backdrop struct {
	Data   wire.Backdrop
	Layers []madeLayer
}

func backdropKind() project.Kind {
	return project.Kind{
		Name: "backdrop", Doc: "Parallax layers that scroll behind a 2D game.",
		Definition: backdropDefinition{}, Build: buildBackdrop, Picture: backdropStack, Wanted: wantedByBackdrop,
	}
}

func wantedByBackdrop(_ *project.Context, doc *source.Doc) (wanted []project.Wanted, err error) {
	var def backdropDefinition
	err = doc.Decode(&def)
	for _, layer := range def.Layers {
		wanted = append(wanted, layer.Value.wanted(layer.Value.File, layer.Name)...)
	}
	return wanted, err
}

func buildBackdrop(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	def, b, err := makeBackdrop(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	err = c.Each(len(b.Layers), func(k int) (err error) {
		layer, name := &b.Data.Layers[k], doc.ID+"/"+b.Data.Layers[k].Name
		for n, object := range b.Layers[k].Objects {
			ref, err := def.ship(c, fmt.Sprintf("%s-%d", name, n+1), object.Pixels)
			if err != nil {
				return err
			}
			layer.Objects = append(layer.Objects, wire.BackdropObject{Rect: rectOf(object.Bounds), Image: ref})
		}
		layer.Image, err = def.ship(c, name, b.Layers[k].Pixels)
		return err
	})
	if err != nil {
		return wire.Asset{}, err
	}
	asset := wire.Asset{Files: map[string]wire.Ref{}, Stats: wire.Stats{"layers": float64(len(b.Layers))}}
	for _, layer := range b.Data.Layers {
		asset.Files["layer."+layer.Name] = layer.Image
	}
	asset.Files["data"], err = c.ShipJSON(doc.ID+".json", b.Data)
	return asset, err
}

func makeBackdrop(c *project.Context, doc *source.Doc) (def backdropDefinition, b backdrop, err error) {
	if err := doc.Decode(&def); err != nil {
		return def, b, err
	}
	if len(def.Layers) == 0 || len(def.Layers) > maxLayers {
		return def, b, source.Errorf(def.Where.Field("layers"), "a backdrop needs from 1 to %d layers", maxLayers).WithHint("write `layers: {hills: {file: hills.png}}`")
	}
	b = backdrop{wire.Backdrop{Height: def.Height, Data: json.RawMessage(def.Data)}, make([]madeLayer, len(def.Layers))}
	err = c.Each(len(def.Layers), func(k int) (err error) {
		b.Layers[k], err = def.Layers[k].Value.make(c)
		return err
	})
	for k, entry := range def.Layers {
		layer, size := entry.Value, b.Layers[k].Drawn
		b.Data.Layers = append(b.Data.Layers, wire.BackdropLayer{
			Name: entry.Name, Top: layer.Top, Width: size.X, Height: size.Y,
			Parallax: layer.Parallax, Reflection: layer.Reflection, Tiles: layer.Tile != "none",
		})
		if def.Height == 0 {
			b.Data.Height = max(b.Data.Height, layer.Top+size.Y, 1)
		}
	}
	if def.Sky != nil {
		b.Data.Sky = def.Sky.Hex()
	}
	return def, b, err
}

func (def layerDefinition) make(c *project.Context) (madeLayer, error) {
	p, from := layerParams{treatment: def.treatment}, def.File
	switch {
	case len(def.Markings) > maxMarks:
		return madeLayer{}, source.Errorf(def.Where.Field("markings"), "a layer can have at most %d markings", maxMarks).WithHint("draw some of them in the picture")
	case def.Color == nil:
		cut, kept, err := def.load(c, def.Where)
		if err != nil {
			return madeLayer{}, err
		}
		p.Pixels, p.Kept = cut.Pixels, kept
	case def.File.Text != "" || def.Height == 0:
		return madeLayer{}, source.Errorf(def.Where.Field("color"), "a layer of plain colour needs a height, and no file").WithHint("write `{color: gray, height: 120}`")
	default:
		from = source.Path{Text: "the plain layer", Where: def.Where}
	}
	layer, err := layerStep.Run(c, p)
	return layer, from.Blame(err)
}
