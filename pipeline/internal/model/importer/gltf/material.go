package gltf

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

type material struct {
	scene.Material
	// uvSet is the one set of texture coordinates that is read.
	uvSet int
}

func (r *reader) material(index *int) (*material, error) {
	key, written := -1, &gltf.Material{}
	if index != nil {
		key, written = *index, r.file.Materials[*index]
	}
	if r.materials[key] != nil {
		return r.materials[key], nil
	}
	m := &material{}
	m.Material.Material = factorsOf(written)
	r.materials[key] = m
	if err := cmp.Or(r.addMaps(m, written), r.addExtras(m, written)); err != nil {
		return nil, fmt.Errorf("the material %q: %w", m.Name, err)
	}
	return m, nil
}

var alphaModes = map[gltf.AlphaMode]string{gltf.AlphaOpaque: "OPAQUE", gltf.AlphaMask: "MASK", gltf.AlphaBlend: "BLEND"}

func factorsOf(written *gltf.Material) prefab.Material {
	factors := cmp.Or(written.PBRMetallicRoughness, &gltf.PBRMetallicRoughness{})
	m := prefab.Material{Name: written.Name, PBR: &prefab.PBR{
		Metallic: fraction(factors.MetallicFactorOrDefault()), Roughness: fraction(factors.RoughnessFactorOrDefault()),
		AlphaMode: alphaModes[written.AlphaMode], DoubleSided: written.DoubleSided, NormalScale: 1,
	}}
	for i, level := range factors.BaseColorFactorOrDefault() {
		m.Color[i] = float32(fraction(level))
	}
	for i, level := range written.EmissiveFactor {
		m.PBR.Emissive[i] = fraction(level)
	}
	switch written.AlphaMode {
	case gltf.AlphaOpaque:
		m.Color[3] = 1
	case gltf.AlphaMask:
		m.PBR.AlphaCutoff = max(written.AlphaCutoffOrDefault(), 0)
	}
	if written.NormalTexture != nil {
		m.PBR.NormalScale = written.NormalTexture.ScaleOrDefault()
	}
	return m
}

// fraction holds a number from a file between 0 and 1, as glTF asks.
func fraction(x float64) float64 { return exact.Clamp(x, 0, 1) }

// addExtras reads what extensions and extras say of a material.
func (r *reader) addExtras(m *material, written *gltf.Material) error {
	glow := struct{ EmissiveStrength float64 }{1}
	if _, err := accessor.Extension(written.Extensions, emissiveStrength, &glow); err != nil {
		return err
	}
	// Plain glTF glows no brighter than 1. A stronger light stops there, with its hue kept.
	if brightest := slices.Max(m.PBR.Emissive[:]); brightest > 0 {
		for i, level := range m.PBR.Emissive {
			m.PBR.Emissive[i] = fraction(level * min(glow.EmissiveStrength, 1/brightest))
		}
	}
	if written.OcclusionTexture != nil {
		r.Warn("its occlusion maps are dropped", "multiply them into the base colour")
	}
	extras, _ := written.Extras.(map[string]any)
	named, _ := extras["surface"].(string)
	m.Surface = prefab.Surface(named)
	_, m.Unlit = written.Extensions[unlit]
	return nil
}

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

func (r *reader) addMaps(m *material, written *gltf.Material) error {
	for i, info := range mapsOf(written) {
		if info == nil {
			continue
		}
		texture, set, err := r.sampling(info)
		if err != nil {
			return err
		}
		if set != m.uvSet && m.Maps != [4]*scene.Map{} {
			r.Warn(fmt.Sprintf("a map of the material %q is dropped, because it uses a second set of UVs", m.Name), "give all of a material's maps the same UV map")
			continue
		}
		picture, err := r.picture(info.Index)
		if err != nil {
			return err
		}
		m.uvSet = set
		m.Maps[i] = &scene.Map{Texture: *texture, Picture: picture}
	}
	return nil
}

// sampling reads how a map is laid on, and which set of coordinates it uses. The texture has no image yet.
func (r *reader) sampling(info *gltf.TextureInfo) (texture *prefab.Texture, set int, err error) {
	laid := struct {
		prefab.TextureTransform
		TexCoord int
	}{prefab.TextureTransform{Scale: [2]float64{1, 1}}, info.TexCoord}
	if _, err := accessor.Extension(info.Extensions, textureTransform, &laid); err != nil {
		return nil, 0, err
	}
	texture = &prefab.Texture{Transform: &laid.TextureTransform}
	written, err := accessor.At("texture", info.Index, r.file.Textures)
	if err != nil || written.Sampler == nil {
		return texture, laid.TexCoord, err
	}
	sampler, err := accessor.At("sampler", *written.Sampler, r.file.Samplers)
	if err != nil {
		return nil, 0, err
	}
	// Package gltf numbers wraps and filters its own way, and gives glTF's numbers only as JSON.
	text, err := json.Marshal(&gltf.Sampler{WrapS: sampler.WrapS, WrapT: sampler.WrapT, MagFilter: sampler.MagFilter, MinFilter: sampler.MinFilter})
	return texture, laid.TexCoord, cmp.Or(err, json.Unmarshal(text, texture))
}

// picture reads a texture's image.
func (r *reader) picture(texture int) (*scene.Picture, error) {
	index, err := imageOf(r.file, texture)
	if err != nil {
		return nil, err
	}
	if r.pictures[index] != nil {
		return r.pictures[index], nil
	}
	written := r.file.Images[index]
	p := &scene.Picture{Name: cmp.Or(written.Name, fmt.Sprint(index))}
	switch {
	case written.BufferView != nil:
		p.File, err = r.file.View(*written.BufferView)
	case written.URI == "":
		err = errors.New("it has no data")
	default:
		p.File, err = r.file.Resource(written.URI)
	}
	if err != nil {
		return nil, fmt.Errorf("image %d: %w", index, err)
	}
	if written.URI != "" && !accessor.IsEmbedded(written.URI) {
		p.Name = written.URI
	}
	r.pictures[index] = p
	return p, nil
}
