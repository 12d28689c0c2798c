package simplify

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// A change is a triangle as a collapse would leave it.
type change struct {
	*triangle
	after triangle
	at    [3]geom.Vec3
}

// collapse moves a point onto a neighbour, unless that would turn a triangle over, tear a seam or pass the tolerance.
func (s *surface) collapse(from, to uint32, border []uint32, tolerance float64) bool {
	var dying []*triangle
	for _, t := range s.around[from] {
		if s.cornerAt(t, to) >= 0 {
			dying = append(dying, t)
		}
	}
	changes := make([]change, 0, len(s.around[from]))
	for _, t := range s.around[from] {
		if slices.Contains(dying, t) {
			continue
		}
		c, ok := s.changed(t, from, to, dying)
		if !ok {
			return false
		}
		changes = append(changes, c)
	}
	if !hold(changes, s.Positions[from], tolerance) || s.strands(dying, from, to) {
		return false
	}
	for _, t := range s.around[from] {
		for _, p := range t.holds {
			if !hold(changes, p, tolerance) {
				return false
			}
		}
	}
	if len(border) == 2 && !s.shortenBorder(from, [2]uint32(border), tolerance) {
		return false
	}
	for _, t := range dying {
		t.dead = true
		for k := range t.corners {
			if point := s.point(t, k); point != from {
				s.around[point] = slices.DeleteFunc(s.around[point], func(other *triangle) bool { return other == t })
			}
		}
	}
	for _, c := range changes {
		*c.triangle = c.after
		s.around[to] = append(s.around[to], c.triangle)
	}
	s.around[from] = nil
	return true
}

// strands reports whether a third corner of the dying triangles has no other, and so would go unmeasured.
func (s *surface) strands(dying []*triangle, from, to uint32) bool {
	for _, t := range dying {
		for k := range t.corners {
			point := s.point(t, k)
			lives := func(other *triangle) bool { return !slices.Contains(dying, other) }
			if point != from && point != to && !slices.ContainsFunc(s.around[point], lives) {
				return true
			}
		}
	}
	return false
}

// changed moves a triangle's corner. It takes the new vertex from a dying triangle on its own side of any seam.
func (s *surface) changed(t *triangle, from, to uint32, dying []*triangle) (c change, ok bool) {
	c = change{triangle: t, after: triangle{corners: t.corners}}
	k := s.cornerAt(t, from)
	own := t.corners[k]
	for _, d := range dying {
		twin, target := d.corners[s.cornerAt(d, from)], d.corners[s.cornerAt(d, to)]
		if !s.alike(own.vertex, twin.vertex) || !s.blends(own.vertex, target.vertex) {
			continue
		}
		ok = true
		c.after.corners[k] = corner{target.vertex, own.normal}
		const smooth = 0.999
		if own.normal.Dot(twin.normal) > smooth {
			c.after.corners[k] = target
			break
		}
	}
	var before [3]geom.Vec3
	for i := range c.at {
		before[i], c.at[i] = s.Positions[t.corners[i].vertex], s.Positions[c.after.corners[i].vertex]
	}
	const leastCosine = 0.3
	was, now := normalOf(before), normalOf(c.at)
	return c, ok && now != geom.Vec3{} && (was == geom.Vec3{} || was.Dot(now) > leastCosine)
}

func normalOf(at [3]geom.Vec3) geom.Vec3 { return at[1].Sub(at[0]).Cross(at[2].Sub(at[0])).Unit() }

// alike reports whether no seam parts two vertices of one point.
func (s *surface) alike(a, b uint32) bool {
	return (s.UVs == nil || s.UVs[a] == s.UVs[b]) && s.tintsWithin(a, b, 0.02)
}

// blends reports whether one vertex can stand for another without wiping out a marking.
func (s *surface) blends(a, b uint32) bool { return s.tintsWithin(a, b, 0.2) }

func (s *surface) tintsWithin(a, b uint32, most float32) bool {
	if s.Tints == nil {
		return true
	}
	for i, level := range s.Tints[a] {
		if max(level-s.Tints[b][i], s.Tints[b][i]-level) > most {
			return false
		}
	}
	return true
}

// hold gives a point to the nearest of the changed triangles, if that is near enough.
func hold(changes []change, p geom.Vec3, tolerance float64) bool {
	var nearest *change
	for i := range changes {
		if d := distance(p, changes[i].at); d <= tolerance {
			nearest, tolerance = &changes[i], d
		}
	}
	if nearest != nil {
		nearest.after.holds = append(nearest.after.holds, p)
	}
	return nearest != nil
}

// shortenBorder joins the two edges of a border at a point, if all that they stand for stays near the new one.
func (s *surface) shortenBorder(from uint32, ends [2]uint32, tolerance float64) bool {
	edge := func(a, b uint32) [2]uint32 { return [2]uint32{min(a, b), max(a, b)} }
	rim := slices.Concat(s.rims[edge(from, ends[0])], s.rims[edge(from, ends[1])], []geom.Vec3{s.Positions[from]})
	if slices.ContainsFunc(rim, func(p geom.Vec3) bool { return fromSegment(p, s.Positions[ends[0]], s.Positions[ends[1]]) > tolerance }) {
		return false
	}
	delete(s.rims, edge(from, ends[0]))
	delete(s.rims, edge(from, ends[1]))
	s.rims[edge(ends[0], ends[1])] = rim
	return true
}

// distance is how far a point is from a triangle that has an area.
func distance(p geom.Vec3, at [3]geom.Vec3) float64 {
	normal := at[1].Sub(at[0]).Cross(at[2].Sub(at[0]))
	least := math.Inf(1)
	for i, a := range at {
		if b := at[(i+1)%3]; b.Sub(a).Cross(p.Sub(a)).Dot(normal) < 0 {
			least = min(least, fromSegment(p, a, b))
		}
	}
	if math.IsInf(least, 1) {
		return math.Abs(p.Sub(at[0]).Dot(normal)) / normal.Length()
	}
	return least
}

func fromSegment(p, a, b geom.Vec3) float64 {
	along := b.Sub(a)
	return p.Distance(a.Lerp(b, exact.Clamp(p.Sub(a).Dot(along)/along.Dot(along), 0, 1)))
}
