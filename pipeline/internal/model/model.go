// Package model reads kits, models and buildings. It resolves one variant at a time into a recipe, with
// every param, draw, attachment and use worked out, and has a step assemble that into a prefab.
package model

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// The kinds that this package defines.
const (
	kitKind      = "kit"
	modelKind    = "model"
	buildingKind = "building"
)

// catalogueName names the index of buildings, and the role of its file.
const catalogueName = "catalogue"

// Module gives the kinds kit, model and building, and the catalogue. Other packages may add sections to kits.
func Module(sections ...Section) project.Module {
	kits := newKits(sections)
	return project.Module{
		Kinds: []project.Kind{
			{Name: kitKind, Doc: "Materials, facade tiles, models and road classes, for other documents to name.", Definition: kits.definition(), Check: kits.check},
			{Name: modelKind, Doc: "A prop, a vehicle or a figure, made of parts or imported from a glTF file.", Definition: Model{}, Build: buildModel},
			{Name: buildingKind, Doc: "A building, which compiles to a variant for each tier, design and draw.", Definition: Building{}, Build: buildBuilding},
		},
		Indexes: []project.Index{{Name: catalogueName, Build: buildCatalogue}},
		Steps:   []engine.Runner{assembleStep, stageStep, rigStep},
	}
}
