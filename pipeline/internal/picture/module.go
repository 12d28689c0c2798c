// Package picture holds the 2D recipes: sprites, sheets, atlases, isometric sets, backdrops and plain copies.
// It decodes definitions and runs steps. The work on pixels is in its sub-packages.
package picture

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Scenery makes the 3D things that pictures are rendered from.
type Scenery struct {
	Model   func(c *project.Context, def render.Definition, scope *source.Scope) (*prefab.Built, error)
	Choices func(c *project.Context, use string, where source.Where) (prefab.Choices, error)
	// RoadPieces gives the level pieces of a roadset by name, each centred on its tile.
	RoadPieces func(c *project.Context, name string, where source.Where) (metres float64, pieces map[string]*prefab.Prefab, err error)
	RoadTiles  func(c *project.Context, class string, metres float64, where source.Where) ([16]*prefab.Prefab, error)
}

// Module lists the package's kinds and steps.
func Module(scenery Scenery) project.Module {
	return project.Module{
		Given:   scenery,
		Kinds:   []project.Kind{spriteKind(), sheetKind(), atlasKind(), isometricKind(), backdropKind(), copyKind()},
		Indexes: []project.Index{{Name: "credits", Build: buildCredits}},
		Steps: []engine.Runner{
			cutStep, renderStep, encodeStep, paintStep, landmarkStep, finishStep, liveryStep, splitStep, packStep, tileStep, groundStep, layerStep,
		},
	}
}
