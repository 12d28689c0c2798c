package osm

import (
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// style is how a kind of mapped building looks. It names tiles and materials of the kits.
type style struct {
	bay float64
	// street fills the ground floor on each side of the door, ground the rest of that floor, and upper the others.
	door, street, ground, upper string
	// walls and roofs are lists to draw from.
	walls, roofs string
	// dressed gives a tall building a cornice.
	dressed bool
}

const (
	townWalls = "cream plaster ochre peach rose sandstone limestone brick brick-yellow brownstone sage"
	townRoofs = "slate lead zinc tile copper felt"
)

var styles = map[string]style{
	townplan.House:     {3.6, "door", "mapped-window", "mapped-window", "mapped-window", "cream plaster ochre brick brick-yellow sky sage", "tile terracotta slate shingle", false},
	townplan.Flats:     {3.4, "door", "mapped-window", "mapped-window", "mapped-window", townWalls, townRoofs, true},
	townplan.Shops:     {3.4, "glass-door", "mapped-shop", "mapped-shop", "mapped-window", townWalls, townRoofs, true},
	townplan.Offices:   {3.6, "glass-door", "mapped-shop", "curtain-wall", "curtain-wall", "concrete cladding limestone granite", "zinc lead", false},
	townplan.Civic:     {4, "double-door", "mapped-hall", "mapped-hall", "mapped-window", "sandstone limestone cream ochre brick", "copper slate lead", true},
	townplan.Church:    {5, "double-door", "mapped-hall", "mapped-hall", "mapped-hall", "limestone marble brick", "copper slate", false},
	townplan.Works:     {6, "garage", "clerestory", "clerestory", "clerestory", "cladding concrete brick-dark", "zinc lead", false},
	townplan.Garage:    {3.2, "garage", "garage", "wall", "wall", "concrete brick plaster", "felt zinc", false},
	townplan.Shed:      {2.6, "door", "wall", "wall", "wall", "wood timber plaster brick-dark", "felt shingle", false},
	townplan.Canopy:    {8, "wall", "wall", "wall", "wall", "steel", "zinc", false},
	townplan.Unadorned: {8, "wall", "wall", "wall", "wall", townWalls, townRoofs, false},
}

// mappedMaterials gives the kit's material for each value of building:material and roof:material.
var mappedMaterials = map[string]string{
	"brick": "brick", "plaster": "plaster", "concrete": "concrete", "stone": "stone", "sandstone": "sandstone", "limestone": "limestone",
	"marble": "marble", "wood": "wood", "metal": "metal", "steel": "steel", "glass": "glass", "gold": "gold", "copper": "copper", "zinc": "zinc",
	"roof_tiles": "tile", "tile": "tile", "slate": "slate", "thatch": "thatch", "tar_paper": "felt", "metal_sheet": "zinc", "grass": "moss",
}

// The materials that every style shares.
const (
	trim       = "trim"
	glazing    = "glass"
	deck       = "felt"
	foundation = "stone"
)

// styleTable is the kits' tiles and materials that mapped buildings may wear.
type styleTable struct {
	Tiles     map[string]*building.Tile
	Materials map[string]prefab.Material
	// Detailed is the project's look.
	Detailed bool
}

func newStyleTable(c *project.Context) (*styleTable, error) {
	tiles, materials := []string{}, []string{trim, glazing, deck, foundation}
	for _, s := range styles {
		tiles = append(tiles, s.door, s.street, s.ground, s.upper)
		materials = append(materials, strings.Fields(s.walls+" "+s.roofs)...)
	}
	for _, name := range mappedMaterials {
		materials = append(materials, name)
	}
	w := &styleTable{map[string]*building.Tile{}, map[string]prefab.Material{}, c.Detailed()}
	var errs []error
	for _, name := range slices.Compact(slices.Sorted(slices.Values(tiles))) {
		tile, err := model.Tile(c, name, kit.Standard)
		w.Tiles[name] = tile
		errs = append(errs, err)
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(materials))) {
		material, err := kit.Material(c, name, kit.Standard)
		w.Materials[name] = material
		errs = append(errs, err)
	}
	return w, errors.Join(errs...)
}

func (w *styleTable) look(name string) finish.Look { return finish.Look{Material: w.Materials[name]} }

// finished is the mapped material, or one drawn from a list, in the mapped colour if there is one.
func (w *styleTable) finished(mapped townplan.Finish, choices string, key exact.Key) finish.Look {
	name, known := mappedMaterials[mapped.Material]
	if !known {
		names := strings.Fields(choices)
		name = names[key.Pick(len(names), func(i int) (string, float64) { return names[i], 1 })]
	}
	look := w.look(name)
	if mapped.Color != nil {
		look.Material.Color = prefab.FromSRGB(*mapped.Color)
	}
	return look
}
