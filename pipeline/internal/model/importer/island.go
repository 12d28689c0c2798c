package importer

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// islandsOf sorts a mesh's triangles into the sets that hang together by their corners. Each is a list of indices.
func islandsOf(mesh *prefab.Mesh) (islands [][]uint32) {
	leaders := mesh.Twins()
	find := func(v uint32) uint32 {
		for leaders[v] != v {
			leaders[v] = leaders[leaders[v]]
			v = leaders[v]
		}
		return v
	}
	for triangle := range slices.Chunk(mesh.Indices, 3) {
		leaders[find(triangle[1])] = find(triangle[0])
		leaders[find(triangle[2])] = find(triangle[0])
	}
	places := map[uint32]int{}
	for triangle := range slices.Chunk(mesh.Indices, 3) {
		leader := find(triangle[0])
		if _, known := places[leader]; !known {
			places[leader] = len(islands)
			islands = append(islands, nil)
		}
		islands[places[leader]] = append(islands[places[leader]], triangle...)
	}
	return islands
}

func pointsAt(mesh *prefab.Mesh, indices []uint32) []geom.Vec3 {
	points := make([]geom.Vec3, len(indices))
	for i, index := range indices {
		points[i] = mesh.Positions[index]
	}
	return points
}
