package road

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Map is roads from map data, which may be dirty in any way.
type Map struct {
	Where source.Where
	// Drive is left or right. Empty means right.
	Drive        string
	Ways         []Way
	Restrictions []Restriction
}

// Way is one mapped road. A zero field keeps what its class says.
type Way struct {
	// ID is unique, and names the road in the graph and in the layout's routes.
	ID     string
	Class  string
	Points []WayPoint
	// Lanes counts both directions. Width is that of the carriageway, and Speed is in metres a second.
	Lanes        int
	Width, Speed float64
	OneWay       bool
	NoPavement   bool
	// Ground is bridge, tunnel or empty.
	Ground string
	Layer  int
	// Covered is set on a way that may run through buildings.
	Covered bool `json:",omitempty"`
	// Forward is how many of the lanes run from the first point to the last.
	Forward int `json:",omitempty"`
	// Turns has the kinds of turn of each lane from the driver's left: for the forward lanes, and for the others.
	Turns [2][][]string `json:",omitzero"`
	// Circulates is set on the ring of a roundabout.
	Circulates bool `json:",omitempty"`
}

// WayPoint is a point of a Way. Ways meet where their points have the same ID.
type WayPoint struct {
	ID string
	At geom.Vec2
	// Control is lights, crossing or empty.
	Control string
	// Facing is 1 for lights that stop only the traffic that runs forward, and -1 for the other.
	Facing int `json:",omitempty"`
}

// pathLift keeps a mapped footpath under the roads that it crosses. Paths join only each other, because
// maps draw one beside and across nearly every street.
const pathLift = 0.05

// AddMapped builds mapped roads. No way makes it fail: it gives the IDs of those that it skipped or
// simplified, by cause.
func AddMapped(c *project.Context, l *layout.Layout, m Map) (faults map[string][]string, err error) {
	k, err := newCatalogue(c)
	if err != nil {
		return nil, err
	}
	r := mapReader{faults: map[string][]string{}, points: map[pointKey]*point{}, merged: map[*point]*point{}, arms: map[*point]int{}}
	n := &network{ground: l.Ground, side: sideOf(m.Drive), mapped: true, detailed: c.Detailed(), report: func(f fault) { r.note(f.cause, f.way.name) }}
	for _, mapped := range m.Ways {
		class, err := k.class(mapped.Class, m.Where)
		if err != nil {
			return nil, err
		}
		n.ways = append(n.ways, r.read(mapped, class, m.Where))
	}
	n.ways = slices.DeleteFunc(n.ways, func(w *way) bool { return !r.admit(w) })
	if len(n.ways) == 0 {
		return r.faults, nil
	}
	gatherControls(n.ways)
	n.plan()
	r.restrict(n, m.Restrictions)
	return r.faults, n.build(k, l, cmp.Or(m.Drive, "right"))
}

type pointKey struct {
	id   string
	foot bool
}

type mapReader struct {
	faults map[string][]string
	points map[pointKey]*point
	// merged leads from a point to another that it is too close to, and that stands in for it.
	merged map[*point]*point
	arms   map[*point]int
	length float64
}

func (r *mapReader) note(cause, id string) {
	if ids := r.faults[cause]; cause != "" && (len(ids) == 0 || ids[len(ids)-1] != id) {
		r.faults[cause] = append(ids, id)
	}
}

func (r *mapReader) read(mapped Way, class Class, where source.Where) *way {
	w := &way{name: mapped.ID, className: mapped.Class, where: where, class: mapped.adjust(class), oneWay: mapped.OneWay, lift: roadLift}
	w.laneTurns, w.circulates = mapped.Turns, mapped.Circulates
	if mapped.Forward < w.class.Lanes {
		w.forward = mapped.Forward
	}
	if class.Traffic == foot {
		w.lift = pathLift
	}
	switch mapped.Ground {
	case bridge:
		w.ground, w.layer = bridge, min(max(mapped.Layer, 1), 5)
	case tunnel:
		w.ground, w.layer = tunnel, max(min(mapped.Layer, -1), -5)
	}
	for _, each := range mapped.Points {
		if !(max(math.Abs(each.At.X), math.Abs(each.At.Z)) <= layout.MaxExtent) {
			r.note("roads with points out of range, which were dropped", w.name)
			continue
		}
		key := pointKey{each.ID, class.Traffic == foot}
		if r.points[key] == nil {
			r.points[key] = &point{name: each.ID, where: where, at: each.At, minor: true}
		}
		p := r.standIn(r.points[key])
		if !key.foot && (each.Control == lights || each.Control == zebra) && p.control != lights {
			p.control, p.facing = each.Control, each.Facing
		}
		if len(w.points) > 0 {
			if previous := r.standIn(w.points[len(w.points)-1]); previous != p && previous.at.Distance(p.at) < minLeg {
				r.merged[p] = previous
			}
		}
		w.points = append(w.points, p)
	}
	return w
}

func (r *mapReader) standIn(p *point) *point {
	for r.merged[p] != nil {
		p = r.merged[p]
	}
	return p
}

// adjust lays what the map says of a way over its class.
func (mapped Way) adjust(class Class) Class {
	switch {
	case mapped.Lanes > 0:
		class.Lanes = min(mapped.Lanes, 16)
	case mapped.OneWay:
		class.Lanes = (class.Lanes + 1) / 2
	case class.Slip:
		class.Lanes *= 2
	}
	if mapped.Width > 0 {
		// Maps give widths in feet, and of whole squares, so a width counts only within reason.
		width := (mapped.Width - float64(2*class.Shoulder)) / float64(class.Lanes)
		class.LaneWidth = exact.Clamp(width, float64(0.7*class.LaneWidth), float64(2*class.LaneWidth))
	}
	if mapped.Speed > 0 {
		class.Speed = min(mapped.Speed, 150)
	}
	if mapped.Ground == tunnel && mapped.Layer < -1 {
		// A deep tunnel must get under the others, however short the map draws it.
		class.MaxSlope = max(class.MaxSlope, 0.18)
	}
	if mapped.NoPavement {
		class.Pavement = 0
	}
	return class
}

// admit takes the dog-legs out of a way, and reports whether what is left can be built.
func (r *mapReader) admit(w *way) bool {
	var points []*point
	for _, p := range w.points {
		p = r.standIn(p)
		if len(points) == 0 || points[len(points)-1].at.Distance(p.at) >= minLeg/2 {
			points = append(points, p)
		}
	}
	w.points = points
	switch {
	case len(points) < 2:
		r.note("roads of no length, skipped", w.name)
	case r.length+w.length() > maxLength:
		r.note("roads past the limit of 2,000 km in a level, skipped", w.name)
	case !r.countArms(w):
		r.note("roads at a junction of more than 32 arms, skipped", w.name)
	default:
		r.length += w.length()
		return true
	}
	return false
}

func (r *mapReader) countArms(w *way) (fits bool) {
	for i := range len(w.points) - 1 {
		for _, p := range w.points[i : i+2] {
			if r.arms[p]++; r.arms[p] > maxArms {
				return false
			}
		}
	}
	return true
}
