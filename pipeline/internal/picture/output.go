package picture

import (
	"image"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
)

// output is the part of a recipe that says how its pictures are written.
type output struct {
	Format  imagefile.Format `enum:"png,webp,webp-lossless" default:"png" doc:"The file format. Paint layers and region maps are always lossless."`
	Quality int              `min:"1" max:"100" default:"80" doc:"The quality of lossy WebP."`
}

// lossless is for pictures whose channels are numbers. Lossy WebP moves those by over 100 levels.
func (o output) lossless() output { return output{Format: o.Format.Lossless()} }

// forRole is how a sprite's layer is written.
func (o output) forRole(role string) output {
	if isPaintRole(role) {
		return o.lossless()
	}
	return o
}

// ship encodes pixels and puts them in the output. The name has no extension.
func (o output) ship(c *project.Context, name string, raw store.Blob) (wire.Ref, error) {
	if o.Format != imagefile.WebP {
		o.Quality = 0
	}
	c.Snapshot(raw)
	file, err := encodeStep.Run(c, encodeParams{raw, o})
	if err != nil {
		return wire.Ref{}, err
	}
	return c.Ship(name+o.Format.Extension(), file), nil
}

type encodeParams struct {
	Pixels store.Blob
	output
}

var encodeStep = engine.Define("picture.encode", func(t *engine.Task, p encodeParams) (store.Blob, error) {
	picture, err := readPixels(t, p.Pixels)
	if err != nil {
		return store.Blob{}, err
	}
	file, err := imagefile.Encode(picture, p.Format, p.Quality)
	if err != nil {
		return store.Blob{}, err
	}
	return t.Put(file)
})

// blobs is what steps and coordinator code have in common.
type blobs interface {
	Read(store.Blob) ([]byte, error)
	Put([]byte) (store.Blob, error)
}

func readPixels(from blobs, blob store.Blob) (*image.NRGBA, error) {
	raw, err := from.Read(blob)
	if err != nil {
		return nil, err
	}
	return imagefile.Unpack(raw)
}

func putPixels(to blobs, picture *image.NRGBA) (store.Blob, error) {
	return to.Put(imagefile.Pack(picture))
}

func rectOf(r image.Rectangle) wire.Rect {
	return wire.Rect{X: r.Min.X, Y: r.Min.Y, Width: r.Dx(), Height: r.Dy()}
}

func rectangle(r wire.Rect) image.Rectangle { return image.Rect(r.X, r.Y, r.X+r.Width, r.Y+r.Height) }
