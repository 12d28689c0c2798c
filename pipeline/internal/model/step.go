package model

import (
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type assembleParams struct {
	Recipe store.Blob
	// Imports repeats the blobs that the recipe names, so that a farm sends them along.
	Imports []store.Blob `json:",omitempty"`
}

type assembled struct {
	Prefab   store.Blob
	Marks    []wire.Anchor       `json:",omitempty"`
	Findings []source.Diagnostic `json:",omitempty"`
}

var assembleStep = engine.Define("model.assemble", func(t *engine.Task, p assembleParams) (assembled, error) {
	recipe, err := readRecipe(t, p.Recipe)
	if err != nil {
		return assembled{}, err
	}
	result, err := assembly.Assemble(recipe, t.Read)
	if err != nil {
		return assembled{}, err
	}
	blob, err := result.Prefab.Store(t.Put)
	return assembled{blob, result.Marks, result.Findings}, err
})

type stageParams struct {
	Recipe   store.Blob
	Progress float64
}

var stageStep = engine.Define("model.stage", func(t *engine.Task, p stageParams) (store.Blob, error) {
	recipe, err := readRecipe(t, p.Recipe)
	if err != nil {
		return store.Blob{}, err
	}
	return assembly.Stage(recipe, p.Progress).Store(t.Put)
})

func readRecipe(blobs engine.Blobs, blob store.Blob) (*assembly.Recipe, error) {
	text, err := blobs.Read(blob)
	if err != nil {
		return nil, err
	}
	recipe := new(assembly.Recipe)
	return recipe, store.Decode(text, recipe)
}

// made is a variant's prefab, with what else assembling it found.
type made struct {
	*prefab.Built
	bare     store.Blob
	marks    []wire.Anchor
	warnings []source.Diagnostic
}

// markKinds are the kinds of anchor that something outside the lot must reach.
var markKinds = []string{"door", "gate", "platform", "dock"}

func (v variant) make(c *project.Context, args arguments) (*made, error) {
	return project.Memo(c, v.key("model.make ", args), func(c *project.Context) (*made, error) {
		drafted, err := v.draft(c, args)
		if err != nil {
			return nil, err
		}
		result, err := assembleStep.Run(c, drafted.Params)
		if err != nil {
			return nil, err
		}
		m := &made{Built: &prefab.Built{Use: v.id, Blob: result.Prefab}, bare: drafted.Bare, marks: append(result.Marks, drafted.Marks...)}
		if v.IsBuilding() {
			m.Variant = v.title()
		}
		m.warnings = slices.Concat(drafted.Warnings, result.Findings)
		if slices.ContainsFunc(m.warnings, func(d source.Diagnostic) bool { return d.Severity != source.Warning }) {
			return nil, source.Join(m.warnings)
		}
		load := prefab.LoadShared
		if args.lot != nil {
			load = prefab.Load
		}
		if m.Prefab, err = load(c.Read, m.Blob); err != nil {
			return nil, err
		}
		m.TakesLot, m.Marks = drafted.TookLot, m.marks
		if args.lot != nil {
			m.Slim()
		}
		err = m.rig(c, drafted.Rig)
		if err == nil {
			m.Lighten()
		}
		return m, err
	})
}

// stage is the variant under construction. It is read afresh, so that a build does not hold every stage of a library.
func (m *made) stage(c *project.Context, progress float64) (built *prefab.Built, err error) {
	built = &prefab.Built{Use: m.Use, Variant: m.Variant, TakesLot: m.TakesLot}
	if built.Blob, err = stageStep.Run(c, stageParams{m.bare, progress}); err == nil {
		built.Prefab, err = prefab.Load(c.Read, built.Blob)
	}
	if err == nil && m.Slimmed {
		built.Slim()
	}
	return built, err
}
