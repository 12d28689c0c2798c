package navmesh

import (
	"fmt"
	"math"
	"testing"

	"github.com/kiln/kiln/internal/wire"
)

// drawn is a mesh with a square of two triangles, 10 m across, in each cell that a map has a letter for: g for
// ground, p for pavement and r for road.
func drawn(t *testing.T, rows ...string) *Mesh {
	tiles := map[[2]int]*Tile{}
	for z, row := range rows {
		for x, letter := range row {
			area, walkable := map[rune]int{'g': wire.AreaGround, 'p': wire.AreaPavement, 'r': wire.AreaRoad}[letter]
			if !walkable {
				continue
			}
			file := wire.NavigationTile{Points: [][3]int{{0, 0, 0}, {0, 0, 10}, {10, 0, 10}, {10, 0, 0}}, Triangles: [][4]int{{0, 1, 2, area}, {0, 2, 3, area}}}
			tile, err := NewTile(file, [2]int{x, z}, 10, 1)
			if err != nil {
				t.Fatal(err)
			}
			tiles[tile.At] = tile
		}
	}
	return &Mesh{&wire.Navigation{Side: 10}, 10, func(at [2]int) *Tile { return tiles[at] }}
}

func TestWaysAreTightAndMindTheirCosts(t *testing.T) {
	costs := Costs{Areas: [4]float64{1, 1, 1, 4}, Link: 1}
	for want, c := range map[string]struct {
		rows     []string
		from, to Vector
	}{
		"ground 1,1 ground 39,27 ":                          {[]string{"gggg", "gggg", "gggg"}, Vector{1, 0, 1}, Vector{39, 0, 27}},
		"ground 5,5 ground 10,20 ground 20,20 ground 25,5 ": {[]string{"g.g", "g.g", "ggg"}, Vector{5, 0, 5}, Vector{25, 0, 5}},
		"": {[]string{"g.", ".g"}, Vector{5, 0, 5}, Vector{15, 0, 15}},
		"pavement 5,5 pavement 10,10 pavement 20,10 pavement 25,5 ": {[]string{"prp", "ppp"}, Vector{5, 0, 5}, Vector{25, 0, 5}},
	} {
		got, last := "", ""
		for _, w := range drawn(t, c.rows...).Path(c.from, c.to, costs) {
			if point := fmt.Sprintf("%g,%g ", math.Round(w.At[0]), math.Round(w.At[2])); point != last {
				got, last = got+w.By+" "+point, point
			}
		}
		if got != want {
			t.Errorf("on %q the way is %q, want %q", c.rows, got, want)
		}
	}
}

func TestATileThatNamesAMissingPointIsRefused(t *testing.T) {
	for _, triangle := range [][4]int{{0, 1, 3, 0}, {0, -1, 2, 0}, {0, 1, 2, 9}} {
		if _, err := NewTile(wire.NavigationTile{Points: make([][3]int, 3), Triangles: [][4]int{triangle}}, [2]int{}, 10, 1); err == nil {
			t.Errorf("%v passes", triangle)
		}
	}
}
