package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/qmuntal/gltf"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// material is one of the file's materials, with what it asks of the vertices.
type material struct {
	prefab.Material
	paint  string
	opaque bool
	// uvSet is the one set of texture coordinates that is read, and folded is the transform that all its maps share.
	uvSet  int
	folded *prefab.TextureTransform
	// palette is the base map, when it is sampled into the vertices.
	palette *palette
}

func (m *material) textured() bool { return m.PBR != nil && m.PBR.Maps() != [4]*prefab.Texture{} }

// paintName matches the materials that make a paint group. Blender ends the name of a copy with .001.
var paintName = regexp.MustCompile(`(?i)^paint(?:[-_. ]([a-z][a-z0-9_-]*))?(?:\.\d{3})?$`)

func (im *importer) material(index *int) (*material, error) {
	key, written := -1, &gltf.Material{}
	if index != nil {
		key, written = *index, im.file.Materials[*index]
	}
	if im.materials[key] != nil {
		return im.materials[key], nil
	}
	m := &material{Material: factorsOf(written), opaque: written.AlphaMode == gltf.AlphaOpaque}
	if match := paintName.FindStringSubmatch(m.Name); match != nil {
		m.paint = cmp.Or(strings.ToLower(match[1]), "body")
	}
	if err := cmp.Or(im.addMaps(m, written), im.addExtras(m, written)); err != nil {
		return nil, fmt.Errorf("the material %q: %w", m.Name, err)
	}
	m.simplify(im.Bake)
	im.materials[key] = m
	return m, nil
}

var alphaModes = map[gltf.AlphaMode]string{gltf.AlphaOpaque: "OPAQUE", gltf.AlphaMask: "MASK", gltf.AlphaBlend: "BLEND"}

func factorsOf(written *gltf.Material) prefab.Material {
	factors := cmp.Or(written.PBRMetallicRoughness, &gltf.PBRMetallicRoughness{})
	m := prefab.Material{Name: cmp.Or(tidyName(written.Name), "imported"), Surface: prefab.Paved, PBR: &prefab.PBR{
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

// addExtras reads what extensions and names say of a material, and so finds its surface.
func (im *importer) addExtras(m *material, written *gltf.Material) error {
	glow := struct{ EmissiveStrength float64 }{1}
	if _, err := accessor.Extension(written.Extensions, emissiveStrength, &glow); err != nil {
		return err
	}
	// Plain glTF glows no brighter than 1. A stronger light stops there, with its hue kept.
	brightest := slices.Max(m.PBR.Emissive[:])
	for i := range m.PBR.Emissive {
		if brightest > 0 {
			m.PBR.Emissive[i] = fraction(m.PBR.Emissive[i] * min(glow.EmissiveStrength, 1/brightest))
		}
	}
	if written.OcclusionTexture != nil {
		im.drop("its occlusion maps are dropped", "multiply them into the base colour")
	}
	extras, _ := written.Extras.(map[string]any)
	named, _ := extras["surface"].(string)
	_, isUnlit := written.Extensions[unlit]
	switch surface := prefab.Surface(named); {
	case slices.Contains([]prefab.Surface{prefab.Paved, prefab.Loose, prefab.Glass, prefab.Emissive, prefab.Water}, surface):
		m.Surface = surface
	case strings.Contains(strings.ToLower(m.Name), "glass"), written.AlphaMode == gltf.AlphaBlend && !m.textured() && m.Color[3] < 1:
		m.Surface = prefab.Glass
	case m.PBR.Emissive != [3]float64{} && m.PBR.EmissiveMap == nil:
		m.Surface = prefab.Emissive
	}
	if isUnlit {
		if m.PBR.Metallic, m.PBR.Roughness = 0, 1; m.Surface != prefab.Emissive {
			im.drop("its unlit materials become matte ones, lit like the rest", "give a material an emissive colour to make it glow")
		}
	}
	return nil
}

// simplify lets a matte material with nothing but a colour share its surface's draw call. A fully rough
// metal counts as matte, because that is what glTF makes of a material that states neither.
func (m *material) simplify(baked bool) {
	const glossy, matte = 0.4, 0.85
	pbr := m.PBR
	shiny := pbr.Roughness < glossy || pbr.Metallic >= 0.5 && pbr.Roughness < 1
	if m.textured() || pbr.Emissive != [3]float64{} || !m.opaque || shiny && !baked {
		return
	}
	if m.PBR = nil; pbr.DoubleSided && !baked {
		m.PBR = &prefab.PBR{Roughness: matte, AlphaMode: pbr.AlphaMode, DoubleSided: true, NormalScale: 1}
	}
}
