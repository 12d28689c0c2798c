package prefab

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Texture coordinates are found in metres. On a wall or a roof, u runs level and to the right, and v straight
// down the face from a height of zero, so courses are level and line up all round. On a floor, u is x and v is z.

// Faces whose normals have at least this Y are floors. What is cut into cells is mostly ground, whose slopes must join.
const (
	floorOfModel  = 0.998
	floorOfGround = 0.5
)

// A sheet is all the faces of one thing that lie in one plane.
type sheet struct {
	right geom.Vec3
	// down is the metres along the face for each metre of height.
	down float64
	// ends are its leftmost and rightmost points, and start is the u that carries on from the sheet on its left.
	ends    [2]geom.Vec3
	start   float64
	settled bool
	thing   string
}

type sheetKey struct {
	thing string
	plane [4]int64
}

// A corner is where one sheet of a thing may end and the next begin, seen from above.
type corner struct {
	thing string
	x, z  int64
}

// bucket rounds so that the round numbers which authors write never lie on the line between two results.
func bucket(x, step float64) int64 { return int64(math.Floor(float64(x/step) + 0.437)) }

func (s *sheet) corner(end int) corner {
	return corner{s.thing, bucket(s.ends[end].X, 0.01), bucket(s.ends[end].Z, 0.01)}
}

// take stretches the sheet to hold a point. Of two that reach as far, the lower counts.
func (s *sheet) take(p geom.Vec3) {
	const hair = 1e-4
	for end, side := range [2]float64{-1, 1} {
		if beyond := side * p.Sub(s.ends[end]).Dot(s.right); beyond > hair || beyond > -hair && p.Y < s.ends[end].Y {
			s.ends[end] = p
		}
	}
}

// at is the coordinates of a point. With no sheet, the point is on a floor.
func (s *sheet) at(p geom.Vec3) [2]float64 {
	if s == nil {
		return [2]float64{p.X, p.Z}
	}
	return [2]float64{s.start + p.Dot(s.right), float64(-p.Y * s.down)}
}

type unwrapper struct {
	sheets  []*sheet
	byPlane map[sheetKey]*sheet
}

// unwrap gives texture coordinates to each part that awaits a coat with maps. Those that a generator gave,
// in metres, are kept. It changes no list that the parts had.
func unwrap(parts []Part, cut bool) {
	u := unwrapper{byPlane: map[sheetKey]*sheet{}}
	sheets := make([][]*sheet, len(parts))
	var mapped []int
	for i := range parts {
		part := &parts[i]
		if !awaitsCoat(*part) || part.Material.coatPBR().Maps() == [5]*Texture{} {
			continue
		}
		mapped = append(mapped, i)
		if !cut || len(part.Mesh.UVs) == 0 {
			sheets[i] = u.sheetsOf(part, cut && part.Placement == "")
		}
	}
	u.join()
	for _, i := range mapped {
		mesh, size := &parts[i].Mesh, parts[i].Material.Coat.Size
		if sheets[i] != nil {
			*mesh = mesh.laidOn(sheets[i], size)
			continue
		}
		given := mesh.UVs
		mesh.UVs = inRepeats(len(given), size, func(v int) [2]float64 { return [2]float64{float64(given[v][0]), float64(given[v][1])} })
	}
}

// sheetsOf finds the sheet of each triangle. The ground's are never joined, since the next cell must agree with them.
func (u *unwrapper) sheetsOf(part *Part, ground bool) []*sheet {
	mesh, floor := &part.Mesh, floorOfModel
	if ground {
		floor = floorOfGround
	}
	sheets := make([]*sheet, mesh.Triangles())
	for i := range sheets {
		a, b, c := mesh.Triangle(i)
		normal, corners := mesh.Normals[mesh.Indices[3*i]], mesh.Indices[3*i:]
		if normal != mesh.Normals[corners[1]] || normal != mesh.Normals[corners[2]] {
			normal = b.Sub(a).Cross(c.Sub(a)).Unit()
		}
		steepness := normal.Plan().Length()
		if math.Abs(normal.Y) >= floor || steepness == 0 {
			continue
		}
		key := sheetKey{part.Placement, [4]int64{bucket(normal.X, 1e-3), bucket(normal.Y, 1e-3), bucket(normal.Z, 1e-3), bucket(normal.Dot(a), 0.01)}}
		s := u.byPlane[key]
		if s == nil {
			s = &sheet{right: geom.Vec3{Y: 1}.Cross(normal).Unit(), down: 1 / steepness, ends: [2]geom.Vec3{a, a}, settled: ground, thing: part.Placement}
			u.byPlane[key] = s
			u.sheets = append(u.sheets, s)
		}
		s.take(a)
		s.take(b)
		s.take(c)
		sheets[i] = s
	}
	return sheets
}

// join carries u on from sheet to sheet wherever they meet at a corner. A closed wall keeps one seam, as far as
// can be from the first sheet, which is a building's front.
func (u *unwrapper) join() {
	endingAt := [2]map[corner][]*sheet{{}, {}}
	for _, s := range u.sheets {
		for end := range endingAt {
			endingAt[end][s.corner(end)] = append(endingAt[end][s.corner(end)], s)
		}
	}
	for _, first := range u.sheets {
		if first.settled {
			continue
		}
		first.settled = true
		for queue := []*sheet{first}; len(queue) > 0; queue = queue[1:] {
			s := queue[0]
			for end := range endingAt {
				for _, next := range endingAt[1-end][s.corner(end)] {
					if !next.settled {
						next.start = s.at(s.ends[end])[0] - next.ends[1-end].Dot(next.right)
						next.settled = true
						queue = append(queue, next)
					}
				}
				delete(endingAt[1-end], s.corner(end))
			}
		}
	}
}

// laidOn is a copy with the coordinates of each triangle's sheet. A vertex that two sheets share becomes two.
func (m *Mesh) laidOn(sheets []*sheet, size [2]float64) Mesh {
	laid := m.Transformed(geom.Identity())
	owners, owned := make([]*sheet, len(m.Positions)), make([]bool, len(m.Positions))
	for i, vertex := range m.Indices {
		if s := sheets[i/3]; !owned[vertex] {
			owners[vertex], owned[vertex] = s, true
		} else if owners[vertex] != s {
			laid.Indices[i] = laid.copyVertex(int(vertex))
			owners = append(owners, s)
		}
	}
	laid.UVs = inRepeats(len(owners), size, func(v int) [2]float64 { return owners[v].at(laid.Positions[v]) })
	return laid
}

// inRepeats turns metres into repeats of a texture. It takes whole repeats off, so that 32 bits stay fine enough far from the origin.
func inRepeats(count int, size [2]float64, metres func(vertex int) [2]float64) [][2]float32 {
	uvs := make([][2]float32, count)
	var whole [2]float64
	for v := range uvs {
		for axis, length := range metres(v) {
			if v == 0 {
				whole[axis] = math.Floor(length / size[axis])
			}
			uvs[v][axis] = float32(length/size[axis] - whole[axis])
		}
	}
	return uvs
}

// copyVertex adds a vertex like another, and gives its index.
func (m *Mesh) copyVertex(vertex int) uint32 {
	for i := range attributes {
		if a := &attributes[i]; a.In(m) {
			a.set(m, append(a.numbers(m), a.numbers(m)[vertex*a.Width:][:a.Width]...))
		}
	}
	m.Positions = append(m.Positions, m.Positions[vertex])
	m.Normals = append(m.Normals, m.Normals[vertex])
	return uint32(len(m.Positions) - 1)
}
