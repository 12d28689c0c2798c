package bake

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A look is what keeps materials from sharing a draw call. Their names and colours do not.
type look struct {
	surface prefab.Surface
	// pbr is the JSON of the material's PBR, if it has one.
	pbr string
	// written marks the carried attributes that are written for their own sake.
	written [len(prefab.Carried)]bool
	bend    prefab.Bend
}

func lookOf(part *prefab.Part) look {
	m := &part.Material
	l := look{bend: part.Bend, surface: cmp.Or(m.Surface, prefab.Paved)}
	for k, a := range prefab.Carried {
		l.written[k] = a.Name != "" && a.In(&part.Mesh)
	}
	if m.PBR != nil {
		// This came out of JSON, so it goes back in.
		text, _ := json.Marshal(m.PBR)
		l.pbr = string(text)
	}
	return l
}

func materialName(m prefab.Material) string {
	if m.PBR != nil {
		return cmp.Or(m.Coat.Pattern, m.Name, "imported")
	}
	return string(cmp.Or(m.Surface, prefab.Paved))
}

const unlit = "KHR_materials_unlit"

// materialKey is all that decides a batch's material, but for its name.
type materialKey struct {
	surface     prefab.Surface
	pbr         string
	translucent bool
	light       [3]float64
}

// material gives a batch's material. In an artifact each batch has its own, so that a game can fade or tint one alone.
func (f *file) material(b *batch) (index int, err error) {
	if f.sharedMaterials == nil {
		return f.addMaterial(b)
	}
	key := materialKey{surface: b.look.surface, pbr: b.look.pbr, translucent: b.translucent}
	if key.surface == prefab.Emissive && key.pbr == "" {
		key.light = b.sharedLight()
	}
	index, known := f.sharedMaterials[key]
	if !known {
		index, err = f.addMaterial(b)
		f.sharedMaterials[key] = index
	}
	return index, err
}

func (f *file) addMaterial(b *batch) (index int, err error) {
	surface := b.look.surface
	extras := map[string]string{"surface": string(surface)}
	if b.material.Coated() {
		// A runtime may draw all the materials with one such name, from any file, with any one of them.
		extras["look"] = store.BlobOf([]byte(b.look.pbr)).Digest.String()[:16]
	}
	m := &gltf.Material{
		Name: materialName(b.material), Extras: extras,
		PBRMetallicRoughness: &gltf.PBRMetallicRoughness{MetallicFactor: new(0.0), RoughnessFactor: new(surface.Roughness())},
	}
	switch {
	case b.material.PBR != nil:
		err = f.setPBR(m, b.material.PBR)
	case (surface == prefab.Glass || surface == prefab.Water) && b.translucent:
		m.AlphaMode = gltf.AlphaBlend
	case surface == prefab.Emissive && f.profile.quantized:
		f.use(unlit)
		m.Extensions = gltf.Extensions{unlit: struct{}{}}
	case surface == prefab.Emissive:
		m.EmissiveFactor = b.sharedLight()
	}
	f.doc.Materials = append(f.doc.Materials, m)
	return len(f.doc.Materials) - 1, err
}

// sharedLight is the light that all of a batch's colours hold. Plain glTF cannot glow by vertex.
func (b *batch) sharedLight() [3]float64 {
	light := [3]float64{1, 1, 1}
	for _, r := range b.runs {
		for _, tint := range r.tints {
			color := r.color.Times(tint)
			for i := range light {
				light[i] = min(light[i], float64(max(color[i], 0)))
			}
		}
	}
	return light
}

var alphaModes = map[string]gltf.AlphaMode{"MASK": gltf.AlphaMask, "BLEND": gltf.AlphaBlend}

func (f *file) setPBR(m *gltf.Material, pbr *prefab.PBR) error {
	m.EmissiveFactor = pbr.Emissive
	m.AlphaMode = alphaModes[pbr.AlphaMode]
	m.DoubleSided = pbr.DoubleSided
	if m.AlphaMode == gltf.AlphaMask {
		m.AlphaCutoff = &pbr.AlphaCutoff
	}
	var infos [5]*gltf.TextureInfo
	for i, texture := range pbr.Maps() {
		if texture == nil {
			continue
		}
		index, err := f.addTexture(texture)
		if err != nil {
			return err
		}
		infos[i] = &gltf.TextureInfo{Index: index, TexCoord: uvSetOf(uvSets(pbr), texture)}
	}
	m.PBRMetallicRoughness = &gltf.PBRMetallicRoughness{
		MetallicFactor: &pbr.Metallic, RoughnessFactor: &pbr.Roughness, BaseColorTexture: infos[0], MetallicRoughnessTexture: infos[2],
	}
	if normal := infos[1]; normal != nil {
		m.NormalTexture = &gltf.NormalTexture{Index: &normal.Index, TexCoord: normal.TexCoord, Scale: &pbr.NormalScale}
	}
	m.EmissiveTexture = infos[3]
	if occlusion := infos[4]; occlusion != nil {
		m.OcclusionTexture = &gltf.OcclusionTexture{Index: &occlusion.Index, TexCoord: occlusion.TexCoord, Strength: &pbr.OcclusionStrength}
	}
	return nil
}

// uvSets lists the distinct transforms of a material's maps. Each becomes a set of texture coordinates,
// which every loader can read, where KHR_texture_transform would bar the plain profile.
func uvSets(pbr *prefab.PBR) (sets []*prefab.TextureTransform) {
	for _, texture := range pbr.Maps() {
		if texture != nil && uvSetOf(sets, texture) < 0 {
			sets = append(sets, texture.Transform)
		}
	}
	return sets
}

func uvSetOf(sets []*prefab.TextureTransform, texture *prefab.Texture) int {
	return slices.IndexFunc(sets, func(set *prefab.TextureTransform) bool {
		return set == texture.Transform || set != nil && texture.Transform != nil && *set == *texture.Transform
	})
}

func (f *file) addTexture(t *prefab.Texture) (int, error) {
	image, err := f.addImage(t)
	if err != nil {
		return 0, err
	}
	// Package gltf numbers these its own way, and takes glTF's numbers only from JSON.
	var sampler gltf.Sampler
	text, _ := json.Marshal(map[string]int{"wrapS": t.WrapS, "wrapT": t.WrapT, "magFilter": t.MagFilter, "minFilter": t.MinFilter})
	if err := json.Unmarshal(text, &sampler); err != nil {
		return 0, err
	}
	f.doc.Samplers = append(f.doc.Samplers, &sampler)
	f.doc.Textures = append(f.doc.Textures, &gltf.Texture{Source: &image, Sampler: new(len(f.doc.Samplers) - 1)})
	return len(f.doc.Textures) - 1, nil
}

func (f *file) addImage(t *prefab.Texture) (int, error) {
	if index, added := f.images[t.Image]; added {
		return index, nil
	}
	image := &gltf.Image{}
	if f.sharesImages {
		ref := project.RefOf(textureName+"."+path.Base(t.MediaType), t.Image)
		image.URI = path.Base(ref.Path)
		f.beside = append(f.beside, ref)
	} else {
		data, err := f.blobs.Read(t.Image)
		if err != nil {
			return 0, err
		}
		view, _ := f.addView(func(bin []byte) []byte { return append(bin, data...) })
		image.BufferView, image.MimeType = &view, t.MediaType
	}
	f.images[t.Image] = len(f.doc.Images)
	f.doc.Images = append(f.doc.Images, image)
	return f.images[t.Image], nil
}
