package navigation

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// An area is one of wire.Areas, or deck.
type area uint8

// deck is what a section built on the ground and may be a road. The road graph decides, and the rest of it is ground.
const deck = area(len(wire.Areas))

// pavings are the materials that people prefer, wherever they lie.
var pavings = []string{"pavement", "kerb", "cobble"}

func areaOf(c *wire.Collider, material string) area {
	switch {
	case slices.Contains(pavings, material):
		return wire.AreaPavement
	case c.Placement == "" && c.Heightfield == nil:
		return deck
	}
	return wire.AreaGround
}

// A ribbon gives an area to the deck that lies within Half of a segment on the plan, and within Rise of its height.
type ribbon struct {
	From, To   [3]float64
	Half, Rise float64
	Area       area
}

// ribbonsByTile follows the road graph. The first ribbon over a floor marks it.
func ribbonsByTile(g grid, graph *wire.RoadGraph) map[[2]int][]ribbon {
	// A lane spreads to take in its shoulder and its junctions. A pavement is told from the road by its kerb.
	const spread, anyRise, kerbRise = 2, 0.6, 0.07
	if graph == nil {
		return nil
	}
	byTile := map[[2]int][]ribbon{}
	add := func(points [][3]float64, r ribbon) {
		for i := 1; i < len(points); i++ {
			r.From, r.To = points[i-1], points[i]
			for _, at := range g.reached(r.bounds()) {
				byTile[at] = append(byTile[at], r)
			}
		}
	}
	for _, pavement := range graph.Pavements {
		r := ribbon{Half: pavement.Width / 2, Rise: kerbRise, Area: wire.AreaPavement}
		if pavement.Kind == "crossing" {
			r.Rise, r.Area = anyRise, wire.AreaCrossing
		}
		add(pavement.Points, r)
	}
	for _, lane := range graph.Lanes {
		r := ribbon{Half: float64(lane.Width/2) + spread, Rise: anyRise, Area: wire.AreaRoad}
		if lane.Traffic == "foot" {
			r.Area = wire.AreaPavement
		}
		add(lane.Points, r)
		for _, turn := range lane.Turns {
			add(turn.Points, r)
		}
	}
	// The order of the graph would make an edit far away change a tile's step.
	rank := map[area]int{wire.AreaCrossing: 0, wire.AreaPavement: 1, wire.AreaRoad: 2}
	for _, ribbons := range byTile {
		slices.SortFunc(ribbons, func(a, b ribbon) int {
			return cmp.Or(rank[a.Area]-rank[b.Area], slices.Compare(a.From[:], b.From[:]), slices.Compare(a.To[:], b.To[:]), cmp.Compare(a.Half, b.Half))
		})
	}
	return byTile
}

func (r ribbon) bounds() collide.Bounds { return collide.NoBounds.With(r.From, r.To).Grown(r.Half) }

// mark settles the area of every floor that is a deck.
func (p *patch) mark(ribbons []ribbon) {
	for _, r := range ribbons {
		from, to := geom.V3(r.From), geom.V3(r.To)
		for x, z := range p.under(r.bounds()) {
			floors := p.floorsAt(p.index(x, z))
			for i := range floors {
				if floors[i].area != deck {
					continue
				}
				middle := p.middle(x, z)
				near, share := geom.Nearest(from.Plan(), to.Plan(), middle)
				rise := math.Abs(float64(floors[i].y)/100 - exact.Lerp(from.Y, to.Y, share))
				if off := near.Sub(middle); off.Dot(off) <= r.Half*r.Half && rise <= r.Rise {
					floors[i].area = r.Area
				}
			}
		}
	}
	for i := range p.floors {
		if p.floors[i].area == deck {
			p.floors[i].area = wire.AreaGround
		}
	}
}
