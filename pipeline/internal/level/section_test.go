package level_test

import (
	"strings"
	"testing"

	build "github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// laid gives the layout of the level called town, and the warnings of laying it, without baking it.
func laid(t *testing.T, p *kilntest.Project) (l *layout.Layout, warnings string) {
	t.Helper()
	diagnostics, err := p.Open().Do(t.Context(), func(c *build.Context) (err error) {
		doc, _ := c.Doc("level", "town")
		l, _, err = level.Lay(c, doc)
		return err
	})
	for _, d := range diagnostics {
		warnings += d.String() + "\n"
	}
	if err != nil {
		t.Fatalf("%v:\n%s", err, warnings)
	}
	return l, warnings
}

const northwards = `<osm version="0.6"><node id="1" lat="60" lon="25"/><node id="2" lat="60.001" lon="25"/>
<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/></way></osm>`

func TestAMapKeepsToTheLevelsSideUnlessItHasItsOwn(t *testing.T) {
	for fields, side := range map[string]float64{"osm: t.osm": 1, "drive: left\nosm: t.osm": -1, "drive: left\nosm: {file: t.osm, drive: right}": 1} {
		p := project(t, things+fields)
		p.Write("t.osm", []byte(northwards))
		town, _ := p.Level("town")
		roads, err := town.Roads(t.Context())
		kilntest.Must(t, err)
		if lane, _ := roads.Nearest([3]float64{2 * side, 0, 0}, "cars"); roads.Lanes[lane.Lane].Points[0][2] < 0 {
			t.Errorf("with %q, the lane at x = %g does not run north", fields, 2*side)
		}
	}
}

func TestSectionsThatTakeTheSameGroundAreReportedOnce(t *testing.T) {
	const circuit = "circuit: {walls: 1.2, route: {a: {at: [0, 0], straight: true}, b: [200, 0], c: [260, 150], d: [-60, 150]}}\n"
	for fields, want := range map[string]int{
		circuit + "roads: {main: {through: [[100, -60], [100, 60]]}}":                       1,
		circuit + "roads: {main: {through: [[100, 9, -60], [100, 9, 60]], ground: bridge}}": 0,
		circuit + "roads: {main: {through: [[100, 40], [100, 90]]}}":                        0,
		circuit + "arena: {size: [40, 40], at: [100, 10]}":                                  1,
		"arena: {size: [40, 40]}\nroads: {main: {through: [[0, -60], [0, 60]]}}":            1,
		"roads: {a: {through: [[0, -60], [0, 60]]}, main: {through: [[-60, 0], [60, 0]]}}":  0,
	} {
		if _, warnings := laid(t, project(t, things+fields)); strings.Count(warnings, "takes the same ground") != want {
			t.Errorf("%s\nwarns of:\n%s", fields, warnings)
		}
	}
}

func TestEverySurfaceNamesTheFieldThatMadeIt(t *testing.T) {
	l, _ := laid(t, project(t, things+`terrain: {size: [256, 128]}
points: {x: [60, 60]}
roads: {main: {through: [[10, 60], x, [110, 60]]}, side: {through: [x, [60, 120]]}}
arena: {at: [190, 60], size: [90, 90], plateaus: {keep: {at: [0, 0], size: [20, 20], height: 4, ramps: [east]}}}
areas: {yard: {at: [30, 100], radius: 9}}
place: {shed: {use: hut, along: main, at: 20, side: left}}
props: {lamps: {use: street/lamp, along: side}}`))
	ground := l.Pieces[len(l.Pieces)-1]
	for p, want := range map[geom.Vec3]string{
		{X: 20, Z: 60}: "roads/main", {X: 60, Z: 100}: "roads/side", {X: 60, Z: 60}: "points/x",
		{X: 190, Y: 4, Z: 60}: "arena/plateaus/keep", {X: 205, Y: 2, Z: 60}: "arena/plateaus/keep/ramps/0", {X: 160, Z: 30}: "arena",
		{X: 30, Z: 100}: "areas/yard", {X: 30, Z: 49}: "place/shed", {X: 100, Z: 10}: "terrain",
	} {
		if got := l.SourceAt(ground, p); string(got) != "level/town#/"+want {
			t.Errorf("%v comes from %s, want %s", p, got, want)
		}
	}
	for _, p := range l.Placements {
		if p.Where != "level/town#/props/lamps" && p.Name != "shed" {
			t.Errorf("%s comes from %s", p.Name, p.Where)
		}
	}
}
