package content

import (
	"math"
	"sort"

	"github.com/kiln/kiln/internal/exact"
)

// A line is two or more points, with the distance along it of each.
type line struct {
	points [][3]float64
	along  []float64
	bounds Bounds
}

func newLine(points [][3]float64) line {
	l := line{points, make([]float64, len(points)), Bounds{points[0], points[0]}}
	for i, p := range points[1:] {
		l.along[i+1] = l.along[i] + between(points[i], p)
		for axis, value := range p {
			l.bounds.Min[axis], l.bounds.Max[axis] = min(l.bounds.Min[axis], value), max(l.bounds.Max[axis], value)
		}
	}
	return l
}

func between(a, b [3]float64) float64 {
	return exact.Hypot(exact.Hypot(b[0]-a[0], b[2]-a[2]), b[1]-a[1])
}

func towards(a, b [3]float64, share float64) [3]float64 {
	return [3]float64{exact.Lerp(a[0], b[0], share), exact.Lerp(a[1], b[1], share), exact.Lerp(a[2], b[2], share)}
}

func (l *line) length() float64 { return l.along[len(l.along)-1] }

// at gives the point at a distance, held to the ends, and the way that the line runs there.
func (l *line) at(along float64) (point [3]float64, turn float64) {
	i := sort.Search(len(l.along)-2, func(i int) bool { return l.along[i+1] > along })
	a, b := l.points[i], l.points[i+1]
	share := exact.Clamp((along-l.along[i])/(l.along[i+1]-l.along[i]), 0, 1)
	return towards(a, b, share), exact.Degrees(exact.Atan2(b[0]-a[0], b[2]-a[2]))
}

// beyond is a quick test that the whole line is further than some reach from a point.
func (l *line) beyond(point [3]float64, reach float64) bool {
	return max(l.bounds.Min[0]-point[0], point[0]-l.bounds.Max[0], l.bounds.Min[2]-point[2], point[2]-l.bounds.Max[2]) > reach
}

// nearest gives the distance along the line of its nearest place to a point, and the gap between the two.
func (l *line) nearest(point [3]float64) (along, gap float64) {
	gap = math.Inf(1)
	for i, b := range l.points[1:] {
		a, length, ahead := l.points[i], l.along[i+1]-l.along[i], 0.0
		for axis := range point {
			ahead += float64((point[axis] - a[axis]) * (b[axis] - a[axis]))
		}
		share := exact.Clamp(ahead/float64(length*length), 0, 1)
		if each := between(point, towards(a, b, share)); each < gap {
			along, gap = exact.Lerp(l.along[i], l.along[i+1], share), each
		}
	}
	return along, gap
}
