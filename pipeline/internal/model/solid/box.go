package solid

import (
	"errors"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Box is a width, a height and a depth.
type Box [3]float64

// Prism is a width, a height and a depth. Its ridge runs along x.
type Prism [3]float64

// Wedge is a width, a height and a depth. It is high at the back.
type Wedge [3]float64

// Taper is a box whose top differs from its bottom.
type Taper struct {
	Bottom [2]float64 `is:"required" min:"0" max:"10000" doc:"The width and depth of the bottom."`
	Top    [2]float64 `is:"required" min:"0" max:"10000" doc:"The width and depth of the top. [0, 0] makes a pyramid."`
	Height float64    `is:"required,positive" max:"10000" doc:"The height."`
	Shift  [2]float64 `min:"-10000" max:"10000" doc:"How far the top's centre lies from the bottom's, along x and z."`
}

func (b Box) body(bool) Body {
	return Taper{Bottom: [2]float64{b[0], b[2]}, Top: [2]float64{b[0], b[2]}, Height: b[1]}.body(false)
}

func (p Prism) body(bool) Body {
	return Taper{Bottom: [2]float64{p[0], p[2]}, Top: [2]float64{p[0], 0}, Height: p[1]}.body(false)
}

func (w Wedge) body(bool) Body {
	return Taper{Bottom: [2]float64{w[0], w[2]}, Top: [2]float64{w[0], 0}, Height: w[1], Shift: [2]float64{0, float64(-w[2] / 2)}}.body(false)
}

func (t Taper) check() error {
	if max(t.Bottom[0], t.Top[0]) == 0 || max(t.Bottom[1], t.Top[1]) == 0 {
		return errors.New("the taper is flat: it needs a width and a depth at its bottom or its top")
	}
	return nil
}

func (t Taper) body(bool) Body {
	around := func(centre, size [2]float64) geom.Ring {
		half := geom.V2(size).Scale(0.5)
		return geom.Rectangle(geom.V2(centre).Sub(half), geom.V2(centre).Add(half))
	}
	return Filled(Loft(around([2]float64{}, t.Bottom).Up(0), around(t.Shift, t.Top).Up(t.Height)))
}

// Cuboid is the surface of a box along the axes.
func Cuboid(b geom.Bounds) Faces {
	return Post(geom.Rectangle(b.Min.Plan(), b.Max.Plan()), b.Min.Y, b.Max.Y)
}

// Post is the surface of a convex anticlockwise ring raised from one height to another.
func Post(ring geom.Ring, from, to float64) Faces { return Loft(ring.Up(from), ring.Up(to)) }

// Loft is the closed surface between two convex rings of as many corners, which run anticlockwise seen
// from the second.
func Loft(bottom, top []geom.Vec3) (faces Faces) {
	faces = make(Faces, 0, len(bottom)+2)
	under := make([]geom.Vec3, len(bottom))
	for i := range bottom {
		next := (i + 1) % len(bottom)
		faces.Add(bottom[i], bottom[next], top[next], top[i])
		under[len(bottom)-1-i] = bottom[i]
	}
	faces.Add(top...)
	faces.Add(under...)
	return faces
}
