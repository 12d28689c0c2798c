package geom

import "math"

// Span is the cubic curve between two points, with the velocities at which it leaves and arrives.
type Span struct{ From, To, Leave, Arrive Vec3 }

// At is the point at t, from 0 to 1.
func (s Span) At(t float64) Vec3 {
	a, b := s.From.Add(s.Leave.Scale(1.0/3)), s.To.Sub(s.Arrive.Scale(1.0/3))
	middle := a.Lerp(b, t)
	return s.From.Lerp(a, t).Lerp(middle, t).Lerp(middle.Lerp(b.Lerp(s.To, t), t), t)
}

// Velocity is the derivative of At.
func (s Span) Velocity(t float64) Vec3 {
	middle := s.To.Sub(s.From).Scale(3).Sub(s.Leave).Sub(s.Arrive)
	return s.Leave.Lerp(middle, t).Lerp(middle.Lerp(s.Arrive, t), t)
}

// Spline is a smooth curve. Span i runs from point i to the next.
type Spline struct {
	Spans  []Span
	Closed bool
}

// CatmullRom is the centripetal Catmull-Rom spline through some points, which has no cusp or loop within
// a span (Yuksel, Schaefer and Keyser, 2011). It needs two points, or three when closed, and no point
// may equal the next. An open spline heads along its first and last chords at its ends.
func CatmullRom(points []Vec3, closed bool) Spline {
	n := len(points)
	point := func(i int) Vec3 {
		switch {
		case closed:
			return points[(i+n)%n]
		case i < 0:
			return points[1].Lerp(points[0], 2)
		case i == n:
			return points[n-2].Lerp(points[n-1], 2)
		}
		return points[i]
	}
	spline := Spline{Spans: make([]Span, n-1, n), Closed: closed}
	if closed {
		spline.Spans = spline.Spans[:n]
	}
	for i := range spline.Spans {
		from, to := point(i), point(i+1)
		interval := math.Sqrt(from.Distance(to))
		spline.Spans[i] = Span{from, to, tangent(point(i-1), from, to).Scale(interval), tangent(from, to, point(i+2)).Scale(interval)}
	}
	return spline
}

// tangent is the velocity at b, when the time from one point to the next is the root of their distance.
func tangent(a, b, c Vec3) Vec3 {
	before, after := math.Sqrt(a.Distance(b)), math.Sqrt(b.Distance(c))
	return b.Sub(a).Scale(1/before).Lerp(c.Sub(b).Scale(1/after), before/(before+after))
}

// Aim makes the curve pass point i in a direction.
func (s Spline) Aim(i int, direction Vec3) {
	n := len(s.Spans)
	along := func(span *Span) Vec3 { return direction.Unit().Scale(span.From.Distance(span.To)) }
	if i < n || s.Closed {
		s.Spans[i%n].Leave = along(&s.Spans[i%n])
	}
	if i > 0 || s.Closed {
		before := &s.Spans[(i+n-1)%n]
		before.Arrive = along(before)
	}
}

// Straighten makes span i a straight line, which its neighbours meet with no kink.
func (s Spline) Straighten(i int) {
	chord := s.Spans[i].To.Sub(s.Spans[i].From)
	s.Aim(i, chord)
	s.Aim(i+1, chord)
}

// SplinePoint is a place on a spline.
type SplinePoint struct {
	// Forward is of unit length.
	At, Forward Vec3
	// Share is how much of the length of its span lies behind the point, from 0 to 1.
	Span  int
	Share float64
}

// Sample cuts each span into equal lengths of at most step. It gives every point that the spline was made
// from, and ends with the end of the last span, so a closed spline repeats its first point.
func (s Spline) Sample(step float64) []SplinePoint {
	var points []SplinePoint
	for i, span := range s.Spans {
		lengths := span.lengths(step)
		pieces := len(lengths) - 1
		length := lengths[pieces]
		count, piece := max(1, int(math.Ceil(length/step-1e-9))), 0
		for k := range count {
			share := float64(k) / float64(count)
			along := float64(share * length)
			for piece < pieces-1 && lengths[piece+1] <= along {
				piece++
			}
			t := (float64(piece) + (along-lengths[piece])/(lengths[piece+1]-lengths[piece])) / float64(pieces)
			points = append(points, SplinePoint{span.At(t), span.Velocity(t).Unit(), i, share})
		}
	}
	last := len(s.Spans) - 1
	return append(points, SplinePoint{s.Spans[last].To, s.Spans[last].Arrive.Unit(), last, 1})
}

// lengths measures the curve up to evenly spaced values of t, finely enough for samples a step apart.
func (s Span) lengths(step float64) []float64 {
	pieces := 16 + 2*int(s.From.Distance(s.To)/step)
	lengths, previous := make([]float64, pieces+1), s.From
	for i := 1; i <= pieces; i++ {
		p := s.At(float64(i) / float64(pieces))
		lengths[i], previous = lengths[i-1]+p.Distance(previous), p
	}
	return lengths
}
