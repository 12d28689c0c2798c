// Package interior plans the inside of one floor, seen from above: it divides the floor into rooms, joins them by
// doors, and furnishes them, always leaving a way for a walker. It draws nothing.
package interior

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// hair is the distance, in metres, within which two lines are one.
const hair = 1e-4

// Area is some ground, as convex anticlockwise cells that do not overlap. Cutting cells never fails, whatever shape they make.
type Area []geom.Ring

// Edge is a stretch of an area's outline. The area is on its left.
type Edge struct{ From, To geom.Vec2 }

// Length is in metres.
func (e Edge) Length() float64 { return e.From.Distance(e.To) }

// Along is the way that the edge runs.
func (e Edge) Along() geom.Vec2 { return e.To.Sub(e.From).Unit() }

// At is the point some distance from the edge's start.
func (e Edge) At(distance float64) geom.Vec2 { return e.From.Add(e.Along().Scale(distance)) }

// Beside is the rectangle between two distances to the edge's left.
func (e Edge) Beside(near, far float64) geom.Ring {
	in := e.Along().Left()
	return geom.Ring{e.From.Add(in.Scale(near)), e.To.Add(in.Scale(near)), e.To.Add(in.Scale(far)), e.From.Add(in.Scale(far))}
}

// Shared is the stretch of the edge that another lies along, within some slack, as distances from its start.
func (e Edge) Shared(other Edge, slack float64) (from, to float64, found bool) {
	along, a, b := e.Along(), other.From.Sub(e.From), other.To.Sub(e.From)
	if math.Abs(along.Cross(a)) > slack || math.Abs(along.Cross(b)) > slack {
		return 0, 0, false
	}
	from, to = max(0, min(along.Dot(a), along.Dot(b))), min(e.Length(), max(along.Dot(a), along.Dot(b)))
	return from, to, to-from > hair
}

// Without is what is left of the edge where none of some others lies along it.
func (e Edge) Without(others []Edge, slack float64) []Edge {
	left := []Edge{e}
	for _, other := range others {
		for i := len(left) - 1; i >= 0; i-- {
			if from, to, found := left[i].Shared(other, slack); found {
				ends := []Edge{{left[i].From, left[i].At(from)}, {left[i].At(to), left[i].To}}
				left = slices.Replace(left, i, i+1, slices.DeleteFunc(ends, func(end Edge) bool { return end.Length() < hair })...)
			}
		}
	}
	return left
}

func (e Edge) distance(p geom.Vec2) float64 {
	nearest, _ := geom.Nearest(e.From, e.To, p)
	return nearest.Distance(p)
}

// Size is in square metres.
func (a Area) Size() (size float64) {
	for _, cell := range a {
		size += cell.Area()
	}
	return size
}

// Bounds is the area's extent at height zero.
func (a Area) Bounds() geom.Bounds { return slices.Concat(a...).Bounds() }

// Contains reports whether a point is in any cell, or on its edge.
func (a Area) Contains(p geom.Vec2) bool {
	return slices.ContainsFunc(a, func(cell geom.Ring) bool {
		for i := range cell {
			if from, to := cell.Edge(i); to.Sub(from).Cross(p.Sub(from)) < -1e-9 {
				return false
			}
		}
		return true
	})
}

// Holds reports whether all of a convex ring lies in the area.
func (a Area) Holds(ring geom.Ring) bool { return a.Within(ring).Size() > ring.Area()-1e-3 }

func (a Area) centre() (sum geom.Vec2) {
	for _, cell := range a {
		sum = sum.Add(cell.Centroid().Scale(cell.Area()))
	}
	return sum.Scale(1 / a.Size())
}

// extent gives the least and the greatest distance of any corner along a direction.
func (a Area) extent(direction geom.Vec2) (low, high float64) {
	low, high = math.MaxFloat64, -math.MaxFloat64
	for _, cell := range a {
		for _, corner := range cell {
			low, high = min(low, corner.Dot(direction)), max(high, corner.Dot(direction))
		}
	}
	return low, high
}

// leftOf is what lies to the left of the line through two points.
func (a Area) leftOf(from, to geom.Vec2) (kept Area) {
	for _, cell := range a {
		cell = slices.CompactFunc(cell.Clip(from, to), func(p, q geom.Vec2) bool { return p.Distance(q) < 1e-7 })
		if cell.Area() > hair {
			kept = append(kept, cell)
		}
	}
	return kept
}

// cut divides the area where the distance along a direction passes a value.
func (a Area) cut(direction geom.Vec2, at float64) (before, after Area) {
	on := direction.Scale(at)
	return a.leftOf(on, on.Add(direction.Left())), a.leftOf(on.Add(direction.Left()), on)
}

// Within is what lies inside a convex ring.
func (a Area) Within(ring geom.Ring) Area {
	for i := range ring {
		a = a.leftOf(ring.Edge(i))
	}
	return a
}

// Without is what lies outside a convex ring.
func (a Area) Without(ring geom.Ring) (left Area) {
	for _, cell := range a {
		rest := Area{cell}
		if len(rest.Within(ring)) == 0 {
			left = append(left, cell)
			continue
		}
		for i := range ring {
			from, to := ring.Edge(i)
			left = append(left, rest.leftOf(to, from)...)
			rest = rest.leftOf(from, to)
		}
	}
	return left
}

func (a Area) edges() (edges []Edge) {
	for _, cell := range a {
		for i := range cell {
			if from, to := cell.Edge(i); from.Distance(to) > hair {
				edges = append(edges, Edge{from, to})
			}
		}
	}
	return edges
}

// Outline lists the edges round the area, each as long as it runs straight.
func (a Area) Outline() (outline []Edge) {
	for i := range a {
		others := slices.Concat(a[:i], a[i+1:]).edges()
		for _, edge := range a[i : i+1].edges() {
			outline = append(outline, edge.Without(others, hair)...)
		}
	}
	return joined(outline)
}

// Border lists the edges along which another area lies against this one.
func (a Area) Border(other Area) (border []Edge) {
	theirs := other.edges()
	for _, edge := range a.edges() {
		for _, against := range theirs {
			if from, to, found := edge.Shared(against, hair); found {
				border = append(border, Edge{edge.At(from), edge.At(to)})
			}
		}
	}
	return joined(border)
}

// joined makes one edge of those that run on from each other.
func joined(edges []Edge) []Edge {
	for i := 0; i < len(edges); {
		next := slices.IndexFunc(edges, func(e Edge) bool {
			return e.From.Distance(edges[i].To) < 10*hair && e.Along().Dot(edges[i].Along()) > 1-1e-6 && e != edges[i]
		})
		if next < 0 {
			i++
			continue
		}
		edges[i].To = edges[next].To
		edges = slices.Delete(edges, next, next+1)
		i = min(i, next)
	}
	return edges
}

// islands divides the area into the parts that do not touch.
func (a Area) islands() (islands []Area) {
	for _, cell := range a {
		island := Area{cell}
		islands = slices.DeleteFunc(islands, func(other Area) bool {
			touches := len(other.Border(Area{cell})) > 0
			if touches {
				island = append(island, other...)
			}
			return touches
		})
		islands = append(islands, island)
	}
	return islands
}

// meet reports whether two convex rings share any ground.
func meet(a, b geom.Ring) bool { return a.Bounds().Touches(b.Bounds()) && a.ClipTo(b).Area() > 1e-3 }
