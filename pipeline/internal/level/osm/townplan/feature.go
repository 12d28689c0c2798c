package townplan

import (
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
)

// feature is something that has an area: a closed way or a multipolygon.
type feature struct {
	name string
	tags extract.Tags
	// ways are the pieces of its rings, as node ids. A way that the file lacks is nil.
	ways [][]int64
	// inner marks the pieces of holes.
	inner []bool
}

// features lists the multipolygons, and then the tagged ways.
func (s *planner) features() (features []feature) {
	for id, relation := range byID(s.Relations) {
		if relation.Tags["type"] != "multipolygon" {
			continue
		}
		f := feature{name: extract.Name(extract.RelationKind, id), tags: relation.Tags}
		seen := map[int64]bool{}
		for _, member := range relation.Members {
			if member.Kind != extract.WayKind || seen[member.ID] {
				continue
			}
			way := s.Ways[member.ID]
			if member.Nodes != nil {
				way.Nodes = member.Nodes
			}
			f.ways = append(f.ways, way.Nodes)
			f.inner = append(f.inner, member.Role == "inner")
			seen[member.ID] = true
			// Old maps tag the outer way and leave the relation bare.
			if len(f.tags) == 1 && member.Role != "inner" {
				f.tags = merged(way.Tags, f.tags)
			}
		}
		features = append(features, f)
	}
	for id, way := range byID(s.Ways) {
		if way.Tags != nil {
			features = append(features, feature{extract.Name(extract.WayKind, id), way.Tags, [][]int64{way.Nodes}, []bool{false}})
		}
	}
	return features
}

// merged is some tags with others laid over them.
func merged(under, over extract.Tags) extract.Tags {
	tags := extract.Tags{}
	maps.Copy(tags, under)
	maps.Copy(tags, over)
	return tags
}

// loops joins the feature's outer or inner ways end to end. It reports false if any is left open.
func (f feature) loops(inner bool) (loops [][]int64, closed bool) {
	ends := map[int64][]int{}
	used := make([]bool, len(f.ways))
	for i, way := range f.ways {
		used[i] = f.inner[i] != inner || len(way) < 2
		if !used[i] {
			ends[way[0]], ends[way[len(way)-1]] = append(ends[way[0]], i), append(ends[way[len(way)-1]], i)
		}
	}
	for i, way := range f.ways {
		if used[i] {
			continue
		}
		loop := slices.Clone(way)
		for used[i] = true; loop[0] != loop[len(loop)-1]; {
			end := loop[len(loop)-1]
			next := slices.IndexFunc(ends[end], func(j int) bool { return !used[j] })
			if next < 0 {
				return nil, false
			}
			piece := slices.Clone(f.ways[ends[end][next]])
			used[ends[end][next]] = true
			if piece[0] != end {
				slices.Reverse(piece)
			}
			loop = append(loop, piece[1:]...)
		}
		loops = append(loops, untangled(loop)...)
	}
	return loops, true
}

// untangled splits a closed way wherever it passes through a node twice.
func untangled(closed []int64) (loops [][]int64) {
	var path []int64
	places := map[int64]int{}
	for _, id := range closed {
		from, again := places[id]
		if !again {
			places[id] = len(path)
			path = append(path, id)
			continue
		}
		if len(path)-from > 2 {
			loops = append(loops, slices.Clone(path[from:]))
		}
		for _, done := range path[from+1:] {
			delete(places, done)
		}
		path = path[:from+1]
	}
	return loops
}
