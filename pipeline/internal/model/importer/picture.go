package importer

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A picture is one of the file's images, as a PNG or a JPEG that is known to decode.
type picture struct {
	file      []byte
	mediaType string
	// pixels are kept only for baking.
	pixels *image.NRGBA
	// blob is set once a material keeps the picture.
	blob store.Blob
}

const (
	pngStart  = "\x89PNG\r\n\x1a\n"
	jpegStart = "\xff\xd8"
)

func (c *converter) picture(written *scene.Picture) (p *picture, err error) {
	if c.pictures[written] != nil {
		return c.pictures[written], nil
	}
	if p, err = newPicture(written.File, c.Bake); err != nil {
		return nil, source.Fault("cannot read its image %.200s: %v", written.Name, err).
			WithHint("save the texture again as PNG or JPEG, and export the model again")
	}
	c.pictures[written] = p
	return p, nil
}

func newPicture(file []byte, keepPixels bool) (p *picture, err error) {
	p = &picture{mediaType: "image/png"}
	switch {
	case bytes.HasPrefix(file, []byte(pngStart)):
		file = barePNG(file)
		p.file = file
	case bytes.HasPrefix(file, []byte(jpegStart)):
		file = imagefile.BareJPEG(file)
		p.file, p.mediaType = file, "image/jpeg"
	}
	if p.pixels, err = imagefile.Decode(file); err == nil && p.file == nil {
		p.file, err = imagefile.Encode(p.pixels, imagefile.PNG, 0)
	}
	if !keepPixels {
		p.pixels = nil
	}
	return p, err
}

func (c *converter) ship(p *picture) store.Blob {
	if p.blob.IsZero() {
		p.blob = store.BlobOf(p.file)
		c.shipped = append(c.shipped, p.file)
	}
	return p.blob
}

// barePNG leaves out colour profiles, gamma, orientation, animation and unequal pixel sizes. glTF says
// that they count for nothing, but browsers obey them. What is damaged stays, for the decoder to report.
func barePNG(file []byte) []byte {
	const framing = 12
	bare, rest := []byte(pngStart), file[len(pngStart):]
	for len(rest) >= framing && int64(binary.BigEndian.Uint32(rest)) <= int64(len(rest)-framing) {
		chunk := rest[:framing+binary.BigEndian.Uint32(rest)]
		kind := string(chunk[4:8])
		stretches := kind == "pHYs" && len(chunk) >= framing+8 && !bytes.Equal(chunk[8:12], chunk[12:16])
		if !stretches && !slices.Contains([]string{"iCCP", "gAMA", "cHRM", "cICP", "eXIf", "acTL", "fcTL", "fdAT"}, kind) {
			bare = append(bare, chunk...)
		}
		rest = rest[len(chunk):]
	}
	return append(bare, rest...)
}
