package solid

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Plane is the points whose product with Normal is Offset. Its normal points to its front.
type Plane struct {
	Normal geom.Vec3
	Offset float64
}

// Height is how far in front of the plane a point lies.
func (p Plane) Height(point geom.Vec3) float64 { return p.Normal.Dot(point) - p.Offset }

// Span gives the least and the greatest height of a face's corners.
func (p Plane) Span(f Face) (low, high float64) {
	low, high = math.MaxFloat64, -math.MaxFloat64
	for _, corner := range f.Corners {
		height := p.Height(corner)
		low, high = min(low, height), max(high, height)
	}
	return low, high
}

// Split cuts a face in two. A side that gets nothing is empty, and a face that is flush with the plane
// goes behind it only when the two look at each other.
func (p Plane) Split(f Face) (front, behind Faces) {
	switch low, high := p.Span(f); {
	case low > -Flush && high < Flush && f.Normal.Dot(p.Normal) < -0.5:
		return nil, Faces{f}
	case low > -Flush:
		return Faces{f}, nil
	case high < Flush:
		return nil, Faces{f}
	}
	return p.keep(f, 1), p.keep(f, -1)
}

// keep is the share of a face on one side of the plane (Sutherland and Hodgman).
func (p Plane) keep(f Face, side float64) (kept Faces) {
	var normals []geom.Vec3
	corners := make([]geom.Vec3, 0, 8)
	add := func(from, to int, t float64) {
		corners = append(corners, f.Corners[from].Lerp(f.Corners[to], t))
		if f.Smooth != nil {
			normals = append(normals, f.Smooth[from].Lerp(f.Smooth[to], t).Unit())
		}
	}
	for i := range f.Corners {
		next := (i + 1) % len(f.Corners)
		here, there := float64(side*p.Height(f.Corners[i])), float64(side*p.Height(f.Corners[next]))
		if here >= 0 {
			add(i, i, 0)
		}
		if (here > 0 && there < 0) || (here < 0 && there > 0) {
			add(i, next, here/(here-there))
		}
	}
	kept.addSmooth(corners, normals)
	return kept
}

// Convex is the space behind all its planes.
type Convex struct {
	Planes []Plane
	Bounds geom.Bounds
	// facets is nil unless there are many planes.
	facets *facets
}

// ConvexOf is the space inside a closed convex surface.
func ConvexOf(faces Faces) Convex {
	c := Convex{Bounds: faces.Bounds(), Planes: make([]Plane, len(faces))}
	for i, face := range faces {
		c.Planes[i] = face.Plane()
	}
	if len(faces) > manyPlanes {
		c.facets = newFacets(c.Planes, c.Bounds.Centre())
	}
	return c
}

// Column is the space straight in front of a face and behind it.
func Column(f Face) Convex {
	c := Convex{Bounds: f.Bounds(), Planes: make([]Plane, 0, len(f.Corners))}
	for i := range f.Corners {
		c.Planes = append(c.Planes, f.side(i))
	}
	return c
}

// side is the plane that stands on an edge, and looks outwards.
func (f *Face) side(edge int) Plane {
	out := f.Corners[(edge+1)%len(f.Corners)].Sub(f.Corners[edge]).Cross(f.Normal).Unit()
	return Plane{out, out.Dot(f.Corners[edge])}
}

// Clears reports whether another face lies wholly beyond one side of its Column, as a neighbour in a wall does.
func (f *Face) Clears(other Face) bool {
	for edge := range f.Corners {
		if f.side(edge).keepsOut(other) {
			return true
		}
	}
	return false
}

// keepsOut reports whether a face lies in front of the plane, and not flat upon it.
func (p Plane) keepsOut(f Face) bool {
	reaches := false
	for _, corner := range f.Corners {
		height := p.Height(corner)
		if height <= -Flush {
			return false
		}
		reaches = reaches || height >= Flush
	}
	return reaches
}

// Contains reports whether a point is inside, or no more than margin outside any plane.
func (c Convex) Contains(point geom.Vec3, margin float64) bool {
	if c.facets != nil {
		return !c.facets.any([]geom.Vec3{point}, margin, func(i int) bool { return c.Planes[i].Height(point) > margin })
	}
	return !slices.ContainsFunc(c.Planes, func(p Plane) bool { return p.Height(point) > margin })
}

// Crosses reports whether the segment from a to b enters the space.
func (c Convex) Crosses(a, b geom.Vec3) bool {
	enter, leave := 0.0, 1.0
	for _, plane := range c.Planes {
		switch here, there := plane.Height(a), plane.Height(b); {
		case here > 0 && there > 0:
			return false
		case here > 0:
			enter = max(enter, here/(here-there))
		case there > 0:
			leave = min(leave, here/(here-there))
		}
	}
	return enter <= leave+1e-9
}

// Split cuts a face into what lies outside and what lies inside. A face pressed against the surface
// is inside. A face that is wholly outside comes back whole.
func (c Convex) Split(f Face) (outside, inside Faces) {
	keepsOut := func(plane Plane) bool { return plane.keepsOut(f) }
	planes := c.Planes
	if c.facets != nil {
		if c.facets.any(f.Corners, Flush, func(i int) bool { return keepsOut(planes[i]) }) {
			return Faces{f}, nil
		}
		planes = c.facets.cutting(planes, f)
	} else if slices.ContainsFunc(planes, keepsOut) {
		return Faces{f}, nil
	}
	inside = Faces{f}
	for _, plane := range planes {
		if low, high := plane.Span(inside[0]); low <= -Flush && high < Flush {
			continue
		}
		var front Faces
		front, inside = plane.Split(inside[0])
		if len(inside) == 0 {
			return Faces{f}, nil
		}
		outside = append(outside, front...)
	}
	return outside, inside
}

// Meets reports whether any of a face is inside, or no more than margin outside every plane.
func (c Convex) Meets(f Face, margin float64) bool {
	for _, plane := range c.Planes {
		plane.Offset += margin
		if low, high := plane.Span(f); low <= -Flush && high < Flush {
			continue
		}
		_, behind := plane.Split(f)
		if len(behind) == 0 {
			return false
		}
		f = behind[0]
	}
	return true
}

// Without is what is left of some faces outside the space.
func (fs Faces) Without(c Convex) (left Faces) {
	for _, face := range fs {
		outside, _ := c.Split(face)
		left = append(left, outside...)
	}
	return left
}

// Within is what lies of some faces inside the space.
func (fs Faces) Within(c Convex) (kept Faces) {
	for _, face := range fs {
		_, inside := c.Split(face)
		kept = append(kept, inside...)
	}
	return kept
}

// Section is the upward face that a level cut at some height lays bare.
func (c Convex) Section(height float64) Faces {
	var cut Faces
	cut.Add(geom.Rectangle(c.Bounds.Min.Plan(), c.Bounds.Max.Plan()).Up(height)...)
	return cut.Within(c)
}
