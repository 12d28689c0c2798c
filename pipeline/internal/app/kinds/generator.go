package kinds

import (
	"fmt"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/level/custom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Generator is a custom generator's step. Its field is hidden, so that a public type may be defined as it.
type Generator struct{ step engine.Runner }

// NewGenerator wraps a step.
func NewGenerator(step engine.Runner) Generator { return Generator{step} }

// AddGenerators lets a project's parts and levels name some generators. It panics when two share a name, or a
// section has that of a kind or of a level's own field, which is a mistake in the program and not in a source.
func AddGenerators[G ~struct{ step engine.Runner }](options *project.Options, generators []G) {
	var module project.Module
	var sections []custom.Section
	seen := map[string]bool{}
	for _, g := range generators {
		step := Generator(g).step
		if seen[step.Name()] {
			panic(fmt.Sprintf("kiln: %s is registered twice", step.Name()))
		}
		seen[step.Name()], module.Steps = true, append(module.Steps, step)
		if section, ok := step.(custom.Section); ok {
			checkName(section, options.Modules)
			sections = append(sections, section)
		}
	}
	options.Modules = slices.Clone(options.Modules)
	for i, each := range options.Modules {
		if len(each.Kinds) > 0 && each.Kinds[0].Name == "level" {
			options.Modules[i] = level.Module(sections...)
		}
	}
	options.Modules, options.CustomCode = append(options.Modules, module), options.CustomCode || len(generators) > 0
}

func checkName(section custom.Section, modules []project.Module) {
	name, _ := section.Field()
	for _, kind := range project.Definitions(modules) {
		taken := kind.Named && kind.Name == name
		if kind.Named && kind.Name == "level" {
			taken = taken || slices.ContainsFunc(source.Describer{}.Describe(kind.Zero).Fields, func(f source.Field) bool { return f.Name == name })
		}
		if taken || name == "" {
			panic(fmt.Sprintf("kiln: a section cannot be named %q, which is empty or Kiln's own", name))
		}
	}
}
