package osm_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// A mapCase is one of the small maps in testdata, built round the place that it was drawn at.
type mapCase struct {
	*testing.T
	*kilntest.Output
	level *content.Level
}

func buildCase(t *testing.T, name string, edits ...string) mapCase {
	raw, err := os.ReadFile("testdata/" + name + ".osm")
	kilntest.Must(t, err)
	origin := "[50, 10]"
	if strings.Contains(string(raw), `lat="60.`) {
		origin = "[60, 24]"
	}
	text := strings.NewReplacer(edits...).Replace(string(raw))
	p := kilntest.New(t, map[string]string{"a.yaml": "level: a\nminimap: 0\nbatch: {cell: 256}\nosm: {file: a.osm, origin: " + origin + "}", "a.osm": text})
	out := p.Build()
	level, _ := p.Level("a")
	return mapCase{t, out, level}
}

func (c mapCase) stat(name string) float64 { return c.Manifest.Assets["level/a"].Stats[name] }

// cast is the first thing within 200 m, going up or down from a point.
func (c mapCase) cast(x, y, z, up float64) content.Hit {
	hit, _, err := c.level.Cast(c.Context(), [3]float64{x, y, z}, [3]float64{0, up, 0}, 200)
	kilntest.Must(c.T, err)
	return hit
}

func (c mapCase) tops(want map[[2]float64]float64) {
	c.Helper()
	for at, height := range want {
		// A parapet takes the last metre of a mapped height.
		if got := c.cast(at[0], 150, at[1], -1).At[1]; got > height+0.3 || got < height-1.1 {
			c.Errorf("the top at %v is at %.1f m, want %g", at, got, height)
		}
	}
}

func (c mapCase) clear() *kilntest.Traffic {
	c.Helper()
	traffic := c.Traffic("a")
	if blocked, paths := traffic.Blocked(); len(blocked) > 0 || paths == 0 {
		c.Errorf("of %d lanes and turns: %q", paths, blocked)
	}
	return traffic
}

func TestARoadPassesThroughItsPassage(t *testing.T) {
	buildCase(t, "building-passage", `<tag k="tunnel"`, `<tag k="lanes" v="1"/><tag k="tunnel"`).clear()
	c := buildCase(t, "building-passage")
	c.clear()
	c.tops(map[[2]float64]float64{{0, 0}: 15, {10, 0}: 15})
	if ceiling := c.cast(0, 1, 0, 1); ceiling.At[1] < 3.8 || ceiling.At[1] > 7 || ceiling.Collider.Placement != "way/102" {
		t.Errorf("over the road is %+v", ceiling)
	}
}

func TestPartsShapeTheirBuilding(t *testing.T) {
	if under := buildCase(t, "parts-open-below").cast(0, 1, 0, 1); math.Abs(under.At[1]-8) > 0.01 {
		t.Errorf("the raised part starts at %v", under.At)
	}
	buildCase(t, "parts-stacked").tops(map[[2]float64]float64{{17, 0}: 10, {11.5, 0}: 30, {0, 0}: 50})
	buildCase(t, "tower-on-podium").tops(map[[2]float64]float64{{63, -25}: 100, {63, -10}: 10, {75, -26}: 10, {3, -3}: 10})
	// A low part is an annex, which the outline must not swallow.
	buildCase(t, "parts-stacked", `v="10"`, `v="70"`).tops(map[[2]float64]float64{{17, 0}: 70, {0, 0}: 50})
	buildCase(t, "underground-building").tops(map[[2]float64]float64{{0, 0}: 0})
}

func TestRailwaysCrossTheMapWhereverTheirNodesLie(t *testing.T) {
	for _, name := range []string{"line-no-node-inside", "subway-in-the-open"} {
		if metres := buildCase(t, name).stat("road_metres"); math.Abs(metres-360) > 1 {
			t.Errorf("%s has %g m of road and rail", name, metres)
		}
	}
}

func TestDownloadsAreReadAsTheyCome(t *testing.T) {
	if area := buildCase(t, "overpass-geom").stat("building_area"); math.Abs(area-1344) > 2 {
		t.Errorf("the building covers %g m²", area)
	}
	if count := buildCase(t, "osm-packed").stat("buildings"); count != 1 {
		t.Errorf("the packed map has %g buildings", count)
	}
	if warnings := buildCase(t, "overpass-remark").Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "timed out") {
		t.Errorf("got %q", warnings)
	}
}

func TestNoKerbStandsInTheCarriagewayOfADogleg(t *testing.T) {
	c := buildCase(t, "dogleg-kerb")
	c.clear()
	for along := 0.0; along < 14; along += 0.25 {
		for _, aside := range []float64{-3.35, -2.9, 2.9, 3.35} {
			for _, at := range [][2]float64{{along - 6, aside}, {aside, -along}, {3 + aside, along}} {
				if hit := c.cast(at[0], 2, at[1], -1); hit.Collider.Material != "asphalt" {
					t.Fatalf("at %v lies %s", at, hit.Collider.Material)
				}
			}
		}
	}
}

func TestSignalsAtStopLinesBelongToTheirJunction(t *testing.T) {
	traffic := buildCase(t, "stop-line-signals").clear()
	var streets [][]string
	for _, node := range traffic.Nodes {
		for _, phase := range node.Signals {
			var roads []string
			for _, lane := range phase.Lanes {
				roads = append(roads, node.Name+" "+traffic.Lanes[lane].Road)
			}
			streets = append(streets, roads)
		}
	}
	slices.SortFunc(streets, slices.Compare)
	if want := [][]string{{"node/1 way/1", "node/1 way/1"}, {"node/1 way/2", "node/1 way/2"}}; !slices.EqualFunc(streets, want, slices.Equal) {
		t.Errorf("the phases are %q", streets)
	}
}

func TestOneTunnelRunsClearUnderAnother(t *testing.T) {
	c := buildCase(t, "tunnel-layers")
	c.clear()
	upper := c.cast(0, -4, 0, -1)
	if lower := c.cast(0, upper.At[1]-3, 0, -1); upper.Collider.Material != "asphalt" || lower.Collider.Material != "asphalt" || upper.At[1]-lower.At[1] < 6.2 {
		t.Errorf("the floors are %+v and %+v", upper, lower)
	}
}

func TestLanesRunTheWayTheMapSays(t *testing.T) {
	towards := map[bool]int{}
	for _, lane := range buildCase(t, "lanes-forward").Traffic("a").Lanes {
		if lane.Road == "way/1" {
			towards[lane.Points[0][0] < lane.Points[1][0]]++
		}
	}
	if towards[true] != 1 || towards[false] != 2 {
		t.Errorf("%d lanes run east and %d west", towards[true], towards[false])
	}
}

func TestMappedRestrictionsCloseTurns(t *testing.T) {
	for rule, want := range map[string][]string{"no_left_turn": {"right", "straight"}, "only_left_turn": {"left"}} {
		relation := `<relation id="1"><member type="way" ref="1" role="from"/><member type="node" ref="1" role="via"/><member type="way" ref="2" role="to"/>
			<tag k="type" v="restriction"/><tag k="restriction" v="` + rule + `"/></relation></osm>`
		traffic, arriving := buildCase(t, "stop-line-signals", "</osm>", relation).Traffic("a"), 0
		for _, lane := range traffic.Lanes {
			if lane.Road != "way/1" || traffic.Nodes[lane.To].Name != "node/1" {
				continue
			}
			arriving++
			var kinds []string
			for _, turn := range lane.Turns {
				kinds = append(kinds, turn.Kind)
			}
			if !slices.Equal(kinds, want) {
				t.Errorf("with %s, traffic may go %q", rule, kinds)
			}
		}
		if arriving != 2 {
			t.Errorf("%d lanes arrive", arriving)
		}
	}
}
