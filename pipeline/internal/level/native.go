package level

import (
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level/navigation"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Export is a level as a scene for an engine.
func Export(c *project.Context, doc *source.Doc, engine *bake.Engine) ([]byte, error) {
	l, settings, err := lay(c, doc)
	if err != nil {
		return nil, err
	}
	// The navigation mesh is made from baked cells, which a build leaves in the cache.
	if walker := settings.Navigation; walker != nil && walker.Enabled {
		if _, err := bake.Level(c, l); err != nil {
			return nil, err
		}
		if err := navigation.Bake(c, l, walker); err != nil {
			return nil, err
		}
	}
	return bake.ExportLevel(c, engine, l)
}
