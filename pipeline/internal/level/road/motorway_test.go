package road_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// turns describes each turn at a node, such as "main from w 1 left side to n 2".
func (w *town) turns(node string) (turns []string) {
	for _, lane := range w.graph.Lanes {
		for _, turn := range lane.Turns {
			if next := w.graph.Lanes[turn.Lane]; w.graph.Nodes[lane.To].Name == node {
				turns = append(turns, fmt.Sprintf("%s %d %s %s %d", w.graph.Nodes[lane.From].Name, lane.Number, turn.Kind, w.graph.Nodes[next.To].Name, next.Number))
			}
		}
	}
	slices.Sort(turns)
	return turns
}

func (w *town) wantTurns(t *testing.T, node, from string, want ...string) {
	t.Helper()
	got := slices.DeleteFunc(w.turns(node), func(turn string) bool { return !strings.HasPrefix(turn, from) })
	if !slices.Equal(got, want) {
		t.Errorf("the turns at %s are\n%q, want\n%q", node, got, want)
	}
}

func (w *town) painted(x, z float64) bool { return w.has(geom.Vec3{X: x, Y: 0.1, Z: z}, 0.05, "lines") }

func TestARampOnlyMerges(t *testing.T) {
	for class, turns := range map[string][]string{
		"highway": {"e 1 straight w 1", "e 2 straight w 2", "top 1 straight w 1", "w 1 straight e 1", "w 2 straight e 2"},
		"avenue":  {"e 1 straight w 1", "e 2 straight w 2", "top 1 straight w 1", "w 1 straight e 1", "w 2 straight e 2"},
	} {
		w := newTown(t, `points: {w: [10, 80], m: [150, 80], e: [390, 80], top: [300, 30]}
roads:
  main: {class: `+class+`, through: [w, m, e]}
  ramp: {class: highway, lanes: 1, one_way: true, through: [top, [220, 62], m], smooth: true}`)
		w.wantTurns(t, "m", "", turns...)
		w.traffic().Check(t)
	}
}

func TestASlipRoadTapersOffPastAPaintedGore(t *testing.T) {
	w := newTown(t, `points: {w: [-100, 0], exit: [0, 0], e: [300, 0], top: [200, 90]}
roads: {m: {class: motorway, through: [w, exit, e]}, off: {class: slip, through: [exit, top]}}`)
	w.wantTurns(t, "exit", "w", "w 1 straight e 1", "w 1 straight top 1", "w 2 straight e 2")
	if _, forward := w.Routes["off"].At(20); forward.Z < 0.03 || forward.Z > 0.1 {
		t.Errorf("a slip road drawn at 24° leaves along %v, not at about 5°", forward)
	}
	dashes, chevrons := 0, 0
	for x := 0.0; x < 110; x += 0.1 {
		if !w.has(geom.Vec3{X: x, Y: 0.98}, 0.01, "median") {
			t.Fatalf("the barrier has a gap at %g", x)
		}
		if !w.painted(x, -8.7) {
			t.Fatalf("the far edge line has a gap at %g", x)
		}
		if x < 90 && w.painted(x, 5) && !w.painted(x-0.1, 5) {
			dashes++
		}
		if x > 50 && w.painted(x, 9.2) && !w.painted(x-0.1, 9.2) {
			chevrons++
		}
	}
	if dashes < 8 || chevrons < 3 {
		t.Errorf("through the junction there are %d dashes between the lanes and %d chevrons", dashes, chevrons)
	}
}

func TestADroppedLaneBecomesItsSlipRoad(t *testing.T) {
	w := newTown(t, `points: {w: [-100, 0], fork: [0, 0], e: [300, 0], top: [200, 60]}
roads:
  wide: {class: highway, one_way: true, lanes: 3, through: [w, fork]}
  narrow: {class: highway, one_way: true, lanes: 2, through: [fork, e]}
  off: {class: slip, through: [fork, top]}`)
	w.wantTurns(t, "fork", "", "w 1 straight top 1", "w 2 straight e 1", "w 3 straight e 2")
}

func TestASlipRoadOnTheWrongSideIsAWarning(t *testing.T) {
	w := newTown(t, "roads: {m: {class: motorway, through: [[-99, 0], [0, 0], [300, 0]]}, off: {class: slip, through: [[0, 0], [200, -90]]}}")
	if len(w.warnings) != 1 || !strings.Contains(w.warnings[0], "against the traffic") {
		t.Errorf("got %q", w.warnings)
	}
}

const crossroads = `points: {w: [-90, 0], e: [90, 0], n: [0, -90], s: [0, 90], x: {at: [0, 0], %s}}
roads: {main: {class: avenue, median: 3, through: [w, x, e]}, side: {through: [n, x, s]}}`

func TestBansAndLaneTurnsShapeAJunction(t *testing.T) {
	for rule, want := range map[string][]string{
		"control: lights":                    {"w 1 right s 1", "w 1 straight e 1", "w 2 left n 1", "w 2 straight e 2"},
		"ban: [left]":                        {"w 1 right s 1", "w 1 straight e 1", "w 2 straight e 2"},
		"ban: [{from: main, to: s}]":         {"w 1 straight e 1", "w 2 left n 1", "w 2 straight e 2"},
		"ban: [{from: e, turn: left}]":       {"w 1 right s 1", "w 1 straight e 1", "w 2 left n 1", "w 2 straight e 2"},
		"lanes: {w: [left, straight right]}": {"w 1 right s 1", "w 1 straight e 1", "w 2 left n 1"},
		"lanes: {main: [left, left]}":        {"w 1 left n 1", "w 2 left n 1"},
	} {
		w := newTown(t, fmt.Sprintf(crossroads, rule))
		w.wantTurns(t, "x", "w", want...)
		w.traffic().Check(t)
	}
}

func TestArrowsShowWhereALaneMayGo(t *testing.T) {
	w := newTown(t, fmt.Sprintf(crossroads, "lanes: {w: [left, straight right]}"))
	// The lanes from the west lie 3.15 and 6.45 m south of the middle. A turning arrow's head is 0.7 m aside.
	for z, want := range map[float64]bool{2.45: true, 3.85: false, 5.75: false, 7.15: true} {
		found := false
		for x := -40.0; x < -15; x += 0.2 {
			found = found || w.painted(x, z)
		}
		if found != want {
			t.Errorf("paint %g m south of the middle: %t", math.Abs(z), found)
		}
	}
}

func TestRulesThatCannotHoldAreErrors(t *testing.T) {
	for rule, want := range map[string]string{
		"ban: [{from: mian}]":                 `"mian"`,
		"ban: [{from: w, to: e, turn: left}]": "no such turn",
		"ban: [{from: side}, back]":           "no way on",
		"lanes: {w: [left]}":                  "2 arrive",
		"lanes: {w: [straight, left]}":        "crosses the lane",
		"lanes: {w: [left, ahead]}":           `"ahead"`,
	} {
		p, _ := townProject(t, fmt.Sprintf(crossroads, rule), nil)
		p.Fails("a.yaml:2", want)
	}
}

func TestLightsThatStandTogetherKeepOneTime(t *testing.T) {
	w := newTown(t, `points: {a: {at: [0, -12], control: lights}, b: {at: [0, 12], control: lights}}
roads:
  westbound: {one_way: true, through: [[90, -12], a, [-90, -12]]}
  eastbound: {one_way: true, lanes: 3, through: [[-90, 12], b, [90, 12]]}
  side: {through: [[0, -90], a, b, [0, 90]]}`)
	var plans []string
	for _, node := range w.graph.Nodes {
		plan := ""
		for _, phase := range node.Signals {
			plan += fmt.Sprint(w.graph.Lanes[phase.Lanes[0]].Road == "side", phase.Green, " ")
		}
		if plan != "" {
			plans = append(plans, plan)
		}
	}
	if len(plans) != 2 || plans[0] != plans[1] || strings.Count(plans[0], "true") != 1 {
		t.Errorf("the plans are %q", plans)
	}
	// The check itself must notice lights that are all green together.
	traffic := w.traffic()
	for _, node := range traffic.Nodes {
		if node.Signals != nil {
			node.Signals[0].Lanes = append(node.Signals[0].Lanes, node.Signals[1].Lanes...)
		}
	}
	if crossing, _ := traffic.CrossingGreens(); len(crossing) == 0 {
		t.Error("no crossing streams were found with every light green")
	}
}
