package navigation

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// How far a simplified outline may stray. The first two are in columns, and the last in centimetres.
const (
	// strayAside is room enough to straighten the stairs that a slanting line makes on the grid.
	strayAside = 1.5
	// strayWallwards is less, since it is taken from the walker's radius.
	strayWallwards = 0.5
	strayUp        = 15
)

// leastIsland is the least floor that is kept when no way leads off it, in square metres.
const leastIsland = 1.0

// simplify gives a region's rings with few corners. Regions that share a chain simplify it alike.
func (p *patch) simplify(regions []region, index int) (rings [][]point) {
	r := &regions[index]
	walled := func(ring []corner) bool {
		return !slices.ContainsFunc(ring, func(c corner) bool { return c.beyond != wall })
	}
	if float64(r.size)*p.column*p.column < leastIsland && len(r.rings) == 1 && walled(r.rings[0]) {
		return nil
	}
	for _, ring := range r.rings {
		var kept []point
		for _, corners := range chainsOf(ring) {
			c := chain{patch: p, guards: r.bends, walled: corners[1].beyond == wall}
			if beyond := corners[1].beyond; beyond > 0 {
				c.guards = slices.Concat(r.bends, regions[beyond-1].bends)
			}
			kept = append(kept, c.simplify(corners)...)
		}
		rings = append(rings, kept)
	}
	return rings
}

func (p point) compare(q point) int { return cmp.Or(p.x-q.x, p.z-q.z) }

// chainsOf cuts a ring at its fixed corners, or at its least if it has none. Each chain holds both its ends.
func chainsOf(ring []corner) (chains [][]corner) {
	start := slices.IndexFunc(ring, func(c corner) bool { return c.fixed })
	if start < 0 {
		start = slices.Index(ring, slices.MinFunc(ring, func(a, b corner) int { return a.compare(b.point) }))
	}
	ring = slices.Concat(ring[start:], ring[:start+1])
	from := 0
	for to := 1; to < len(ring); to++ {
		if ring[to].fixed || to == len(ring)-1 {
			chains = append(chains, ring[from:to+1])
			from = to
		}
	}
	return chains
}

// A chain is the part of an outline that has one neighbour.
type chain struct {
	*patch
	walled bool
	// guards are the bends of the regions on both sides. A shortcut that passes over none of them crosses no
	// other outline (Saalfeld, 1999).
	guards []point
}

// simplify gives the points to keep, without the last. It works in the same direction from either side.
func (c chain) simplify(corners []corner) []point {
	points := make([]point, len(corners))
	for i := range corners {
		points[i] = corners[i].point
	}
	last := len(points) - 1
	backwards := !c.walled && cmp.Or(points[0].compare(points[last]), points[1].compare(points[last-1])) > 0
	if backwards {
		slices.Reverse(points)
	}
	kept := append(c.keep(nil, points), points[last])
	if backwards {
		slices.Reverse(kept)
	}
	return kept[:len(kept)-1]
}

// keep is the algorithm of Douglas and Peucker (1973). It leaves out the last point.
func (c chain) keep(kept, points []point) []point {
	from, to := points[0], points[len(points)-1]
	along := to.plan().Sub(from.plan())
	worst, most, straight := 0, 0.0, true
	for i, p := range points[1 : len(points)-1] {
		offset := p.plan().Sub(from.plan())
		near, share := geom.Nearest(geom.Vec2{}, along, offset)
		aside := strayAside
		if c.walled && along.Cross(offset) > 0 {
			aside = strayWallwards
		}
		up := math.Abs(float64(p.y-from.y) - float64(share*float64(to.y-from.y)))
		if stray := max(near.Distance(offset)/aside, up/strayUp); stray > most {
			worst, most = i+1, stray
		}
		straight = straight && along.Cross(offset) == 0 && share > 0
	}
	if most <= 1 && (straight || from != to && !c.passesAGuard(points)) {
		return append(kept, from)
	}
	return c.keep(c.keep(kept, points[:worst+1]), points[worst:])
}

// passesAGuard reports whether one lies between some points and the line that joins their ends, or on that line.
func (c chain) passesAGuard(points []point) bool {
	c.stamp++
	ring := make(geom.Ring, len(points))
	for i, p := range points {
		c.stamps[c.index(p.x, p.z)] = c.stamp
		ring[i] = p.plan()
	}
	from, to := ring[0], ring[len(ring)-1]
	box := geom.BoundsOf(from.Up(0), to.Up(0)).Grown(strayAside)
	return slices.ContainsFunc(c.guards, func(guard point) bool {
		at := guard.plan()
		if at.X < box.Min.X || at.X > box.Max.X || at.Z < box.Min.Z || at.Z > box.Max.Z || c.stamps[c.index(guard.x, guard.z)] == c.stamp {
			return false
		}
		near, _ := geom.Nearest(from, to, at)
		gap := near.Distance(at)
		return gap < 1e-9 || gap <= strayAside && ring.Contains(at)
	})
}
