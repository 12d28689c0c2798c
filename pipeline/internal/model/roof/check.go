package roof

import (
	"errors"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

var (
	errUncovered = errors.New("it would not cover the footprint")
	errHole      = errors.New("it would have a hole")
	errSpike     = errors.New("it would have a spike")
)

// check rounds the surface as baking will, and makes sure that it is still a roof.
func (s surface) check() error {
	triangles := s.triangles()
	covered, steepest := 0.0, s.profile.steepest()
	for i := range triangles {
		t := &triangles[i]
		for k, p := range t {
			t[k] = geom.Vec3{X: math.Round(p.X / geom.GridStep), Y: math.Round(p.Y / geom.GridStep), Z: math.Round(p.Z / geom.GridStep)}.Scale(geom.GridStep)
		}
		if t.spikes(steepest) {
			return errSpike
		}
		// A fold counts twice, so it shows as too much area.
		covered += math.Abs(t.plan().Area())
	}
	perimeter := 0.0
	for _, edge := range rim(triangles) {
		a, b := edge[0].Plan(), edge[1].Plan()
		if a.Distance(b) > 3*geom.GridStep && !runsAlong(s.outline, a, b, geom.GridStep) {
			return errHole
		}
		perimeter += a.Distance(b)
	}
	if !(math.Abs(covered-s.outline.Area()) <= perimeter*geom.GridStep) {
		return errUncovered
	}
	return nil
}

// spikes reports whether an edge climbs faster than the roof's steepest slope, beyond what rounding explains.
func (t triangle) spikes(steepest float64) bool {
	for i, a := range t {
		b := t[(i+1)%3]
		if !(math.Abs(a.Y-b.Y) <= float64(steepest*(a.Plan().Distance(b.Plan())+2*geom.GridStep))+2*geom.GridStep) {
			return true
		}
	}
	return false
}
