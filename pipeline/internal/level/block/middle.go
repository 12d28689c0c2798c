package block

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/parking"
	"github.com/kiln/kiln/pipeline/internal/level/place"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The middles that are more than ground and props.
const parkingMiddle, builtMiddle = "parking", "buildings"

// middles has the ground of each kind of middle, and what is strewn over it.
var middles = map[string]struct {
	material string
	strewn   []place.Strewing
}{
	"garden": {"lawn", []place.Strewing{
		{Name: "trees", Use: source.Choice{"nature/birch": 3, "nature/cherry": 2, "nature/maple": 1, "nature/oak": 1}, Spacing: 10},
		{Name: "beds", Use: source.Choice{"nature/bush": 3, "nature/flowers": 2}, Spacing: 3.5, ByWalls: true},
	}},
	"yard": {"cobble", []place.Strewing{
		{Name: "trees", Use: source.Choice{"nature/birch": 2, "nature/oak": 1}, Spacing: 19},
		{Name: "clutter", Use: source.Choice{"downtown/dumpster": 2, "compound/crate": 3, "compound/pallet": 1, "compound/barrel": 2}, Spacing: 4.5, ByWalls: true},
	}},
	parkingMiddle: {material: "asphalt"},
	builtMiddle:   {material: "pavement"},
}

const driveWidth = 6.0

// planMiddle notes a loop's middle for FillMiddles, and keeps a way in to one that is for parking.
func (f *filling) planMiddle(area geom.Polygon, sides []*side) {
	longest := slices.MaxFunc(sides, func(a, b *side) int { return cmp.Compare(a.ClearEnd-a.ClearStart, b.ClearEnd-b.ClearStart) })
	distance := exact.Lerp(longest.ClearStart, longest.ClearEnd, 0.5)
	at, forward := longest.route.At(distance)
	depth := f.Lots.Setback + cmp.Or(f.Lots.Depth, f.most.Z, usualDepth)
	f.site.Middles = append(f.site.Middles, place.Middle{
		Name: f.name, Use: f.Middle, Where: f.Where, Area: area, Turn: forward.Left().Heading(), Rim: at.Edge + depth,
	})
	if f.Middle != parkingMiddle {
		return
	}
	gate, _ := place.Verge(longest.route, distance, longest.hand)
	way := forward.Scale(-float64(longest.hand))
	f.drive = (&frontage{from: gate.Plan(), to: gate.Plan().Add(way)}).ground(-driveWidth/2, driveWidth/2, depth+2)
	f.site.Claims = append(f.site.Claims, layout.Claim{Kind: layout.Parking, Name: f.name, Where: f.Where, Area: geom.Polygon{Outline: f.drive}, Draped: true})
}

// FillMiddles plants, furnishes or marks out the middle of each block, round whatever stands there.
func FillMiddles(site *place.Site) error {
	var carParks []place.Middle
	for _, m := range site.Middles {
		if m.Use == parkingMiddle {
			carParks = append(carParks, m)
		}
		for _, each := range middles[m.Use].strewn {
			if err := site.Strew(m, each); err != nil {
				return err
			}
		}
	}
	return parking.FillMiddles(site, carParks)
}
