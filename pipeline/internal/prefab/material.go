package prefab

import (
	"image"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Surface says how a material is drawn. A cell has one mesh for each.
type Surface string

// Paved is everything hard and opaque, walls included. Loose is soft ground: grass, sand, dirt.
const (
	Paved    Surface = "paved"
	Loose    Surface = "loose"
	Glass    Surface = "glass"
	Emissive Surface = "emissive"
	Water    Surface = "water"
)

// Roughness is how the surface scatters light, from 0 for a mirror to 1.
func (s Surface) Roughness() float64 {
	return map[Surface]float64{Paved: 0.85, Loose: 1, Glass: 0.15, Water: 0.1, Emissive: 1}[s]
}

// Color is linear red, green and blue with straight alpha, each from 0 to 1.
type Color [4]float32

// FromSRGB converts a colour as people write it, given as red, green, blue and alpha.
func FromSRGB(c [4]uint8) Color {
	light := func(level uint8) float32 { return float32(exact.Linear(float64(level) / 255)) }
	return Color{light(c[0]), light(c[1]), light(c[2]), float32(c[3]) / 255}
}

// Times multiplies channel by channel.
func (c Color) Times(d Color) Color {
	return Color{float32(c[0] * d[0]), float32(c[1] * d[1]), float32(c[2] * d[2]), float32(c[3] * d[3])}
}

// Material is a part's look. A vertex shows Color × Mesh.Tints × Mesh.Shades × the base texture.
type Material struct {
	Name    string
	Surface Surface
	Color   Color
	// PBR is set for a material that needs more than a surface and a colour, and so its own draw call.
	PBR  *PBR `json:",omitempty"`
	Coat Coat `json:",omitzero"`
	// Cover is what is strewn on ground of this material: wire.Tufts, wire.Pebbles or nothing.
	Cover string `json:",omitempty"`
}

// PBR is the rest of a glTF metallic-roughness material.
type PBR struct {
	Metallic, Roughness float64
	Emissive            [3]float64
	// AlphaMode is OPAQUE, MASK or BLEND.
	AlphaMode   string
	AlphaCutoff float64
	DoubleSided bool
	NormalScale float64
	// OcclusionStrength is how much of the occlusion map's red darkens the material.
	OcclusionStrength float64 `json:",omitempty"`

	BaseMap, NormalMap, MetallicRoughnessMap, EmissiveMap, OcclusionMap *Texture `json:",omitempty"`
}

// Texture is a PNG or JPEG file with its sampling. Wraps and filters are glTF's numbers; zero is the default.
type Texture struct {
	Image                store.Blob
	MediaType            string
	WrapS, WrapT         int
	MagFilter, MinFilter int
	// Transform is set only where it could not be folded into Mesh.UVs.
	Transform *TextureTransform `json:",omitempty"`
}

// Wrap gives the pixel of a picture of some size that the texture shows at x, y, which may lie outside it.
func (t *Texture) Wrap(x, y int, size image.Point) (int, int) {
	return wrap(x, size.X, t.WrapS), wrap(y, size.Y, t.WrapT)
}

func wrap(i, size, mode int) int {
	const clampToEdge, mirroredRepeat = 33071, 33648
	switch {
	case i >= 0 && i < size:
		return i
	case mode == clampToEdge:
		return max(0, min(i, size-1))
	case mode == mirroredRepeat:
		i = wrap(i, 2*size, 0)
		return min(i, 2*size-1-i)
	}
	return (i%size + size) % size
}

// TextureTransform is KHR_texture_transform.
type TextureTransform struct {
	Offset, Scale [2]float64
	Rotation      float64
}

// Apply maps texture coordinates. A nil transform changes nothing. Rotation is in radians.
func (t *TextureTransform) Apply(uv [2]float32) [2]float32 {
	if t == nil {
		return uv
	}
	sin, cos := exact.SinCosDegrees(exact.Degrees(t.Rotation))
	u, v := float64(uv[0])*t.Scale[0], float64(uv[1])*t.Scale[1]
	return [2]float32{float32(t.Offset[0] + float64(cos*u) + float64(sin*v)), float32(t.Offset[1] + float64(cos*v) - float64(sin*u))}
}

// Maps lists the base, normal, metallic-roughness, emissive and occlusion maps, any of which may be nil.
func (p *PBR) Maps() [5]*Texture {
	return [5]*Texture{p.BaseMap, p.NormalMap, p.MetallicRoughnessMap, p.EmissiveMap, p.OcclusionMap}
}
