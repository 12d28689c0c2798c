package navigation

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A goal is a spawn or a door, which somebody should be able to walk to.
type goal struct {
	// what is a phrase such as `the spawn "player"`.
	what  string
	at    [3]float64
	where source.Where
}

func (def *Definition) goals(l *layout.Layout, doors []wire.Anchor) (goals []goal, err error) {
	// A door's anchor lies in its wall, so the walker is tried this far in front of it.
	doorstep := geom.Vec2{Z: def.Radius + 0.15}
	fields := map[string]source.Where{}
	for _, p := range l.Placements {
		fields[p.Name] = p.Where
	}
	names := maps.Clone(fields)
	for _, spawn := range l.Level.Spawns {
		names[spawn.Name] = ""
		if !slices.Contains(def.Unreachable, spawn.Name) {
			goals = append(goals, goal{fmt.Sprintf("the spawn %q", spawn.Name), spawn.At, l.Where.Field("spawns").Field(spawn.Name)})
		}
	}
	for _, door := range doors {
		names[door.Placement] = ""
		if !slices.Contains(def.Unreachable, door.Placement) {
			at := geom.V3(door.At).Add(doorstep.Turned(door.Turn).Up(0))
			// Only a mapped building is not among the layout's placements.
			where := cmp.Or(fields[door.Placement], l.Where.Field("osm"))
			goals = append(goals, goal{fmt.Sprintf("the door %q of %q", door.Name, door.Placement), at.Rounded(), where})
		}
	}
	for i, name := range def.Unreachable {
		if _, known := names[name]; !known {
			err = errors.Join(err, source.Unknown(def.Where.Field("unreachable").Index(i), "spawn or placement", name, slices.Sorted(maps.Keys(names))))
		}
	}
	return goals, err
}

func pointsOf(goals []goal) (points [][3]float64) {
	for _, g := range goals {
		points = append(points, g.at)
	}
	return points
}

// starts are where play begins inside the walls of a circuit or an arena, which may shut out a larger floor.
func starts(level *wire.Level) (points [][3]float64) {
	if circuit := level.Circuit; circuit != nil && len(circuit.Grid) > 0 {
		points = append(points, circuit.Grid[0].At)
	}
	if arena := level.Arena; arena != nil {
		points = append(points, arena.At)
		for _, team := range arena.Teams {
			for _, spawn := range team.Spawns {
				points = append(points, spawn.At)
			}
		}
	}
	return points
}

// warn gives one warning for each field, since one block or one map may make hundreds of doors.
func warn(c *project.Context, goals []goal, verdicts []verdict) {
	failures := map[source.Where]int{}
	for i, g := range goals {
		if verdicts[i] != reached {
			failures[g.where]++
		}
	}
	for i, g := range goals {
		count := failures[g.where]
		if verdicts[i] == reached || count == 0 {
			continue
		}
		delete(failures, g.where)
		why := "it is cut off from the rest of the level"
		if verdicts[i] == noFloor {
			why = "there is no floor with room to stand there"
		}
		if count > 1 {
			why += fmt.Sprintf(" (and %d more from this field)", count-1)
		}
		c.Warn(source.Errorf(g.where, "%s at [%.1f, %.1f] cannot be reached on foot: %s", g.what, g.at[0], g.at[2], why).
			WithHint("`kiln serve` shows the navigation mesh; clear a way, or list it under `navigation.unreachable`"))
	}
}
