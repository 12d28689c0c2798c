package block

import (
	"cmp"
	"errors"
	"iter"
	"maps"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Rise makes a block's buildings taller towards a centre.
type Rise struct {
	Where  source.Where
	At     [2]float64    `is:"required" min:"-32000" max:"32000" doc:"The centre, as [x, z]."`
	Radius float64       `default:"200" is:"positive" max:"32000" doc:"How far from it the heights have fallen to their least."`
	Floors [2]int        `is:"required" min:"1" max:"200" doc:"The value of each building's param floors, at that distance and at the centre."`
	Fill   source.Choice `doc:"Buildings that take over from the block's own towards the centre, such as towers."`
}

// at draws a lot's height: the params that give it, and whether the lot takes the rise's own buildings.
func (r *Rise) at(p geom.Vec2, key exact.Key) (offers source.Params, central bool) {
	if r == nil {
		return nil, false
	}
	// A skyline needs low buildings among the tall ones, and the low ones must differ too.
	share := float64((1 - exact.Smoothstep(0, r.Radius, p.Distance(geom.V2(r.At)))) * key.With("height").Range(0.3, 1.1))
	least, most := float64(r.Floors[0]), float64(r.Floors[1])
	floors := math.Round(exact.Lerp(least, most, share) + key.With("floors").Range(-0.5, 1.5))
	return model.Offer("floors", exact.Clamp(floors, min(least, most), max(least, most))), len(r.Fill) > 0 && share > 0.4
}

// A raising is what became of one plot.
type raising struct {
	thing *place.Thing
	// refusal is why its first building could not take its shape.
	refusal *source.Diagnostic
}

// fillPlots divides the block, and draws a building for each plot.
func (f *filling) fillPlots() error {
	plots := f.divide()
	raised := make([]raising, len(plots))
	err := f.site.Context().Each(len(plots), func(i int) (err error) {
		raised[i], err = f.raise(plots[i])
		return err
	})
	if err != nil {
		return err
	}
	var paving []terrain.Patch
	for i, r := range raised {
		switch {
		case r.thing != nil:
			f.site.Offer(*r.thing)
			f.built++
		case r.refusal != nil:
			f.refusals = append(f.refusals, r.refusal)
		}
		paving = append(paving, f.aprons(plots[i])...)
	}
	return terrain.Inlay(f.site.Context(), f.site.Layout, paving, kit.Standard)
}

// raise picks buildings for a plot until one takes its shape, or fits in it.
func (f *filling) raise(p plot) (r raising, err error) {
	key := f.site.Key.With("lots").With(p.name)
	if key.With("chance").Unit() >= float64(f.Chance) {
		return r, nil
	}
	sited := f.sited(p)
	offers, central := f.Rise.at(p.outline.Centroid(), key)
	for use := range f.candidates(key, central) {
		t, fits, err := f.site.MakeOn(sited, p.name, model.Word{Text: use, Where: f.Where}, &f.Look, offers)
		var mistake *source.Diagnostic
		switch {
		case errors.As(err, &mistake):
			r.refusal = cmp.Or(r.refusal, mistake)
		case err != nil:
			return r, err
		case fits:
			t.Number = p.number
			return raising{thing: &t}, nil
		}
	}
	return r, nil
}

// candidates yields the buildings that a lot tries, in the order of its draw.
func (f *filling) candidates(key exact.Key, central bool) iter.Seq[string] {
	choices := []source.Choice{f.Fill}
	if central {
		choices = []source.Choice{f.Rise.Fill, f.Fill}
	}
	return func(yield func(string) bool) {
		for _, choice := range choices {
			left := maps.Clone(choice)
			for use := left.Pick(key); use != ""; use = left.Pick(key) {
				if !yield(use) {
					return
				}
				delete(left, use)
			}
		}
	}
}

// aprons pave what a plot leaves between itself and the pavement, at a cut corner or on a bend.
func (f *filling) aprons(p plot) (paving []terrain.Patch) {
	// They run on under the pavement.
	const under = 1.5
	if f.Lots.Setback > 0 {
		return nil
	}
	var corners []geom.Vec2
	if len(p.fronts) > 1 {
		corners = append(corners, p.fronts[0].from)
	}
	for i := range p.outline {
		if from, to := p.outline.Edge(i); p.onStreet(i) {
			out := to.Sub(from).Unit().Right().Scale(under)
			corners = append(corners, from, to, from.Add(out), to.Add(out))
		}
	}
	return []terrain.Patch{{Area: geom.Polygon{Outline: geom.Hull(corners)}, Material: "pavement", Rank: terrain.OverAll}}
}
