package roof

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// surface is the upper face of a pitched roof.
type surface struct {
	outline geom.Polygon
	profile profile
	panes   []pane
}

// pane is the flat part of a facet between two bends of the profile.
type pane struct {
	area      geom.Polygon
	triangles []triangle
	glazed    bool
}

// drape cuts each facet at the profile's bends and lifts the pieces.
func drape(outline geom.Polygon, p plan, section profile) surface {
	s := surface{outline: outline, profile: section}
	lift := func(corner geom.Vec2) geom.Vec3 { return corner.Up(section.at(p.depths[corner])) }
	rest := p.facets
	for i, b := range section[1:] {
		below := rest
		if i+2 < len(section) {
			below, rest = p.cut(rest, b.depth)
		}
		for _, area := range below {
			if triangles := draped(area, lift); len(triangles) > 0 {
				s.panes = append(s.panes, pane{area, triangles, b.glazed})
			}
		}
	}
	return s
}

// cut divides areas at a depth, and records that depth for the new corners.
func (p plan) cut(areas []geom.Polygon, depth float64) (below, above []geom.Polygon) {
	for _, area := range areas {
		below = append(below, area.Keep(func(corner geom.Vec2) float64 { return depth - p.depths[corner] })...)
		above = append(above, area.Keep(func(corner geom.Vec2) float64 { return p.depths[corner] - depth })...)
	}
	for _, area := range slices.Concat(below, above) {
		for _, corner := range slices.Concat(area.Rings()...) {
			if _, known := p.depths[corner]; !known {
				p.depths[corner] = depth
			}
		}
	}
	return below, above
}

func (s surface) triangles() (all []triangle) {
	for _, p := range s.panes {
		all = append(all, p.triangles...)
	}
	return all
}

// rim lists the edges that have no triangle on their other side, in the order of the triangles.
func rim(triangles []triangle) (edges [][2]geom.Vec3) {
	unmatched := make(map[[2]geom.Vec3]int, 3*len(triangles))
	for _, t := range triangles {
		for i := range t {
			unmatched[[2]geom.Vec3{t[i], t[(i+1)%3]}]++
		}
	}
	for _, t := range triangles {
		for i := range t {
			edge := [2]geom.Vec3{t[i], t[(i+1)%3]}
			if unmatched[edge] > unmatched[[2]geom.Vec3{edge[1], edge[0]}] {
				unmatched[edge]--
				edges = append(edges, edge)
			}
		}
	}
	return edges
}
