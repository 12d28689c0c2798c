package solid

import "github.com/kiln/kiln/pipeline/internal/geom"

// Shape is one of the shapes, as a part writes it. Each but a beam and a sweep stands with the centre of its base on the origin.
// To add a shape, give it a field here and a row in Shape.choices.
type Shape struct {
	Box      *Box      `json:",omitempty" is:"positive" max:"10000" doc:"A box: width, height and depth."`
	Prism    *Prism    `json:",omitempty" is:"positive" max:"10000" doc:"A triangular prism with its ridge along x: width, height and depth."`
	Wedge    *Wedge    `json:",omitempty" is:"positive" max:"10000" doc:"A ramp that rises towards the back: width, height and depth."`
	Cylinder *Cylinder `json:",omitempty" doc:"An upright cylinder."`
	Cone     *Cone     `json:",omitempty" doc:"An upright cone."`
	Sphere   *Sphere   `json:",omitempty" doc:"A ball, resting on its base."`
	Taper    *Taper    `json:",omitempty" doc:"A box whose top differs from its bottom."`
	Lathe    *Lathe    `json:",omitempty" doc:"A profile turned about the upright axis."`
	Wheel    *Wheel    `json:",omitempty" doc:"A wheel with its axle along x, resting on its rim."`
	Extrude  *Extrude  `json:",omitempty" doc:"An outline, with any holes, raised to a height."`
	Beam     *Beam     `json:",omitempty" doc:"A bar from one point to another."`
	Sweep    *Sweep    `json:",omitempty" doc:"A cross-section carried along a line."`
	// Sheet is what a custom generator draws corner by corner.
	Sheet Sheet `json:",omitempty" yaml:"-"`
	// Solid is set when the Sheet is a closed convex surface.
	Solid bool `json:",omitempty" yaml:"-"`
}

// Enclosed is the shape inside a closed convex surface.
func Enclosed(faces Faces) Shape {
	shape := Shape{Solid: true}
	for _, face := range faces {
		shape.Sheet = append(shape.Sheet, face.Corners)
	}
	return shape
}

// Sheet is flat convex polygons that need not enclose anything.
type Sheet [][]geom.Vec3

// maker draws one shape. A coarse shape has fewer sides, for far forms and colliders.
type maker interface {
	body(coarse bool) Body
}

type choice struct {
	name    string
	written bool
	maker   maker
}

func (s Shape) choices() []choice {
	return []choice{
		{"box", s.Box != nil, s.Box}, {"prism", s.Prism != nil, s.Prism}, {"wedge", s.Wedge != nil, s.Wedge},
		{"cylinder", s.Cylinder != nil, s.Cylinder}, {"cone", s.Cone != nil, s.Cone}, {"sphere", s.Sphere != nil, s.Sphere},
		{"taper", s.Taper != nil, s.Taper}, {"lathe", s.Lathe != nil, s.Lathe}, {"wheel", s.Wheel != nil, s.Wheel},
		{"extrude", s.Extrude != nil, s.Extrude}, {"beam", s.Beam != nil, s.Beam}, {"sweep", s.Sweep != nil, s.Sweep},
	}
}

// Names lists every shape.
func Names() (names []string) {
	for _, c := range (Shape{}).choices() {
		names = append(names, c.name)
	}
	return names
}

// Written lists the shapes that are set. A usable Shape has exactly one.
func (s Shape) Written() (names []string) {
	for _, c := range s.choices() {
		if c.written {
			names = append(names, c.name)
		}
	}
	return names
}

// Check says what is wrong with a shape that its fields' ranges cannot.
func (s Shape) Check() error {
	for _, c := range s.choices() {
		if checked, ok := c.maker.(interface{ check() error }); ok && c.written {
			return checked.check()
		}
	}
	return nil
}

// Body draws a shape that passed Check. A coarse body has fewer sides.
func (s Shape) Body(coarse bool) Body {
	for _, c := range s.choices() {
		if c.written {
			return c.maker.body(coarse)
		}
	}
	var body Body
	for _, corners := range s.Sheet {
		body.Faces.Add(corners...)
	}
	if s.Solid {
		return Filled(body.Faces)
	}
	return body
}

// Body is a closed surface that faces outwards, with the convex cores that together fill it.
type Body struct {
	Faces Faces
	// Cores are closed convex surfaces.
	Cores []Faces
}

// Filled is the body inside one convex surface.
func Filled(faces Faces) Body { return Body{Faces: faces, Cores: []Faces{faces}} }

// Transformed is a moved copy.
func (b Body) Transformed(t geom.Transform) Body {
	moved := Body{Faces: b.Faces.Transformed(t), Cores: make([]Faces, len(b.Cores))}
	for i, core := range b.Cores {
		moved.Cores[i] = core.Transformed(t)
	}
	return moved
}
