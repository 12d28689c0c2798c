package prefab

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Mesh is indexed triangles that run anticlockwise seen from outside. Normals has one unit vector for
// each position. The other attributes are each either empty or as long as Positions.
type Mesh struct {
	Positions []geom.Vec3
	Normals   []geom.Vec3
	// Tints multiply the material's colour.
	Tints []Color
	// Shades is baked occlusion, from 0 (dark) to 1 (open). It is apart so that a level can leave it out.
	Shades  []float32
	UVs     [][2]float32
	Indices []uint32
	// Tangents are a file's own: the way that u rises, and 1 or -1 for the side that v lies on.
	Tangents []Value
	// Joints are places in the part's skin, and their Weights add up to 1.
	Joints, Weights []Value
	// MorphRows are places in the offsets of the part's morphs.
	MorphRows []float32
}

// Triangles counts the triangles.
func (m *Mesh) Triangles() int { return len(m.Indices) / 3 }

// Triangle gives the corners of triangle i.
func (m *Mesh) Triangle(i int) (a, b, c geom.Vec3) {
	return m.Positions[m.Indices[3*i]], m.Positions[m.Indices[3*i+1]], m.Positions[m.Indices[3*i+2]]
}

// Face adds a flat convex polygon whose corners run anticlockwise seen from outside. It leaves out
// triangles that have no area. The caller extends any other attribute that the mesh has.
func (m *Mesh) Face(corners ...geom.Vec3) {
	first := uint32(len(m.Positions))
	var normal geom.Vec3
	for i := 2; i < len(corners); i++ {
		if across := corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])); across.Dot(across) > 1e-20 {
			normal = normal.Add(across)
			m.Indices = append(m.Indices, first, first+uint32(i-1), first+uint32(i))
		}
	}
	if normal == (geom.Vec3{}) {
		return
	}
	m.Positions = append(m.Positions, corners...)
	m.Normals = slices.Grow(m.Normals, len(corners))
	normal = normal.Unit()
	for range corners {
		m.Normals = append(m.Normals, normal)
	}
}

// Append adds the triangles of other.
func (m *Mesh) Append(other *Mesh) {
	first := uint32(len(m.Positions))
	for i := range attributes {
		if a := &attributes[i]; a.In(m) || a.In(other) {
			a.set(m, append(a.filled(m), a.filled(other)...))
		}
	}
	m.Positions = append(m.Positions, other.Positions...)
	m.Normals = append(m.Normals, other.Normals...)
	for _, index := range other.Indices {
		m.Indices = append(m.Indices, first+index)
	}
}

// Loose is a mesh with a vertex of its own for each of some indices.
func (m *Mesh) Loose(order []uint32) Mesh {
	var picked Mesh
	for i, index := range order {
		picked.Positions = append(picked.Positions, m.Positions[index])
		picked.Normals = append(picked.Normals, m.Normals[index])
		picked.Indices = append(picked.Indices, uint32(i))
	}
	for _, a := range attributes {
		if !a.In(m) {
			continue
		}
		values := make([]float32, 0, a.Width*len(order))
		for _, index := range order {
			values = append(values, a.numbers(m)[a.Width*int(index):][:a.Width]...)
		}
		a.set(&picked, values)
	}
	return picked
}

// Transformed is a moved copy, which still faces outwards when t mirrors.
func (m *Mesh) Transformed(t geom.Transform) Mesh {
	moved := Mesh{Positions: slices.Clone(m.Positions), Normals: slices.Clone(m.Normals), Indices: slices.Clone(m.Indices)}
	for _, a := range attributes {
		numbers := slices.Clone(a.numbers(m))
		for i := 0; a.Move != nil && i < len(numbers); i += a.Width {
			value := a.Move(a.At(m, i/a.Width), t)
			copy(numbers[i:], value[:a.Width])
		}
		a.set(&moved, numbers)
	}
	normals := t.Normals()
	for i, p := range m.Positions {
		moved.Positions[i] = t.Point(p)
		moved.Normals[i] = normals.Direction(m.Normals[i]).Unit()
	}
	if t.Determinant() < 0 {
		for i := 0; i < len(moved.Indices); i += 3 {
			moved.Indices[i+1], moved.Indices[i+2] = moved.Indices[i+2], moved.Indices[i+1]
		}
	}
	return moved
}

// Twins gives, for each vertex, the first one at the same position.
func (m *Mesh) Twins() []uint32 {
	twins := make([]uint32, len(m.Positions))
	first := make(map[geom.Vec3]uint32, len(m.Positions)/2)
	for i, p := range m.Positions {
		if _, seen := first[p]; !seen {
			first[p] = uint32(i)
		}
		twins[i] = first[p]
	}
	return twins
}
