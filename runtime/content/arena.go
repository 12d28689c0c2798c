package content

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Arena is a walled floor to fight on.
type Arena struct {
	// At is the centre of the floor, and Size is the room inside the wall along X and Z.
	At   [3]float64
	Size [2]float64
	// Zones and Teams are sorted by name.
	Zones []Zone
	Teams []Team
}

// Zone is a disc to capture. At is on the deck.
type Zone struct {
	Name   string
	At     [3]float64
	Radius float64
}

// Team is one side of a battle. Color is sRGB, as #rrggbb.
type Team struct {
	Name, Color string
	Base        [3]float64
	Spawns      []Anchor
}

// Arena makes a copy of the level's arena, or gives nil if it has none.
func (l *Level) Arena() *Arena {
	w := l.wire.Arena
	if w == nil {
		return nil
	}
	return &Arena{
		At: w.At, Size: w.Size, Zones: converted(w.Zones, func(z wire.Zone) Zone { return Zone(z) }),
		Teams: converted(w.Teams, func(t wire.Team) Team { return Team{t.Name, t.Color, t.Base, converted(t.Spawns, anchorOf)} }),
	}
}

// Contains reports whether a point is over the disc, and within reach metres of its deck's height.
func (z Zone) Contains(point [3]float64, reach float64) bool {
	return exact.Hypot(point[0]-z.At[0], point[2]-z.At[2]) <= z.Radius && math.Abs(point[1]-z.At[1]) <= reach
}
