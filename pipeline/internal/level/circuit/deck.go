package circuit

import (
	"math"
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Sizes that every deck shares, in metres.
const (
	stationStep   = 1.0
	deckThickness = 0.5
	wallThickness = 0.5
)

// The two sides of a deck, which index its pairs. Offsets across a deck are positive to the right.
const (
	left = iota
	right
)

var outwards = [2]float64{-1, 1}

// station is a cross-section of a deck. Its frame comes from its heading and its bank alone, never from
// the station before, so a loop cannot gather a twist.
type station struct {
	at       geom.Vec3
	heading  geom.Vec2
	distance float64
	half     [2]float64
	bank     float64
	// bend is the curvature on the plan, positive to the left.
	bend float64
	// span and share place the station between two nodes.
	span  int
	share float64
	// gap is set when a jump leaves no deck from here to the next station.
	gap bool
	// mouth is set on a branch for as long as it shares the route's deck. Alongside is the route's station there.
	mouth     bool
	alongside int
	// open marks the edges beyond which another deck carries on, from here to the next station.
	open   [2]bool
	aprons [2]apron
	// row is the surface from the left edge to the right, once the deck is paved.
	row []geom.Vec3
}

// deck is the route or a branch. A closed deck repeats its first station at its end.
type deck struct {
	name     string
	where    source.Where
	closed   bool
	stations []station
	// walled says which spans have walls.
	walled []bool
	// wallHeights has the height of the walls on each side, or zero where that side has none.
	wallHeights [2]float64
	// leaves and rejoins are the stations of the route at the ends of a branch.
	leaves, rejoins int
}

func newDeck(name string, where source.Where, spline geom.Spline) *deck {
	d := &deck{name: name, where: where, closed: spline.Closed, walled: make([]bool, len(spline.Spans))}
	for _, p := range spline.Sample(stationStep) {
		d.stations = append(d.stations, station{at: p.At, heading: p.Forward.Plan().Unit(), span: p.Span, share: p.Share})
	}
	d.measure()
	for i := range d.stations {
		before, after := d.near(i-1), d.near(i+1)
		turn := exact.Atan2(before.heading.Cross(after.heading), before.heading.Dot(after.heading))
		here := d.stations[i].at.Plan()
		d.stations[i].bend = turn / max(1e-6, before.at.Plan().Distance(here)+here.Distance(after.at.Plan()))
	}
	return d
}

// measure sets the distances again, after heights have changed.
func (d *deck) measure() {
	d.stations[0].distance = 0
	for i := 1; i < len(d.stations); i++ {
		d.stations[i].distance = d.stations[i-1].distance + d.stations[i].at.Distance(d.stations[i-1].at)
	}
}

func (d *deck) last() int       { return len(d.stations) - 1 }
func (d *deck) length() float64 { return d.stations[d.last()].distance }

// index wraps i around a loop, or holds it to the ends of an open deck.
func (d *deck) index(i int) int {
	if d.closed {
		return (i%d.last() + d.last()) % d.last()
	}
	return min(max(i, 0), d.last())
}

func (d *deck) near(i int) *station { return &d.stations[d.index(i)] }

// wrap brings a distance onto the lap of a loop.
func (d *deck) wrap(distance float64) float64 {
	if d.closed {
		return distance - float64(math.Floor(distance/d.length())*d.length())
	}
	return distance
}

// apart is the distance between two places along the deck, the short way round.
func (d *deck) apart(a, b float64) float64 { return min(math.Abs(d.wrap(a-b)), math.Abs(d.wrap(b-a))) }

// before is the last station at or before a distance that has another after it.
func (d *deck) before(distance float64) int {
	distance = d.wrap(distance)
	return sort.Search(d.last()-1, func(i int) bool { return d.stations[i+1].distance > distance })
}

// node is the station of a node.
func (d *deck) node(n int) int {
	return sort.Search(d.last(), func(i int) bool { return d.stations[i].span >= n })
}

// at is the cross-section at any distance.
func (d *deck) at(distance float64) station {
	i := d.before(distance)
	a, b := &d.stations[i], &d.stations[i+1]
	return a.towards(b, exact.Clamp((d.wrap(distance)-a.distance)/(b.distance-a.distance), 0, 1))
}

func (s *station) towards(b *station, t float64) station {
	between := *s
	between.at, between.heading = s.at.Lerp(b.at, t), s.heading.Lerp(b.heading, t).Unit()
	between.distance, between.bank = exact.Lerp(s.distance, b.distance, t), exact.Lerp(s.bank, b.bank, t)
	between.half = [2]float64{exact.Lerp(s.half[left], b.half[left], t), exact.Lerp(s.half[right], b.half[right], t)}
	return between
}

func (s *station) width() float64 { return s.half[left] + s.half[right] }

// across points to the right, up the bank.
func (s *station) across() geom.Vec3 {
	sin, cos := exact.SinCosDegrees(s.bank)
	return s.heading.Right().Scale(cos).Up(sin)
}

// tilt is how far the surface rises in each metre to the right.
func (s *station) tilt() float64 { return s.across().Y / s.across().Plan().Length() }

// point is on the surface, some metres to the right of the centre line.
func (s *station) point(offset float64) geom.Vec3 { return s.at.Add(s.across().Scale(offset)) }

// edge is the point on one edge, or some metres beyond it on the level.
func (s *station) edge(side int, beyond float64) geom.Vec3 {
	p := s.point(outwards[side] * s.half[side])
	if s.row != nil {
		p = s.row[side*(len(s.row)-1)]
	}
	return p.Add(s.heading.Right().Scale(outwards[side] * beyond).Up(0))
}

// frame stands on the surface with +Z along the route.
func (d *deck) frame(distance, offset float64) geom.Transform {
	s, i := d.at(distance), d.before(distance)
	across := s.across()
	up := across.Cross(d.stations[i+1].point(offset).Sub(d.stations[i].point(offset))).Unit()
	return geom.Transform{X: across.Scale(-1), Y: up, Z: up.Cross(across), At: s.point(offset)}
}

// footing is where a point of the plan lies on a deck, or on the deck's surface carried on past its edge.
type footing struct {
	deck    *deck
	station int
	height  float64
	// outside is how far beyond the nearer edge the point is. It is negative on the deck.
	outside float64
}

// ahead is how far p lies in front of a cross-section.
func (s *station) ahead(p geom.Vec2) float64 { return p.Sub(s.at.Plan()).Dot(s.heading) }

// footing measures p against the deck between station i and the next.
func (d *deck) footing(p geom.Vec2, i int) footing {
	a, b := &d.stations[i], &d.stations[i+1]
	s := a.towards(b, exact.Clamp(a.ahead(p)/(a.ahead(p)-b.ahead(p)), 0, 1))
	sin, cos := exact.SinCosDegrees(s.bank)
	offset := p.Sub(s.at.Plan()).Dot(s.heading.Right()) / cos
	return footing{d, i, s.at.Y + float64(offset*sin), max(offset-s.half[right], -offset-s.half[left])}
}

// walk finds the footing of p by following the deck from station i. It never jumps to another stretch
// that happens to be nearer.
func (d *deck) walk(p geom.Vec2, i int) footing {
	segment := func(i int) int { return min(d.index(i), d.last()-1) }
	i = segment(i)
	for steps := 0; steps < d.last() && segment(i-1) != i && d.stations[i].ahead(p) < 0; steps++ {
		i = segment(i - 1)
	}
	for steps := 0; steps < d.last() && segment(i+1) != i && d.stations[i+1].ahead(p) > 0; steps++ {
		i = segment(i + 1)
	}
	return d.footing(p, i)
}

// runs lists the first and last index of each unbroken run of stations that have some property.
func (d *deck) runs(has func(*station) bool) (runs [][2]int) {
	for i := range d.stations {
		switch {
		case !has(&d.stations[i]):
		case len(runs) > 0 && runs[len(runs)-1][1] == i-1:
			runs[len(runs)-1][1] = i
		default:
			runs = append(runs, [2]int{i, i})
		}
	}
	return runs
}

// jumps lists the distances of the take-off and the landing of each jump.
func (d *deck) jumps() (jumps [][2]float64) {
	for _, run := range d.runs(func(s *station) bool { return s.gap }) {
		jumps = append(jumps, [2]float64{d.stations[run[0]].distance, d.stations[run[1]+1].distance})
	}
	return jumps
}
