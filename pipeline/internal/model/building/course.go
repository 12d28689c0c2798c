package building

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
)

// span is a stretch of a wall, measured from its left end.
type span struct{ from, to float64 }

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

// strip is the ground between a span of a wall and a shifted copy of that wall, mitred at the wall's ends.
func strip(wall, copied Wall, s span) geom.Ring {
	distance := copied.From.Sub(wall.From).Dot(wall.Out())
	across := wall.Out().Scale(distance)
	from, to := wall.At(s.from).Add(across), wall.At(s.to).Add(across)
	if s.from < solid.Flush {
		from = copied.From
	}
	if s.to > wall.Length()-solid.Flush {
		to = copied.To
	}
	// A hull stays sound where a mitre is longer than its span.
	return geom.Hull([]geom.Vec2{wall.At(s.from), wall.At(s.to), to, from})
}

// drawCourses runs a floor's mouldings along every wall, stopping at each opening in their way.
func (d *drawer) drawCourses(f int) {
	floor := &d.Floors[f]
	for _, course := range floor.Courses {
		low := 0.0
		if !course.Foot {
			low = floor.Height - course.Height
		}
		high := low + course.Height
		crosses := func(box geom.Bounds, _ *Opening) bool {
			return box.Min.Y < high-solid.Flush && box.Max.Y > low+solid.Flush
		}
		for wall, outer := range shifted(d.Footprint, course.Out) {
			for _, s := range d.spans(floor, wall, crosses) {
				post := solid.Post(strip(d.Walls[wall], outer, s), floor.Base+low, floor.Base+high)
				d.add(f, course.Look, 0, solid.Filled(post))
			}
		}
	}
}
