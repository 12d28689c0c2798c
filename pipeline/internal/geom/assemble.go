package geom

import "math"

// Assemble joins directed edges, each with the inside on its left, into polygons. Ends must match
// exactly. Regions that meet at a point stay apart, and chains that do not close are dropped.
func Assemble(edges [][2]Vec2) []Polygon {
	leaving := make(map[Vec2][]int, len(edges))
	for i, e := range edges {
		leaving[e[0]] = append(leaving[e[0]], i)
	}
	used := make([]bool, len(edges))
	var rings []Ring
	for first := range edges {
		var ring Ring
		at := first
		for at >= 0 && !used[at] {
			used[at] = true
			from, to := edges[at][0], edges[at][1]
			ring = append(ring, from)
			at = leftmost(to.Sub(from), leaving[to], func(i int) Vec2 { return edges[i][1].Sub(to) })
		}
		if at == first && len(ring) > 2 {
			rings = append(rings, ring)
		}
	}
	return Nest(rings)
}

// leftmost picks the way on that turns most sharply left from a heading, or -1 when there is none.
func leftmost(heading Vec2, ways []int, direction func(way int) Vec2) int {
	best, sharpest := -1, math.Inf(-1)
	for _, way := range ways {
		// This measure rises with the angle, from -2 for a full turn right to 2 for a full turn left.
		cross, dot := heading.Cross(direction(way)), heading.Dot(direction(way))
		angle := 1 - dot/(math.Abs(cross)+math.Abs(dot))
		if cross <= 0 {
			angle = -angle
		}
		if angle > sharpest {
			best, sharpest = way, angle
		}
	}
	return best
}

// Nest makes a polygon of each anticlockwise ring, and gives each clockwise ring as a hole to the
// smallest that holds it. The rings must not cross.
func Nest(rings []Ring) []Polygon {
	var polygons []Polygon
	var holes []Ring
	for _, r := range rings {
		if area := r.Area(); area > 0 {
			polygons = append(polygons, Polygon{Outline: r})
		} else if area < 0 {
			holes = append(holes, r)
		}
	}
	for _, hole := range holes {
		// A corner of the hole may lie on its outline, but the middle of an edge does not.
		within, least := -1, math.Inf(1)
		for i, p := range polygons {
			if area := p.Outline.Area(); area < least && area > -hole.Area() && p.Outline.Contains(hole[0].Lerp(hole[1], 0.5)) {
				within, least = i, area
			}
		}
		if within >= 0 {
			polygons[within].Holes = append(polygons[within].Holes, hole)
		}
	}
	return polygons
}
