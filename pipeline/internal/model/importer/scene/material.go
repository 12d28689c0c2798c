package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Material is a metallic-roughness material.
type Material struct {
	// Material has a PBR with no maps, and a Surface only if the file names one.
	prefab.Material
	Maps [Slots]*Map
	// Opacity is a picture of where the material is solid, laid on as the base map is.
	Opacity *Picture
	// Bump is set when the normal map may turn out to be a picture of heights.
	Bump  bool
	Unlit bool
}

// The slots of a material's maps.
const (
	BaseMap = iota
	NormalMap
	MetallicRoughnessMap
	EmissiveMap
	OcclusionMap
	Slots
)

// NewMaterial is white, matte and opaque.
func NewMaterial(name string) *Material {
	pbr := &prefab.PBR{Roughness: 1, AlphaMode: "OPAQUE", NormalScale: 1}
	return &Material{Material: prefab.Material{Name: name, Color: prefab.Color{1, 1, 1, 1}, PBR: pbr}}
}

// TakeNormalSlot readies the slot NormalMap for a normal map or a bump map, and reports whether that may fill it.
// A true normal map says all that a bump map could, so it keeps its place.
func (m *Material) TakeNormalSlot(bump bool) bool {
	if bump && !m.Bump && m.Maps[NormalMap] != nil {
		return false
	}
	m.Bump = bump
	return true
}

// SetColor gives the material a linear colour.
func (m *Material) SetColor(color [3]float64) {
	for i, level := range color {
		m.Color[i] = float32(Fraction(level))
	}
}

// SetOpacity makes the material see-through. Exporters disagree on which end of the scale is solid, so none at all is taken as solid.
func (m *Material) SetOpacity(opacity float64, w *Warnings) {
	switch {
	case opacity < 0.005:
		w.Warn(fmt.Sprintf("the material %q would be invisible, so it is drawn solid", m.Name), "give it an opacity above 0, or replace it under `materials`")
	case opacity < 0.995:
		m.Color[3] = float32(opacity)
		m.PBR.AlphaMode = "BLEND"
	}
}

// SetShininess turns a share of the greatest specular exponent into a roughness, undoing what Blender does on export.
func (m *Material) SetShininess(share float64) {
	const smoothest = 0.1
	m.PBR.Roughness = max(exact.Round(1-math.Sqrt(Fraction(share)), 3), smoothest)
}

// Fraction holds a number from a file between 0 and 1.
func Fraction(x float64) float64 { return exact.Clamp(x, 0, 1) }

// ClampToEdge is glTF's number for a texture that does not repeat.
const ClampToEdge = 33071

// Map is a picture laid on a material. Its Texture has a transform and no image.
type Map struct {
	prefab.Texture
	Picture *Picture
}

// NewMap lays a picture on with a scale and then an offset, in coordinates that count from the bottom left.
func NewMap(p *Picture, scale, offset [2]float64) *Map {
	transform := &prefab.TextureTransform{Scale: scale, Offset: [2]float64{offset[0], 1 - scale[1] - offset[1]}}
	return &Map{Texture: prefab.Texture{Transform: transform}, Picture: p}
}

// Picture is an image file that is not yet known to decode. File is nil if it was not found.
type Picture struct {
	Name string
	File []byte
}

// Picture opens a linked picture, which may be missing.
func (in Input) Picture(link string) (*Picture, error) {
	file, err := in.Open(link)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return &Picture{Name: link, File: file}, err
}
