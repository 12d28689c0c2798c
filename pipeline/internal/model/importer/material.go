package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/model/vehicle"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// material is one of the file's materials after the rules, with what it asks of the vertices.
type material struct {
	prefab.Material
	paint, window string
	opaque        bool
	// replaced is set for a kit's material, and repainted for a paint group that a rule gave.
	replaced, repainted bool
	// needsBack is set when the material was to be seen from both sides, and no longer says so.
	needsBack bool
	// given is the rule that gave it a texture.
	given *rule
	// folded is the transform that all its maps share.
	folded *prefab.TextureTransform
	// palette is the base map, when it is sampled into the vertices.
	palette *palette
	// picked and ownColor are the base map and the colour that rules choose triangles by.
	picked   *palette
	ownColor prefab.Color
}

// materialKey is a material, and the rule that chose some of its triangles by their colour, if one did.
type materialKey struct {
	written *scene.Material
	chosen  *rule
}

// unnamed is the name of a material that has none.
const unnamed = "imported"

func (m *material) textured() bool {
	return m.PBR != nil && m.PBR.Maps() != [scene.Slots]*prefab.Texture{}
}

// paintName matches the materials that make a paint group. Blender ends the name of a copy with .001.
var paintName = regexp.MustCompile(`(?i)^paint(?:[-_. ]([a-z][a-z0-9_-]*))?(?:\.\d{3})?$`)

func (c *converter) material(key materialKey) (*material, error) {
	if m := c.materials[key]; m != nil {
		return m, nil
	}
	written := *key.written
	written.Name = tidyName(written.Name, unnamed)
	written.PBR = new(*written.PBR)
	c.materialNames = append(c.materialNames, written.Name)
	m := &material{}
	if match := paintName.FindStringSubmatch(written.Name); match != nil {
		m.paint = cmp.Or(strings.ToLower(match[1]), "body")
	}
	var replacement *prefab.Material
	for _, r := range []*rule{c.ruleFor(written.Name), key.chosen} {
		if r == nil {
			continue
		}
		replacement = cmp.Or(r.Material, replacement)
		m.paint, m.window = cmp.Or(r.Paint, m.paint), cmp.Or(r.Window, m.window)
		m.repainted = m.repainted || r.Paint != ""
		if texture := c.textures[r.Texture]; texture != nil {
			replacement, m.given = nil, r
			written.SetColor([3]float64{1, 1, 1})
			written.Maps[scene.BaseMap] = scene.NewMap(texture, [2]float64{1, 1}, [2]float64{})
		}
	}
	c.materials[key] = m
	if err := c.addLook(m, written, replacement, key.chosen != nil && key.chosen.Texture.IsZero()); err != nil {
		return nil, fmt.Errorf("the material %q: %w", written.Name, err)
	}
	if m.window != "" {
		m.Surface = prefab.Glass
	}
	return m, nil
}

// addLook gives a material the file's look, or a replacement. With sampled, its base map goes into the vertices.
func (c *converter) addLook(m *material, written scene.Material, replacement *prefab.Material, sampled bool) (err error) {
	m.ownColor = written.Color
	if base := written.Maps[scene.BaseMap]; base != nil && slices.ContainsFunc(c.Rules, func(r rule) bool { return r.Color != nil }) {
		if m.picked, err = c.palette(base); err != nil {
			return err
		}
	}
	if replacement != nil {
		m.Material, m.replaced, m.needsBack = *replacement, true, written.PBR.DoubleSided
		// Nozzles are found by this name.
		if vehicle.NamesGlow(written.Name) {
			m.Name = written.Name
		}
		return nil
	}
	if err := c.addOpacity(&written); err != nil {
		return err
	}
	m.Material, m.opaque = written.Material, written.PBR.AlphaMode == "OPAQUE"
	if err := c.addMaps(m, &written, c.Bake || sampled); err != nil {
		return err
	}
	m.Surface = m.surface()
	if written.Unlit {
		m.PBR.Metallic, m.PBR.Roughness = 0, 1
		if m.Surface != prefab.Emissive {
			c.Warn("its unlit materials become matte ones, lit like the rest", "give a material an emissive colour to make it glow")
		}
	}
	m.simplify(c.Bake)
	return nil
}

// surface is the one that the file names, or else a guess.
func (m *material) surface() prefab.Surface {
	switch {
	case slices.Contains([]prefab.Surface{prefab.Paved, prefab.Loose, prefab.Glass, prefab.Emissive, prefab.Water}, m.Surface):
		return m.Surface
	case vehicle.NamesGlass(m.Name), m.PBR.AlphaMode == "BLEND" && !m.textured() && m.Color[3] < 1:
		return prefab.Glass
	case m.PBR.Emissive != [3]float64{} && m.PBR.EmissiveMap == nil:
		return prefab.Emissive
	}
	return prefab.Paved
}

// addMaps gives a material its textures, and its palette when its colours are sampled.
func (c *converter) addMaps(m *material, written *scene.Material, sampled bool) error {
	slots := [scene.Slots]**prefab.Texture{&m.PBR.BaseMap, &m.PBR.NormalMap, &m.PBR.MetallicRoughnessMap, &m.PBR.EmissiveMap, &m.PBR.OcclusionMap}
	var kept []*prefab.Texture
	for slot, laid := range written.Maps {
		if laid == nil {
			continue
		}
		picture, err := c.picture(laid.Picture)
		switch {
		case err != nil:
			return err
		case picture == nil:
			if slot == scene.EmissiveMap {
				m.PBR.Emissive = [3]float64{}
			}
			continue
		case slot == scene.NormalMap && written.Bump && !picture.ofNormals:
			c.Warn(fmt.Sprintf("the bump map of the material %q is dropped", m.Name), "bake its heights into a normal map")
			continue
		case slot == scene.OcclusionMap && sampled:
			c.Warn("its occlusion maps are dropped where its colours are sampled", "multiply them into the base colour, or remove `colors: bake`")
			continue
		case slot == scene.BaseMap && sampled && m.PBR.AlphaMode == "MASK":
			c.Warn(fmt.Sprintf("the material %q is a cut-out, so its texture is not baked", m.Name), "make it opaque, or remove `colors: bake`")
		case slot == scene.BaseMap && sampled:
			m.palette = &palette{Texture: &laid.Texture, pixels: picture.pixels}
			continue
		}
		texture := laid.Texture
		if err := c.ship(picture, &texture); err != nil {
			return err
		}
		*slots[slot] = &texture
		kept = append(kept, &texture)
	}
	m.fold(kept)
	return nil
}

// palette is nil for a map whose picture cannot be had.
func (c *converter) palette(laid *scene.Map) (*palette, error) {
	picture, err := c.picture(laid.Picture)
	if picture == nil {
		return nil, err
	}
	return &palette{Texture: &laid.Texture, pixels: picture.pixels}, nil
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
	// Fibreglass and its like have always had a draw call of their own, so they may as well keep their finish in it.
	ownCall := m.Surface != prefab.Glass && strings.Contains(strings.ToLower(m.Name), "glass")
	if m.textured() || pbr.Emissive != [3]float64{} || !m.opaque || (shiny || ownCall) && !baked {
		return
	}
	m.needsBack = pbr.DoubleSided && baked
	m.PBR = nil
	if pbr.DoubleSided && !baked {
		m.PBR = &prefab.PBR{Roughness: matte, AlphaMode: pbr.AlphaMode, DoubleSided: true, NormalScale: 1}
	}
}
