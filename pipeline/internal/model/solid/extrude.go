package solid

import (
	"fmt"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// MaxPoints is the most points that an outline and its holes may have.
const MaxPoints = 2000

// Extrude is an outline, with any holes, raised to a height.
type Extrude struct {
	Outline [][2]float64   `is:"required" min:"-10000" max:"10000" doc:"The corners as [x, z], in either direction."`
	Holes   [][][2]float64 `json:",omitempty" min:"-10000" max:"10000" doc:"An outline for each hole."`
	Height  float64        `is:"required,positive" max:"10000" doc:"The height."`
}

// PolygonOf converts an outline and its holes from the form that sources use.
func PolygonOf(outline [][2]float64, holes [][][2]float64) geom.Polygon {
	ring := func(points [][2]float64) (r geom.Ring) {
		for _, p := range points {
			r = append(r, geom.V2(p))
		}
		return r
	}
	polygon := geom.Polygon{Outline: ring(outline)}
	for _, hole := range holes {
		polygon.Holes = append(polygon.Holes, ring(hole))
	}
	return polygon
}

// Outline cleans a written polygon of repeated points, and refuses one that encloses no single area.
func Outline(written geom.Polygon) (geom.Polygon, error) {
	if count := len(slices.Concat(written.Rings()...)); count > MaxPoints {
		return written, fmt.Errorf("the outline has %d points, and the limit is %d", count, MaxPoints)
	}
	cleaned := written.Cleaned(1e-4)
	if flaw := cleaned.Flaw(); flaw != nil {
		return cleaned, flaw
	}
	return cleaned, nil
}

func (e Extrude) check() error {
	_, err := Outline(PolygonOf(e.Outline, e.Holes))
	return err
}

func (e Extrude) body(bool) Body {
	polygon, _ := Outline(PolygonOf(e.Outline, e.Holes))
	return Raised(polygon, 0, e.Height)
}

// Raised is the body of a sound polygon between two heights.
func Raised(polygon geom.Polygon, from, to float64) (body Body) {
	for _, edge := range polygon.Edges() {
		body.Faces.Add(edge[0].Up(from), edge[1].Up(from), edge[1].Up(to), edge[0].Up(to))
	}
	for _, piece := range Convexes(polygon) {
		body.Faces.Add(piece.Up(to)...)
		body.Faces.Add(piece.Reversed().Up(from)...)
		body.Cores = append(body.Cores, Post(piece, from, to))
	}
	return body
}

// Convexes cuts a sound polygon into convex rings, by joining its triangles wherever the result bends
// left at both ends of the join (Hertel and Mehlhorn, 1983). Neighbours share their corners.
func Convexes(polygon geom.Polygon) []geom.Ring {
	var rings []geom.Ring
	owners := map[[2]geom.Vec2]int{}
	for _, triangle := range geom.Triangulate(polygon) {
		ring := geom.Ring(triangle[:])
		for i := range triangle {
			a, b := triangle[i], triangle[(i+1)%3]
			if other, found := owners[[2]geom.Vec2{b, a}]; found {
				if merged := joined(ring, rings[other], a, b); merged != nil {
					ring, rings[other] = merged, nil
				}
			}
		}
		for i := range ring {
			a, b := ring.Edge(i)
			owners[[2]geom.Vec2{a, b}] = len(rings)
		}
		rings = append(rings, ring)
	}
	return slices.DeleteFunc(rings, func(r geom.Ring) bool { return r == nil })
}

// joined is the union of a ring that runs from a to b and one that runs from b to a, or nil.
func joined(one, other geom.Ring, a, b geom.Vec2) geom.Ring {
	i, j := slices.Index(one, b), slices.Index(other, a)
	if i < 0 || j < 0 {
		return nil
	}
	first, second := slices.Concat(one[i:], one[:i]), slices.Concat(other[j:], other[:j])
	bends := func(before, at, after geom.Vec2) bool {
		return at.Sub(before).Unit().Cross(after.Sub(at).Unit()) > 1e-6
	}
	if !bends(first[len(first)-2], a, second[1]) || !bends(second[len(second)-2], b, first[1]) {
		return nil
	}
	return slices.Concat(first[:len(first)-1], second[:len(second)-1])
}
