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
