package navmesh

import (
	"math"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
)

// A gate is where a way enters a triangle: between two points of an edge, or at one point.
type gate struct {
	Spot
	left, right Vector
	// ends marks the last gate of a stretch. link is set when a link leads on from it.
	ends bool
	link string
}

func pointGate(spot Spot) gate { return gate{Spot: spot, left: spot.At, right: spot.At} }

// shave keeps a way off the very ends of an edge, where several triangles meet.
const shave = 0.005

// gateOf leads out of a triangle by one of its edges.
func gateOf(from Place, edge int, beyond Place) gate {
	a, b := from.Tile.ends(3*from.Triangle + edge)
	right, left := from.Tile.points[a], from.Tile.points[b]
	share := shave / collide.Distance(left, right)
	return gate{Spot: Spot{Place: beyond}, left: collide.Lerp(left, right, share), right: collide.Lerp(right, left, share)}
}

// meet is the point of the gate that is nearest to the line through two others.
func (g *gate) meet(from, to Vector) Vector {
	right, left := side(from, to, g.right), side(from, to, g.left)
	return collide.Lerp(g.right, g.left, exact.Clamp(right/(right-left), 0, 1))
}

// between is the point of the gate by which the way from one point to another is shortest.
func (g *gate) between(from, to Vector) Vector {
	near, far := math.Abs(side(g.right, g.left, from)), math.Abs(side(g.right, g.left, to))
	crossing := collide.Lerp(from, to, exact.Clamp(near/(near+far), 0, 1))
	return collide.Lerp(g.right, g.left, shareNearest(g.right, g.left, crossing))
}

// refracted is the same where a metre beyond the gate costs some multiple of one before it. The way then bends
// as light does, and so crosses a road nearly square. The point is found by halving.
func (g *gate) refracted(from, to Vector, times float64) Vector {
	low, high := g.right, g.left
	for range 10 {
		at := collide.Lerp(low, high, 0.5)
		pull := collide.Along(collide.Unit(collide.Sub(from, at)), collide.Unit(collide.Sub(to, at)), times)
		if collide.Dot(pull, collide.Sub(g.left, g.right)) > 0 {
			low = at
		} else {
			high = at
		}
	}
	return collide.Lerp(low, high, 0.5)
}

// A view says how a gate lies in the angle from a point between two others: whether it narrows either side,
// or lies wholly past it.
type view struct{ narrowsLeft, narrowsRight, pastLeft, pastRight bool }

func (g *gate) seenFrom(from, leftmost, rightmost Vector) (v view) {
	v.narrowsLeft = side(from, leftmost, g.left) <= 0
	v.narrowsRight = side(from, rightmost, g.right) >= 0
	v.pastLeft = v.narrowsRight && side(from, leftmost, g.right) > 0
	v.pastRight = v.narrowsLeft && side(from, rightmost, g.left) < 0
	return v
}
