package geom

import (
	"cmp"
	"slices"
)

// Triangulate covers a polygon with anticlockwise triangles, by clipping ears after joining each hole
// to the outline (Eberly, "Triangulation by Ear Clipping", 2002). Every corner is used, even one on a
// straight side, so that neighbours meet without cracks, and no point is added. Rings may touch at
// their corners. A polygon that crosses itself gets triangles that cover only part of it.
func Triangulate(p Polygon) [][3]Vec2 {
	if len(p.Outline) < 3 {
		return nil
	}
	loop := slices.Clone(p.Outline)
	holes := slices.DeleteFunc(slices.Clone(p.Holes), func(hole Ring) bool { return len(hole) < 3 })
	slices.SortStableFunc(holes, func(a, b Ring) int { return westFirst(slices.MinFunc(a, westFirst), slices.MinFunc(b, westFirst)) })
	for i := range holes {
		loop = bridged(loop, holes[i:])
	}
	return fattened(clipEars(slices.Compact(loop)))
}

// bridged joins the first of the holes to the loop: where they touch, or else by a slit from the
// hole's westmost corner to the nearest corner in sight.
func bridged(loop Ring, holes []Ring) Ring {
	hole := holes[0]
	join := func(i, j int) Ring { return slices.Concat(loop[:i+1], hole[j:], hole[:j+1], loop[i:]) }
	for j := range hole {
		for i := range loop {
			if loop[i] == hole[j] && loop.opensTo(i, hole[(j+1)%len(hole)]) {
				return slices.Compact(join(i, j))
			}
		}
	}
	j := slices.Index(hole, slices.MinFunc(hole, westFirst))
	var candidates []int
	for i, corner := range loop {
		if corner.X <= hole[j].X && loop.opensTo(i, hole[j]) {
			candidates = append(candidates, i)
		}
	}
	slices.SortStableFunc(candidates, func(a, b int) int { return cmp.Compare(loop[a].Distance(hole[j]), loop[b].Distance(hole[j])) })
	for _, i := range candidates {
		blocks := func(r Ring) bool { return r.blocks(loop[i], hole[j]) }
		if !blocks(loop) && !slices.ContainsFunc(holes, blocks) {
			return join(i, j)
		}
	}
	return loop
}

// opensTo reports whether the way from corner i towards p starts strictly inside the ring.
func (r Ring) opensTo(i int, p Vec2) bool {
	a, b, c := r[(i+len(r)-1)%len(r)], r[i], r[(i+1)%len(r)]
	if turn(a, b, c) > 0 {
		return turn(a, b, p) > 0 && turn(b, c, p) > 0
	}
	return turn(a, b, p) > 0 || turn(b, c, p) > 0
}

// blocks reports whether the ring meets the segment a..b anywhere but at its ends.
func (r Ring) blocks(a, b Vec2) bool {
	for i := range r {
		if c, d := r.Edge(i); c != a && c != b && d != a && d != b {
			if _, crosses := Crossing(a, b, c, d); crosses {
				return true
			}
		}
	}
	return false
}

func clipEars(loop Ring) [][3]Vec2 {
	triangles := make([][3]Vec2, 0, len(loop))
	for i, misses := 0, 0; len(loop) > 2 && misses <= len(loop); {
		i %= len(loop)
		a, b, c := loop[(i+len(loop)-1)%len(loop)], loop[i], loop[(i+1)%len(loop)]
		switch {
		case a == b || a == c:
			loop, i, misses = slices.Delete(loop, i, i+1), i+len(loop)-2, 0
		case turn(a, b, c) > 0 && loop.clearOf(a, b, c):
			triangles = append(triangles, [3]Vec2{a, b, c})
			loop, i, misses = slices.Delete(loop, i, i+1), i+1, 0
		default:
			i, misses = i+1, misses+1
		}
	}
	return triangles
}

// clearOf reports whether the rest of the loop stays out of the ear at b.
func (r Ring) clearOf(a, b, c Vec2) bool {
	lo := Vec2{min(a.X, b.X, c.X) - touching, min(a.Z, b.Z, c.Z) - touching}
	hi := Vec2{max(a.X, b.X, c.X) + touching, max(a.Z, b.Z, c.Z) + touching}
	within := func(p Vec2) bool { return turn(a, b, p) > 0 && turn(b, c, p) > 0 }
	for i, p := range r {
		switch {
		case p.X < lo.X || p.X > hi.X || p.Z < lo.Z || p.Z > hi.Z || p == a || p == c:
		case p == b:
			// Where the loop passes through b twice, the other pass may head into the ear, or leave it no width.
			before, after := r[(i+len(r)-1)%len(r)], r[(i+1)%len(r)]
			if within(before) || within(after) || (before == c && after == a) {
				return false
			}
		case turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0:
			return false
		}
	}
	return true
}
