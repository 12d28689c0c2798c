package interior

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// jamb is the least wall beside a doorway.
const jamb = 0.2

// hangDoors joins the rooms by the fewest doors, through those that are meant to be passed through where it can. It reports
// whether every room that touches another has been joined.
func (d *divider) hangDoors() bool {
	borders := make([][][]Edge, len(d.Rooms))
	for i, room := range d.Rooms {
		for _, other := range d.Rooms[:i] {
			borders[i] = append(borders[i], room.Area.Border(other.Area))
		}
	}
	var order []int
	for len(order) < len(d.Rooms) {
		door, touching := d.nextDoor(order, borders)
		switch {
		case door != nil:
			d.Doors = append(d.Doors, *door)
			order = append(order, door.Rooms[0])
		case touching:
			return false
		default:
			order = append(order, d.nextIsland(order))
		}
	}
	return true
}

// nextIsland is the first room that is not joined yet, preferring one to pass through.
func (d *divider) nextIsland(joined []int) int {
	next := -1
	for i, room := range d.Rooms {
		if !slices.Contains(joined, i) && (next < 0 || (d.wishes[room.Wish].Through && !d.wishes[d.Rooms[next].Wish].Through)) {
			next = i
		}
	}
	return next
}

// nextDoor finds a door from a joined room to another, and reports whether any two such rooms touch at all.
func (d *divider) nextDoor(joined []int, borders [][][]Edge) (_ *Door, touching bool) {
	for _, through := range []bool{true, false} {
		for _, from := range joined {
			for to := range d.Rooms {
				if slices.Contains(joined, to) || d.wishes[d.Rooms[from].Wish].Through != through {
					continue
				}
				for _, wall := range borders[max(from, to)][min(from, to)] {
					if to < from {
						wall = Edge{wall.To, wall.From}
					}
					touching = true
					if door := d.doorIn(wall, [2]int{to, from}); door != nil {
						if !through {
							d.cost += costPassingThrough
						}
						return door, true
					}
				}
			}
		}
	}
	return nil, touching
}

// doorIn puts a door as near an end of a wall as there is room on both its sides, which leaves the wall for furniture.
func (d *divider) doorIn(wall Edge, rooms [2]int) *Door {
	slack, fromEnd := wall.Length()-DoorWidth-2*jamb, d.draw() < 0.5
	for moved := 0.0; moved <= slack; moved += 0.4 {
		start := jamb + moved
		if fromEnd {
			start = jamb + slack - moved
		}
		door := Door{Edge: Edge{wall.At(start), wall.At(start + DoorWidth)}, Rooms: rooms, HingedAtEnd: start > jamb+float64(slack/2)}
		if d.clear(door.Beside(0, doorway), rooms[0]) && d.clear(door.Beside(-doorway, 0), rooms[1]) {
			return &door
		}
	}
	return nil
}

// clear reports whether some ground lies in a room, off every well and out of the swing of every door.
func (d *divider) clear(ground geom.Ring, room int) bool {
	return d.Rooms[room].Area.Holds(ground) &&
		!slices.ContainsFunc(d.Wells, func(w Well) bool { return meet(ground, w.Taken) }) &&
		!slices.ContainsFunc(d.Doors, func(other Door) bool { return meet(ground, other.Beside(0, doorway)) })
}

// walkable reports whether a walker can cross each room between all its doors and landings.
func (f Floor) walkable(division Division) bool {
	return !slices.ContainsFunc(division.Rooms, func(r Room) bool {
		room := f.Room(r.Area, division.Doors)
		return len(newGrid(room).joined(room.ways())) < len(room.ways())
	})
}
