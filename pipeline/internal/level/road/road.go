package road

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// Module lists the steps of the package.
func Module() project.Module { return project.Module{Steps: []engine.Runner{cellStep, pieceStep}} }

// build adds a planned network to a layout.
func (n *network) build(k *catalogue, l *layout.Layout, drive string) error {
	junctions := n.junctions()
	l.Claims = append(l.Claims, n.dig(junctions)...)
	for _, w := range n.ways {
		route := w.route()
		l.Routes[w.name] = route
		l.Stats["roads"]++
		l.Stats["road_metres"] = exact.Round(l.Stats["road_metres"]+route.Length(), 1)
	}
	if l.Traffic == nil {
		l.Traffic = &wire.RoadGraph{Drive: drive, Pavements: []wire.Pavement{}}
	}
	n.addTo(l.Traffic, junctions)
	return n.draft(l.Batch, junctions, k.materials).Mesh(k.c, l, "roads", cellStep)
}
