package model

import (
	"maps"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// buildCatalogue gathers the listing of every building into one table.
func buildCatalogue(c *project.Context, assets map[string]wire.Asset) (*wire.Asset, error) {
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(assets)), func(id string) bool { return !strings.HasPrefix(id, buildingKind+"/") })
	if len(ids) == 0 {
		return nil, nil
	}
	catalogue := wire.Catalogue{Buildings: make([]wire.Listing, len(ids))}
	if err := c.Each(len(ids), func(i int) error {
		text, err := c.ReadRef(assets[ids[i]].Files[buildingKind])
		if err != nil {
			return err
		}
		return store.Decode(text, &catalogue.Buildings[i])
	}); err != nil {
		return nil, err
	}
	file, err := c.ShipJSON(project.IndexPrefix+catalogueName+".json", catalogue)
	return &wire.Asset{Files: map[string]wire.Ref{catalogueName: file}, Stats: wire.Stats{"buildings": float64(len(ids))}}, err
}
