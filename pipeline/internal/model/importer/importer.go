// Package importer turns a model file into a prefab. A format's package reads the file into a scene, and one
// converter makes the prefab of that. docs/import.md says what is kept and what is dropped.
package importer

import (
	"context"
	"errors"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/assimp"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Model is an imported file.
type Model struct {
	// Prefab is scaled, and its parts are named for their nodes.
	Prefab store.Blob
	Bounds geom.Bounds
}

// Module lists the steps of importing.
func Module() project.Module {
	return project.Module{Steps: []engine.Runner{linksStep, importStep, materialsStep}}
}

// Load imports the file of a definition, which must have one, and warns of whatever is dropped.
func Load(c *project.Context, def Definition) (Model, error) {
	with, err := def.options(c)
	if err != nil {
		return Model{}, err
	}
	return run(c, *def.File, with)
}

// Clips reads only the nodes and animations of a file, which need have no triangles, for a model with some settings.
func Clips(c *project.Context, file source.Path, s Settings) (store.Blob, error) {
	with := s.placing()
	with.OnlyClips = true
	model, err := run(c, file, with)
	return model.Prefab, err
}

// Read imports a file outside any project, as for picturing one that kiln wrote. It also gives the
// picture files that the prefab names.
func Read(data []byte, open func(link string) ([]byte, error)) (*prefab.Prefab, [][]byte, error) {
	in := scene.Input{Data: data, Open: open, Budget: scene.NewBudget(context.Background())}
	c, err := convert(in, options{Scale: source.Scale{1, 1, 1}, Collider: "none"}, nil)
	if err != nil {
		return nil, nil, err
	}
	return &c.Prefab, c.shipped, nil
}

type importParams struct {
	options
	files
}

type importResult struct {
	Model
	// Dropped are warnings that have no place yet, so that any model of the same file shares the step.
	Dropped []source.Diagnostic `json:",omitempty"`
}

func run(c *project.Context, file source.Path, with options) (Model, error) {
	found, format, err := gather(c, file, !with.OnlyClips)
	if err != nil {
		return Model{}, file.Blame(err)
	}
	with.SRGBVertexColors = format == assimp.PLY || format == assimp.DAE
	result, err := importStep.Run(c, importParams{with, found})
	for _, warning := range result.Dropped {
		warning.Where, warning.Message = file.Where, file.Text+": "+warning.Message
		c.Warn(&warning)
	}
	return result.Model, file.Blame(err)
}

// damaged gives the usual hint to an error of a reader.
func damaged(t *engine.Task, err error) error {
	if _, hinted := errors.AsType[*source.Diagnostic](err); hinted || err == nil || t.Context().Err() != nil {
		return err
	}
	if errors.Is(err, accessor.ErrTooLong) {
		return source.Fault("%v", err).WithHint(scene.SplitHint)
	}
	return source.Fault("%v", err).WithHint("the file is damaged or incomplete: export or download it again")
}

// importGrowth is how many times its size a dense file takes to import, when each corner needs a normal of its own.
const importGrowth = 20

var importStep = engine.Define("imported.model", func(t *engine.Task, p importParams) (result importResult, err error) {
	if err := t.Need(importGrowth * p.File.Size); err != nil {
		return result, err
	}
	in, err := p.input(t)
	if err != nil {
		return result, err
	}
	textures := map[store.Blob]*scene.Picture{}
	for _, r := range p.Rules {
		if r.Texture.IsZero() {
			continue
		}
		textures[r.Texture] = &scene.Picture{Name: r.TextureName}
		if textures[r.Texture].File, err = t.Read(r.Texture); err != nil {
			return result, err
		}
	}
	c, err := convert(in, p.options, textures)
	if err != nil {
		return result, damaged(t, err)
	}
	for _, image := range c.shipped {
		if _, err := t.Put(image); err != nil {
			return result, err
		}
	}
	result.Dropped = c.Warnings
	if !p.OnlyClips {
		result.Bounds = c.Bounds()
	}
	result.Prefab, err = c.Store(t.Put)
	return result, err
})
