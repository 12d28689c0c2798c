package place

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Placement is an entry of a level's place section.
type Placement struct {
	Where source.Where
	Use   model.Word `is:"required" doc:"A building or a model by its name, or a kit's model as kit/name."`
	At    Position   `is:"required" doc:"[x, z] stands on the ground, and [x, y, z] is absolute. With along, a distance from the road's start."`
	Along
	Turn   float64       `doc:"Degrees anticlockwise, seen from above. Along a road they add to facing it."`
	Scale  *source.Scale `doc:"One factor, or one for each axis. A negative factor mirrors."`
	Loose  bool          `doc:"The game may knock it over, so it is instanced and not merged."`
	Number int           `min:"1" max:"99999" doc:"The street number. By default one is drawn."`
	Grade  *bool         `doc:"Whether the ground is levelled under it. By default it is, for a building or anything as wide that stands on the ground."`
	Lean   *bool         `doc:"Whether it follows the slope of the ground or the road. By default a vehicle does."`
	Allowance
	Look
}

// Placements is a level's place section. Each entry is read only as it is placed, which keeps a large level small.
type Placements = source.Named[source.Later[Placement]]

// Place adds the placements that an author wrote.
func (s *Site) Place(entries Placements) error {
	const batch = 4096
	s.Placements = slices.Grow(s.Placements, len(entries))
	s.stances = slices.Grow(s.stances, len(entries))
	things := make([]Thing, min(batch, len(entries)))
	var errs []error
	for some := range slices.Chunk(entries.Sorted(), batch) {
		errs = append(errs, s.c.Each(len(some), func(i int) (err error) {
			things[i] = Thing{}
			things[i], err = s.placed(some[i])
			return err
		}))
		for _, t := range things[:len(some)] {
			if t.Built != nil {
				errs = append(errs, s.Add(t))
			}
		}
	}
	return errors.Join(errs...)
}

// Mistakes reads the placements of a level that will not be laid, so that one run reports them too.
func Mistakes(section *source.Node, scope *source.Scope) error {
	return source.Decode(section, scope, new(source.Named[Placement]))
}

func (s *Site) placed(entry source.Entry[source.Later[Placement]]) (Thing, error) {
	if strings.Contains(entry.Name, "/") {
		return Thing{}, source.Errorf(entry.Where.Name(), "a placement's name may not hold a slash").WithHint("slashes are kept for the names of lots, props and mapped buildings; use a hyphen")
	}
	def, err := entry.Value.Decode(s.scope)
	if err != nil {
		return Thing{}, err
	}
	t, err := s.Make(entry.Name, def.Use, &def.Look, def.Where)
	if err != nil {
		return Thing{}, err
	}
	t.Loose, t.Number = def.Loose, def.Number
	t.claims = true
	t.leaning = *cmp.Or(def.Lean, new(t.leans(def.Lane > 0)))
	t.excused = len(def.Allow) > 0
	if def.Scale != nil {
		t.Scale = geom.V3(*def.Scale)
	}
	if err := errors.Join(t.checkPaint(&def.Look), s.stand(&t, &def)); err != nil {
		return Thing{}, err
	}
	if def.Grade != nil {
		t.graded = *def.Grade
	}
	return t, nil
}

func (s *Site) stand(t *Thing, def *Placement) error {
	if def.Along.Along == "" {
		if def.At.Anchor != "" {
			return source.Errorf(def.Where.Field("at"), "%q is not a position", def.At.Anchor).WithHint("write [x, z] or [x, y, z], with the brackets")
		}
		if err := def.unused(&def.At, def.Where); err != nil {
			return err
		}
		t.pose(pose{at: geom.V3(def.At.Point.At), offRoad: def.At.Point.Grounded}, def.Turn)
		t.graded = t.grounded && t.bulky() && !t.leaning
		return nil
	}
	route, err := def.find(s, &def.At, def.Where)
	if err != nil {
		return err
	}
	if t.bulky() && !t.leaning && def.Lane == 0 && def.side() != 0 {
		t.Front(route, *def.At.Distance, def.side(), *cmp.Or(def.Offset, new(0.0)))
		t.Turn += def.Turn
		return nil
	}
	t.pose(def.pose(route, *def.At.Distance), def.Turn)
	return nil
}
