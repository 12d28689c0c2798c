package townplan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
)

// Water is the material of lakes, rivers and the sea.
const Water = "water"

// Area is ground of another material.
type Area struct {
	Name     string
	Material string
	Outline  geom.Polygon
}

// covers gives the material of the first row whose tag an element has.
var covers = []struct{ key, values, material string }{
	{"natural", "water", Water},
	{"waterway", "riverbank dock", Water},
	{"landuse", "basin reservoir pond", Water},
	{"leisure", "swimming_pool", "pool"},
	{"natural", "wood scrub wetland", "moss"},
	{"landuse", "forest", "moss"},
	{"natural", "sand beach", "sand"},
	{"leisure", "playground", "sand"},
	{"natural", "bare_rock scree shingle", "rock"},
	{"natural", "grassland heath", "grass"},
	{"landuse", "grass meadow village_green recreation_ground cemetery allotments orchard vineyard", "grass"},
	{"leisure", "park garden common golf_course dog_park", "grass"},
	{"leisure", "pitch", "lawn"},
	{"landuse", "flowerbed", "lawn"},
	{"landuse", "farmland", "grass-dry"},
	{"landuse", "construction brownfield", "dirt"},
	{"landuse", "railway", "gravel"},
	{"amenity", "parking", "concrete-dark"},
	{"place", "square", "cobble"},
	{"highway", "pedestrian footway", "cobble"},
}

// streamWidths gives the usual width of each kind of waterway, in metres.
var streamWidths = map[string]float64{"river": 12, "canal": 10, "stream": 2.5, "drain": 1.2, "ditch": 1}

func coverOf(f feature) string {
	// A closed path is a loop, unless it says that it is a square.
	loop := f.tags["highway"] != "" && f.tags["area"] != "yes" && f.tags["type"] != "multipolygon"
	if loop || f.tags["building"] != "" || f.tags["location"] == "underground" || f.tags["parking"] == "underground" {
		return ""
	}
	for _, c := range covers {
		if value := f.tags[c.key]; value != "" && slices.Contains(strings.Fields(c.values), value) {
			return c.material
		}
	}
	return ""
}

// findAreas lays streams on top, then smaller areas over larger ones, and the sea under them all.
func (s *planner) findAreas(features []feature) {
	for _, f := range features {
		if material := coverOf(f); material != "" {
			for _, p := range s.polygons(f) {
				s.addArea(f.name, material, p)
			}
		}
	}
	slices.SortStableFunc(s.Areas, func(a, b Area) int { return cmp.Compare(a.Outline.Area(), b.Outline.Area()) })
	land := s.Areas
	s.Areas = nil
	for id, way := range byID(s.Ways) {
		if t := s.tagged(extract.Name(extract.WayKind, id), way.Tags); streamWidths[t.Tags["waterway"]] > 0 && !t.is("tunnel") {
			s.addStream(t, way.Nodes)
		}
	}
	s.Areas = append(s.Areas, land...)
	s.addSea()
}

func (s *planner) addArea(name, material string, p geom.Polygon) {
	for _, piece := range p.ClipTo(geom.Rectangle(s.Least, s.Most)) {
		s.Areas = append(s.Areas, Area{name, material, piece})
	}
}

// addStream covers each stretch of a waterway with a strip whose pointed ends fill the bends.
func (s *planner) addStream(t tagged, nodes []int64) {
	width, _ := t.number("width", lengths, 0.1, 2000)
	half := cmp.Or(width, streamWidths[t.Tags["waterway"]]) / 2
	for i := 1; i < len(nodes); i++ {
		from, known := s.Nodes[nodes[i-1]]
		to, alsoKnown := s.Nodes[nodes[i]]
		if a, b := s.place(from), s.place(to); known && alsoKnown && a != b {
			along := b.Sub(a).Unit().Scale(half)
			strip := geom.Ring{a.Sub(along), a.Add(along.Right()), b.Add(along.Right()), b.Add(along), b.Add(along.Left()), a.Add(along.Left())}
			s.addArea(t.name, Water, geom.Polygon{Outline: strip})
		}
	}
}
