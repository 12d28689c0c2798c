package townplan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
	"github.com/kiln/kiln/pipeline/internal/level/road"
)

// roadClasses gives the class of each value of highway. Any other link takes the class of its road.
var roadClasses = map[string]string{
	"motorway": "highway", "trunk": "highway", "motorway_link": "slip", "trunk_link": "slip",
	"primary": "street", "secondary": "street", "tertiary": "street", "residential": "street", "unclassified": "street", "road": "street", "busway": "street",
	"service": "lane", "living_street": "lane", "raceway": "lane",
	"pedestrian": "path", "footway": "path", "cycleway": "path", "path": "path", "steps": "path", "bridleway": "path",
	"track": "dirt",
}

func (s *planner) findRoads() {
	for id, way := range byID(s.Ways) {
		t := s.tagged(extract.Name(extract.WayKind, id), way.Tags)
		class := cmp.Or(roadClasses[t.Tags["highway"]], roadClasses[strings.TrimSuffix(t.Tags["highway"], "_link")])
		if t.Tags["aeroway"] == "runway" {
			class = "runway"
		}
		if class != "" && !t.is("area") && !impliedPath(t, class) {
			s.addRoad(t, class, way.Nodes)
		}
	}
}

// impliedPath reports whether a way is a pavement or a crossing, which its street brings with it,
// or a path indoors or underground, which nobody would see.
func impliedPath(t tagged, class string) bool {
	beside := []string{"sidewalk", "crossing"}
	// A pavement that passes through a building needs its passage.
	if t.Tags["tunnel"] == "building_passage" {
		return false
	}
	return class == "path" && (slices.Contains(beside, t.Tags["footway"]) || slices.Contains(beside, t.Tags["cycleway"]) ||
		t.is("indoor") || t.Tags["tunnel"] == "yes" && strings.HasPrefix(t.Tags["layer"], "-") && t.Tags["layer"] != "-1")
}

// findRailways comes after the extent is known, since a railway does not widen it.
func (s *planner) findRailways() {
	for id, way := range byID(s.Ways) {
		t := s.tagged(extract.Name(extract.WayKind, id), way.Tags)
		below := t.is("tunnel") && t.Tags["tunnel"] != "building_passage" || t.Tags["location"] == "underground" ||
			t.Tags["railway"] == "subway" && t.Tags["tunnel"] == "" && strings.HasPrefix(t.Tags["layer"], "-")
		if slices.Contains([]string{"rail", "light_rail", "narrow_gauge", "subway", "preserved", "funicular"}, t.Tags["railway"]) && !below {
			s.addRoad(t, "rail", way.Nodes)
		}
	}
}

func (s *planner) addRoad(t tagged, class string, nodes []int64) {
	way := describeRoad(t, class)
	if t.Tags["oneway"] == "-1" {
		nodes = slices.Clone(nodes)
		slices.Reverse(nodes)
	}
	for i, points := range s.runs(t.name, nodes, class != "rail") {
		way.Points = points
		if i > 0 {
			way.ID = fmt.Sprintf("%s.%d", t.name, i+1)
		}
		s.Roads = append(s.Roads, way)
	}
}

func describeRoad(t tagged, class string) road.Way {
	way := road.Way{ID: t.name, Class: class}
	layer, _ := t.number("layer", plain, -10, 10)
	way.Layer = int(layer)
	switch {
	case t.is("bridge"):
		way.Ground = "bridge"
	case t.is("tunnel") && t.Tags["tunnel"] != "building_passage":
		way.Ground = "tunnel"
	}
	way.Covered = t.is("tunnel") || t.is("covered")
	if class == "rail" || class == "path" {
		return way
	}
	way.Circulates = t.Tags["junction"] == "roundabout" || t.Tags["junction"] == "circular"
	implied := t.Tags["highway"] == "motorway" || way.Circulates
	way.OneWay = slices.Contains([]string{"yes", "true", "1", "-1"}, t.Tags["oneway"]) || implied && t.Tags["oneway"] == ""
	readLanes(t, &way)
	way.Width, _ = t.number("width", lengths, 1, 80)
	// A limit may also be a word, such as none, walk or DE:urban.
	if limit := t.first("maxspeed"); limit != "" && limit[0] <= '9' {
		way.Speed, _ = t.number("maxspeed", speeds, 1, 100)
	}
	way.NoPavement = slices.Contains([]string{"no", "none"}, cmp.Or(t.Tags["sidewalk"], t.Tags["sidewalk:both"]))
	if class == "lane" && t.Tags["tunnel"] == "building_passage" {
		way.NoPavement = true
	}
	if class == "lane" && slices.Contains([]string{"driveway", "alley", "emergency_access"}, t.Tags["service"]) {
		way.Lanes, way.NoPavement = cmp.Or(way.Lanes, 1), true
		way.Width = cmp.Or(way.Width, float64(3*float64(way.Lanes)))
	}
	return way
}

// runs gives the stretches of a way whose nodes are known and lie in the window.
func (s *planner) runs(name string, nodes []int64, warn bool) (runs [][]road.WayPoint) {
	var run []road.WayPoint
	end := func() {
		if len(run) > 1 {
			runs = append(runs, run)
		}
		run = nil
	}
	var before *road.WayPoint
	for _, id := range nodes {
		node, known := s.Nodes[id]
		if !known {
			s.Faults.Add("roads with nodes missing from the file, which were cut short", name)
			end()
			before = nil
			continue
		}
		p := road.WayPoint{ID: extract.Name(extract.NodeKind, id), At: s.place(node), Control: control(node.Tags)}
		p.Facing = map[string]int{"forward": 1, "backward": -1}[cmp.Or(node.Tags["traffic_signals:direction"], node.Tags["direction"])]
		// A road that leaves a crop ends at its edge. One that leaves the whole reach has a stray node.
		if before != nil && (s.Size != nil || !warn) {
			run = append(run, s.edgePoints(name, *before, p)...)
		}
		before = &p
		if s.wants(p.At) {
			run = append(run, p)
			continue
		}
		end()
		if warn {
			s.tooFar(name)
		}
	}
	end()
	return runs
}

// edgePoints gives the places where a way comes into the window, and leaves it, between two of its nodes.
func (s *planner) edgePoints(name string, a, b road.WayPoint) (points []road.WayPoint) {
	from, to, some := clipSegment(a.At, b.At, geom.Rectangle(s.window.Min.Plan(), s.window.Max.Plan()))
	if some && !s.wants(a.At) {
		points = append(points, road.WayPoint{ID: name + "@" + a.ID + "-" + b.ID, At: from})
	}
	if some && !s.wants(b.At) {
		points = append(points, road.WayPoint{ID: name + "@" + b.ID, At: to})
	}
	return points
}

func control(tags extract.Tags) string {
	return map[string]string{"traffic_signals": "lights", "crossing": "crossing"}[tags["highway"]]
}
