package bake

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake/contact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A cell is the things that a cell's params name, while they are baked.
type cell struct {
	*cellParams
	things   []*thing
	fixtures wire.Fixtures
	// contacts is set for a detailed cell. Ground is the near parts of its pieces that belong to no named thing.
	contacts *contact.Map
	ground   []prefab.Part
	// box holds both forms.
	box box
}

// A thing has ranges of its own: a placement, a named thing in a piece, or the rest of a piece.
type thing struct {
	record wire.Placement
	// section names the piece that the thing came from. The rest of a piece has no name in its record.
	section string
	// placed is nil for what came from a piece.
	placed *cellPlacement
	source *welded
	pose   geom.Transform
	signs  []*chunk
	// box holds the near form.
	box box
	// number is its own on the map of contacts, or zero.
	number int32
}

func (t *thing) isGround() bool { return t.placed == nil && t.record.Name == "" }

func gather(t *engine.Task, p *cellParams) (*cell, error) {
	c := &cell{cellParams: p, box: noBox()}
	for _, piece := range p.Pieces {
		stored, err := prefab.Load(t.Read, piece.Prefab)
		if err != nil {
			return nil, err
		}
		c.addPiece(piece.Name, weldPrefab(stored, p.Occlusion))
		c.ground = append(c.ground, partsByPlacement(stored.Near)[""]...)
	}
	signs, err := weldSigns(t, p.Signs)
	if err != nil {
		return nil, err
	}
	signsByName := byPlacement(signs)
	for i := range p.Placements {
		placed := &p.Placements[i]
		source, err := weldShared(t, p.Prefabs[placed.Prefab].Blob, p.Occlusion)
		if err != nil {
			return nil, err
		}
		c.addPlacement(placed, source, signsByName[placed.Name])
	}
	if p.Around == nil {
		return c, nil
	}
	c.thinPatterns()
	return c, c.mapContacts(t)
}

func byPlacement(chunks []*chunk) map[string][]*chunk {
	grouped := map[string][]*chunk{}
	for _, c := range chunks {
		grouped[c.placement] = append(grouped[c.placement], c)
	}
	return grouped
}

func (c *cell) addPlacement(p *cellPlacement, source *welded, signs []*chunk) {
	pose := geom.Scaled(p.scale()).Leant(p.Tilt, p.Roll).Then(geom.Placed(geom.V3(p.At), p.Turn))
	prefab.AddFixtures(&c.fixtures, source.fixtures, pose, p.Name, p.Key)
	used := c.Prefabs[p.Prefab]
	c.things = append(c.things, &thing{placed: p, source: source, pose: pose, signs: signs, box: noBox(), record: wire.Placement{
		Name: p.Name, Use: used.Use, Variant: used.Variant, At: geom.V3(p.At).Rounded(), Turn: exact.Round(p.Turn, 4),
		Tilt: p.Tilt, Roll: p.Roll, Scale: p.Scale, Loose: p.Loose, Data: p.Data,
	}})
}

// addPiece splits a piece into the things that it names. Its data, if any, is an object keyed by those names.
func (c *cell) addPiece(section string, piece *welded) {
	c.fixtures.Colliders = append(c.fixtures.Colliders, piece.fixtures.Colliders...)
	c.fixtures.Liquids = append(c.fixtures.Liquids, piece.fixtures.Liquids...)
	c.fixtures.Anchors = append(c.fixtures.Anchors, piece.fixtures.Anchors...)
	c.fixtures.Windows = append(c.fixtures.Windows, piece.fixtures.Windows...)
	c.fixtures.Lights = append(c.fixtures.Lights, piece.fixtures.Lights...)
	var data map[string]json.RawMessage
	_ = store.Decode(piece.data, &data)
	near, far := byPlacement(piece.near), byPlacement(piece.far)
	outlines := partsByPlacement(piece.outline)
	names := slices.AppendSeq(slices.Collect(maps.Keys(near)), maps.Keys(far))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		c.things = append(c.things, &thing{
			record: wire.Placement{Name: name, Data: data[name]}, section: section, pose: geom.Identity(), box: noBox(),
			source: &welded{near: near[name], far: far[name], sameFar: piece.sameFar, outline: outlines[name]},
		})
	}
}

// drawFar bakes the far form, unless the level has none or it is the near form again.
func (c *cell) drawFar(t *engine.Task, near bakedMesh) (bakedMesh, error) {
	if !c.Far {
		return bakedMesh{}, nil
	}
	if slices.ContainsFunc(c.things, func(t *thing) bool { return !t.source.sameFar || len(t.signs) > 0 }) {
		return c.draw(t, true)
	}
	for _, thing := range c.things {
		thing.record.FarRanges, thing.record.FarSlots = thing.record.Ranges, thing.record.Slots
	}
	return near, nil
}

// draw bakes one form of the cell, and notes in each thing where its triangles went.
func (c *cell) draw(t *engine.Task, far bool) (bakedMesh, error) {
	f := newFile(profiles[c.Profile], t)
	defer f.release()
	f.sharesImages = true
	if c.shades(far) && len(c.ground) > 0 {
		if err := f.addGroundShade(c.contacts); err != nil {
			return bakedMesh{}, err
		}
	}
	crowds, instanced := c.crowds()
	for _, thing := range c.things {
		if !instanced[thing] {
			c.merge(f, thing, thing.source.form(far), thing.pose, far)
		}
		if !far {
			c.merge(f, thing, thing.signs, geom.Identity(), far)
		}
	}
	for _, crowd := range crowds {
		if err := c.instance(f, crowd, far); err != nil {
			return bakedMesh{}, err
		}
	}
	return f.store(t)
}

func (c *cell) merge(f *file, t *thing, chunks []*chunk, pose geom.Transform, far bool) {
	ranges := &t.record.Ranges
	if far {
		ranges = &t.record.FarRanges
	}
	for _, chunk := range chunks {
		r := f.place(chunk, pose, t.paint(), geom.GridSteps)
		if c.shades(far) && chunk.takesShade() {
			r.ground = t.isGround()
			if t.number > 0 {
				r = r.shadedBy(c.contacts, t.number)
			}
		}
		*ranges = withRange(*ranges, f.merge(r))
		c.cover(t, r.box, far)
	}
}

// shades reports whether a form has shade between its things.
func (c *cell) shades(far bool) bool { return c.contacts != nil && c.Occlusion && !far }

// cover grows the bounds of the cell, and of a thing, to hold some of the thing's triangles.
func (c *cell) cover(t *thing, b box, far bool) {
	c.box = c.box.union(b)
	if !far {
		t.box = t.box.union(b)
	}
}

func (t *thing) paint() map[string]prefab.Color {
	if t.placed == nil {
		return nil
	}
	return t.placed.Paint
}

func (c *cell) data() *wire.CellData {
	data := &wire.CellData{Fixtures: c.fixtures}
	for _, t := range c.things {
		if t.isGround() {
			data.Pieces = append(data.Pieces, wire.Piece{Name: t.section, Drawn: t.record.Drawn})
			continue
		}
		bounds := t.box.bounds()
		if bounds.Empty() {
			bounds = geom.BoundsOf(t.pose.At)
		}
		t.record.Bounds = enclosing(bounds)
		if t.placed == nil {
			t.record.At = bounds.Centre().Plan().Up(bounds.Min.Y).Rounded()
		}
		data.Placements = append(data.Placements, t.record)
	}
	slices.SortStableFunc(data.Placements, func(a, b wire.Placement) int { return strings.Compare(a.Name, b.Name) })
	return data
}

// enclosing rounds bounds outwards to a millimetre, so that they print briefly and still hold every vertex.
func enclosing(b geom.Bounds) (bounds wire.Bounds) {
	lo, hi := b.Min.Array(), b.Max.Array()
	for axis := range 3 {
		bounds.Min[axis], bounds.Max[axis] = math.Floor(lo[axis]*1000)/1000+0, math.Ceil(hi[axis]*1000)/1000+0
	}
	return bounds
}

// heaviestListed is how many shares a cell reports: enough for a message about its budget.
const heaviestListed = 5

func (c *cell) heaviest() []Share {
	byName := map[string]Share{}
	for _, t := range c.things {
		name := cmp.Or(t.record.Use, t.section)
		byName[name] = Share{name, byName[name].Count + 1, byName[name].Triangles + triangleCount(t.source.near) + triangleCount(t.signs)}
	}
	shares := slices.SortedFunc(maps.Values(byName), func(a, b Share) int {
		return cmp.Or(cmp.Compare(b.Triangles, a.Triangles), strings.Compare(a.Name, b.Name))
	})
	return shares[:min(len(shares), heaviestListed)]
}
