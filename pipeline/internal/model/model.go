// Package model reads tiles, models and buildings. It resolves one variant at a time into a recipe, with
// every param, draw, attachment and use worked out, and has a step assemble that into a prefab.
package model

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The kinds that this package defines.
const (
	modelKind    = "model"
	buildingKind = "building"
)

// catalogueName names the index of buildings, and the role of its file.
const catalogueName = "catalogue"

// Module gives the kinds kit, model and building, and the catalogue. Other packages may add sections to kits.
func Module(sections ...kit.Section) project.Module {
	own := []kit.Section{
		{Name: kit.Tiles, Doc: "What can fill a bay of a facade.", Entry: TileEntry{}, Check: checkTile},
		{Name: roomsSection, Doc: "Kinds of room, with their finishes and their furniture.", Entry: RoomEntry{}, Check: checkRoom},
		{Name: kit.Models, Doc: "Props and fittings, used as kit/name.", Entry: Model{}, Check: checkKitModel},
		{Name: importer.PackField, Doc: "A folder of model files, each used as kit/name. Only those that are used are built.", Entry: Pack{}, Single: true, Check: checkPack},
	}
	return project.Module{
		Kinds: []project.Kind{
			kit.Kind(append(own, sections...)...),
			{Name: modelKind, Doc: "A prop, a vehicle or a figure, made of parts or imported from a file.", Definition: Model{}, Build: buildModel},
			{Name: buildingKind, Doc: "A building, which compiles to a variant for each tier, design and draw.", Definition: Building{}, Build: buildBuilding},
		},
		Indexes: []project.Index{{Name: catalogueName, Build: buildCatalogue}},
		Steps:   append([]engine.Runner{assembleStep, stageStep, rigStep, poseStep}, kit.Steps...),
	}
}

func checkKitModel(c *project.Context, entry *source.Node) error {
	family, err := kitFamily(c, entry)
	if err == nil {
		_, err = family.all(c)
	}
	return err
}
