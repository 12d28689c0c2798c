// Package parking is the parking section of a level: bays along a kerb or in rows over an area, and the cars in them.
package parking

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is an entry of a level's parking.
type Definition struct {
	Where    source.Where
	Along    model.Words      `doc:"Roads to park along. Each needs a shoulder as wide as a bay."`
	Side     string           `enum:"left,right,both" doc:"With along, the side of the roads. The default is both."`
	From     *place.Milestone `doc:"With along, where the bays start: metres along the road, or the name of one of its points."`
	To       *place.Milestone `doc:"Where they end, in the same way."`
	In       model.Words      `doc:"Areas, pads or blocks to fill with rows of bays."`
	Turn     *float64         `doc:"With in, the way that the rows run, in degrees anticlockwise from east. The default is along the longest edge."`
	Material string           `doc:"With in, the material of the ground. The default is asphalt."`
	Bay      *[2]float64      `min:"1" max:"30" doc:"The width and length of a bay. The default is [2.5, 5], or [2.2, 6] along a road."`
	Fill     source.Choice    `doc:"The vehicles, with weights. The default is cars and vans of many colours."`
	Chance   model.Odds       `default:"0.6" doc:"The chance that each bay is taken."`
	place.Look
}

const sectionName = "parking"

// The vehicles of an entry that names none.
var (
	usualFill   = source.Choice{"vehicles/sedan": 6, "vehicles/van": 1}
	usualPaints = source.Choice{"white": 3, "aluminium": 3, "charcoal": 3, "navy": 2, "red": 2, "blue": 1, "maroon": 1, "forest": 1, "yellow": 0.5, "teal": 0.5}
)

// A carPark is one entry being marked out.
type carPark struct {
	*Definition
	name  string
	site  *place.Site
	paint layout.Pen
	bays  int
}

// Add marks out a level's parking, and fills it.
func Add(site *place.Site, entries source.Named[Definition]) error {
	return markOut(site, func(paint layout.Pen) error {
		var errs []error
		for _, entry := range entries.Sorted() {
			p := &carPark{Definition: &entry.Value, name: entry.Name, site: site, paint: paint}
			errs = append(errs, p.add())
		}
		return errors.Join(errs...)
	})
}

// FillMiddles makes car parks of the middles of blocks.
func FillMiddles(site *place.Site, middles []place.Middle) error {
	if len(middles) == 0 {
		return nil
	}
	return markOut(site, func(paint layout.Pen) error {
		for _, m := range middles {
			p := &carPark{Definition: &Definition{Where: m.Where, Chance: 0.6}, name: m.Name + "/parking", site: site, paint: paint}
			if err := p.rows(m.Area, m.Turn, m.Rim); err != nil {
				return err
			}
		}
		return nil
	})
}

func markOut(site *place.Site, work func(paint layout.Pen) error) error {
	marking, err := kit.Material(site.Context(), "marking", kit.Standard)
	if err != nil {
		return err
	}
	canvas := layout.NewCanvas(site.Batch)
	if err := work(canvas.Pen(sectionName, marking).NearOnly()); err != nil {
		return err
	}
	return site.AddCanvas(site.Context(), sectionName, canvas)
}

func (p *carPark) add() error {
	if err := errors.Join(p.checkFields(), p.checkFill()); err != nil {
		return err
	}
	add := p.addAreas
	if len(p.Along) > 0 {
		add = p.addKerbs
	}
	err := add()
	if err == nil && p.bays == 0 && !p.site.Broken {
		p.site.Warn(source.Errorf(p.Where.Name(), "%q has no room for any bay", p.name).WithHint("a bay needs clear, dry and fairly level ground, with an aisle of %g m before it", aisle))
	}
	return err
}

func (p *carPark) checkFields() error {
	kerbside := len(p.Along) > 0
	if kerbside == (len(p.In) > 0) {
		return source.Errorf(p.Where.Name(), "%q needs either `along` or `in`", p.name).WithHint("`along` names a road, and `in` an area, a pad or a block")
	}
	stray, needs := map[string]bool{"side": p.Side != "", "from": p.From != nil, "to": p.To != nil}, "along"
	if kerbside {
		stray, needs = map[string]bool{"turn": p.Turn != nil, "material": p.Material != ""}, "in"
	}
	for _, field := range slices.Sorted(maps.Keys(stray)) {
		if stray[field] {
			return source.Errorf(p.Where.Field(field).Name(), "%q means nothing without `%s`", field, needs).WithHint("remove it")
		}
	}
	return nil
}

// checkFill refuses a vehicle that is larger than a bay.
func (p *carPark) checkFill() error {
	// Mirrors and bumpers may stand a little over the lines.
	const over = 0.3
	fill, field := p.Fill, "fill"
	if len(fill) == 0 && p.Bay != nil {
		fill, field = usualFill, "bay"
	}
	samples, err := p.site.Samples(fill, field, &p.Look, p.Where)
	if err != nil {
		return err
	}
	for _, t := range samples {
		if size, bay := t.Size(), p.size(); size.X > bay.X+over || size.Z > bay.Z+over {
			return source.Errorf(p.Where.Field(field), "%q takes %.1f by %.1f m, and a bay is %g by %g m", t.Name, size.X, size.Z, bay.X, bay.Z).WithHint("raise `bay`")
		}
	}
	return nil
}

// size is the width and the length of a bay.
func (p *carPark) size() geom.Vec2 {
	if len(p.Along) > 0 {
		return geom.V2(*cmp.Or(p.Bay, &[2]float64{2.2, 6}))
	}
	return geom.V2(*cmp.Or(p.Bay, &[2]float64{2.5, 5}))
}
