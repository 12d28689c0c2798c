package circuit

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// palette is the circuit's materials, looked up.
type palette struct {
	deck, line, wall, trim, base, dark, lamp prefab.Material
	kerb                                     [2]prefab.Material
}

// builder turns a planned circuit into faces and colliders.
type builder struct {
	*circuit
	palette  palette
	surfaces *layout.Surfaces
}

func (b *builder) build() {
	for _, d := range b.decks() {
		near, far := b.nearRows(d), d.farRows()
		for n := range len(near) - 1 {
			b.drawStretch(layout.Near, d, near[n], near[n+1])
		}
		for n := range len(far) - 1 {
			b.drawStretch(layout.Far, d, far[n], far[n+1])
		}
		b.deckColliders(d)
		b.wallColliders(d)
	}
	b.drawStart()
}

// drawStretch draws a deck with its walls, from one row to another.
func (b *builder) drawStretch(form layout.Forms, d *deck, from, to int) {
	s, next := &d.stations[from], &d.stations[to]
	if s.gap {
		return
	}
	top, last := b.trimmer(s), len(s.row)-1
	strip := func(material prefab.Material, k, beyond int) {
		b.surfaces.Face(form, material, top(s.row[k], s.row[beyond], next.row[beyond])...)
		b.surfaces.Face(form, material, top(s.row[k], next.row[beyond], next.row[k])...)
	}
	if form == layout.Far {
		strip(b.palette.deck, 0, last)
	} else {
		look := b.nearLook(d, from)
		for k := range last {
			strip(b.palette.strip(look, k, last), k, k+1)
		}
		// The underside joins the edges alone, so on a twist it is two triangles that stay below the lanes.
		b.surfaces.Face(form, b.palette.base, top(under(s.row[0]), under(next.row[last]), under(s.row[last]))...)
		b.surfaces.Face(form, b.palette.base, top(under(s.row[0]), under(next.row[0]), under(next.row[last]))...)
	}
	if from == 0 && !d.closed && !s.mouth || d.near(from-1).gap {
		b.surfaces.Face(form, b.palette.base, s.row[0], under(s.row[0]), under(s.row[last]), s.row[last])
	}
	if to == d.last() && !d.closed && !s.mouth || next.gap {
		b.surfaces.Face(form, b.palette.base, next.row[last], under(next.row[last]), under(next.row[0]), next.row[0])
	}
	for side := range 2 {
		b.drawEdge(form, d, from, to, side)
	}
}

func under(p geom.Vec3) geom.Vec3 { return p.Sub(geom.Vec3{Y: deckThickness}) }

// strip is the material between column k and the next.
func (p *palette) strip(look look, k, last int) prefab.Material {
	side, in := left, k
	if 2*k >= last {
		side, in = right, last-1-k
	}
	switch {
	case in > 1 || look.open[side]:
		return p.deck
	case in == 1:
		return p.line
	case look.stripe > 0:
		return p.kerb[look.stripe-1]
	}
	return p.deck
}

// trimmer cuts from the faces of a branch's mouth whatever the route already covers, so that nothing flickers.
// It leaves a sliver of overlap, since the route's drawn edge is made of chords.
func (b *builder) trimmer(s *station) func(...geom.Vec3) []geom.Vec3 {
	const overlap = 0.08
	if !s.mouth {
		return func(face ...geom.Vec3) []geom.Vec3 { return face }
	}
	return func(face ...geom.Vec3) []geom.Vec3 {
		return geom.KeepWhere(face, func(p geom.Vec3) float64 { return b.route.walk(p.Plan(), s.alongside).outside + overlap })
	}
}

// hasWall reports whether a wall stands on one side from station i to the next.
func (d *deck) hasWall(i, side int) bool {
	s := d.near(i)
	return (d.closed || i >= 0 && i < d.last()) && d.walled[s.span] && !s.gap && !s.open[side]
}

// drawEdge sweeps the wall, or the bare side of the deck, from one row to another. Walls stand upright
// whatever the bank, so that none leans over the deck.
func (b *builder) drawEdge(form layout.Forms, d *deck, from, to, side int) {
	if d.stations[from].open[side] {
		return
	}
	// The outline is metres out and up from the edge, and each point has the material that follows it.
	type corner struct {
		out, up  float64
		material prefab.Material
	}
	outline, walled := []corner{{0, 0, b.palette.base}, {up: -deckThickness}}, d.hasWall(from, side)
	if walled {
		height := b.def.Walls.Height
		band := height - min(0.35, height/4)
		outline = []corner{
			{0, 0, b.palette.wall}, {0, band, b.palette.trim}, {0, height, b.palette.trim}, {wallThickness, height, b.palette.wall},
			{wallThickness, -deckThickness, b.palette.base}, {up: -deckThickness},
		}
	}
	ring := func(i int) (points []geom.Vec3) {
		for _, c := range outline {
			points = append(points, d.stations[i].edge(side, c.out).Add(geom.Vec3{Y: c.up}))
		}
		return points
	}
	// The left side mirrors the right, so it is swept the other way.
	rings, ends := [2][]geom.Vec3{ring(from), ring(to)}, [2]bool{!d.hasWall(from-1, side), !d.hasWall(to, side)}
	p, q := rings[1-side], rings[side]
	for k, c := range outline[:len(outline)-1] {
		b.surfaces.Face(form, c.material, p[k], p[k+1], q[k+1], q[k])
	}
	if walled && ends[1-side] {
		b.surfaces.Face(form, b.palette.trim, p[5], p[4], p[3], p[2])
	}
	if walled && ends[side] {
		b.surfaces.Face(form, b.palette.trim, q[2], q[3], q[4], q[5])
	}
}
