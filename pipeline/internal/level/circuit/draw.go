package circuit

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/roadbed"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// What a circuit's materials are for.
const (
	surface  = "deck"
	paint    = "line"
	oddKerb  = "odd-kerb"
	evenKerb = "even-kerb"
	wall     = "wall"
	trim     = "trim"
	base     = "base"
	paving   = "paving"
	gravel   = "gravel"
	grass    = "grass"
	dark     = "dark"
	lamp     = "lamp"
)

// drawing is one cell's share of a circuit.
type drawing struct {
	Materials map[string]prefab.Material
	Slabs     []slab         `json:",omitempty"`
	Patches   []patch        `json:",omitempty"`
	Marks     []mark         `json:",omitempty"`
	Blocks    []block        `json:",omitempty"`
	Piers     []roadbed.Pier `json:",omitempty"`
}

// mark is a face of paint.
type mark struct {
	Material string
	Corners  []geom.Vec3
}

// block is a box that is seen, or collided with, or both.
type block struct {
	Material    string
	Box         geom.Bounds
	Pose        geom.Transform
	Seen, Solid bool
}

var cellStep = layout.SheetStep[drawing]("circuit.cell")

// Draw implements layout.Drawing.
func (d drawing) Draw(c *layout.Canvas) {
	pen := func(material string) layout.Pen { return c.Pen(routeName, d.Materials[material]) }
	for _, s := range d.Slabs {
		s.draw(func(material string) layout.Pen {
			if s.Far {
				return pen(material).FarOnly()
			}
			return pen(material).NearOnly().Along(s.segment())
		})
	}
	for _, p := range d.Patches {
		p.cover(pen(surface))
	}
	for _, m := range d.Marks {
		pen(m.Material).NearOnly().Flat(m.Corners...)
	}
	for _, b := range d.Blocks {
		if b.Seen {
			pen(b.Material).Box(b.Box, b.Pose)
		}
		if b.Solid {
			pen(b.Material).SolidBox(b.Box, b.Pose)
		}
	}
	for _, p := range d.Piers {
		p.Draw(pen(base), deckThickness/2)
	}
}

// slab is a deck with its walls, from one row to another. Pairs are for the left and the right, but for Ends.
type slab struct {
	Ends   [2]slabEnd
	Far    bool    `json:",omitempty"`
	Stripe int     `json:",omitempty"`
	Open   [2]bool `json:",omitzero"`
	// Walls has the height of each wall, or zero.
	Walls [2]float64 `json:",omitzero"`
	// Metres is how far each end lies from the node before, and Span how far the next node does.
	Metres [2]float64
	Span   float64
}

// segment counts from the last node, so that an edit elsewhere leaves the slab's textures be.
func (s slab) segment() layout.Segment {
	across := func(end slabEnd) geom.CrossSection {
		return geom.CrossSection{At: end.Row[0].Lerp(end.Row[len(end.Row)-1], 0.5), Right: end.Right}
	}
	return layout.Segment{From: across(s.Ends[0]), To: across(s.Ends[1]), Metres: s.Metres, Whole: s.Span}
}

type slabEnd struct {
	Row    []geom.Vec3
	Right  geom.Vec2
	Aprons [2]apron `json:",omitzero"`
	// Outside is how far beyond the route's edge each point of the row lies, in the mouth of a branch.
	Outside []float64 `json:",omitempty"`
	// Capped and WallStops are set where the deck, or a wall, goes no further.
	Capped    bool    `json:",omitempty"`
	WallStops [2]bool `json:",omitzero"`
}

func (s slab) bounds() geom.Bounds {
	bounds := geom.NoBounds()
	for _, end := range s.Ends {
		for side, a := range end.Aprons {
			bounds = bounds.With(end.beyond(side, a.reach(), 0))
		}
	}
	return bounds.Grown(wallThickness)
}

func (s slab) draw(pen func(material string) layout.Pen) {
	from, to := s.Ends[0].Row, s.Ends[1].Row
	last := len(from) - 1
	strip := func(material string, k, beyond int) {
		pen(material).Flat(s.trimmed(from[k], from[beyond], to[beyond])...)
		pen(material).Flat(s.trimmed(from[k], to[beyond], to[k])...)
	}
	if s.Far {
		strip(surface, 0, last)
	} else {
		for k := range last {
			strip(s.material(k, last), k, k+1)
		}
		// The underside joins the edges alone, so on a twist it is two triangles that stay below the lanes.
		pen(base).Flat(s.trimmed(under(from[0]), under(to[last]), under(from[last]))...)
		pen(base).Flat(s.trimmed(under(from[0]), under(to[0]), under(to[last]))...)
	}
	if s.Ends[0].Capped {
		pen(base).Flat(from[0], under(from[0]), under(from[last]), from[last])
	}
	if s.Ends[1].Capped {
		pen(base).Flat(to[last], under(to[last]), under(to[0]), to[0])
	}
	for side, open := range s.Open {
		if !open {
			s.drawApron(pen, side)
			s.drawEdge(pen, side)
		}
	}
}

func under(p geom.Vec3) geom.Vec3 { return p.Sub(geom.Vec3{Y: deckThickness}) }

// material is that between column k and the next.
func (s slab) material(k, last int) string {
	side, in := left, k
	if 2*k >= last {
		side, in = right, last-1-k
	}
	switch {
	case in > 1 || s.Open[side]:
		return surface
	case in == 1:
		return paint
	}
	return [3]string{surface, oddKerb, evenKerb}[s.Stripe]
}

// trimmed cuts from a face of a branch's mouth whatever the route already covers, so that nothing flickers.
// It leaves a sliver of overlap, since the route's drawn edge is made of chords.
func (s slab) trimmed(face ...geom.Vec3) []geom.Vec3 {
	const overlap = 0.08
	outside := map[geom.Vec2]float64{}
	for _, end := range s.Ends {
		for k, beyond := range end.Outside {
			outside[end.Row[k].Plan()] = beyond
		}
	}
	return geom.KeepWhere(face, func(p geom.Vec3) float64 { return outside[p.Plan()] + overlap })
}

// drawEdge sweeps the wall, or the bare side of the deck. Walls stand upright whatever the bank, so that
// none leans over the deck.
func (s slab) drawEdge(pen func(material string) layout.Pen, side int) {
	// The outline is metres out and up from the edge, and each point has the material that follows it.
	type corner struct {
		out, up  float64
		material string
	}
	outline := []corner{{0, 0, base}, {up: -deckThickness}}
	if height := s.Walls[side]; height > 0 {
		band := height - min(0.35, height/4)
		outline = []corner{
			{0, 0, wall}, {0, band, trim}, {0, height, trim}, {wallThickness, height, wall},
			{wallThickness, -deckThickness, base}, {up: -deckThickness},
		}
	}
	ring := func(end slabEnd) (points []geom.Vec3) {
		for _, c := range outline {
			points = append(points, end.beyond(side, end.Aprons[side].reach()+c.out, c.up))
		}
		return points
	}
	// The left side mirrors the right, so it is swept the other way.
	first, second := s.Ends[1-side], s.Ends[side]
	p, q := ring(first), ring(second)
	for k, c := range outline[:len(outline)-1] {
		pen(c.material).Flat(p[k], p[k+1], q[k+1], q[k])
	}
	if first.WallStops[side] {
		pen(trim).Flat(p[5], p[4], p[3], p[2])
	}
	if second.WallStops[side] {
		pen(trim).Flat(q[2], q[3], q[4], q[5])
	}
}
