package traffic

import (
	"math"
	"slices"
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// The vehicle that the rules hold for, in metres. It is a saloon car with a margin all round.
const (
	carLength = 4.8
	carWidth  = 2.1
	// headroom is the difference in height at which one car passes over another.
	headroom = 2.5
	// axleReach is how far before and behind its middle a car's axles follow the line.
	axleReach = 1.4
	// following is the distance, middle to middle, that a car keeps behind the one whose lane it shares.
	following = 7.0
)

// A car's poses are at most poseStep metres apart, and closer in a bend, where its corners swing out.
const (
	poseStep = 1.0
	bendStep = 0.25
)

// A line is some points, with the distance along it of each.
type line struct {
	points []geom.Vec3
	along  []float64
}

func newLine(pieces ...[][3]float64) line {
	var l line
	for i, point := range slices.Concat(pieces...) {
		along := 0.0
		if i > 0 {
			along = l.along[i-1] + geom.V3(point).Distance(l.points[i-1])
		}
		l.points = append(l.points, geom.V3(point))
		l.along = append(l.along, along)
	}
	return l
}

func (l line) length() float64 { return l.along[len(l.along)-1] }

// at is the point at a distance, held to the ends.
func (l line) at(along float64) geom.Vec3 {
	i := sort.Search(len(l.along)-2, func(i int) bool { return l.along[i+1] > along })
	share := (along - l.along[i]) / max(l.along[i+1]-l.along[i], 1e-9)
	return l.points[i].Lerp(l.points[i+1], exact.Clamp(share, 0, 1))
}

func (l line) pose(along float64) pose {
	ahead := l.at(along + axleReach).Sub(l.at(along - axleReach))
	return pose{along: along, at: l.at(along), ahead: ahead.Plan().Unit()}
}

// A pose is where the middle of a box is, and the way that it points.
type pose struct {
	along float64
	at    geom.Vec3
	ahead geom.Vec2
}

// A sweep is the room that a box takes as it moves along a lane or a turn. A crossing is a box that stands still.
type sweep struct {
	poses                 []pose
	halfLength, halfWidth float64
	bounds                geom.Bounds
	// first and last are the lanes that it starts and ends on, and lastStart is how far along the last one begins.
	first, last int
	lastStart   float64
	// turn is its index among the first lane's turns, and crossing its index among the pavements. Either may be none.
	turn, crossing int
}

const none = -1

func (s *sweep) isLane() bool      { return s.turn == none && s.crossing == none }
func (s *sweep) ref() wire.TurnRef { return wire.TurnRef{s.first, s.turn} }
func (s *sweep) radius() float64   { return exact.Hypot(s.halfLength, s.halfWidth) }

func (s *sweep) add(p pose) {
	s.poses = append(s.poses, p)
	s.bounds = s.bounds.Union(geom.BoundsOf(p.at).Grown(s.radius()))
}

// carSweep moves the middle of a car between two distances along a line.
func carSweep(l line, from, to float64) *sweep {
	s := &sweep{halfLength: carLength / 2, halfWidth: carWidth / 2, bounds: geom.NoBounds(), turn: none, crossing: none}
	for along := from; along < to; {
		here := l.pose(along)
		s.add(here)
		if math.Abs(here.ahead.Cross(l.pose(along+poseStep).ahead)) > 0.06 {
			along += bendStep
		} else {
			along += poseStep
		}
	}
	s.add(l.pose(to))
	return s
}

// crossingSweep covers the longest piece of a crossing, which is the one that lies over the road.
func crossingSweep(index int, crossing wire.Pavement) *sweep {
	var from, to geom.Vec3
	points := newLine(crossing.Points).points
	for i := range len(points) - 1 {
		if points[i].Distance(points[i+1]) > from.Distance(to) {
			from, to = points[i], points[i+1]
		}
	}
	s := &sweep{
		halfLength: from.Distance(to) / 2, halfWidth: crossing.Width / 2, bounds: geom.NoBounds(),
		first: none, last: none, turn: none, crossing: index,
	}
	s.add(pose{at: from.Lerp(to, 0.5), ahead: to.Sub(from).Plan().Unit()})
	return s
}

// reach is how far a box extends from its middle along a direction.
func (s *sweep) reach(p pose, towards geom.Vec2) float64 {
	return geom.Vec2{X: s.halfLength, Z: s.halfWidth}.Dot(geom.Vec2{X: math.Abs(p.ahead.Dot(towards)), Z: math.Abs(p.ahead.Cross(towards))})
}

// overlaps looks for a side of either box that parts them.
func (s *sweep) overlaps(mine pose, other *sweep, theirs pose) bool {
	between := theirs.at.Sub(mine.at)
	for _, axis := range [4]geom.Vec2{mine.ahead.Left(), theirs.ahead.Left(), mine.ahead, theirs.ahead} {
		if math.Abs(between.Plan().Dot(axis)) >= s.reach(mine, axis)+other.reach(theirs, axis) {
			return false
		}
	}
	return math.Abs(between.Y) < headroom
}

// queues reports whether two poses are so close in one lane's queue that two cars never hold both.
func (s *sweep) queues(mine pose, other *sweep, theirs pose) bool {
	within := func(a, b float64) bool { return math.Abs(a-b) < following }
	return s.first == other.first && within(mine.along, theirs.along) ||
		s.last == other.first && within(mine.along-s.lastStart, theirs.along) ||
		other.last == s.first && within(mine.along, theirs.along-other.lastStart)
}

// strikes reports whether a box at one of the sweep's poses touches the other sweep.
func (s *sweep) strikes(mine pose, other *sweep) bool {
	if !other.bounds.Touches(geom.BoundsOf(mine.at).Grown(s.radius())) {
		return false
	}
	near := s.radius() + other.radius()
	for i := 0; i < len(other.poses); i++ {
		theirs := other.poses[i]
		if spare := theirs.at.Plan().Distance(mine.at.Plan()) - near; spare > 0 {
			// None of the next few can have come near enough.
			i += int(spare / poseStep)
		} else if s.overlaps(mine, other, theirs) && !s.queues(mine, other, theirs) {
			return true
		}
	}
	return false
}

// meets gives how far along the sweep first touches another, if it does.
func (s *sweep) meets(other *sweep) (along float64, met bool) {
	for _, mine := range s.poses {
		if s.strikes(mine, other) {
			return mine.along, true
		}
	}
	return 0, false
}

// neighbours lists for each sweep those whose bounds touch its own, in order, itself among them.
func neighbours(sweeps []*sweep) [][]int {
	buckets := geom.NewBuckets[int](32)
	for i, s := range sweeps {
		buckets.Add(s.bounds, i)
	}
	near := make([][]int, len(sweeps))
	for i, s := range sweeps {
		buckets.Near(s.bounds, func(k int) {
			if s.bounds.Touches(sweeps[k].bounds) {
				near[i] = append(near[i], k)
			}
		})
		slices.Sort(near[i])
		near[i] = slices.Compact(near[i])
	}
	return near
}
