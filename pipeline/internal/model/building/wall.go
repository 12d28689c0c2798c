package building

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// The sides that a wall can be on. Every wall of a hole is on the side Court.
const (
	Front = "front"
	Back  = "back"
	Left  = "left"
	Right = "right"
	Court = "court"
)

// Wall is one edge of a footprint. It runs from left to right as seen from outside.
type Wall struct {
	From, To geom.Vec2
	Side     string
	// Face is the side's name for its main wall, and a name such as front-2 for the others.
	Face string
	// Alias is the name that the footprint gave the wall, if any.
	Alias string `json:",omitempty"`
}

// Length is in metres.
func (w Wall) Length() float64 { return w.From.Distance(w.To) }

// Out is the way that the wall looks.
func (w Wall) Out() geom.Vec2 { return w.To.Sub(w.From).Unit().Right() }

// At is the point some distance from the wall's left end.
func (w Wall) At(distance float64) geom.Vec2 { return w.From.Lerp(w.To, distance/w.Length()) }

// Frame has x along the wall, y up and z out, from a point on the wall.
func (w Wall) Frame(distance, height float64) geom.Transform {
	out := w.Out()
	return geom.Transform{X: out.Left().Up(0), Y: geom.Vec3{Y: 1}, Z: out.Up(0), At: w.At(distance).Up(height)}
}

// side is where the wall looks most. One that is halfway counts as front or back.
func (w Wall) side() string {
	switch out := w.Out(); {
	case math.Abs(out.Z) > math.Abs(out.X)-1e-6 && out.Z > 0:
		return Front
	case math.Abs(out.Z) > math.Abs(out.X)-1e-6:
		return Back
	case out.X < 0:
		return Left
	}
	return Right
}

// walls lists the edges of every ring in order, and names them.
func (b Block) walls() (walls []Wall) {
	for r, ring := range b.Footprint.Rings() {
		for i := range ring {
			from, to := ring.Edge(i)
			wall := Wall{From: from, To: to, Side: Court}
			if r == 0 {
				wall.Side = b.Lot.sideOf(wall)
			}
			walls = append(walls, wall)
		}
	}
	counts := map[string]int{}
	for _, i := range byImportance(walls) {
		wall := &walls[i]
		wall.Face = wall.Side
		counts[wall.Side]++
		if counts[wall.Side] > 1 && (!b.Round || wall.Side == Court) {
			wall.Face += "-" + strconv.Itoa(counts[wall.Side])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.Faces)) {
		walls[nearestWall(walls, b.Faces[name])].Alias = name
	}
	return walls
}

// byImportance orders walls from the longest down. Of equals, the one furthest out comes first, and then the leftmost.
func byImportance(walls []Wall) []int {
	order, ranks := make([]int, len(walls)), make([][3]float64, len(walls))
	for i, wall := range walls {
		middle := wall.From.Lerp(wall.To, 0.5)
		order[i] = i
		for j, measure := range []float64{-wall.Length(), -middle.Dot(wall.Out()), middle.Dot(wall.Out().Left())} {
			ranks[i][j] = math.Round(measure * 100)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(slices.Compare(ranks[a][:], ranks[b][:]), cmp.Compare(walls[b].Out().Z, walls[a].Out().Z))
	})
	return order
}

func nearestWall(walls []Wall, p geom.Vec2) (nearest int) {
	least := math.MaxFloat64
	for i, wall := range walls {
		if point, _ := geom.Nearest(wall.From, wall.To, p); point.Distance(p) < least {
			nearest, least = i, point.Distance(p)
		}
	}
	return nearest
}

// FaceNames lists the names that the block's walls answer to.
func (b Block) FaceNames() []string { return faceNames(b.walls()) }

func faceNames(walls []Wall) (names []string) {
	for _, wall := range walls {
		names = append(names, wall.Face, cmp.Or(wall.Alias, wall.Face))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// shifted lists the walls as they would stand some way further out, with their corners mitred.
func shifted(footprint geom.Polygon, out float64) (walls []Wall) {
	for _, edge := range mitred(footprint, out).Edges() {
		walls = append(walls, Wall{From: edge[0], To: edge[1]})
	}
	return walls
}

func mitred(footprint geom.Polygon, out float64) geom.Polygon {
	moved := geom.Polygon{Outline: footprint.Outline.Mitred(out)}
	for _, hole := range footprint.Holes {
		moved.Holes = append(moved.Holes, hole.Mitred(out))
	}
	return moved
}
