package picture

import (
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// buildCredits lists each sidecar once, with every asset that was made from its source.
func buildCredits(c *project.Context, assets map[string]wire.Asset) (*wire.Asset, error) {
	var credits wire.Credits
	places := map[string]int{}
	for _, id := range slices.Sorted(maps.Keys(assets)) {
		for _, provenance := range assets[id].Credits {
			place, listed := places[string(provenance)]
			if !listed {
				place = len(credits.Sources)
				places[string(provenance)] = place
				credits.Sources = append(credits.Sources, wire.Credit{Provenance: provenance})
			}
			credits.Sources[place].Assets = slices.Compact(append(credits.Sources[place].Assets, id))
		}
	}
	if len(credits.Sources) == 0 {
		return nil, nil
	}
	ref, err := c.ShipJSON("index/credits.json", credits)
	return &wire.Asset{Files: map[string]wire.Ref{"credits": ref}, Stats: wire.Stats{"sources": float64(len(credits.Sources))}}, err
}
