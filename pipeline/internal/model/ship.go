package model

import (
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Shipping lets a kit's model be built as an asset of its own.
func Shipping() project.Module {
	return project.Module{KitAssets: project.KitAssets{Section: kit.Models, Build: buildKitModel}}
}

func buildKitModel(c *project.Context, id string, entry *source.Node) (wire.Asset, error) {
	return buildModel(c, &source.Doc{ID: id, Name: entry.Key, Root: entry})
}
