package geom

import (
	"fmt"
	"math"
)

// MaxSkeletonCorners bounds the work of a skeleton, which grows with the cube of the corners.
const MaxSkeletonCorners = 1000

// Skeleton is a polygon's straight skeleton (Aichholzer and others, 1995): the plan of its hip roof.
type Skeleton struct {
	// Faces tile the polygon. Neighbours share their corners exactly.
	Faces []SkeletonFace
	// Depths gives, for each corner of a face, how far it lies from the lines of its faces' edges.
	Depths map[Vec2]float64
}

// SkeletonFace is the ground that one edge sweeps as it moves inwards.
type SkeletonFace struct {
	From, To Vec2
	Area     Polygon
}

// Skeleton takes a cleaned polygon that has no Flaw.
func (p Polygon) Skeleton() (Skeleton, error) {
	if corners := len(p.Edges()); corners > MaxSkeletonCorners {
		return Skeleton{}, fmt.Errorf("the outline has %d corners, and the limit is %d", corners, MaxSkeletonCorners)
	}
	for _, tolerance := range frontTolerances {
		if f := newFront(p.Rings(), tolerance, false); f.advance(math.Inf(1)) {
			if s := f.skeleton(); s.tiles(p) {
				return s, nil
			}
		}
	}
	return Skeleton{}, errTangled
}

func (f *front) skeleton() Skeleton {
	s := Skeleton{Depths: f.depths}
	for _, w := range f.walls {
		for _, area := range Assemble(w.swept) {
			s.Faces = append(s.Faces, SkeletonFace{w.from, w.to, area})
		}
	}
	return s
}

// tiles reports whether the faces are sound and add up to p, and each corner is as deep as its faces say.
func (s Skeleton) tiles(p Polygon) bool {
	area := 0.0
	for _, face := range s.Faces {
		if face.Area.Flaw() != nil {
			return false
		}
		area += face.Area.Area()
		along := face.To.Sub(face.From).Unit()
		for _, corner := range face.Area.Outline {
			if math.Abs(along.Cross(corner.Sub(face.From))-s.Depths[corner]) > 1e-3 {
				return false
			}
		}
	}
	return math.Abs(area-p.Area()) <= 1e-7*p.Area()
}
