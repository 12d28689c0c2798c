package building

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

func look(name string) finish.Look {
	return finish.Look{Material: prefab.Material{Name: name, Surface: prefab.Paved, Color: prefab.Color{0.5, 0.5, 0.5, 1}}}
}

var (
	window = &Tile{Name: "window", Size: [2]float64{3, 3}, Opening: &Opening{Kind: Window, At: [2]float64{0, 1}, Size: [2]float64{1, 1.5}, Depth: 0.1, Fill: look("glass")}}
	door   = &Tile{Name: "door", Size: [2]float64{3, 3}, Opening: &Opening{Kind: Door, Size: [2]float64{1.2, 2.2}, Depth: 0.1, Fill: look("wood")}}
)

// oblong is a block with a door at the left of each front, and windows in every other bay.
func oblong(width, depth float64, floors int) Block {
	half := geom.Vec2{X: width / 2, Z: depth / 2}
	return Block{
		Name: "main", Footprint: geom.Polygon{Outline: geom.Rectangle(half.Scale(-1), half)},
		Storeys: []Storey{{
			Name: "all", Height: 3, Count: floors, Look: look("brick"), Bay: source.About{Value: 3, About: true},
			Rows: map[string]Row{Front: {{Tile: door}, {Tile: window, Repeat: true}}, Other: {{Tile: window, Repeat: true}}},
		}},
	}
}

func laid(t *testing.T, b Block) *Plan {
	t.Helper()
	plan, err := b.Lay(nil)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestBaysFillEveryWallWithNoGapOrOverlap(t *testing.T) {
	for seed := range 200 {
		key := exact.Key(seed)
		plan := laid(t, oblong(key.At(0).Range(0.5, 40), key.At(1).Range(0.5, 40), 1))
		for wall, bays := range plan.Floors[0].Bays {
			at := 0.0
			for _, bay := range bays {
				if math.Abs(bay.From-at) > 1e-9 || bay.To <= bay.From {
					t.Fatalf("seed %d, wall %d: bays %v", seed, wall, bays)
				}
				at = bay.To
			}
			if at != plan.Walls[wall].Length() {
				t.Fatalf("seed %d, wall %d: the bays end at %v", seed, wall, at)
			}
		}
	}
}

func TestWallsAndTheirOpeningsAddUpToTheFacade(t *testing.T) {
	drawing := laid(t, oblong(12, 9, 2)).Near()
	area := 0.0
	for _, piece := range drawing.Pieces {
		for _, face := range piece.Faces {
			if piece.Panel != nil {
				area += face.Area()
			}
		}
	}
	for _, gap := range drawing.Gaps {
		area += gap.Box.Size().X * gap.Box.Size().Y
	}
	if want := 2 * (12 + 9) * 6.0; math.Abs(area-want) > 1e-6 || len(drawing.Gaps) != 28 || len(drawing.Windows) != 26 {
		t.Errorf("%v m² of %v, with %d openings and %d windows", area, want, len(drawing.Gaps), len(drawing.Windows))
	}
}

func TestTheLongestWallOfASideTakesItsName(t *testing.T) {
	outline, err := Footprint{Shape: "U", Size: &[2]float64{16, 12}, Notch: &[2]float64{8, 5}}.Polygon(3)
	if err != nil {
		t.Fatal(err)
	}
	for _, wall := range (Block{Footprint: outline}).walls() {
		if wall.Side == Front && (wall.Face == Front) != (wall.Length() == 8) {
			t.Errorf("the front wall of %v m is called %s", wall.Length(), wall.Face)
		}
	}
}

func TestANeighbourCoversOnlyTheBaysThatItStandsAgainst(t *testing.T) {
	plan, wing := laid(t, oblong(12, 9, 2)), laid(t, oblong(3, 3, 1))
	wing.Pose = geom.Moved(geom.Vec3{X: 7.5})
	plan.Cover(wing.Mass())
	if got := len(plan.Near().Windows); got != 25 {
		t.Errorf("%d of 26 windows are left", got)
	}
}

func TestMountsFollowRangesOfBaysAndStoreys(t *testing.T) {
	plan := laid(t, oblong(12, 9, 3))
	mounts, err := plan.Mounts(Site{Face: Front, Storeys: []string{"2..last"}, Bays: []string{"1", "last-1..last"}})
	var got [][3]float64
	for _, m := range mounts {
		got = append(got, [3]float64{m.Frame.At.X, m.Frame.At.Y, m.Width})
	}
	if want := [][3]float64{{-4.5, 3, 3}, {3, 3, 6}, {-4.5, 6, 3}, {3, 6, 6}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("mounts are %v, %v", got, err)
	}
	if _, err := plan.Mounts(Site{Face: Front, Bays: []string{"5"}}); err == nil || !strings.Contains(err.Error(), "out of range") {
		t.Errorf("a fifth bay of four gives %v", err)
	}
}

func TestStairsLieInsideTheWalls(t *testing.T) {
	for seed := range 50 {
		key := exact.Key(seed)
		plan := laid(t, oblong(key.At(0).Range(6, 20), key.At(1).Range(6, 20), 2))
		plan.WalkIn = true
		if stranded, err := Connect([]*Plan{plan}); err != nil || len(stranded) > 0 || len(plan.Wells) != 1 || plan.Wells[0].Kind != DogLeg {
			t.Fatalf("seed %d: wells %v", seed, plan.Wells)
		}
		room, _ := plan.room()
		if ground := plan.Wells[0].ground(); geom.Overlap(room, ground) < ground.Area()-1e-6 {
			t.Errorf("seed %d: the stairs leave the room", seed)
		}
	}
}

func TestTheFarFormIsAsLargeAsTheWallsAndFarLighter(t *testing.T) {
	plan := laid(t, oblong(12, 9, 6))
	bounds, triangles := geom.NoBounds(), 0
	for _, piece := range plan.Far() {
		bounds = bounds.Union(piece.Faces.Bounds())
		triangles += piece.Faces.Triangles()
	}
	// Four walls in two lifts, an underside and a roof.
	if bounds.Size() != (geom.Vec3{X: 12, Y: 18, Z: 9}) || triangles != 20 {
		t.Errorf("the far form is %v, in %d triangles", bounds.Size(), triangles)
	}
}

func TestABlockPastTheLimitsIsRefused(t *testing.T) {
	if _, err := oblong(1000, 1000, 40).Lay(nil); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("got %v", err)
	}
}
