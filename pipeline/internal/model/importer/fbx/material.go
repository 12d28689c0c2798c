package fbx

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
)

// The uses of a texture beside the slots of a scene.Material.
const (
	unread = -1 - iota
	opacityMap
	bumpMap
)

// slots are by the last word of the property that a texture is connected to: FBX's own, Maya's and 3ds Max's.
var slots = map[string]int{
	"DiffuseColor": scene.BaseMap, "baseColor": scene.BaseMap, "TEX_color_map": scene.BaseMap, "base_color_map": scene.BaseMap,
	"NormalMap": scene.NormalMap, "TEX_normal_map": scene.NormalMap, "norm_map": scene.NormalMap,
	"Bump": bumpMap, "normalCamera": bumpMap, "bump_map": bumpMap,
	"EmissiveColor": scene.EmissiveMap, "emissionColor": scene.EmissiveMap, "TEX_emissive_map": scene.EmissiveMap, "emit_color_map": scene.EmissiveMap,
	"TEX_ao_map": scene.OcclusionMap, "ao_map": scene.OcclusionMap,
	"TransparentColor": opacityMap, "TransparencyFactor": opacityMap, "opacity": opacityMap, "opacity_map": opacityMap, "cutout_map": opacityMap,
}

func slotOf(property string) int {
	if slot, known := slots[property[strings.LastIndexByte(property, '|')+1:]]; known {
		return slot
	}
	return unread
}

// texturesOf lists a material's textures. Of several in layers, it takes the lowest.
func texturesOf(material *object) []connection {
	textures := among(material.inputs, "Texture", "")
	for _, layered := range among(material.inputs, "LayeredTexture", "") {
		if lowest := first(layered.inputs, "Texture", ""); lowest != nil {
			textures = append(textures, connection{lowest, layered.property})
		}
	}
	return textures
}

// linkOf is the path of the picture of a texture or a video.
func linkOf(o *object) string {
	if video := first(o.inputs, "Video", ""); o.name == "Texture" && video != nil && linkOf(video) != "" {
		return linkOf(video)
	}
	return cmp.Or(o.child("RelativeFilename").text(0), o.child("FileName").text(0), o.child("Filename").text(0))
}

// addEmbedded finds the pictures in the file. One that several videos name is embedded in only one of them.
func (r *reader) addEmbedded() {
	for _, o := range r.objects {
		if o.name != "Video" {
			continue
		}
		file, err := o.child("Content").bytes()
		if !r.fail(err) && len(file) > 0 {
			r.pictures[linkOf(o)] = &scene.Picture{Name: scene.BaseName(linkOf(o)), File: file}
		}
	}
}

// material reads a material, or gives the plain one for nil.
func (r *reader) material(o *object) *scene.Material {
	if m := r.materials[o]; m != nil {
		return m
	}
	m := scene.NewMaterial("")
	r.materials[o] = m
	if o == nil {
		return m
	}
	m.Name = o.title
	// Like Blender and the game engines, this leaves out DiffuseFactor, which is a default of 0.8 more often than a choice.
	color := cmp.Or(o.own["Maya|base_color"], o.own["Maya|baseColor"], o.own["3dsMax|Parameters|base_color"], o.own["3dsMax|main|basecolor"],
		o.own["DiffuseColor"], o.own["Diffuse"], o.usual["DiffuseColor"])
	if color != nil {
		m.SetColor([3]float64{color.number(firstValue), color.number(firstValue + 1), color.number(firstValue + 2)})
	}
	for i, level := range o.vector("EmissiveColor", 0) {
		m.PBR.Emissive[i] = scene.Fraction(level * o.scalar("EmissiveFactor", 1))
	}
	if exponent := cmp.Or(o.own["ShininessExponent"], o.own["Shininess"]); exponent != nil {
		const shiniest = 100
		m.SetShininess(exponent.number(firstValue) / shiniest)
	}
	if strings.HasPrefix(r.header().child("Creator").text(0), "Blender") {
		m.PBR.Metallic = scene.Fraction(o.own["ReflectionFactor"].number(firstValue))
	}
	for _, texture := range texturesOf(o) {
		r.addMap(m, texture)
	}
	if m.Opacity == nil {
		m.SetOpacity(opacityOf(o), &r.Warnings)
	}
	return m
}

func opacityOf(material *object) float64 {
	if stated := material.own["Opacity"]; stated != nil {
		return stated.number(firstValue)
	}
	clear := material.vector("TransparentColor", 0)
	return 1 - float64(material.scalar("TransparencyFactor", 0)*(clear[0]+clear[1]+clear[2])/3)
}

func (r *reader) addMap(m *scene.Material, texture connection) {
	slot, link := slotOf(texture.property), linkOf(texture.object)
	if slot == unread {
		r.Warn(fmt.Sprintf("the map for %s of the material %q is dropped", texture.property, m.Name), "FBX has no agreed meaning for it; export as glTF to keep it")
		return
	}
	if link == "" && r.pictures[link] == nil {
		return
	}
	if r.pictures[link] == nil {
		picture, err := r.Picture(link)
		r.pictures[link] = picture
		r.fail(err)
	}
	switch slot {
	case opacityMap:
		m.Opacity = r.pictures[link]
		return
	case bumpMap, scene.NormalMap:
		if !m.TakeNormalSlot(slot == bumpMap) {
			return
		}
		slot = scene.NormalMap
	case scene.BaseMap:
		if r.pictures[link].File != nil {
			m.SetColor([3]float64{1, 1, 1})
		}
	case scene.OcclusionMap:
		m.PBR.OcclusionStrength = 1
	case scene.EmissiveMap:
		m.PBR.Emissive = [3]float64{1, 1, 1}
	}
	scale, offset := texture.vector("Scaling", 1), texture.vector("Translation", 0)
	laid := scene.NewMap(r.pictures[link], [2]float64(scale[:2]), [2]float64(offset[:2]))
	const clamped = 1
	if texture.choice("WrapModeU", 0) == clamped {
		laid.WrapS = scene.ClampToEdge
	}
	if texture.choice("WrapModeV", 0) == clamped {
		laid.WrapT = scene.ClampToEdge
	}
	if texture.vector("Rotation", 0) != [3]float64{} {
		r.Warn(fmt.Sprintf("the turn of a texture of the material %q is dropped", m.Name), "turn the UVs instead")
	}
	m.Maps[slot] = laid
}
