package road

import (
	"cmp"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// How a way meets the ground, and what can stand at a point.
const (
	bridge  = "bridge"
	flyover = "flyover"
	tunnel  = "tunnel"

	lights        = "lights"
	roundabout    = "roundabout"
	zebra         = "crossing"
	levelCrossing = "level-crossing"
)

const (
	// roadLift is how far a road lies above the ground, so that the two never flicker.
	roadLift = 0.08
	// minLeg is the least distance between two points of a way.
	minLeg = 0.5
	// stationStep is the greatest distance between stations while heights are worked out.
	stationStep = 4.0
	// bendStep is the most that a road turns at one station, in degrees.
	bendStep = 10.0
)

// A point is a place that ways run through. Ways that share one meet there.
type point struct {
	name    string
	where   source.Where
	at      geom.Vec2
	height  *float64
	control string
	// minor points only shape a mapped way. They start no stretch.
	minor bool
	// facing is 1 for mapped signals that stop the traffic along their way, and -1 for that against it.
	facing int
	// reach is how far its junction may spread, in the middle of a piece. Elsewhere it is zero.
	reach float64
	uses  int
	node  *node
}

// A way is a road as it was asked for.
type way struct {
	name, className string
	where           source.Where
	class           Class
	points          []*point
	smooth, oneWay  bool
	ground, bridge  string
	// Where ways cross, the one of the higher layer passes over.
	layer int
	lift  float64
	// A map may say how many lanes run forward, what the arrows of each direction show, and that the way is a roundabout's ring.
	forward    int
	laneTurns  [2][][]string
	circulates bool
	// piers, if set, are the places of a bridge's piers, as shares of its length.
	piers []float64

	// half is how far to each side the lanes reach.
	half  float64
	style *style
	lanes []layout.Lane
	links []*link
}

func (w *way) raised() bool { return w.ground == bridge || w.ground == flyover }

func (w *way) structure() string { return cmp.Or(w.bridge, girder) }

func (w *way) length() float64 {
	length := 0.0
	for i, p := range w.points[1:] {
		length += p.at.Distance(w.points[i].at)
	}
	return length
}

// trace gives the way's centre line, with a station for each of its points. It calls cut for each point
// that must become a node.
func (w *way) trace(cut func(*point)) []station {
	last := len(w.points) - 1
	for i, p := range w.points {
		if i == 0 || i == last || p.uses > 1 || p.control != "" {
			cut(p)
		}
	}
	if w.smooth && last > 1 {
		return w.curve()
	}
	var stations []station
	for i, p := range w.points {
		if p.node == nil {
			if bend, fits := w.bend(w.points[i-1].at, p, w.points[i+1].at); fits {
				stations = append(stations, bend...)
				continue
			}
			cut(p)
		}
		stations = append(stations, station{at: p.at, point: p})
	}
	return stations
}

// bend rounds a corner, so gently as leaves its point on the carriageway. It reports false when the
// inner edge would fold over itself; a junction of two arms turns such a corner.
func (w *way) bend(before geom.Vec2, p *point, after geom.Vec2) (stations []station, fits bool) {
	in, out := p.at.Sub(before).Unit(), after.Sub(p.at).Unit()
	turn := turnBetween(in, out)
	if math.Abs(turn) <= bendStep/2 {
		return []station{{at: p.at, point: p}}, true
	}
	sin, cos := exact.SinCosDegrees(math.Abs(turn) / 2)
	room := float64(0.45 * min(p.at.Distance(before), p.at.Distance(after)))
	radius := min(float64(6*w.style.Edge), 0.8*w.style.Kerb*cos/(1-cos), room*cos/sin)
	least := w.style.Edge + 0.1
	if w.ground != "" && w.class.Traffic == cars {
		// Between walls, a car needs room to swing.
		least = max(least, w.half+2.5)
	}
	if radius < least {
		return nil, false
	}
	spoke := in.Right().Scale(math.Copysign(radius, turn))
	centre := p.at.Sub(in.Scale(radius * sin / cos)).Sub(spoke)
	half := int(math.Ceil(math.Abs(turn) / bendStep / 2))
	for i := range 2*half + 1 {
		stations = append(stations, station{at: centre.Add(spoke.Turned(turn * float64(i) / float64(2*half)))})
	}
	stations[half].point = p
	return stations, true
}

func (w *way) curve() []station {
	var knots []geom.Vec3
	for _, p := range w.points {
		knots = append(knots, p.at.Up(0))
	}
	last := len(knots) - 1
	closed := w.points[0] == w.points[last] && last > 2
	if closed {
		knots = knots[:last]
	}
	var stations []station
	for _, sample := range geom.CatmullRom(knots, closed).Sample(stationStep * 0.75) {
		s := station{at: sample.At.Plan()}
		if sample.Share == 0 || sample.Share == 1 {
			s.point = w.points[sample.Span+int(sample.Share)]
		}
		stations = append(stations, s)
	}
	return stations
}

// turnBetween is the angle from one direction to another, in degrees from -180 to 180. Left is positive.
func turnBetween(from, to geom.Vec2) float64 {
	return exact.Degrees(exact.Atan2(from.Cross(to), from.Dot(to)))
}
