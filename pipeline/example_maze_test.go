package pipeline_test

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kiln/kiln/pipeline/plan"
	"github.com/kiln/kiln/pipeline/shape"
)

type mazeParams struct {
	At    [2]float64 `is:"required" doc:"Its north-west corner."`
	Rooms int        `default:"20" min:"2" max:"200" doc:"The rooms along each side."`
	Room  float64    `default:"8" min:"3" max:"20" doc:"The side of a room."`
}

func layMaze(level plan.Level, p mazeParams) error {
	at := func(column, row float64) [2]float64 {
		return [2]float64{p.At[0] + float64(column*p.Room), p.At[1] + float64(row*p.Room)}
	}
	side := float64(p.Rooms)
	middle := at(side/2, side/2)
	if _, wet := level.Water(middle[0], middle[1]); wet {
		return shape.ParamError{Param: "at", Message: "it would stand in water"}
	}
	floor := level.Height(middle[0], middle[1])
	level.Add("pads", "maze", shape.Fields{"at": middle, "size": [2]float64{(side + 2) * p.Room, (side + 2) * p.Room}, "height": floor, "material": "sand"})
	level.Add("spawns", "player", shape.Fields{"at": at(0.5, 0.5)})
	level.Add("markers", "goal", shape.Fields{"at": at(side-0.5, side-0.5)})
	level.Add("data", "rooms", p.Rooms*p.Rooms)

	// Each wall parts a room from the one to its west or its north. -1 is the outside.
	type wall struct {
		from, to [2]float64
		rooms    [2]int
		draw     float64
	}
	room := func(column, row int) int {
		if min(column, row) < 0 || max(column, row) >= p.Rooms {
			return -1
		}
		return row*p.Rooms + column
	}
	var walls []wall
	for a := range p.Rooms + 1 {
		for b := range p.Rooms {
			x, z := float64(a), float64(b)
			walls = append(walls,
				wall{at(x, z), at(x, z+1), [2]int{room(a-1, b), room(a, b)}, level.Draw(fmt.Sprint("west ", a, b))},
				wall{at(z, x), at(z+1, x), [2]int{room(b, a-1), room(b, a)}, level.Draw(fmt.Sprint("north ", b, a))})
		}
	}

	// Kruskal's method: in random order, open each wall between rooms that are not joined yet.
	slices.SortFunc(walls, func(a, b wall) int { return cmp.Compare(a.draw, b.draw) })
	joinedTo := map[int]int{}
	first := func(room int) int {
		for next, joined := joinedTo[room]; joined; next, joined = joinedTo[room] {
			room = next
		}
		return room
	}
	for _, w := range walls {
		if a, b := first(w.rooms[0]), first(w.rooms[1]); a != b && min(a, b) >= 0 {
			joinedTo[max(a, b)] = min(a, b)
			continue
		}
		west, north, east, south, top := w.from[0]-0.5, w.from[1]-0.5, w.to[0]+0.5, w.to[1]+0.5, floor+3
		level.Surface("forest", 3, [3]float64{west, top, north}, [3]float64{east, top, north}, [3]float64{east, top, south}, [3]float64{west, top, south})
	}
	return nil
}
