// Package kinds lists everything that kiln can build.
package kinds

import (
	"io/fs"

	"github.com/kiln/kiln/buildings"
	"github.com/kiln/kiln/kits"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/level/circuit"
	"github.com/kiln/kiln/pipeline/internal/level/custom"
	"github.com/kiln/kiln/pipeline/internal/level/land"
	"github.com/kiln/kiln/pipeline/internal/level/line"
	"github.com/kiln/kiln/pipeline/internal/level/navigation"
	"github.com/kiln/kiln/pipeline/internal/level/osm"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/level/roadset"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/level/traffic"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/importer"
	"github.com/kiln/kiln/pipeline/internal/picture"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/render"
	"github.com/kiln/kiln/pipeline/internal/sound"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Modules gives each package's kinds, indexes and steps.
func Modules() []project.Module {
	return []project.Module{
		model.Module(road.KitSection(), line.KitSection()),
		model.Shipping(),
		terrain.Module(),
		osm.Module(),
		road.Module(),
		line.Module(),
		traffic.Module(),
		circuit.Module(),
		picture.Module(scenery()),
		sound.Module(),
		importer.Module(),
		bake.Module(),
		navigation.Module(),
		custom.Module(),
		level.Module(),
		land.Module(),
		roadset.Module(),
	}
}

func modelToRender(c *project.Context, def render.Definition, scope *source.Scope) (*prefab.Built, error) {
	family, err := model.Find(c, def.Use, def.Where.Field("use"))
	if err != nil {
		return nil, err
	}
	return family.Resolve(c, model.Request{Choice: def.Choice(), Params: def.Params, Scope: scope, Where: def.Where})
}

// Options are those of a project in dir, with every kind and the embedded library.
func Options(dir string) project.Options {
	return project.Options{
		Dir: dir, Modules: Modules(),
		Library: map[string]fs.FS{"kits": kits.Files, "buildings": buildings.Files},
	}
}
