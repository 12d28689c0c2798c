package road

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// spills gives the carriageway that a node's corners fail to enclose, as convex faces. Narrow arms that crowd
// a wide one would otherwise bite into it.
func (at *node) spills(kerbs geom.Ring) (spills [][]geom.Vec3) {
	var faces [][]geom.Vec3
	from := 0.0
	if at.control == roundabout {
		var outer float64
		from, outer = at.circles()
		faces = append(faces, circle(at.at.Up(at.y), outer-0.2))
	}
	for _, a := range at.arms {
		outs := a.outs(max(from, a.butt()), a.trim)
		for i := range len(outs) - 1 {
			faces = append(faces, geom.Strip(a.section(outs[i]), a.section(outs[i+1]), -a.style.Kerb, a.style.Kerb, 0))
		}
	}
	for _, face := range faces {
		hull := geom.Hull(geom.PlanOf(face))
		if len(hull) > 2 && !encloses(kerbs, hull) {
			spills = append(spills, hull.Up(at.y))
		}
	}
	return spills
}

// butt is how much of a wide arm's end may lie under the far pavement of the narrower road that it ends at.
func (a *arm) butt() float64 {
	butt := a.trim
	for _, b := range a.node.arms {
		if b != a && turnKind(a, b) == straight {
			return 0
		}
		if b != a {
			butt = min(butt, a.style.Kerb-b.style.Kerb, b.class.Pavement)
		}
	}
	return max(0, butt)
}

// encloses reports whether a ring holds a convex face, give or take a few centimetres.
func encloses(ring, face geom.Ring) bool {
	const slack = 0.05
	middle := geom.BoundsOf(face.Up(0)...).Centre().Plan()
	inner := make(geom.Ring, len(face))
	for i, p := range face {
		inner[i] = p.Lerp(middle, min(1, 2*slack/p.Distance(middle)))
	}
	for i, p := range inner {
		if !ring.Contains(p) || !ring.Contains(p.Lerp(inner[(i+1)%len(inner)], 0.5)) {
			return false
		}
	}
	return !slices.ContainsFunc(ring, inner.Contains)
}

func circle(centre geom.Vec3, radius float64) (ring []geom.Vec3) {
	for degrees := 0.0; degrees < 360; degrees += 15 {
		ring = append(ring, centre.Add(geom.Vec2{X: radius}.Turned(degrees).Up(0)))
	}
	return ring
}

// paving is the ground of a junction that traffic may use.
type paving []geom.Ring

func (j junction) paving() paving {
	p := paving{geom.PlanOf(j.kerbs())}
	for _, face := range j.Spills {
		p = append(p, geom.PlanOf(face))
	}
	return p
}

func (p paving) holds(at geom.Vec3) bool {
	return slices.ContainsFunc(p, func(ring geom.Ring) bool { return ring.Contains(at.Plan()) })
}

// staysOn reports whether some ground holds all of a path.
func staysOn(path []geom.Vec3, holds func(geom.Vec3) bool) bool {
	for i := range len(path) - 1 {
		for _, t := range [4]float64{0.125, 0.375, 0.625, 0.875} {
			if !holds(path[i].Lerp(path[i+1], t)) {
				return false
			}
		}
	}
	return true
}
