package building

import (
	"math"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Party is the side of a wall that a neighbour shares. No row reaches it, so it is plain.
const Party = "party"

// Lot is the ground that a building takes as its footprint.
type Lot struct {
	// Outline is convex and anticlockwise.
	Outline geom.Ring
	// Sides has Front for each edge on a street, Party for each against a neighbour, and else Back.
	// With none, the walls are named as any others are.
	Sides []string
}

// Inset is the lot with every edge moved in, which parts it from its neighbours. It is nil when too little is left.
func (l *Lot) Inset(by float64) *Lot {
	const leastArea, leastWall = 4, 0.3
	if by == 0 {
		return l
	}
	inner := &Lot{Outline: l.Outline}
	for i := range l.Outline {
		from, to := l.Outline.Edge(i)
		in := to.Sub(from).Unit().Left().Scale(by)
		inner.Outline = inner.Outline.Clip(from.Add(in), to.Add(in))
	}
	inner.Outline = inner.Outline.Cleaned(leastWall)
	if inner.Outline.Area() < leastArea {
		return nil
	}
	if l.Sides == nil {
		return inner
	}
	for i := range inner.Outline {
		from, to := inner.Outline.Edge(i)
		inner.Sides = append(inner.Sides, strings.Replace(l.sideOf(Wall{From: from, To: to}), Party, Back, 1))
	}
	return inner
}

// sideOf is the side of the lot's edge that looks most nearly the way that a wall does.
func (l *Lot) sideOf(wall Wall) string {
	if l == nil || l.Sides == nil {
		return wall.side()
	}
	best, side := -2.0, Back
	for i := range l.Outline {
		from, to := l.Outline.Edge(i)
		if likeness := wall.Out().Dot(Wall{From: from, To: to}.Out()); likeness > best {
			best, side = likeness, l.Sides[i]
		}
	}
	return side
}

// proud lists the walls as a moulding would stand out from them. It stops flush with each party wall.
func (p *Plan) proud(out float64) []Wall {
	outer := shifted(p.Footprint, out)
	for i, party := range p.Walls {
		if party.Side != Party {
			continue
		}
		count := len(p.Footprint.Outline)
		before, after := (i+count-1)%count, (i+1)%count
		outer[before].To = party.From.Add(party.along(p.Walls[before], out))
		outer[after].From = party.To.Add(party.along(p.Walls[after], out))
	}
	return outer
}

// along is the step in the line of a wall that goes some way out from another.
func (w Wall) along(other Wall, out float64) geom.Vec2 {
	way := w.To.Sub(w.From).Unit()
	rate := way.Dot(other.Out())
	if math.Abs(rate) < 0.3 {
		return other.Out().Scale(out)
	}
	return way.Scale(out / rate)
}
