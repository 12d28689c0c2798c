package geom

// HalfSpace is the points p for which Normal · p is at most Offset.
type HalfSpace struct {
	Normal Vec3
	Offset float64
}

// Behind is the half of space that a normal points away from, at a point of its boundary.
func Behind(point, normal Vec3) HalfSpace { return HalfSpace{normal, normal.Dot(point)} }

// Opposite is the other half of space.
func (h HalfSpace) Opposite() HalfSpace { return HalfSpace{h.Normal.Scale(-1), -h.Offset} }

// Clip is the part of a convex face that lies in h, or nil. It is the face itself when nothing is cut off.
func (h HalfSpace) Clip(face []Vec3) []Vec3 {
	outside := 0
	for _, p := range face {
		if h.Normal.Dot(p) > h.Offset {
			outside++
		}
	}
	switch outside {
	case 0:
		return face
	case len(face):
		return nil
	}
	kept := KeepWhere(face, func(p Vec3) float64 { return h.Offset - h.Normal.Dot(p) })
	if len(kept) < 3 {
		return nil
	}
	return kept
}

// Region is the convex space that some half-spaces share.
type Region []HalfSpace

// Column is the space above and below a convex, anticlockwise ring.
func Column(ring Ring) Region {
	sides := make(Region, len(ring))
	for i := range ring {
		a, b := ring.Edge(i)
		sides[i] = Behind(a.Up(0), b.Sub(a).Right().Unit().Up(0))
	}
	return sides
}

// Clip is the part of a convex face that lies in r, or nil.
func (r Region) Clip(face []Vec3) []Vec3 {
	for _, h := range r {
		face = h.Clip(face)
	}
	return face
}

// Carve is what remains of a convex face outside r, as convex faces.
func (r Region) Carve(face []Vec3) [][]Vec3 {
	if r.Clip(face) == nil {
		return [][]Vec3{face}
	}
	var remains [][]Vec3
	for _, h := range r {
		inside := h.Clip(face)
		if outside := h.Opposite().Clip(face); outside != nil {
			remains = append(remains, outside)
		}
		face = inside
	}
	return remains
}
