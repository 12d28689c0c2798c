package navigation

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/navmesh"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

type joinParams struct {
	Grid   grid
	Tiles  []stored
	Climbs []climb `json:",omitempty"`
	// Goals should be in reach of the level's largest floor, or of one of the Starts.
	Goals, Starts [][3]float64
}

type joined struct {
	// Tiles have their links now.
	Tiles     []stored
	Triangles int
	// Verdicts runs beside the goals.
	Verdicts []verdict
}

type verdict int

const (
	reached verdict = iota
	noFloor
	cutOff
)

// joinStep is the one step that sees the whole mesh. It adds the links, and tries the goals.
var joinStep = engine.Define("navigation.join", func(t *engine.Task, p joinParams) (result joined, err error) {
	tiles := map[[2]int]*navmesh.Tile{}
	for _, each := range p.Tiles {
		file, err := readJSON[wire.NavigationTile](t, each.Blob)
		if err == nil {
			tiles[each.At], err = navmesh.NewTile(file, each.At, p.Grid.Side, p.Grid.column())
		}
		if err = cmp.Or(err, t.Context().Err()); err != nil {
			return result, err
		}
		result.Triangles += len(file.Triangles)
	}
	mesh := &navmesh.Mesh{Navigation: &p.Grid.Navigation, CellSize: p.Grid.Cell, Fetch: func(at [2]int) *navmesh.Tile { return tiles[at] }}
	land := islands{mesh: mesh, numbers: map[*navmesh.Tile][]int32{}, linked: map[navmesh.Place][]navmesh.Place{}}
	links := land.link(p.Climbs)
	for _, each := range p.Tiles {
		if len(links[each.At]) > 0 {
			each.Blob, err = withLinks(t, each.Blob, links[each.At])
		}
		if err = cmp.Or(err, t.Context().Err()); err != nil {
			return result, err
		}
		result.Tiles = append(result.Tiles, each)
		land.survey(tiles[each.At])
	}
	result.Verdicts = land.try(p.Goals, p.Starts)
	return result, nil
})

func withLinks(t *engine.Task, tile store.Blob, links []wire.Link) (store.Blob, error) {
	file, err := readJSON[wire.NavigationTile](t, tile)
	if err != nil {
		return tile, err
	}
	file.Links = links
	return putJSON(t, file)
}

// islands numbers the parts of the mesh between which there is no way, from 1.
type islands struct {
	mesh    *navmesh.Mesh
	numbers map[*navmesh.Tile][]int32
	linked  map[navmesh.Place][]navmesh.Place
	sizes   []float64
}

// link joins the ends of each climb both ways, and gives the links by the tile that they start in.
func (s *islands) link(climbs []climb) map[[2]int][]wire.Link {
	links := map[[2]int][]wire.Link{}
	add := func(kind string, from, to navmesh.Spot) {
		links[from.Tile.At] = append(links[from.Tile.At], wire.Link{Kind: kind, From: from.At, To: to.At})
		s.linked[from.Place] = append(s.linked[from.Place], to.Place)
	}
	for _, c := range climbs {
		if foot, top, found := c.ends(s.mesh); found {
			add(c.Kind, foot, top)
			add(c.Kind, top, foot)
		}
	}
	return links
}

func (s *islands) number(p navmesh.Place) *int32 {
	if s.numbers[p.Tile] == nil {
		s.numbers[p.Tile] = make([]int32, p.Tile.Triangles())
	}
	return &s.numbers[p.Tile][p.Triangle]
}

// survey floods every island that touches a tile and has no number yet.
func (s *islands) survey(tile *navmesh.Tile) {
	for i := range tile.Triangles() {
		var open []navmesh.Place
		visit := func(p navmesh.Place) {
			if p.Tile != nil && *s.number(p) == 0 {
				*s.number(p) = int32(len(s.sizes) + 1)
				open = append(open, p)
			}
		}
		visit(navmesh.Place{Tile: tile, Triangle: i})
		size := 0.0
		for n := 0; n < len(open); n++ {
			size += float64(open[n].Size())
			for edge := range 3 {
				beyond, _ := s.mesh.Across(open[n], edge)
				visit(beyond)
			}
			for _, beyond := range s.linked[open[n]] {
				visit(beyond)
			}
		}
		if len(open) > 0 {
			s.sizes = append(s.sizes, size)
		}
	}
}

func (s *islands) try(goals, starts [][3]float64) []verdict {
	open := map[int32]bool{}
	if len(s.sizes) > 0 {
		open[int32(slices.Index(s.sizes, slices.Max(s.sizes))+1)] = true
	}
	for _, start := range starts {
		if spot, found := s.mesh.Locate(start); found {
			open[*s.number(spot.Place)] = true
		}
	}
	verdicts := make([]verdict, len(goals))
	for i, goal := range goals {
		if spot, found := s.mesh.Locate(goal); !found {
			verdicts[i] = noFloor
		} else if !open[*s.number(spot.Place)] {
			verdicts[i] = cutOff
		}
	}
	return verdicts
}
