package townplan_test

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// sketch is a map near latitude and longitude 0, drawn in metres.
type sketch struct {
	extract.Extract
	ids map[[2]float64]int64
}

func newSketch() *sketch {
	return &sketch{extract.Extract{Nodes: map[int64]extract.Node{}, Ways: map[int64]extract.Way{}, Relations: map[int64]extract.Relation{}}, map[[2]float64]int64{}}
}

func tagsOf(text string) extract.Tags {
	tags := extract.Tags{}
	for pair := range strings.SplitSeq(text, "|") {
		key, value, _ := strings.Cut(pair, "=")
		tags[key] = value
	}
	return tags
}

func (s *sketch) way(tags string, xz ...float64) int64 {
	way := extract.Way{Tags: tagsOf(tags)}
	for pair := range slices.Chunk(xz, 2) {
		at := [2]float64(pair)
		if s.ids[at] == 0 {
			s.ids[at] = int64(len(s.ids) + 1)
			s.Nodes[s.ids[at]] = extract.Node{Latitude: -at[1] / 110574.276, Longitude: at[0] / 111319.491}
		}
		way.Nodes = append(way.Nodes, s.ids[at])
	}
	s.Ways[int64(len(s.Ways)+1)] = way
	return int64(len(s.Ways))
}

func (s *sketch) box(tags string, x0, z0, x1, z1 float64) int64 {
	return s.way(tags, x0, z0, x1, z0, x1, z1, x0, z1, x0, z0)
}

func (s *sketch) town(t *testing.T) *townplan.Town {
	town, err := townplan.FromMap(&s.Extract, townplan.Options{Origin: &[2]float64{}})
	kilntest.Must(t, err)
	return town
}

func builtArea(town *townplan.Town) (area float64) {
	for i := range town.Buildings {
		area += town.Buildings[i].Area()
	}
	return area
}

func faulted(f townplan.Faults, cause string) (elements []string) {
	for each, names := range f {
		if strings.Contains(each, cause) {
			elements = append(elements, names...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(elements)))
}

func TestTheCorpusHasItsCountsAndAreasAndTakesHipRoofs(t *testing.T) {
	roofs, flat := 0, 0
	for name, want := range map[string][2]float64{
		"helsinki-centre": {444, 499000}, "finland-suburb": {2171, 339336}, "berlin-neukoelln": {126, 26126},
		"london-borough": {29, 14955}, "arizona-interchange": {8, 7764}, "seattle-roundabout": {40, 5246},
	} {
		raw, err := os.ReadFile(filepath.Join(kilntest.Corpus(t), "maps", "osm", name+".osm"))
		kilntest.Must(t, err)
		e, err := extract.Read(t.Context(), raw)
		kilntest.Must(t, err)
		town, err := townplan.FromMap(e, townplan.Options{Roof: "hip"})
		kilntest.Must(t, err)
		size := town.Most.Sub(town.Least)
		t.Logf("%s: %d buildings, %.0f m², on %.0f by %.0f m", name, len(town.Buildings), builtArea(town), size.X, size.Z)
		if float64(len(town.Buildings)) != want[0] || math.Abs(builtArea(town)/want[1]-1) > 0.01 || max(size.X, size.Z) > 3000 {
			t.Errorf("%s: want %v, on under 3 km", name, want)
		}
		for _, b := range town.Buildings {
			for _, outline := range b.Outlines {
				if roofs++; roof.Build(outline, roof.Definition{Shape: "hip", Overhang: 0.4}).Fallback != "" {
					flat++
				}
			}
		}
	}
	if t.Logf("%d of %d hip roofs fell back", flat, roofs); flat*100 >= roofs {
		t.Error("want under 1%")
	}
}

func TestHeightsFollowTheTags(t *testing.T) {
	for tags, want := range map[string]string{
		"height=12.13 m": "0.00 to 12.13, 4 storeys, flat",
		"height=12,5":    "0.00 to 12.50, 4 storeys, flat",
		`height=32'6"`:   "0.00 to 9.91, 3 storeys, flat",
		"height=10|roof:shape=gabled|roof:height=4":                              "0.00 to 10.00, 2 storeys, gable",
		"height=20|min_height=14|roof:shape=9.0":                                 "14.00 to 20.00, 2 storeys, flat",
		"building:levels=5|building:min_level=2|roof:shape=hipped|roof:angle=45": "6.40 to 21.00, 3 storeys, hip",
		"height=NaN|building:levels=2|roof:shape=flat":                           "0.00 to 6.90, 2 storeys, flat",
	} {
		s := newSketch()
		s.box("building=apartments|"+tags, 0, 0, 20, 10)
		m := s.town(t).Buildings[0].Masses[0]
		if got := fmt.Sprintf("%.2f to %.2f, %d storeys, %s", m.Base, m.Top+m.Roof.Height+m.Roof.Parapet, m.Storeys, m.Roof.Shape); got != want {
			t.Errorf("%s: got %s, want %s", tags, got, want)
		}
	}
}

func TestRoofsLieAsMapped(t *testing.T) {
	// The building is long from north to south, and each roof is 4 m high at the point given.
	for tags, high := range map[string]geom.Vec2{
		"gabled": {X: 5}, "gabled|roof:orientation=across": {Z: 10},
		"skillion|roof:direction=E": {Z: 3}, "skillion|roof:direction=0": {X: 3, Z: 20},
	} {
		s := newSketch()
		s.box("building=yes|roof:height=4|height=9|roof:shape="+tags, 0, 0, 10, 20)
		m := s.town(t).Buildings[0].Masses[0]
		if y, _ := roof.Build(m.Footprint, m.Roof).HeightAt(high); math.Abs(y-4) > 0.01 {
			t.Errorf("%s: the roof at %v is %v high", tags, high, y)
		}
	}
}

func TestAWayThatRepeatsAMultipolygonLeavesItsCourtyardOpen(t *testing.T) {
	s := newSketch()
	// The second courtyard touches the outline.
	members := []extract.Member{{Kind: "way", ID: s.box("building=yes", 0, 0, 30, 30), Role: "outer"}, {Kind: "way", ID: s.box("", 10, 10, 20, 20)}, {Kind: "way", ID: s.way("", 0, 0, 6, 2, 2, 6, 0, 0), Role: "inner"}}
	s.Relations[1] = extract.Relation{Members: members, Tags: tagsOf("type=multipolygon|building=yes")}
	if town := s.town(t); len(town.Buildings) != 1 || len(town.Buildings[0].Outlines[0].Holes) != 2 || math.Abs(builtArea(town)-785) > 2 {
		t.Errorf("got %+v", town.Buildings)
	}
}

func TestPartsReplaceTheOutlineThatTheyCover(t *testing.T) {
	s := newSketch()
	s.box("building=yes|height=50", 0, 0, 30, 10)
	s.box("building:part=yes|height=50", 0, 0, 10, 10)
	s.box("building:part=yes|height=8", 10, 0, 30, 10)
	if town := s.town(t); len(town.Buildings) != 1 || len(town.Buildings[0].Masses) != 2 || town.Buildings[0].Masses[1].Top > 8 {
		t.Errorf("got %+v", town.Buildings)
	}
}

func TestEachFaultIsCountedAndFailsNothing(t *testing.T) {
	s := newSketch()
	want := map[string]int64{
		"cross themselves": s.way("building=yes", 0, 0, 10, 10, 10, 0, 0, 10, 0, 0),
		"do not close":     s.way("building=yes", 20, 0, 30, 0, 30, 10),
		"no area":          s.way("building=yes", 40, 0, 45, 0, 50, 0, 40, 0),
		"missing":          s.box("building=yes", 60, 0, 70, 10),
		"8 km":             s.box("building=yes", 9000, 0, 9010, 10),
		"`height`":         s.box("building=yes|height=tall", 0, 20, 30, 40),
		"overlap":          s.box("building=yes", 25, 20, 40, 30),
		"parts of no":      s.box("building:part=yes", 80, 0, 90, 10),
	}
	delete(s.Nodes, s.ids[[2]float64{70, 10}])
	s.way("building=yes", 0, 50, 5, 50, 5, 50.03, 10, 50.03, 10, 60, 0, 60, 0, 50)
	town := s.town(t)
	for cause, id := range want {
		if got := faulted(town.Faults, cause); !slices.Equal(got, []string{extract.Name("way", id)}) {
			t.Errorf("%s: got %v, want way %d", cause, got, id)
		}
	}
	if len(town.Buildings) != 4 || len(town.Buildings[3].Outlines[0].Outline) != 4 || town.Most.X > 100 {
		t.Errorf("got %+v up to %v", town.Buildings, town.Most)
	}
}

func TestRoadsKeepTheirTagsAndAloneSetTheExtent(t *testing.T) {
	s := newSketch()
	s.way("highway=primary|oneway=-1|lanes=3|maxspeed=20 mph|bridge=yes|layer=2", 0, 0, 100, 100)
	s.way("railway=rail", -5000, 50, 50, 50, 5000, 50)
	s.way("waterway=river", 20, -7000, 20, 7000)
	town := s.town(t)
	street, rail := town.Roads[0], town.Roads[1]
	if !street.OneWay || street.Points[0].At.X != 100 || street.Lanes != 3 || math.Abs(street.Speed-8.94) > 0.01 || street.Ground != "bridge" || street.Layer != 2 {
		t.Errorf("got %+v", street)
	}
	if town.Most.X != 116 || rail.Points[2].At.X > 100.01 || math.Abs(town.Areas[0].Outline.Area()-12*132) > 1 {
		t.Errorf("the ground reaches %v, with %+v and %+v", town.Most, rail, town.Areas)
	}
}

func TestTheSeaLiesRightOfTheCoast(t *testing.T) {
	for name, c := range map[string]struct {
		coast []float64
		area  float64
	}{
		"shore":  {[]float64{-500, 70, 50, 70, 500, 70}, 132 * 46},
		"island": {[]float64{0, 0, 0, 100, 100, 100, 100, 0, 0, 0}, 132*132 - 100*100},
		// The end is carried on to the nearest edge, in the east.
		"cut":        {[]float64{-500, 70, 110, 70}, 132 * 46},
		"northwards": {[]float64{30, 105, 30, -5}, 132 * 86},
	} {
		s := newSketch()
		s.way("highway=service", 0, 0, 100, 100)
		s.way("natural=coastline", c.coast...)
		area := 0.0
		for _, sea := range s.town(t).Areas {
			area += sea.Outline.Area()
		}
		if math.Abs(area-c.area) > 1 {
			t.Errorf("%s: the sea covers %v, want %v", name, area, c.area)
		}
	}
}

func FuzzFromMap(f *testing.F) {
	for _, name := range []string{"hamlet.osm", "hamlet.osm.pbf", "sparse.osm.pbf"} {
		raw, err := os.ReadFile("../extract/testdata/" + name)
		kilntest.Must(f, err)
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		e, err := extract.Read(t.Context(), raw)
		if err != nil {
			return
		}
		town, err := townplan.FromMap(e, townplan.Options{})
		if err != nil {
			return
		}
		// JSON refuses a number that is not finite.
		_, err = json.Marshal(town)
		kilntest.Must(t, err)
		for _, b := range town.Buildings {
			for _, m := range b.Masses {
				if flaw := m.Footprint.Flaw(); flaw != nil || m.Top <= m.Base {
					t.Fatalf("%+v: %v", m, flaw)
				}
				roof.Build(m.Footprint, m.Roof)
			}
		}
	})
}

func TestWaterThatTheExtractCutsIsClosedAgainstItsEdge(t *testing.T) {
	for name, c := range map[string]struct {
		banks [][]float64
		area  float64
	}{
		"a river":                  {[][]float64{{-500, -20, 500, -20}, {500, 20, -500, 20}}, 152 * 40},
		"banks that run one way":   {[][]float64{{-500, -20, 500, -20}, {-500, 20, 500, 20}}, 152 * 40},
		"banks cut at the extract": {[][]float64{{-60, -20, 60, -20}, {60, 20, -60, 20}}, 152 * 40},
		"a bank with a gap":        {[][]float64{{-500, -20, -5, -20}, {5, -20, 500, -20}, {500, 20, -500, 20}}, 152 * 40},
		"a river with an island":   {[][]float64{{-500, -20, 500, -20}, {500, 20, -500, 20}, {0, 0, 10, 0, 10, 10, 0, 10, 0, 0}}, 152*40 - 100},
		"wider than its land":      {[][]float64{{-500, -45, 500, -45}, {500, 45, -500, 45}}, 152 * 90},
		"one shore of a lake":      {[][]float64{{-500, 56, 500, 56}}, 152 * 10},
	} {
		s := newSketch()
		s.way("highway=service", -60, -50, 60, -50)
		s.way("highway=service", -60, 50, 60, 50)
		members := []extract.Member{{Kind: "way", ID: 999, Role: "outer"}}
		for _, bank := range c.banks {
			members = append(members, extract.Member{Kind: "way", ID: s.way("", bank...), Role: "outer"})
		}
		s.Relations[1] = extract.Relation{Members: members, Tags: tagsOf("type=multipolygon|natural=water")}
		area := 0.0
		for _, water := range s.town(t).Areas {
			area += water.Outline.Area()
		}
		if math.Abs(area-c.area) > 1 {
			t.Errorf("%s: the water covers %v, want %v", name, area, c.area)
		}
	}
}
