package assembly

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// The walker is an upright cylinder that moves over a square grid. Its measurements are in metres.
const (
	walkerRadius, walkerHeight = 0.25, 1.8
	walkerStep, walkerStride   = 0.4, 0.2
)

// obstacle is a convex collider, widened by the walker's radius so that the walker can be taken for a line.
type obstacle struct {
	planes []solid.Plane
	bounds geom.Bounds
}

// walker finds everywhere that can be walked to from the street.
type walker struct {
	obstacles *geom.Buckets[*obstacle]
	yard      geom.Bounds
	// reached lists the heights at which each square has been stood on.
	reached map[[2]int][]float64
	queue   []stand
}

type stand struct {
	square [2]int
	height float64
}

func squareOf(p geom.Vec2) [2]int {
	return [2]int{int(math.Round(p.X / walkerStride)), int(math.Round(p.Z / walkerStride))}
}

func middleOf(square [2]int) geom.Vec2 {
	return geom.Vec2{X: float64(square[0]), Z: float64(square[1])}.Scale(walkerStride)
}

func newWalker(colliders []wire.Collider, yard geom.Bounds) *walker {
	w := &walker{obstacles: geom.NewBuckets[*obstacle](2), yard: yard, reached: map[[2]int][]float64{}}
	for _, collider := range colliders {
		if collider.Shape != wire.ShapeBox && collider.Shape != wire.ShapeHull {
			continue
		}
		points, girth := prefab.ColliderPoints(collider), geom.Vec3{X: walkerRadius, Z: walkerRadius}
		bounds := geom.BoundsOf(points...)
		o := &obstacle{solid.HullPlanes(points), geom.Bounds{Min: bounds.Min.Sub(girth), Max: bounds.Max.Add(girth)}}
		for i, plane := range o.planes {
			o.planes[i].Offset += float64(walkerRadius * plane.Normal.Plan().Length())
		}
		if len(o.planes) > 0 {
			w.obstacles.Add(o.bounds, o)
		}
	}
	return w
}

// over gives the heights between which the obstacle fills the upright line through a point. The first is above the second if it misses.
func (o *obstacle) over(p geom.Vec2) (low, high float64) {
	low, high = o.bounds.Min.Y, o.bounds.Max.Y
	if p.X < o.bounds.Min.X || p.X > o.bounds.Max.X || p.Z < o.bounds.Min.Z || p.Z > o.bounds.Max.Z {
		return 1, 0
	}
	for _, plane := range o.planes {
		switch out := plane.Height(p.Up(0)); {
		case plane.Normal.Y > 1e-3:
			high = min(high, -out/plane.Normal.Y)
		case plane.Normal.Y < -1e-3:
			low = max(low, -out/plane.Normal.Y)
		case out > 0:
			return 1, 0
		}
	}
	return low, high
}

// step stands on a square, if it has a floor within a step of some height and room above that.
func (w *walker) step(square [2]int, from float64) {
	p := middleOf(square)
	if w.yard.With(p.Up(w.yard.Min.Y)) != w.yard || slices.ContainsFunc(w.reached[square], func(y float64) bool { return math.Abs(y-from) <= walkerStep }) {
		return
	}
	floor, ceiling := 0.0, math.MaxFloat64
	if from < -walkerStep {
		floor = -math.MaxFloat64
	}
	for _, o := range w.obstacles.At(p) {
		if o.bounds.Max.Y < from-walkerStep || o.bounds.Min.Y > from+walkerStep+walkerHeight {
			continue
		}
		switch low, high := o.over(p); {
		case low > high:
		case high <= from+walkerStep:
			floor = max(floor, high)
		default:
			ceiling = min(ceiling, low)
		}
	}
	if floor >= from-walkerStep && ceiling >= floor+walkerHeight-solid.Flush {
		w.reached[square] = append(w.reached[square], floor)
		w.queue = append(w.queue, stand{square, floor})
	}
}

// walk starts in the street, and takes every ladder and lift that it comes to.
func (w *walker) walk(anchors []wire.Anchor) {
	links := linksOf(anchors)
	w.step(squareOf(w.yard.Max.Plan().Sub(geom.Vec2{X: walkerStride, Z: walkerStride})), 0)
	for len(w.queue) > 0 {
		for ; len(w.queue) > 0; w.queue = w.queue[1:] {
			at := w.queue[0]
			for _, move := range [4][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				w.step([2]int{at.square[0] + move[0], at.square[1] + move[1]}, at.height)
			}
		}
		for _, ends := range links {
			if slices.ContainsFunc(ends, w.beside) {
				for _, end := range ends {
					around(end, func(square [2]int) { w.step(square, end.Y) })
				}
			}
		}
	}
}

// around visits the square of a point, and its neighbours.
func around(p geom.Vec3, visit func(square [2]int)) {
	middle := squareOf(p.Plan())
	for i := range 9 {
		visit([2]int{middle[0] + i%3 - 1, middle[1] + i/3 - 1})
	}
}

func (w *walker) stoodOn(square [2]int, height float64) bool {
	return slices.ContainsFunc(w.reached[square], func(y float64) bool { return math.Abs(y-height) < walkerStep })
}

func (w *walker) beside(p geom.Vec3) (near bool) {
	around(p, func(square [2]int) { near = near || w.stoodOn(square, p.Y) })
	return near
}

// linksOf lists the places that each ladder and lift joins. An author's own anchor counts if it has the data.
func linksOf(anchors []wire.Anchor) (links [][]geom.Vec3) {
	for _, anchor := range anchors {
		var data struct {
			wire.Climb
			wire.Lift
		}
		if json.Unmarshal(anchor.Data, &data) != nil {
			continue
		}
		at := geom.V3(anchor.At)
		switch anchor.Kind {
		case wire.AnchorLadder:
			behind := geom.Vec2{Z: -0.9}.Turned(anchor.Turn)
			links = append(links, []geom.Vec3{at, at.Add(behind.Up(0)), at.Add(behind.Up(data.Rise))})
		case wire.AnchorLift:
			var stops []geom.Vec3
			for _, stop := range data.Stops {
				stops = append(stops, at.Add(geom.Vec3{Y: stop}))
			}
			links = append(links, stops)
		}
	}
	return links
}
