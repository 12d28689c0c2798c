package townplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
)

// nearEdge is how far inside the ground a shore may end and still count as cut by the extract's edge, in metres.
const nearEdge = 60

// A shore is an unbroken line between water and land. A closed one repeats its first point.
type shore []geom.Vec2

func (line shore) closed() bool { return line[0] == line[len(line)-1] }

// addSea closes the coastline against the edge of the ground. A coastline has the land on its left.
func (s *planner) addSea() {
	coast := feature{}
	for id, way := range byID(s.Ways) {
		if way.Tags["natural"] == "coastline" {
			coast.name = cmp.Or(coast.name, extract.Name(extract.WayKind, id))
			coast.ways = append(coast.ways, way.Nodes)
		}
	}
	for _, p := range s.closedWater(coast, s.lieOnTheRight(coast)) {
		s.addArea("sea", Water, p)
	}
}

// lieOnTheRight scores some areas by how much of a coast has them on its right.
func (s *planner) lieOnTheRight(coast feature) func([]geom.Polygon) float64 {
	const samples = 50
	var offshore []geom.Vec2
	for _, run := range s.knownRuns(coast.ways) {
		for i := 1; i < len(run); i++ {
			if a, b, some := clipSegment(run[i-1], run[i], s.ground()); some {
				offshore = append(offshore, a.Lerp(b, 0.5).Add(b.Sub(a).Unit().Right().Scale(0.01)))
			}
		}
	}
	return func(areas []geom.Polygon) float64 { return shareWithin(areas, offshore, samples) }
}

// spareTheTown scores some areas by how few buildings and roads they would drown. That tells the water
// from the land beside a bank that may run either way.
func (s *planner) spareTheTown(areas []geom.Polygon) float64 {
	const samples = 400
	var dry []geom.Vec2
	for i := range s.Buildings {
		dry = append(dry, s.Buildings[i].Bounds().Centre().Plan())
	}
	for _, way := range s.Roads {
		if way.Ground == "" {
			dry = append(dry, way.Points[0].At, way.Points[len(way.Points)-1].At)
		}
	}
	return -shareWithin(areas, dry, samples)
}

// shareWithin is the share of some points that lie in some areas, judged from about so many of them.
func shareWithin(areas []geom.Polygon, points []geom.Vec2, samples int) float64 {
	within, tried := 0.0, 0.0
	for i := 0; i < len(points); i += 1 + len(points)/samples {
		tried++
		if slices.ContainsFunc(areas, func(p geom.Polygon) bool { return p.Contains(points[i]) }) {
			within++
		}
	}
	return within / max(1, tried)
}

func (s *planner) ground() geom.Ring { return geom.Rectangle(s.Least, s.Most) }

// closedWater gives the water within shores that the extract has cut. They part the ground in two, and the
// water is the part that scores more, or else the smaller.
func (s *planner) closedWater(f feature, score func([]geom.Polygon) float64) []geom.Polygon {
	var open, loops []shore
	for _, line := range s.bridged(joined(s.knownRuns(f.ways))) {
		for _, piece := range s.onGround(s.extended(line, f.name)) {
			if piece.closed() {
				loops = append(loops, piece)
			} else {
				open = append(open, piece)
			}
		}
	}
	if len(open)+len(loops) == 0 {
		return nil
	}
	var sides [2][]geom.Polygon
	var areas [2]float64
	for i := range sides {
		sides[i] = nested(append(s.alongEdge(open, i), loops...))
		for _, p := range sides[i] {
			if p.Flaw() != nil {
				s.Faults.Add("shores that cross themselves, whose water was left out", f.name)
				return nil
			}
			areas[i] += p.Area()
		}
	}
	if cmp.Or(cmp.Compare(score(sides[0]), score(sides[1])), cmp.Compare(areas[1], areas[0])) >= 0 {
		return sides[0]
	}
	return sides[1]
}

// knownRuns gives the stretches of some ways whose nodes are in the file.
func (s *planner) knownRuns(ways [][]int64) (runs []shore) {
	for _, way := range ways {
		runs = append(runs, nil)
		for _, id := range way {
			if node, known := s.Nodes[id]; known {
				runs[len(runs)-1] = append(runs[len(runs)-1], s.place(node))
			} else {
				runs = append(runs, nil)
			}
		}
	}
	for i := range runs {
		runs[i] = slices.Compact(runs[i])
	}
	return slices.DeleteFunc(runs, func(run shore) bool { return len(run) < 2 })
}

// joined puts lines together wherever their ends meet, whichever way they run.
func joined(lines []shore) (whole []shore) {
	ends := map[geom.Vec2][]int{}
	for i, line := range lines {
		ends[line[0]] = append(ends[line[0]], i)
		ends[line[len(line)-1]] = append(ends[line[len(line)-1]], i)
	}
	used := make([]bool, len(lines))
	for i := range lines {
		if used[i] {
			continue
		}
		line := slices.Clone(lines[i])
		used[i] = true
		for range 2 {
			for !line.closed() {
				end := line[len(line)-1]
				k := slices.IndexFunc(ends[end], func(j int) bool { return !used[j] })
				if k < 0 {
					break
				}
				next := slices.Clone(lines[ends[end][k]])
				used[ends[end][k]] = true
				if next[0] != end {
					slices.Reverse(next)
				}
				line = append(line, next[1:]...)
			}
			slices.Reverse(line)
		}
		whole = append(whole, line)
	}
	return whole
}

// toEdge is the nearest point of the ground's edge, and how far inside that p lies.
func (s *planner) toEdge(p geom.Vec2) (at geom.Vec2, inside float64) {
	inside = math.Inf(1)
	for _, q := range [4]geom.Vec2{{X: s.Least.X, Z: p.Z}, {X: s.Most.X, Z: p.Z}, {X: p.X, Z: s.Least.Z}, {X: p.X, Z: s.Most.Z}} {
		if q.Distance(p) < inside {
			at, inside = q, q.Distance(p)
		}
	}
	if !s.ground().Contains(p) {
		return at, 0
	}
	return at, inside
}

// bridged closes the gaps that a missing node or way leaves in the midst of the map, shortest first.
func (s *planner) bridged(lines []shore) []shore {
	const mostEnds = 400
	var ends []geom.Vec2
	var depths []float64
	for _, line := range lines {
		for _, end := range [2]geom.Vec2{line[0], line[len(line)-1]} {
			if _, inside := s.toEdge(end); inside > 0 && !line.closed() && len(ends) < mostEnds {
				ends = append(ends, end)
				depths = append(depths, inside)
			}
		}
	}
	var gaps []shore
	for i, a := range ends {
		for k, b := range ends[:i] {
			shallower := min(depths[i], depths[k])
			if gap := a.Distance(b); gap < shallower || shallower > nearEdge && gap < depths[i]+depths[k] {
				gaps = append(gaps, shore{a, b})
			}
		}
	}
	slices.SortStableFunc(gaps, func(a, b shore) int { return cmp.Compare(a[0].Distance(a[1]), b[0].Distance(b[1])) })
	taken := map[geom.Vec2]bool{}
	for _, gap := range gaps {
		if !taken[gap[0]] && !taken[gap[1]] {
			taken[gap[0]], taken[gap[1]] = true, true
			lines = append(lines, gap)
		}
	}
	return joined(lines)
}

// extended carries each loose end of a shore out over the nearest edge of the ground.
func (s *planner) extended(line shore, name string) shore {
	for end := 0; end < 2 && !line.closed(); end++ {
		last := line[len(line)-1]
		if at, inside := s.toEdge(last); inside > 0 {
			line = append(line, at.Add(at.Sub(last).Unit()))
			if inside > nearEdge {
				s.Faults.Add("shores that end in the midst of the map, which were carried on to its edge", name)
			}
		}
		slices.Reverse(line)
	}
	return line
}

// onGround cuts a shore into the pieces that lie on the ground. Each is closed, or ends on the edge.
func (s *planner) onGround(line shore) (pieces []shore) {
	for i := 1; i < len(line); i++ {
		a, b, some := clipSegment(line[i-1], line[i], s.ground())
		if !some {
			continue
		}
		if n := len(pieces) - 1; n >= 0 && pieces[n][len(pieces[n])-1] == a {
			pieces[n] = append(pieces[n], b)
		} else {
			pieces = append(pieces, shore{a, b})
		}
	}
	return joined(pieces)
}

// alongEdge closes shores into loops with every other stretch of the ground's edge. Side chooses which.
func (s *planner) alongEdge(open []shore, side int) []shore {
	type stop struct {
		at    geom.Vec2
		shore bool
	}
	var stops []stop
	for _, corner := range s.ground() {
		stops = append(stops, stop{corner, false})
	}
	for _, line := range open {
		stops = append(stops, stop{line[0], true}, stop{line[len(line)-1], true})
	}
	centre := s.Least.Lerp(s.Most, 0.5)
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.at.Sub(centre).Heading(), b.at.Sub(centre).Heading()) })
	lines, wet := slices.Clone(open), side == 1
	for i, from := range stops {
		wet = wet != from.shore
		if to := stops[(i+1)%len(stops)]; wet && to.at != from.at {
			lines = append(lines, shore{from.at, to.at})
		}
	}
	return joined(lines)
}

// nested makes areas of loops that do not cross: a loop within one other is a hole, and one within that an area again.
func nested(loops []shore) []geom.Polygon {
	var rings []geom.Ring
	var bounds []geom.Bounds
	for _, loop := range loops {
		if ring := geom.Ring(loop[1:]).Cleaned(1e-3); len(ring) > 2 {
			rings = append(rings, ring)
			bounds = append(bounds, ring.Bounds())
		}
	}
	for i, ring := range rings {
		hole := false
		for k, other := range rings {
			if k != i && bounds[k].Touches(bounds[i]) && other.Contains(ring[0].Lerp(ring[1], 0.5)) {
				hole = !hole
			}
		}
		if hole != (ring.Area() < 0) {
			rings[i] = ring.Reversed()
		}
	}
	return geom.Nest(rings)
}

// clipSegment is the part of a segment that lies in a convex window. An end that is in it stays exactly as it was.
func clipSegment(a, b geom.Vec2, window geom.Ring) (from, to geom.Vec2, some bool) {
	for i := range window {
		p, q := window.Edge(i)
		sa, sb := q.Sub(p).Cross(a.Sub(p)), q.Sub(p).Cross(b.Sub(p))
		switch {
		case sa < 0 && sb < 0:
			return a, b, false
		case sa < 0:
			a = a.Lerp(b, sa/(sa-sb))
		case sb < 0:
			b = a.Lerp(b, sa/(sa-sb))
		}
	}
	return a, b, a != b
}
