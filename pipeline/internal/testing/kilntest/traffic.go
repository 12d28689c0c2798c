package kilntest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/kiln/kiln/internal/collide"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// A car is a box of these sizes, in metres, from its sills to its roof. Its axles are a wheelbase apart.
// The sills clear a kerb at the foot of a slope.
const carWidth, carLength, carSill, carRoof, wheelbase = 1.8, 4.2, 0.3, 1.5, 2.6

// Traffic is a built level's road graph, with all that a car could hit.
type Traffic struct {
	wire.RoadGraph
	obstacles *geom.Buckets[*obstacle]
}

type obstacle struct {
	wire.Collider
	points  []geom.Vec3
	bounds  geom.Bounds
	solid   collide.Convex
	surface *collide.Set
}

// Traffic reads the roads and the colliders of a level.
func (o *Output) Traffic(name string) *Traffic {
	var level wire.Level
	o.JSON("level/"+name, "level", &level)
	var graph wire.RoadGraph
	o.Decode(*level.Roads, &graph)
	var colliders []wire.Collider
	for _, cell := range level.Cells {
		var data wire.CellData
		o.Decode(cell.Data, &data)
		colliders = append(colliders, data.Colliders...)
	}
	return NewTraffic(graph, colliders)
}

// NewTraffic files the colliders by place.
func NewTraffic(graph wire.RoadGraph, colliders []wire.Collider) *Traffic {
	traffic := &Traffic{graph, geom.NewBuckets[*obstacle](8)}
	for _, c := range colliders {
		traffic.add(c)
	}
	return traffic
}

// Check fails a test for each lane or turn that is blocked, and each pair of crossing turns that has green together.
func (t *Traffic) Check(test testing.TB) {
	test.Helper()
	blocked, _ := t.Blocked()
	crossing, _ := t.CrossingGreens()
	for _, problem := range append(blocked, crossing...) {
		test.Error(problem)
	}
}

func (t *Traffic) add(c wire.Collider) {
	o := &obstacle{Collider: c}
	if f := c.Heightfield; f != nil {
		far := geom.Vec2{X: f.Step[0] * float64(f.Columns-1), Z: f.Step[1] * float64(f.Rows-1)}
		o.points = []geom.Vec3{geom.V2(f.Origin).Up(-1e4), geom.V2(f.Origin).Add(far).Up(1e4)}
	} else {
		o.points = prefab.ColliderPoints(c)
	}
	if c.Shape != wire.ShapeBox && c.Shape != wire.ShapeHull {
		o.surface = collide.NewSet([]wire.Collider{c})
	}
	o.bounds = geom.BoundsOf(o.points...)
	t.obstacles.Add(o.bounds, o)
}

// Blocked drives a car's box along every lane and turn for cars. It describes each that something blocks, and counts them all.
func (t *Traffic) Blocked() (blocked []string, paths int) {
	for i, lane := range t.Lanes {
		if lane.Traffic != "cars" {
			continue
		}
		own := stepped(lane.Points)
		lines := [][]geom.Vec3{own}
		for _, turn := range lane.Turns {
			if turn.Kind == "back" && geom.V3(turn.Points[0]).Distance(geom.V3(turn.Points[len(turn.Points)-1])) < wheelbase {
				// On so narrow a road a car turns round in three moves, which no one line describes.
				continue
			}
			next := stepped(t.Lanes[turn.Lane].Points)
			lines = append(lines, stepped(slices.Concat(
				[][3]float64{own[max(0, len(own)-1-axleSteps)].Array()}, turn.Points, [][3]float64{next[min(axleSteps, len(next)-1)].Array()})))
		}
		for k, line := range lines {
			paths++
			if o, at := t.firstObstacle(line); o != nil {
				what := []string{"lane", "a turn from lane"}[min(k, 1)]
				blocked = append(blocked, fmt.Sprintf("%s %d of %s meets %s %s %q at %.1f, which spans %.1f",
					what, i, lane.Road, o.Shape, o.Material, o.Placement, at.Array(), o.bounds))
			}
		}
	}
	return blocked, paths
}

// The car moves in steps, of which so many lie between its axles.
const axleSteps = 6

// stepped gives the points of a line that lie a whole number of steps along it.
func stepped(line [][3]float64) []geom.Vec3 {
	const step = wheelbase / axleSteps
	points, due := []geom.Vec3{geom.V3(line[0])}, step
	for i := 1; i < len(line); i++ {
		from, to := geom.V3(line[i-1]), geom.V3(line[i])
		for ; due <= from.Distance(to); due += step {
			points = append(points, from.Lerp(to, due/from.Distance(to)))
		}
		due -= from.Distance(to)
	}
	return points
}

// firstObstacle stands the car at each step, with both of its axles on the line.
func (t *Traffic) firstObstacle(points []geom.Vec3) (hit *obstacle, at geom.Vec3) {
	for i := axleSteps; i < len(points); i++ {
		p := points[i].Lerp(points[i-axleSteps], 0.5)
		forward := points[i].Sub(points[i-axleSteps]).Unit()
		leftwards := forward.Plan().Left().Unit().Up(0)
		pose := geom.Transform{X: leftwards, Y: forward.Cross(leftwards), Z: forward, At: p}
		box := geom.Bounds{Min: geom.Vec3{X: -carWidth / 2, Y: carSill, Z: -carLength / 2}, Max: geom.Vec3{X: carWidth / 2, Y: carRoof, Z: carLength / 2}}
		bounds := box.Transformed(pose)
		t.obstacles.Near(bounds, func(o *obstacle) {
			if hit == nil && o.bounds.Touches(bounds) && o.meets(box, pose) {
				hit = o
			}
		})
		if hit != nil {
			return hit, p
		}
	}
	return nil, geom.Vec3{}
}

// meets looks for a face of either solid that parts the two, and so errs towards finding them touching.
func (o *obstacle) meets(box geom.Bounds, pose geom.Transform) bool {
	corners := box.Corners()
	for i := range corners {
		corners[i] = pose.Point(corners[i])
	}
	if o.surface != nil {
		// The ground and meshes have no inside, so they are tried against two capsules that fill the car's sides.
		const radius = (carRoof - carSill) / 2
		met := false
		for _, x := range [2]float64{radius - carWidth/2, carWidth/2 - radius} {
			end := func(z float64) [3]float64 { return pose.Point(geom.Vec3{X: x, Y: carSill + radius, Z: z}).Array() }
			o.surface.Overlap(collide.Capsule{A: end(radius - carLength/2), B: end(carLength/2 - radius), Radius: radius}, func(int) { met = true })
		}
		return met
	}
	if o.solid == nil {
		o.solid = collide.Solid(prefab.HullCollider(o.points, ""))
	}
	car := collide.Solid(prefab.BoxCollider(box, pose, ""))
	return len(o.solid) > 0 && !parts(o.solid, corners[:]) && !parts(car, o.points)
}

// parts reports whether some points all lie outside one face of a solid.
func parts(solid collide.Convex, points []geom.Vec3) bool {
	for normal, offset := range solid.Planes() {
		if !slices.ContainsFunc(points, func(p geom.Vec3) bool { return p.Dot(geom.V3(normal)) < offset }) {
			return true
		}
	}
	return false
}

// A stream is a turn under lights, with the seconds of its cycle at which its green starts and its amber ends.
type stream struct {
	wire.Turn
	lane               int
	from, to, cycle    float64
	heading            geom.Vec2
	bounds             geom.Bounds
	crossesTheOncoming bool
}

// CrossingGreens describes each pair of turns that cross and may be shown green together, at one node or at two.
// A turn across oncoming traffic gives way to it, and so may share its green. It also counts the turns under lights.
func (t *Traffic) CrossingGreens() (crossing []string, turns int) {
	streams := t.streams()
	for i, a := range streams {
		for _, b := range streams[:i] {
			together := a.cycle != b.cycle || a.from < b.to && b.from < a.to
			givesWay := a.crossesTheOncoming != b.crossesTheOncoming && a.heading.Dot(b.heading) < -0.5
			if a.lane != b.lane && a.Lane != b.Lane && together && !givesWay && a.bounds.Touches(b.bounds) && cross(a.Points, b.Points) {
				crossing = append(crossing, fmt.Sprintf("%s from lane %d and %s from lane %d, near %.0f", a.Kind, a.lane, b.Kind, b.lane, a.Points[0]))
			}
		}
	}
	return crossing, len(streams)
}

func (t *Traffic) streams() (streams []stream) {
	for _, node := range t.Nodes {
		first, clock := len(streams), 0.0
		for _, phase := range node.Signals {
			for _, lane := range phase.Lanes {
				for _, turn := range t.Lanes[lane].Turns {
					s := stream{Turn: turn, lane: lane, from: clock, to: clock + phase.Green + phase.Amber, bounds: geom.NoBounds()}
					line := t.Lanes[lane].Points
					s.heading = geom.V3(line[len(line)-1]).Sub(geom.V3(line[len(line)-2])).Plan().Unit()
					s.crossesTheOncoming = turn.Kind != "straight" && turn.Kind != t.Drive
					for _, p := range turn.Points {
						s.bounds = s.bounds.Union(geom.BoundsOf(geom.V3(p)).Grown(1))
					}
					streams = append(streams, s)
				}
			}
			clock += phase.Green + phase.Amber + phase.Red
		}
		for i := first; i < len(streams); i++ {
			streams[i].cycle = clock
		}
	}
	return streams
}

// cross reports whether two lines cross, other than where they part or join.
func cross(a, b [][3]float64) bool {
	plan := func(p [3]float64) geom.Vec2 { return geom.V3(p).Plan() }
	for i := 1; i < len(a); i++ {
		for k := 1; k < len(b); k++ {
			at, crosses := geom.Crossing(plan(a[i-1]), plan(a[i]), plan(b[k-1]), plan(b[k]))
			if crosses && at.Distance(plan(a[0])) > 0.1 && at.Distance(plan(b[0])) > 0.1 {
				return true
			}
		}
	}
	return false
}
