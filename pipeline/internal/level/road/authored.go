package road

import (
	"errors"
	"math"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxArms is the most roads that may meet at a point, counting one that runs through it twice.
const maxArms = 32

// Add builds the roads that a level's author wrote.
func Add(c *project.Context, l *layout.Layout, def Definition) error {
	if len(def.Roads) == 0 {
		return nil
	}
	k, err := newCatalogue(c)
	if err != nil {
		return err
	}
	r := reader{catalogue: k, def: def, named: map[string]*point{}, placed: map[source.Point]*point{}, legs: map[[2]*point]*way{}, arms: map[*point]int{}}
	n := &network{ground: l.Ground, side: sideOf(l.Drive), detailed: c.Detailed(), report: r.report}
	r.readPoints()
	for _, entry := range def.Roads.Sorted() {
		n.ways = append(n.ways, r.readRoad(entry.Name, entry.Value, l.Ground))
	}
	if len(r.errs) == 0 {
		n.plan()
		r.restrict(n)
	}
	if len(r.errs) > 0 {
		return errors.Join(r.errs...)
	}
	r.checkControls()
	return n.build(k, l, l.Drive)
}

// A reader turns a definition into ways, and gathers its errors.
type reader struct {
	*catalogue
	def    Definition
	named  map[string]*point
	placed map[source.Point]*point
	// legs has the road that runs straight between two points.
	legs   map[[2]*point]*way
	arms   map[*point]int
	length float64
	errs   []error
}

func (r *reader) fail(d *source.Diagnostic) { r.errs = append(r.errs, d) }

func (r *reader) report(f fault) {
	if f.fatal {
		r.fail(f.Diagnostic)
	} else {
		r.c.Warn(f.Diagnostic)
	}
}

// place gives the point at a place, which is new unless another is just there.
func (r *reader) place(at source.Point, name string, where source.Where) *point {
	if r.placed[at] == nil {
		p := &point{name: name, where: where, at: geom.V3(at.At).Plan()}
		if !at.Grounded {
			p.height = &at.At[1]
		}
		if max(math.Abs(at.At[0]), math.Abs(at.At[1]), math.Abs(at.At[2])) > layout.MaxExtent {
			r.fail(source.Errorf(where, "this point lies past the limit of %d m from the origin", layout.MaxExtent).WithHint("places are in metres"))
		}
		r.placed[at] = p
	}
	return r.placed[at]
}

func (r *reader) readPoints() {
	for _, entry := range r.def.Points.Sorted() {
		p := r.place(entry.Value.At, entry.Name, entry.Where)
		if p.name != entry.Name {
			r.fail(source.Errorf(entry.Where, "the points %q and %q are in the same place", p.name, entry.Name).
				WithHint("use one name for both, so that their roads join"))
		}
		if entry.Value.Control != "none" {
			p.control = entry.Value.Control
		}
		r.named[entry.Name] = p
	}
}

func (r *reader) readRoad(name string, def Road, ground layout.Ground) *way {
	class, err := r.class(def.Class, def.Where.Field("class"))
	if err != nil {
		r.errs = append(r.errs, err)
	}
	override(&class.MaxSlope, def.MaxSlope)
	override(&class.Lanes, def.Lanes)
	override(&class.Speed, def.Speed)
	override(&class.Shoulder, def.Shoulder)
	override(&class.Pavement, def.Pavement)
	override(&class.Median, def.Median)
	w := &way{name: name, className: def.Class, where: def.Where, class: class, smooth: def.Smooth, oneWay: def.OneWay || class.Slip, bridge: def.Bridge, lift: roadLift}
	switch {
	case def.Ground == "" && def.Bridge != "":
		w.ground = bridge
	case def.Ground != "follow":
		w.ground = def.Ground
	}
	w.layer = map[string]int{tunnel: -1, bridge: 1, flyover: 2}[w.ground]
	if def.Bridge != "" && !w.raised() {
		r.fail(source.Errorf(def.Where.Field("bridge"), "%q has a bridge, but its ground is %s", name, def.Ground).WithHint("write `ground: bridge`, or remove `bridge`"))
	}
	if def.Median != nil && *def.Median > 0 && (w.oneWay || class.Lanes < 2) {
		r.fail(source.Errorf(def.Where.Field("median"), "%q has no two directions for a median to part", name).WithHint("give it lanes both ways, or remove `median`"))
	}
	if len(def.Through) < 2 {
		r.fail(source.Errorf(def.Where.Field("through"), "a road needs at least two points").WithHint("write `through: [from, to]`"))
	}
	before := len(r.errs)
	for _, stop := range def.Through {
		if p := r.readStop(stop); p != nil {
			w.points = append(w.points, p)
		}
	}
	if len(r.errs) == before && len(w.points) > 1 {
		r.checkLegs(w, def.Through, ground)
	}
	return w
}

func override[T any](value, with *T) {
	if with != nil {
		*value = *with
	}
}

func (r *reader) readStop(stop Stop) *point {
	if stop.Place != nil {
		return r.place(*stop.Place, placeName(geom.V3(stop.Place.At).Plan()), stop.Where)
	}
	p := r.named[stop.Name]
	if p == nil {
		r.fail(source.Unknown(stop.Where, "point", stop.Name, r.def.Points.Names()))
	}
	return p
}

func (r *reader) checkLegs(w *way, stops []Stop, ground layout.Ground) {
	before := r.length
	r.length += w.length()
	if before <= maxLength && r.length > maxLength {
		r.fail(source.Errorf(w.where, "the level has more than the limit of %d km of road", maxLength/1000).WithHint("split it into several levels"))
	}
	off := false
	for i, p := range w.points {
		if !ground.Covers(p.at) && !off {
			off = true
			r.c.Warn(source.Errorf(stops[i].Where, "%q runs off the terrain at [%s]", w.name, placeName(p.at)).
				WithHint("move the point, or change the terrain's size or origin"))
		}
		if i > 0 {
			r.checkLeg(w, w.points[i-1], p, stops[i].Where)
		}
	}
}

func (r *reader) checkLeg(w *way, from, to *point, where source.Where) {
	switch other := r.legs[[2]*point{from, to}]; {
	case from.at.Distance(to.at) < minLeg:
		r.fail(source.Errorf(where, "this point is within %g m of the one before it", minLeg).WithHint("remove one of the two"))
	case w.smooth && len(w.points) > 2 && w.points[0] != w.points[2]:
	case other != nil:
		r.fail(source.Errorf(where, "%q already runs from %q to %q", other.name, from.name, to.name).
			WithHint("remove one of the two, or bend one through another point"))
	default:
		r.legs[[2]*point{from, to}], r.legs[[2]*point{to, from}] = w, w
	}
	for _, p := range [2]*point{from, to} {
		if r.arms[p]++; r.arms[p] == maxArms+1 {
			r.fail(source.Errorf(where, "more than the limit of %d arms meet at %q", maxArms, p.name).WithHint("spread them over several points"))
		}
	}
}

// checkControls warns of each control that was asked for and not built.
func (r *reader) checkControls() {
	for _, entry := range r.def.Points {
		p, asked, where := r.named[entry.Name], entry.Value.Control, entry.Where.Field("control")
		switch {
		case asked == "none":
		case p.node == nil:
			r.c.Warn(source.Errorf(where, "no road runs through %q, so it gets no %s", entry.Name, asked).WithHint("add it to a road's `through`"))
		case p.control != asked:
			r.c.Warn(source.Errorf(where, "%q gets no %s: a level crossing stands where rail meets a road, and only there", entry.Name, asked).
				WithHint("remove `control`"))
		}
	}
}
