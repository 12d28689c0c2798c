package interior_test

import (
	"math"
	"testing"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/interior"
)

func rectangle(x0, z0, x1, z1 float64) geom.Ring {
	return geom.Rectangle(geom.Vec2{X: x0, Z: z0}, geom.Vec2{X: x1, Z: z1})
}

func TestAnOutlineGoesRoundHolesAndNotAlongCuts(t *testing.T) {
	for name, c := range map[string]struct {
		cut          geom.Ring
		size, around float64
		edges        int
	}{
		"a hole":      {rectangle(2, 2, 5, 4), 60 - 6, 32 + 10, 8},
		"a corner":    {rectangle(7, 4, 12, 9), 60 - 6, 32, 6},
		"a corridor":  {rectangle(4, -1, 5, 7), 60 - 6, 20 + 22, 8},
		"a neighbour": {rectangle(10, 1, 12, 3), 60, 32, 4},
	} {
		area := interior.Area{rectangle(0, 0, 10, 6)}.Without(c.cut)
		outline := area.Outline()
		around := 0.0
		for _, edge := range outline {
			around += edge.Length()
		}
		if math.Abs(area.Size()-c.size) > 1e-9 || math.Abs(around-c.around) > 1e-9 || len(outline) != c.edges {
			t.Errorf("without %s, %v m² have %d edges of %v m in all", name, area.Size(), len(outline), around)
		}
	}
}

func TestRoomsFillTheFloorAndEachDoorLiesBetweenItsTwoRooms(t *testing.T) {
	floor := interior.Floor{Area: interior.Area{rectangle(0, 0, 12, 5), rectangle(0, 5, 6, 10)}, Height: 3, Axis: geom.Vec2{X: 1}}
	point := geom.Vec2{X: 11, Z: 1}
	wishes := []interior.Wish{{Share: 2, Through: true}, {Share: 1}, {Share: 1, At: &point}, {Share: 1}}
	for seed := range exact.Key(6) {
		division, misfit := interior.Divide(floor, wishes, seed)
		if misfit != nil || len(division.Rooms) != len(wishes) || len(division.Doors) != len(wishes)-1 {
			t.Fatalf("seed %d gives %d rooms, %d doors and the misfit %v", seed, len(division.Rooms), len(division.Doors), misfit)
		}
		left := floor.Area
		for i, room := range division.Rooms {
			for _, cell := range room.Area {
				if !left.Holds(cell) {
					t.Errorf("seed %d: room %d is outside the walls, or in another", seed, i)
				}
				left = left.Without(cell)
			}
		}
		if left.Size() > 1e-3 || !division.Rooms[2].Area.Contains(point) {
			t.Errorf("seed %d leaves %v m² over, and gives the room with a point %v", seed, left.Size(), division.Rooms[2].Area)
		}
		for _, door := range division.Doors {
			onLeft := division.Rooms[door.Rooms[0]].Area.Holds(door.Beside(0, 1))
			onRight := division.Rooms[door.Rooms[1]].Area.Holds(door.Beside(-1, 0))
			if !onLeft || !onRight || math.Abs(door.Length()-interior.DoorWidth) > 1e-9 {
				t.Errorf("seed %d has the door %+v", seed, door)
			}
		}
	}
}

func TestFurnitureLeavesAWayBetweenTheDoors(t *testing.T) {
	passage := interior.Floor{Area: interior.Area{rectangle(0, 0, 8, 2)}, Height: 3, Axis: geom.Vec2{X: 1}}
	for _, wall := range passage.Area.Outline() {
		if wall.Length() < 3 {
			doorway := interior.Edge{From: wall.At(0.5), To: wall.At(1.5)}
			passage.Openings = append(passage.Openings, interior.Opening{Edge: doorway, Head: interior.DoorHeight, Way: true})
		}
	}
	// Both chests fit, with room to stand before them. The deeper leaves less than the 0.85 m that navigation needs.
	for depth, want := range map[float64]int{0.6: 1, 1.2: 0} {
		chest := geom.Bounds{Max: geom.Vec3{X: 2, Y: 1, Z: depth}}
		if poses := interior.NewFurnisher(passage, nil).Put(chest, interior.Wall, 1, 0); len(poses) != want {
			t.Errorf("a chest %v m deep stands at %v, want %d places", depth, poses, want)
		}
	}
}
