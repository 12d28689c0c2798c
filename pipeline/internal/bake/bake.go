// Package bake turns prefabs and layouts into GLB files, and knows nothing of roads or buildings.
//
// A prefab's parts are welded once into chunks. A chunk in one place is a run, runs of one look merge
// into a batch, and a batch is one draw call of a file. docs/artifacts/meshes.md specifies the result.
package bake

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// Module lists the steps of baking.
func Module() project.Module {
	return project.Module{Steps: []engine.Runner{modelStep, cellStep, outlineStep}}
}
