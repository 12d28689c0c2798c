// Package block cuts lots along the roads of a level, and fills them with buildings that face their road.
package block

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is an entry of a level's blocks.
type Definition struct {
	Where    source.Where
	Around   *Around       `doc:"A point as [x, z], or a list of them: the block is each loop of roads that encloses one. all is every loop of streets that no other block has."`
	Along    model.Words   `doc:"Roads to line, in place of a loop."`
	Side     string        `default:"both" enum:"left,right,both" doc:"With along, the side of the roads."`
	Except   model.Words   `doc:"Roads of the loop that get no lots, such as a railway."`
	Lots     Lots          `default:"{}" doc:"How the frontage is cut."`
	Fill     source.Choice `doc:"The buildings, with weights. Each lot draws among those that fit it. With none, the block is only an area."`
	Chance   model.Odds    `default:"1" doc:"The chance that each lot is built on."`
	Middle   string        `enum:"yard,garden,parking,buildings" doc:"What the lots of a loop leave in its middle becomes. buildings makes the lots deep enough to meet."`
	Rise     *Rise         `doc:"Makes the buildings taller towards a centre."`
	Material string        `doc:"Lays the terrain inside the loop in another material."`
	place.Look
}

// Lots says how a block's frontage is cut.
type Lots struct {
	Frontage *source.About `min:"1" max:"1000" doc:"The width of a lot. ~14 is stretched to fit between corners. By default each is as wide as its building, or ~16 for buildings that take the shape of their lots."`
	Depth    float64       `min:"1" max:"1000" doc:"The depth of a lot. By default any building fits, or it is 14 for those that take the shape of their lots."`
	Setback  float64       `min:"0" max:"1000" doc:"The distance from the pavement to the front of each lot."`
}

// plan is the frontage of a level's roads, and the lots that have been cut from it.
type plan struct {
	site  *place.Site
	lots  *geom.Buckets[geom.Ring]
	sides []*side
	loops []loop
}

// Add names each block's area, and offers the site its buildings.
func Add(site *place.Site, blocks source.Named[Definition]) error {
	p := &plan{site: site, lots: geom.NewBuckets[geom.Ring](32)}
	p.sides = sidesOf(site.Routes)
	p.loops = loopsOf(p.sides)
	// Loops go first, so that a road is lined only where no loop has lined it.
	blocks = blocks.Sorted()
	slices.SortStableFunc(blocks, func(a, b source.Entry[Definition]) int { return a.Value.turn() - b.Value.turn() })
	var errs []error
	for _, entry := range blocks {
		f := filling{plan: p, name: entry.Name, Definition: &entry.Value}
		errs = append(errs, f.add())
	}
	return errors.Join(errs...)
}

// turn orders the blocks: those around points, then those around all other loops, and then those along roads.
func (def *Definition) turn() int {
	switch {
	case def.Around == nil:
		return 2
	case def.Around.All:
		return 1
	}
	return 0
}

// filling is one block being filled. Where a side's lots lie depends on its own road and the roads that it
// meets, and never on what another side drew. That keeps an edit from running on round the block.
type filling struct {
	*plan
	*Definition
	name string
	// shaped is set when any of its buildings takes the shape of its lot.
	shaped bool
	// least and most are the extremes of the widths and depths of the buildings that can fit, where none does.
	least, most geom.Vec2

	// sides are those of the loop being filled, and drive is the way in to its middle, or nil.
	sides []*side
	drive geom.Ring

	built int
	// refusals says why each empty lot is so.
	refusals []*source.Diagnostic
}

func (f *filling) add() error {
	loops, loopErr := f.findLoops()
	samples, sampleErr := f.samples()
	if err := errors.Join(loopErr, sampleErr); err != nil {
		return err
	}
	f.shaped = slices.ContainsFunc(samples, func(t place.Thing) bool { return t.Built.TakesLot })
	if f.Middle == builtMiddle && !f.shaped {
		return source.Errorf(f.Where.Field("middle"), "none of the buildings of %q can be made deeper", f.name).
			WithHint("fill it with some whose footprint is `{shape: lot}`, such as city-block")
	}
	if !f.shaped && len(samples) > 0 {
		if err := f.measure(samples); err != nil {
			return err
		}
	}
	for _, l := range loops {
		if err := f.fillLoop(l, len(samples) > 0); err != nil {
			return err
		}
	}
	if len(samples) > 0 {
		f.report()
	}
	return nil
}

// samples makes one of each of the block's buildings.
func (f *filling) samples() ([]place.Thing, error) {
	samples, err := f.site.Samples(f.Fill, "fill", &f.Look, f.Where)
	if err != nil || f.Rise == nil {
		return samples, err
	}
	central, err := f.site.Samples(f.Rise.Fill, "fill", &f.Look, f.Rise.Where)
	return append(samples, central...), err
}

// findLoops gives the loops that the block is around, and names their area. The sides of a block along roads are one loop with none.
func (f *filling) findLoops() ([]*loop, error) {
	switch {
	case (f.Around == nil) == (len(f.Along) == 0):
		return nil, source.Errorf(f.Where.Name(), "%q needs either `around` or `along`", f.name).WithHint("`around` is a point inside a loop of roads, and `along` names a road")
	case f.Around == nil && f.Middle != "":
		return nil, source.Errorf(f.Where.Field("middle").Name(), "a block along a road has no middle").WithHint("write `around` with a point, or remove it")
	}
	if f.Around == nil && f.Material != "" {
		f.site.Warn(source.Errorf(f.Where.Field("material").Name(), "a block along a road has no ground of its own, so `material` does nothing").WithHint("lay an area, or write `around`"))
	}
	if f.Around != nil && f.Side != "both" {
		f.site.Warn(source.Errorf(f.Where.Field("side").Name(), "`side` does nothing without `along`").WithHint("leave roads out with `except`"))
	}
	var errs []error
	for _, road := range slices.Concat(f.Along, f.Except) {
		_, err := f.site.Route(road.Text, road.Where)
		errs = append(errs, err)
	}
	if f.Around == nil {
		elsewhere := func(s *side) bool { return !s.isOn(f.Along) || !slices.Contains(place.Sides(f.Side), s.hand) }
		return []*loop{{sides: slices.DeleteFunc(slices.Clone(f.plan.sides), elsewhere)}}, errors.Join(errs...)
	}
	loops, err := f.enclose(f.name, f.Around)
	var regions []geom.Polygon
	for _, l := range loops {
		regions = append(regions, l.area)
	}
	return loops, errors.Join(append(errs, err, f.layGround(regions))...)
}

// layGround names the block's area, and lays it in the block's own material or else in that of its middle.
func (f *filling) layGround(regions []geom.Polygon) error {
	if err := f.site.LayArea(f.name, f.Material, f.Where, regions...); err != nil || f.Material != "" || f.Middle == "" {
		return err
	}
	var patches []terrain.Patch
	for _, region := range regions {
		patches = append(patches, terrain.Patch{Area: region, Material: middles[f.Middle].material})
	}
	return terrain.Inlay(f.site.Context(), f.site.Layout, patches, kit.Standard)
}

func (s *side) isOn(roads model.Words) bool {
	return slices.ContainsFunc(roads, func(road model.Word) bool { return road.Text == s.road })
}

// fillLoop lines each side of a loop that no other block has, unless the block has no buildings.
func (f *filling) fillLoop(l *loop, build bool) error {
	f.sides, f.drive = nil, nil
	for _, s := range l.sides {
		if !s.isOn(f.Except) && !s.lined {
			s.lined = true
			f.sides = append(f.sides, s)
		}
	}
	if f.Middle != "" && len(f.sides) > 0 {
		f.planMiddle(l.area, f.sides)
	}
	switch {
	case !build:
		return nil
	case f.shaped:
		return f.fillPlots()
	}
	for _, s := range f.sides {
		if err := f.fill(s); err != nil {
			return err
		}
	}
	return nil
}

func (f *filling) report() {
	switch {
	case len(f.refusals) > 0:
		first := f.refusals[0]
		f.site.Warn(source.Errorf(first.Where, "%d of the lots of %q stay empty, since no building could take their shape: %s", len(f.refusals), f.name, first.Message).
			WithHint("use rows of tiles that repeat, keep what stands on the roof near its middle, or add a simpler building to `fill`"))
	case f.built == 0 && f.Chance == 1:
		f.site.Warn(source.Errorf(f.Where.Name(), "%q has no room for any building", f.name).
			WithHint("a lot needs dry ground, clear of roads and other lots, beside a road that is on the ground"))
	}
}
