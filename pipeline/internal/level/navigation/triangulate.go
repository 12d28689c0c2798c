package navigation

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// How far the mesh may lie under and over the floor, in centimetres. The second lets a road lie level with its kerbs.
const mostSunk, mostAfloat = 15, 20

// triangulate covers a region's rings, and then adds its worst-fitting point until the triangles follow its
// floors (Garland and Heckbert, 1995).
func (p *patch) triangulate(r *region, rings [][]point) [][3]point {
	var polygon geom.Polygon
	points := map[geom.Vec2]point{}
	for _, ring := range rings {
		plan := make(geom.Ring, len(ring))
		for i, each := range ring {
			plan[i], points[each.plan()] = each.plan(), each
		}
		if size := plan.Area(); size > 0 {
			polygon.Outline = plan
		} else if size < 0 {
			polygon.Holes = append(polygon.Holes, plan)
		}
	}
	s := sheet{owners: map[[2]point]int{}}
	for i, t := range geom.Triangulate(polygon) {
		s.set(i, [3]point{points[t[0]], points[t[1]], points[t[2]]})
	}
	for r.high-r.low > mostSunk && len(s.unchecked) > 0 && p.ctx.Err() == nil {
		i := s.unchecked[0]
		s.unchecked = s.unchecked[1:]
		if s.checked[i] {
			continue
		}
		s.checked[i] = true
		if worst, found := p.worstFit(r, s.triangles[i]); found {
			s.split(i, worst)
		}
	}
	return s.triangles
}

// turn is twice the area of a triangle. It is positive when that runs anticlockwise.
func turn(a, b, c point) int { return (b.z-a.z)*(c.x-a.x) - (b.x-a.x)*(c.z-a.z) }

// worstFit finds the corner inside a triangle at which it is furthest from the region's floor, if that is too far.
// It tries every second corner each way.
func (p *patch) worstFit(r *region, t [3]point) (worst point, found bool) {
	a, b, c := t[0], t[1], t[2]
	plan, whole, most := geom.Ring{a.plan(), b.plan(), c.plan()}, turn(a, b, c), 0
	for z := min(a.z, b.z, c.z) + 1; z < max(a.z, b.z, c.z); z += 2 {
		west, east := acrossRow(plan, float64(z), float64(z))
		for x := int(west) + 1; x <= int(east); x += 2 {
			at := point{x: x, z: z}
			u, v := turn(b, c, at), turn(c, a, at)
			y, inside := p.heightIn(r, p.index(x, z))
			if w := whole - u - v; inside && min(u, v, w) > 0 {
				mesh := (u*a.y + v*b.y + w*c.y) / whole
				if max(int(y)-mesh-mostSunk, mesh-int(y)-mostAfloat) <= most {
					continue
				}
				at = p.pointAt(x, z, y)
				if misfit := max(at.y-mesh-mostSunk, mesh-p.highestNear(x, z, y)-mostAfloat); misfit > most {
					worst, most = at, misfit
				}
			}
		}
	}
	return worst, most > 0
}

func (p *patch) heightIn(r *region, column int) (y int32, inside bool) {
	for _, f := range p.floorsAt(column) {
		if f.region == r.number {
			return f.y, true
		}
	}
	return 0, false
}

// highestNear is the highest floor within three columns. The mesh may be that high, so that a step becomes a short ramp.
func (p *patch) highestNear(x, z int, y int32) int {
	const reach = 3
	top := y
	for row := z - reach; row <= z+reach; row += reach {
		for column := x - reach; column <= x+reach; column += reach {
			if i := p.beside(p.index(column, row), y); p.label(i) != wall {
				top = max(top, p.floors[i].y)
			}
		}
	}
	return int(top)
}

// A sheet is triangles that stay Delaunay within their outline as points are added.
type sheet struct {
	triangles [][3]point
	// owners finds a triangle by each of its edges.
	owners    map[[2]point]int
	checked   []bool
	unchecked []int
}

// set replaces a triangle, or adds one at the end.
func (s *sheet) set(i int, t [3]point) {
	if i == len(s.triangles) {
		s.triangles, s.checked = append(s.triangles, t), append(s.checked, false)
	}
	s.triangles[i], s.checked[i] = t, false
	s.unchecked = append(s.unchecked, i)
	for k := range t {
		s.owners[[2]point{t[k], t[(k+1)%3]}] = i
	}
}

func (s *sheet) split(i int, at point) {
	t := s.triangles[i]
	numbers := [3]int{i, len(s.triangles), len(s.triangles) + 1}
	for k, number := range numbers {
		s.set(number, [3]point{t[k], t[(k+1)%3], at})
	}
	for k := range t {
		s.settle(t[k], t[(k+1)%3], at)
	}
}

// settle flips the edge from a to b if the triangle beyond it is too near the new point c (Lawson, 1977).
func (s *sheet) settle(a, b, c point) {
	beyond, shared := s.owners[[2]point{b, a}]
	if !shared {
		return
	}
	t := s.triangles[beyond]
	d := t[(slices.Index(t[:], a)+1)%3]
	if !inCircle(a, b, c, d) || turn(a, d, c) <= 0 || turn(d, b, c) <= 0 {
		return
	}
	own := s.owners[[2]point{a, b}]
	delete(s.owners, [2]point{a, b})
	delete(s.owners, [2]point{b, a})
	s.set(own, [3]point{a, d, c})
	s.set(beyond, [3]point{d, b, c})
	s.settle(a, d, c)
	s.settle(d, b, c)
}

// inCircle reports whether d lies inside the circle through the anticlockwise a, b and c.
func inCircle(a, b, c, d point) bool {
	square := func(p point) int { return (p.x-d.x)*(p.x-d.x) + (p.z-d.z)*(p.z-d.z) }
	return square(a)*turn(d, b, c)+square(b)*turn(d, c, a)+square(c)*turn(d, a, b) > 0
}
