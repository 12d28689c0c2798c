package roof

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

func atHeight(y float64) func(geom.Vec2) geom.Vec3 {
	return func(p geom.Vec2) geom.Vec3 { return p.Up(y) }
}

// draped covers an area with triangles that face up.
func draped(area geom.Polygon, lift func(geom.Vec2) geom.Vec3) (triangles []triangle) {
	for _, t := range geom.Triangulate(area) {
		triangles = append(triangles, triangle{lift(t[0]), lift(t[1]), lift(t[2])})
	}
	return triangles
}

// overturned makes triangles face the other way.
func overturned(triangles []triangle) []triangle {
	for i := range triangles {
		slices.Reverse(triangles[i][:])
	}
	return triangles
}

// addPlane adds triangles that lie in one plane, sharing their corners and their normal.
func addPlane(m *prefab.Mesh, triangles []triangle) {
	var normal geom.Vec3
	for _, t := range triangles {
		normal = normal.Add(t.normal())
	}
	normal = normal.Unit()
	indices := map[geom.Vec3]uint32{}
	for _, t := range triangles {
		for _, corner := range t {
			if _, known := indices[corner]; !known {
				indices[corner] = uint32(len(m.Positions))
				m.Positions = append(m.Positions, corner)
				m.Normals = append(m.Normals, normal)
			}
			m.Indices = append(m.Indices, indices[corner])
		}
	}
}

// addUpright hangs a face from the edge a..b down to two heights. It faces the right of the edge.
func addUpright(m *prefab.Mesh, a, b geom.Vec3, underA, underB float64) {
	const hair = 1e-6
	corners := []geom.Vec3{b, a}
	if a.Y > underA+hair {
		corners = append(corners, a.Plan().Up(underA))
	}
	if b.Y > underB+hair {
		corners = append(corners, b.Plan().Up(underB))
	}
	m.Face(corners...)
}

// addSides adds an upright face along every edge of a polygon.
func addSides(m *prefab.Mesh, p geom.Polygon, bottom, top float64) {
	for _, edge := range p.Edges() {
		addUpright(m, edge[0].Up(top), edge[1].Up(top), bottom, bottom)
	}
}

// sameCurve reports whether two normals part by under about 37°, so that an eight-sided dome keeps its ribs.
func sameCurve(a, b geom.Vec3) bool { return a.Dot(b) > 0.8 }

// sameSlope reports whether two normals also look the same way on plan, which those on either side of a hip do not.
func sameSlope(a, b geom.Vec3) bool {
	return sameCurve(a, b) && a.Plan().Unit().Dot(b.Plan().Unit()) > 0.9
}

// blendNormals averages the normals at each corner that belong together.
func blendNormals(m *prefab.Mesh, together func(a, b geom.Vec3) bool) {
	meeting := map[geom.Vec3][]geom.Vec3{}
	for i, p := range m.Positions {
		meeting[p] = append(meeting[p], m.Normals[i])
	}
	for i, p := range m.Positions {
		var sum geom.Vec3
		for _, other := range meeting[p] {
			if other == m.Normals[i] || together(other, m.Normals[i]) {
				sum = sum.Add(other)
			}
		}
		m.Normals[i] = sum.Unit()
	}
}
