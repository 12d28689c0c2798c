package circuit

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/roadbed"
)

// How a deck sits on a terrain, in metres.
const (
	verge     = 2.5
	gradeDrop = 0.25
	// highestFill is the tallest embankment. Above it the deck stands on piers.
	highestFill = 6.0
	pitDepth    = 4.0
	pierEvery   = 24
)

// aloft reports whether the deck is a bridge at station i, so that no ground may be heaped up under it.
func (c *circuit) aloft(d *deck, i int) bool {
	s := &d.stations[i]
	plan := s.at.Plan()
	if _, wet := c.ground.Water(plan); wet || s.at.Y-c.ground.Natural(plan) > highestFill {
		return true
	}
	const approach = 12
	return slices.ContainsFunc([]int{0, -approach / 2, approach / 2, -approach, approach}, func(k int) bool { return c.overDeck(d, d.near(i+k)) })
}

// overDeck reports whether another deck passes under a station.
func (c *circuit) overDeck(d *deck, s *station) bool {
	for _, p := range s.probes() {
		for on := range c.index.others(d, s, p.Plan(), indexMargin) {
			if on.height < p.Y-1 {
				return true
			}
		}
	}
	return false
}

// outline is the deck between two stations with a margin on each side, anticlockwise.
func outline(from, to *station, margin float64) []geom.Vec3 {
	edge := func(s *station, side int) geom.Vec3 {
		if side == s.inner() {
			return s.edge(side, min(margin, max(0, s.room()+wallThickness-s.half[side])))
		}
		return s.edge(side, margin)
	}
	return []geom.Vec3{edge(from, left), edge(from, right), edge(to, right), edge(to, left)}
}

// occupy claims the ground that a deck takes, and gives the level a route for things to stand along.
func (c *circuit) occupy(l *layout.Layout, d *deck) {
	route, rows := &layout.Route{Lanes: []layout.Lane{{}}}, d.farRows()
	for n, i := range rows {
		s := &d.stations[i]
		half := max(s.half[left], s.half[right])
		route.Stations = append(route.Stations, layout.Station{
			Distance: s.distance, At: s.at, Kerb: half + wallThickness, Edge: half + verge, Bank: s.bank, Aloft: s.gap || c.aloft(d, i),
			RunOff: [2]float64{s.aprons[left].reach(), s.aprons[right].reach()},
		})
		if n > 0 {
			taken := layout.Claim{Kind: layout.Roads, Name: d.name, Where: d.where}
			l.Claims = append(l.Claims, taken.Over(outline(&d.stations[rows[n-1]], s, wallThickness)...))
			for _, face := range apronFaces(&d.stations[rows[n-1]], s, wallThickness) {
				l.Claims = append(l.Claims, taken.Over(face...))
			}
		}
	}
	names := []string{"start", "end"}
	if d == c.route && !c.imported() {
		names = c.def.Route.Names()
		if d.closed {
			names = append(names, names[0])
		}
	}
	for n, name := range names[1:] {
		start, end := d.stations[d.node(n)].distance, d.length()
		if n+2 < len(names) {
			end = d.stations[d.node(n+1)].distance
		}
		route.Stretches = append(route.Stretches, layout.Stretch{From: names[n], To: name, Start: start, End: end, ClearStart: start, ClearEnd: end})
	}
	l.Routes[d.name] = route
}

// grade cuts and fills the terrain to meet a deck, and digs a pit under each jump.
func (c *circuit) grade(d *deck) {
	rows := d.farRows()
	for n, i := range rows[:len(rows)-1] {
		s, next := &d.stations[i], &d.stations[rows[n+1]]
		drop := gradeDrop
		if s.gap {
			drop = pitDepth
		}
		face := outline(s, next, verge)
		for k, p := range face {
			// The verge carries the bank on, so that the outline is flat.
			at, side := [4]*station{s, s, next, next}[k], [4]int{left, right, right, left}[k]
			face[k].Y += float64(outwards[side] * p.Distance(at.edge(side, 0)) * at.tilt())
		}
		aloft := s.gap || c.aloft(d, i) || c.aloft(d, rows[n+1])
		for _, face := range append(apronFaces(s, next, verge), face) {
			earthwork := 0.0
			for _, p := range face {
				earthwork = max(earthwork, math.Abs(p.Y-drop-c.ground.Natural(p.Plan())))
			}
			c.ground.Grade(roadbed.Grade(face, drop, earthwork, aloft))
		}
	}
}

// addPiers carries the bridges down to the ground, clear of the decks that they span.
func (b drafter) addPiers(d *deck) {
	if _, flat := b.ground.(layout.Flat); flat {
		return
	}
	for i, wanted := range d.stations[:d.last()] {
		if (i-d.node(wanted.span))%pierEvery != pierEvery/2 || !b.ground.Covers(wanted.at.Plan()) || !b.aloft(d, i) {
			continue
		}
		distance, found := roadbed.Footing(wanted.distance, func(distance float64) bool {
			s := &d.stations[d.before(distance)]
			return s.gap || b.overDeck(d, s)
		})
		if found {
			b.addPier(&d.stations[d.before(distance)])
		}
	}
}

func (b drafter) addPier(s *station) {
	from, to := s.edge(left, 0), s.edge(right, 0)
	middle := geom.CrossSection{At: from.Lerp(to, 0.5), Right: s.heading.Right()}
	edge := float64(from.Plan().Distance(to.Plan()) / 2)
	depth := math.Ceil(roadbed.Drop(b.ground, middle.Point(-edge, 0), middle.Point(edge, 0))) + 1
	pier := roadbed.Pier{CrossSection: middle, Edge: edge, Depth: depth, Tilt: s.tilt()}
	for _, cell := range b.Touching(pier.Bounds()) {
		cell.Piers = append(cell.Piers, pier)
	}
}
