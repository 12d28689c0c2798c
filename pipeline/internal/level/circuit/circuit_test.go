package circuit_test

import (
	"math"
	"os"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// head leaves out what these tests do not look at. The circuit's fields follow it, from line 5.
const head = "level: track\nminimap: 0\nbatch: {cell: 256, far: false}\ncircuit:\n"

const quarry = head + `  width: 12
  bank: {auto: 15}
  route:
    grid: {at: [0, 0, -60], straight: true}
    line: {at: [0, 0, 0], straight: true}
    brake: {at: [0, 0, 70]}
    bowl: {at: [60, 3, 125], width: 16, bank: 20}
    crest: {at: [125, 8, 70]}
    dip: {at: [125, 4, -10]}
    hairpin: {at: [170, 2, -130]}
    home: {at: [45, 0, -120]}
  branches:
    cut: {from: dip, to: home, via: [[115, 3, -60], [85, 1, -100]], width: 7, jump: {at: 60, length: 8}}
  walls: {height: 2, except: [cut]}
  start: line
  gates: ~40
`

const eight = head + `  route:
    grid: {at: [-60, 0, -45], straight: true}
    line: {at: [-20, 0, -15], straight: true}
    under: {at: [40, 0, 30]}
    east: {at: [115, 3, -5], width: 9}
    climb: {at: [70, 6, -45]}
    bridge: {at: [0, 7, 0]}
    fall: {at: [-80, 4, 45]}
    west: {at: [-130, 1, -30]}
  start: line
  gates: 25
`

const sprint = head + `  loop: false
  route:
    top: {at: [0, 0], straight: true}
    bend: {at: [0, 100], jump: {at: 50, length: 12}}
    end: {at: [80, 220]}
`

func project(t *testing.T, text string) *kilntest.Project {
	return kilntest.New(t, map[string]string{"a.yaml": text})
}

func load(t *testing.T, out *kilntest.Output) *content.Level {
	t.Helper()
	built, err := content.Open(os.DirFS(out.Dir))
	kilntest.Must(t, err)
	level, err := built.Level(t.Context(), "track")
	kilntest.Must(t, err)
	return level
}

// drop is how far under a point a ray from a metre above it lands.
func drop(t *testing.T, level *content.Level, at geom.Vec3) (float64, bool) {
	t.Helper()
	hit, found, err := level.Cast(t.Context(), at.Add(geom.Vec3{Y: 1}).Array(), [3]float64{0, -1, 0}, 2)
	kilntest.Must(t, err)
	return at.Y - hit.At[1], found
}

// gatesPassed drives a line, and counts the gates that it crosses in order. It fails on one out of order.
func gatesPassed(t *testing.T, circuit *content.Circuit, line []content.Section) (passed int) {
	t.Helper()
	for i, to := range line[1:] {
		for n, gate := range circuit.Gates {
			if _, crossed := gate.Crossed(line[i].At, to.At); crossed && n > 0 {
				if passed++; n != passed {
					t.Fatalf("at %.0f m the driver crosses gate %d, and is due at gate %d", to.Distance, n, passed)
				}
			}
			if _, back := gate.Crossed(to.At, line[i].At); back {
				t.Fatalf("at %.0f m the driver crosses gate %d backwards", to.Distance, n)
			}
		}
	}
	return passed
}

func TestALoopWithABranch(t *testing.T) {
	level := load(t, project(t, quarry).Build())
	circuit := level.Circuit()
	cut, sections := circuit.Branches[0], circuit.Sections
	t.Run("has no seam", func(t *testing.T) {
		first, last := sections[0], sections[len(sections)-1]
		if last.Distance -= circuit.Length; first != last || first.At != [3]float64{} {
			t.Errorf("it starts with %+v and ends with %+v", first, last)
		}
	})
	t.Run("keeps a node's width and bank", func(t *testing.T) {
		for _, s := range sections {
			if s.Distance == circuit.Nodes["bowl"] && s == (content.Section{At: [3]float64{60, 3, 125}, Distance: s.Distance, Left: 8, Right: 8, Bank: 20}) {
				return
			}
		}
		t.Error("no section is the bowl")
	})
	t.Run("is solid but for its jump", func(t *testing.T) {
		if len(circuit.Jumps) != 0 || len(cut.Jumps) != 1 {
			t.Errorf("the route has the jumps %v, and the branch %v", circuit.Jumps, cut.Jumps)
		}
		for _, track := range []content.Track{circuit.Track, cut.Track} {
			for i, s := range track.Sections[1:] {
				jump := len(track.Jumps) > 0 && s.Distance > track.Jumps[0][0] && s.Distance <= track.Jumps[0][1]
				if by, found := drop(t, level, geom.V3(s.At).Lerp(geom.V3(track.Sections[i].At), 0.5)); found == jump || found && math.Abs(by) > 0.05 {
					t.Errorf("before %v the collider is %.3f m down (found %v, jump %v)", s.At, by, found, jump)
				}
			}
		}
	})
	t.Run("has gates that either way passes", func(t *testing.T) {
		var short []content.Section
		for _, s := range sections {
			if s.Distance == cut.From {
				short = append(short, cut.Sections...)
			} else if s.Distance < cut.From || s.Distance > cut.To {
				short = append(short, s)
			}
		}
		if long, short := gatesPassed(t, circuit, sections), gatesPassed(t, circuit, short); long != short || long != len(circuit.Gates)-1 || long < 8 {
			t.Errorf("of %d gates, the route passes %d and the branch %d", len(circuit.Gates), long, short)
		}
	})
	t.Run("counts progress along the branch", func(t *testing.T) {
		if on := circuit.Progress(cut.Sections[len(cut.Sections)/2].At); on.Branch != "cut" || on.Distance <= cut.From || on.Distance >= cut.To {
			t.Errorf("half way along the branch is %+v", on)
		}
	})
	t.Run("stands its grid behind the line and its respawns on the deck", func(t *testing.T) {
		for _, slot := range circuit.Grid {
			if slot.At[2] >= 0 || math.Abs(slot.At[0]) > 5 || slot.Turn != 0 {
				t.Errorf("a slot is at %+v", slot)
			}
		}
		for _, pose := range circuit.Respawns {
			if by, found := drop(t, level, geom.V3(pose.At)); !found || math.Abs(by) > 0.05 || math.Abs(circuit.Progress(pose.At).Distance-pose.Distance) > 0.1 {
				t.Errorf("a respawn is at %+v", pose)
			}
		}
		if len(circuit.Grid) != 8 || len(circuit.Respawns) < 10 {
			t.Errorf("%d slots and %d respawns", len(circuit.Grid), len(circuit.Respawns))
		}
	})
}

func TestABridgeIsToldFromTheDeckUnderIt(t *testing.T) {
	circuit := load(t, project(t, eight).Build()).Circuit()
	under, over := circuit.Progress([3]float64{0, 0.5, 0}), circuit.Progress([3]float64{0, 7.5, 0})
	if math.Abs(under.Distance-25) > 0.1 || math.Abs(over.Distance-circuit.Nodes["bridge"]) > 0.1 {
		t.Errorf("under the bridge is %+v, and on it %+v", under, over)
	}
	// The second gate stands right under the bridge.
	if passed := gatesPassed(t, circuit, circuit.Sections); passed != len(circuit.Gates)-1 || circuit.Gates[1].Height > 6.6 {
		t.Errorf("%d of %d gates are passed, and the second is %g m high", passed, len(circuit.Gates), circuit.Gates[1].Height)
	}
}

func TestASprintEndsAtItsLastGate(t *testing.T) {
	circuit := load(t, project(t, sprint).Build()).Circuit()
	finish := circuit.Gates[len(circuit.Gates)-1]
	if circuit.Loop || circuit.Laps != 1 || finish.Distance != circuit.Length || geom.V3(finish.At).Distance(geom.Vec3{X: 80, Z: 220}) > 6 {
		t.Errorf("a sprint of %g m finishes at %+v", circuit.Length, finish)
	}
	if back := circuit.Progress(circuit.Grid[7].At); back.Distance > -24 || back.Outside > 0 {
		t.Errorf("the last slot is at %+v", back)
	}
	for _, pose := range circuit.Respawns {
		if jump := circuit.Jumps[0]; pose.Distance > jump[0]-30 && pose.Distance < jump[1] {
			t.Errorf("a respawn at %g m has no run-up to the jump at %v", pose.Distance, jump)
		}
	}
}

func TestTheGroundIsGradedToTheDeck(t *testing.T) {
	level := load(t, project(t, quarry+"terrain: {origin: [-60, -190], size: [290, 380], noise: {height: 14, size: 70}}\n").Build())
	for _, s := range level.Circuit().Sections {
		hit, _, err := level.Cast(t.Context(), [3]float64{s.At[0], 100, s.At[2]}, [3]float64{0, -1, 0}, 200)
		if kilntest.Must(t, err); math.Abs(hit.At[1]-s.At[1]) > 0.05 {
			t.Errorf("the deck at %v is under ground at %.2f m", s.At, hit.At[1])
		}
	}
}

func TestMistakesHaveAPlace(t *testing.T) {
	edit := func(text, from, to string) string { return strings.Replace(text, from, to, 1) }
	for _, c := range []struct{ text, line, want string }{
		{head + "  route: {a: [0, 0], b: [0, 90]}\n", "5", "too few nodes"},
		{edit(quarry, "start: line", "start: bowl"), "19", "already banks"},
		{edit(eight, "start: line", "start: east"), "14", "already bends"},
		{edit(quarry, "start: line", "start: lime"), "19", `did you mean "line"`},
		{edit(quarry, "width: 16, bank: 20", "width: 100"), "11", "m would fit"},
		{edit(eight, "[0, 7, 0]", "[0, 3, 0]"), "11", "too little headroom"},
		{edit(quarry, "to: home", "to: hone"), "17", `did you mean "home"`},
		{edit(quarry, "at: 60, length", "at: 5, length"), "17", "still shares the route's deck"},
		{edit(sprint, "at: 50", "at: 500"), "8", "does not fit"},
		{edit(sprint, "[80, 220]", "[80, 220, 0]"), "9", "steeper than 45"},
		{sprint + "environment: {fog: {far: 100}}\n", "10", "nearer than the far side"},
	} {
		project(t, c.text).Fails("a.yaml:"+c.line, c.want)
	}
}
