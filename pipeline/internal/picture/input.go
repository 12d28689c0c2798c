package picture

import (
	"errors"
	"image"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/picture/key"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// input is the part of a recipe that names a source picture.
type input struct {
	File source.Path   `doc:"The source picture: PNG, JPEG, WebP, BMP or TIFF."`
	Key  *source.Color `doc:"The colour of a plain backdrop to remove: green, blue, magenta or any colour near it."`
	Crop *[4]int       `min:"0" max:"1000000" doc:"The part to keep, as [x, y, width, height] in source pixels."`
	prompted
}

// prompted is what `kiln generate` needs to make a missing file.
type prompted struct {
	Prompt  string `doc:"What kiln generate asks for when the file is missing."`
	Command string `default:"image" doc:"The entry under generate in kiln.yaml that makes the file."`
}

func (p prompted) wanted(file source.Path, name string) []project.Wanted {
	if p.Prompt == "" || file.Text == "" {
		return nil
	}
	return []project.Wanted{{Path: file, Command: p.Command, Values: map[string]string{"prompt": p.Prompt, "name": name}}}
}

func unreadable(err error) error {
	return source.Fault("%v", err).WithHint("export the picture again as a PNG, of at most 8192 × 8192 pixels")
}

// A cutout is a source picture, decoded and keyed.
type cutout struct {
	Pixels store.Blob
	Size   image.Point
	// Kept and Cleared are those of key.Cutout.
	Kept, Cleared float64
	// Doubt is a warning about the file.
	Doubt *source.Diagnostic `json:",omitempty"`
}

// The shares of a subject, in the key colour or cleared as gaps, that earn a warning.
const (
	mostKept    = 0.05
	mostCleared = 0.2
)

// load decodes and keys the picture, and gives the part of it that the recipe keeps.
func (in input) load(c *project.Context, where source.Where) (cutout, image.Rectangle, error) {
	if in.File.Text == "" {
		return cutout{}, image.Rectangle{}, source.Errorf(where, "there is no picture to start from").WithHint("add `file: picture.png`")
	}
	cut, err := in.cut(c)
	if err != nil {
		return cut, image.Rectangle{}, err
	}
	const hint = "draw it on a backdrop of a colour that the subject lacks, such as blue or magenta"
	if cut.Kept > mostKept {
		c.Warn(source.Errorf(in.File.Where, "%s: %.0f%% of the subject is like the key colour, so its edges may be damaged", in.File.Text, 100*cut.Kept).WithHint(hint))
	} else if cut.Cleared > mostCleared {
		c.Warn(source.Errorf(in.File.Where, "%s: %.0f%% of the subject is the key colour, and was cleared as gaps", in.File.Text, 100*cut.Cleared).WithHint("unless they are gaps, " + hint))
	}
	whole := image.Rectangle{Max: cut.Size}
	if in.Crop == nil {
		return cut, whole, nil
	}
	kept := in.crop()
	if kept.Empty() || !kept.In(whole) {
		return cut, kept, source.Errorf(where.Field("crop"), "%s: the crop is empty or reaches outside the picture, which is %d × %d", in.File.Text, cut.Size.X, cut.Size.Y).
			WithHint("write [x, y, width, height], in the source's pixels")
	}
	return cut, kept, nil
}

// crop is empty when the recipe has none.
func (in input) crop() image.Rectangle {
	if in.Crop == nil {
		return image.Rectangle{}
	}
	return image.Rect(in.Crop[0], in.Crop[1], in.Crop[0]+in.Crop[2], in.Crop[1]+in.Crop[3])
}

func (in input) cut(c *project.Context) (cutout, error) {
	blob, err := c.File(in.File)
	if err != nil {
		return cutout{}, err
	}
	cut, err := cutStep.Run(c, cutParams{blob, in.Key, in.crop()})
	if cut.Doubt != nil {
		c.Warn(in.File.Blamed(cut.Doubt))
	}
	return cut, in.File.Blame(err)
}

type cutParams struct {
	File store.Blob
	Key  *source.Color
	Crop image.Rectangle
}

var cutStep = engine.Define("picture.cut", func(t *engine.Task, p cutParams) (cutout, error) {
	file, err := t.Read(p.File)
	if err != nil {
		return cutout{}, err
	}
	picture, err := imagefile.DecodeWithin(file, t.Need, key.BytesPerPixel)
	if err != nil {
		return cutout{}, unreadable(err)
	}
	pixels.BlankClear(picture)
	cut := key.Cutout{Picture: picture}
	if p.Key != nil {
		options := key.Options{Color: pixels.RGBOf(*p.Key), Lossy: imagefile.IsLossy(file), Crop: p.Crop}
		if cut, err = key.Cut(picture, options); errors.Is(err, key.ErrNothingLeft) {
			return cutout{}, source.Fault("%v", err).
				WithHint("check that this is the right file, and that the subject differs from its backdrop")
		} else if err != nil {
			return cutout{}, source.Fault("%v", err).
				WithHint("set `key` to the colour behind the subject, `crop` any frame away, or leave the key out for a picture with no backdrop")
		}
	}
	blob, err := putPixels(t, cut.Picture)
	return cutout{Pixels: blob, Size: picture.Rect.Size(), Kept: cut.Kept, Cleared: cut.Cleared, Doubt: imagefile.GamutWarning(file)}, err
})
