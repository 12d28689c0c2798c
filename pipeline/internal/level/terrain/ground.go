package terrain

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	shaping "github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// ground is the land with its grades. It stores no heights, so its memory follows the number of grades
// and not the area. Several goroutines may read it while none grades it.
type ground struct {
	land
	where    source.Where
	biomes   []biome
	detailed bool
	liquids  []liquid
	x, z     axis
	// reach is the diagonal of the largest square of the lattice.
	reach          float64
	grades         *geom.Buckets[*grade]
	patches        []patch
	patchesByPlace *geom.Buckets[int]
	// decks are the hard pads.
	decks        []*pad
	decksByPlace *geom.Buckets[*pad]
	horizon      float64
}

func newGround(l land, x, z axis) *ground {
	reach := exact.Hypot(x.widest(), z.widest())
	return &ground{
		land: l, x: x, z: z, reach: reach, grades: geom.NewBuckets[*grade](max(16, float64(4*reach))),
		patchesByPlace: geom.NewBuckets[int](256), decksByPlace: geom.NewBuckets[*pad](128),
	}
}

func (g *ground) Natural(p geom.Vec2) float64 {
	if height, found := g.Deck(p); found {
		return height
	}
	return g.interpolate(p, g.height)
}

func (g *ground) Height(p geom.Vec2) float64 {
	if height, found := g.Deck(p); found {
		return height
	}
	return g.soil(p)
}

// soil is the height of the graded land, even under a hard pad.
func (g *ground) soil(p geom.Vec2) float64 {
	return g.interpolate(p, func(corner geom.Vec2) float64 {
		// Most of a mapped town is flat, with dozens of roads in reach that all ask for y = 0.
		if g.flat() && !slices.ContainsFunc(g.grades.At(corner), func(each *grade) bool { return !each.level() }) {
			return 0
		}
		height, _ := g.graded(corner)
		return height
	})
}

func (g *ground) Water(p geom.Vec2) (height float64, wet bool) {
	height = g.level(p, "")
	return height, exact.Finite(height) && g.Covers(p) && g.Height(p) < height
}

func (g *ground) Covers(p geom.Vec2) bool {
	lo, hi := g.corners()
	return p.X >= lo.X && p.X <= hi.X && p.Z >= lo.Z && p.Z <= hi.Z || g.deckAt(p) != nil
}

func (g *ground) Grade(asked layout.Grade) {
	// What stands on a hard pad needs no bank, which would spill out through the pad's wall.
	off := func(p geom.Vec3) bool { return g.deckAt(p.Plan()) == nil }
	if asked.Headroom == 0 && !slices.ContainsFunc(asked.Outline, off) || asked.Yields && !off(geom.BoundsOf(asked.Outline...).Centre()) {
		return
	}
	if graded, ok := newGrade(asked); ok {
		g.grades.Add(graded.bounds.Grown(g.reach+asked.Blend), graded)
	}
}

// interpolate gives the height between the points of the lattice.
func (g *ground) interpolate(p geom.Vec2, sample relief) float64 {
	column, u := Locate(g.x.at, p.X)
	row, v := Locate(g.z.at, p.Z)
	return shaping.HeightIn(u, v, func(right, down int) float64 {
		return metres(steps(sample(geom.Vec2{X: g.x.at[column+right], Z: g.z.at[row+down]})))
	})
}

// span is the heights that some grades leave open to the ground.
type span struct{ floor, ceiling float64 }

// graded is the height of a lattice point, and whether something lies close upon the ground there.
// Grades only narrow a span, so their order makes no difference.
func (g *ground) graded(p geom.Vec2) (height float64, covered bool) {
	open := span{math.Inf(-1), math.Inf(1)}
	pads, roads := open, open
	for _, each := range g.grades.At(p) {
		level, slack, near := each.at(p, g.reach)
		if !near {
			continue
		}
		allowed := &roads
		if each.Yields {
			allowed = &pads
		}
		allowed.ceiling = min(allowed.ceiling, level+slack)
		if !each.CutOnly {
			allowed.floor = max(allowed.floor, level-slack)
		}
		covered = covered || slack == 0 && !each.Yields
	}
	// Where pads disagree the fill wins, so that no building floats. Where roads do, the cut wins.
	height = max(min(g.height(p), pads.ceiling), pads.floor)
	return min(max(height, roads.floor), roads.ceiling), covered
}
