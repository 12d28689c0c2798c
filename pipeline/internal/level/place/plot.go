package place

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Plot is a lot that was cut from a block, in the world. Its first edge is its main front.
type Plot struct {
	building.Lot
	// Setback is how far its fronts are from the pavement.
	Setback float64
}

// MakeOn dresses what a use names, and stands it on a plot, facing the main front. A building whose footprint is its
// lot takes the plot's shape. Any other must fit in it. It is safe for concurrent use.
func (s *Site) MakeOn(plot Plot, name string, use model.Word, look *Look, offers source.Params) (t Thing, fits bool, err error) {
	from, to := plot.Outline.Edge(0)
	turn := exact.Round(to.Sub(from).Right().Heading(), 3)
	middle := geom.V3(plot.Outline.Centroid().Up(0).Rounded()).Plan()
	local := &building.Lot{Sides: plot.Sides}
	for _, p := range plot.Outline {
		p = p.Sub(middle).Turned(-turn)
		local.Outline = append(local.Outline, geom.Vec2{X: exact.Round(p.X, 3), Z: exact.Round(p.Z, 3)})
	}
	t, err = s.make(name, use, look, model.Request{Where: use.Where, Lot: local, Offers: offers})
	if err != nil {
		return t, false, err
	}
	t.Turn, t.At = turn, middle.Up(0)
	if t.Built.Slimmed {
		t.shape = t.on(local.Outline, t.Built.Colliders)
	} else {
		t.At = from.Lerp(to, 0.5).Sub(geom.Vec2{X: t.lot.Centre().X, Z: t.lot.Max.Z}.Turned(turn)).Up(0)
	}
	t.At.Y = s.floorOn(plot, &t)
	t.At = geom.V3(t.At.Rounded())
	t.street, t.graded, t.claims = true, true, true
	t.setback = plot.Setback
	lot := t.Lot()
	return t, lot.Area()-lot.ClipTo(plot.Outline).Area() < 1, nil
}

// on is the shape of a building that fills an outline.
func (own shape) on(outline geom.Ring, colliders []wire.Collider) *shape {
	own.outline = outline
	own.lot = outline.Bounds()
	own.base, own.bounds = own.lot, own.lot
	for _, collider := range colliders {
		own.bounds = own.bounds.Union(geom.BoundsOf(prefab.ColliderPoints(collider)...))
	}
	return &own
}

// floorOn is the height of the pavement at a thing's door, unless that would bury the uphill end of one of its fronts.
func (s *Site) floorOn(plot Plot, t *Thing) float64 {
	// The pavement is sampled this far out, to be clear of any gap on a bend.
	const clear = 0.6
	pavement := func(edge int, near geom.Vec2) float64 {
		from, to := plot.Outline.Edge(edge)
		p, _ := geom.Nearest(from.Lerp(to, 0.02), from.Lerp(to, 0.98), near)
		return s.Surface(p.Add(to.Sub(from).Unit().Right().Scale(plot.Setback + clear)))
	}
	door := t.At.Plan()
	if t.door != nil {
		door = t.Transform().Point(geom.V3(t.door.At)).Plan()
	}
	floor := pavement(0, door)
	for i, side := range plot.Sides {
		if from, to := plot.Outline.Edge(i); side == building.Front {
			floor = max(floor, pavement(i, from)-doorstep, pavement(i, to)-doorstep)
		}
	}
	return floor
}
