package navmesh

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Mesh is a level's tiles, which are fetched as a question reaches them.
type Mesh struct {
	*wire.Navigation
	CellSize float64
	// Fetch gives nil for a cell that has no tile. It must give the same tile each time.
	Fetch func(at [2]int) *Tile
}

// Locate finds the place on the mesh for a point that is within a metre of where a walker could stand.
func (m *Mesh) Locate(point Vector) (spot Spot, found bool) {
	reach, least := 1+m.Radius, math.Inf(1)
	cell := func(at float64) int { return int(math.Floor(exact.Clamp(at/m.CellSize, -1e9, 1e9))) }
	for z := cell(point[2] - reach); z <= cell(point[2]+reach); z++ {
		for x := cell(point[0] - reach); x <= cell(point[0]+reach); x++ {
			if tile := m.Fetch([2]int{x, z}); tile != nil {
				if near, miss := tile.locate(point, reach); miss < least {
					spot, least = near, miss
				}
			}
		}
	}
	return spot, spot.Tile != nil
}

// Across gives the triangle beyond one of the three edges of another, and which edge that is of its own.
// Beyond a wall lies nowhere.
func (m *Mesh) Across(p Place, edge int) (beyond Place, entry int) {
	tile, edge := p.Tile, 3*p.Triangle+edge
	if twin := int(tile.across[edge]); twin >= 0 {
		return Place{tile, twin / 3}, twin % 3
	}
	from, to := tile.ends(edge)
	back, at := [2][3]int{tile.wire.Points[to], tile.wire.Points[from]}, tile.At
	for i, axis := range [2]int{0, 2} {
		if line := back[0][axis]; line == back[1][axis] && (line == 0 || line == m.Side) {
			at[i] += 2*line/m.Side - 1
			back[0][axis], back[1][axis] = m.Side-line, m.Side-line
		}
	}
	if at == tile.At {
		return Place{}, 0
	}
	if next := m.Fetch(at); next != nil {
		if twin, met := next.rim[back]; met {
			return Place{next, int(twin / 3)}, int(twin % 3)
		}
	}
	return Place{}, 0
}
