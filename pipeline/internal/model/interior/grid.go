package interior

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

const (
	// girth is half the narrowest gap that counts as a way. Navigation needs 0.85 m.
	girth = 0.43
	// finestStep is the side of a grid's squares, unless the room would then have more than mostSquares.
	finestStep  = 0.12
	mostSquares = 20_000
)

// grid says where in a room a walker can stand.
type grid struct {
	origin  geom.Vec2
	step    float64
	columns int
	free    []bool
}

func newGrid(room Floor) *grid {
	bounds := room.Area.Bounds()
	size := bounds.Size()
	g := &grid{origin: bounds.Min.Plan(), step: max(finestStep, math.Sqrt(size.X*size.Z/mostSquares), max(size.X, size.Z)/mostSquares)}
	g.columns = int(size.X/g.step) + 2
	g.free = make([]bool, g.columns*(int(size.Z/g.step)+2))
	for i := range g.free {
		g.free[i] = room.Area.Contains(g.point(i))
	}
	for _, edge := range room.Area.Outline() {
		g.block(edge.Beside(-Partition/2, Partition/2))
	}
	for _, well := range room.Wells {
		g.block(well.Taken)
	}
	return g
}

func (g *grid) point(square int) geom.Vec2 {
	return g.origin.Add(geom.Vec2{X: float64(square % g.columns), Z: float64(square / g.columns)}.Scale(g.step))
}

// each visits the squares within some bounds.
func (g *grid) each(bounds geom.Bounds, visit func(square int)) {
	low, high := bounds.Min.Plan().Sub(g.origin).Scale(1/g.step), bounds.Max.Plan().Sub(g.origin).Scale(1/g.step)
	for row := max(0, int(low.Z)); row <= min(len(g.free)/g.columns-1, int(high.Z)); row++ {
		for column := max(0, int(low.X)); column <= min(g.columns-1, int(high.X)); column++ {
			visit(row*g.columns + column)
		}
	}
}

// block keeps walkers off a convex ring.
func (g *grid) block(ring geom.Ring) {
	edges := Area{ring}.edges()
	g.each(ring.Bounds().Grown(girth), func(square int) {
		p := g.point(square)
		if g.free[square] && (ring.Contains(p) || slices.ContainsFunc(edges, func(e Edge) bool { return e.distance(p) < girth })) {
			g.free[square] = false
		}
	})
}

// with is a copy that has one more obstacle.
func (g *grid) with(ring geom.Ring) *grid {
	next := *g
	next.free = slices.Clone(g.free)
	next.block(ring)
	return &next
}

// nearest is the square, of those marked, that is nearest to a point and within some reach of it, or -1.
func (g *grid) nearest(marked []bool, p geom.Vec2, reach float64) int {
	best := -1
	reach += g.step
	g.each(geom.BoundsOf(p.Up(0)).Grown(reach), func(square int) {
		if distance := g.point(square).Distance(p); marked[square] && distance < reach {
			best, reach = square, distance
		}
	})
	return best
}

// flood marks the squares that can be walked to from a point.
func (g *grid) flood(from geom.Vec2) []bool {
	reached := make([]bool, len(g.free))
	start := g.nearest(g.free, from, 0.2)
	if start < 0 {
		return reached
	}
	reached[start] = true
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, step := range [4]int{1, -1, g.columns, -g.columns} {
			if next := queue[0] + step; next >= 0 && next < len(g.free) && g.free[next] && !reached[next] {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	return reached
}

// joined lists those of some points that can be walked to from the first.
func (g *grid) joined(points []geom.Vec2) []geom.Vec2 {
	if len(points) == 0 {
		return nil
	}
	reached := g.flood(points[0])
	return slices.DeleteFunc(slices.Clone(points), func(p geom.Vec2) bool { return g.nearest(reached, p, 0.2) < 0 })
}
