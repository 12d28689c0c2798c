package pipeline_test

import (
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline"
	"github.com/kiln/kiln/pipeline/internal/app/editor"
	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/app/viewer"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source/schema"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/pipeline/plan"
	"github.com/kiln/kiln/pipeline/shape"
)

var manualsGenerators = []pipeline.Generator{
	pipeline.NewGenerator("spiral", drawSpiral), pipeline.NewSection("maze", layMaze), pipeline.NewSection("tiled", layTiled),
}

// fromManual is a project of the block of docs/sections.md that defines a level.
func fromManual(t *testing.T, level string) *kilntest.Project {
	block := regexp.MustCompile("(?s)```yaml\n(level: " + level + "\n.*?)```").FindSubmatch(read(t, "../docs/sections.md"))
	p := kilntest.New(t, map[string]string{"a.yaml": string(block[1]), "hamlet.tmj": string(read(t, "testdata/hamlet.tmj"))})
	kinds.AddGenerators(&p.Options, manualsGenerators)
	return p
}

func TestTheManualShowsTheSectionsThatAreTested(t *testing.T) {
	for _, name := range []string{"example_maze_test.go", "example_tiled_test.go"} {
		if _, code, _ := strings.Cut(string(read(t, name)), ")\n\n"); !strings.Contains(string(read(t, "../docs/sections.md")), code) {
			t.Errorf("docs/sections.md lacks the code of %s", name)
		}
	}
}

func TestAMazeSpansCellsStandsClearOfAHillAndCanBeWalked(t *testing.T) {
	t.Parallel()
	level, _ := fromManual(t, "labyrinth").Level("labyrinth")
	player, _ := level.Spawn("player")
	for along := 0.0; along < 320; along += 10 {
		if top := kilntest.Top(t, level, 32+along, 32); top.Collider.Material != "forest" || math.Abs(top.At[1]-player.At[1]-3) > 0.02 {
			t.Fatalf("%g m along the outer wall, the top is %s at %g m", along, top.Collider.Material, top.At[1])
		}
	}
	points, found, err := level.Path(t.Context(), player.At, level.Markers[0].At)
	if kilntest.Must(t, err); !found || len(points) < 30 || string(level.Data) != `{"rooms":1600}` {
		t.Errorf("the way to the goal has %d corners, and the data is %s", len(points), level.Data)
	}
}

func TestATiledMapLaysOutALevelAndIsFollowed(t *testing.T) {
	t.Parallel()
	p := fromManual(t, "hamlet")
	level, placed := p.Level("hamlet")
	roads, err := level.Roads(t.Context())
	kilntest.Must(t, err)
	player, _ := level.Spawn("player")
	if placed["cottage-2"].At != [3]float64{36, 0, 18} || placed["woods-7"].Use != "kit/nature/pine" || player.At != [3]float64{16, 0, 42} || len(roads.Lanes) != 2 {
		t.Errorf("it has %d lanes, the spawn at %v, and %v", len(roads.Lanes), player.At, placed)
	}
	if _, planted := placed["woods-63"]; planted {
		t.Error("a tree stands in the written shed")
	}
	p.Edit("hamlet.tmj", `"x": 144`, `"x": 160`)
	if _, placed = p.Level("hamlet"); placed["cottage-2"].At[0] != 40 {
		t.Error("the level does not follow its map")
	}
	p.Edit("hamlet.tmj", `"cottage"`, `"cotage"`)
	p.Fails("a.yaml:3", `(in the generated place.cotage-2.use)`)
	p.Edit("a.yaml", "hamlet.tmj", "hamlit.tmj")
	p.Fails("a.yaml:4", "hamlit.tmj")
}

type probeParams struct{ Size int }

func probing(t *testing.T, fields string, lay func(plan.Level) error) *kilntest.Project {
	p := kilntest.New(t, map[string]string{"a.yaml": "level: a\nprobe:\n  size: 1\n" + fields})
	kinds.AddGenerators(&p.Options, []pipeline.Generator{pipeline.NewSection("probe", func(l plan.Level, _ probeParams) error { return lay(l) })})
	return p
}

func TestASectionReadsTheLevelAndItsRoadsJoinTheWrittenOnes(t *testing.T) {
	runs, seen := 0, ""
	p := probing(t, `terrain: {size: [128, 128], water: -1}
pads: {pond: {at: [100, 100], size: [10, 10], height: -3}, mound: {at: [20, 100], size: [10, 10], height: 2}}
points: {fork: [64, 40]}
roads: {main: {through: [[0, 40], fork, [128, 40]]}}
place: {home: {use: cottage, at: [30, 15]}, lamp: {use: street/lamp, along: spur, at: 20, side: left}}
data: {own: 1}`, func(l plan.Level) error {
		runs++
		water, wet := l.Water(100, 100)
		kind, name := l.Claim(30, 15)
		onRoad, _ := l.Claim(10, 41)
		seen = fmt.Sprintf("%g %g %t %s %s %s %s %.1f", l.Height(21, 101), water, wet, kind, name, onRoad, l.Roads()[0].Name, l.Roads()[0].Width)
		l.Add("roads", "spur", shape.Fields{"through": []any{"fork", [2]int{64, 110}}})
		l.Add("lines", "fence", shape.Fields{"use": "fence", "through": [][2]int{{5, 60}, {40, 60}}})
		l.Add("data", "price", "$5")
		return nil
	})
	level, placed := p.Level("a")
	roads, err := level.Roads(t.Context())
	kilntest.Must(t, err)
	if seen != "2 -1 true buildings home roads main 11.4" || len(roads.Nodes) != 4 || placed["lamp"].Use == "" || string(level.Data) != `{"own":1,"price":"$5"}` {
		t.Errorf("it saw %q, and made %d nodes and the data %s", seen, len(roads.Nodes), level.Data)
	}
	p.Edit("a.yaml", "own: 1", "own: 2")
	if p.Build(); runs != 1 {
		t.Errorf("it ran %d times, though nothing that it reads has changed", runs)
	}
}

func TestASectionsMistakesHaveAPlace(t *testing.T) {
	square := [][3]float64{{0, 1, 0}, {4, 1, 0}, {4, 1, 4}, {0, 1, 4}}
	for want, lay := range map[string]func(plan.Level){
		"none of areas":        func(l plan.Level) { l.Add("terrain", "size", 1) },
		"added twice":          func(l plan.Level) { l.Add("data", "a", 1); l.Add("data", "a", 2) },
		"NaN":                  func(l plan.Level) { l.Add("data", "a", math.NaN()) },
		"generated spawns.a.a": func(l plan.Level) { l.Add("spawns", "a", shape.Fields{"at": [2]int{}, "a": 1}) },
		"no param names":       func(l plan.Level) { l.Read("a.yaml") },
		"brick":                func(l plan.Level) { l.Surface("brik", 1, square...) },
		"not flat and convex":  func(l plan.Level) { l.Surface("brick", 1, append(square, [3]float64{2, 1, 2})...) },
		"has no area":          func(l plan.Level) { l.Surface("brick", 1) },
		"within 32000 m":       func(l plan.Level) { l.Surface("brick", 0, square[0], square[1], [3]float64{math.NaN()}) },
		"oops":                 func(plan.Level) { panic("oops") },
	} {
		probing(t, "", func(l plan.Level) error { lay(l); return nil }).Fails("a.yaml:2", want)
	}
	probing(t, "", func(plan.Level) error { return errors.Join(shape.ParamError{Param: "size", Message: "too small"}) }).Fails("a.yaml:3", "probe: too small")
	probing(t, "data: {a: 1}", func(l plan.Level) error { l.Add("data", "a", 2); return nil }).Fails("a.yaml:4", `probe also makes "a"`)
	probing(t, "  sise: 2", func(plan.Level) error { return nil }).Fails("a.yaml:4", `did you mean "size"`)
}

func TestGeneratorsAreInTheSchemaAndTheForgesForm(t *testing.T) {
	p := fromManual(t, "hamlet")
	text, err := schema.JSON(project.Definitions(p.Options.Modules))
	kilntest.Must(t, err)
	for _, want := range []string{`"The side of a room. The default is 8."`, `"const": "spiral"`} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the schema lacks %s", want)
		}
	}
	fields := editor.Form(p.Open(), "level").Fields
	if last := fields[len(fields)-1]; last.Name != "tiled" || last.Fields[1].Default != "8" {
		t.Errorf("the form ends with %+v", last)
	}
	answer := httptest.NewRecorder()
	viewer.New(p.Open(), new(net.TCPAddr)).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/api/forms?kind=model", nil))
	for _, want := range []string{`"generators":{"spiral":`, `"name":"steps"`} {
		if !strings.Contains(answer.Body.String(), want) {
			t.Errorf("the forms of a model lack %s", want)
		}
	}
}

func TestASectionCannotTakeOneOfKilnsNames(t *testing.T) {
	for _, name := range []string{"roads", "seed", "building"} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%q is taken", name)
				}
			}()
			kinds.AddGenerators(new(kinds.Options("")), []pipeline.Generator{pipeline.NewSection(name, layMaze)})
		}()
	}
}
