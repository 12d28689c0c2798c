package preview

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Export gives the one 3D asset that a name means as a GLB: a scene for an engine, or with none, merged.
func Export(c *project.Context, name string, choice prefab.Choice, engine *bake.Engine) ([]byte, error) {
	subjects, err := find(c, []string{name}, Request{})
	if err != nil {
		return nil, err
	}
	meshes := slices.DeleteFunc(subjects, func(s subject) bool { return s.scene == nil || s.sample })
	if len(meshes) != 1 {
		return nil, source.Errorf("", "%q names %d assets that have a mesh", name, len(meshes)).WithHint("name one building, model or level, such as building/hut")
	}
	if meshes[0].level != nil && choice != (prefab.Choice{}) {
		c.Warn(source.Errorf("", "%q is a level, so the flags that choose a variant or a pose do nothing", name).WithHint("set those on its placements"))
	}
	if engine != nil && meshes[0].level != nil {
		return level.Export(c, meshes[0].level, engine)
	}
	scene, err := meshes[0].scene(c, choice)
	if err != nil {
		return nil, err
	}
	if engine == nil {
		return bake.Export(c, scene)
	}
	return bake.ExportModel(c, engine, scene.Instances[0])
}
