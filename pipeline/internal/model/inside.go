package model

import (
	"errors"
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/finish"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxWays is the most stairs, lifts or escalators that one part may have of each.
const maxWays = 8

// Inside is the fields of a part with a footprint that show when its building is walked into.
type Inside struct {
	Rooms     Rooms           `doc:"The rooms of every storey that lists none, or auto for those that suit its size and its windows."`
	Stairs    Ways[Stairs]    `doc:"Its stairs, or a list of them. By default it has one flight wherever that fits, and false gives it none."`
	Lift      Ways[Lift]      `doc:"A lift, or a list of them. true puts one against a wall."`
	Escalator Ways[Escalator] `doc:"An escalator on each floor, or a list of them. true puts one along a wall."`
}

// Ways is true for one with its defaults, false for none, one in full, or a list. It is nil when it is not written.
type Ways[T any] []T

// DecodeYAML reads any of the forms.
func (w *Ways[T]) DecodeYAML(n *source.Node, s *source.Scope) error {
	switch n.Kind {
	case source.List:
		if len(n.Items) > maxWays {
			return source.Errorf(n.Where(), "there are %d, and the limit is %d", len(n.Items), maxWays).WithHint("split the part into several")
		}
		*w = Ways[T]{}
		return source.Decode(n, s, (*[]T)(w))
	case source.Scalar:
		var wanted bool
		if err := source.Decode(n, s, &wanted); err != nil || !wanted {
			*w = Ways[T]{}
			return err
		}
		empty := *n
		empty.Kind, empty.Text = source.Mapping, ""
		n = &empty
	}
	*w = make(Ways[T], 1)
	return source.Decode(n, s, &(*w)[0])
}

// Forms is for the schema.
func (Ways[T]) Forms() []any { return []any{false, *new(T), []T{}} }

// Standing says where a way up stands.
type Standing struct {
	Where source.Where
	At    *[2]float64 `min:"-2000" max:"2000" doc:"The middle of its hole in each floor, as [x, z] on the footprint. By default it stands by a wall."`
	Turn  float64     `doc:"Degrees anticlockwise. With 0 it is stepped onto from the front."`
}

// Stairs climb through every floor of a part.
type Stairs struct {
	Standing
	Shape    string `enum:"dog-leg,straight,ladder" doc:"Two flights and a landing, one flight, or a ladder. The default is the first that fits."`
	Material Word   `doc:"The material of the treads. The default is wood."`
	Rail     Word   `doc:"The material of the handrails. The default is wood-dark."`
}

// Lift stops at every floor of a part.
type Lift struct {
	Standing
	Speed float64 `is:"positive" max:"20" doc:"In metres a second, for the game. The default is 1.5."`
	Car   bool    `default:"true" doc:"false leaves the car and the landing doors out, for a game that draws its own."`
}

// Escalator climbs from every floor of a part to the next.
type Escalator struct {
	Standing
	Speed     float64 `is:"positive" max:"20" doc:"In metres a second, for the game. The default is 0.5."`
	Direction string  `default:"up" enum:"up,down" doc:"The way that it runs."`
}

func (s Standing) way(kind string) (building.Way, error) {
	way := building.Way{Where: s.Where, Kind: kind, Turn: s.Turn}
	if s.At != nil {
		way.At = new(geom.V2(*s.At))
	} else if s.Turn != 0 {
		return way, source.Errorf(s.Where.Field("turn"), "it cannot be turned without being placed").WithHint("add `at: [x, z]`")
	}
	return way, nil
}

// writtenInside is the place of the first field of a block that asks for a furnished inside, if any does.
func (m *partBuilder) writtenInside() source.Where {
	for _, storey := range m.Storeys {
		if storey.Value.Rooms != nil {
			return storey.Where.Field("rooms")
		}
	}
	declined := map[string]bool{"lift": len(m.Lift) == 0, "escalator": len(m.Escalator) == 0}
	for _, field := range []string{"rooms", "stairs", "lift", "escalator"} {
		if m.node.Get(field) != nil && !declined[field] {
			return m.Where.Field(field)
		}
	}
	return ""
}

// hollow gives a plan the looks of its inside, which its construction stages show too, and notes what is wanted there.
func (m *partBuilder) hollow(plan *building.Plan) error {
	plan.WalkIn = m.walkIn && plan.Roomy()
	if m.walkIn && !plan.WalkIn {
		m.warn(source.Errorf(m.Footprint.Where, "%q is too narrow to walk in, so it stays solid", m.name).WithHint("its walls are 0.2 m thick; widen the narrowest place"))
	}
	if where := m.writtenInside(); where != "" {
		m.furnished = m.furnished || m.walkIn
		if !m.walkIn && m.using[len(m.using)-1].building.WalkIn.Node == nil {
			m.warn(source.Errorf(where.Name(), "nobody can walk into %q, so its inside is not built", m.name).
				WithHint("give the building `walk_in: true`, or `walk_in: false` if only some placements open it"))
		}
	}
	lookErr := standardLooks(m.c, map[string][]*finish.Look{"plaster": {&plan.Interior.Walls}, "concrete": {&plan.Interior.Floors, &plan.Interior.Treads}})
	return errors.Join(lookErr, m.ways(plan), m.noteRooms(plan))
}

func (m *partBuilder) ways(plan *building.Plan) error {
	var errs []error
	add := func(way building.Way, err error) *building.Way {
		errs = append(errs, err)
		plan.Ways = append(plan.Ways, way)
		return &plan.Ways[len(plan.Ways)-1]
	}
	plan.NoStairs = m.Stairs != nil && len(m.Stairs) == 0
	for _, def := range m.Stairs {
		way := add(def.way(def.Shape))
		var treadsErr, railErr error
		way.Treads, treadsErr = Painted{Material: def.Material}.look(m.c, finish.Look{})
		way.Rail, railErr = Painted{Material: def.Rail}.look(m.c, finish.Look{})
		errs = append(errs, treadsErr, railErr)
	}
	for _, def := range m.Lift {
		way := add(def.way(building.Lift))
		way.Speed, way.Empty = def.Speed, !def.Car
	}
	for _, def := range m.Escalator {
		way := add(def.way(building.Escalator))
		way.Speed, way.Down = def.Speed, def.Direction == "down"
	}
	return errors.Join(errs...)
}

// standardLooks fills looks with the standard materials that they are listed under.
func standardLooks(c *project.Context, wanted map[string][]*finish.Look) error {
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		look, err := Painted{}.lookOr(c, name)
		if err != nil {
			return err
		}
		for _, into := range wanted[name] {
			*into = look
		}
	}
	return nil
}

// connect lets the blocks of a building act on each other, now that all have their places, and fits out their insides.
func (d *drafter) connect(items []assembly.Item) ([]assembly.Item, error) {
	cover(items)
	plans := slices.DeleteFunc(assembly.Merge(items).Plans, func(p *building.Plan) bool { return !p.WalkIn })
	for i := 0; d.furnished && i < len(plans); i++ {
		plans[i].Furnished = true
		inside := &plans[i].Interior
		if err := standardLooks(d.c, map[string][]*finish.Look{
			"trim": {&inside.Trim}, "wood": {&inside.Doors, &inside.Treads}, "wood-dark": {&inside.Rail},
			"aluminium": {&inside.Metal}, "charcoal": {&inside.Rubber}, "lamp": {&inside.Lamp},
		}); err != nil {
			return nil, err
		}
	}
	stranded, err := building.Connect(plans)
	for _, item := range items {
		if slices.ContainsFunc(item.Plans, func(p *building.Plan) bool { return slices.Contains(stranded, p) }) {
			d.warn(source.Errorf(item.Where, "%q has no room for stairs or a ladder", item.Name).WithHint("widen its footprint, or move a door"))
		}
	}
	for _, plan := range plans {
		for _, way := range plan.Ways {
			if len(plan.Floors) == 1 && len(plan.Wells) == 0 && way.Where != "" {
				d.warn(source.Errorf(way.Where, "%q has one floor, so this leads nowhere and is left out", plan.Name).WithHint("add a storey, or remove it"))
			}
		}
	}
	if err != nil || !d.furnished {
		return items, err
	}
	for _, plan := range plans {
		trimPaving(items, plan)
	}
	return d.furnish(items, plans)
}

// trimPaving takes a plan out of any yard or forecourt that runs in under its walls, and would show through its floors.
func trimPaving(items []assembly.Item, plan *building.Plan) {
	const thickest = 0.35
	for _, item := range items {
		for i, s := range item.Solids {
			bounds := s.Piece(true).Faces.Bounds()
			outside := func(corner geom.Vec3) bool { return !plan.Footprint.Contains(plan.Pose.Inverse().Point(corner).Plan()) }
			corners := bounds.Corners()
			if rise := bounds.Max.Y - plan.Pose.At.Y; rise < 0.01 || rise > thickest || !slices.ContainsFunc(corners[:], outside) {
				continue
			}
			for _, volume := range plan.Volumes() {
				if volume.Bounds().Touches(bounds) {
					item.Solids[i].Cut(finish.Solid{Shape: solid.Enclosed(volume), Pose: geom.Identity()})
				}
			}
		}
	}
}
