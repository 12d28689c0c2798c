package building

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

// span is a stretch of a wall, measured from its left end.
type span struct{ from, to float64 }

// space is all that lies along the span, in its wall's frame.
func (s span) space() solid.Convex {
	return solid.Convex{Planes: []solid.Plane{{Normal: geom.Vec3{X: -1}, Offset: -s.from}, {Normal: geom.Vec3{X: 1}, Offset: s.to}}}
}

// openingIn is the rectangle of a bay's opening: x from the wall's left end, and y from the floor.
func (p *Plan) openingIn(floor *Floor, bay Bay) (box geom.Bounds, o *Opening) {
	tile := p.tileOf(bay)
	if tile == nil || tile.Opening == nil {
		return box, nil
	}
	squeeze := tile.stretch(floor, bay)
	squeeze.At.X = exact.Lerp(bay.From, bay.To, 0.5)
	return tile.Opening.box().Transformed(squeeze), tile.Opening
}

// spans is what is left of a wall between the openings that interrupt it.
func (p *Plan) spans(floor *Floor, wall int, interrupts func(box geom.Bounds, o *Opening) bool) (spans []span) {
	from := 0.0
	end := func(to float64) {
		if to-from > solid.Flush {
			spans = append(spans, span{from, to})
		}
	}
	for _, bay := range floor.Bays[wall] {
		if box, o := p.openingIn(floor, bay); o != nil && interrupts(box, o) {
			end(box.Min.X)
			from = box.Max.X
		}
	}
	end(p.Walls[wall].Length())
	return spans
}

// across gives the points of a shifted copy of a wall that lie opposite the ends of a span, mitred at the wall's ends.
func across(wall, copied Wall, s span) (from, to geom.Vec2) {
	shift := wall.Out().Scale(copied.From.Sub(wall.From).Dot(wall.Out()))
	from, to = wall.At(s.from).Add(shift), wall.At(s.to).Add(shift)
	if s.from < solid.Flush {
		from = copied.From
	}
	if s.to > wall.Length()-solid.Flush {
		to = copied.To
	}
	return from, to
}

// strip is the ground between a span of a wall and a shifted copy of that wall.
func strip(wall, copied Wall, s span) geom.Ring {
	from, to := across(wall, copied, s)
	// A hull stays sound where a mitre is longer than its span.
	return geom.Hull([]geom.Vec2{wall.At(s.from), wall.At(s.to), to, from})
}

// drawCourses runs a floor's mouldings along every wall. A plinth stops at each opening in its way.
func (d *drawer) drawCourses(f int) {
	floor := &d.Floors[f]
	for _, course := range floor.Courses {
		low := 0.0
		if !course.Foot {
			low = floor.Height - course.Height
		}
		high := low + course.Height
		crosses := func(box geom.Bounds, _ *Opening) bool {
			return course.Foot && box.Min.Y < high-solid.Flush
		}
		for wall, outer := range d.proud(course.Out) {
			if d.Walls[wall].Side == Party {
				continue
			}
			for _, s := range d.spans(floor, wall, crosses) {
				d.add(f, course.Look, 0, course.body(d.Walls[wall], outer, s, floor.Base+low, floor.Base+high))
			}
		}
	}
}

// body is a span of the moulding, between a wall and the line that it stands out to.
func (c Course) body(wall, outer Wall, s span, low, high float64) solid.Body {
	from, to := across(wall, outer, s)
	if c.Profile == nil || to.Sub(from).Dot(wall.To.Sub(wall.From)) <= 0 {
		return solid.Filled(solid.Post(strip(wall, outer, s), low, high))
	}
	station := func(onWall, out geom.Vec2) solid.Station {
		return func(p geom.Vec2) geom.Vec3 { return onWall.Lerp(out, p.X).Up(exact.Lerp(low, high, p.Z)) }
	}
	return solid.Skin(c.Profile, []solid.Station{station(wall.At(s.from), from), station(wall.At(s.to), to)}, false, solid.Crease)
}
