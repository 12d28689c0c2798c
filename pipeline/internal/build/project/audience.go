package project

import (
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

// An Audience is whoever waits to see some assets, as the viewer's pages do.
type Audience interface {
	// OnScreen lists the IDs of those assets.
	OnScreen() []string
	// Preview gets them as soon as they are rebuilt, while their files are only in the cache. The build may yet fail.
	Preview(assets map[string]wire.Asset, files []wire.Ref)
}

// buildOnScreen builds those of some assets that an audience is looking at, and gives the others.
func (b *builder) buildOnScreen(ids []string, audience Audience) (rest []string, err error) {
	if audience == nil {
		return ids, nil
	}
	var first []string
	onScreen := audience.OnScreen()
	for _, id := range ids {
		if slices.Contains(onScreen, id) {
			first = append(first, id)
		} else {
			rest = append(rest, id)
		}
	}
	if err := b.buildEach(first); err != nil || !b.rebuilt || hasErrors(b.diagnostics) {
		return rest, err
	}
	assets := map[string]wire.Asset{}
	var files []wire.Ref
	for id, record := range b.records {
		assets[id] = *record.Asset
		files = append(files, record.Files...)
	}
	audience.Preview(assets, files)
	return rest, nil
}
