package gltf

import (
	"cmp"
	"encoding/json"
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
		Metallic: scene.Fraction(factors.MetallicFactorOrDefault()), Roughness: scene.Fraction(factors.RoughnessFactorOrDefault()),
		AlphaMode: alphaModes[written.AlphaMode], DoubleSided: written.DoubleSided, NormalScale: 1,
	}}
	for i, level := range factors.BaseColorFactorOrDefault() {
		m.Color[i] = float32(scene.Fraction(level))
	}
	for i, level := range written.EmissiveFactor {
		m.PBR.Emissive[i] = scene.Fraction(level)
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

// addExtras reads what extensions and extras say of a material.
func (r *reader) addExtras(m *material, written *gltf.Material) error {
	glow := struct{ EmissiveStrength float64 }{1}
	if _, err := accessor.Extension(written.Extensions, emissiveStrength, &glow); err != nil {
		return err
	}
	// Plain glTF glows no brighter than 1. A stronger light stops there, with its hue kept.
	if brightest := slices.Max(m.PBR.Emissive[:]); brightest > 0 {
		for i, level := range m.PBR.Emissive {
			m.PBR.Emissive[i] = scene.Fraction(level * min(glow.EmissiveStrength, 1/brightest))
		}
	}
	if written.OcclusionTexture != nil {
		m.PBR.OcclusionStrength = scene.Fraction(written.OcclusionTexture.StrengthOrDefault())
	}
	if err := cmp.Or(m.addGlossiness(written), m.addTransmission(written)); err != nil {
		return err
	}
	extras, _ := written.Extras.(map[string]any)
	named, _ := extras["surface"].(string)
	m.Surface = prefab.Surface(named)
	_, m.Unlit = written.Extensions[unlit]
	return nil
}

// specular is a material of the older, specular-glossiness kind.
type specular struct {
	DiffuseFactor    [4]float64
	DiffuseTexture   *gltf.TextureInfo
	SpecularFactor   [3]float64
	GlossinessFactor float64
	// A map of glossiness is not read, so its factor says little.
	SpecularGlossinessTexture *gltf.TextureInfo
}

func (m *material) addGlossiness(written *gltf.Material) error {
	old := specular{DiffuseFactor: [4]float64{1, 1, 1, 1}, SpecularFactor: [3]float64{1, 1, 1}, GlossinessFactor: 1}
	if found, err := accessor.Extension(written.Extensions, glossiness, &old); !found || err != nil {
		return err
	}
	m.SetColor([3]float64(old.DiffuseFactor[:3]))
	if written.AlphaMode != gltf.AlphaOpaque {
		m.Color[3] = float32(scene.Fraction(old.DiffuseFactor[3]))
	}
	m.PBR.Metallic, m.PBR.Roughness = 0, 1-scene.Fraction(old.GlossinessFactor)
	const dark, bright, middling = 0.05, 0.3, 0.6
	if old.SpecularGlossinessTexture != nil {
		m.PBR.Roughness = max(m.PBR.Roughness, middling)
	} else if slices.Max(old.DiffuseFactor[:3]) < dark && slices.Max(old.SpecularFactor[:]) > bright {
		// A metal has no colour but that of its reflections.
		m.SetColor(old.SpecularFactor)
		m.PBR.Metallic = 1
	}
	return nil
}

// addTransmission blends what light passes through, and leaves enough of it to be seen.
func (m *material) addTransmission(written *gltf.Material) error {
	const clearest = 0.7
	var through struct{ TransmissionFactor float64 }
	_, err := accessor.Extension(written.Extensions, transmission, &through)
	if share := scene.Fraction(through.TransmissionFactor); share > 0 {
		m.Color[3] = min(m.Color[3], float32(exact.Lerp(1, 1-clearest, share)))
		m.PBR.AlphaMode = "BLEND"
		if written.PBRMetallicRoughness == nil || written.PBRMetallicRoughness.MetallicFactor == nil {
			m.PBR.Metallic = 0
		}
	}
	return err
}

// mapsOf lists a material's maps by slot. Any may be nil.
func mapsOf(m *gltf.Material) (maps [scene.Slots]*gltf.TextureInfo) {
	if factors := m.PBRMetallicRoughness; factors != nil {
		maps[scene.BaseMap], maps[scene.MetallicRoughnessMap] = factors.BaseColorTexture, factors.MetallicRoughnessTexture
	}
	if normal := m.NormalTexture; normal != nil && normal.Index != nil {
		maps[scene.NormalMap] = &gltf.TextureInfo{Index: *normal.Index, TexCoord: normal.TexCoord, Extensions: normal.Extensions}
	}
	if shade := m.OcclusionTexture; shade != nil && shade.Index != nil {
		maps[scene.OcclusionMap] = &gltf.TextureInfo{Index: *shade.Index, TexCoord: shade.TexCoord, Extensions: shade.Extensions}
	}
	var old specular
	if found, _ := accessor.Extension(m.Extensions, glossiness, &old); found {
		maps[scene.BaseMap], maps[scene.MetallicRoughnessMap] = old.DiffuseTexture, nil
	}
	maps[scene.EmissiveMap] = m.EmissiveTexture
	return maps
}

// imageOf is the index of a texture's image, which is in range, or nil if it has none of a kind that can be read.
func imageOf(f *accessor.File, index int) (*int, error) {
	texture, err := accessor.At("texture", index, f.Textures)
	if err != nil {
		return nil, err
	}
	var webp struct{ Source *int }
	_, err = accessor.Extension(texture.Extensions, textureWebP, &webp)
	image := cmp.Or(texture.Source, webp.Source)
	if err == nil && image != nil {
		_, err = accessor.At("image", *image, f.Images)
	}
	return image, err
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
		if set != m.uvSet && m.Maps != [scene.Slots]*scene.Map{} {
			r.Warn(fmt.Sprintf("a map of the material %q is dropped, because it uses a second set of UVs", m.Name), "give all of a material's maps the same UV map")
			continue
		}
		image, err := imageOf(r.file, info.Index)
		if err != nil {
			return err
		}
		if image == nil {
			r.Warn(fmt.Sprintf("a map of the material %q is dropped, since it has no PNG, JPEG or WebP picture", m.Name), "export it again with PNG or JPEG textures")
			continue
		}
		picture, err := r.picture(*image)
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

func (r *reader) picture(index int) (p *scene.Picture, err error) {
	if r.pictures[index] != nil {
		return r.pictures[index], nil
	}
	written := r.file.Images[index]
	p = &scene.Picture{Name: cmp.Or(written.Name, fmt.Sprint(index))}
	switch {
	case written.BufferView != nil:
		p.File, err = r.file.View(*written.BufferView)
	case accessor.IsEmbedded(written.URI):
		p.File, err = r.file.Resource(written.URI)
	case written.URI != "":
		p, err = r.Picture(written.URI)
	}
	if err != nil {
		return nil, fmt.Errorf("image %d: %w", index, err)
	}
	r.pictures[index] = p
	return p, nil
}
