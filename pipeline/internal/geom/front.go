package geom

import "math"

// frontTolerances are the distances within which a front's corners merge, in the order to try them.
// Events that are about one tolerance apart can tangle a front, and then another tolerance serves.
var frontTolerances = []float64{1e-7, 1e-5, 1e-9, 2e-4}

// front is the outline that results as every edge moves left at one speed.
//
// Right angles make many events happen at once, and handling those one by one is what breaks most
// skeletons. So a front stops at the next event and is rebuilt from what touches what; see settle.
type front struct {
	walls     []wall
	corners   []corner
	depth     float64
	tolerance float64
	bounds    Bounds
	// depths holds the depth at which each corner began or ended.
	depths map[Vec2]float64
}

// wall is an edge of the first outline. Swept gathers the border of the ground that it has crossed.
type wall struct {
	from, to, along Vec2
	swept           [][2]Vec2
}

// corner joins the walls in and out. The front goes on along out to the corner next.
type corner struct {
	at, velocity  Vec2
	origin        Vec2
	since         float64
	in, out, next int
}

// event is the meeting of a corner with the edge that leaves another, after a further depth.
// An edge that shrinks to nothing is its own corner meeting it.
type event struct {
	after        float64
	corner, edge int
}

func newFront(rings []Ring, tolerance float64, blunt bool) *front {
	f := &front{tolerance: tolerance, bounds: rings[0].Bounds(), depths: map[Vec2]float64{}}
	for _, r := range rings {
		first := len(f.walls)
		for i := range r {
			a, b := r.Edge(i)
			in, out := b.Sub(a).Unit(), r[(i+2)%len(r)].Sub(b).Unit()
			f.walls = append(f.walls, wall{a, b, in, [][2]Vec2{{a, b}}})
			if blunt && in.Cross(out) < 0 && in.Dot(out) < -0.51 {
				f.walls = append(f.walls, wall{from: b, to: b, along: in.Sub(out).Unit().Right()})
			}
		}
		count := len(f.walls) - first
		for i := range count {
			f.corners = append(f.corners, f.newCorner(f.walls[first+i].from, first+(i+count-1)%count, first+i))
			f.corners[first+i].next = first + (i+1)%count
		}
	}
	return f
}

func (f *front) newCorner(at Vec2, in, out int) corner {
	f.depths[at] = f.depth
	return corner{at: at, origin: at, since: f.depth, in: in, out: out, velocity: mitre(f.walls[in].along, f.walls[out].along)}
}

// advance moves the front to a depth, or until nothing is left. It reports false if the front tangles.
func (f *front) advance(depth float64) bool {
	for budget := 4*len(f.walls) + 16; len(f.corners) > 0; budget-- {
		next := f.nextEvent(depth - f.depth + f.tolerance)
		if budget == 0 || math.IsInf(next.after, 1) {
			return false
		}
		if next.corner < 0 {
			return f.moveTo(depth)
		}
		if !f.moveTo(f.depth+next.after) || !f.settle(next) {
			return false
		}
	}
	return true
}

// moveTo reports false if a corner escapes, as the very fast tip of a thin wedge can.
func (f *front) moveTo(depth float64) bool {
	f.depth = depth
	reach := f.bounds.Grown(float64(10*depth) + f.tolerance)
	for i := range f.corners {
		c := &f.corners[i]
		c.at = c.origin.Add(c.velocity.Scale(depth - c.since))
		if c.at.X < reach.Min.X || c.at.X > reach.Max.X || c.at.Z < reach.Min.Z || c.at.Z > reach.Max.Z {
			return false
		}
	}
	return true
}

// nextEvent finds the first event within a further depth. With none, its corner is -1.
func (f *front) nextEvent(within float64) event {
	first := event{within, -1, -1}
	for i, c := range f.corners {
		along, end := f.walls[c.out].along, &f.corners[c.next]
		if shrinking := c.velocity.Sub(end.velocity).Dot(along); shrinking > 1e-12 {
			if after := max(end.at.Sub(c.at).Dot(along)/shrinking, 0); after < first.after {
				first = event{after, i, i}
			}
		}
	}
	for i, c := range f.corners {
		if f.walls[c.in].along.Cross(f.walls[c.out].along) < 0 {
			first = f.nextStrike(i, first)
		}
	}
	return first
}

// nextStrike finds where the reflex corner i runs into an edge, if that is before the event given.
func (f *front) nextStrike(i int, first event) event {
	c := &f.corners[i]
	for j := range f.corners {
		start := &f.corners[j]
		along := f.walls[start.out].along
		gap, closing := along.Cross(c.at.Sub(start.at)), 1-along.Cross(c.velocity)
		if gap <= 0 || closing < 1e-12 || gap >= closing*first.after || j == i || start.next == i {
			continue
		}
		after, end := gap/closing, &f.corners[start.next]
		// Corners that stand together have just been settled, and are parting.
		if c.at == start.at || c.at == end.at {
			continue
		}
		past := func(d *corner) float64 { return c.at.Sub(d.at).Add(c.velocity.Sub(d.velocity).Scale(after)).Dot(along) }
		if past(start) >= -f.tolerance && past(end) <= f.tolerance {
			first = event{after, i, j}
		}
	}
	return first
}

func (f *front) edges() (edges [][2]Vec2) {
	for _, c := range f.corners {
		if end := f.corners[c.next].at; end != c.at {
			edges = append(edges, [2]Vec2{c.at, end})
		}
	}
	return edges
}
