package solid

import "slices"

// MaxCores is the most convex pieces that cutting may leave of a body.
const MaxCores = 4000

// Without is what is left of a body when a closed convex surface is taken out of it, with new faces on the cut.
func (b Body) Without(cutter Faces) Body {
	space := ConvexOf(cutter)
	left := Body{Faces: b.Faces.Outside(space)}
	for _, core := range b.Cores {
		if !core.Bounds().Touches(space.Bounds) {
			left.Cores = append(left.Cores, core)
			continue
		}
		left.Faces = append(left.Faces, cutter.Within(ConvexOf(core)).Reversed()...)
		left.Cores = append(left.Cores, core.Around(space)...)
	}
	return left
}

// Outside is what a cutter leaves of some faces. It takes what is flush with its own surface from within, as a doorway
// takes its share of the underside of a wall, and spares what it only touches.
func (fs Faces) Outside(cutter Convex) (left Faces) {
	for i, face := range fs {
		if face.Bounds().Touches(cutter.Bounds.Grown(Flush)) {
			left = append(left, fs[i:i+1].Reversed().Without(cutter).Reversed()...)
		} else {
			left = append(left, face)
		}
	}
	return left
}

// Around cuts a closed convex surface into the convex pieces that lie outside a space.
func (fs Faces) Around(space Convex) (pieces []Faces) {
	rest := fs
	for _, plane := range space.Planes {
		if rest.beyond(plane.Opposite()) < Flush {
			return []Faces{fs}
		}
		if rest.beyond(plane) >= Flush {
			pieces = append(pieces, rest.Behind(plane.Opposite()))
			rest = rest.Behind(plane)
		}
	}
	return slices.DeleteFunc(pieces, func(piece Faces) bool { return len(piece) < 4 })
}

// beyond is how far the faces reach in front of a plane.
func (fs Faces) beyond(p Plane) (reach float64) {
	for _, face := range fs {
		_, high := p.Span(face)
		reach = max(reach, high)
	}
	return reach
}
