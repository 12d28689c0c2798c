package geom

import (
	"math"
	"testing"
)

func TestAClosedSplineThroughACircleIsEvenAndHasNoSeam(t *testing.T) {
	var points []Vec3
	for i := range 16 {
		points = append(points, Vec2{X: 100}.Turned(22.5*float64(i)).Up(0))
	}
	samples := CatmullRom(points, true).Sample(2)
	first, last := samples[0], samples[len(samples)-1]
	if first.At != last.At || first.Forward.Distance(last.Forward) > 1e-12 {
		t.Errorf("the seam is open: %v and %v", first, last)
	}
	// Each of the 16 spans is 39 m long, and is cut into 20.
	want := 200 * math.Pi / (16 * 20)
	for i, s := range samples[1:] {
		if gap := s.At.Distance(samples[i].At); math.Abs(gap-want) > 0.01 {
			t.Fatalf("sample %d is %v from the one before, want %v", i+1, gap, want)
		}
	}
}

func TestAStraightenedSpanIsStraightAndMeetsItsNeighbours(t *testing.T) {
	spline := CatmullRom([]Vec3{{X: -50, Z: -30}, {}, {Z: 100}, {X: 60, Y: 9, Z: 130}}, false)
	spline.Straighten(1)
	for _, s := range spline.Sample(5) {
		if s.Span == 1 && (s.At.X != 0 || s.At.Y != 0) {
			t.Fatalf("%v is off the line", s.At)
		}
	}
	if ahead := (Vec3{Z: 1}); spline.Spans[0].Arrive.Unit() != ahead || spline.Spans[2].Leave.Unit() != ahead {
		t.Errorf("the neighbours kink: %v", spline.Spans)
	}
}
