package terrain

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	shaping "github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// The ground beyond the terrain is sampled ever more coarsely: each step is this many times the one before, up to a
// share of the whole way.
const horizonGrowth, horizonSteps = 1.3, 14

// bankLength is how many metres the horizon takes to leave the height of the terrain's edge.
const bankLength = 40

// horizonTolerance is coarse, since nobody stands there.
var horizonTolerance = tolerance{1.5, 1.5, 0.2}

var horizonStep = engine.Define("terrain.horizon", func(t *engine.Task, p cellParams) (store.Blob, error) {
	made := &prefab.Prefab{Cut: true, Near: newSurface(&p).parts(horizonTolerance)}
	for _, each := range p.Liquids {
		made.Near = append(made.Near, each.part(&p, false))
	}
	made.Far = made.Near
	return made.Store(t.Put)
})

// meshHorizon surrounds the terrain with four sides and four corners. Each belongs to a cell just outside the terrain,
// so that no cell within it grows past the reach of 16-bit positions.
func (g finished) meshHorizon(c *project.Context, l *layout.Layout) error {
	columns, rows := g.x.around(g.horizon), g.z.around(g.horizon)
	pieces := make([]layout.Piece, 9)
	err := c.Each(len(pieces), func(i int) (err error) {
		if i == 4 {
			return nil
		}
		x, z := columns[i%3], rows[i/3]
		lo, hi := spanOf(x, z)
		// It looks at the graded ground along the edge, and blurring looks a little further along.
		further := geom.Vec2{X: bankLength, Z: bankLength}
		lo, hi = g.nearestInside(lo).Sub(further), g.nearestInside(hi).Add(further)
		pieces[i] = layout.Piece{Name: layout.Horizon, Where: g.where.Field("horizon"), Cell: [2]int{g.x.beside(i % 3), g.z.beside(i / 3)}}
		pieces[i].Prefab, err = g.kept(c, fmt.Sprint("horizon ", i), lo, hi, func(c *project.Context) (store.Blob, error) {
			return horizonStep.Run(c, g.beyond(x, z))
		})
		return err
	})
	l.Pieces = append(l.Pieces, slices.Delete(pieces, 4, 5)...)
	return err
}

// around gives the samples before the axis, along it and after it. Each list has one more at each end, as a cell's has.
func (a axis) around(reach float64) [3][]float64 {
	first, last := a.at[0], a.at[len(a.at)-1]
	var before, after []float64
	for out, step := 0.0, a.widest(); out < reach; step = min(float64(step*horizonGrowth), max(step, reach/horizonSteps)) {
		out = math.Ceil(out + step)
		before, after = append(before, first-out), append(after, last+out)
	}
	slices.Reverse(before)
	return [3][]float64{
		slices.Concat(before[:1], before, a.at[:2]),
		slices.Concat(before[len(before)-1:], a.at, after[:1]),
		slices.Concat(a.at[len(a.at)-2:], after, after[len(after)-1:]),
	}
}

// beside is the cell before the axis, in the middle of it, or after it.
func (a axis) beside(third int) int {
	return a.firstCell + [3]int{-1, a.cells() / 2, a.cells()}[third]
}

// beyond samples a part of the horizon.
func (g *ground) beyond(x, z []float64) cellParams {
	p := cellParams{X: x, Z: z, Biomes: g.biomes, Detailed: g.detailed, Heights: make([]int32, len(x)*len(z))}
	for i := range p.Heights {
		p.Heights[i] = steps(g.blurred(p.place(i)))
	}
	for _, each := range g.liquids {
		if each.sample(&g.land, &p) {
			p.Liquids = append(p.Liquids, each)
		}
	}
	return p
}

// blurred is the distant height with no detail along a side that is finer than the samples out from it, which would show as streaks.
func (g *ground) blurred(p geom.Vec2) float64 {
	lo, hi := g.corners()
	out := max(lo.X-p.X, p.X-hi.X, lo.Z-p.Z, p.Z-hi.Z)
	from, to := geom.Vec2{X: lo.X, Z: p.Z}, geom.Vec2{X: hi.X, Z: p.Z}
	if p.X < lo.X || p.X > hi.X {
		from, to = geom.Vec2{X: p.X, Z: lo.Z}, geom.Vec2{X: p.X, Z: hi.Z}
	}
	nearest, share := geom.Nearest(from, to, p)
	if out < 4*g.reach || nearest.Distance(p) > 1e-6 {
		return g.distant(p)
	}
	count := math.Ceil(from.Distance(to) / ((horizonGrowth - 1) * out))
	before := math.Floor(share * count)
	return exact.Lerp(g.distant(from.Lerp(to, before/count)), g.distant(from.Lerp(to, (before+1)/count)), float64(share*count)-before)
}

func (g *ground) corners() (lo, hi geom.Vec2) { return spanOf(g.x.at, g.z.at) }

// nearestInside is the point of the terrain that is nearest to p.
func (g *ground) nearestInside(p geom.Vec2) geom.Vec2 {
	lo, hi := g.corners()
	return geom.Vec2{X: exact.Clamp(p.X, lo.X, hi.X), Z: exact.Clamp(p.Z, lo.Z, hi.Z)}
}

// distant is the height beyond the terrain. The land carries on, and rises into hills that make a skyline. Where the
// terrain ends in the sea, the sea carries on in its place.
func (g *ground) distant(p geom.Vec2) float64 {
	const hillRise = 0.06
	lo, hi := g.corners()
	edge := g.nearestInside(p)
	graded, _ := g.graded(edge)
	out := p.Distance(edge)
	if out == 0 {
		return graded
	}
	hills := shaping.Rolling(wire.Noise{Height: 1, Size: g.horizon / 3, Octaves: 3, Roughness: 0.5}, g.key.With("horizon"), shaping.Point(p))
	height := g.height(p) + float64(hillRise*g.horizon*exact.Smoothstep(0, g.horizon, out)*max(0, 0.4+float64(1.5*hills)))

	// The coast spreads out from the middle of the terrain, and wanders as it goes.
	middle, half := lo.Lerp(hi, 0.5), hi.Sub(lo).Scale(0.5)
	way := warped(g.key.With("coast"), p, g.horizon/4, 0.3*out).Sub(middle)
	shore := g.height(middle.Add(way.Scale(1 / max(math.Abs(way.X)/half.X, math.Abs(way.Z)/half.Z))))
	if sea := g.level(p, ""); exact.Finite(sea) {
		wet := exact.Smoothstep(0, 1.5, sea+0.5-shore)
		height = exact.Lerp(height, min(height, shore), float64(wet*exact.Smoothstep(0, bankLength, out)))
	}
	return height + float64((graded-g.height(edge))*bump(out, bankLength))
}
