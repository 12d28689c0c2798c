package render

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Angle is a direction from a subject, in degrees. Yaw is anticlockwise from its front, seen from
// above, and Pitch is upwards from the horizon.
type Angle struct{ Yaw, Pitch float64 }

// Views are the named angles. Side and three-quarter show the subject facing right. Isometric is
// the games' kind, in which a square of ground is twice as wide as it is high.
var Views = map[string]Angle{
	"isometric":     {45, 30},
	"side":          {-90, 0},
	"three-quarter": {-50, 15},
	"top":           {0, 90},
	"front":         {0, 0},
}

// direction points from the subject towards the viewer.
func (a Angle) direction() geom.Vec3 {
	rise, run := exact.SinCosDegrees(a.Pitch)
	return geom.Vec2{Z: run}.Turned(a.Yaw).Up(rise)
}

// Camera says where a picture is taken from.
type Camera struct {
	Angle
	// Field is the vertical field of view in degrees. Zero is orthographic.
	Field float64
	// Eye fixes a perspective camera. With none, the camera stands back until the whole scene fits.
	Eye *geom.Vec3
}

// LookAt is a perspective camera at eye that faces target.
func LookAt(eye, target geom.Vec3, field float64) Camera {
	return Camera{angleOf(eye.Sub(target)), field, &eye}
}

func angleOf(direction geom.Vec3) Angle {
	return Angle{direction.Plan().Heading(), exact.Degrees(exact.Atan2(direction.Y, direction.Plan().Length()))}
}

// nearPlane is how close to a perspective camera things are cut off, in metres.
const nearPlane = 0.05

// lens maps the world onto pixels. Its view space has x to the right, y down and z ahead.
type lens struct {
	toWorld, toView geom.Transform
	perspective     bool
	// scale is pixels per metre: at any depth if orthographic, otherwise at a depth of one metre.
	scale float64
	// centreX and centreY are the pixel at which the axis meets the picture.
	centreX, centreY float64
	width, height    int
}

// newLens is an orthographic lens of one pixel per metre, whose size is still to be set.
func newLens(a Angle, eye geom.Vec3) lens {
	right, ahead := geom.Vec2{X: 1}.Turned(a.Yaw).Up(0), a.direction().Scale(-1)
	toWorld := geom.Transform{X: right, Y: ahead.Cross(right), Z: ahead, At: eye}
	return lens{toWorld: toWorld, toView: toWorld.Inverse(), scale: 1}
}

// covering sizes an orthographic lens to show a box of its view space.
func (l lens) covering(box geom.Bounds, scale float64) lens {
	size := box.Size().Scale(scale)
	l.scale, l.centreX, l.centreY = scale, float64(-box.Min.X*scale), float64(-box.Min.Y*scale)
	l.width, l.height = int(size.X)+1, int(size.Y)+1
	return l
}

// project takes a point of view space to a pixel position. Its Z is nearness: greater is nearer, and
// it varies evenly across the picture of a flat triangle.
func (l *lens) project(v geom.Vec3) geom.Vec3 {
	scale, nearness := l.scale, -v.Z
	if l.perspective {
		nearness = 1 / v.Z
		scale *= nearness
	}
	return geom.Vec3{X: l.centreX + float64(v.X*scale), Y: l.centreY + float64(v.Y*scale), Z: nearness}
}

// ray is the line of sight through a pixel position. Each step along it is one metre of depth.
type ray struct{ from, along geom.Vec3 }

func (r ray) at(depth float64) geom.Vec3 { return r.from.Add(r.along.Scale(depth)) }

func (l *lens) ray(x, y float64) ray {
	across := l.toWorld.X.Scale((x - l.centreX) / l.scale).Add(l.toWorld.Y.Scale((y - l.centreY) / l.scale))
	if l.perspective {
		return ray{l.toWorld.At, l.toWorld.Z.Add(across)}
	}
	return ray{l.toWorld.At.Add(across), l.toWorld.Z}
}

// pixelSize is the width of a pixel at some depth, in metres.
func (l *lens) pixelSize(depth float64) float64 {
	if l.perspective {
		return depth / l.scale
	}
	return 1 / l.scale
}

// reach is the box of pixel positions that a box of the world may cover.
func (l *lens) reach(box geom.Bounds) geom.Bounds {
	reach, behind := geom.NoBounds(), 0
	for _, corner := range box.Corners() {
		if v := l.toView.Point(corner); l.perspective && v.Z < nearPlane {
			behind++
		} else {
			reach = reach.With(l.project(v))
		}
	}
	if behind > 0 && !reach.Empty() {
		return geom.Bounds{Max: geom.Vec3{X: float64(l.width), Y: float64(l.height)}}
	}
	return reach
}

// framed is the share of a picture's width or height that a fitted scene takes.
const framed = 0.88

func (c Camera) lens(s *set, width, height int) lens {
	l := c.lensAt(s.bounds.Centre(), width, height)
	if c.Eye != nil {
		return c.lensAt(*c.Eye, width, height)
	}
	if !l.perspective {
		box := s.extent(l.toView.Point)
		size := box.Size().Max(geom.Vec3{X: 1e-3, Y: 1e-3})
		l.scale = framed * min(float64(width)/size.X, float64(height)/size.Y)
		l.centreX -= float64(box.Centre().X * l.scale)
		l.centreY -= float64(box.Centre().Y * l.scale)
		return l
	}
	// Each pair of opposite frustum planes is slid up to the scene. The eye is where the wider pair meets.
	meet := func(axis geom.Vec3, pixels int) (offset, depth float64) {
		slope := framed * float64(pixels) / 2 / l.scale
		box := s.extent(func(p geom.Vec3) geom.Vec3 {
			v := l.toView.Point(p)
			return geom.Vec3{X: v.Dot(axis) - float64(slope*v.Z), Y: v.Dot(axis) + float64(slope*v.Z)}
		})
		return (box.Max.X + box.Min.Y) / 2, (box.Min.Y - box.Max.X) / (2 * slope)
	}
	x, depthX := meet(geom.Vec3{X: 1}, width)
	y, depthY := meet(geom.Vec3{Y: 1}, height)
	return c.lensAt(l.toWorld.Point(geom.Vec3{X: x, Y: y, Z: min(depthX, depthY) - nearPlane}), width, height)
}

func (c Camera) lensAt(eye geom.Vec3, width, height int) lens {
	l := newLens(c.Angle, eye)
	l.width, l.height, l.centreX, l.centreY = width, height, float64(width)/2, float64(height)/2
	if c.Field > 0 {
		l.perspective, l.scale = true, l.centreY/exact.Tan(exact.Radians(c.Field/2))
	}
	return l
}
