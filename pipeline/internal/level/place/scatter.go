package place

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// maxSquares bounds the work of one scatter.
const maxSquares = 4_000_000

// Scatter is the fields of props that are strewn over an area.
type Scatter struct {
	In      model.Words `doc:"The blocks or areas that they are scattered in. With spacing alone, it is the whole terrain."`
	Spacing float64     `min:"0.2" max:"10000" doc:"The usual distance between them in an area. The default is 10."`
	Clumps  float64     `is:"positive" max:"10000" doc:"Gathers them into woods and clearings about this many metres across."`
	Above   *float64    `doc:"Keeps to ground above this height."`
	Below   *float64    `doc:"Keeps to ground below this height."`
	Flatter *float64    `min:"0" max:"90" doc:"Keeps to slopes under this many degrees."`
}

// scatter puts a prop somewhere in each square of a world-aligned grid, so that changing an area moves none of the rest.
func (g propGroup) scatter() error {
	names, spacing := g.In, cmp.Or(g.Spacing, 10)
	if len(names) == 0 {
		names = model.Words{{Text: layout.Everywhere, Where: g.Where.Field("spacing")}}
	}
	var done []geom.Polygon
	var errs []error
	for _, name := range names {
		regions, err := g.Regions(name)
		errs = append(errs, err)
		g.offDecks = name.Text == layout.Everywhere
		for _, region := range regions {
			errs = append(errs, g.scatterIn(region, done, spacing))
		}
		done = append(done, regions...)
	}
	return errors.Join(errs...)
}

func (g propGroup) scatterIn(area geom.Polygon, done []geom.Polygon, spacing float64) error {
	bounds := area.Outline.Bounds()
	if size := bounds.Size(); (size.X/spacing+1)*(size.Z/spacing+1) > maxSquares {
		return source.Errorf(g.Where.Field("spacing"), "a spacing of %g m would try more than the limit of %d places", spacing, maxSquares).WithHint("space them wider, or use a smaller area")
	}
	key := g.Key.With("scatter").With(g.name)
	square := func(metres float64) int { return int(math.Floor(metres / spacing)) }
	for row := square(bounds.Min.Z); row <= square(bounds.Max.Z) && g.c.Context().Err() == nil; row++ {
		for column := square(bounds.Min.X); column <= square(bounds.Max.X); column++ {
			own := key.At(column).At(row)
			p := geom.Vec2(relief.Strewn(own, column, row, spacing))
			holds := func(a geom.Polygon) bool { return a.Contains(p) }
			if !holds(area) || slices.ContainsFunc(done, holds) || g.Clumps > 0 && own.Unit() > relief.Woodland(g.Key, g.Clumps, relief.Point(p)) || !g.suits(p) {
				continue
			}
			if err := g.put(fmt.Sprintf("%s/%d_%d", g.name, column, row), slices.Values([]pose{{at: p.Up(0), offRoad: true}}), true); err != nil {
				return err
			}
		}
	}
	return g.c.Context().Err()
}

// suits reads the ground before grading, so that a new building changes only the props that it covers.
func (g propGroup) suits(p geom.Vec2) bool {
	if _, deck := g.Ground.Deck(p); deck && g.offDecks || g.byWalls && !g.nearWall(p) {
		return false
	}
	if g.Above == nil && g.Below == nil && g.Flatter == nil {
		return true
	}
	height := g.Ground.Natural(p)
	if g.Above != nil && height < *g.Above || g.Below != nil && height > *g.Below {
		return false
	}
	if g.Flatter == nil {
		return true
	}
	rise := exact.Hypot(g.Ground.Natural(p.Add(geom.Vec2{X: 1}))-height, g.Ground.Natural(p.Add(geom.Vec2{Z: 1}))-height)
	return exact.Degrees(exact.Atan(rise)) <= *g.Flatter
}
