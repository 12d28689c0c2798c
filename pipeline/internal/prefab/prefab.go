// Package prefab is the one value that every 3D source becomes. Meshes, sprites, paint masks and
// collision are all made from it, so they cannot disagree.
package prefab

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Prefab is a building, a prop, a vehicle or an imported model in its own frame, with its base at
// y = 0 and its front towards +Z; or a level's one-off surfaces, in world metres.
// Once built it is shared between goroutines, so nothing may change it.
type Prefab struct {
	Near []Part
	// Far is the form seen from a distance. When SameFar is set it is empty, and Near serves.
	Far     []Part
	SameFar bool
	// Cut marks one cell's share of a surface that goes on in the next. Its textures are laid so that the two
	// meet, and a generator may give a part that has a coat UVs of its own, in metres.
	Cut bool `json:",omitempty"`
	wire.Fixtures
	// Doors are the street doors of a building that cannot be walked into. In a cell they join the anchors.
	Doors []wire.Anchor `json:",omitempty"`
	Signs []Sign        `json:",omitempty"`
	Motion
	// Lot is the ground that a building takes, centred on its origin: width along X, depth along Z.
	Lot  [2]float64
	Data json.RawMessage `json:",omitempty"`
}

// Part is some triangles of one material. Several parts may share a name.
type Part struct {
	Name     string
	Material Material
	// Paint is the part's paint group. Painting replaces Material.Color.
	Paint string `json:",omitempty"`
	// Storey counts from 1 at the ground. Zero belongs to no storey.
	Storey int `json:",omitempty"`
	// Joint names the joint that moves the part. Its vertices stay in the prefab's frame.
	Joint string `json:",omitempty"`
	Bend  Bend   `json:",omitzero"`
	// Overhead marks a roof that a game may fade, such as a tunnel's.
	Overhead bool `json:",omitempty"`
	// Placement names the thing that the part belongs to, when one prefab holds many, as mapped buildings do.
	Placement string `json:",omitempty"`
	Mesh      Mesh   `json:"-"`
}

// Form is the near or the far parts.
func (p *Prefab) Form(far bool) []Part {
	if far && !p.SameFar {
		return p.Far
	}
	return p.Near
}

// Bounds holds the near form.
func (p *Prefab) Bounds() geom.Bounds {
	bounds := geom.NoBounds()
	for i := range p.Near {
		bounds = bounds.Union(geom.BoundsOf(p.Near[i].Mesh.Positions...))
	}
	return bounds
}

// Images lists the pictures that some parts show. A step that reads them must name them, so that they travel with it.
func Images(forms ...[]Part) (images []store.Blob) {
	for _, part := range slices.Concat(forms...) {
		for _, texture := range cmp.Or(part.Material.PBR, part.Material.coatPBR()).Maps() {
			if texture != nil && !slices.Contains(images, texture.Image) {
				images = append(images, texture.Image)
			}
		}
	}
	return images
}

// Triangles counts the triangles of some parts.
func Triangles(parts []Part) int {
	count := 0
	for i := range parts {
		count += parts[i].Mesh.Triangles()
	}
	return count
}

// Built is a stored prefab with the names that lead to it.
type Built struct {
	// Use is the asset's ID, such as building/hut, or kit/street/lamp for a kit's model.
	Use string
	// Variant names a building's variant. It is empty for a model.
	Variant string
	Blob    store.Blob
	*Prefab `json:"-"`
	// Marks are its doors on the ground, and the like.
	Marks []wire.Anchor `json:"-"`
	// TakesLot is set when its footprint is its lot, and Slimmed once Slim has run.
	TakesLot, Slimmed bool `json:"-"`
	// lightened is set when its normals were left out.
	lightened bool
}
