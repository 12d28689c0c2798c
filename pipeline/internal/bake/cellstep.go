package bake

import (
	"encoding/json"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

type cellParams struct {
	Profile                  string
	Far, Occlusion, Instance bool
	Prefabs                  []cellPrefab
	// Placements are sorted by name.
	Placements []cellPlacement
	Pieces     []cellPiece
	// Signs is the lettering of the placements, in world metres.
	Signs store.Blob
	// Around is set with `look: detailed`.
	Around *surroundings `json:",omitempty"`
}

type cellPrefab struct {
	Use     string
	Variant string `json:",omitempty"`
	Blob    store.Blob
}

type cellPiece struct {
	Name   string
	Prefab store.Blob
}

type cellPlacement struct {
	Name       string
	Prefab     int
	At         [3]float64
	Turn       float64                 `json:",omitempty"`
	Tilt, Roll float64                 `json:",omitempty"`
	Scale      *[3]float64             `json:",omitempty"`
	Loose      bool                    `json:",omitempty"`
	Key        exact.Key               `json:",omitempty"`
	Paint      map[string]prefab.Color `json:",omitempty"`
	Data       json.RawMessage         `json:",omitempty"`
}

func cellPlacementOf(p *layout.Placement, prefab int) cellPlacement {
	placed := cellPlacement{Name: p.Name, Prefab: prefab, At: p.At.Array(), Turn: p.Turn, Tilt: p.Tilt, Roll: p.Roll, Loose: p.Loose, Paint: p.Paint, Data: p.Data}
	if scale := p.Scale.Array(); scale != [3]float64{1, 1, 1} {
		placed.Scale = new(scale)
	}
	// Only windows use the key here, so without any a new seed leaves the cell as it is.
	if len(p.Built.Windows) > 0 {
		placed.Key = p.Key
	}
	return placed
}

func (p *cellPlacement) scale() geom.Vec3 {
	if p.Scale == nil {
		return geom.Vec3{X: 1, Y: 1, Z: 1}
	}
	return geom.V3(*p.Scale)
}

type bakedCell struct {
	Near  bakedMesh
	Far   bakedMesh `json:",omitzero"`
	Data  store.Blob
	Cover store.Blob `json:",omitzero"`
	// Bounds is nil when the cell draws nothing.
	Bounds                *wire.Bounds
	Placements, Buildings int
	Heaviest              []Share
}

var cellStep = engine.Define("bake.cell", func(t *engine.Task, p cellParams) (baked bakedCell, err error) {
	c, err := gather(t, &p)
	if err != nil {
		return baked, err
	}
	if baked.Near, err = c.draw(t, false); err != nil {
		return baked, err
	}
	if baked.Far, err = c.drawFar(t, baked.Near); err != nil {
		return baked, err
	}
	if c.contacts != nil {
		if baked.Cover, err = c.storeCover(t); err != nil {
			return baked, err
		}
	}
	data := c.data()
	text, err := json.Marshal(data)
	if err != nil {
		return baked, err
	}
	baked.Placements, baked.Heaviest = len(data.Placements), c.heaviest()
	for _, placed := range p.Placements {
		if strings.HasPrefix(p.Prefabs[placed.Prefab].Use, "building/") {
			baked.Buildings++
		}
	}
	if bounds := reaching(c.box.bounds(), data.Colliders); !bounds.Empty() {
		baked.Bounds = new(enclosing(bounds))
	}
	baked.Data, err = t.Put(text)
	return baked, err
})

// reaching grows the bounds of what a cell draws to hold any collider that a runtime would not look for.
func reaching(drawn geom.Bounds, colliders []wire.Collider) geom.Bounds {
	looked := drawn.Grown(wire.CellMargin)
	for _, collider := range colliders {
		if solid := geom.BoundsOf(prefab.ColliderPoints(collider)...); looked.Union(solid) != looked {
			drawn = drawn.Union(solid)
		}
	}
	return drawn
}
