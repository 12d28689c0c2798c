package bake

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/bake/contact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// surroundings is what a detailed cell must know beyond itself: the things within contact.Reach of what it holds.
// So an edit bakes a neighbouring cell again only when it is that near.
type surroundings struct {
	Corner geom.Vec2
	// Metres is the cell's side, and Overhang how far its own placements reach beyond it.
	Metres, Overhang float64
	Placements       []neighbour `json:",omitempty"`
	// Pieces are the outlines of the things in the pieces of the next cells, such as mapped buildings.
	Pieces []store.Blob `json:",omitempty"`
}

type neighbour struct {
	Prefab store.Blob
	Pose   geom.Transform
}

// A neighbourhood finds the placements and the pieces round a cell.
type neighbourhood struct {
	batch      layout.Batch
	bounds     map[*layout.Placement]geom.Bounds
	placements *geom.Buckets[*layout.Placement]
	pieces     map[[2]int][]store.Blob
}

func newNeighbourhood(c *project.Context, l *layout.Layout) (*neighbourhood, error) {
	n := &neighbourhood{l.Batch, map[*layout.Placement]geom.Bounds{}, geom.NewBuckets[*layout.Placement](max(l.Batch.Cell, 64)), map[[2]int][]store.Blob{}}
	own := map[*prefab.Built]geom.Bounds{}
	for i := range l.Placements {
		p := &l.Placements[i]
		if _, known := own[p.Built]; !known {
			own[p.Built] = extentOf(p.Built.Prefab)
		}
		// What a game may knock over must leave no shade behind.
		if !p.Loose {
			n.bounds[p] = own[p.Built].Transformed(p.Transform())
			n.placements.Add(n.bounds[p], p)
		}
	}
	pieces := slices.DeleteFunc(slices.Clone(l.Pieces), func(p layout.Piece) bool { return !p.Things })
	err := c.Each(len(pieces), func(i int) (err error) {
		pieces[i].Prefab, err = outlineStep.Run(c, pieces[i].Prefab)
		return err
	})
	for _, piece := range pieces {
		n.pieces[piece.Cell] = append(n.pieces[piece.Cell], piece.Prefab)
	}
	return n, err
}

// outlineStep keeps one part for each thing of a piece, with only its far triangles. Eight cells read it, and
// reading the whole piece each time would take a fifth of a mapped town's build.
var outlineStep = engine.Define("bake.outline", func(t *engine.Task, blob store.Blob) (store.Blob, error) {
	piece, err := prefab.Load(t.Read, blob)
	if err != nil {
		return store.Blob{}, err
	}
	things, outlines := partsByPlacement(piece.Form(true)), new(prefab.Prefab)
	delete(things, "")
	for _, name := range slices.Sorted(maps.Keys(things)) {
		var outline prefab.Part
		for _, part := range things[name] {
			outline.Mesh.Append(&prefab.Mesh{Positions: part.Mesh.Positions, Normals: part.Mesh.Normals, Indices: part.Mesh.Indices})
		}
		outlines.Near = append(outlines.Near, outline)
	}
	return outlines.Store(t.Put)
})

// extentOf counts colliders too, since the coordinator may hold a prefab without its triangles.
func extentOf(p *prefab.Prefab) geom.Bounds {
	bounds := p.Bounds().With(geom.Vec3{})
	for _, collider := range p.Colliders {
		bounds = bounds.Union(geom.BoundsOf(prefab.ColliderPoints(collider)...))
	}
	return bounds
}

func (n *neighbourhood) around(s *slice) *surroundings {
	lo, hi := n.batch.Square(s.at)
	around := &surroundings{Corner: lo, Metres: n.batch.Cell}
	for _, p := range s.placements {
		if b, found := n.bounds[p]; found {
			around.Overhang = math.Ceil(max(around.Overhang, lo.X-b.Min.X, lo.Z-b.Min.Z, b.Max.X-hi.X, b.Max.Z-hi.Z))
		}
	}
	around.Overhang = min(around.Overhang, around.Metres)
	seen := geom.BoundsOf(lo.Up(-layout.MaxExtent), hi.Up(layout.MaxExtent)).Grown(around.Overhang + contact.Reach)
	var others []*layout.Placement
	n.placements.Near(seen, func(p *layout.Placement) {
		if n.bounds[p].Touches(seen) && n.batch.CellAt(p.At.Plan()) != s.at {
			others = append(others, p)
		}
	})
	slices.SortFunc(others, func(a, b *layout.Placement) int { return strings.Compare(a.Name, b.Name) })
	for _, p := range slices.Compact(others) {
		around.Placements = append(around.Placements, neighbour{p.Built.Blob, p.Transform()})
	}
	for cell := range n.batch.Cells(seen) {
		if cell != s.at {
			around.Pieces = append(around.Pieces, n.pieces[cell]...)
		}
	}
	return around
}

// mapContacts stands the cell's things and their neighbours on one map.
func (c *cell) mapContacts(t *engine.Task) error {
	c.contacts = contact.NewMap(c.Around.Corner, c.Around.Metres, c.Around.Overhang)
	for _, thing := range c.things {
		if !thing.isGround() && !thing.record.Loose {
			thing.number = c.contacts.Add(thing.source.outline, thing.pose)
		}
	}
	for _, other := range c.Around.Placements {
		source, err := weldShared(t, other.Prefab, c.Occlusion)
		if err != nil {
			return err
		}
		c.contacts.Add(source.outline, other.Pose)
	}
	for _, blob := range c.Around.Pieces {
		piece, err := prefab.Load(t.Read, blob)
		if err != nil {
			return err
		}
		for i := range piece.Near {
			c.contacts.Add(piece.Near[i:i+1], geom.Identity())
		}
	}
	return nil
}

func partsByPlacement(parts []prefab.Part) map[string][]prefab.Part {
	grouped := map[string][]prefab.Part{}
	for _, part := range parts {
		grouped[part.Placement] = append(grouped[part.Placement], part)
	}
	return grouped
}

// storeCover gives the zero blob for a cell with no cover.
func (c *cell) storeCover(t *engine.Task) (store.Blob, error) {
	covers := c.contacts.Cover(c.ground)
	if len(covers) == 0 {
		return store.Blob{}, nil
	}
	text, err := json.Marshal(covers)
	if err != nil {
		return store.Blob{}, err
	}
	return t.Put(text)
}
