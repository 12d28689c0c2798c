package place

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Side is which side of a route something is on: -1 is the left and 1 the right.
type Side float64

// Left and Right follow the direction of the route.
const (
	Left  Side = -1
	Right Side = 1
)

// Sides reads left, right, both or centre.
func Sides(word string) []Side {
	return map[string][]Side{"left": {Left}, "right": {Right}, "both": {Left, Right}, "centre": {0}}[word]
}

func (side Side) String() string { return [...]string{"left", "centre", "right"}[int(side)+1] }

// across is the point of a route's surface some metres right of its centre.
func across(at layout.Station, forward geom.Vec2, right float64) geom.Vec3 {
	p := at.At.Add(forward.Right().Scale(right).Up(0))
	banked := at.Edge
	if at.RunOffTo(right) > 0 {
		banked = at.Kerb
	}
	p.Y += float64(exact.Clamp(right, -banked, banked) * exact.Tan(exact.Radians(at.Bank)))
	if math.Abs(right) > at.Kerb {
		p.Y += at.Rise
	}
	return p
}

// Verge is the outer edge of a route's pavement, and whether the route is on the ground there.
func Verge(route *layout.Route, distance float64, side Side) (p geom.Vec3, onGround bool) {
	at, forward := route.At(distance)
	return across(at, forward, float64(side)*(at.Edge+at.RunOffTo(float64(side)))), !at.Aloft && !at.Buried
}

// Front stands a thing beside a route, facing it, with the middle of its lot's front at a distance along.
// Where the route bends towards the lot, the lot steps back.
func (t *Thing) Front(route *layout.Route, distance float64, side Side, setback float64) {
	const samples = 8
	width := t.Size().X
	var edge [samples + 1]geom.Vec3
	for i := range edge {
		edge[i], _ = Verge(route, distance+float64(width*(float64(float64(i)/samples)-0.5)), side)
	}
	_, forward := route.At(distance)
	if chord := edge[samples].Sub(edge[0]).Plan(); chord.Length() > width/4 {
		forward = chord.Unit()
	}
	away, middle := forward.Right().Scale(float64(side)), edge[samples/2]
	bulge, highest := 0.0, middle.Y
	for _, p := range edge {
		bulge = max(bulge, p.Sub(middle).Plan().Dot(away))
		highest = max(highest, p.Y)
	}
	t.Turn = exact.Round(away.Scale(-1).Heading(), 3)
	lot := t.lot.Transformed(geom.Scaled(t.Scale))
	front := geom.Vec2{X: lot.Centre().X, Z: lot.Max.Z}.Turned(t.Turn)
	t.At = middle.Add(away.Scale(bulge + setback).Sub(front).Up(0))
	// The floor meets the pavement at the door, unless that would bury the uphill corner.
	if t.door != nil {
		door := t.Transform().Point(geom.V3(t.door.At)).Sub(middle).Plan().Dot(forward)
		middle, _ = Verge(route, distance+door, side)
	}
	t.At.Y = max(middle.Y, highest-doorstep)
	t.At = geom.V3(t.At.Rounded())
	t.street, t.graded, t.claims = true, true, true
	t.setback = setback
}

// Along is a place on a route.
type Along struct {
	Along  string   `doc:"A road or a track. at is then the distance along it."`
	Side   string   `enum:"left,right,centre" doc:"The side of the road, looking along it. The default is the right."`
	Offset *float64 `min:"-1000" max:"1000" doc:"How far beyond the kerb it stands, or a building beyond the pavement."`
	Lane   int      `min:"1" doc:"A lane to stand in, facing with its traffic. They count from the kerb, those that run with the road first."`
}

// find gives the route, and checks a distance along it.
func (a *Along) find(s *Site, at *Position, where source.Where) (*layout.Route, error) {
	route, err := s.Route(a.Along, where.Field("along"))
	switch {
	case err != nil:
		return nil, err
	case at.Distance == nil:
		return nil, source.Errorf(where.Field("at"), "with `along`, `at` is a distance along the road").WithHint("write metres from its start, such as `at: 30`")
	case *at.Distance < 0 || *at.Distance > route.Length()+0.05:
		return nil, source.Errorf(where.Field("at"), "%g m is off the end of %q, which is %.1f m long", *at.Distance, a.Along, route.Length()).
			WithHint("distances count from the road's first point")
	case a.Lane > len(route.Lanes):
		return nil, source.Errorf(where.Field("lane"), "%q has no lane %d: it has %d", a.Along, a.Lane, len(route.Lanes)).WithHint("lanes count from 1")
	case a.Lane > 0 && a.Side != "":
		return nil, source.Errorf(where.Field("side"), "this has both a lane and a side").WithHint("keep one of them")
	}
	return route, nil
}

// unused refuses the fields that mean nothing away from a road.
func (a *Along) unused(at *Position, where source.Where) error {
	stray := ""
	switch {
	case at.Distance != nil:
		return source.Errorf(where.Field("at"), "one number is a distance along a road, and no road is named").WithHint("write `at: [x, z]`, or add `along`")
	case a.Side != "":
		stray = "side"
	case a.Offset != nil:
		stray = "offset"
	case a.Lane != 0:
		stray = "lane"
	default:
		return nil
	}
	return source.Errorf(where.Field(stray).Name(), "%q means nothing without a road", stray).WithHint("add `along`, or remove it")
}

func (a *Along) side() Side {
	if a.Side == "" {
		return Right
	}
	return Sides(a.Side)[0]
}

// pose is a place by a route. offRoad is set when it lies off the road's own surface, on the ground.
type pose struct {
	at      geom.Vec3
	turn    float64
	offRoad bool
	// road is the surface round a pose that lies on one.
	road func(geom.Vec2) float64
}

// pose stands a thing, turned some more. One that leans does so now on a road, and on the ground once that has settled.
func (t *Thing) pose(p pose, turn float64) {
	t.At, t.Turn, t.grounded = p.at, p.turn+turn, p.offRoad
	if t.leaning && !p.offRoad && p.road != nil {
		leanOn(&t.Placement, t.base, p.road)
	}
}

func (a *Along) pose(route *layout.Route, distance float64) pose {
	if a.Lane == 0 {
		return beside(route, distance, a.side(), a.Offset)
	}
	at, forward := route.At(distance)
	lane := route.Lanes[a.Lane-1]
	p := across(at, forward, lane.Offset)
	if lane.Against {
		forward = forward.Scale(-1)
	}
	return pose{at: geom.V3(p.Rounded()), turn: exact.Round(forward.Heading(), 3), road: surfaceOf(route, distance, 0)}
}

// beside faces the road from beyond its kerb, or looks along it from its centre.
func beside(route *layout.Route, distance float64, side Side, offset *float64) pose {
	at, forward := route.At(distance)
	beyond := 0.6
	if side == 0 {
		beyond = 0
	}
	if offset != nil {
		beyond = *offset
	}
	right, facing := float64(side)*(at.Kerb+at.RunOffTo(float64(side))+beyond), forward.Left().Scale(float64(side))
	if side == 0 {
		right, facing = beyond, forward
	}
	rise := 0.0
	if math.Abs(right) > at.Kerb {
		rise = at.Rise
	}
	return pose{geom.V3(across(at, forward, right).Rounded()), exact.Round(facing.Heading(), 3), !at.Holds(right), surfaceOf(route, distance, rise)}
}
