package picture

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	sideView         = "side"
	threeQuarterView = "three-quarter"
	maxScales        = 8
	maxWheels        = 16
	maxPoints        = 64
)

type spriteDefinition struct {
	Where source.Where
	input
	Render *renderDefinition `doc:"Draws a building or a model, in place of a file."`
	Flip   bool              `doc:"Mirrors the picture left to right."`
	Trim   bool              `default:"true" doc:"Cuts away clear margins. false keeps the source's canvas."`
	Resize *resizeDefinition `doc:"The size to fit the trimmed picture to, keeping its proportions. A lone number is the width."`
	Filter pixels.Resampler  `default:"smooth" doc:"How resize and scales resample. nearest is for pixel art: it keeps hard edges and makes no new colour."`
	Fade   *fadeDefinition   `doc:"Fades the edges, for portraits. Each is a fraction of the picture's size."`
	Scales []float64         `is:"positive" max:"8" doc:"Further sizes to write, such as [0.5, 2]."`
	Pivot  *[2]float64       `doc:"The point to place the sprite by, in source pixels. The default is its centre."`
	Paint  *paintDefinition  `doc:"Makes a paint layer from a mask picture."`
	View   string            `enum:"side,three-quarter" doc:"How a vehicle is seen, which decides its ground line. Wheels imply side, and match implies three-quarter."`
	Wheels *wheelsDefinition `doc:"auto, or rough guesses as [[x, y, radius], …] in source pixels, rear first."`
	Facing string            `enum:"right,left" default:"right" doc:"The way the finished sprite faces, which tells wheels: auto which is the rear."`
	Match  *matchDefinition  `doc:"Carries a side view's decal slots onto this three-quarter view."`
	Hood   [][3][2]float64   `min:"-100000" max:"100000" doc:"Rows of three points in source pixels (edge, middle, edge), from the windscreen to the nose."`
	Livery *liveryDefinition `doc:"A paint job to bake into the image."`
	output
	Data source.Data `doc:"Free data for the game."`
}

type resizeDefinition struct {
	Width  int `is:"short" min:"0" max:"16383" doc:"The greatest width, in pixels."`
	Height int `min:"0" max:"16383" doc:"The greatest height, in pixels."`
}

type fadeDefinition struct {
	All    float64  `is:"short,percent" min:"0" max:"1" doc:"The fade of each edge that has none of its own."`
	Top    *float64 `is:"percent" min:"0" max:"1" doc:"The fade of the top edge."`
	Right  *float64 `is:"percent" min:"0" max:"1" doc:"The fade of the finished sprite's right edge."`
	Bottom *float64 `is:"percent" min:"0" max:"1" doc:"The fade of the bottom edge."`
	Left   *float64 `is:"percent" min:"0" max:"1" doc:"The fade of the finished sprite's left edge."`
}

func (f *fadeDefinition) edges() (edges [4]float64) {
	if f == nil {
		return edges
	}
	for k, own := range []*float64{f.Top, f.Right, f.Bottom, f.Left} {
		if edges[k] = f.All; own != nil {
			edges[k] = *own
		}
	}
	return edges
}

type paintDefinition struct {
	Mask   source.Path               `is:"required,short" doc:"The same picture, with the body panels flat magenta."`
	Groups source.Named[source.Path] `doc:"Masks of further paint groups, such as the roof, by name."`
	prompted
}

type matchDefinition struct {
	Where  source.Where
	Sprite string          `is:"required" doc:"The sprite of the same car's side view."`
	Points [][2][2]float64 `is:"required" min:"-100000" max:"100000" doc:"Three or more pairs, [[x, y], [x, y]]: a spot in the side view's source, and the same spot in this one's."`
}

// wheelsDefinition has no guesses when it is written as auto.
type wheelsDefinition struct {
	guesses [][3]float64
}

// DecodeYAML reads auto or a list.
func (w *wheelsDefinition) DecodeYAML(n *source.Node, s *source.Scope) error {
	if n.Kind == source.Scalar && n.Text == "auto" {
		return nil
	}
	if n.Kind != source.List || len(n.Items) == 0 || len(n.Items) > maxWheels {
		return source.Errorf(n.Where(), "wheels must be auto, or a list of 1 to %d guesses", maxWheels).
			WithHint("write `wheels: auto` or `wheels: [[x, y, radius], [x, y, radius]]`")
	}
	return source.Decode(n, s, &w.guesses)
}

// Forms lists what the schema allows.
func (wheelsDefinition) Forms() []any { return []any{"", [][3]float64{}} }

func decodeSprite(doc *source.Doc) (*spriteDefinition, error) {
	def := &spriteDefinition{}
	if err := doc.Decode(def); err != nil {
		return nil, err
	}
	switch {
	case def.View != "":
	case def.Match != nil:
		def.View = threeQuarterView
	case def.Wheels != nil:
		def.View = sideView
	}
	slices.Sort(def.Scales)
	def.Scales = slices.DeleteFunc(slices.Compact(def.Scales), func(scale float64) bool { return scale == 1 })
	return def, def.check(doc.Root)
}

// check finds the fields that do not go together.
func (def *spriteDefinition) check(written *source.Node) error {
	var errs []error
	refuse := func(when bool, field, message, hint string) {
		if when {
			errs = append(errs, source.Errorf(def.Where.Field(field), "%s", message).WithHint("%s", hint))
		}
	}
	if def.Render != nil {
		for _, field := range []string{"file", "key", "crop", "prompt", "resize", "filter", "pivot", "paint", "match", "hood"} {
			refuse(written.Get(field) != nil, field, field+" is for a sprite made from a file, and this one is rendered", "remove it, or remove `render`")
		}
		refuse(def.Wheels != nil && (def.Render.Directions > 1 || def.Render.Frames > 1 || def.Wheels.guesses != nil), "wheels",
			"a rendered sprite's wheels can only be found automatically, in one direction", "write `wheels: auto`, and leave out `directions`")
	}
	refuse(def.Render == nil && def.File.Text == "", "file", "a sprite needs a file or a render", "add `file: picture.png` or `render: {use: name}`")
	refuse(len(def.Scales) > maxScales, "scales", "there are too many scales", "list at most 8")
	refuse(def.Resize != nil && *def.Resize == resizeDefinition{}, "resize", "resize needs a width or a height", "write `resize: {width: 256}`")
	refuse(len(def.Hood) == 1 || len(def.Hood) > maxPoints, "hood", "a hood needs from 2 to 64 rows of points", "give one row at the windscreen and one at the nose")
	if def.Match != nil {
		refuse(def.View == sideView, "match", "match is for a three-quarter view", "write `view: three-quarter`")
		refuse(len(def.Match.Points) < 3 || len(def.Match.Points) > maxPoints, "match", "a match needs from 3 to 64 pairs of points", "the two hubs and the corners of the door serve well")
	}
	return errors.Join(errs...)
}
