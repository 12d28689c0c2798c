// Package importer turns a glTF or GLB file into a prefab that keeps every triangle, with the file's
// node names and node animations. docs/import.md says what is kept and what is dropped.
package importer

import (
	"errors"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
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
		return result, about(file, err)
	}
	if params.Linked, err = readLinked(c, file, uris); err != nil {
		return result, err
	}
	result, err = importStep.Run(c, params)
	for _, warning := range result.Dropped {
		c.Warn(placed(file, warning))
	}
	return result, about(file, err)
}

// about gives a step's complaint the name of its file, and the place that named the file.
func about(file source.Path, err error) error {
	if d, ok := errors.AsType[*source.Diagnostic](err); ok {
		return placed(file, *d)
	}
	return err
}

func placed(file source.Path, d source.Diagnostic) *source.Diagnostic {
	d.Where, d.Message = file.Where, file.Text+": "+d.Message
	return &d
}

// damaged gives the usual hint to an error of the checked reader.
func damaged(err error) error {
	if _, hinted := errors.AsType[*source.Diagnostic](err); hinted || err == nil {
		return err
	}
	return source.Errorf("", "%v", err).WithHint("the file is damaged or incomplete: export or download it again, as glTF 2.0")
}

var importStep = engine.Define("imported.model", func(t *engine.Task, p importParams) (result importResult, err error) {
	data, err := t.Read(p.File)
	if err != nil {
		return result, err
	}
	linked := map[string][]byte{}
	for uri, blob := range p.Linked {
		if linked[uri], err = t.Read(blob); err != nil {
			return result, err
		}
	}
	im, err := convert(data, linked, p.options)
	if err != nil {
		return result, damaged(err)
	}
	if result.Dropped = im.dropped; p.OnlyClips {
		result.Clips = im.Clips
		return result, nil
	}
	for _, image := range im.shipped {
		if _, err := t.Put(image); err != nil {
			return result, err
		}
	}
	result.Bounds = im.Bounds()
	result.Prefab, err = im.Store(t.Put)
	return result, err
})
