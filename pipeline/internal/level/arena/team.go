package arena

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// spawnRoom is the clear deck that a vehicle needs around its spawn, in metres.
const spawnRoom = 3.0

type teamColor struct {
	name  string
	color source.Color
}

var teamColors = []teamColor{
	{"red", source.Color{0xe8, 0x46, 0x3c, 0xff}}, {"blue", source.Color{0x3c, 0x8c, 0xf0, 0xff}}, {"green", source.Color{0x46, 0xc0, 0x64, 0xff}},
	{"yellow", source.Color{0xf0, 0xcc, 0x3c, 0xff}}, {"orange", source.Color{0xf0, 0x8c, 0x32, 0xff}}, {"purple", source.Color{0xa0, 0x64, 0xdc, 0xff}},
}

// team is a team as it stands in the arena.
type team struct {
	name   string
	color  source.Color
	base   geom.Vec3
	spawns []spawn
}

type spawn struct {
	at   geom.Vec3
	turn float64
}

// addTeams places every team.
func (a *arena) addTeams() error {
	var problems []error
	spare := slices.DeleteFunc(slices.Clone(teamColors), func(c teamColor) bool { return slices.Contains(a.def.Teams.Names(), c.name) })
	for _, entry := range a.def.Teams.Sorted() {
		t, err := a.team(entry.Name, entry.Where, entry.Value)
		named := slices.IndexFunc(teamColors, func(c teamColor) bool { return c.name == entry.Name })
		switch {
		case entry.Value.Color != nil:
			t.color = *entry.Value.Color
		case named >= 0:
			t.color = teamColors[named].color
		case len(spare) > 0:
			t.color, spare = spare[0].color, spare[1:]
		default:
			t.color = source.Color{0xff, 0xff, 0xff, 0xff}
		}
		a.teams = append(a.teams, t)
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

func (a *arena) team(name string, where source.Where, def Team) (team, error) {
	t := team{name: name}
	if len(def.Spawns) == 0 {
		return t, source.Errorf(where, "the team %q has no spawn", name).WithHint("add `spawns: [[x, z], …]`")
	}
	var problems []error
	var base geom.Vec2
	for _, s := range def.Spawns {
		at := geom.V3(s.At.At)
		turn := at.Plan().Scale(-1).Heading()
		if s.Turn != nil {
			turn = *s.Turn
		}
		problems = append(problems, a.checkSpawn(name, s.Where, at))
		t.spawns = append(t.spawns, spawn{at, turn})
		base = base.Add(at.Plan().Scale(1 / float64(len(def.Spawns))))
	}
	if def.Base != nil {
		base = geom.V2(*def.Base)
		if a.floor().inside(base) < 0 {
			problems = append(problems, source.Errorf(where.Field("base"), "the base of %q is outside the arena", name).WithHint("%s", a.extentHint()))
		}
	}
	t.base = a.onDeck(base)
	return t, errors.Join(problems...)
}

func (a *arena) checkSpawn(team string, where source.Where, at geom.Vec3) error {
	const step = 0.05
	p := at.Plan()
	if room := a.floor().inside(p); room < 0 {
		return source.Errorf(where, "a spawn of %q is beyond the edge of the arena", team).WithHint("%s", a.extentHint())
	} else if room < spawnRoom {
		return source.Errorf(where, "a spawn of %q is too near the edge: %.1f m from the wall", team, room).WithHint("leave %g m of room around a spawn", spawnRoom)
	}
	deck := a.deckAt(p)
	if height := deck.heightAt(p); height > at.Y+step {
		return source.Errorf(where, "a spawn of %q is buried in %s", team, deck).
			WithHint("move it aside, or stand it on top with [%g, %g, %g]", p.X, math.Ceil(100*height)/100, p.Z)
	}
	if deck.name != "" && !deck.isRamp() && deck.inside(p) < spawnRoom {
		return source.Errorf(where, "a spawn of %q is too near the edge of %s: %.1f m", team, deck, deck.inside(p)).WithHint("leave %g m of room around a spawn", spawnRoom)
	}
	for _, b := range a.blocks {
		nearest := p.Up(0).Max(b.lo.Up(0)).Min(b.hi.Up(0)).Plan()
		if gap := nearest.Distance(p); gap < spawnRoom && b.heightAt(nearest) > at.Y+1 {
			return source.Errorf(where, "a spawn of %q is too near %s: %.1f m", team, b, gap).WithHint("leave %g m of room around a spawn", spawnRoom)
		}
	}
	return nil
}

func (b block) String() string {
	switch {
	case b.name == "":
		return "the floor"
	case b.isRamp():
		return fmt.Sprintf("a ramp of the plateau %q", b.name)
	}
	return fmt.Sprintf("the plateau %q", b.name)
}

func (a *arena) describe(t team) wire.Team {
	described := wire.Team{Name: t.name, Color: t.color.Hex(), Base: t.base.Add(a.origin).Rounded()}
	for i, s := range t.spawns {
		described.Spawns = append(described.Spawns, wire.Anchor{Name: fmt.Sprintf("%s-%d", t.name, i+1), At: s.at.Add(a.origin).Rounded(), Turn: exact.Round(s.turn, 3)})
	}
	return described
}
