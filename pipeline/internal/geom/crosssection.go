package geom

// CrossSection is a level line across a road, a track or anything else that runs along the ground.
type CrossSection struct {
	At Vec3
	// Right is longer than 1 at a mitred bend, by as much as keeps the width.
	Right Vec2
}

// Point lies so far to the right of the centre, and so far above it.
func (s CrossSection) Point(right, up float64) Vec3 { return s.At.Add(s.Right.Scale(right).Up(up)) }

// Forward is the way that the section looks.
func (s CrossSection) Forward() Vec2 { return s.Right.Left().Unit() }

// Reversed looks the other way.
func (s CrossSection) Reversed() CrossSection { return CrossSection{s.At, s.Right.Scale(-1)} }

// Beside is the section moved some way to its right.
func (s CrossSection) Beside(right float64) CrossSection {
	return CrossSection{s.Point(right, 0), s.Right}
}

// Ahead is the section some way straight on, at the same height.
func (s CrossSection) Ahead(by float64) CrossSection {
	return CrossSection{s.At.Add(s.Forward().Scale(by).Up(0)), s.Right}
}

// Lerp is the section at a share of the way to another.
func (s CrossSection) Lerp(to CrossSection, t float64) CrossSection {
	return CrossSection{s.At.Lerp(to.At, t), s.Right.Lerp(to.Right, t)}
}

// Rectangle is the level, anticlockwise face that is centred on the section, so far above it.
func (s CrossSection) Rectangle(width, length, up float64) []Vec3 {
	return Strip(s.Ahead(-length/2), s.Ahead(length/2), -width/2, width/2, up)
}

// Strip is the anticlockwise face between two sections and two offsets.
func Strip(from, to CrossSection, left, right, up float64) []Vec3 {
	return []Vec3{from.Point(left, up), from.Point(right, up), to.Point(right, up), to.Point(left, up)}
}

// PlanOf is a face seen from above.
func PlanOf(face []Vec3) Ring {
	ring := make(Ring, len(face))
	for i, p := range face {
		ring[i] = p.Plan()
	}
	return ring
}

// Raised is a face moved up.
func Raised(face []Vec3, up float64) []Vec3 {
	moved := make([]Vec3, len(face))
	for i, p := range face {
		moved[i] = p.Add(Vec3{Y: up})
	}
	return moved
}

// Sections gives a line of points a mitred cross-section at each. A line that ends where it starts is mitred there too.
func Sections(line []Vec3) []CrossSection {
	last := len(line) - 1
	if last < 1 {
		return nil
	}
	closed := line[0].Plan().Distance(line[last].Plan()) < 1e-6
	right := func(leg int) Vec2 {
		if closed {
			leg = (leg + last) % last
		}
		leg = min(max(leg, 0), last-1)
		return line[leg+1].Sub(line[leg]).Plan().Unit().Right()
	}
	sections := make([]CrossSection, len(line))
	for i, p := range line {
		before, after := right(i-1), right(i)
		// The floor keeps the mitre of a hairpin short.
		sections[i] = CrossSection{p, before.Add(after).Scale(1 / max(0.25, 1+before.Dot(after)))}
	}
	return sections
}
