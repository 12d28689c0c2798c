package content

import (
	"maps"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
)

// Circuit is a race track. Its distances are metres along the centre line from the start line.
type Circuit struct {
	Loop bool
	Laps int
	// Length is one lap, or from the start line to the finish of a sprint.
	Length float64
	Track
	// Nodes gives the distance of each named node of the route.
	Nodes    map[string]float64
	Branches []Branch
	// Gates are in the order of driving. The first is the start line, and a sprint's last is its finish.
	Gates []Gate
	// Grid lists the starting slots from pole position back.
	Grid     []Pose
	Respawns []Pose
}

// Track is a stretch of deck. A loop repeats its first section at its end.
type Track struct {
	Sections []Section
	// Jumps are the distances of the take-off and the landing of each gap in the deck.
	Jumps [][2]float64
}

// Section is a cut across a deck, at a point of its centre line.
type Section struct {
	At       [3]float64
	Distance float64
	// Left and Right are the widths to each side of the line.
	Left, Right float64
	// Bank is in degrees. Positive raises the right edge.
	Bank float64
}

// Branch is another way between two distances of the lap. Its sections count their own distances from zero.
type Branch struct {
	Name string
	// To is beyond the length of the lap when the branch rejoins after the start line.
	From, To float64
	Track
	// Pit marks a pit lane, which the first gate spans. Boxes are where cars stop in it, from its exit back.
	Pit   bool
	Boxes []Pose
}

// Pose is a place on the deck, facing the way of the race. Turn is its heading in degrees, and
// Rotation is the same heading with the deck's slope and bank, as x, y, z, w.
type Pose struct {
	Distance float64
	At       [3]float64
	Turn     float64
	Rotation [4]float64
}

// Gate is a rectangle that stands across the deck, with At in the middle of its lower edge.
type Gate struct {
	Pose
	Forward, Up   [3]float64
	Width, Height float64
}

// Circuit makes a copy of the level's race track, or gives nil if it has none.
func (l *Level) Circuit() *Circuit {
	w := l.wire.Circuit
	if w == nil {
		return nil
	}
	poseOf := func(p wire.Pose) Pose { return Pose(p) }
	return &Circuit{
		Loop: w.Loop, Laps: w.Laps, Length: w.Length, Track: trackOf(w.Path), Nodes: maps.Clone(w.Nodes),
		Branches: converted(w.Branches, func(b wire.Branch) Branch {
			return Branch{b.Name, b.From, b.To, trackOf(b.Path), b.Pit, converted(b.Boxes, poseOf)}
		}),
		Gates: converted(w.Gates, func(g wire.Gate) Gate { return Gate{Pose(g.Pose), g.Forward, g.Up, g.Width, g.Height} }),
		Grid:  converted(w.Grid, poseOf), Respawns: converted(w.Respawns, poseOf),
	}
}

func trackOf(p wire.Path) Track {
	track := Track{Jumps: converted(p.Jumps, func(j wire.Jump) [2]float64 { return [2]float64{j.From, j.To} })}
	for i := range min(len(p.Centreline), len(p.Distance), len(p.Width), len(p.Left), len(p.Bank)) {
		track.Sections = append(track.Sections, Section{p.Centreline[i], p.Distance[i], p.Left[i], p.Width[i] - p.Left[i], p.Bank[i]})
	}
	return track
}

// Respawn is the last respawn pose at or before a distance, or the first when there is none.
func (c *Circuit) Respawn(distance float64) (last Pose) {
	for i, pose := range c.Respawns {
		if i == 0 || pose.Distance <= distance {
			last = pose
		}
	}
	return last
}

// gateSill is how far under the deck a gate still counts, since a vehicle's origin dips with its suspension.
const gateSill = 1

// Crossed reports whether a move from one point to another passes through the gate in the direction of
// the race. Share is how much of the move was done by then, for timing finer than a tick. Swap the points
// to learn of a crossing the wrong way.
func (g Gate) Crossed(from, to [3]float64) (share float64, crossed bool) {
	before, after := collide.Dot(collide.Sub(from, g.At), g.Forward), collide.Dot(collide.Sub(to, g.At), g.Forward)
	if !(before < 0 && after >= 0) {
		return 0, false
	}
	share = before / (before - after)
	at := collide.Sub(collide.Along(from, collide.Sub(to, from), share), g.At)
	across, up := collide.Dot(at, collide.Cross(g.Forward, g.Up)), collide.Dot(at, g.Up)
	if max(across, -across) > g.Width/2 || up < -gateSill || up > g.Height {
		return 0, false
	}
	return share, true
}
