package place

import (
	"cmp"
	"errors"
	"iter"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Props is an entry of a level's props section: many copies, along roads or scattered over an area.
type Props struct {
	Where source.Where
	Use   source.Choice `is:"required" doc:"A model, or several with weights to pick from."`

	Along model.Words `doc:"The roads or tracks that they line. all is every one."`
	Course
	Every  source.About `default:"~25" min:"0.1" doc:"The distance between them along a road. ~25 is stretched to fit between junctions."`
	Side   string       `enum:"left,right,both,centre" doc:"The side of the road, looking along it. The default is the right, or the centre of a line of their own."`
	Offset *float64     `min:"-1000" max:"1000" doc:"How far beyond the kerb they stand. The default is 0.6."`

	Scatter

	Avoid  []string                    `enum:"roads,buildings,water" doc:"What they keep off. They always keep out of water unless this is written without it."`
	Chance model.Odds                  `default:"1" doc:"The chance that each one is there."`
	Turn   source.Later[*float64]      `doc:"Degrees anticlockwise. Along a road they add to facing it; in an area the default is at random."`
	Scale  source.Later[*source.Scale] `doc:"One factor, or one for each axis. A range gives each its own."`
	Loose  bool                        `doc:"The game may knock them over, so they are instanced and not merged."`
	Lean   *bool                       `doc:"Whether they follow the slope of the ground or the road. By default vehicles do."`
	Allowance
	Look
}

// propGroup is one entry of props being placed.
type propGroup struct {
	*Site
	*Props
	name string
	// byWalls keeps a scatter near buildings, and offDecks keeps it off quays and piers.
	byWalls, offDecks bool
}

// AddProps adds a level's props.
func (s *Site) AddProps(entries source.Named[Props]) error {
	var errs []error
	for _, entry := range entries.Sorted() {
		errs = append(errs, propGroup{Site: s, Props: &entry.Value, name: entry.Name}.add())
	}
	return errors.Join(errs...)
}

func (g propGroup) add() error {
	if _, err := g.Samples(g.Use, "use", &g.Look, g.Where); err != nil {
		return err
	}
	if g.Avoid == nil {
		g.Avoid = []string{layout.Water}
	}
	before := len(g.stances)
	g.AllowObstruction(g.Allowance, g.Where)
	lined := len(g.Along) > 0 || g.Through != nil
	g.warnOfStrayFields(lined)
	var err error
	switch {
	case lined && (len(g.In) > 0 || g.Spacing > 0):
		return source.Errorf(g.Where.Field("along").Name(), "%q is both in a row and scattered", g.name).WithHint("keep `along` and `every`, or `in` and `spacing`")
	case lined:
		err = g.row()
	case g.From != nil || g.To != nil || g.Smooth:
		return source.Errorf(g.Where.Name(), "%q is not in a row, so `from`, `to` and `smooth` mean nothing", g.name).WithHint("add `along` or `through`, or remove them")
	case len(g.In) > 0 || g.Spacing > 0:
		g.fileFeet()
		err = g.scatter()
	default:
		return source.Errorf(g.Where.Name(), "%q does not say where its props go", g.name).WithHint("add `along` with a road, `through` with some points, or `in` with a block or an area")
	}
	if err == nil && len(g.stances) == before && !g.Broken && g.Chance == 1 {
		g.Warn(source.Errorf(g.Where.Name(), "%q found no room for any prop", g.name).WithHint("put them closer together, or avoid less"))
	}
	return err
}

// Samples makes one of each use in a field, so that a mistake is reported even where no draw comes upon it.
func (s *Site) Samples(uses source.Choice, field string, look *Look, where source.Where) ([]Thing, error) {
	names := uses.Names()
	things := make([]Thing, len(names))
	err := s.c.Each(len(names), func(i int) (err error) {
		things[i], err = s.Make(names[i], model.Word{Text: names[i], Where: where.Field(field)}, look, where)
		return err
	})
	if err != nil || look.Paint.Node == nil || len(things) == 0 {
		return things, err
	}
	// A paint group need only be in one of them.
	all := Thing{things[0].Placement, stance{shape: new(shape)}}
	for _, t := range things {
		all.groups = append(all.groups, t.groups...)
	}
	return things, all.checkPaint(look)
}

// put adds one prop at the first of some poses that is not crowded, unless chance or something that it avoids says otherwise.
func (g propGroup) put(name string, poses iter.Seq[pose], scattered bool) error {
	key := g.Key.With("props").With(name)
	if key.With("chance").Unit() >= float64(g.Chance) {
		return nil
	}
	t, err := g.Make(name, model.Word{Text: g.Use.Pick(key), Where: g.Where}, &g.Look, g.Where)
	if err != nil {
		return err
	}
	var errs []error
	scope := g.scope.Keyed(name)
	turn, scale := read(g.Turn, scope, &errs), read(g.Scale, scope, &errs)
	if len(errs) > 0 {
		return errors.Join(errs...)
	}
	if turn == nil && scattered {
		turn = new(float64(key.With("turn").Int(0, 359)))
	}
	t.Loose = g.Loose
	t.leaning = *cmp.Or(g.Lean, new(t.leans(false)))
	if scale != nil {
		t.Scale = geom.V3(*scale)
	}
	for p := range poses {
		t.pose(p, *cmp.Or(turn, new(0.0)))
		t.graded, t.claims = t.building && t.grounded, t.building
		if g.blocked(&t, scattered) {
			return nil
		}
		if !g.crowded(&t) {
			return g.Add(t)
		}
	}
	return nil
}

func (g propGroup) blocked(t *Thing, scattered bool) bool {
	foot := t.plan(t.base)
	if t.grounded && (!g.Ground.Covers(t.At.Plan()) || slices.Contains(g.Avoid, layout.Water) && !g.Dry(foot)) {
		return true
	}
	// A crown may hang over a road, and brush a wall, but not grow through one.
	crown := t.lot
	if !t.building {
		crown = t.base.Union(t.bounds.Transformed(geom.Scaled(geom.Vec3{X: 0.6, Y: 1, Z: 0.6})))
	}
	var shunned []string
	switch {
	case slices.Contains(g.Avoid, layout.Buildings) || t.building:
		shunned = []string{layout.Buildings, layout.Slabs}
	case !scattered:
		shunned = []string{layout.Buildings}
	}
	if t.grounded && shunned != nil && g.Taken(t.plan(crown), shunned...) != nil {
		return true
	}
	if scattered {
		return slices.Contains(g.Avoid, layout.Roads) && g.Taken(t.plan(t.base.Grown(0.5)), layout.Roads) != nil
	}
	// Off its own pavement, a prop in a line may stray onto the road that crosses it.
	return t.grounded && g.Taken(t.plan(geom.Bounds{}.Grown(0.05)), layout.Roads) != nil
}

// warnOfStrayFields names each field of a scatter that a row has, or of a row that a scatter has.
func (g propGroup) warnOfStrayFields(lined bool) {
	stray, needs := map[string]bool{"side": g.Side != "", "offset": g.Offset != nil}, "a row"
	if lined {
		stray, needs = map[string]bool{"clumps": g.Clumps > 0, "above": g.Above != nil, "below": g.Below != nil, "flatter": g.Flatter != nil}, "a scatter"
	}
	for field, written := range stray {
		if written {
			g.Warn(source.Errorf(g.Where.Field(field).Name(), "`%s` is for %s, and does nothing here", field, needs).WithHint("remove it"))
		}
	}
}
