package roof

import (
	"errors"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// fasciaDepth is how thick a roof is where it overhangs, in metres.
const fasciaDepth = 0.18

// eavesOutline is the footprint with its overhang.
func eavesOutline(footprint geom.Polygon, overhang float64) (geom.Polygon, error) {
	if overhang == 0 {
		return footprint, nil
	}
	// Two corners of the eaves can meet at a point, and then a hair's difference parts them.
	for _, less := range []float64{0, 0.003} {
		if grown, err := footprint.Offset(max(overhang-less, overhang/2)); err == nil && len(grown) == 1 {
			if outline := grown[0].Cleaned(1e-5); outline.Flaw() == nil {
				return outline, nil
			}
		}
	}
	return footprint, errors.New("its eaves run into each other")
}

// between is the ground inside outer and outside all of inner.
func between(outer geom.Polygon, inner ...geom.Polygon) []geom.Polygon {
	rings := outer.Rings()
	for _, p := range inner {
		for _, r := range p.Rings() {
			rings = append(rings, r.Reversed())
		}
	}
	return geom.Nest(rings)
}

// addEaves closes an overhanging surface. Eaves that are level all round are boxed in. Otherwise the
// soffit follows the slope, and the walls rise to meet it.
func (f *Form) addEaves(s surface, footprint geom.Polygon) {
	triangles, level := s.triangles(), true
	for _, edge := range rim(triangles) {
		addUpright(&f.Trim, edge[0], edge[1], edge[0].Y-fasciaDepth, edge[1].Y-fasciaDepth)
		level = level && edge[0].Y < fasciaDepth+1e-6
	}
	for _, overhang := range between(s.outline, footprint) {
		if level {
			addPlane(&f.Trim, overturned(draped(overhang, atHeight(0))))
			continue
		}
		for _, t := range triangles {
			for _, piece := range overhang.ClipTo(t.plan()) {
				f.addSoffit(piece, t, footprint)
			}
		}
	}
}

// addSoffit adds a piece of the overhang that lies under one triangle, and the wall along its inner side.
func (f *Form) addSoffit(piece geom.Polygon, above triangle, footprint geom.Polygon) {
	under := func(p geom.Vec2) geom.Vec3 { return above.lift(p).Sub(geom.Vec3{Y: fasciaDepth}) }
	addPlane(&f.Trim, overturned(draped(piece, under)))
	for _, edge := range piece.Edges() {
		if runsAlong(footprint, edge[1], edge[0], 1e-5) {
			addUpright(&f.Wall, under(edge[1]), under(edge[0]), 0, 0)
		}
	}
}

// runsAlong reports whether the way from a to b follows one of a polygon's edges.
func runsAlong(p geom.Polygon, a, b geom.Vec2, tolerance float64) bool {
	return slices.ContainsFunc(p.Edges(), func(edge [2]geom.Vec2) bool {
		from, to := edge[0], edge[1]
		return near(from, to, a, tolerance) && near(from, to, b, tolerance) && to.Sub(from).Dot(b.Sub(a)) > 0
	})
}

func near(from, to, p geom.Vec2, tolerance float64) bool {
	nearest, _ := geom.Nearest(from, to, p)
	return nearest.Distance(p) <= tolerance
}
