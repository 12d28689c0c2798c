// Package traffic works out right of way on a finished road graph: where a car may wait, which turns
// conflict, who yields, and when people may cross. It looks only at the lines, so it serves any road.
package traffic

import (
	"encoding/json"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// Module lists the steps of the package.
func Module() project.Module { return project.Module{Steps: []engine.Runner{rulesStep}} }

// Ship adds right of way to the road graph of every section, and ships it, if the level has one.
func Ship(c *project.Context, l *layout.Layout) error {
	if l.Traffic == nil {
		return nil
	}
	plain, err := json.Marshal(l.Traffic)
	if err != nil {
		return err
	}
	blob, err := c.Put(plain)
	if err != nil {
		return err
	}
	ruled, err := rulesStep.Run(c, blob)
	if err != nil {
		return err
	}
	l.Level.Roads = new(c.Ship("level/"+l.Level.Name+".roads.json", ruled))
	return nil
}

var rulesStep = engine.Define("traffic.rules", func(t *engine.Task, blob store.Blob) (store.Blob, error) {
	plain, err := t.Read(blob)
	if err != nil {
		return store.Blob{}, err
	}
	var graph wire.RoadGraph
	if err := store.Decode(plain, &graph); err != nil {
		return store.Blob{}, err
	}
	if err := AddRules(t.Context(), &graph); err != nil {
		return store.Blob{}, err
	}
	ruled, err := json.Marshal(graph)
	if err != nil {
		return store.Blob{}, err
	}
	return t.Put(ruled)
})
