package model

import (
	"errors"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// filePart is the name by which a model's parts and anchors attach to its file.
const filePart = "file"

// hasFile reports whether the family is an imported model.
func (f *Family) hasFile() bool { return f.model != nil && f.model.File != nil }

// checkFile refuses the settings of an import on a model that has no file, where they would do nothing.
func (f *Family) checkFile() error {
	if f.hasFile() {
		if part := f.building.Parts.Node.Get(filePart); part != nil {
			return source.Errorf(part.Where().Name(), "in an imported model, %q names the file itself", filePart).WithHint("give the part another name")
		}
		return nil
	}
	var errs []error
	for _, field := range importer.Fields {
		if written := f.root.Get(field); written != nil {
			errs = append(errs, source.Errorf(written.Where().Name(), "a model with no `file` has no use for %s", field).
				WithHint("name a `file` to import; a part has its own scale, material and collider"))
		}
	}
	return errors.Join(errs...)
}

// file imports a model's file, as a part that is already placed.
func (d *drafter) file(model *Model, in setting) (*host, error) {
	h := &host{name: filePart, state: placed, frame: geom.Identity()}
	loaded, err := importer.Load(d.c, model.Definition)
	if err != nil {
		return h, err
	}
	name := strings.TrimSuffix(in.prefix, ".")
	h.items = []assembly.Item{{Name: in.prefix + filePart, Where: model.File.Where, Group: assembly.Group{Imports: []assembly.Import{{
		Name: name, Prefab: loaded.Prefab, Bounds: loaded.Bounds, Pose: geom.Identity(), Detail: in.detail, Collides: in.collides(), Paint: in.look.Paint,
	}}}}}
	return h, nil
}

// loadClips reads the animations of each clip that names a file, which is scaled and turned as the model's own is.
func (d *drafter) loadClips(model *Model) error {
	var errs []error
	for i := range d.rig.Clips {
		if clip := &d.rig.Clips[i].Value; clip.File != nil {
			var err error
			clip.Stored, err = importer.Clips(d.c, *clip.File, model.Settings)
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}
