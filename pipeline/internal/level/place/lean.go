package place

import (
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// leans reports whether a thing follows the slope under it unless it is told: a vehicle does, and a lamp does not.
func (t *Thing) leans(inLane bool) bool {
	size := t.bounds.Size()
	wheeled := slices.ContainsFunc(t.Built.Rig.Joints, func(j wire.Joint) bool { return j.Kind == wire.JointWheel })
	return !t.building && (wheeled || inLane && size.Z > 1.5*size.Y && size.Z > 2)
}

// leanOn tilts a placement to the plane that best fits a surface at the corners of its base, and sets it on that plane.
func leanOn(p *layout.Placement, base geom.Bounds, surface func(geom.Vec2) float64) {
	const least = 0.5
	base = base.Transformed(geom.Scaled(p.Scale))
	size := base.Size().Max(geom.Vec3{X: least, Z: least}).Plan()
	var slope geom.Vec2
	mean := 0.0
	for _, corner := range geom.RectangleAround(geom.Vec2{}, size) {
		height := surface(corner.Add(base.Centre().Plan()).Turned(p.Turn).Add(p.At.Plan()))
		slope = slope.Add(geom.Vec2{X: corner.X / size.X / size.X, Z: corner.Z / size.Z / size.Z}.Scale(height))
		mean += float64(height / 4)
	}
	tilt := -exact.Atan(slope.Z)
	p.Tilt = exact.Round(exact.Degrees(tilt), 2)
	p.Roll = exact.Round(exact.Degrees(exact.Atan(slope.X*exact.Cos(tilt))), 2)
	if p.Tilt == 0 && p.Roll == 0 {
		p.Tilt, p.Roll = 0, 0 // Not minus zero.
		return
	}
	p.At.Y = exact.Round(mean-slope.Dot(base.Centre().Plan()), 4)
}

// surfaceOf is the carriageway of a route near some distance along it, carried on past its kerbs.
func surfaceOf(route *layout.Route, distance, height float64) func(geom.Vec2) float64 {
	middle, forward := route.At(distance)
	return func(p geom.Vec2) float64 {
		away := p.Sub(middle.At.Plan())
		at, _ := route.At(distance + away.Dot(forward))
		at.Rise = 0
		return across(at, forward, away.Dot(forward.Right())).Y + height
	}
}

// Park stands a vehicle on whatever is at p, following its slope.
func (s *Site) Park(t Thing, p geom.Vec2, turn float64) error {
	t.leaning = true
	t.pose(pose{at: geom.V3(p.Sub(t.bounds.Centre().Plan().Turned(turn)).Up(0).Rounded()), offRoad: true}, exact.Round(turn, 3))
	return s.Add(t)
}
