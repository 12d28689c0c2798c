package roof

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// gabled has one ridge down the middle, or a ridge along each wing with a gable at its end.
func gabled(outline geom.Polygon, def Definition) (plan, error) {
	if def.Ridge == "" && !compact(outline) {
		skeleton, err := outline.Skeleton()
		for i := range skeleton.Faces {
			raiseGable(skeleton, i)
		}
		return skeletal(skeleton), err
	}
	distance, width := across(outline, def)
	half := float64(width / 2)
	front := outline.Keep(func(p geom.Vec2) float64 { return half - distance(p) })
	back := outline.Keep(func(p geom.Vec2) float64 { return distance(p) - half })
	return measured(append(front, back...), func(p geom.Vec2) float64 { return max(0, half-math.Abs(distance(p)-half)) }), nil
}

// raiseGable turns face i into a gable if it is the hipped end of a wing: a triangle between two
// sides that run nearly alike. It carries the ridge on to the wall, and the sides take over the face.
func raiseGable(s geom.Skeleton, i int) {
	end := &s.Faces[i]
	if len(end.Area.Outline) != 3 {
		return
	}
	apex := end.Area.Outline[(slices.Index(end.Area.Outline, end.To)+1)%3]
	before, inBefore := faceWithEdge(s, end.From, apex)
	after, inAfter := faceWithEdge(s, apex, end.To)
	if before == nil || after == nil {
		return
	}
	along, arriving, leaving := end.To.Sub(end.From), before.To.Sub(before.From).Unit(), after.To.Sub(after.From).Unit()
	fromBefore, fromAfter := arriving.Cross(along), along.Cross(leaving)
	if arriving.Dot(leaving) > -0.9 || min(fromBefore, fromAfter) < along.Length()/2 {
		return
	}
	share := fromAfter / (fromBefore + fromAfter)
	peak := end.From.Lerp(end.To, share)
	s.Depths[peak] = float64(fromBefore * share)
	before.Area.Outline = slices.Insert(before.Area.Outline, inBefore+1, peak)
	after.Area.Outline = slices.Insert(after.Area.Outline, inAfter+1, peak)
	end.Area = geom.Polygon{}
}

// faceWithEdge finds the face whose outline runs from a to b, and the index of a in it.
func faceWithEdge(s geom.Skeleton, a, b geom.Vec2) (*geom.SkeletonFace, int) {
	for i, face := range s.Faces {
		if k := slices.Index(face.Area.Outline, a); k >= 0 && face.Area.Outline[(k+1)%len(face.Area.Outline)] == b {
			return &s.Faces[i], k
		}
	}
	return nil, 0
}
