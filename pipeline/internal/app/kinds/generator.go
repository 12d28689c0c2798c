package kinds

import (
	"fmt"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// Generator is a custom generator's step. Its field is hidden, so that a public type may be defined as it.
type Generator struct{ step engine.Runner }

// NewGenerator wraps a step.
func NewGenerator(step engine.Runner) Generator { return Generator{step} }

// AddGenerators lets a project's parts name some generators. It panics when two share a name, which
// is a mistake in the program and not in a source.
func AddGenerators[G ~struct{ step engine.Runner }](options *project.Options, generators []G) {
	var module project.Module
	seen := map[string]bool{}
	for _, g := range generators {
		step := Generator(g).step
		if seen[step.Name()] {
			panic(fmt.Sprintf("kiln: %s is registered twice", step.Name()))
		}
		seen[step.Name()], module.Steps = true, append(module.Steps, step)
	}
	options.Modules, options.CustomCode = append(options.Modules, module), options.CustomCode || len(generators) > 0
}
