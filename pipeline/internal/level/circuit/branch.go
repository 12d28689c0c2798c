package circuit

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// branchLane is the widest strip of a branch, in metres: narrow enough to follow the route's twist.
const branchLane = 2.5

// branch lays a branch, and makes its ends part of the route's surface.
func (c *circuit) branch(name string, def Branch) (*deck, error) {
	from, to, err := c.branchEnds(name, def)
	if err != nil {
		return nil, err
	}
	var via []geom.Vec3
	var places []source.Where
	for i, p := range def.Via {
		via = append(via, c.onGround(p))
		places = append(places, def.Where.Field("via").Index(i))
	}
	return c.layBranch(name, def, from, to, via, places)
}

// layBranch runs from one station of the route to another, through some points.
func (c *circuit) layBranch(name string, def Branch, from, to int, via []geom.Vec3, places []source.Where) (*deck, error) {
	route := c.route
	points := slices.Concat([]geom.Vec3{route.stations[from].at}, via, []geom.Vec3{route.stations[to].at})
	places = slices.Insert(places, 0, def.Where)
	places = append(places, places[len(places)-1])
	if err := checkPoints(points, places, false); err != nil {
		return nil, err
	}
	spline := geom.CatmullRom(points, false)
	for end, i := range [2]int{from, to} {
		s := &route.stations[i]
		spline.Aim(end*len(spline.Spans), s.heading.Up(route.frame(s.distance, 0).Z.Y))
	}
	d := newDeck(name, def.Where, spline)
	d.leaves, d.rejoins = from, to
	d.taperInto(route, or(def.Width, or(c.def.Width, routeWidth)))
	if err := c.checkCorners(d); err != nil {
		return nil, err
	}
	if def.Jump != nil {
		if err := d.cutJump(0, *def.Jump); err != nil {
			return nil, err
		}
	}
	d.pave(branchLane)
	if err := d.join(route); err != nil {
		return nil, err
	}
	return d, d.checkJumpsClear(route, def)
}

// branchEnds finds the stations of the route that a branch joins.
func (c *circuit) branchEnds(name string, def Branch) (from, to int, err error) {
	names := c.def.Route.Names()
	if name == routeName || slices.Contains(names, name) {
		return 0, 0, source.Errorf(def.Where, "the name %q is taken by the route or one of its nodes", name).WithHint("give the branch a name of its own")
	}
	first, second := slices.Index(names, def.From), slices.Index(names, def.To)
	switch {
	case first < 0:
		return 0, 0, source.Unknown(def.Where.Field("from"), "node", def.From, names)
	case second < 0:
		return 0, 0, source.Unknown(def.Where.Field("to"), "node", def.To, names)
	case first == second || first > second && !c.def.Loop:
		return 0, 0, source.Errorf(def.Where.Field("to"), "the branch must rejoin after it leaves, but %q does not come after %q", def.To, def.From).
			WithHint("`from` and `to` follow the direction of the race")
	}
	return c.route.node(first), c.route.node(second), nil
}

// taperInto gives a branch its width, and keeps its very ends inside the route's edges.
func (d *deck) taperInto(route *deck, width float64) {
	const inset, taper = 0.4, 40.0
	within := func(i int, away float64) float64 {
		return exact.Lerp(min(width/2, route.stations[i].half[left]-inset), width/2, exact.Smoothstep(0, taper, away))
	}
	for i := range d.stations {
		s := &d.stations[i]
		half := min(within(d.leaves, s.distance), within(d.rejoins, d.length()-s.distance))
		s.half = [2]float64{half, half}
	}
}

// join lays both mouths of a branch on the route's surface, and eases the rest back to its own heights.
func (d *deck) join(route *deck) error {
	leaving, rejoining := d.mouth(route, d.leaves, 0, 1), d.mouth(route, d.rejoins, d.last(), -1)
	free := len(d.stations) - len(leaving) - len(rejoining)
	if free < 4 {
		return source.Errorf(d.where, "the branch %q never gets clear of the route", d.name).
			WithHint("add `via` points that lie at least a deck's width away from it")
	}
	d.settle(leaving, 0, 1, free)
	d.settle(rejoining, d.last(), -1, free)
	for i := range d.stations {
		s := &d.stations[i]
		across := s.edge(right, 0).Sub(s.edge(left, 0))
		middle := len(s.row) / 2
		s.at.Y = (s.row[middle].Y + s.row[len(s.row)-1-middle].Y) / 2
		s.bank = exact.Degrees(exact.Atan2(across.Y, across.Plan().Length()))
	}
	d.measure()
	return nil
}

// mouth gives, for each row from one end of a branch until it is clear of the route, how far each of its
// points is under the route's surface.
func (d *deck) mouth(route *deck, along, first, step int) (under [][]float64) {
	for i := first; i >= 0 && i <= d.last(); i += step {
		s, gap := &d.stations[i], math.Inf(1)
		along = route.walk(s.at.Plan(), along).station
		s.alongside = along
		depths := make([]float64, len(s.row))
		for k, p := range s.row {
			on := route.walk(p.Plan(), along)
			depths[k], gap = on.height-p.Y, min(gap, on.outside)
		}
		under = append(under, depths)
		if gap > 2*wallThickness {
			break
		}
	}
	return under
}

// settle lifts the rows of a mouth, and fades the lift out over the free rows beyond it with no kink.
func (d *deck) settle(under [][]float64, first, step, free int) {
	for n, depths := range under {
		s := &d.stations[first+n*step]
		s.mouth = true
		for k, depth := range depths {
			s.row[k].Y += depth
		}
	}
	end, before := under[len(under)-1], under[max(0, len(under)-2)]
	fade := min(free, 30+int(12*max(math.Abs(end[0]), math.Abs(end[len(end)-1]))))
	for n := 1; n < fade; n++ {
		t := float64(n) / float64(fade)
		for k, depth := range end {
			slope := (depth - before[k]) * float64(fade)
			d.stations[first+(len(under)-1+n)*step].row[k].Y += float64(depth*(1-exact.Smoothstep(0, 1, t))) + float64(slope*t*(1-t)*(1-t))
		}
	}
}

// checkJumpsClear refuses a jump, on the branch or on the route, where the two are one surface.
func (d *deck) checkJumpsClear(route *deck, def Branch) error {
	free := d.runs(func(s *station) bool { return !s.mouth })[0]
	for _, s := range d.stations {
		if s.mouth && s.gap {
			return source.Errorf(def.Jump.Where, "the jump lies where the branch %q still shares the route's deck", d.name).
				WithHint("keep it between %.0f m and %.0f m along the branch", math.Ceil(d.stations[free[0]].distance), math.Floor(d.stations[free[1]].distance))
		}
		if s.mouth && route.stations[s.alongside].gap {
			return source.Errorf(def.Where, "the branch %q meets the route in a jump", d.name).WithHint("move the jump, or leave and rejoin at other nodes")
		}
	}
	return nil
}
