package line

import (
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A bay is one straight piece of a line.
type bay struct {
	From, To geom.CrossSection
	// Number counts along the run, and chooses among materials that take turns.
	Number int
	// First and Last mark the ends of a run that is not a loop.
	First, Last bool `json:",omitempty"`
}

// A run is the bays of one style that touch a cell.
type run struct {
	Style *style
	Bays  []bay
}

// drawing is the lines of one cell.
type drawing struct{ Runs []run }

var cellStep = layout.SheetStep[drawing]("line.cell")

// Module lists the steps of the package.
func Module() project.Module { return project.Module{Steps: []engine.Runner{cellStep}} }

// Draw implements layout.Drawing.
func (d drawing) Draw(c *layout.Canvas) {
	for _, r := range d.Runs {
		for _, b := range r.Bays {
			for _, each := range r.Style.Sweeps {
				each.draw(each.pen(c, b.Number), b)
			}
			for _, each := range r.Style.Posts {
				each.draw(c, b, r.Style.SolidPosts)
			}
			if r.Style.Wall != nil {
				c.Pen(sectionName, r.Style.Hard).SolidBox(b.box(*r.Style.Wall))
			}
		}
	}
}

func (l look) pen(c *layout.Canvas, turn int) layout.Pen {
	pen := c.Pen(sectionName, l.Materials[turn%len(l.Materials)])
	switch l.Detail {
	case "near":
		return pen.NearOnly()
	case "far":
		return pen.FarOnly()
	}
	return pen
}

// box is a cross-section drawn out along the bay, and pitched with it.
func (b bay) box(across geom.Bounds) (geom.Bounds, geom.Transform) {
	along := b.To.At.Sub(b.From.At)
	pose := geom.Transform{X: along.Plan().Unit().Left().Up(0), Z: along.Unit(), At: b.From.At}
	pose.Y = pose.Z.Cross(pose.X)
	// The pose's x is to the left.
	return geom.Bounds{Min: geom.Vec3{X: -across.Max.X, Y: across.Min.Y}, Max: geom.Vec3{X: -across.Min.X, Y: across.Max.Y, Z: along.Length()}}, pose
}

// at is the profile at a share of the way along a bay, closed with its first point.
func (s sweep) at(b bay, share float64) []geom.Vec3 {
	section := b.From.Lerp(b.To, share)
	section.At.Y -= float64(4 * s.Sag * share * (1 - share) * b.From.At.Distance(b.To.At))
	points := make([]geom.Vec3, 0, len(s.Profile)+1)
	for _, p := range s.Profile {
		points = append(points, section.Point(p.X, p.Z))
	}
	return append(points, points[0])
}

func (s sweep) draw(pen layout.Pen, b bay) {
	steps := 1.0
	if s.Sag > 0 {
		steps = 8
	}
	for step := 0.0; step < steps; step++ {
		pen.Sweep(s.at(b, step/steps), s.at(b, (step+1)/steps))
	}
	if !b.First && !b.Last {
		return
	}
	for _, t := range geom.Triangulate(geom.Polygon{Outline: s.Profile}) {
		end := sweep{Profile: t[:]}
		if b.First {
			pen.Underside(end.at(b, 0)[:3]...)
		}
		if b.Last {
			pen.Face(end.at(b, 1)[:3]...)
		}
	}
}

func (p post) draw(c *layout.Canvas, b bay, solid bool) {
	if p.Every == 0 {
		p.stand(p.pen(c, b.Number), b.From, solid)
		if b.Last {
			p.stand(p.pen(c, b.Number+1), b.To, solid)
		}
		return
	}
	count, _ := source.About{Value: p.Every, About: true}.Fit(b.From.At.Distance(b.To.At))
	for i := range count {
		p.stand(p.pen(c, b.Number*count+i), b.From.Lerp(b.To, (float64(i)+0.5)/float64(count)), false)
	}
}

func (p post) stand(pen layout.Pen, at geom.CrossSection, solid bool) {
	at.Right = at.Right.Unit()
	at = at.Beside(p.Box.Centre().X)
	size := p.Box.Size()
	if solid {
		pen.SolidBox(geom.Bounds{Min: geom.Vec3{X: -size.X / 2, Y: p.Box.Min.Y, Z: -size.Z / 2}, Max: geom.Vec3{X: size.X / 2, Y: p.Box.Max.Y, Z: size.Z / 2}}, geom.Placed(at.At, at.Forward().Heading()))
	}
	foot := at.Rectangle(size.X, size.Z, 0)
	if p.Sides != 4 {
		foot = make([]geom.Vec3, p.Sides)
		for i := range foot {
			round := geom.Vec2{X: 0.5}.Turned(360 * float64(i) / float64(p.Sides))
			foot[i] = at.Ahead(float64(-round.Z*size.Z)).Point(float64(round.X*size.X), 0)
		}
	}
	bottom := geom.Raised(foot, p.Box.Min.Y)
	pen.Prism(bottom, geom.Raised(foot, p.Box.Max.Y))
	// Only what is overhead is seen from below.
	if p.Box.Min.Y > 1.5 {
		pen.Underside(bottom...)
	}
}
