package content

import (
	"errors"
	"fmt"
	"math"

	"github.com/kiln/kiln/internal/relief"
)

// ErrBlocked says that a line of road cannot be laid: it ends in water, meets a slope or a bridge from the side,
// or is too short to climb from one road to another.
var ErrBlocked = errors.New("the road cannot be laid there")

const (
	// maxLine is the most tiles that one call lays.
	maxLine = 1024
	// A road stays roadFreeboard metres above water, and a bridge bridgeFreeboard.
	roadFreeboard   = 0.3
	bridgeFreeboard = 1.8
)

// A site is a tile that a line is to take.
type site struct {
	at       [2]int
	end, wet bool
	// wish is the height that the road would like to have, and least the lowest that it may.
	wish, least float64
}

// A course is the cheapest tiles up to some border, last first.
type course struct {
	before *course
	tile   RoadTile
	cost   float64
}

// Lay sets a row or a column of tiles, from one to another. It follows the land with slopes, bridges water, joins
// roads of the same traffic and crosses others. Its two ends are level. On an error nothing has changed.
func (g *RoadGrid) Lay(from, to [2]int, class string) error {
	if err := g.checkClass(class); err != nil {
		return err
	}
	east, south := to[0]-from[0], to[1]-from[1]
	count := max(east, -east, south, -south) + 1
	if east != 0 && south != 0 || count > maxLine {
		return fmt.Errorf("a road is laid along one row or one column, for at most %d tiles", maxLine)
	}
	towards := East
	if south != 0 {
		towards = South
	}
	sites := make([]site, count)
	for i, at := 0, [2]int{min(from[0], to[0]), min(from[1], to[1])}; i < count; i, at = i+1, towards.beyond(at) {
		sites[i] = g.siteAt(at, i == 0 || i == count-1)
	}
	best := g.cheapest(sites, class, towards)
	if best == nil {
		return ErrBlocked
	}
	for i := count - 1; i >= 0; i, best = i-1, best.before {
		if err := g.Set(sites[i].at[0], sites[i].at[1], best.tile); err != nil {
			return err
		}
	}
	return nil
}

// siteAt finds a tile wet if its middle is, or two of its corners.
func (g *RoadGrid) siteAt(at [2]int, end bool) site {
	s, land := site{at: at, end: end, least: math.Inf(-1)}, g.options.Land
	if land == nil {
		return s
	}
	natural := func(east, south float64) float64 {
		return land.interpolate(relief.Point{X: float64(at[0]) + east, Z: float64(at[1]) + south}.Scale(g.Tile), land.hills)
	}
	water, _ := land.liquid()
	corners := 0
	for _, height := range []float64{natural(0, 0), natural(1, 0), natural(0, 1), natural(1, 1)} {
		if height < water {
			corners++
		}
	}
	s.wet = corners > 1 || natural(0.5, 0.5) < water
	if g.options.Flat {
		return s
	}
	s.least = water + roadFreeboard
	if s.wet {
		s.least = water + bridgeFreeboard
	}
	s.wish = max(natural(0.5, 0.5), s.least)
	return s
}

// cheapest finds the level of each border that keeps the road nearest to the ground, by Viterbi's method.
func (g *RoadGrid) cheapest(sites []site, class string, towards Side) (best *course) {
	low, high := math.MaxInt, math.MinInt
	for _, s := range sites {
		low, high = min(low, int(math.Floor(s.wish/g.Rise))), max(high, int(math.Ceil(s.wish/g.Rise)))
		if old, found := g.tiles[s.at]; found {
			low, high = min(low, old.Level), max(high, old.Level+1)
		}
	}
	courses := make([]*course, high-low+1)
	for i := range courses {
		courses[i] = &course{}
	}
	for _, s := range sites {
		next := make([]*course, len(courses))
		for exit := range next {
			for entry := max(0, exit-1); entry <= min(exit+1, high-low); entry++ {
				tile, fits := g.fit(s, class, towards, low+entry, low+exit)
				if !fits || courses[entry] == nil {
					continue
				}
				cost := courses[entry].cost + g.cost(s, low+entry, low+exit)
				if next[exit] == nil || cost < next[exit].cost {
					next[exit] = &course{courses[entry], tile, cost}
				}
			}
		}
		courses = next
	}
	for _, each := range courses {
		if each != nil && (best == nil || each.cost < best.cost) {
			best = each
		}
	}
	return best
}

// cost is the metres of cut or fill. A slope counts for a whole rise more, since no road can join it.
func (g *RoadGrid) cost(s site, entry, exit int) float64 {
	cost := math.Abs(float64(float64(entry+exit)*g.Rise*0.5) - s.wish)
	if entry != exit {
		cost += g.Rise
	}
	return cost
}

// fit is the tile that takes a road through a site from one level to another, if any can.
func (g *RoadGrid) fit(s site, class string, towards Side, entry, exit int) (RoadTile, bool) {
	if old, found := g.tiles[s.at]; found {
		met, first := old.border(towards.opposite())
		_, last := old.border(towards)
		tile, fits := g.over(s, old, met, class, towards)
		return tile, fits && first == entry && last == exit
	}
	tile := RoadTile{Class: class, Level: min(entry, exit)}
	switch {
	case s.wet:
		tile.Form, tile.Towards = FormBridge, towards
	case exit > entry:
		tile.Form, tile.Towards = FormSlope, towards
	case exit < entry:
		tile.Form, tile.Towards = FormSlope, towards.opposite()
	}
	level := !s.wet && !g.options.Flat || entry == exit
	return tile, level && float64(tile.Level)*g.Rise >= s.least && (!s.end || tile.Form == "")
}

// over is what an old tile becomes when a line meets its road of some class. A junction keeps the wider class.
func (g *RoadGrid) over(s site, old RoadTile, met, class string, towards Side) (RoadTile, bool) {
	has := func(quarters Side) bool { return g.arm(s.at, old, (towards+quarters)%4) != "" }
	switch {
	case met == "":
		return old, false
	case !g.alike(met, class):
		crossing := RoadTile{Class: class, Level: old.Level, Form: FormCrossing, Towards: towards, Crosses: met}
		return crossing, !s.end && has(1) && has(3) && !has(0) && !has(2)
	case met == old.Crosses:
		old.Crosses = class
	case old.straight() || !has(1) && !has(3) || g.narrower(met, class) == met:
		old.Class = class
	}
	return old, true
}
