package kit

import (
	"cmp"
	"errors"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit/pattern"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maps lists the entry's texture and its normal, roughness, metallic and emissive maps, any of which may be nil.
func (e *MaterialEntry) maps() [5]*source.Path {
	return [5]*source.Path{e.Texture, e.Normal, cmp.Or(e.Roughness, &shareOrMap{}).file, cmp.Or(e.Metallic, &shareOrMap{}).file, cmp.Or(e.Emissive, &colorOrMap{}).file}
}

// addCoat gives a material whatever the entry has beyond a colour.
func (e *MaterialEntry) addCoat(c *project.Context, m *prefab.Material) error {
	name, files := e.Pattern, e.maps()
	plain := name == "" && files == [5]*source.Path{} && e.Roughness == nil && e.Metallic == nil && e.Emissive == nil
	if e.Detailed != "" && c.Detailed() {
		name = e.Detailed
	} else if plain {
		return nil
	}
	pictures, err := loadMaps(c, files)
	if err != nil {
		return err
	}
	base, normal, rough, metal, emission := pictures[0], pictures[1], pictures[2], pictures[3], pictures[4]
	size := repeatSize{1, cmp.Or(base.Tallness, normal.Tallness, rough.Tallness, metal.Tallness, emission.Tallness, 1)}
	if name != "" {
		if base, err = drawPattern(c, name); err != nil {
			return err
		}
		size = repeatSize{pattern.All[string(name)].Metres, pattern.All[string(name)].Metres}
	}
	m.Coat = prefab.Coat{
		Pattern: string(name), Optional: plain, Size: *cmp.Or(e.Size, &size), Mean: cmp.Or(base.Mean, prefab.Color{1, 1, 1, 1}), Cutout: base.Clear,
		Base: base.Image, Normal: normal.Image, Emission: emission.Image,
		Roughness: cmp.Or(e.Roughness, &shareOrMap{share: m.Surface.Roughness()}).share, Metallic: cmp.Or(e.Metallic, &shareOrMap{}).share,
	}
	var light prefab.Color
	if e.Emissive != nil {
		light = prefab.FromSRGB(e.Emissive.color)
	} else if m.Surface == prefab.Emissive {
		light, m.Coat.Emission = m.Color, base.Image
	}
	m.Coat.Emissive = [3]float64{float64(light[0]), float64(light[1]), float64(light[2])}
	if rough.Tallness+metal.Tallness > 0 {
		m.Coat.MetallicRoughness, err = packStep.Run(c, packParams{rough.Blob, metal.Blob})
	}
	return err
}

func loadMaps(c *project.Context, files [5]*source.Path) (pictures [5]Picture, err error) {
	var errs [len(files)]error
	for i, file := range files {
		if file != nil {
			pictures[i], errs[i] = LoadPicture(c, *file)
		}
	}
	return pictures, errors.Join(errs[:]...)
}

func drawPattern(c *project.Context, name patternName) (Picture, error) {
	return project.Memo(c, "kit.pattern "+string(name), func(c *project.Context) (Picture, error) { return patternStep.Run(c, name) })
}
