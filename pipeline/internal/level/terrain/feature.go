package terrain

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A relief gives a height at each place.
type relief func(geom.Vec2) float64

// land is the ground and its liquids before any grading.
type land struct {
	key exact.Key
	// reliefs add up to the height, which the rivers then carve.
	reliefs []relief
	rivers  []*river
	// banks files the pads that shape the land. It is nil when there are none.
	banks  *geom.Buckets[*pad]
	sheets []sheet
	// causes is all that its shape and its look follow from, as plain data. Whatever changes either must add to it.
	causes []any
}

// A sheet is water or lava. Its level is minus infinity beyond its reach.
type sheet struct {
	material string
	level    relief
}

func (l *land) flat() bool { return len(l.reliefs)+len(l.rivers) == 0 && l.banks == nil }

func (l *land) height(p geom.Vec2) float64 {
	height := 0.0
	for _, r := range l.reliefs {
		height += r(p)
	}
	for _, r := range l.rivers {
		height = r.carve(p, height)
	}
	if l.banks != nil {
		height = banked(l.banks.At(p), p, height)
	}
	return height
}

// level is the top of the highest sheet of a material at p, or of any material when that is empty.
func (l *land) level(p geom.Vec2, material string) float64 {
	level := math.Inf(-1)
	for _, s := range l.sheets {
		if material == "" || s.material == material {
			level = max(level, s.level(p))
		}
	}
	return level
}

// A landform is one shape of feature. Every feature has raised the land before any is filled.
type landform struct {
	needs, takes []string
	raise        func(l *land, f Feature) relief
	fill         func(l *land, f Feature)
}

var landforms = map[string]landform{
	"hill":    {needs: []string{"at", "radius", "height"}, takes: []string{"rugged"}, raise: hill},
	"ridge":   {needs: []string{"through", "width", "height"}, takes: []string{"rugged"}, raise: ridge},
	"basin":   {needs: []string{"at", "radius", "depth"}, takes: []string{"fill", "rugged"}, raise: basin, fill: fillBasin},
	"volcano": {needs: []string{"at", "radius", "height"}, takes: []string{"crater", "depth", "fill", "rugged"}, raise: volcano, fill: fillCrater},
	"river":   {needs: []string{"through", "width"}, takes: []string{"depth", "fill"}, fill: addRiver},
}

// maxFeaturePoints bounds the work of one height sample.
const maxFeaturePoints = 2000

func (l *land) addFeatures(features source.Named[Feature]) error {
	var errs []error
	points := 0
	for _, f := range features {
		errs = append(errs, f.Value.check())
		points += 1 + len(f.Value.Through)
		if points > maxFeaturePoints {
			return source.Errorf(f.Where, "the features have more than %d points in all", maxFeaturePoints).WithHint("paint such detail in a heightmap")
		}
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	sorted := features.Sorted()
	for _, f := range sorted {
		if raise := landforms[f.Value.Shape].raise; raise != nil {
			l.reliefs = append(l.reliefs, weathered(l.key.With(f.Name), raise(l, f.Value), 0.42*max(f.Value.Radius, f.Value.Width/2), f.Value.Rugged))
		}
	}
	for _, f := range sorted {
		if fill := landforms[f.Value.Shape].fill; fill != nil {
			fill(l, f.Value)
		}
	}
	return nil
}

func (f Feature) check() error {
	form := landforms[f.Shape]
	var errs []error
	for _, field := range []struct {
		name  string
		given bool
	}{
		{"at", f.At != nil}, {"radius", f.Radius > 0}, {"through", f.Through != nil}, {"width", f.Width > 0},
		{"height", f.Height > 0}, {"depth", f.Depth > 0}, {"crater", f.Crater > 0}, {"fill", f.Fill != ""}, {"rugged", f.Rugged > 0},
	} {
		switch needed := slices.Contains(form.needs, field.name); {
		case needed && !field.given:
			errs = append(errs, source.Errorf(f.Where, "a %s needs %s", f.Shape, field.name).WithHint("give it %s", strings.Join(form.needs, ", ")))
		case field.given && !needed && !slices.Contains(form.takes, field.name):
			errs = append(errs, source.Errorf(f.Where.Field(field.name), "a %s has no %s", f.Shape, field.name).
				WithHint("it takes %s", strings.Join(slices.Concat(form.needs, form.takes), ", ")))
		}
	}
	if f.Through != nil && len(slices.Compact(slices.Clone(f.Through))) < 2 {
		errs = append(errs, source.Errorf(f.Where.Field("through"), "a %s needs at least two different points", f.Shape).WithHint("write `through: [[x, z], [x, z]]`"))
	}
	if f.Radius > 0 && f.Crater >= f.Radius {
		errs = append(errs, source.Errorf(f.Where.Field("crater"), "the crater is as wide as the volcano").WithHint("make it less than the radius, %g", f.Radius))
	}
	return errors.Join(errs...)
}

// bump is 1 at the centre and eases to 0 at the reach.
func bump(distance, reach float64) float64 { return 1 - exact.Smoothstep(0, reach, distance) }

// roughen stretches a distance by up to a fifth, so that no landform is a perfect circle or outgrows its reach.
func (l *land) roughen(p geom.Vec2, distance, reach float64) float64 {
	if distance >= reach {
		return distance
	}
	return float64(distance * (1.1 + float64(0.1*gradientNoise(l.key.With("outline"), p.Scale(2.5/reach)))))
}

func hill(l *land, f Feature) relief {
	return func(p geom.Vec2) float64 {
		return float64(f.Height * peak(l.roughen(p, p.Distance(geom.V2(*f.At)), f.Radius), f.Radius, f.Rugged))
	}
}

func basin(l *land, f Feature) relief {
	f.Height = -f.Depth
	return hill(l, f)
}

func ridge(l *land, f Feature) relief {
	reach := float64(f.Width / 2)
	crest := newCourse(f.Through, reach)
	return func(p geom.Vec2) float64 {
		distance, _ := crest.nearest(p)
		if distance >= reach {
			return 0
		}
		return float64(f.Height * peak(l.roughen(p, distance, reach), reach, f.Rugged) * summits(l.key, p, reach, f.Rugged))
	}
}

func (f Feature) craterRadius() float64 { return cmp.Or(f.Crater, f.Radius/5) }

func volcano(l *land, f Feature) relief {
	rim := f.craterRadius()
	depth := cmp.Or(f.Depth, float64(rim/2))
	return func(p geom.Vec2) float64 {
		distance := p.Distance(geom.V2(*f.At))
		if distance < rim {
			return f.Height - float64(depth*(1-exact.Smoothstep(float64(0.3*rim), rim, distance)))
		}
		up := max(0, 1-l.roughen(p, distance-rim, f.Radius-rim)/(f.Radius-rim))
		return float64(f.Height * up * up)
	}
}

func fillBasin(l *land, f Feature)  { l.fillHollow(f, f.Radius) }
func fillCrater(l *land, f Feature) { l.fillHollow(f, f.craterRadius()) }

// fillHollow fills a round hollow most of the way to the lowest point of its rim.
func (l *land) fillHollow(f Feature, radius float64) {
	if f.Fill == "" || f.Fill == "none" {
		return
	}
	centre, brim := geom.V2(*f.At), math.Inf(1)
	for degrees := 0.0; degrees < 360; degrees += 2 {
		brim = min(brim, l.height(centre.Add(geom.Vec2{X: radius}.Turned(degrees))))
	}
	level := min(brim, exact.Lerp(l.height(centre), brim, 0.7))
	l.sheets = append(l.sheets, sheet{f.Fill, func(p geom.Vec2) float64 {
		if p.Distance(centre) > radius {
			return math.Inf(-1)
		}
		return level
	}})
}
