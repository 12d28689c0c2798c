// Package shape is what a custom generator draws with.
//
// Lengths are in metres and angles in degrees. +Y is up and the front is +Z. Every shape stands with
// the centre of its base on the pen's origin, as the shape of the same name does in YAML.
package shape

import (
	"fmt"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/model/sketch"
	"github.com/kiln/kiln/pipeline/internal/model/solid"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// The limits of one drawing.
const (
	maxShapes = 20_000
	maxLength = 10_000
)

// Pen has a place and a style. Methods that change either return a new pen, which draws into the same
// part. Only the pen that a generator is given, and those made from it, can draw; and on one goroutine.
//
// A shape that cannot be drawn, such as a box with a negative side, fails the part with a message.
type Pen sketch.Pen

func (p Pen) with(change func(*sketch.Style)) Pen { return Pen(sketch.Pen(p).With(change)) }

func (p Pen) moved(t geom.Transform, numbers ...float64) Pen {
	if !p.within("a pen's move", -1e6, 1e6, numbers...) {
		return p
	}
	return p.with(func(s *sketch.Style) { s.Pose = t.Then(s.Pose) })
}

// At moves the pen along its own axes.
func (p Pen) At(x, y, z float64) Pen {
	return p.moved(geom.Moved(geom.Vec3{X: x, Y: y, Z: z}), x, y, z)
}

// Turn turns the pen anticlockwise, seen from above.
func (p Pen) Turn(degrees float64) Pen { return p.moved(geom.Placed(geom.Vec3{}, degrees), degrees) }

// Tilt leans the pen's top towards its front.
func (p Pen) Tilt(degrees float64) Pen {
	return p.moved(geom.Rotated(geom.Around(geom.Vec3{X: 1}, degrees)), degrees)
}

// Material names a kit's material, or a colour such as "#aa3311". Until then, the pen has its part's.
func (p Pen) Material(name string) Pen { return p.with(func(s *sketch.Style) { s.Material = name }) }

// Paint names a paint group.
func (p Pen) Paint(group string) Pen { return p.with(func(s *sketch.Style) { s.Paint = group }) }

// Near draws small things, which the far form and the colliders leave out.
func (p Pen) Near() Pen { return p.with(func(s *sketch.Style) { s.Near = true }) }

// Solid draws triangles that collide.
func (p Pen) Solid() Pen { return p.with(func(s *sketch.Style) { s.Solid = true }) }

// Box draws a box.
func (p Pen) Box(width, height, depth float64) {
	p.draw("a box", solid.Shape{Box: &solid.Box{width, height, depth}}, width, height, depth)
}

// Cylinder draws an upright cylinder.
func (p Pen) Cylinder(radius, height float64) {
	p.draw("a cylinder", solid.Shape{Cylinder: &solid.Cylinder{Radius: radius, Height: height}}, radius, height)
}

// Sphere draws a ball that rests on the origin.
func (p Pen) Sphere(radius float64) {
	p.draw("a sphere", solid.Shape{Sphere: &solid.Sphere{Radius: radius}}, radius)
}

// Lathe turns a profile of {radius, height} points about the upright axis.
func (p Pen) Lathe(profile ...[2]float64) {
	if p.within("a lathe's profile", 0, maxLength, flat(profile)...) {
		p.draw("a lathe", solid.Shape{Lathe: &solid.Lathe{Profile: slices.Clone(profile)}})
	}
}

// Extrude raises an outline of {x, z} points, with any holes, to a height.
func (p Pen) Extrude(height float64, outline [][2]float64, holes ...[][2]float64) {
	extrude := &solid.Extrude{Outline: slices.Clone(outline), Height: height}
	for _, hole := range holes {
		extrude.Holes = append(extrude.Holes, slices.Clone(hole))
	}
	if p.within("an outline", -maxLength, maxLength, flat(slices.Concat(append(extrude.Holes, outline)...))...) {
		p.draw("an extrusion", solid.Shape{Extrude: extrude}, height)
	}
}

// Triangle draws one face, which is seen from the side where its corners run anticlockwise. It has no collider
// unless the pen is Solid.
func (p Pen) Triangle(a, b, c [3]float64) {
	if p.within("a triangle's corner", -maxLength, maxLength, slices.Concat(a[:], b[:], c[:])...) {
		p.draw("a triangle", solid.Shape{Sheet: solid.Sheet{{geom.V3(a), geom.V3(b), geom.V3(c)}}})
	}
}

// Anchor records the pen's pose for the game, as <part>.<name>. The kind may be empty.
func (p Pen) Anchor(name, kind string) {
	drawn := sketch.Pen(p).Sketch()
	drawn.Anchors = append(drawn.Anchors, prefab.MoveAnchor(wire.Anchor{Name: name, Kind: kind}, sketch.Pen(p).Style().Pose))
}

func (p Pen) draw(what string, shape solid.Shape, sizes ...float64) {
	drawn := sketch.Pen(p).Sketch()
	if !p.within("the size of "+what, 1e-6, maxLength, sizes...) {
		return
	}
	switch err := shape.Check(); {
	case err != nil:
		p.fail("%s: %v", what, err)
	case len(drawn.Strokes) == maxShapes:
		p.fail("it draws more than %d shapes", maxShapes)
	default:
		drawn.Strokes = append(drawn.Strokes, sketch.Stroke{Shape: shape, Style: sketch.Pen(p).Style()})
	}
}

func (p Pen) within(what string, low, high float64, numbers ...float64) bool {
	for _, number := range numbers {
		if exact.Clamp(number, low, high) != number {
			p.fail("%s cannot be %v", what, number)
			return false
		}
	}
	return true
}

func (p Pen) fail(format string, args ...any) {
	if drawn := sketch.Pen(p).Sketch(); drawn.Fault == nil {
		drawn.Fault = &sketch.Fault{Message: fmt.Sprintf(format, args...)}
	}
}

func flat(points [][2]float64) (numbers []float64) {
	for _, point := range points {
		numbers = append(numbers, point[:]...)
	}
	return numbers
}

// ParamError is a generator's refusal of one param. It is reported at that param's line.
type ParamError struct {
	// Param is the name as YAML writes it.
	Param   string
	Message string
}

func (e ParamError) Error() string { return e.Message }

// SinCos gives the same bits on every processor, which math.Sincos does not.
func SinCos(degrees float64) (sin, cos float64) { return exact.SinCosDegrees(degrees) }
