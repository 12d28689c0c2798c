// Package block cuts lots along the roads of a level, and fills them with buildings that face their road.
package block

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is an entry of a level's blocks.
type Definition struct {
	Where    source.Where
	Around   *[2]float64   `doc:"A point, as [x, z]. The block is the loop of roads that encloses it."`
	Along    model.Words   `doc:"Roads to line, in place of a loop."`
	Side     string        `default:"both" enum:"left,right,both" doc:"With along, the side of the roads."`
	Except   model.Words   `doc:"Roads of the loop that get no lots, such as a railway."`
	Lots     Lots          `default:"{}" doc:"How the frontage is cut."`
	Fill     source.Choice `doc:"The buildings, with weights. Each lot draws among those that fit it. With none, the block is only an area."`
	Chance   model.Odds    `default:"1" doc:"The chance that each lot is built on."`
	Material string        `doc:"Lays the terrain inside the loop in another material."`
	place.Look
}

// Lots says how a block's frontage is cut.
type Lots struct {
	Frontage *source.About `min:"1" max:"1000" doc:"The width of a lot. ~14 is stretched to fit between corners. By default each is as wide as its building."`
	Depth    float64       `min:"1" max:"1000" doc:"The depth of a lot. By default any building fits."`
	Setback  float64       `min:"0" max:"1000" doc:"The distance from the pavement to the front of each lot."`
}

// plan is the frontage of a level's roads, and the lots that have been cut from it.
type plan struct {
	site  *place.Site
	lots  *geom.Buckets[geom.Ring]
	sides []*side
	loops []loop
	// owners holds the block that each side is lined for.
	owners map[*side]string
}

// Add names each block's area, and offers the site its buildings.
func Add(site *place.Site, blocks source.Named[Definition]) error {
	p := &plan{site: site, lots: geom.NewBuckets[geom.Ring](32), owners: map[*side]string{}}
	p.sides = sidesOf(site.Routes)
	p.loops = loopsOf(p.sides)
	blocks = blocks.Sorted()
	var errs []error
	// Loops go first, so that a road is lined only where no loop has lined it.
	for _, enclosed := range []bool{true, false} {
		for _, entry := range blocks {
			if (entry.Value.Around != nil) == enclosed {
				errs = append(errs, p.cut(entry.Name, &entry.Value))
			}
		}
	}
	return errors.Join(errs...)
}

func (p *plan) cut(name string, def *Definition) error {
	sides, err := p.frontage(name, def)
	samples, sampleErr := p.site.Samples(def.Fill, "fill", &def.Look, def.Where)
	if err := errors.Join(err, sampleErr); err != nil || len(samples) == 0 {
		return err
	}
	f := filling{plan: p, name: name, Definition: def, sides: sides}
	if err := f.measure(samples); err != nil {
		return err
	}
	for _, s := range sides {
		if err := f.fill(s); err != nil {
			return err
		}
	}
	if f.built == 0 && def.Chance == 1 {
		p.site.Warn(source.Errorf(def.Where.Name(), "%q has no room for any building", name).
			WithHint("a lot needs dry ground, clear of roads and other lots, beside a road that is on the ground"))
	}
	return nil
}

// frontage lists the sides that a block lines.
func (p *plan) frontage(name string, def *Definition) (sides []*side, err error) {
	if (def.Around == nil) == (len(def.Along) == 0) {
		return nil, source.Errorf(def.Where.Name(), "%q needs either `around` or `along`", name).WithHint("`around` is a point inside a loop of roads, and `along` names a road")
	}
	var errs []error
	for _, road := range slices.Concat(def.Along, def.Except) {
		_, err := p.site.Route(road.Text, road.Where)
		errs = append(errs, err)
	}
	names := func(roads model.Words, s *side) bool {
		return slices.ContainsFunc(roads, func(road model.Word) bool { return road.Text == s.road })
	}
	candidates := p.sides
	if def.Around != nil {
		candidates, err = p.enclose(name, def)
	}
	for _, s := range candidates {
		lined := def.Around != nil || names(def.Along, s) && slices.Contains(place.Sides(def.Side), s.hand)
		if lined && !names(def.Except, s) && p.owners[s] == "" {
			p.owners[s] = name
			sides = append(sides, s)
		}
	}
	return sides, errors.Join(append(errs, err)...)
}

func (p *plan) enclose(name string, def *Definition) ([]*side, error) {
	where, point := def.Where.Field("around"), geom.V2(*def.Around)
	i := slices.IndexFunc(p.loops, func(l loop) bool { return l.area.Contains(point) })
	switch {
	case i < 0 && p.site.Broken:
		return nil, source.ErrReported
	case i < 0:
		return nil, source.Errorf(where, "no loop of roads encloses [%g, %g]", point.X, point.Z).
			WithHint("roads join only where they share a point; to line an open road, write `along` in place of `around`")
	}
	for _, s := range p.loops[i].sides {
		if owner := p.owners[s]; owner != "" {
			return nil, source.Errorf(where, "%q and %q are the same loop of roads", name, owner).WithHint("move one point into another loop, or add a road between them")
		}
	}
	return p.loops[i].sides, p.site.LayArea(name, def.Material, def.Where, p.loops[i].area)
}
