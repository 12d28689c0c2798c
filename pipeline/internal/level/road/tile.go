package road

import (
	"math"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// compass is north, east, south and west: the bits of a tile's number, from the lowest.
var compass = [4]geom.Vec2{{Z: -1}, {X: 1}, {Z: 1}, {X: -1}}

// boundless is level ground that, unlike that of a level with no terrain, counts as drawn.
type boundless struct{ layout.Flat }

// Tiles draws a class of road on square tiles that reach from the origin to some metres east and south.
// A tile's index is the sum of 1, 2, 4 and 8 for the neighbours that it joins to the north, east, south and west.
func Tiles(c *project.Context, className string, metres float64, where source.Where) (tiles [16]*prefab.Prefab, err error) {
	k, err := newCatalogue(c)
	if err != nil {
		return tiles, err
	}
	class, err := k.class(className, where)
	if err != nil {
		return tiles, err
	}
	sample := way{class: class}
	sample.lay(1)
	// A junction's kerbs need some room to turn in.
	if least := math.Ceil(2 * (sample.style.Edge + 2)); metres < least {
		return tiles, source.Errorf(where, "the class %q is too wide for tiles of %g m", className, metres).WithHint("raise `metres` to %g or more", least)
	}
	for index := range tiles {
		n := &network{ground: boundless{}, side: 1, report: func(fault) {}}
		for _, points := range tileLines(index, metres/2) {
			n.ways = append(n.ways, &way{class: class, points: points, lift: roadLift})
		}
		n.plan()
		tiles[index] = n.draft(layout.Batch{Cell: metres}, n.junctions(), k.materials).Cells[[2]int{}].Prefab()
	}
	return tiles, nil
}

// tileLines gives the roads of one tile. Each has a point on the border, where dashes therefore start afresh.
func tileLines(index int, half float64) (lines [][]*point) {
	centre := &point{at: geom.Vec2{X: half, Z: half}}
	out := func(towards geom.Vec2, by float64) *point { return &point{at: centre.at.Add(towards.Scale(by))} }
	var arms []geom.Vec2
	for bit, towards := range compass {
		if index>>bit&1 == 1 {
			arms = append(arms, towards)
		}
	}
	switch {
	case len(arms) == 0:
		return [][]*point{{out(compass[0], 1), out(compass[2], 1)}}
	case len(arms) == 1:
		return [][]*point{{out(arms[0], half), centre}}
	case len(arms) > 2:
		for _, towards := range arms {
			lines = append(lines, []*point{centre, out(towards, half)})
		}
		return lines
	case arms[0].Dot(arms[1]) < 0:
		return [][]*point{{out(arms[0], half), out(arms[1], half)}}
	}
	// A bend is a quarter circle about a corner of the tile. It runs on outside, so that it meets the borders squarely.
	const pieces = 20
	corner, sweep := centre.at.Add(arms[0].Add(arms[1]).Scale(half)), turnBetween(arms[1], arms[0])
	bend := []*point{out(arms[0], half+1)}
	for i := range pieces + 1 {
		bend = append(bend, &point{at: corner.Sub(arms[1].Turned(sweep * float64(i) / pieces).Scale(half)), minor: i%pieces != 0})
	}
	return [][]*point{append(bend, out(arms[1], half+1))}
}
