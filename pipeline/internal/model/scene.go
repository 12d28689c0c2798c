package model

import (
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Scene is one variant of whatever a `use` can name, standing on the origin.
func Scene(c *project.Context, use string, choice prefab.Choice, where source.Where) (*prefab.Scene, error) {
	family, err := Find(c, use, where)
	if err != nil {
		return nil, err
	}
	return family.scene(c, choice)
}

// DocScene is the same for a model or a building document.
func DocScene(c *project.Context, doc *source.Doc, choice prefab.Choice) (*prefab.Scene, error) {
	family, err := docFamily(c, doc)
	if err != nil {
		return nil, err
	}
	return family.scene(c, choice)
}

func (f *Family) scene(c *project.Context, choice prefab.Choice) (*prefab.Scene, error) {
	built, err := f.Resolve(c, Request{Choice: choice, Where: f.building.Where})
	if err != nil {
		return nil, err
	}
	whole, err := built.Whole(c.Read)
	return &prefab.Scene{Instances: []prefab.Instance{{Name: f.name, Prefab: whole, Transform: geom.Identity()}}}, err
}
