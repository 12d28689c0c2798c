package importer

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"path"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/codec/imagefile"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/picture/pixels"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A picture is one of the file's images, which is known to decode.
type picture struct {
	// file is the PNG or JPEG to ship, or nil if one must be made of the pixels.
	file   []byte
	pixels *image.NRGBA
	isJPEG bool
	// ofNormals is set when it looks like a normal map.
	ofNormals bool
	// blob is set once a material keeps the picture.
	blob store.Blob
}

const (
	pngStart  = "\x89PNG\r\n\x1a\n"
	jpegStart = "\xff\xd8"
)

// picture gives nil, with a warning, for one that is missing or of a kind that cannot be read.
func (c *converter) picture(written *scene.Picture) (*picture, error) {
	if p, read := c.pictures[written]; read {
		return p, nil
	}
	name := scene.BaseName(written.Name)
	c.pictures[written] = nil
	if written.File == nil {
		c.Warn(fmt.Sprintf("its texture %.200s is not found, so its materials go without", name), "put it beside the model, or name it under `materials`, as in {texture: skin.png}")
		return nil, nil
	}
	for start, kind := range map[string]string{"8BPS": "Photoshop", "DDS ": "DDS", "\xabKTX": "KTX", "GIF8": "GIF", "\x76\x2f\x31\x01": "EXR"} {
		if bytes.HasPrefix(written.File, []byte(start)) {
			c.Warn(fmt.Sprintf("its texture %.200s is a %s file, so its materials go without", name, kind), "save it as PNG, and name that under `materials`")
			return nil, nil
		}
	}
	p, err := newPicture(written)
	if err == nil {
		err = c.Spend(0)
	}
	if err != nil {
		return nil, source.Fault("cannot read its image %.200s: %v", written.Name, err).WithHint("save the texture again as PNG or JPEG, and export the model again")
	}
	p.ofNormals = facesOutwards(p.pixels)
	c.pictures[written] = p
	return p, nil
}

func newPicture(written *scene.Picture) (p *picture, err error) {
	p = &picture{isJPEG: bytes.HasPrefix(written.File, []byte(jpegStart))}
	switch {
	case bytes.HasPrefix(written.File, []byte(pngStart)):
		p.file = barePNG(written.File)
	case p.isJPEG:
		p.file = imagefile.BareJPEG(written.File)
	case strings.EqualFold(path.Ext(written.Name), ".tga"):
		p.pixels, err = imagefile.DecodeTGA(written.File)
		return p, err
	default:
		p.pixels, err = imagefile.Decode(written.File)
		return p, err
	}
	p.pixels, err = imagefile.Decode(p.file)
	return p, err
}

// facesOutwards tells a normal map, which is mostly blue, from a grey picture of heights.
func facesOutwards(p *image.NRGBA) bool {
	const samples, margin = 1000, 40
	bluer, count := 0, 0
	for i := 0; i < pixels.Count(p); i += pixels.Count(p)/samples + 1 {
		bluer += int(p.Pix[4*i+2]) - int(p.Pix[4*i])
		count++
	}
	return bluer > margin*count
}

// ship gives a texture its picture, no larger than the settings allow.
func (c *converter) ship(p *picture, texture *prefab.Texture) (err error) {
	if p.blob.IsZero() {
		if err := p.encode(c.TextureSize); err != nil {
			return err
		}
		p.blob = store.BlobOf(p.file)
		c.shipped = append(c.shipped, p.file)
	}
	texture.Image, texture.MediaType = p.blob, "image/png"
	if p.isJPEG {
		texture.MediaType = "image/jpeg"
	}
	return nil
}

func (p *picture) encode(most int) (err error) {
	shown := p.pixels
	size := shown.Rect.Size()
	if longest := max(size.X, size.Y); most > 0 && longest > most {
		by := float64(most) / float64(longest)
		shown, p.file = pixels.Resize(shown, pixels.Scaled(size.X, by), pixels.Scaled(size.Y, by)), nil
	}
	switch {
	case p.file != nil:
	case p.isJPEG:
		var file bytes.Buffer
		err = jpeg.Encode(&file, shown, &jpeg.Options{Quality: 90})
		p.file = file.Bytes()
	default:
		p.file, err = imagefile.Encode(shown, imagefile.PNG, 0)
	}
	return err
}

// addOpacity puts a material's picture of where it is solid into the alpha of its base map, as glTF has it.
func (c *converter) addOpacity(m *scene.Material) error {
	if m.Opacity == nil {
		return nil
	}
	mask, err := c.picture(m.Opacity)
	if mask == nil {
		return err
	}
	laid := *cmp.Or(m.Maps[scene.BaseMap], scene.NewMap(&scene.Picture{}, [2]float64{1, 1}, [2]float64{}))
	shown := mask.pixels
	if laid.Picture != m.Opacity {
		var base *picture
		if m.Maps[scene.BaseMap] != nil {
			if base, err = c.picture(laid.Picture); err != nil {
				return err
			}
		}
		shown = masked(base, mask.pixels)
		laid.Picture = &scene.Picture{Name: m.Opacity.Name}
		c.pictures[laid.Picture] = &picture{pixels: shown}
	}
	if m.PBR.AlphaMode = alphaModeOf(shown); m.PBR.AlphaMode != "OPAQUE" {
		m.Maps[scene.BaseMap] = &laid
	}
	if m.PBR.AlphaMode == "MASK" {
		m.PBR.AlphaCutoff = 0.5
	}
	return nil
}

// masked is a picture, or white for nil, with the alpha of a mask, or the red of a mask that has no alpha.
func masked(base *picture, mask *image.NRGBA) *image.NRGBA {
	shown := pixels.Filled(mask.Rect.Dx(), mask.Rect.Dy(), pixels.RGB{R: 255, G: 255, B: 255})
	if base != nil {
		shown = pixels.Clone(base.pixels)
	}
	channel := 3
	if mask.Opaque() {
		channel = 0
	}
	mask = pixels.Resize(mask, shown.Rect.Dx(), shown.Rect.Dy())
	for i := range pixels.Count(shown) {
		shown.Pix[4*i+3] = mask.Pix[4*i+channel]
	}
	return shown
}

// alphaModeOf cuts out a picture whose pixels are nearly all clear or solid, and blends any other that is not solid.
func alphaModeOf(p *image.NRGBA) string {
	const edge = 16
	clear, partial := 0, 0
	for i := range pixels.Count(p) {
		if alpha := pixels.Alpha(p, i); alpha < edge {
			clear++
		} else if alpha < 255-edge {
			partial++
		}
	}
	switch {
	case clear+partial == 0:
		return "OPAQUE"
	case partial < clear:
		return "MASK"
	}
	return "BLEND"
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
