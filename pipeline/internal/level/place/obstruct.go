package place

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Allowance is what an author means, and so is no mistake.
type Allowance struct {
	Allow []string `enum:"obstructing" doc:"obstructing says that it is meant to stand in the way of traffic."`
}

// AllowObstruction keeps the things of one field from being reported, if the field says so.
func (s *Site) AllowObstruction(a Allowance, where source.Where) {
	if len(a.Allow) > 0 {
		s.excused[where] = true
	}
}

// A passage is the room that traffic needs along one piece of a lane, or of a turn out of it.
type passage struct {
	from, to geom.Vec3
	lane     int
}

// The room that a car needs, in metres: to each side of its line, and from its sills to its roof.
const passageHalf, passageFloor, passageRoof = 0.95, 0.25, 2.0

func passagesOf(graph *wire.RoadGraph) *geom.Buckets[passage] {
	passages := geom.NewBuckets[passage](16)
	add := func(lane int, points [][3]float64) {
		for i := 1; i < len(points); i++ {
			p := passage{geom.V3(points[i-1]), geom.V3(points[i]), lane}
			passages.Add(geom.BoundsOf(p.from, p.to).Grown(passageHalf), p)
		}
	}
	for i, lane := range graph.Lanes {
		if lane.Traffic == "foot" {
			continue
		}
		add(i, lane.Points)
		for _, turn := range lane.Turns {
			add(i, turn.Points)
		}
	}
	return passages
}

func (p passage) meets(solid *layout.Claim) bool {
	side := p.to.Sub(p.from).Plan().Unit().Right()
	strip := geom.Strip(geom.CrossSection{At: p.from, Right: side}, geom.CrossSection{At: p.to, Right: side}, -passageHalf, passageHalf, 0)
	inside := solid.Area.Outline.ClipTo(geom.PlanOf(strip))
	if side == (geom.Vec2{}) || inside.Area() < 1e-4 {
		return false
	}
	_, share := geom.Nearest(p.from.Plan(), p.to.Plan(), inside.Bounds().Centre().Plan())
	y := exact.Lerp(p.from.Y, p.to.Y, share)
	return solid.Gap(y+passageFloor, y+passageRoof) == 0
}

// An obstruction is the lanes that the things of one field stand in.
type obstruction struct {
	first layout.Claim
	road  string
	lanes map[int]bool
}

// WarnOfObstructions reports each placement, entry of props, line or pad that stands in the way of traffic.
func (s *Site) WarnOfObstructions() error {
	if s.Traffic == nil {
		return nil
	}
	passages := passagesOf(s.Traffic)
	found := map[source.Where]*obstruction{}
	for solid := range s.solids() {
		passages.Near(solid.Area.Outline.Bounds(), func(p passage) {
			if s.excused[solid.Where] || !p.meets(&solid) {
				return
			}
			if found[solid.Where] == nil {
				found[solid.Where] = &obstruction{solid, s.Traffic.Lanes[p.lane].Road, map[int]bool{}}
			}
			found[solid.Where].lanes[p.lane] = true
		})
	}
	for _, where := range slices.Sorted(maps.Keys(found)) {
		s.Warn(found[where].diagnostic())
	}
	return nil
}

func (o *obstruction) diagnostic() *source.Diagnostic {
	name, _, _ := strings.Cut(o.first.Name, "/")
	lanes := "a lane of"
	if len(o.lanes) > 1 {
		lanes = fmt.Sprintf("%d lanes, first that of", len(o.lanes))
	}
	at := o.first.Area.Outline.Bounds().Centre()
	return source.Errorf(o.first.Where.Name(), "%q obstructs %s %q near [%.0f, %.0f]", name, lanes, o.road, at.X, at.Z).
		WithHint("move it aside, or put cars in `parking`; if it is meant, add `allow: obstructing`")
}

// solids yields each barrier, and each collider of a thing that stands near a road.
func (s *Site) solids() iter.Seq[layout.Claim] {
	return func(yield func(layout.Claim) bool) {
		for _, claim := range s.Claims {
			if claim.Kind == layout.Barriers && !yield(claim) {
				return
			}
		}
		for i := range s.stances {
			t := s.thing(i)
			if t.excused || s.Taken(t.plan(t.bounds), layout.Roads) == nil {
				continue
			}
			for _, collider := range t.Built.Colliders {
				points := prefab.ColliderPoints(prefab.MoveCollider(collider, t.Transform()))
				if len(points) > 0 && !yield(layout.Claim{Name: t.Name, Where: t.Where}.Over(points...)) {
					return
				}
			}
		}
	}
}
