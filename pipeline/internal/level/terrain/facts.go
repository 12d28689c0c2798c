package terrain

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// liquidsOf gives the surfaces of the water and the lava among a cell's parts, for a game to ask about.
func liquidsOf(parts []prefab.Part) (liquids []wire.Collider) {
	for _, part := range parts {
		if part.Material.Surface != prefab.Water && part.Name != "water" && part.Name != wire.Lava {
			continue
		}
		var points []geom.Vec3
		numbers := map[geom.Vec3]int{}
		triangles := make([][3]int, part.Mesh.Triangles())
		for i, index := range part.Mesh.Indices {
			p := part.Mesh.Positions[index]
			if _, seen := numbers[p]; !seen {
				numbers[p] = len(points)
				points = append(points, p)
			}
			triangles[i/3][i%3] = numbers[p]
		}
		if len(triangles) > 0 {
			liquids = append(liquids, prefab.MeshCollider(points, triangles, part.Material.Name))
		}
	}
	return liquids
}

// materialMap names the material of each square metre of a cell, or of larger squares in a cell of over 256 m.
// It is nil when the cell's own material covers it all.
func (s *surface) materialMap() *wire.MaterialMap {
	const mostSquares = 256
	if len(s.Biomes) == 1 && len(s.Patches) == 0 {
		return nil
	}
	corners := s.corners(s.whole())
	box := geom.BoundsOf(s.point(corners[0]), s.point(corners[1]), s.point(corners[2]))
	size := box.Size()
	m := &wire.MaterialMap{Columns: int(min(math.Ceil(size.X), mostSquares)), Rows: int(min(math.Ceil(size.Z), mostSquares))}
	for square := range m.Columns * m.Rows {
		across := (float64(square%m.Columns) + 0.5) / float64(m.Columns)
		down := (float64(square/m.Columns) + 0.5) / float64(m.Rows)
		name := s.materialAt(box, across, down)
		if !slices.Contains(m.Names, name) {
			m.Names = append(m.Names, name)
		}
		if number := slices.Index(m.Names, name); square == 0 || number != m.Runs[len(m.Runs)-1][1] {
			m.Runs = append(m.Runs, [2]int{square, number})
		}
	}
	if slices.Equal(m.Names, []string{s.material.Name}) {
		return nil
	}
	return m
}

// materialAt names what shows at some shares of the way across and down the cell's box.
func (s *surface) materialAt(box geom.Bounds, across, down float64) string {
	at := geom.Vec2{X: exact.Lerp(box.Min.X, box.Max.X, across), Z: exact.Lerp(box.Min.Z, box.Max.Z, down)}
	for _, p := range s.Patches {
		if p.Area.Contains(at) {
			return p.Material.Name
		}
	}
	all := s.whole()
	column, u := math.Modf(exact.Lerp(float64(all.west), float64(all.east), across))
	row, v := math.Modf(exact.Lerp(float64(all.north), float64(all.south), down))
	i, below := s.index(int(column), int(row)), s.index(int(column), int(row)+1)
	mixed := func(sample func(int) geom.Vec3) geom.Vec3 {
		return sample(i).Lerp(sample(i+1), u).Lerp(sample(below).Lerp(sample(below+1), u), v)
	}
	_, top := blend(s.Biomes, mixed(s.point), mixed(s.normal).Unit())
	return s.Biomes[top].Material.Name
}
