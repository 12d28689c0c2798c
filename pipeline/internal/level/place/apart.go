package place

import (
	"errors"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A footing is a collider of a placed building that reaches its ground floor. Eaves may overlap; these may not.
type footing struct {
	thing  int
	plan   geom.Ring
	bounds geom.Bounds
}

// CheckApart refuses buildings that overlap.
func (s *Site) CheckApart() error {
	// Less than this many square metres is a moulding that laps a neighbour's wall.
	const lap, groundFloor = 1.5, 1.5
	footings := geom.NewBuckets[footing](32)
	var errs []error
	for i := range s.stances {
		if !s.stances[i].building {
			continue
		}
		t := s.thing(i)
		other, road := -1, ""
		var own []footing
		for _, collider := range t.Built.Colliders {
			points := prefab.ColliderPoints(prefab.MoveCollider(collider, t.Transform()))
			f := footing{i, geom.Hull(geom.PlanOf(points)), geom.BoundsOf(points...)}
			if len(f.plan) < 3 || f.bounds.Min.Y > t.At.Y+groundFloor {
				continue
			}
			own = append(own, f)
			footings.Near(f.bounds, func(near footing) {
				if other < 0 && near.bounds.Touches(f.bounds.Grown(-ankle)) && near.plan.ClipTo(f.plan).Area() > lap {
					other = near.thing
				}
			})
			if t.grounded && road == "" && len(s.Routes) > 0 {
				if taken := s.Taken(f.plan, layout.Roads); taken != nil && shared(taken.Area, f.plan) > lap {
					road = taken.Name
				}
			}
		}
		for _, f := range own {
			footings.Add(f.bounds, f)
		}
		if other >= 0 {
			errs = append(errs, source.Errorf(t.Where.Field("at"), "%q overlaps %q", t.Name, s.thing(other).Name).
				WithHint("move one of them; %q takes %g by %g m", t.Name, t.Size().X, t.Size().Z))
		}
		if road != "" && !t.excused {
			// One warning is enough.
			s.stances[i].excused = true
			s.Warn(source.Errorf(t.Where.Field("at"), "%q stands in the road %q", t.Name, road).WithHint("`along` and `side` put a building beside a road"))
		}
	}
	return errors.Join(errs...)
}
