package place

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// A foot is the ground that a small thing stands on.
type foot struct {
	plan geom.Ring
	y    float64
}

// fileFeet lets the props that follow keep clear of everything small that stands so far.
func (s *Site) fileFeet() {
	for ; s.footed < len(s.stances); s.footed++ {
		if t := s.thing(s.footed); t.small() {
			plan := t.plan(t.base)
			s.feet.Add(plan.Bounds(), foot{plan, t.At.Y})
		}
	}
}

// small things take their ground for themselves. Others stand on a slab or a decal, and claims keep them off a building.
func (t *Thing) small() bool {
	return !t.building && (!t.carries || !t.bulky()) && t.bounds.Max.Y > ankle
}

// crowded reports whether a prop would stand in a small thing, a fence or a parking bay.
func (s *Site) crowded(t *Thing) bool {
	// Things this far apart in height are on different decks.
	const decks = 3.0
	if !t.small() {
		return false
	}
	plan, y := t.plan(t.base), t.At.Y
	found := false
	s.feet.Near(plan.Bounds(), func(other foot) {
		if found || other.plan.ClipTo(plan).Area() <= min(graze, plan.Area()/8, other.plan.Area()/8) {
			return
		}
		if t.grounded {
			y = s.Surface(t.At.Plan())
		}
		found = math.Abs(other.y-y) < decks
	})
	return found || s.Taken(plan, layout.Barriers, layout.Parking) != nil
}
