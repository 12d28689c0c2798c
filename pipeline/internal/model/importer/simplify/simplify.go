// Package simplify takes triangles out of a mesh by collapsing its edges (Hoppe, "Progressive Meshes", 1996).
// Each vertex that goes is remembered by a triangle near it, so the error is measured rather than estimated.
package simplify

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A corner takes its place and attributes from a vertex of the mesh, but has a normal of its own.
type corner struct {
	vertex uint32
	normal geom.Vec3
}

type triangle struct {
	corners [3]corner
	// holds are the points that have gone, and must stay near it.
	holds []geom.Vec3
	dead  bool
}

// A surface is a mesh while it is simplified. A point is a position, known by the first vertex that has it.
type surface struct {
	*prefab.Mesh
	pointOf   []uint32
	triangles []triangle
	// around lists the living triangles of each point.
	around [][]*triangle
	// rims holds, for each edge of a border, the points of the border that it has replaced.
	rims map[[2]uint32][]geom.Vec3
}

// Mesh is a mesh of fewer triangles, made of the original's vertices. None of those lies further than the tolerance
// from it. Seams in its texture stay where they are. interrupted is asked often whether to stop.
func Mesh(m *prefab.Mesh, tolerance float64, interrupted func() error) (prefab.Mesh, error) {
	s := newSurface(m)
	// The cheapest collapses go first, which leaves the most room for the rest.
	for _, share := range []float64{1.0 / 64, 1.0 / 8, 0.25, 0.5, 0.75, 1} {
		const mostPasses, fewest = 12, 50
		for range mostPasses {
			tried, collapsed, err := s.pass(tolerance*share, interrupted)
			if err != nil {
				return prefab.Mesh{}, err
			}
			if collapsed*fewest <= tried {
				break
			}
		}
	}
	return s.mesh(), nil
}

func newSurface(m *prefab.Mesh) *surface {
	s := &surface{
		Mesh: m, pointOf: m.Twins(), triangles: make([]triangle, m.Triangles()),
		around: make([][]*triangle, len(m.Positions)), rims: map[[2]uint32][]geom.Vec3{},
	}
	for i := range s.triangles {
		t := &s.triangles[i]
		for k, vertex := range m.Indices[3*i:][:3] {
			t.corners[k] = corner{vertex, m.Normals[vertex]}
		}
		a, b, c := s.point(t, 0), s.point(t, 1), s.point(t, 2)
		if t.dead = a == b || b == c || c == a; t.dead {
			continue
		}
		for _, point := range []uint32{a, b, c} {
			s.around[point] = append(s.around[point], t)
		}
	}
	return s
}

func (s *surface) point(t *triangle, k int) uint32 { return s.pointOf[t.corners[k].vertex] }

// cornerAt is the corner of a triangle at a point, or -1.
func (s *surface) cornerAt(t *triangle, point uint32) int {
	return slices.IndexFunc(t.corners[:], func(c corner) bool { return s.pointOf[c.vertex] == point })
}

// pass tries each point once. The neighbours of one that goes wait for the next pass, which keeps the triangles even.
func (s *surface) pass(tolerance float64, interrupted func() error) (tried, collapsed int, err error) {
	const mostAround = 64
	waiting := make([]bool, len(s.around))
	for point, triangles := range s.around {
		if point%1024 == 0 {
			if err := interrupted(); err != nil {
				return 0, 0, err
			}
		}
		if len(triangles) == 0 || len(triangles) > mostAround || waiting[point] {
			continue
		}
		tried++
		from := uint32(point)
		neighbours, border := s.neighbours(from)
		targets := neighbours
		if len(border) > 0 {
			// A point of a border may only slide along it, and one where borders meet stays.
			targets = nil
			if len(border) == 2 {
				targets = border
			}
		}
		if slices.ContainsFunc(targets, func(to uint32) bool { return s.collapse(from, to, border, tolerance) }) {
			collapsed++
			for _, n := range neighbours {
				waiting[n] = true
			}
		}
	}
	return tried, collapsed, nil
}

// neighbours lists the points that share an edge with one, nearest first, and those whose edge has only one triangle.
func (s *surface) neighbours(point uint32) (all, border []uint32) {
	for _, t := range s.around[point] {
		for k := range t.corners {
			other := s.point(t, k)
			if other == point {
				continue
			}
			if !slices.Contains(all, other) {
				all = append(all, other)
				border = append(border, other)
			} else if at := slices.Index(border, other); at >= 0 {
				border = slices.Delete(border, at, at+1)
			}
		}
	}
	here := s.Positions[point]
	slices.SortStableFunc(all, func(a, b uint32) int {
		return cmp.Compare(here.Distance(s.Positions[a]), here.Distance(s.Positions[b]))
	})
	return all, border
}

func (s *surface) mesh() prefab.Mesh {
	var indices []uint32
	var normals []geom.Vec3
	for _, t := range s.triangles {
		for _, c := range t.corners {
			if !t.dead {
				indices = append(indices, c.vertex)
				normals = append(normals, c.normal)
			}
		}
	}
	// Each corner becomes a vertex, for its normal. Baking welds those that are alike.
	loose := s.Loose(indices)
	loose.Normals = normals
	return loose
}
