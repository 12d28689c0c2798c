package circuit

import (
	"errors"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	routeName  = "circuit"
	routeWidth = 14.0
	maxLength  = 100_000.0
	// steepest is the greatest rise of a deck over its run.
	steepest = 1.0
	// takeOffRun is the length of a jump's ramp, in metres.
	takeOffRun = 14.0
)

func or[T any](given *T, otherwise T) T {
	if given != nil {
		return *given
	}
	return otherwise
}

// authoredRoute runs a deck through the named nodes.
func (c *circuit) authoredRoute() (*deck, error) {
	nodes, where := c.def.Route, c.def.Where.Field("route")
	if least := leastPoints(c.def.Loop); len(nodes) < least {
		return nil, source.Errorf(where, "too few nodes: the route has %d, and needs at least %d", len(nodes), least).
			WithHint("add nodes such as `bend: {at: [80, 0, 120]}`; a loop needs 3, and a sprint (`loop: false`) needs 2")
	}
	points, places := make([]geom.Vec3, len(nodes)), make([]source.Where, len(nodes))
	for i, node := range nodes {
		points[i], places[i] = c.onGround(node.Value.At), node.Where
	}
	if err := checkPoints(points, places, c.def.Loop); err != nil {
		return nil, err
	}
	spline := geom.CatmullRom(points, c.def.Loop)
	for i := range spline.Spans {
		if !nodes[i].Value.Straight {
			continue
		}
		chord := func(i int) geom.Vec2 { return spline.Spans[i].To.Sub(spline.Spans[i].From).Plan().Unit() }
		if next := (i + 1) % len(nodes); next < len(spline.Spans) && nodes[next].Value.Straight && chord(i).Dot(chord(next)) < 0.999 {
			return nil, source.Errorf(nodes[next].Where, "two straights meet at an angle at %q", nodes[next].Name).
				WithHint("line the three nodes up, or end the first straight at a node of its own so that a corner can join them")
		}
		spline.Straighten(i)
	}
	d := newDeck(routeName, where, spline)
	c.widenAndBank(d)
	var problems []error
	for i, node := range nodes {
		if node.Value.Jump != nil {
			problems = append(problems, d.cutJump(d.stations[d.node(i)].distance, *node.Value.Jump))
		}
	}
	return d, errors.Join(problems...)
}

func leastPoints(loop bool) int {
	if loop {
		return 3
	}
	return 2
}

func (c *circuit) onGround(p source.Point) geom.Vec3 {
	at := geom.V3(p.At)
	if p.Grounded {
		at.Y = c.ground.Natural(at.Plan())
	}
	return at
}

// checkPoints refuses points that no drivable spline can pass.
func checkPoints(points []geom.Vec3, places []source.Where, closed bool) error {
	length := 0.0
	for i, p := range points {
		if max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) > layout.MaxExtent {
			return source.Errorf(places[i], "this point is more than %d m from the origin", layout.MaxExtent).WithHint("positions are in metres")
		}
	}
	for i, p := range points {
		if i == 0 && !closed {
			continue
		}
		// The seam of a loop is the fault of its last node.
		place, step := places[i], p.Sub(points[(i+len(points)-1)%len(points)])
		if i == 0 {
			place = places[len(places)-1]
		}
		run := step.Plan().Length()
		switch length += step.Length(); {
		case run < 1:
			return source.Errorf(place, "this point and its neighbour are less than 1 m apart, seen from above").
				WithHint("remove one of them; a loop closes by itself, so its first node is not repeated")
		case math.Abs(step.Y) > steepest*run:
			return source.Errorf(place, "the deck would be steeper than 45 degrees here: %.1f m of height in %.1f m", math.Abs(step.Y), run).
				WithHint("a point is [x, y, z] with y up, or [x, z] on the ground")
		case length > maxLength:
			return source.Errorf(place, "the route is longer than the limit of %.0f km", maxLength/1000).WithHint("positions are in metres")
		}
	}
	return nil
}

// widenAndBank eases the width and the bank from each node to the next.
func (c *circuit) widenAndBank(d *deck) {
	nodes, natural := c.def.Route, d.naturalBanks(c.def.Bank)
	bankAt := func(n int, natural float64) float64 {
		before := n - 1
		if d.closed {
			before = (n + len(nodes) - 1) % len(nodes)
		}
		if nodes[n].Value.Straight || before >= 0 && nodes[before].Value.Straight {
			natural = 0
		}
		return or(nodes[n].Value.Bank, natural)
	}
	width := or(c.def.Width, routeWidth)
	for i := range d.stations {
		s := &d.stations[i]
		from, to, eased := s.span, (s.span+1)%len(nodes), exact.Smoothstep(0, 1, s.share)
		half := exact.Lerp(or(nodes[from].Value.Width, width), or(nodes[to].Value.Width, width), eased) / 2
		s.half = [2]float64{half, half}
		s.bank = exact.Lerp(bankAt(from, natural[i]), bankAt(to, natural[i]), eased)
	}
}

// naturalBanks is the bank of each station where no node has a say.
func (d *deck) naturalBanks(b Banking) []float64 {
	// A corner of this radius gets 70% of the most bank. Reach is how many stations share in each bank.
	const typicalRadius, reach = 120.0, 40
	lean := make([]float64, len(d.stations))
	for i, s := range d.stations {
		lean[i] = s.bend * typicalRadius / exact.Hypot(1, s.bend*typicalRadius)
	}
	banks := make([]float64, len(d.stations))
	for i := range banks {
		sum := 0.0
		for k := -reach; k <= reach && b.Auto > 0; k++ {
			sum += float64(lean[d.index(i+k)] * (reach - math.Abs(float64(k))))
		}
		banks[i] = exact.Clamp(b.Degrees+b.Auto*sum/(reach*reach), -60, 60)
	}
	return banks
}

// cutJump takes a gap out of the deck, some way after a distance, and raises a ramp before it.
func (d *deck) cutJump(after float64, jump Jump) error {
	from, to := after+jump.At, after+jump.At+jump.Length
	if from < 2*stationStep || to > d.length()-2*stationStep {
		return source.Errorf(jump.Where, "the jump does not fit: it runs from %.0f m to %.0f m of a deck that is %.0f m long", from, to, d.length()).
			WithHint("change its `at` or its `length`, so that there is deck before and after it")
	}
	takeOff, landing := d.before(from)+1, d.before(to)
	lip := d.stations[takeOff].distance
	for i := range d.last() {
		s := &d.stations[i]
		lift := max(0, 1-math.Abs(d.wrap(lip-s.distance))/takeOffRun)
		switch {
		case i >= takeOff && i < landing:
			s.gap, lift = true, float64(landing-i)/float64(landing-takeOff)
		case i >= landing && !d.closed:
			lift = 0
		}
		s.at.Y += float64(jump.Rise * lift * lift)
	}
	if d.closed {
		d.stations[d.last()].at = d.stations[0].at
	}
	d.measure()
	return nil
}
