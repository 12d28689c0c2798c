package content

import (
	"context"
	"slices"

	"github.com/kiln/kiln/internal/collide"
)

// Hit is where a ray or a capsule meets a collider.
type Hit struct {
	// Distance is how far it had gone. At lies on the collider.
	Distance   float64
	At, Normal [3]float64
	// Collider has the material that it has at the hit.
	Collider Collider
}

// Filter says whether a question counts a collider, which it must not change. Nil counts them all.
type Filter func(*Collider) bool

// Capsule is all that lies within Radius of the line from A to B.
type Capsule struct {
	A, B   [3]float64
	Radius float64
}

// Sphere is a capsule with no length.
func Sphere(centre [3]float64, radius float64) Capsule { return Capsule{centre, centre, radius} }

// Cast finds the first collider within reach along a ray, fetching the cells that the ray crosses.
// It passes out of any solid that it starts in.
func (l *Level) Cast(ctx context.Context, from, direction [3]float64, reach float64) (hit Hit, found bool, err error) {
	return l.Sweep(ctx, Sphere(from, 0), direction, reach, nil)
}

// Sweep finds the first collider that a capsule presses on as it moves. One that starts against a surface
// may slide along it or leave it. A sphere with no radius is a ray, so this is also Cast with a filter.
func (l *Level) Sweep(ctx context.Context, shape Capsule, direction [3]float64, reach float64, filter Filter) (hit Hit, found bool, err error) {
	// A bare line has no side to press with.
	const thinnest = 1e-6
	capsule, ray := collide.Capsule(shape), shape.A == shape.B && shape.Radius <= 0
	if !ray {
		capsule.Radius = max(capsule.Radius, thinnest)
	}
	probe := capsule.Probe(collide.Unit(direction), reach)
	var best collide.Contact
	var holder *CellData
	holderIndex := 0
	err = l.walk(ctx, &probe, func(i int, data *CellData) {
		wanted := func(k int) bool { return l.counts(&data.Colliders[k], filter) }
		var contact collide.Contact
		var meets bool
		if ray {
			contact, meets = data.solids().Cast(&probe, wanted)
		} else {
			contact, meets = data.solids().Sweep(&probe, capsule, wanted)
		}
		if meets && (holder == nil || contact.Distance < best.Distance || i > holderIndex) {
			best, holder, holderIndex = contact, data, i
		}
	})
	if err != nil || holder == nil {
		return hit, false, err
	}
	hit = Hit{best.Distance, best.At, best.Normal, holder.Colliders[best.Collider]}
	hit.Collider.Material = collide.MaterialAt(&holder.wire.Colliders[best.Collider], hit.At[0], hit.At[2])
	return hit, true, nil
}

// Overlap lists the colliders that reach into a capsule, in the order of their cells. Meshes and the terrain
// are surfaces, so a capsule that lies wholly behind one does not overlap it.
func (l *Level) Overlap(ctx context.Context, shape Capsule, filter Filter) ([]Collider, error) {
	type match struct {
		order    [2]int
		collider *Collider
	}
	var matches []match
	probe := collide.Capsule(shape).Probe([3]float64{}, 0)
	err := l.walk(ctx, &probe, func(i int, data *CellData) {
		data.solids().Overlap(collide.Capsule(shape), func(k int) {
			if l.counts(&data.Colliders[k], filter) {
				matches = append(matches, match{[2]int{i, k}, &data.Colliders[k]})
			}
		})
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(matches, func(a, b match) int { return slices.Compare(a.order[:], b.order[:]) })
	return converted(slices.Compact(matches), func(m match) Collider { return *m.collider }), nil
}

// Remove makes casts, sweeps and overlaps pass through a placement, such as a crate that has been broken,
// until Restore. It outlasts Forget. Paths still go round the place, since their mesh is baked.
func (l *Level) Remove(placement string) { l.removed.Store(placement, true) }

// Restore undoes Remove.
func (l *Level) Restore(placement string) { l.removed.Delete(placement) }

func (l *Level) counts(c *Collider, filter Filter) bool {
	if c.Placement != "" {
		if _, removed := l.removed.Load(c.Placement); removed {
			return false
		}
	}
	return filter == nil || filter(c)
}

// walk fetches and visits the cells that a probe may touch, until one fails.
func (l *Level) walk(ctx context.Context, probe *collide.Probe, visit func(i int, data *CellData)) (err error) {
	l.tree.Walk(probe, func(i int, _, _ float64) {
		if err != nil {
			return
		}
		var data *CellData
		if data, err = l.cell(ctx, i); err == nil {
			visit(i, data)
		}
	})
	return err
}
