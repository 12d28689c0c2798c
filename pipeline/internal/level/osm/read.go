package osm

import (
	"encoding/json"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type planParams struct {
	File  store.Blob
	Where source.Where
	townplan.Options
}

var planStep = engine.Define("osm.plan", func(t *engine.Task, p planParams) (store.Blob, error) {
	raw, err := t.Read(p.File)
	if err != nil {
		return store.Blob{}, err
	}
	elements, err := extract.Read(t.Context(), raw)
	if err != nil {
		return store.Blob{}, source.Errorf(p.Where, "the map cannot be read: %v", err).
			WithHint("use a whole XML, JSON or PBF extract of a town, as openstreetmap.org, Overpass or osmium exports it")
	}
	town, err := townplan.FromMap(elements, p.Options)
	if remark := strings.Join(strings.Fields(elements.Remark), " "); remark != "" {
		partial := source.Errorf(p.Where, "the download may be incomplete, since the server remarks: %.200q", remark).
			WithHint("download it again, with a longer timeout or a smaller area")
		if err != nil {
			return store.Blob{}, partial
		}
		t.Warn(partial)
	}
	if err != nil {
		return store.Blob{}, source.Errorf(p.Where, "the map is empty: %v", err).
			WithHint("export the ways together with their nodes, and check that any `origin` is [latitude, longitude] within the map")
	}
	encoded, err := json.Marshal(town)
	if err != nil {
		return store.Blob{}, err
	}
	return t.Put(encoded)
})

func (def Definition) plan(c *project.Context, key exact.Key) (*townplan.Town, error) {
	options, err := def.options(key)
	if err != nil {
		return nil, err
	}
	file, err := c.File(def.File)
	if err != nil {
		return nil, err
	}
	blob, err := planStep.Run(c, planParams{file, def.File.Where, options})
	if err != nil {
		return nil, err
	}
	encoded, err := c.Read(blob)
	if err != nil {
		return nil, err
	}
	town := new(townplan.Town)
	return town, store.Decode(encoded, town)
}
