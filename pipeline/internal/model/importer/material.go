package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// material is one of the file's materials, with what it asks of the vertices.
type material struct {
	prefab.Material
	paint  string
	opaque bool
	// folded is the transform that all its maps share.
	folded *prefab.TextureTransform
	// palette is the base map, when it is sampled into the vertices.
	palette *palette
}

func (m *material) textured() bool { return m.PBR != nil && m.PBR.Maps() != [5]*prefab.Texture{} }

// paintName matches the materials that make a paint group. Blender ends the name of a copy with .001.
var paintName = regexp.MustCompile(`(?i)^paint(?:[-_. ]([a-z][a-z0-9_-]*))?(?:\.\d{3})?$`)

func (c *converter) material(written *scene.Material) (*material, error) {
	if m := c.materials[written]; m != nil {
		return m, nil
	}
	m := &material{Material: written.Material, opaque: written.PBR.AlphaMode == "OPAQUE"}
	m.Name = tidyName(m.Name, "imported")
	if match := paintName.FindStringSubmatch(m.Name); match != nil {
		m.paint = cmp.Or(strings.ToLower(match[1]), "body")
	}
	if err := c.addMaps(m, written.Maps); err != nil {
		return nil, fmt.Errorf("the material %q: %w", m.Name, err)
	}
	m.Surface = m.surface()
	if written.Unlit {
		m.PBR.Metallic, m.PBR.Roughness = 0, 1
		if m.Surface != prefab.Emissive {
			c.Warn("its unlit materials become matte ones, lit like the rest", "give a material an emissive colour to make it glow")
		}
	}
	m.simplify(c.Bake)
	c.materials[written] = m
	return m, nil
}

// surface is the one that the file names, or else a guess.
func (m *material) surface() prefab.Surface {
	switch {
	case slices.Contains([]prefab.Surface{prefab.Paved, prefab.Loose, prefab.Glass, prefab.Emissive, prefab.Water}, m.Surface):
		return m.Surface
	case strings.Contains(strings.ToLower(m.Name), "glass"), m.PBR.AlphaMode == "BLEND" && !m.textured() && m.Color[3] < 1:
		return prefab.Glass
	case m.PBR.Emissive != [3]float64{} && m.PBR.EmissiveMap == nil:
		return prefab.Emissive
	}
	return prefab.Paved
}

// addMaps gives a material its textures, and its palette when colours are baked.
func (c *converter) addMaps(m *material, maps [4]*scene.Map) error {
	slots := [4]**prefab.Texture{&m.PBR.BaseMap, &m.PBR.NormalMap, &m.PBR.MetallicRoughnessMap, &m.PBR.EmissiveMap}
	var kept []*prefab.Texture
	for i, written := range maps {
		if written == nil {
			continue
		}
		picture, err := c.picture(written.Picture)
		if err != nil {
			return err
		}
		texture := written.Texture
		if i == 0 && c.Bake {
			if m.PBR.AlphaMode != "MASK" {
				m.palette = &palette{Texture: &texture, pixels: picture.pixels}
				continue
			}
			c.Warn(fmt.Sprintf("the material %q is a cut-out, so its texture is not baked", m.Name), "make it opaque, or remove `colors: bake`")
		}
		texture.Image, texture.MediaType = c.ship(picture), picture.mediaType
		*slots[i] = &texture
		kept = append(kept, &texture)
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

// simplify lets a matte material with nothing but a colour share its surface's draw call. A fully rough
// metal counts as matte, because that is what glTF makes of a material that states neither.
func (m *material) simplify(baked bool) {
	const glossy, matte = 0.4, 0.85
	pbr := m.PBR
	shiny := pbr.Roughness < glossy || pbr.Metallic >= 0.5 && pbr.Roughness < 1
	if m.textured() || pbr.Emissive != [3]float64{} || !m.opaque || shiny && !baked {
		return
	}
	m.PBR = nil
	if pbr.DoubleSided && !baked {
		m.PBR = &prefab.PBR{Roughness: matte, AlphaMode: pbr.AlphaMode, DoubleSided: true, NormalScale: 1}
	}
}
