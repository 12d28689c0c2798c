package geom

import (
	"cmp"
	"slices"
)

// A hullFace is a triangle of a growing hull, with the points that lie outside it.
type hullFace struct {
	corners [3]Vec3
	normal  Vec3
	outside []Vec3
	// apex is the furthest of those, at height.
	apex   Vec3
	height float64
}

func newHullFace(a, b, c Vec3) *hullFace {
	return &hullFace{corners: [3]Vec3{a, b, c}, normal: b.Sub(a).Cross(c.Sub(a)).Unit()}
}

func (f *hullFace) above(p Vec3) float64 { return p.Sub(f.corners[0]).Dot(f.normal) }

// HullCorners picks the corners of the convex hull of some points, the furthest out first, as Quickhull does
// (Barber, Dobkin and Huhdanpaa, 1996). It stops at some number of them, or when no point is outside by more than
// the tolerance. Points with no volume have no corners, but give the normal of their plane unless they lie on a line.
func HullCorners(points []Vec3, most int, tolerance float64) (corners []Vec3, normal Vec3) {
	furthest := func(measure func(Vec3) float64) Vec3 {
		return slices.MaxFunc(points, func(p, q Vec3) int { return cmp.Compare(measure(p), measure(q)) })
	}
	a := furthest(points[0].Distance)
	b := furthest(a.Distance)
	offLine := func(p Vec3) float64 { return p.Sub(a).Cross(b.Sub(a).Unit()).Length() }
	c := furthest(offLine)
	if offLine(c) <= 2*tolerance {
		return nil, Vec3{}
	}
	faces := []*hullFace{newHullFace(a, b, c), newHullFace(a, c, b)}
	shareOut(points, faces, tolerance)
	if max(faces[0].height, faces[1].height) <= 2*tolerance {
		return nil, faces[0].normal
	}
	// Points in the plane of the first faces are outside neither, so all are shared out again once there is a volume.
	faces = growHull(faces, tolerance)
	for _, f := range faces {
		f.outside, f.height = nil, 0
	}
	shareOut(points, faces, tolerance)
	for count := 4; count < most && slices.ContainsFunc(faces, func(f *hullFace) bool { return f.height > 0 }); count++ {
		faces = growHull(faces, tolerance)
	}
	for _, f := range faces {
		for _, corner := range f.corners {
			if !slices.Contains(corners, corner) {
				corners = append(corners, corner)
			}
		}
	}
	return corners, Vec3{}
}

// shareOut gives each point to the face that it is furthest outside, if any.
func shareOut(points []Vec3, faces []*hullFace, tolerance float64) {
	for _, p := range points {
		var owner *hullFace
		height := tolerance
		for _, f := range faces {
			if above := f.above(p); above > height {
				owner, height = f, above
			}
		}
		if owner == nil {
			continue
		}
		owner.outside = append(owner.outside, p)
		if height > owner.height {
			owner.apex, owner.height = p, height
		}
	}
}

// growHull takes in the point that is furthest outside.
func growHull(faces []*hullFace, tolerance float64) (kept []*hullFace) {
	apex := slices.MaxFunc(faces, func(f, g *hullFace) int { return cmp.Compare(f.height, g.height) }).apex
	var horizon [][2]Vec3
	var orphans []Vec3
	for _, f := range faces {
		if f.above(apex) <= 1e-9 {
			kept = append(kept, f)
			continue
		}
		orphans = append(orphans, f.outside...)
		for i, from := range f.corners {
			to := f.corners[(i+1)%3]
			if shared := slices.Index(horizon, [2]Vec3{to, from}); shared >= 0 {
				horizon = slices.Delete(horizon, shared, shared+1)
			} else {
				horizon = append(horizon, [2]Vec3{from, to})
			}
		}
	}
	first := len(kept)
	for _, edge := range horizon {
		kept = append(kept, newHullFace(edge[0], edge[1], apex))
	}
	shareOut(orphans, kept[first:], tolerance)
	return kept
}
