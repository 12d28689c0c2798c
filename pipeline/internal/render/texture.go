package render

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"

	"github.com/disintegration/imaging"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// nearest is glTF's number for a texture whose pixels are not blended.
const nearest = 9728

const maxTexturePixels = 8192 * 8192

type mipmap = *image.NRGBA

// texture is a picture, halved again and again, with the way it is sampled.
type texture struct {
	*prefab.Texture
	mipmaps []mipmap
}

// textures decodes each picture of a scene once.
type textures struct {
	read    Reader
	decoded map[store.Blob][]mipmap
}

func (ts textures) pieces(parts []prefab.Part) ([]piece, error) {
	pieces := make([]piece, len(parts))
	for i := range parts {
		p, pbr := &pieces[i], parts[i].Material.PBR
		p.Part, p.seeThrough = &parts[i], parts[i].Material.Color[3] < 1
		if pbr == nil {
			continue
		}
		p.seeThrough = pbr.AlphaMode == "MASK" || pbr.AlphaMode == "BLEND"
		var maps [5]*texture
		for k, t := range pbr.Maps() {
			var err error
			if maps[k], err = ts.texture(t); err != nil {
				return nil, fmt.Errorf("a texture of material %q: %w", p.Material.Name, err)
			}
		}
		p.baseMap, p.normalMap, p.roughnessMap, p.emissiveMap, p.occlusionMap = maps[0], maps[1], maps[2], maps[3], maps[4]
	}
	return pieces, nil
}

func (ts textures) texture(t *prefab.Texture) (*texture, error) {
	if t == nil {
		return nil, nil
	}
	if ts.decoded[t.Image] == nil {
		file, err := ts.read(t.Image)
		if err != nil {
			return nil, err
		}
		if ts.decoded[t.Image], err = decodeMipmaps(file); err != nil {
			return nil, err
		}
	}
	return &texture{t, ts.decoded[t.Image]}, nil
}

func decodeMipmaps(file []byte) ([]mipmap, error) {
	measure, decode := jpeg.DecodeConfig, jpeg.Decode
	if bytes.HasPrefix(file, []byte("\x89PNG")) {
		measure, decode = png.DecodeConfig, png.Decode
	}
	header, err := measure(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if pixels := header.Width * header.Height; pixels == 0 || pixels > maxTexturePixels {
		return nil, fmt.Errorf("it is %d×%d pixels, and the limit is %d in all", header.Width, header.Height, maxTexturePixels)
	}
	picture, err := decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	mipmaps := []mipmap{imaging.Clone(picture)}
	for last := mipmaps[0]; min(last.Rect.Dx(), last.Rect.Dy()) > 1; mipmaps = append(mipmaps, last) {
		last = halved(last)
	}
	return mipmaps, nil
}

// halved weighs colours by alpha, so that clear pixels leave no dark fringe.
func halved(from mipmap) mipmap {
	to := image.NewNRGBA(image.Rectangle{Max: from.Rect.Max.Div(2)})
	for y := range to.Rect.Dy() {
		for x := range to.Rect.Dx() {
			var sum [4]int
			for corner := range 4 {
				pixel := from.Pix[from.PixOffset(2*x+corner&1, 2*y+corner>>1):]
				weight := int(pixel[3]) + 1
				sum = [4]int{sum[0] + weight*int(pixel[0]), sum[1] + weight*int(pixel[1]), sum[2] + weight*int(pixel[2]), sum[3] + weight}
			}
			copy(to.Pix[to.PixOffset(x, y):], []uint8{uint8(sum[0] / sum[3]), uint8(sum[1] / sum[3]), uint8(sum[2] / sum[3]), uint8(sum[3]/4 - 1)})
		}
	}
	return to
}

// sample is the linear colour around a point, averaged over a width given in texture coordinates.
func (t *texture) sample(uv [2]float32, width float64) prefab.Color {
	uv = t.Transform.Apply(uv)
	_, level := math.Frexp(width * float64(t.mipmaps[0].Rect.Dx()))
	picture := t.mipmaps[max(0, min(level-1, len(t.mipmaps)-1))]
	size, linear := picture.Rect.Max, decoding()
	texel := func(share float32, side int) float64 {
		return exact.Clamp(float64(float64(share)*float64(side))-0.5, -1e9, 1e9)
	}
	x, y := texel(uv[0], size.X), texel(uv[1], size.Y)
	if t.MagFilter == nearest && level <= 1 {
		x, y = math.Round(x), math.Round(y)
	}
	left, top := math.Floor(x), math.Floor(y)
	across, down := [2]float64{1 - (x - left), x - left}, [2]float64{1 - (y - top), y - top}
	var color prefab.Color
	for corner := range 4 {
		pixel := picture.Pix[picture.PixOffset(t.Wrap(int(left)+corner&1, int(top)+corner>>1, size)):]
		weight := float32(across[corner&1] * down[corner>>1])
		for i := range 3 {
			color[i] += float32(weight * linear[pixel[i]])
		}
		color[3] += weight * float32(pixel[3]) / 255
	}
	return color
}
