package traffic_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

type junction struct {
	*content.Roads
	t *testing.T
}

// crossroads has a street from west to east, and a road of some class from north to south.
func crossroads(t *testing.T, control, class, drive string) junction {
	return build(t, fmt.Sprintf(`level: a
drive: %s
points: {west: [-60, 0], east: [60, 0], north: [0, -60], south: [0, 60], middle: {at: [0, 0], control: %s}}
roads:
  high-street: {through: [west, middle, east]}
  side-street: {through: [north, middle, south], class: %s}
`, drive, control, class))
}

func build(t *testing.T, text string) junction {
	level, _ := kilntest.New(t, map[string]string{"a.yaml": text + "minimap: 0\n"}).Level("a")
	roads, err := level.Roads(t.Context())
	kilntest.Must(t, err)
	return junction{roads, t}
}

// turn is the way through the middle from one named point to another.
func (j junction) turn(from, to string) content.TurnRef {
	for i, lane := range j.Lanes {
		for k, turn := range lane.Turns {
			if j.Nodes[lane.From].Name == from && j.Nodes[j.Lanes[turn.Lane].To].Name == to {
				return content.TurnRef{Lane: i, Turn: k}
			}
		}
	}
	j.t.Fatalf("no turn leads from %s to %s", from, to)
	return content.TurnRef{}
}

// relation says what one turn is to another.
func (j junction) relation(a, b content.TurnRef) string {
	switch {
	case slices.Contains(j.Turn(a).Yields, b):
		return "yields"
	case slices.Contains(j.Turn(b).Yields, a):
		return "goes first"
	case slices.Contains(j.Turn(a).Conflicts, b):
		return "conflicts"
	}
	return "clear"
}

func TestWhoYields(t *testing.T) {
	for _, c := range []struct {
		control, class, drive string
		relations             [][5]string
	}{
		{"none", "lane", "right", [][5]string{
			{"north", "south", "yields", "west", "east"},
			{"north", "south", "yields", "east", "west"},
			{"west", "north", "goes first", "south", "north"},
			{"west", "north", "yields", "east", "west"},
			{"west", "east", "clear", "east", "west"},
			{"west", "south", "clear", "east", "north"},
		}},
		{"none", "street", "right", [][5]string{{"south", "north", "yields", "east", "west"}, {"south", "north", "goes first", "west", "east"}}},
		{"none", "street", "left", [][5]string{{"south", "north", "yields", "west", "east"}, {"west", "south", "yields", "east", "west"}}},
		{"lights", "street", "right", [][5]string{{"north", "south", "conflicts", "west", "east"}, {"west", "north", "yields", "east", "west"}}},
		{"roundabout", "street", "right", [][5]string{{"south", "north", "yields", "west", "east"}, {"east", "west", "yields", "south", "north"}}},
		{"roundabout", "street", "left", [][5]string{{"south", "north", "yields", "east", "west"}}},
		{"none", "rail", "right", [][5]string{{"west", "east", "yields", "north", "south"}}},
	} {
		j := crossroads(t, c.control, c.class, c.drive)
		for _, r := range c.relations {
			if got := j.relation(j.turn(r[0], r[1]), j.turn(r[3], r[4])); got != r[2] {
				t.Errorf("%s, %s, keeping %s: wanted %v, and got %q", c.control, c.class, c.drive, r, got)
			}
		}
		for i, lane := range j.Lanes {
			for k, turn := range lane.Turns {
				self := content.TurnRef{Lane: i, Turn: k}
				for _, other := range turn.Conflicts {
					if !slices.Contains(j.Turn(other).Conflicts, self) || slices.Contains(turn.Yields, other) && slices.Contains(j.Turn(other).Yields, self) {
						t.Errorf("%s: %v and %v disagree", c.control, self, other)
					}
				}
			}
		}
	}
}

func TestAFlyoverConflictsWithNothingBeneath(t *testing.T) {
	j := build(t, `level: a
roads:
  low: {through: [[-150, 0], [150, 0]]}
  high: {through: [[0, -150], [0, 150]], ground: flyover}
`)
	for _, lane := range j.Lanes {
		if kept := lane.Clear[1] - lane.Clear[0]; kept < lane.Length-10 {
			t.Errorf("%s is clear for only %.0f m of %.0f", lane.Road, kept, lane.Length)
		}
	}
}

func TestPeopleCrossWhileTheirLanesHaveRed(t *testing.T) {
	j := crossroads(t, "lights", "street", "right")
	timed := 0
	for i, crossing := range j.Pavements {
		if crossing.Kind != "crossing" || j.Nodes[crossing.Node].Name != "middle" {
			continue
		}
		if len(crossing.Lanes) != 2 || j.Lanes[crossing.Lanes[0]].Road != crossing.Road || j.Lanes[crossing.Lanes[1]].Road != crossing.Road {
			t.Errorf("the crossing of %s has the lanes %v", crossing.Road, crossing.Lanes)
		}
		for seconds := 0.5; seconds < 42; seconds++ {
			if walk, _ := j.WalkSignal(i, seconds); walk != content.SignalGreen {
				continue
			}
			timed++
			for _, lane := range crossing.Lanes {
				if signal, _ := j.Signal(lane, seconds); signal == content.SignalGreen || signal == content.SignalAmber {
					t.Errorf("at %g s people cross lane %d, which has %s", seconds, lane, signal)
				}
			}
		}
	}
	if timed != 4*16 {
		t.Errorf("four crossings have %d s of green between them, not 16 each", timed)
	}
	if over := j.Turn(j.turn("west", "south")).Crossings; len(over) != 2 {
		t.Errorf("a turn passes over the crossings %v, not the one on its way in and the one on its way out", over)
	}
}

func TestEachHeadFacesItsLanes(t *testing.T) {
	j := crossroads(t, "lights", "avenue", "right")
	var lit []int
	for _, head := range j.Heads {
		lit = append(lit, head.Lanes...)
		end := j.On(head.Lanes[0], math.Inf(1))
		if facing := math.Cos((head.Turn - end.Turn) * math.Pi / 180); facing > -0.99 || math.Hypot(head.At[0]-end.At[0], head.At[2]-end.At[2]) > 4 {
			t.Errorf("the head at %v, turned %g, is not before the lane that ends at %v", head.At, head.Turn, end)
		}
		if len(head.Lamps) != 3 || head.Lamps[0].Color != content.SignalRed || head.Lamps[0].At[1] <= head.Lamps[2].At[1] {
			t.Errorf("red is not on top: %v", head.Lamps)
		}
	}
	if len(j.Heads) != 4 || len(lit) != 6 {
		t.Errorf("%d heads light the lanes %v", len(j.Heads), lit)
	}
}
