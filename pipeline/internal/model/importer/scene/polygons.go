package scene

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Polygons turns faces whose corners each have their own normal, colour and place on a texture into meshes.
type Polygons struct {
	// Points has three numbers for each point.
	Points []float32
	Meshes []*Mesh
	// Sources gives, for each mesh, the point that each of its vertices came from.
	Sources [][]int32
	*Budget

	numbers map[*Material]int
	// latest is, for each point, the last of its vertices, counted from 1.
	latest    []int32
	vertices  []vertex
	triangles int
	face      []uint32
	outline   []geom.Vec3
}

// Corner is a corner of a face. Its Point must be in range.
type Corner struct {
	Point int32
	// Normal is zero where the face's own is meant.
	Normal [3]float32
	// UV counts from the bottom left, and Color is linear.
	UV    [2]float32
	Color [4]float32
}

// Face is a flat polygon. HasUVs and HasColors say which fields of its corners count.
type Face struct {
	Corners           []Corner
	Material          *Material
	HasUVs, HasColors bool
}

// vertex is where a corner went, and the vertex of the same point that came before it, counted from 1.
type vertex struct {
	mesh, earlier int32
	index         uint32
}

// Add triangulates a face of three or more corners.
func (p *Polygons) Add(f *Face) error {
	p.triangles += len(f.Corners) - 2
	if p.triangles > MaxTriangles {
		return TooMany("triangles", MaxTriangles)
	}
	number := p.meshOf(f.Material)
	mesh := p.Meshes[number]
	if f.HasUVs && mesh.UVs == nil {
		mesh.UVs = make([]float32, len(mesh.Positions)/3*2)
	}
	if f.HasColors && mesh.Colors == nil {
		mesh.Colors = slices.Repeat([]float32{1}, len(mesh.Positions)/3*4)
	}
	p.face, p.outline = p.face[:0], p.outline[:0]
	mesh.Indices = Roomy(mesh.Indices, 3*len(f.Corners))
	for _, corner := range f.Corners {
		corner.UV[1] = 1 - corner.UV[1]
		if !f.HasColors {
			corner.Color = [4]float32{1, 1, 1, 1}
		}
		p.face = append(p.face, p.vertex(number, &corner))
		p.outline = append(p.outline, Vector(p.Points[3*corner.Point:]))
	}
	var err error
	mesh.Indices, err = appendTriangles(mesh.Indices, p.face, p.outline, p.Budget)
	return err
}

func (p *Polygons) meshOf(m *Material) int {
	if last := len(p.Meshes) - 1; last >= 0 && p.Meshes[last].Material == m {
		return last
	}
	number, known := p.numbers[m]
	if known {
		return number
	}
	if p.numbers == nil {
		p.numbers = map[*Material]int{}
	}
	p.numbers[m] = len(p.Meshes)
	p.Meshes = append(p.Meshes, &Mesh{Material: m})
	p.Sources = append(p.Sources, nil)
	return len(p.Meshes) - 1
}

// vertex finds or adds a corner's vertex. It looks only at a point's last few, and baking welds whatever that misses.
func (p *Polygons) vertex(number int, c *Corner) uint32 {
	const looks = 6
	if missing := len(p.Points)/3 - len(p.latest); missing > 0 {
		p.latest = append(p.latest, make([]int32, missing)...)
	}
	mesh := p.Meshes[number]
	for at, look := p.latest[c.Point], 0; at > 0 && look < looks; look++ {
		v := p.vertices[at-1]
		if int(v.mesh) == number && mesh.holds(v.index, c) {
			return v.index
		}
		at = v.earlier
	}
	index := uint32(len(mesh.Positions) / 3)
	p.vertices = append(Roomy(p.vertices, 1), vertex{mesh: int32(number), earlier: p.latest[c.Point], index: index})
	p.latest[c.Point] = int32(len(p.vertices))
	p.Sources[number] = append(Roomy(p.Sources[number], 1), c.Point)
	mesh.Positions = append(Roomy(mesh.Positions, 3), p.Points[3*c.Point:][:3]...)
	mesh.Normals = append(Roomy(mesh.Normals, 3), c.Normal[:]...)
	if mesh.UVs != nil {
		mesh.UVs = append(Roomy(mesh.UVs, 2), c.UV[:]...)
	}
	if mesh.Colors != nil {
		mesh.Colors = append(mesh.Colors, c.Color[:]...)
	}
	return index
}

func (m *Mesh) holds(index uint32, c *Corner) bool {
	return [3]float32(m.Normals[3*index:]) == c.Normal &&
		(m.UVs == nil || [2]float32(m.UVs[2*index:]) == c.UV) &&
		(m.Colors == nil || [4]float32(m.Colors[4*index:]) == c.Color)
}

// Roomy is a list with room for some more. It doubles, where append would copy a long list every quarter.
func Roomy[T any](list []T, more int) []T {
	if cap(list)-len(list) < more {
		return slices.Grow(list, len(list)+more)
	}
	return list
}

// Linear is a colour whose red, green and blue were sRGB levels.
func Linear(color [4]float32) [4]float32 {
	for i, level := range color[:3] {
		color[i] = float32(exact.Linear(Fraction(float64(level))))
	}
	return color
}
