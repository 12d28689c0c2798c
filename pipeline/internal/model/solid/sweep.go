package solid

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// maxSweepFaces is the most that a sweep's points times its profile's may come to.
const maxSweepFaces = 50_000

// CrossSection is what a beam or a sweep looks like end on.
type CrossSection struct {
	Size    *[2]float64 `json:",omitempty" is:"positive" max:"1000" doc:"The width and height of a rectangle centred on the line, or those of the profile."`
	Radius  float64     `json:",omitempty" is:"positive" max:"1000" doc:"The radius of a round section, in place of size."`
	Profile *Profile    `json:",omitempty" doc:"Points as [right, up] from the line, or a moulding with its back on the line: square, chamfer, step, cove, ovolo, ogee, torus or drip."`
	Roundness
}

// Beam is a straight bar between two points.
type Beam struct {
	From [3]float64 `is:"required" min:"-10000" max:"10000" doc:"One end."`
	To   [3]float64 `is:"required" min:"-10000" max:"10000" doc:"The other end."`
	CrossSection
}

// Sweep is a cross-section carried along a line, and mitred at each bend.
type Sweep struct {
	Along  [][3]float64 `is:"required" min:"-10000" max:"10000" doc:"The points of the line, as [x, y, z]."`
	Closed bool         `json:",omitempty" doc:"Joins the last point to the first."`
	Curve  int          `json:",omitempty" min:"1" max:"32" doc:"Draws a curve through the points, with this many pieces from each to the next."`
	CrossSection
}

func (b Beam) sweep() Sweep {
	return Sweep{Along: [][3]float64{b.From, b.To}, CrossSection: b.CrossSection}
}

func (b Beam) check() error { return b.sweep().check() }

func (b Beam) body(coarse bool) Body { return b.sweep().body(coarse) }

func (c CrossSection) check() error {
	switch {
	case c.Radius > 0 && (c.Size != nil || c.Profile != nil):
		return errors.New("a round section has no use for size or profile")
	case c.Radius == 0 && c.Sides > 0:
		return errors.New("only a section with a radius has sides")
	case c.Radius == 0 && c.Size == nil && (c.Profile == nil || c.Profile.Named):
		return errors.New("it needs a thickness: a size as [width, height], a radius, or a profile of points")
	}
	return nil
}

func (c CrossSection) outline(coarse bool) geom.Ring {
	switch {
	case c.Radius > 0:
		return geom.PlanOf(circle(geom.Vec2{X: c.Radius}, c.sides(c.Radius, coarse)))
	case c.Profile == nil:
		half := geom.V2(*c.Size).Scale(0.5)
		return geom.Rectangle(half.Scale(-1), half)
	case c.Size != nil:
		return c.Profile.Stretched(geom.V2(*c.Size))
	}
	return c.Profile.Outline
}

// sharp is the cosine of the sharpest bend of the section that light runs smoothly over.
func (c CrossSection) sharp() float64 {
	switch {
	case !c.smooth():
		return 2
	case c.Radius > 0:
		return -1
	}
	return Crease
}

func (s Sweep) check() error {
	if err := s.CrossSection.check(); err != nil {
		return err
	}
	if faces := len(s.Along) * max(s.Curve, 1) * len(s.outline(false)); faces > maxSweepFaces {
		return fmt.Errorf("it would have %d faces, and the limit is %d", faces, maxSweepFaces)
	}
	line, closed := s.line(false)
	if len(line) < 2 || (closed && len(line) < 3) {
		return errors.New("its line has no length")
	}
	headings := headingsOf(line, closed)
	for i := range headings {
		if (i > 0 || closed) && headings[i].Dot(headings[(i+len(headings)-1)%len(headings)]) < -0.97 {
			return fmt.Errorf("its line doubles back at %v", line[i].Rounded())
		}
	}
	return nil
}

// line is the points without repeats. One that ends where it began is closed.
func (s Sweep) line(coarse bool) (line []geom.Vec3, closed bool) {
	for _, point := range s.Along {
		line = append(line, geom.V3(point))
	}
	same := func(a, b geom.Vec3) bool { return a.Distance(b) < Flush }
	line, closed = slices.CompactFunc(line, same), s.Closed
	if last := len(line) - 1; last > 0 && same(line[0], line[last]) {
		line, closed = line[:last], true
	}
	pieces := s.Curve
	if coarse {
		pieces = (pieces + 1) / 2
	}
	if pieces > 1 && len(line) > 2 {
		line = slices.CompactFunc(curved(line, closed, pieces), same)
	}
	return line, closed
}

// curved runs through the points. At each it heads as its two chords do on average, so uneven spacing makes no loop.
func curved(points []geom.Vec3, closed bool, pieces int) (line []geom.Vec3) {
	chords := headingsOf(points, closed)
	tangent := func(i int) geom.Vec3 {
		switch last := len(chords) - 1; {
		case closed || (i > 0 && i <= last):
			return chords[(i+last)%len(chords)].Add(chords[i%len(chords)]).Unit()
		case i == 0:
			return mirrored(chords[0].Add(chords[1]).Unit(), chords[0])
		default:
			return mirrored(chords[last].Add(chords[last-1]).Unit(), chords[last])
		}
	}
	for i := range chords {
		from, to := points[i], points[(i+1)%len(points)]
		pull := 0.36 * from.Distance(to)
		a, b := from.Add(tangent(i).Scale(pull)), to.Sub(tangent(i+1).Scale(pull))
		for step := range pieces {
			t := float64(step) / float64(pieces)
			middle := a.Lerp(b, t)
			line = append(line, from.Lerp(a, t).Lerp(middle, t).Lerp(middle.Lerp(b.Lerp(to, t), t), t))
		}
	}
	if !closed {
		line = append(line, points[len(points)-1])
	}
	return line
}

// mirrored is a direction turned half way round an axis.
func mirrored(direction, axis geom.Vec3) geom.Vec3 {
	return axis.Scale(2 * direction.Dot(axis)).Sub(direction)
}

func headingsOf(line []geom.Vec3, closed bool) (headings []geom.Vec3) {
	for i := range line {
		if i+1 < len(line) || closed {
			headings = append(headings, line[(i+1)%len(line)].Sub(line[i]).Unit())
		}
	}
	return headings
}

// rightsOf gives each piece of a line its right. That stays level wherever it can without a twist, as a handrail's does.
func rightsOf(headings []geom.Vec3) []geom.Vec3 {
	sloping := func(heading geom.Vec3) bool { return heading.Plan().Length() > 1e-3 }
	right := rightOf(headings[max(0, slices.IndexFunc(headings, sloping))])
	rights := make([]geom.Vec3, len(headings))
	for i, heading := range headings {
		if i > 0 {
			right = mirrored(right, headings[i-1].Add(heading).Unit()).Scale(-1)
		}
		if agreement := right.Dot(rightOf(heading)); sloping(heading) && math.Abs(agreement) > 0.7 {
			right = rightOf(heading).Scale(math.Copysign(1, agreement))
		}
		rights[i] = right
	}
	return rights
}

func (s Sweep) body(coarse bool) Body { return s.carrying(s.outline(coarse), s.sharp(), coarse) }

func (s Sweep) carrying(outline geom.Ring, sharp float64, coarse bool) Body {
	line, closed := s.line(coarse)
	headings := headingsOf(line, closed)
	rights := rightsOf(headings)
	var stations []Station
	for i, at := range line {
		before, after := max(i-1, 0), min(i, len(headings)-1)
		if closed && i == 0 {
			before = len(headings) - 1
		}
		mitre := headings[before].Add(headings[after]).Unit()
		slid := func(piece int, p geom.Vec2) geom.Vec3 {
			heading := headings[piece]
			offset := rights[piece].Scale(p.X).Add(rights[piece].Cross(heading).Scale(p.Z))
			return offset.Sub(heading.Scale(offset.Dot(mitre) / heading.Dot(mitre)))
		}
		stations = append(stations, func(p geom.Vec2) geom.Vec3 { return at.Add(slid(before, p).Lerp(slid(after, p), 0.5)) })
	}
	return Skin(outline, stations, closed, sharp)
}
