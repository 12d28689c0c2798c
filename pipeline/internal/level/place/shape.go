package place

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// ankle is the height under which a vertex counts as standing on the ground.
const ankle = 0.3

// shape is what placing needs to know of a prefab, in the prefab's frame.
type shape struct {
	building bool
	// bounds holds all of it, base what stands on the ground, and lot the ground that it takes.
	bounds, base, lot geom.Bounds
	// outline is the lot of a building that has taken its shape, or nil.
	outline geom.Ring
	// door is where people go in, or nil.
	door   *wire.Anchor
	groups []string
	slabs  []slab
}

func (s *Site) shapeOf(built *prefab.Built, building bool) *shape {
	if known, found := s.shapes.Load(built); found {
		return known.(*shape)
	}
	made := &shape{building: building, bounds: built.Bounds(), base: geom.NoBounds(), slabs: slabsOf(built, building)}
	if made.bounds.Empty() {
		made.bounds = geom.Bounds{}
	}
	for _, part := range built.Near {
		for _, p := range part.Mesh.Positions {
			if p.Y < ankle {
				made.base = made.base.With(p)
			}
		}
		if part.Paint != "" && !slices.Contains(made.groups, part.Paint) {
			made.groups = append(made.groups, part.Paint)
		}
	}
	if made.base.Empty() {
		made.base = made.bounds
	}
	made.lot = made.bounds
	if building {
		half := geom.V2(built.Lot).Scale(0.5).Up(0)
		made.lot = geom.Bounds{Min: half.Scale(-1), Max: half}
	}
	named := slices.IndexFunc(built.Anchors, func(a wire.Anchor) bool { return a.Name == "entrance" })
	marked := slices.IndexFunc(built.Anchors, func(a wire.Anchor) bool { return a.Kind == "door" })
	if i := cmp.Or(named+1, marked+1) - 1; i >= 0 {
		made.door = &built.Anchors[i]
	}
	s.shapes.Store(built, made)
	return made
}

// Size is the width and the depth of the ground that the thing takes.
func (t *Thing) Size() geom.Vec2 {
	return t.lot.Transformed(geom.Scaled(t.Scale)).Size().Plan()
}

// Lot is the ground that the thing takes, where it stands.
func (t *Thing) Lot() geom.Ring {
	if t.outline != nil {
		return t.foot(0)
	}
	return t.plan(t.lot)
}

// foot is the ground that the thing stands on, with a margin.
func (t *Thing) foot(margin float64) geom.Ring {
	if t.outline == nil {
		return t.plan(t.base.Grown(margin))
	}
	return t.inWorld(t.outline.Mitred(margin))
}

// plan is the anticlockwise outline of a box of the prefab, where the thing stands.
func (t *Thing) plan(box geom.Bounds) geom.Ring {
	const least = 0.01
	box = box.Transformed(geom.Scaled(t.Scale))
	return t.inWorld(geom.Rectangle(box.Min.Plan(), box.Max.Max(box.Min.Add(geom.Vec3{X: least, Z: least})).Plan()))
}

// inWorld turns and moves a ring, in place.
func (t *Thing) inWorld(ring geom.Ring) geom.Ring {
	for i, p := range ring {
		ring[i] = p.Turned(t.Turn).Add(t.At.Plan())
	}
	return ring
}

// bulky reports whether the thing needs level ground, as an imported house does and a tree does not.
func (t *Thing) bulky() bool {
	const side = 3.5
	size := t.base.Transformed(geom.Scaled(t.Scale)).Size()
	return t.building || !t.Loose && min(size.X, size.Z) >= side
}
