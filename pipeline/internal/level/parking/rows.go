package parking

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	// aisle is the width between two rows that face each other, in metres.
	aisle = 6.0
	// maxBays is the most that one area may be tried for.
	maxBays = 20_000
)

func (p *carPark) addAreas() error {
	var errs []error
	for _, name := range p.In {
		regions, err := p.site.Regions(name)
		errs = append(errs, err)
		for _, region := range regions {
			where := kit.Standard
			if p.Material != "" {
				where = p.Where.Field("material")
			}
			ground := terrain.Patch{Area: region, Material: cmp.Or(p.Material, "asphalt")}
			errs = append(errs, terrain.Inlay(p.site.Context(), p.site.Layout, []terrain.Patch{ground}, where))
			errs = append(errs, p.rows(region, *cmp.Or(p.Turn, new(longestEdge(region))), 0))
		}
	}
	return errors.Join(errs...)
}

// longestEdge is the turn that lays rows along an area's longest edge.
func longestEdge(area geom.Polygon) float64 {
	edge := slices.MaxFunc(area.Edges(), func(a, b [2]geom.Vec2) int { return cmp.Compare(a[0].Distance(a[1]), b[0].Distance(b[1])) })
	return edge[1].Sub(edge[0]).Right().Heading()
}

// rows fills an area, but for a rim, with pairs of rows that face each other over an aisle. Where there are several
// pairs, a way is left at each end to join their aisles.
func (p *carPark) rows(area geom.Polygon, turn, rim float64) error {
	size, bounds := p.size(), geom.NoBounds()
	for _, corner := range area.Outline {
		bounds = bounds.With(corner.Turned(-turn).Up(0))
	}
	room := bounds.Size().Plan().Sub(geom.Vec2{X: 2 * rim, Z: 2 * rim})
	pair := size.Z + aisle + size.Z
	// The last pair may lack its second row.
	rows := int(math.Floor(room.Z/pair)) + int(math.Floor((room.Z+size.Z)/pair))
	if rows > 2 || rim > 0 {
		room.X -= 2 * (aisle - 1)
	}
	columns := int(math.Floor(room.X / size.X))
	if rows*columns > maxBays {
		return source.Errorf(p.Where.Field("in"), "this would hold more than the limit of %d bays", maxBays).WithHint("use a smaller area")
	}
	depth := exact.Cross(float64((rows+1)/2), pair, float64(rows%2), size.Z)
	first := bounds.Centre().Plan().Sub(geom.Vec2{X: float64(columns-1) * size.X, Z: depth - size.Z}.Scale(0.5))
	// Several areas of one entry are told apart by where they are.
	middle := area.Outline.Bounds().Centre()
	for row := range max(rows, 0) {
		for column := range max(columns, 0) {
			at := first.Add(geom.Vec2{X: float64(float64(column) * size.X), Z: exact.Dot2(float64(row/2), pair, float64(row%2), size.Z+aisle)})
			// Each vehicle has its nose to the back of its bay.
			right := geom.Vec2{X: float64(1 - 2*(row%2))}.Turned(turn)
			name := fmt.Sprintf("%s/%.0f_%.0f/%d-%d", p.name, middle.X, middle.Z, row+1, column+1)
			if err := p.addBay(bay{name, geom.CrossSection{At: at.Turned(turn).Up(0), Right: right}, size}, area); err != nil {
				return err
			}
		}
	}
	return p.site.Context().Context().Err()
}

func (p *carPark) addBay(b bay, area geom.Polygon) error {
	const steepest, margin = 0.15, -0.1
	approach := b
	approach.section = b.section.Ahead(-aisle / 2)
	ground := approach.plan(margin, aisle/2+margin)
	outside := func(corner geom.Vec2) bool { return !area.Contains(corner) }
	if slices.ContainsFunc(ground, outside) || !p.site.Dry(ground) || p.site.Taken(ground, layout.Roads, layout.Buildings, layout.Barriers) != nil {
		return nil
	}
	plan := b.plan(0, 0)
	rise := func(from, to int) float64 { return math.Abs(p.site.Surface(plan[from]) - p.site.Surface(plan[to])) }
	if max(rise(0, 2), rise(1, 3)) > steepest*b.size.Length() || p.site.Taken(b.plan(margin, margin), layout.Parking) != nil {
		return nil
	}
	for i := 1; i < len(plan); i++ {
		p.stripe(plan.Edge(i))
	}
	return p.take(b, ground)
}
