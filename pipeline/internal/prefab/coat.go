package prefab

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// A Coat is what a kit's material has beyond a colour. Generators pass it along with the material and draw as
// usual. Storing a prefab then lays it on the faces, so that whoever loads one sees only PBR and texture coordinates.
type Coat struct {
	// Pattern names the pattern that Base shows, if it is one.
	Pattern string `json:",omitempty"`
	// Optional marks a pattern that the project's look chose, and which a crowded cell may go without.
	Optional bool `json:",omitempty"`
	// Size is the metres to a repeat. It is never zero in a coat that is set.
	Size [2]float64
	// Mean is the colour of Base from afar.
	Mean Color

	Base, Normal, MetallicRoughness, Emission Image      `json:",omitzero"`
	Metallic, Roughness                       float64    `json:",omitzero"`
	Emissive                                  [3]float64 `json:",omitzero"`
	// Cutout is set when Base has clear pixels.
	Cutout bool `json:",omitempty"`
}

// Image is a PNG or a JPEG file.
type Image struct {
	Blob      store.Blob
	MediaType string
}

// Texture samples the image smoothly at every distance. It is nil for no image.
func (i Image) Texture() *Texture {
	const linear, trilinear = 9729, 9987
	if i.Blob.IsZero() {
		return nil
	}
	return &Texture{Image: i.Blob, MediaType: i.MediaType, MagFilter: linear, MinFilter: trilinear}
}

// Coated says whether the material has a coat.
func (m *Material) Coated() bool { return m.Coat.Size[0] != 0 }

// Distant is the material's colour from afar.
func (m *Material) Distant() Color {
	if !m.Coated() {
		return m.Color
	}
	return m.Color.Times(m.Coat.Mean)
}

// awaitsCoat says whether a part has a coat that is not laid yet.
func awaitsCoat(part Part) bool { return part.Material.Coated() && part.Material.PBR == nil }

func (m *Material) coatPBR() *PBR {
	c := &m.Coat
	pbr := &PBR{
		Metallic: c.Metallic, Roughness: c.Roughness, Emissive: c.Emissive, AlphaMode: "OPAQUE", NormalScale: 1,
		BaseMap: c.Base.Texture(), NormalMap: c.Normal.Texture(), MetallicRoughnessMap: c.MetallicRoughness.Texture(), EmissiveMap: c.Emission.Texture(),
	}
	if m.Color[3] < 1 {
		pbr.AlphaMode = "BLEND"
	} else if c.Cutout {
		pbr.AlphaMode, pbr.AlphaCutoff = "MASK", 0.5
	}
	return pbr
}

// withCoatsLaid is the prefab itself, or a copy in which no part awaits its coat.
func (p *Prefab) withCoatsLaid() *Prefab {
	if !slices.ContainsFunc(p.Near, awaitsCoat) && !slices.ContainsFunc(p.Far, awaitsCoat) {
		return p
	}
	laid := *p
	laid.Near, laid.Far, laid.SameFar = slices.Clone(p.Near), slices.Clone(p.Form(true)), false
	unwrap(laid.Near, p.Cut)
	for i := range laid.Near {
		if part := &laid.Near[i]; awaitsCoat(*part) {
			part.Material.PBR = part.Material.coatPBR()
		}
	}
	for i := range laid.Far {
		if awaitsCoat(laid.Far[i]) {
			laid.Far[i].fade()
		}
	}
	return &laid
}

// fade gives a part the look of its coat from afar, with no texture.
func (part *Part) fade() {
	m, mesh := &part.Material, &part.Mesh
	mesh.UVs = nil
	if pbr := m.coatPBR(); pbr.Maps() == [5]*Texture{} {
		m.PBR = pbr
		return
	}
	if part.Paint == "" {
		m.Color = m.Distant()
	} else {
		// Paint replaces the colour, and must be dimmed too.
		tints := slices.Repeat([]Color{m.Coat.Mean}, len(mesh.Positions))
		for i, tint := range mesh.Tints {
			tints[i] = tint.Times(m.Coat.Mean)
		}
		mesh.Tints = tints
	}
	m.Coat = Coat{}
}
