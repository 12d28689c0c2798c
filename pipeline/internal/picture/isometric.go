package picture

import (
	"cmp"
	"errors"
	"image"
	"maps"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const defaultTileMetres = 24

type isometricDefinition struct {
	Where     source.Where
	Buildings []isometricThing `doc:"Buildings to draw in every tier, design and construction stage."`
	Props     []isometricThing `doc:"Models to draw, such as trees and cars."`
	Ground    []string         `doc:"Materials of the ground, from the lowest. Each gets tiles that lie over those before it, with rounded edges."`
	Roads     string           `doc:"A roadset, whose level pieces are each drawn at four turns."`
	Metres    float64          `min:"1" max:"256" doc:"The side of a tile on the ground. The default is the roadset's tile, or else 24."`
	Size      int              `default:"256" min:"16" max:"1024" doc:"The width of a tile in pixels, a multiple of 4. With metres, it sets the scale of every frame."`
	Turns     []float64        `default:"[0, 90, 180, 270]" min:"0" max:"359" doc:"The turns at which each building and prop is drawn, in degrees anticlockwise."`
	Variants  int              `min:"1" doc:"The most draws of each design. The default is all of them."`
	MaxSize   int              `default:"2048" min:"64" max:"8192" doc:"The greatest width and height of a page."`
	output
}

// A sitter is one frame that is still to be drawn.
type sitter struct {
	name  string
	where source.Where
	// frame is its place in the index, with its turn and its lot filled in.
	frame *wire.IsometricFrame
	// extent is the size of the subject, which bounds that of the frame.
	extent geom.Vec3
	draw   func(c *project.Context) (drawnFrame, error)
}

type drawnFrame struct {
	Layers      layers
	Size, Pivot image.Point
}

// An isometricSet gathers the frames of one document, and the index that names them.
type isometricSet struct {
	isometricDefinition
	index   wire.Isometric
	sitters []sitter
}

func isometricKind() project.Kind {
	return project.Kind{
		Name: "isometric", Doc: "Buildings, props, ground and roads in one view and one scale, as an atlas with an index.",
		Definition: isometricDefinition{}, Build: buildIsometric,
		Picture: func(c *project.Context, doc *source.Doc) (image.Image, error) {
			_, a, err := packIsometric(c, doc)
			if err != nil {
				return nil, err
			}
			return a.proof(c)
		},
	}
}

func buildIsometric(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	set, a, err := packIsometric(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	asset, err := a.asset(c, set.output, doc.ID)
	if err != nil {
		return asset, err
	}
	asset.Files["isometric"], err = c.ShipJSON(doc.ID+".index.json", set.index)
	return asset, err
}

func packIsometric(c *project.Context, doc *source.Doc) (*isometricSet, *atlas, error) {
	set := new(isometricSet)
	if err := doc.Decode(&set.isometricDefinition); err != nil {
		return nil, nil, err
	}
	if set.Size%4 != 0 {
		return nil, nil, source.Errorf(set.Where.Field("size"), "tiles %d pixels wide would not meet on whole pixels", set.Size).
			WithHint("write a multiple of 4, such as %d", set.Size/4*4)
	}
	pieces, err := set.findRoads(c)
	if err != nil {
		return nil, nil, err
	}
	set.Metres = cmp.Or(set.Metres, defaultTileMetres)
	set.index = wire.Isometric{Metres: set.Metres, Size: set.Size, PixelsPerMetre: exact.Round(set.scale(), 6)}
	if err := errors.Join(set.addThings(c, doc), set.addGround(c), set.addRoads(c, pieces)); err != nil {
		return nil, nil, err
	}
	if err := set.checkLimits(); err != nil {
		return nil, nil, err
	}
	a, err := set.pack(c)
	return set, a, err
}

// scale is pixels per metre across the screen, along which a tile's diagonal lies.
func (set *isometricSet) scale() float64 { return float64(set.Size) / (set.Metres * math.Sqrt2) }

// shot is how every frame is taken, with no layers but the image and the paints.
func (set *isometricSet) shot(turn float64) render.Shot {
	return render.Shot{View: "isometric", Directions: 1, Turn: turn, PixelsPerMetre: set.scale()}
}

const fewerFramesHint = "lower `size` or `variants`, list fewer `turns`, or split it into several documents"

// checkLimits refuses before anything is drawn, by the picture of the box round each subject.
func (set *isometricSet) checkLimits() error {
	if count := len(set.sitters); count == 0 || count > maxFrames {
		return source.Errorf(set.Where, "the atlas has %d frames, and needs from 1 to %d", count, maxFrames).
			WithHint("it takes one for each turn of each variant and stage of its `buildings` and `props`, and some for its `ground` and `roads`")
	}
	area := 0.0
	for _, s := range set.sitters {
		width := (s.extent.X + s.extent.Z) / math.Sqrt2 * set.scale()
		height := float64(width/2) + float64(s.extent.Y*set.scale()*math.Sqrt(0.75))
		if area += float64(width * height); area > maxAtlasPixels {
			return source.Errorf(s.where, "with %s the atlas passes the limit of %d pixels", s.name, maxAtlasPixels).WithHint(fewerFramesHint)
		}
	}
	return nil
}

// pack draws every frame, and writes where it lies into the index.
func (set *isometricSet) pack(c *project.Context) (*atlas, error) {
	drawn := make([]drawnFrame, len(set.sitters))
	err := c.Each(len(drawn), func(i int) (err error) {
		drawn[i], err = set.sitters[i].draw(c)
		return source.Join(source.Diagnostics(err, set.sitters[i].where))
	})
	if err != nil {
		return nil, err
	}
	a := new(atlas)
	p := packParams{packing: packing{MaxSize: set.MaxSize, Padding: 2, Trim: true}}
	for i, s := range set.sitters {
		size, pivot := drawn[i].Size, drawn[i].Pivot
		if max(size.X, size.Y) > set.MaxSize {
			return nil, source.Errorf(s.where, "%s needs %d × %d pixels, and is larger than a page of %d × %[4]d", s.name, size.X, size.Y, set.MaxSize).
				WithHint("raise `max_size`, or lower `size`")
		}
		from := packSource{Layers: drawn[i].Layers, Part: image.Rectangle{Max: size}}
		p.Sources = append(p.Sources, from)
		a.entries = append(a.entries, entry{name: s.name, pivot: [2]float64{float64(pivot.X) / float64(size.X), float64(pivot.Y) / float64(size.Y)}})
	}
	if a.packed, err = packStep.Run(c, p); err != nil {
		return nil, err
	}
	if len(a.Refused) > 0 {
		i := slices.Min(slices.Collect(maps.Keys(a.Refused)))
		return nil, source.Errorf(set.sitters[i].where, "%s: %s", set.sitters[i].name, a.Refused[i].Message).WithHint(fewerFramesHint)
	}
	for i, s := range set.sitters {
		place := a.Places[i]
		pivot := drawn[i].Pivot.Sub(place.Shown.Min)
		s.frame.Name, s.frame.Page, s.frame.Pivot = s.name, place.Page, [2]int{pivot.X, pivot.Y}
		s.frame.Rect = rectOf(image.Rectangle{Max: place.Shown.Size()}.Add(place.At))
		s.frame.Layers = slices.DeleteFunc(drawn[i].Layers.roles(), func(role string) bool { return role == imageRole })
	}
	return a, nil
}

// drawSprite draws a stored prefab, with a paint layer for each of its groups.
func drawSprite(c *project.Context, blob store.Blob, subject *prefab.Prefab, shot render.Shot) (drawnFrame, error) {
	p := renderParams{Prefab: blob, Images: prefab.Images(subject.Near), Shot: shot, Roles: map[string]string{}}
	for group := range render.FactoryColors(subject, prefab.Dress{}) {
		p.Roles[group] = paintRole + "." + group
	}
	result, err := renderStep.Run(c, p)
	if err != nil {
		return drawnFrame{}, err
	}
	only := result.Frames[0]
	return drawnFrame{only.Layers, result.Size, image.Pt(int(only.Pivot[0]), int(only.Pivot[1]))}, nil
}
