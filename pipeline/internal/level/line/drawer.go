package line

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

const (
	sectionName = "lines"
	// maxBays is the most that one section may draw.
	maxBays = 200_000
)

// Drawer gathers lines, and meshes them cell by cell.
type Drawer struct {
	c      *project.Context
	layout *layout.Layout
	sheets layout.Sheets[drawing]
	styles map[string]*style
	bays   int
}

// NewDrawer starts with no line.
func NewDrawer(c *project.Context, l *layout.Layout) *Drawer {
	return &Drawer{c: c, layout: l, sheets: layout.NewSheets[drawing](l.Batch), styles: map[string]*style{}}
}

// Sweep adds a line in one of the standard styles, with a bay between each two points. The style's x is to their right.
func (d *Drawer) Sweep(name string, where source.Where, standard string, points []geom.Vec3) (err error) {
	if d.styles[standard] == nil {
		if d.styles[standard], err = styleOf(d.c, model.Word{Text: standard, Where: kit.Standard}, Style{}); err != nil {
			return err
		}
	}
	return d.add(name, where, d.styles[standard], points)
}

func (d *Drawer) add(name string, where source.Where, s *style, points []geom.Vec3) error {
	sections := geom.Sections(points)
	d.bays += len(sections)
	if d.bays > maxBays {
		return source.Errorf(where.Name(), "the lines have more than the limit of %d bays", maxBays).WithHint("raise `every`, or draw fewer")
	}
	last := len(sections) - 1
	open := last > 0 && points[0].Distance(points[last]) > 1e-6
	for i := range max(last, 0) {
		b := bay{From: sections[i], To: sections[i+1], Number: i, First: open && i == 0, Last: open && i == last-1}
		reach := 2 * max(-s.bounds.Min.X, s.bounds.Max.X, s.bounds.Max.Z)
		for _, cell := range d.sheets.Touching(geom.BoundsOf(b.From.At, b.To.At).Grown(2 * reach)) {
			if len(cell.Runs) == 0 || cell.Runs[len(cell.Runs)-1].Style != s {
				cell.Runs = append(cell.Runs, run{Style: s})
			}
			r := &cell.Runs[len(cell.Runs)-1]
			r.Bays = append(r.Bays, b)
		}
		d.claim(layout.Claim{Kind: layout.Barriers, Name: name, Where: where}, s, b)
	}
	return nil
}

// claim takes the ground under a bay's colliders.
func (d *Drawer) claim(claim layout.Claim, s *style, b bay) {
	add := func(from, to geom.CrossSection, box geom.Bounds) {
		corners := slices.Concat(geom.Strip(from, to, box.Min.X, box.Max.X, box.Min.Y), geom.Strip(from, to, box.Min.X, box.Max.X, box.Max.Y))
		d.layout.Claims = append(d.layout.Claims, claim.Over(corners...))
	}
	if s.Wall != nil && !s.SolidPosts {
		add(b.From, b.To, *s.Wall)
		return
	}
	for _, p := range s.Posts {
		if !s.SolidPosts {
			break
		}
		add(b.From.Ahead(p.Box.Min.Z), b.From.Ahead(p.Box.Max.Z), p.Box)
		if b.Last {
			add(b.To.Ahead(p.Box.Min.Z), b.To.Ahead(p.Box.Max.Z), p.Box)
		}
	}
	claim.Kind = layout.Scenery
	add(b.From, b.To, s.bounds.Grown(0.05))
}

// Mesh adds the lines to the layout.
func (d *Drawer) Mesh() error { return d.sheets.Mesh(d.c, d.layout, sectionName, cellStep) }
