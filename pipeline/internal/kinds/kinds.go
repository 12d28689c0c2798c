// Package kinds lists everything that kiln can build.
package kinds

import (
	"io/fs"

	"github.com/kiln/kiln/buildings"
	"github.com/kiln/kiln/kits"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/gen/imported"
	"github.com/kiln/kiln/pipeline/internal/gen/level"
	"github.com/kiln/kiln/pipeline/internal/gen/model"
	"github.com/kiln/kiln/pipeline/internal/gen/osm"
	"github.com/kiln/kiln/pipeline/internal/gen/road"
	"github.com/kiln/kiln/pipeline/internal/gen/terrain"
	"github.com/kiln/kiln/pipeline/internal/picture"
	"github.com/kiln/kiln/pipeline/internal/project"
	"github.com/kiln/kiln/pipeline/internal/sound"
)

// Modules gives each package's kinds, indexes and steps.
func Modules() []project.Module {
	return []project.Module{
		model.Module(road.KitSection()),
		terrain.Module(),
		osm.Module(),
		road.Module(),
		picture.Module(),
		sound.Module(),
		imported.Module(),
		bake.Module(),
		level.Module(),
	}
}

// Options are those of a project in dir, with every kind and the embedded library.
func Options(dir string) project.Options {
	return project.Options{
		Dir: dir, Modules: Modules(),
		Library: map[string]fs.FS{"kits": kits.Files, "buildings": buildings.Files},
	}
}
