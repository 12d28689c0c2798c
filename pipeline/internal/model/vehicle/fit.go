package vehicle

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// body is what a joint moves.
type body struct {
	points []geom.Vec3
	// origin is set for an imported node. One that is animated must turn about it.
	origin   *geom.Vec3
	animated bool
	// centre is the middle of the whole model.
	centre geom.Vec3
}

// A jointKind guesses from a body whatever a definition leaves out.
type jointKind struct {
	axis  func(b body) geom.Vec3
	pivot func(b body, axis geom.Vec3) geom.Vec3
	// finish fills in the fields that only this kind has.
	finish func(b body, joint *wire.Joint, def Joint)
}

var jointKinds = map[string]jointKind{
	wire.JointWheel:    {body.axle, body.hub, body.measureWheel},
	wire.JointSteering: {body.column, body.hub, func(_ body, joint *wire.Joint, _ Joint) { joint.Range = &[2]float64{-450, 450} }},
	wire.JointDoor:     {func(body) geom.Vec3 { return geom.Vec3{Y: 1} }, body.hinge, body.swing},
	wire.JointLimb:     {func(body) geom.Vec3 { return geom.Vec3{X: 1} }, body.socket, func(body, *wire.Joint, Joint) {}},
}

func (b body) fit(joint *wire.Joint, def Joint) {
	kind := jointKinds[joint.Kind]
	axis := kind.axis(b)
	if def.Axis != nil {
		axis = geom.V3(*def.Axis)
	}
	pivot := kind.pivot(b, axis)
	switch {
	case def.Pivot != nil:
		pivot = geom.V3(*def.Pivot)
	case b.origin != nil && b.animated:
		pivot = *b.origin
	}
	joint.Axis, joint.Pivot = axis.Rounded(), pivot.Rounded()
	kind.finish(b, joint, def)
	if def.Range != nil {
		joint.Range = def.Range
	}
}

func (b body) bounds() geom.Bounds { return geom.BoundsOf(b.points...) }

// axle runs along x, unless the wheel is round only when seen from the front.
func (b body) axle() geom.Vec3 {
	if size := b.bounds().Size(); math.Abs(size.X-size.Y) < size.Y/10 && math.Abs(size.Z-size.Y) > size.Y/4 {
		return geom.Vec3{Z: 1}
	}
	return geom.Vec3{X: 1}
}

// column is the direction in which the body is thinnest, found by power iteration and pointing forwards.
func (b body) column() geom.Vec3 {
	middle, axis := mean(b.points), geom.Vec3{Y: -0.3, Z: 1}
	for range 60 {
		var next geom.Vec3
		for _, p := range b.points {
			p = p.Sub(middle)
			next = next.Add(p.Cross(axis.Cross(p)))
		}
		if next == (geom.Vec3{}) {
			break
		}
		axis = next.Unit()
	}
	return axis.Unit().Scale(math.Copysign(1, axis.Z))
}

// seenAlong gives the body's outline and its bounds in a frame.
func (b body) seenAlong(frame geom.Transform) (geom.Ring, geom.Bounds) {
	into := frame.Inverse()
	flat, bounds := make([]geom.Vec2, len(b.points)), geom.NoBounds()
	for i, p := range b.points {
		p = into.Point(p)
		flat[i], bounds = p.Plan(), bounds.With(p)
	}
	return geom.Hull(flat), bounds
}

// hub is the middle of the rim. A node's own origin is trusted when it is near that.
func (b body) hub(axis geom.Vec3) geom.Vec3 {
	frame := geom.PlaneAt(geom.Vec3{}, axis)
	rim, bounds := b.seenAlong(frame)
	hub := bounds.Centre()
	if len(rim) >= 3 && rim.Area() > 0 {
		hub = rim.Centroid().Up(hub.Y)
	}
	hub = frame.Point(hub)
	if b.origin != nil && b.origin.Distance(hub) < bounds.Size().Plan().Length()/20 {
		return *b.origin
	}
	return hub
}

func (b body) measureWheel(joint *wire.Joint, def Joint) {
	rim, bounds := b.seenAlong(geom.PlaneAt(geom.V3(joint.Pivot), geom.V3(joint.Axis).Unit()))
	for _, p := range rim {
		joint.Radius = max(joint.Radius, exact.Round(p.Length(), 4))
	}
	if def.Radius != nil {
		joint.Radius = *def.Radius
	}
	joint.Width = exact.Round(bounds.Size().Y, 4)
	joint.Steers = b.origin != nil && frontName.MatchString(joint.Name)
	if def.Steers != nil {
		joint.Steers = *def.Steers
	}
}

// outwards is the way that a door faces: across its thinner side, away from the middle of the model.
func (b body) outwards() geom.Vec2 {
	bounds := b.bounds()
	away := bounds.Centre().Sub(b.centre)
	if size := bounds.Size(); size.Z < size.X {
		return geom.Vec2{Z: math.Copysign(1, away.Z)}
	}
	return geom.Vec2{X: math.Copysign(1, away.X)}
}

// hinge is a node's origin when that is on the door, and else the front edge, or the outer edge of a door at one end.
func (b body) hinge(geom.Vec3) geom.Vec3 {
	bounds := b.bounds()
	span := bounds.Size().Length()
	if b.origin != nil && bounds.Grown(span/10).Touches(geom.BoundsOf(*b.origin)) && b.origin.Distance(bounds.Centre()) > span/5 {
		return *b.origin
	}
	hinge := bounds.Centre().Plan().Up(bounds.Min.Y)
	if b.outwards().X != 0 {
		hinge.Z = bounds.Max.Z
	} else {
		hinge.X += math.Copysign(bounds.Size().X/2, hinge.X-b.centre.X)
	}
	return hinge
}

// swing opens a door in whichever direction carries it outwards.
func (b body) swing(joint *wire.Joint, _ Joint) {
	const open = 70
	joint.Range = &[2]float64{0, open}
	if geom.V3(joint.Axis).Cross(b.bounds().Centre().Sub(geom.V3(joint.Pivot))).Plan().Dot(b.outwards()) < 0 {
		joint.Range = &[2]float64{-open, 0}
	}
}

// socket is a node's origin, or the top of a part.
func (b body) socket(geom.Vec3) geom.Vec3 {
	if b.origin != nil {
		return *b.origin
	}
	return b.bounds().Centre().Plan().Up(b.bounds().Max.Y)
}
