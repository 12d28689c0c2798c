// Package importer turns a model file into a prefab. A format's package reads the file into a scene, and one
// converter makes the prefab of that. docs/import.md says what is kept and what is dropped.
package importer

import (
	"errors"
	"fmt"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/importer/scene"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is the fields of a model that is read from a file.
type Definition struct {
	File     *source.Path `doc:"A .gltf or .glb file to import."`
	Scale    source.Scale `default:"1" doc:"Metres for each of the file's units: one factor, or one for each axis."`
	Colors   string       `default:"keep" enum:"keep,bake" doc:"bake samples the file's palette texture into vertex colours, which saves a draw call in each cell."`
	Collider string       `default:"box" enum:"box,nodes,none" doc:"One box round the whole file, a box for each of its nodes, or none."`
}

// Model is an imported file.
type Model struct {
	// Prefab is scaled, and its parts are named for their nodes.
	Prefab store.Blob
	Bounds geom.Bounds
}

// Module lists the steps of importing.
func Module() project.Module { return project.Module{Steps: []engine.Runner{linksStep, importStep}} }

// Load imports the file of a definition, which must have one, and warns of whatever is dropped.
func Load(c *project.Context, def Definition) (Model, error) {
	result, err := run(c, *def.File, options{Scale: def.Scale, Bake: def.Colors == "bake", Collider: def.Collider})
	return result.Model, err
}

// Clips reads only the node animations of a file, which need have no triangles.
func Clips(c *project.Context, file source.Path, scale source.Scale) ([]prefab.Clip, error) {
	result, err := run(c, file, options{Scale: scale, OnlyClips: true})
	return result.Clips, err
}

// Read imports a file outside any project, as for picturing one that kiln wrote. It also gives the
// picture files that the prefab names.
func Read(data []byte, open scene.Open) (*prefab.Prefab, [][]byte, error) {
	c, err := convert(data, open, options{Scale: source.Scale{1, 1, 1}, Collider: "none"})
	if err != nil {
		return nil, nil, err
	}
	return &c.Prefab, c.shipped, nil
}

type options struct {
	Scale           source.Scale
	Collider        string
	Bake, OnlyClips bool
}

type importParams struct {
	options
	File store.Blob
	// Linked holds the files that File names, by their URIs as written.
	Linked map[string]store.Blob
}

type importResult struct {
	Model
	Clips []prefab.Clip `json:",omitempty"`
	// Dropped are warnings that have no place yet, so that any model of the same file shares the step.
	Dropped []source.Diagnostic `json:",omitempty"`
}

func run(c *project.Context, file source.Path, with options) (result importResult, err error) {
	params := importParams{options: with}
	if params.File, err = c.File(file); err != nil {
		return result, err
	}
	uris, err := linksStep.Run(c, params.File)
	if err != nil {
		return result, file.Blame(err)
	}
	if params.Linked, err = readLinked(c, file, uris); err != nil {
		return result, err
	}
	result, err = importStep.Run(c, params)
	for _, warning := range result.Dropped {
		warning.Where, warning.Message = file.Where, file.Text+": "+warning.Message
		c.Warn(&warning)
	}
	return result, file.Blame(err)
}

// damaged gives the usual hint to an error of the checked reader.
func damaged(err error) error {
	if _, hinted := errors.AsType[*source.Diagnostic](err); hinted || err == nil {
		return err
	}
	return source.Fault("%v", err).WithHint("the file is damaged or incomplete: export or download it again, as glTF 2.0")
}

var importStep = engine.Define("imported.model", func(t *engine.Task, p importParams) (result importResult, err error) {
	data, err := t.Read(p.File)
	if err != nil {
		return result, err
	}
	open := func(link string) ([]byte, error) {
		if blob, found := p.Linked[link]; found {
			return t.Read(blob)
		}
		return nil, fmt.Errorf("%q is only a fallback, and holds no data", link)
	}
	c, err := convert(data, open, p.options)
	if err != nil {
		return result, damaged(err)
	}
	result.Dropped = c.Warnings
	if p.OnlyClips {
		result.Clips = c.Clips
		return result, nil
	}
	for _, image := range c.shipped {
		if _, err := t.Put(image); err != nil {
			return result, err
		}
	}
	result.Bounds = c.Bounds()
	result.Prefab, err = c.Store(t.Put)
	return result, err
})
