package kinds

import (
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/level/roadset"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/picture"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// scenery hands the picture recipes what they draw from the stages above them.
func scenery() picture.Scenery {
	return picture.Scenery{Model: modelToRender, Choices: choicesToRender, RoadTiles: road.Tiles, RoadPieces: roadset.Flat}
}

func choicesToRender(c *project.Context, use string, where source.Where) (prefab.Choices, error) {
	family, err := model.Find(c, use, where.Field("use"))
	if err != nil {
		return prefab.Choices{}, err
	}
	return family.Choices(c), nil
}
