package interior

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// The measurements that planning and drawing agree on, in metres.
const (
	// Partition is the thickness of an inner wall, which stands astride the border of two rooms.
	Partition = 0.1
	// DoorWidth and DoorHeight are those of an inner doorway.
	DoorWidth, DoorHeight = 1.0, 2.1
	// doorway is how deep the floor is kept clear before any door.
	doorway = 1.05
)

// Floor is what one floor offers, and what it already has.
type Floor struct {
	Area   Area
	Height float64
	// Axis is the direction that inner walls run along or square to.
	Axis     geom.Vec2
	Openings []Opening
	Wells    []Well
	// Entrance is a point just inside the main door, if the floor has one.
	Entrance *geom.Vec2
}

// Opening is a window or a doorway, on the face of its wall.
type Opening struct {
	Edge
	Sill, Head float64
	// Way is set when people pass through it.
	Way bool
}

// Well is the place of stairs, a lift or an escalator.
type Well struct {
	// Taken is where nobody walks on this floor. Ground adds the room to step on and off, which Landings lie in.
	Taken, Ground geom.Ring
	Landings      []geom.Vec2
}

// Door is an inner doorway. Its leaf is hinged at From, and stands open in the room on its left.
type Door struct {
	Edge
	// Rooms are those on its left and its right.
	Rooms [2]int
	// HingedAtEnd puts the hinge at To.
	HingedAtEnd bool `json:",omitempty"`
}

// sides gives the doorway as each of its rooms sees it.
func (d Door) sides() [2]Opening {
	return [2]Opening{{Edge: d.Edge, Head: DoorHeight, Way: true}, {Edge: Edge{d.To, d.From}, Head: DoorHeight, Way: true}}
}

// front is where a walker stands before an opening.
func (o Opening) front() geom.Vec2 { return o.From.Lerp(o.To, 0.5).Add(o.Along().Left().Scale(0.55)) }

// Room is the share of the floor that is one room's, with the doors that it has.
func (f Floor) Room(area Area, doors []Door) Floor {
	room := Floor{Area: area, Height: f.Height, Axis: f.Axis, Openings: slices.Clone(f.Openings)}
	for _, door := range doors {
		sides := door.sides()
		room.Openings = append(room.Openings, sides[:]...)
	}
	room.Openings = slices.DeleteFunc(room.Openings, func(o Opening) bool { return !area.Contains(o.front()) })
	for _, well := range f.Wells {
		if len(area.Within(well.Ground)) > 0 {
			room.Wells = append(room.Wells, well)
		}
	}
	return room
}

// ways lists the points of the floor that must stay joined: before each doorway, and on each landing.
func (f Floor) ways() (points []geom.Vec2) {
	for _, o := range f.Openings {
		if o.Way {
			points = append(points, o.front())
		}
	}
	for _, well := range f.Wells {
		points = append(points, well.Landings...)
	}
	return slices.DeleteFunc(points, func(p geom.Vec2) bool { return !f.Area.Contains(p) })
}
