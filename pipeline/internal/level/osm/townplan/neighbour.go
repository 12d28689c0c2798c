package townplan

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// giveWay keeps a building's masses from flickering against the larger ones that they overlap.
func (s *planner) giveWay(index int, neighbours []int) {
	b := &s.Buildings[index]
	for i := range b.Masses {
		m := &b.Masses[i]
		for k := range b.Masses {
			m.yieldTo(&b.Masses[k], k < i)
		}
		for _, j := range neighbours {
			for k := range s.Buildings[j].Masses {
				if m.yieldTo(&s.Buildings[j].Masses[k], j < index) {
					s.Faults.Add("buildings that overlap a larger one, which were trimmed where they would flicker", b.Name)
				}
			}
		}
	}
}

// yieldTo reports whether m overlaps a larger mass. If so, it sinks a roof that is level with the
// other's, and draws in walls that run with the other's until they lie behind its windows.
func (m *Mass) yieldTo(other *Mass, yieldsOnTie bool) bool {
	const leastOverlap, sink, inset = 0.5, 0.04, 0.22
	area, otherArea := m.Footprint.Area(), other.Footprint.Area()
	if otherArea < area || (otherArea == area && !yieldsOnTie) || min(m.Top, other.Top)-max(m.Base, other.Base) < 0.3 {
		return false
	}
	shared := geom.Overlap(m.Footprint, other.Footprint)
	if shared < leastOverlap {
		return false
	}
	if math.Abs(m.Top-other.Top) < sink/2 {
		m.Top -= sink
	}
	if sharesWall(m.Footprint, other.Footprint, inset/2) {
		if pieces, _ := m.Footprint.Offset(-inset); len(pieces) == 1 {
			if smaller := pieces[0].Cleaned(0.01); smaller.Flaw() == nil {
				m.Footprint = smaller
			}
		}
	}
	return true
}

// sharesWall reports whether the middle of a wall of p lies near a wall of other that faces the same way.
func sharesWall(p, other geom.Polygon, within float64) bool {
	theirs := other.Edges()
	for _, wall := range p.Edges() {
		middle, along := wall[0].Lerp(wall[1], 0.5), wall[1].Sub(wall[0]).Unit()
		for _, e := range theirs {
			if near, _ := geom.Nearest(e[0], e[1], middle); near.Distance(middle) < within && along.Dot(e[1].Sub(e[0]).Unit()) > 0.99 {
				return true
			}
		}
	}
	return false
}

// streetReach is how far from a wall its street may be, in metres.
const streetReach = 30

// streets files the stretches of road on the ground that a door may face.
func (s *planner) streets() *geom.Buckets[[2]geom.Vec2] {
	streets := geom.NewBuckets[[2]geom.Vec2](2 * streetReach)
	for _, way := range s.Roads {
		for i := 1; i < len(way.Points) && way.Ground == "" && way.Class != "rail" && way.Class != "path"; i++ {
			a, b := way.Points[i-1].At, way.Points[i].At
			streets.Add(geom.BoundsOf(a.Up(0), b.Up(0)).Grown(streetReach), [2]geom.Vec2{a, b})
		}
	}
	return streets
}

// faceStreet puts each mass's entrance on a long, free wall that is near a street.
func (b *Building) faceStreet(streets *geom.Buckets[[2]geom.Vec2]) {
	for i := range b.Masses {
		m, best := &b.Masses[i], math.Inf(-1)
		for k := range m.Footprint.Outline {
			from, to := m.Footprint.Outline.Edge(k)
			middle := from.Lerp(to, 0.5)
			step := middle.Add(to.Sub(from).Unit().Right())
			distance := float64(streetReach)
			for _, street := range streets.At(step) {
				nearest, _ := geom.Nearest(street[0], street[1], step)
				distance = min(distance, nearest.Distance(step))
			}
			score := float64(4*min(from.Distance(to), 8)) - distance
			if slices.ContainsFunc(b.Neighbours, func(p Prism) bool { return p.Footprint.Contains(step) }) {
				score -= 100
			}
			if score > best {
				m.Entrance, best = middle, score
			}
		}
	}
}
