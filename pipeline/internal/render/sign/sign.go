// Package sign letters name boards and street numbers as quads over glyph atlases.
//
// An atlas holds one block of 256 code points of one font, whatever text is in use. So a new name
// changes the quads of its own sign and nothing else.
package sign

import (
	"maps"
	"slices"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Printer turns signs into parts, and keeps the atlases that those parts name. It serves one goroutine.
type Printer struct {
	read    func(store.Blob) ([]byte, error)
	atlases map[store.Blob][]byte
}

// NewPrinter makes a printer that fetches the fonts that signs name with read.
func NewPrinter(read func(store.Blob) ([]byte, error)) *Printer {
	return &Printer{read: read, atlases: map[store.Blob][]byte{}}
}

// Atlases holds the PNG file of each texture that Parts has named. The caller stores them.
func (p *Printer) Atlases() map[store.Blob][]byte { return p.atlases }

// Parts letters the signs of one placement, in the prefab's frame: a textured, alpha-masked part for
// each sign and block. Parts over one atlas differ only in colour, so they can share a draw call.
// A character that the font lacks is left as a space; Missing reports those.
func (p *Printer) Parts(signs []prefab.Sign, dress prefab.Dress) ([]prefab.Part, error) {
	var parts []prefab.Part
	for _, s := range signs {
		face, err := p.typeface(s.Font)
		if err != nil {
			return nil, err
		}
		meshes := quads(face, s, Text(s, dress))
		for _, block := range slices.Sorted(maps.Keys(meshes)) {
			page, err := face.atlas(block)
			if err != nil {
				return nil, err
			}
			p.atlases[page.blob] = page.file
			parts = append(parts, prefab.Part{Name: s.Name, Storey: s.Storey, Material: ink(s.Color, page.blob), Mesh: *meshes[block]})
		}
	}
	return parts, nil
}

// Missing lists, in order and once each, the characters in any of the sign's texts that its font lacks.
func (p *Printer) Missing(s prefab.Sign) ([]rune, error) {
	face, err := p.typeface(s.Font)
	if err != nil {
		return nil, err
	}
	var missing []rune
	for text := range s.Texts {
		for _, line := range lines(text) {
			missing = append(missing, slices.DeleteFunc(line, face.has)...)
		}
	}
	slices.Sort(missing)
	return slices.Compact(missing), nil
}

// highestNumber bounds the street numbers that are drawn for a placement with none of its own.
const highestNumber = 199

// Text is what a sign says at one placement.
func Text(s prefab.Sign, dress prefab.Dress) string {
	if len(s.Texts) == 0 {
		if dress.Number == 0 {
			return strconv.Itoa(dress.Key.With("street number").Int(1, highestNumber))
		}
		return strconv.Itoa(dress.Number)
	}
	texts := slices.Sorted(maps.Keys(s.Texts))
	chosen := dress.Key.With(s.Name).Pick(len(texts), func(i int) (string, float64) { return texts[i], s.Texts[texts[i]] })
	if chosen < 0 {
		return ""
	}
	return texts[chosen]
}

// clampToEdge is glTF's number for a texture that does not repeat.
const clampToEdge = 33071

func ink(color prefab.Color, atlas store.Blob) prefab.Material {
	return prefab.Material{Name: "lettering", Surface: prefab.Paved, Color: color, PBR: &prefab.PBR{
		Roughness: 1, AlphaMode: "MASK", AlphaCutoff: 0.4, NormalScale: 1,
		BaseMap: &prefab.Texture{Image: atlas, MediaType: "image/png", WrapS: clampToEdge, WrapT: clampToEdge},
	}}
}
