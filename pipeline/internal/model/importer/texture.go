package importer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// mapsOf lists a material's maps in the order of prefab.PBR.Maps. Any may be nil.
func mapsOf(m *gltf.Material) (maps [4]*gltf.TextureInfo) {
	if factors := m.PBRMetallicRoughness; factors != nil {
		maps[0], maps[2] = factors.BaseColorTexture, factors.MetallicRoughnessTexture
	}
	if normal := m.NormalTexture; normal != nil && normal.Index != nil {
		maps[1] = &gltf.TextureInfo{Index: *normal.Index, TexCoord: normal.TexCoord, Extensions: normal.Extensions}
	}
	maps[3] = m.EmissiveTexture
	return maps
}

// imageOf is the index of a texture's image, which is in range.
func imageOf(f *accessor.File, index int) (int, error) {
	texture, err := accessor.At("texture", index, f.Textures)
	if err != nil {
		return 0, err
	}
	var webp struct{ Source *int }
	if _, err := accessor.Extension(texture.Extensions, textureWebP, &webp); err != nil {
		return 0, err
	}
	image := cmp.Or(texture.Source, webp.Source)
	if image == nil {
		return 0, fmt.Errorf("texture %d has no image", index)
	}
	_, err = accessor.At("image", *image, f.Images)
	return *image, err
}

// addMaps gives a material its textures, and its palette when colours are baked.
func (im *importer) addMaps(m *material, written *gltf.Material) error {
	slots := [4]**prefab.Texture{&m.PBR.BaseMap, &m.PBR.NormalMap, &m.PBR.MetallicRoughnessMap, &m.PBR.EmissiveMap}
	var kept []*prefab.Texture
	for i, info := range mapsOf(written) {
		if info == nil {
			continue
		}
		texture, set, err := im.sampling(info)
		if err != nil {
			return err
		}
		if (len(kept) > 0 || m.palette != nil) && set != m.uvSet {
			im.drop(fmt.Sprintf("a map of the material %q is dropped, because it uses a second set of UVs", m.Name), "give all of a material's maps the same UV map")
			continue
		}
		m.uvSet = set
		picture, err := im.picture(info.Index)
		if err != nil {
			return err
		}
		if i == 0 && im.Bake && written.AlphaMode != gltf.AlphaMask {
			m.palette = &palette{Texture: texture, pixels: picture.pixels}
			continue
		}
		if i == 0 && im.Bake {
			im.drop(fmt.Sprintf("the material %q is a cut-out, so its texture is not baked", m.Name), "make it opaque, or remove `colors: bake`")
		}
		texture.Image, texture.MediaType = im.ship(picture), picture.mediaType
		*slots[i], kept = texture, append(kept, texture)
	}
	m.fold(kept)
	return nil
}

// fold moves a transform that all the maps share into the vertices, so that materials which differ only there share a draw call.
func (m *material) fold(maps []*prefab.Texture) {
	for _, texture := range maps {
		if *texture.Transform != *maps[0].Transform {
			return
		}
	}
	for _, texture := range maps {
		m.folded, texture.Transform = texture.Transform, nil
	}
}

// sampling reads how a map is laid on, and which set of coordinates it uses. The texture has no image yet.
func (im *importer) sampling(info *gltf.TextureInfo) (texture *prefab.Texture, set int, err error) {
	laid := struct {
		prefab.TextureTransform
		TexCoord int
	}{prefab.TextureTransform{Scale: [2]float64{1, 1}}, info.TexCoord}
	if _, err := accessor.Extension(info.Extensions, textureTransform, &laid); err != nil {
		return nil, 0, err
	}
	texture = &prefab.Texture{Transform: &laid.TextureTransform}
	written, err := accessor.At("texture", info.Index, im.file.Textures)
	if err != nil || written.Sampler == nil {
		return texture, laid.TexCoord, err
	}
	sampler, err := accessor.At("sampler", *written.Sampler, im.file.Samplers)
	if err != nil {
		return nil, 0, err
	}
	// Package gltf numbers wraps and filters its own way, and gives glTF's numbers only as JSON.
	text, err := json.Marshal(&gltf.Sampler{WrapS: sampler.WrapS, WrapT: sampler.WrapT, MagFilter: sampler.MagFilter, MinFilter: sampler.MinFilter})
	return texture, laid.TexCoord, cmp.Or(err, json.Unmarshal(text, texture))
}

// A palette is a base map whose colours go into the vertices.
type palette struct {
	*prefab.Texture
	pixels *image.NRGBA
}

// texel is where texture coordinates fall, in pixels.
func (p *palette) texel(uv [2]float32) geom.Vec2 {
	uv = p.Transform.Apply(uv)
	return geom.Vec2{X: float64(float64(uv[0]) * float64(p.pixels.Rect.Dx())), Z: float64(float64(uv[1]) * float64(p.pixels.Rect.Dy()))}
}

// at is the colour of the pixel under a point.
func (p *palette) at(point geom.Vec2) prefab.Color {
	whole := func(x float64) int { return int(math.Floor(exact.Clamp(x, -1e9, 1e9))) }
	x, y := p.Wrap(whole(point.X), whole(point.Z), p.pixels.Rect.Max)
	return prefab.FromSRGB([4]uint8(p.pixels.Pix[p.pixels.PixOffset(x, y):]))
}
