package solid

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Roundness is how finely a round shape is cut.
type Roundness struct {
	Sides  int   `json:",omitempty" min:"3" max:"128" doc:"How many flat sides stand for the circle. The default is 8 to 32, by the radius."`
	Smooth *bool `json:",omitempty" doc:"Whether light runs smoothly over the sides. By default it does unless fewer than 10 sides are asked for."`
}

// Cylinder is an upright cylinder.
type Cylinder struct {
	Radius float64 `is:"required,positive" max:"5000" doc:"The radius."`
	Height float64 `is:"required,positive" max:"10000" doc:"The height."`
	Roundness
}

// Cone is an upright cone.
type Cone struct {
	Radius float64 `is:"required,positive" max:"5000" doc:"The radius of the base."`
	Height float64 `is:"required,positive" max:"10000" doc:"The height."`
	Top    float64 `min:"0" max:"5000" doc:"The radius of the top, which cuts the point off."`
	Roundness
}

// Sphere is a ball that rests on its base.
type Sphere struct {
	Radius float64 `is:"required,positive,short" max:"5000" doc:"The radius."`
	Height float64 `is:"positive" max:"10000" doc:"The height, which squashes or stretches the ball. The default is twice the radius."`
	Roundness
}

// Wheel has its axle along x and rests on its rim.
type Wheel struct {
	Radius float64 `is:"required,positive" max:"5000" doc:"The radius."`
	Width  float64 `is:"required,positive" max:"10000" doc:"The width of the tyre."`
	Roundness
}

// sides is the count of sides at a radius. The defaults are multiples of four, so that a shape
// reaches its radius along both axes.
func (r Roundness) sides(radius float64, coarse bool) int {
	sides := r.Sides
	if sides == 0 {
		sides = 4 * int(exact.Clamp(math.Round(2+math.Sqrt(float64(3*radius))), 2, 8))
		if radius < 0.15 {
			sides = 8
		}
	}
	if coarse && sides > 8 {
		return max(8, sides/8*4)
	}
	return sides
}

func (r Roundness) smooth() bool {
	if r.Smooth != nil {
		return *r.Smooth
	}
	return r.Sides == 0 || r.Sides >= 10
}

// Each of these turns a profile of points given as radius (X) and height (Z).

func (c Cylinder) cone() Cone {
	return Cone{Radius: c.Radius, Top: c.Radius, Height: c.Height, Roundness: c.Roundness}
}

func (c Cylinder) body(coarse bool) Body { return c.cone().body(coarse) }

func (c Cone) profile() geom.Ring {
	return geom.Ring{{}, {X: c.Radius}, {X: c.Top, Z: c.Height}, {Z: c.Height}}
}

func (c Cone) body(coarse bool) Body {
	return Filled(turn(c.profile(), c.sides(max(c.Radius, c.Top), coarse), c.smooth(), Crease))
}

func (s Sphere) body(coarse bool) Body {
	sides, half := s.sides(s.Radius, coarse), s.Radius
	if s.Height > 0 {
		half = float64(s.Height / 2)
	}
	bands := max(4, sides/4*2)
	profile := make(geom.Ring, bands+1)
	for i := range profile {
		sin, cos := exact.SinCosDegrees(float64(180*i) / float64(bands))
		profile[i] = geom.Vec2{X: float64(s.Radius * sin), Z: float64(half * (1 - cos))}
	}
	return Filled(turn(profile, sides, s.smooth(), -1))
}

func (w Wheel) body(coarse bool) Body {
	profile := geom.Ring{{}, {X: w.Radius}, {X: w.Radius, Z: w.Width}, {Z: w.Width}}
	if !coarse {
		shoulder := float64(0.18 * min(w.Width, w.Radius))
		profile = geom.Ring{{}, {X: w.Radius - shoulder}, {X: w.Radius, Z: shoulder},
			{X: w.Radius, Z: w.Width - shoulder}, {X: w.Radius - shoulder, Z: w.Width}, {Z: w.Width}}
	}
	// A wheel is seen turning, so it gets the sides of something larger.
	sides := w.sides(float64(4*w.Radius), coarse)
	return Filled(turn(profile, sides, w.smooth(), Crease).Transformed(w.Axle()))
}

// Axle lays something upright along the wheel's axle.
func (w Wheel) Axle() geom.Transform {
	return geom.Transform{X: geom.Vec3{Y: -1}, Y: geom.Vec3{X: 1}, Z: geom.Vec3{Z: 1}, At: geom.Vec3{X: float64(-w.Width / 2), Y: w.Radius}}
}
