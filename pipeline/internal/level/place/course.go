package place

import (
	"cmp"
	"errors"
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxCourse is the longest line through points of its own, in metres.
const maxCourse = 50_000

// Course is where a line, or a row of props, runs: through points of its own, or along part of a road.
type Course struct {
	Through []source.Point `min:"-32000" max:"32000" doc:"Points of its own, in place of a road. [x, z] follows the ground. A loop ends with its first point."`
	Smooth  bool           `doc:"Curves through the points, rather than running straight between them."`
	From    *Milestone     `doc:"Where it starts: metres along the road, or the name of one of the road's points."`
	To      *Milestone     `doc:"Where it ends, in the same way."`
}

// Milestone is a distance along a route, or the name of one of its points.
type Milestone struct {
	Where    source.Where
	Name     string
	Distance float64
}

// DecodeYAML reads either form.
func (m *Milestone) DecodeYAML(n *source.Node, s *source.Scope) error {
	m.Where = n.Where()
	if source.Decode(n, s, &m.Distance) == nil {
		return nil
	}
	return source.Decode(n, s, &m.Name)
}

// Forms is for the schema.
func (Milestone) Forms() []any { return []any{0.0, ""} }

// Track is the part of one route that a course takes.
type Track struct {
	*layout.Route
	// Name is the road's. It is empty for a line through points of its own, which has no width.
	Name       string
	Start, End float64
}

// Tracks finds a course on each of some roads, or through its own points. The road called all is every one.
func (s *Site) Tracks(c *Course, roads model.Words, where source.Where) ([]Track, error) {
	switch {
	case c.Through != nil && len(roads) > 0:
		return nil, source.Errorf(where.Field("through").Name(), "this is both along a road and through points of its own").WithHint("keep `along` or `through`")
	case c.Through != nil:
		route, err := s.routeThrough(c, where.Field("through"))
		if err != nil {
			return nil, err
		}
		track, err := c.cut(route, "")
		return []Track{track}, err
	case c.Smooth:
		return nil, source.Errorf(where.Field("smooth").Name(), "`smooth` means nothing without `through`").WithHint("remove it: a road has its own curves")
	case len(roads) == 0:
		return nil, source.Errorf(where.Name(), "this does not say where it runs").WithHint("add `along` with a road, or `through` with some points")
	case len(roads) == 1 && roads[0].Text == "all" && s.Routes["all"] == nil:
		roads = nil
		for _, name := range slices.Sorted(maps.Keys(s.Routes)) {
			roads = append(roads, model.Word{Text: name})
		}
	}
	var tracks []Track
	var errs []error
	for _, road := range roads {
		var track Track
		route, err := s.Route(road.Text, road.Where)
		if err == nil {
			track, err = c.cut(route, road.Text)
		}
		if err == nil {
			tracks = append(tracks, track)
		}
		errs = append(errs, err)
	}
	return tracks, errors.Join(errs...)
}

func (c *Course) cut(route *layout.Route, name string) (Track, error) {
	track := Track{Route: route, Name: name, End: route.Length()}
	var fromErr, toErr error
	if c.From != nil {
		track.Start, fromErr = track.find(c.From, 0)
	}
	if c.To != nil {
		track.End, toErr = track.find(c.To, track.Start+1e-6)
	}
	if err := errors.Join(fromErr, toErr); err != nil || track.Start < track.End {
		return track, err
	}
	return track, source.Errorf(cmp.Or(c.To, c.From).Where, "it starts %.1f m along %s, and ends at %.1f m", track.Start, track.title(), track.End).
		WithHint("`from` must come before `to`, counting from the first point")
}

// Sides reads a side. With none written, it is the right of a road, or the centre of a line of its own.
func (t Track) Sides(word string) []Side {
	if t.Name == "" {
		return Sides(cmp.Or(word, "centre"))
	}
	return Sides(cmp.Or(word, "right"))
}

func (t Track) title() string {
	if t.Name == "" {
		return "the line"
	}
	return strconv.Quote(t.Name)
}

// find gives a milestone's distance. Where a loop passes a point twice, it takes the first that is far enough along.
func (t Track) find(m *Milestone, after float64) (float64, error) {
	if m.Name == "" {
		if m.Distance < 0 || m.Distance > t.Length()+0.05 {
			return 0, source.Errorf(m.Where, "%g m is off the end of %s, which is %.1f m long", m.Distance, t.title(), t.Length()).WithHint("distances count from the first point")
		}
		return m.Distance, nil
	}
	var names []string
	found := -1.0
	try := func(name string, distance float64) {
		names = append(names, name)
		if name == m.Name && found < after {
			found = distance
		}
	}
	for _, stretch := range t.Stretches {
		try(stretch.From, stretch.Start)
		try(stretch.To, stretch.End)
	}
	if found < 0 {
		return 0, source.Unknown(m.Where, "point of "+t.title(), m.Name, slices.Compact(names))
	}
	return found, nil
}

// Clear yields each stretch that the track takes some of, cut to the part that is clear of junctions.
func (t Track) Clear() iter.Seq[layout.Stretch] {
	return func(yield func(layout.Stretch) bool) {
		for _, s := range t.Stretches {
			s.ClearStart, s.ClearEnd = max(s.ClearStart, t.Start), min(s.ClearEnd, t.End)
			if s.ClearStart < s.ClearEnd && !yield(s) {
				return
			}
		}
	}
}

// routeThrough makes a route with no width. Its stations are aloft wherever a written height holds them off the ground.
func (s *Site) routeThrough(c *Course, where source.Where) (*layout.Route, error) {
	points := c.Through
	if err := checkPoints(points, where); err != nil {
		return nil, err
	}
	plan := c.plan()
	route := new(layout.Route)
	var starts []float64
	distance := 0.0
	for i, p := range plan {
		if i > 0 {
			distance += p.At.Distance(plan[i-1].At)
		}
		if p.Span == len(starts) {
			starts = append(starts, distance)
		}
		from, to := points[p.Span], points[p.Span+1]
		station := layout.Station{Distance: distance, At: p.At, Aloft: !from.Grounded || !to.Grounded}
		station.At.Y = s.Surface(p.At.Plan()) + exact.Lerp(s.liftOf(from), s.liftOf(to), p.Share)
		if !from.Grounded && !to.Grounded {
			station.At.Y = exact.Lerp(from.At[1], to.At[1], p.Share)
		}
		route.Stations = append(route.Stations, station)
	}
	ends := slices.Concat(starts[1:], []float64{distance})
	for i, start := range starts {
		end := ends[i]
		route.Stretches = append(route.Stretches, layout.Stretch{
			From: strconv.Itoa(i + 1), To: strconv.Itoa(i + 2), Start: start, End: end, ClearStart: start, ClearEnd: end,
		})
	}
	return route, nil
}

// liftOf is how far above the ground a point is held.
func (s *Site) liftOf(p source.Point) float64 {
	if p.Grounded {
		return 0
	}
	return p.At[1] - s.Surface(geom.V3(p.At).Plan())
}

func checkPoints(points []source.Point, where source.Where) error {
	if len(points) < 2 || len(points) > layout.MaxCorners {
		return source.Errorf(where, "a line has from 2 to %d points, and this has %d", layout.MaxCorners, len(points)).WithHint("write `through: [[x, z], [x, z]]`")
	}
	length := 0.0
	for i, p := range points[1:] {
		leg := geom.V3(p.At).Plan().Distance(geom.V3(points[i].At).Plan())
		if leg < 0.05 {
			return source.Errorf(where.Index(i+1), "this point is in the same place as the one before it").WithHint("remove one of the two")
		}
		length += leg
	}
	if length > maxCourse {
		return source.Errorf(where, "the line is longer than the limit of %d km", maxCourse/1000).WithHint("positions are in metres")
	}
	return nil
}

// plan samples the course's own points, seen from above.
func (c *Course) plan() []geom.SplinePoint {
	const step = 1.5
	var knots []geom.Vec3
	for _, p := range c.Through {
		knots = append(knots, geom.V3(p.At).Plan().Up(0))
	}
	if c.Smooth {
		closed := len(knots) > 3 && knots[0] == knots[len(knots)-1]
		if closed {
			knots = knots[:len(knots)-1]
		}
		return geom.CatmullRom(knots, closed).Sample(step)
	}
	var samples []geom.SplinePoint
	for leg, to := range knots[1:] {
		count := math.Ceil(knots[leg].Distance(to) / step)
		for i := 0.0; i < count; i++ {
			samples = append(samples, geom.SplinePoint{At: knots[leg].Lerp(to, i/count), Span: leg, Share: i / count})
		}
	}
	return append(samples, geom.SplinePoint{At: knots[len(knots)-1], Span: len(knots) - 2, Share: 1})
}

// Point is the surface some metres right of a track's centre. There is none in a tunnel, or off the side of a bridge.
func (s *Site) Point(t Track, distance, right float64) (p geom.Vec3, found bool) {
	at, forward := t.At(distance)
	p = across(at, forward, right)
	if t.Name == "" && at.Aloft || t.Name != "" && at.Holds(right) {
		return p, !at.Buried
	}
	p.Y = s.Surface(p.Plan())
	return p, !at.Buried && !at.Aloft && s.Ground.Covers(p.Plan())
}
