package kit

import (
	"image"
	"slices"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/kit/pattern"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Steps are those that look-ups run.
var Steps = []engine.Runner{pictureStep, patternStep, packStep}

// maxTextureSide is the largest texture that every GPU of today takes.
const maxTextureSide = 8192

// Picture is an image made fit to be a texture.
type Picture struct {
	prefab.Image
	// Tallness is its height over its width.
	Tallness float64
	Mean     prefab.Color
	// Clear is set when some of its pixels are more clear than not.
	Clear bool `json:",omitempty"`
	// Doubt is a warning about its file.
	Doubt *source.Diagnostic `json:",omitempty"`
}

// LoadPicture reads a picture file of any format that Kiln knows.
func LoadPicture(c *project.Context, file source.Path) (Picture, error) {
	blob, err := c.File(file)
	if err != nil {
		return Picture{}, err
	}
	picture, err := pictureStep.Run(c, blob)
	if picture.Doubt != nil {
		c.Warn(file.Blamed(picture.Doubt))
	}
	return picture, file.Blame(err)
}

// bytesPerPixel holds a picture as it is decoded, and as it is converted.
const bytesPerPixel = 8

var pictureStep = engine.Define("kit.picture", func(t *engine.Task, blob store.Blob) (Picture, error) {
	file, err := t.Read(blob)
	if err != nil {
		return Picture{}, err
	}
	pixels, err := imagefile.DecodeWithin(file, t.Need, bytesPerPixel)
	if err != nil {
		return Picture{}, source.Fault("%v", err).WithHint("save it again as PNG or JPEG")
	}
	if size := pixels.Rect.Size(); max(size.X, size.Y) > maxTextureSide {
		return Picture{}, source.Fault("it is %d × %d pixels, and a texture can be at most %d a side", size.X, size.Y, maxTextureSide).WithHint("scale it down")
	}
	picture := describe(pixels)
	picture.Doubt = imagefile.GamutWarning(file)
	if imagefile.IsUprightJPEG(file) {
		picture.MediaType = "image/jpeg"
		picture.Blob, err = t.Put(imagefile.BareJPEG(file))
	} else {
		picture.Image, err = putPNG(t, pixels)
	}
	return picture, err
})

var patternStep = engine.Define("kit.pattern", func(t *engine.Task, name patternName) (picture Picture, err error) {
	drawn := pattern.All[string(name)].Draw()
	picture = describe(imaging.Clone(drawn))
	picture.Image, err = putPNG(t, drawn)
	return picture, err
})

func describe(pixels *image.NRGBA) Picture {
	// Counting whole numbers keeps the mean the same on every machine.
	var counts [3][256]int
	shown, all := 0, len(pixels.Pix)/4
	for pixel := range slices.Chunk(pixels.Pix, 4) {
		if pixel[3] >= 128 {
			shown++
			for channel := range counts {
				counts[channel][pixel[channel]]++
			}
		}
	}
	picture := Picture{Tallness: float64(pixels.Rect.Dy()) / float64(pixels.Rect.Dx()), Mean: prefab.Color{3: 1}, Clear: shown < all}
	for channel := range counts {
		sum := 0.0
		for level, count := range counts[channel] {
			sum += float64(exact.Linear(float64(level)/255) * float64(count))
		}
		picture.Mean[channel] = float32(sum / float64(max(shown, 1)))
	}
	return picture
}

func putPNG(t *engine.Task, pixels image.Image) (prefab.Image, error) {
	file, err := imagefile.Encode(pixels, imagefile.PNG, 0)
	if err != nil {
		return prefab.Image{}, err
	}
	blob, err := t.Put(file)
	return prefab.Image{Blob: blob, MediaType: "image/png"}, err
}

// packParams are two grey pictures, one of which may be missing.
type packParams struct{ Roughness, Metallic store.Blob }

// packStep makes glTF's one map, as large as the larger of the two: roughness in green and metal in blue.
// It reads those same channels, so a map that is packed already may be given for both.
var packStep = engine.Define("kit.pack", func(t *engine.Task, p packParams) (prefab.Image, error) {
	channels := map[int]*image.NRGBA{}
	var area image.Rectangle
	for i, blob := range []store.Blob{p.Roughness, p.Metallic} {
		if blob.IsZero() {
			continue
		}
		file, err := t.Read(blob)
		if err == nil {
			channels[1+i], err = imagefile.DecodeWithin(file, t.Need, 2*bytesPerPixel)
		}
		if err != nil {
			return prefab.Image{}, err
		}
		area = area.Union(channels[1+i].Rect)
	}
	width, height := area.Dx(), area.Dy()
	packed := imaging.New(width, height, image.White.C)
	for channel, from := range channels {
		for i := range width * height {
			packed.Pix[4*i+channel] = from.Pix[from.PixOffset(i%width*from.Rect.Dx()/width, i/width*from.Rect.Dy()/height)+channel]
		}
	}
	return putPNG(t, packed)
})
