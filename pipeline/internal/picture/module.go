// Package picture holds the 2D recipes: sprites, sheets, atlases, backdrops and plain copies.
// It decodes definitions and runs steps. The work on pixels is in its sub-packages.
package picture

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// Module lists the package's kinds and steps.
func Module() project.Module {
	return project.Module{
		Kinds:   []project.Kind{spriteKind(), sheetKind(), atlasKind(), backdropKind(), copyKind()},
		Indexes: []project.Index{{Name: "credits", Build: buildCredits}},
		Steps: []engine.Runner{
			cutStep, renderStep, encodeStep, paintStep, surveyStep, finishStep, liveryStep, splitStep, packStep, tileStep, layerStep,
		},
	}
}
