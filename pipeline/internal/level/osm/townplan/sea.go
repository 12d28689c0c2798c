package townplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
)

// shoreEnd is where the coast crosses the edge of the ground.
type shoreEnd struct {
	at geom.Vec2
	// leaves is set where the sea's outline leaves the ground, and goes on along the edge.
	leaves bool
	corner bool
}

// addSea closes the coastline along the edge of the ground. A coastline has the land on its left.
// One that ends inland encloses nothing that can be trusted, so the sea is then left out.
func (s *planner) addSea() {
	var names []string
	var edges [][2]geom.Vec2
	var ends []shoreEnd
	for id, way := range byID(s.Ways) {
		had := len(edges)
		for i := 1; i < len(way.Nodes) && way.Tags["natural"] == "coastline"; i++ {
			from, known := s.Nodes[way.Nodes[i]]
			to, alsoKnown := s.Nodes[way.Nodes[i-1]]
			a, b := s.place(from), s.place(to)
			edge, inside := s.withinGround(a, b)
			if !known || !alsoKnown || !inside {
				continue
			}
			edges = append(edges, edge)
			if edge[0] != a {
				ends = append(ends, shoreEnd{at: edge[0]})
			}
			if edge[1] != b {
				ends = append(ends, shoreEnd{at: edge[1], leaves: true})
			}
		}
		if len(edges) > had {
			names = append(names, extract.Name(extract.WayKind, id))
		}
	}
	edges = append(edges, s.offshoreEdges(ends, edges)...)
	if !balanced(edges) {
		for _, name := range names {
			s.Faults.Add("coastlines that end inside the map, which were skipped", name)
		}
		return
	}
	for _, p := range geom.Assemble(edges) {
		s.addArea("sea", Water, p)
	}
}

// withinGround is the part of a segment that lies on the ground. An end that is on it stays exactly as it was.
func (s *planner) withinGround(a, b geom.Vec2) (edge [2]geom.Vec2, some bool) {
	ground := geom.Rectangle(s.Least, s.Most)
	for i := range ground {
		from, to := ground.Edge(i)
		sa, sb := to.Sub(from).Cross(a.Sub(from)), to.Sub(from).Cross(b.Sub(from))
		switch {
		case sa <= 0 && sb <= 0:
			return edge, false
		case sa < 0:
			a = a.Lerp(b, sa/(sa-sb))
		case sb < 0:
			b = a.Lerp(b, sa/(sa-sb))
		}
	}
	return [2]geom.Vec2{a, b}, a != b
}

// offshoreEdges gives the stretches of the ground's edge that lie at sea: all of it round an island.
func (s *planner) offshoreEdges(ends []shoreEnd, coast [][2]geom.Vec2) (edges [][2]geom.Vec2) {
	area := 0.0
	for _, e := range coast {
		area += e[0].Cross(e[1])
	}
	wet := area < 0
	for _, corner := range geom.Rectangle(s.Least, s.Most) {
		ends = append(ends, shoreEnd{at: corner, corner: true})
	}
	centre := s.Least.Lerp(s.Most, 0.5)
	slices.SortStableFunc(ends, func(a, b shoreEnd) int { return cmp.Compare(a.at.Sub(centre).Heading(), b.at.Sub(centre).Heading()) })
	// The first round only learns whether the walk starts at sea.
	for i := range 2 * len(ends) {
		end := ends[i%len(ends)]
		if !end.corner {
			wet = end.leaves
		}
		if wet && i >= len(ends) {
			edges = append(edges, [2]geom.Vec2{end.at, ends[(i+1)%len(ends)].at})
		}
	}
	return edges
}

// balanced reports whether as many edges leave each point as arrive.
func balanced(edges [][2]geom.Vec2) bool {
	leaving, off := map[geom.Vec2]float64{}, 0.0
	for _, e := range edges {
		leaving[e[0]]++
		leaving[e[1]]--
	}
	for _, count := range leaving {
		off += math.Abs(count)
	}
	return off == 0
}
