// Package navmesh finds ways over a baked navigation mesh, for the Go runtime and the pipeline's checks.
// runtime/web/src/world does the same arithmetic in the same order.
package navmesh

import (
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Vector is a point in world metres.
type Vector = collide.Vector

// Tile is one cell's triangles, with their neighbours found.
type Tile struct {
	At     [2]int
	wire   wire.NavigationTile
	points []Vector
	// across holds, for edge k of triangle i at 3i+k, the same edge of its neighbour in the tile, or -1.
	across []int32
	// rim finds the edges that have no neighbour in the tile, by their ends.
	rim map[[2][3]int]int32
	// links are by the triangle that they start in.
	links map[int][]wire.Link
}

var errUnsound = errors.New("a triangle names a point or an area that the tile lacks")

// Point is a point of a cell's tile in world metres.
func Point(p [3]int, at [2]int, side int, step float64) Vector {
	return Vector{float64(at[0]*side+p[0]) * step, float64(p[1]) / 100, float64(at[1]*side+p[2]) * step}
}

// NewTile reads the tile of a cell, whose side is some steps of the grid, each of some metres.
func NewTile(w wire.NavigationTile, at [2]int, side int, step float64) (*Tile, error) {
	t := &Tile{At: at, wire: w, across: slices.Repeat([]int32{-1}, 3*len(w.Triangles)), rim: map[[2][3]int]int32{}, links: map[int][]wire.Link{}}
	for _, p := range w.Points {
		t.points = append(t.points, Point(p, at, side, step))
	}
	for i, triangle := range w.Triangles {
		if slices.Min(triangle[:]) < 0 || slices.Max(triangle[:3]) >= len(w.Points) || triangle[3] >= len(wire.Areas) {
			return nil, errUnsound
		}
		for edge := 3 * i; edge < 3*i+3; edge++ {
			from, to := t.ends(edge)
			back := [2][3]int{w.Points[to], w.Points[from]}
			if twin, met := t.rim[back]; met {
				t.across[edge], t.across[twin] = twin, int32(edge)
				delete(t.rim, back)
			} else {
				t.rim[[2][3]int{w.Points[from], w.Points[to]}] = int32(edge)
			}
		}
	}
	for _, link := range w.Links {
		if spot, miss := t.locate(link.From, 1); exact.Finite(miss) {
			t.links[spot.Triangle] = append(t.links[spot.Triangle], link)
		}
	}
	return t, nil
}

// Triangles counts the tile's triangles.
func (t *Tile) Triangles() int { return len(t.wire.Triangles) }

// ends gives the points of an edge. Its triangle lies on the left.
func (t *Tile) ends(edge int) (from, to int) {
	triangle := &t.wire.Triangles[edge/3]
	return triangle[edge%3], triangle[(edge+1)%3]
}

// Place is one triangle of the mesh. Its zero value is nowhere.
type Place struct {
	Tile     *Tile
	Triangle int
}

func (p Place) corners() (a, b, c Vector) {
	triangle := &p.Tile.wire.Triangles[p.Triangle]
	return p.Tile.points[triangle[0]], p.Tile.points[triangle[1]], p.Tile.points[triangle[2]]
}

func (p Place) area() int { return p.Tile.wire.Triangles[p.Triangle][3] }

// Size is the triangle's area on the plan.
func (p Place) Size() float64 { return side(p.corners()) / 2 }

// Spot is a point of a triangle.
type Spot struct {
	Place
	At Vector
}

// side is positive when c lies left of the line from a to b, seen from above.
func side(a, b, c Vector) float64 { return exact.Cross(b[2]-a[2], c[0]-a[0], b[0]-a[0], c[2]-a[2]) }

func flat(p Vector) Vector { return Vector{p[0], 0, p[2]} }

// shareNearest is how far along a..b its nearest point to another lies, seen from above.
func shareNearest(a, b, point Vector) float64 {
	along := flat(collide.Sub(b, a))
	return exact.Clamp(collide.Dot(collide.Sub(point, a), along)/collide.Dot(along, along), 0, 1)
}

// nearest is the triangle's point over or under another, or the nearest to that.
func (p Place) nearest(point Vector) (at Vector) {
	a, b, c := p.corners()
	u, v, w := side(b, c, point), side(c, a, point), side(a, b, point)
	if u >= 0 && v >= 0 && w >= 0 {
		return Vector{point[0], exact.Dot3(u, a[1], v, b[1], w, c[1]) / (u + v + w), point[2]}
	}
	least := math.Inf(1)
	for _, edge := range [3][2]Vector{{a, b}, {b, c}, {c, a}} {
		on := collide.Lerp(edge[0], edge[1], shareNearest(edge[0], edge[1], point))
		if gap := collide.Distance(flat(on), flat(point)); gap < least {
			at, least = on, gap
		}
	}
	return at
}

// A point belongs to a floor that is at most this far below or above it. So it may be at the eyes, or a little sunk.
const floorBelow, floorAbove = 3.0, 1.0

// locate finds the tile's nearest point within a reach on the plan. The miss is infinite when there is none.
func (t *Tile) locate(point Vector, reach float64) (spot Spot, miss float64) {
	miss = math.Inf(1)
	for i := range t.wire.Triangles {
		place := Place{t, i}
		a, b, c := place.corners()
		if apart(a[0], b[0], c[0], point[0], reach) || apart(a[2], b[2], c[2], point[2], reach) {
			continue
		}
		at := place.nearest(point)
		away := collide.Sub(at, point)
		if collide.Length(flat(away)) > reach || away[1] > floorAbove || away[1] < -floorBelow {
			continue
		}
		if away[1] < 0 {
			away[1] /= floorBelow
		}
		if gap := collide.Length(away); gap < miss {
			spot, miss = Spot{place, at}, gap
		}
	}
	return spot, miss
}

// apart reports whether three coordinates all lie beyond a reach of another, on one side.
func apart(a, b, c, at, reach float64) bool {
	lo, hi := at-reach, at+reach
	return a < lo && b < lo && c < lo || a > hi && b > hi && c > hi
}
