package road

import (
	"math"
	"slices"
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A station is a cross-section of a link.
type station struct {
	at geom.Vec2
	// right is longer than 1 at a bend, by as much as keeps the road's width.
	right geom.Vec2
	// distance is measured from the link's start.
	distance float64
	// y is the height of the carriageway, and natural that of the ground before grading.
	y, natural float64
	// earthwork is the depth of the cutting or the height of the embankment, up to the next station.
	earthwork float64
	point     *point
	setting
}

// A setting says what a road is like from one station to the next.
type setting struct {
	Aloft  bool `json:",omitempty"`
	Buried bool `json:",omitempty"`
	// Bare marks the left and the right verge where it lies on another carriageway, and so is left flat.
	Bare [2]bool `json:",omitzero"`
	// Unlined marks the edge lines that would run along the lanes of another road.
	Unlined [2]bool `json:",omitzero"`
}

func (s station) section() section { return section{At: s.at.Up(s.y), Right: s.right} }

// A link is the part of a way between two nodes.
type link struct {
	*way
	stations []station
	arms     [2]*arm
	// limits has the least and the greatest height of each station while heights are worked out.
	limits []limits
}

// newLink fills in a centre line with stations at most stationStep apart.
func newLink(w *way, line []station) *link {
	side := func(i int) geom.Vec2 {
		i = min(max(i, 0), len(line)-2)
		return line[i+1].at.Sub(line[i].at).Unit().Right()
	}
	for i := range line {
		mitre := side(i - 1).Add(side(i)).Unit()
		line[i].right = mitre.Scale(1 / max(0.7, mitre.Dot(side(i))))
		line[i].distance = 0
		if i > 0 {
			line[i].distance = line[i-1].distance + line[i].at.Distance(line[i-1].at)
		}
	}
	l := &link{way: w}
	for i, from := range line[:len(line)-1] {
		l.stations = append(l.stations, from)
		count := math.Ceil(from.at.Distance(line[i+1].at) / stationStep)
		for k := 1.0; k < count; k++ {
			l.stations = append(l.stations, from.towards(line[i+1], k/count))
		}
	}
	l.stations = append(l.stations, line[len(line)-1])
	return l
}

func (s station) towards(next station, t float64) station {
	s.at, s.right, s.point = s.at.Lerp(next.at, t), s.right.Lerp(next.right, t), nil
	s.distance, s.y = exact.Lerp(s.distance, next.distance, t), exact.Lerp(s.y, next.y, t)
	return s
}

func (l *link) last() int       { return len(l.stations) - 1 }
func (l *link) length() float64 { return l.stations[l.last()].distance }

// before is the index of the station that starts the span at a distance.
func (l *link) before(distance float64) int {
	return sort.Search(l.last()-1, func(i int) bool { return l.stations[i+1].distance > distance })
}

// at is the cross-section at a distance, held to the link's ends.
func (l *link) at(distance float64) station {
	i := l.before(distance)
	a, b := l.stations[i], l.stations[i+1]
	return a.towards(b, exact.Clamp((distance-a.distance)/(b.distance-a.distance), 0, 1))
}

// mark makes sure of a station at a distance, or within a few centimetres of it, and gives its index.
func (l *link) mark(distance float64) int {
	const snap = 0.04
	i := l.before(distance)
	switch {
	case distance-l.stations[i].distance < snap:
		return i
	case l.stations[i+1].distance-distance >= snap:
		l.stations = slices.Insert(l.stations, i+1, l.at(distance))
	}
	return i + 1
}

// open gives the indices of the stations at the two mouths, between which the link is clear of junctions.
func (l *link) open() (first, last int) {
	find := func(a *arm) int {
		return sort.Search(l.last(), func(i int) bool { return l.stations[i].distance >= a.distance(a.trim)-1e-6 })
	}
	return find(l.arms[0]), find(l.arms[1])
}

// run is how much sloping road lies before station i. Junctions are level, so they add none.
func (l *link) run(i int) float64 {
	return exact.Clamp(l.stations[i].distance, l.arms[0].trim, l.length()-l.arms[1].trim) - l.arms[0].trim
}

// simplify drops the stations that a straight span would pass within a centimetre of.
func (l *link) simplify() {
	const longest, tolerance = 32.0, 0.01
	first, last := l.open()
	straight := func(from, to int) bool {
		a, b := l.stations[from], l.stations[to]
		return b.distance-a.distance <= longest && !slices.ContainsFunc(l.stations[from+1:to], func(s station) bool {
			guess := a.towards(b, (s.distance-a.distance)/(b.distance-a.distance))
			return guess.section().Point(l.style.Edge, 0).Distance(s.section().Point(l.style.Edge, 0)) > tolerance
		})
	}
	kept, from := []station{l.stations[0]}, 0
	for i := 1; i <= l.last(); i++ {
		s, previous := l.stations[i], &kept[len(kept)-1]
		if i == first || i == last || i == l.last() || s.point != nil && !s.point.minor || s.setting != previous.setting || !straight(from, i+1) {
			kept = append(kept, s)
			from = i
		} else {
			previous.earthwork = max(previous.earthwork, s.earthwork)
		}
	}
	l.stations = kept
}

// A leg is the part of a link from one station to the next.
type leg struct {
	*link
	index int
}

func (g leg) ends() (from, to station) { return g.stations[g.index], g.stations[g.index+1] }

// distanceTo is how far p lies from the leg's centre line.
func (g leg) distanceTo(p geom.Vec2) float64 {
	at, _ := geom.Nearest(g.stations[g.index].at, g.stations[g.index+1].at, p)
	return at.Distance(p)
}

// nearest gives the place on the leg's centre line that is nearest to p.
func (g leg) nearest(p geom.Vec2) station {
	from, to := g.ends()
	_, t := geom.Nearest(from.at, to.at, p)
	return from.towards(to, t)
}

// abreast reports whether p lies between the cross-sections at the two ends of the leg's link, if it is near one.
func (g leg) abreast(p geom.Vec2) bool {
	from, _ := g.ends()
	for _, a := range g.arms {
		end := a.section(0)
		if a.distance(from.distance) < g.style.Kerb+stationStep && p.Sub(end.At.Plan()).Dot(end.Forward()) < a.butt() {
			return false
		}
	}
	return true
}
