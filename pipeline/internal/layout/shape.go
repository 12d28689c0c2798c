package layout

import (
	"cmp"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Shape is a region of the ground, as an area or a pad writes it.
type Shape struct {
	Where   source.Where
	Outline [][2]float64 `is:"short" min:"-32000" max:"32000" doc:"Its corners, as [x, z]."`
	At      [2]float64   `min:"-32000" max:"32000" doc:"The middle of a circle or a rectangle. It moves an outline or a strip."`
	Radius  float64      `is:"positive" max:"32000" doc:"Makes it a circle."`
	Size    *[2]float64  `is:"positive" max:"64000" doc:"Makes it a rectangle."`
	Through [][2]float64 `min:"-32000" max:"32000" doc:"Makes it a strip through these points, as for a pier."`
	Width   float64      `is:"positive" max:"1000" doc:"The width of a strip. The default is 4."`
	Turn    float64      `doc:"Degrees anticlockwise, about at."`
}

// MaxCorners bounds the work of checking an outline, and of each question put to it.
const MaxCorners = 2000

// Polygon draws the shape. What names it in a message, as "an area".
func (s Shape) Polygon(what string) (geom.Polygon, error) {
	rings := s.rings()
	switch {
	case len(rings) != 1:
		return geom.Polygon{}, source.Errorf(s.Where, "%s needs exactly one shape", what).WithHint("give it an `outline`, a `radius`, a `size` or `through`")
	case s.Width > 0 && s.Through == nil:
		return geom.Polygon{}, source.Errorf(s.Where.Field("width").Name(), "only a strip has a width").WithHint("add `through`, or remove it")
	case len(rings[0]) > MaxCorners:
		return geom.Polygon{}, source.Errorf(s.Where, "the outline has more than the limit of %d corners", MaxCorners).WithHint("simplify it, or split it in two")
	}
	ring := rings[0]
	for i, p := range ring {
		ring[i] = p.Turned(s.Turn).Add(geom.V2(s.At))
	}
	polygon := geom.Polygon{Outline: ring}.Cleaned(1e-3)
	flaw := polygon.Flaw()
	switch {
	case flaw == nil:
		return polygon, nil
	case s.Through != nil:
		return polygon, source.Errorf(s.Where.Field("through"), "these points make no strip: %v", flaw).WithHint("list two or more points, with no bend too tight for the width")
	}
	return polygon, source.Errorf(s.Where.Field("outline"), "%v", flaw).WithHint("list three or more corners in order round the edge")
}

// rings has an outline for each form that was written.
func (s Shape) rings() (rings []geom.Ring) {
	if s.Radius > 0 {
		const sides = 48
		circle := make(geom.Ring, sides)
		for i := range circle {
			circle[i] = geom.Vec2{X: s.Radius}.Turned(float64(i) * 360 / sides)
		}
		rings = append(rings, circle)
	}
	if s.Size != nil {
		rings = append(rings, geom.RectangleAround(geom.Vec2{}, geom.V2(*s.Size)))
	}
	if len(s.Outline) > 0 {
		rings = append(rings, ringOf(s.Outline))
	}
	if s.Through != nil {
		rings = append(rings, strip(slices.Compact(ringOf(s.Through)), cmp.Or(s.Width, 4)))
	}
	return rings
}

func ringOf(points [][2]float64) (ring geom.Ring) {
	for _, p := range points {
		ring = append(ring, geom.V2(p))
	}
	return ring
}

func strip(line geom.Ring, width float64) geom.Ring {
	var left, right geom.Ring
	for _, s := range geom.Sections(line.Up(0)) {
		left = append(left, s.Point(-width/2, 0).Plan())
		right = append(right, s.Point(width/2, 0).Plan())
	}
	return append(right, left.Reversed()...)
}

// AddArea names some regions, for props and car parks to fill.
func (l *Layout) AddArea(name string, where source.Where, regions ...geom.Polygon) error {
	if _, taken := l.Areas[name]; taken {
		return source.Errorf(where.Name(), "%q already names an area", name).WithHint("blocks, areas, pads and the terrain share their names; rename this one")
	}
	l.Areas[name] = regions
	for _, region := range regions {
		l.Claims = append(l.Claims, Claim{Kind: Scenery, Name: name, Where: where, Area: region, Draped: true})
	}
	return nil
}
