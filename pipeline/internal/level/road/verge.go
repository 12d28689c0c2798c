package road

import (
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

const (
	kerbWidth     = 0.25
	parapetHeight = 1.05
	parapetWidth  = 0.3
)

// A verge is the side of a road between two ribs: its kerb and pavement, and the skirt, parapet or wall beyond.
type verge struct {
	from, to rib
	setting
	drop float64
	// metres is how far along the verge each rib lies.
	metres [2]float64
}

// pen lays its texture along the kerb.
func (v verge) pen(c *canvas, part, material string) layout.Pen {
	from, to := section{At: v.from.Kerb, Right: v.from.Out}, section{At: v.to.Kerb, Right: v.to.Out}
	return c.Pen(part, c.materials[material]).Along(layout.Segment{From: from, To: to, Metres: v.metres})
}

func (v verge) sweep(p layout.Pen, profile func(rib) []geom.Vec3) {
	p.Sweep(profile(v.from), profile(v.to))
}

// top is the face between two lines along the verge.
func (v verge) top(inner, outer func(rib) geom.Vec3) []geom.Vec3 {
	return []geom.Vec3{inner(v.from), outer(v.from), outer(v.to), inner(v.to)}
}

// beyond is a line along the verge, outside the pavement.
func beyond(out, up float64) func(rib) geom.Vec3 {
	return func(r rib) geom.Vec3 { return r.beyond(out, up) }
}

func (v verge) draw(c *canvas, of *style) {
	side := c.pen("road", of.Surface)
	switch {
	case v.from.Bare:
		v.from.Edge.Y, v.to.Edge.Y = v.from.Kerb.Y, v.to.Kerb.Y
		flat := v.top(func(r rib) geom.Vec3 { return r.Kerb }, beyond(0, 0))
		side.Floor(flat...)
		side.Solid(flat, deckDepth)
	case v.from.width() > 0 || v.to.width() > 0:
		side = v.pen(c, "pavement", of.Pavement)
		v.drawPavement(c, side)
	}
	switch {
	case v.Aloft && !v.from.Bare:
		v.drawParapet(v.pen(c, "bridge", of.Deck))
	case v.Buried && !v.from.Bare:
		v.drawWall(c)
	default:
		v.sweep(side, func(r rib) []geom.Vec3 { return []geom.Vec3{r.Edge, r.beyond(0, -v.drop)} })
	}
}

func (v verge) drawPavement(c *canvas, pavement layout.Pen) {
	edge := func(r rib) geom.Vec3 { return r.Edge }
	lip := func(r rib) geom.Vec3 { return r.Kerb.Plan().Up(r.Edge.Y) }
	back := func(r rib) geom.Vec3 { return lip(r).Lerp(r.Edge, kerbWidth/max(kerbWidth, r.width())) }
	kerb := v.pen(c, "kerb", kerbStone)
	v.sweep(kerb, func(r rib) []geom.Vec3 { return []geom.Vec3{r.Kerb, lip(r)} })
	kerb.NearOnly().Floor(v.top(lip, back)...)
	pavement.NearOnly().Floor(v.top(back, edge)...)
	pavement.FarOnly().Floor(v.top(lip, edge)...)
	pavement.Solid(v.top(lip, edge), deckDepth)
}

func (v verge) drawParapet(parapet layout.Pen) {
	profile := func(r rib) []geom.Vec3 {
		return []geom.Vec3{r.Edge, r.beyond(0, parapetHeight), r.beyond(parapetWidth, parapetHeight), r.beyond(parapetWidth, -deckDepth), r.beyond(0, -deckDepth)}
	}
	v.sweep(parapet, profile)
	parapet.Solid(v.top(beyond(0, parapetHeight), beyond(parapetWidth, parapetHeight)), parapetHeight+deckDepth)
}

func (v verge) drawWall(c *canvas) {
	const top = headroom + lining
	wall := v.pen(c, "tunnel", concrete)
	v.sweep(wall, func(r rib) []geom.Vec3 {
		return []geom.Vec3{r.Edge, r.beyond(0, top), r.beyond(lining, top), r.beyond(lining, -deckDepth)}
	})
	wall.Solid(v.top(beyond(0, top), beyond(lining, top)), top+deckDepth)
}

// A gate is where a bridge or a tunnel meets an open road. Its section looks out along that road.
type gate struct {
	section
	Edge   float64
	Deck   string
	Buried bool `json:",omitempty"`
	// Bare marks the sides on which a post would stand in another road.
	Bare [2]bool `json:",omitzero"`
}

// wing is how far a tunnel's portal reaches beyond the road.
const wing = 2.0

func (g gate) bounds() geom.Bounds { return geom.BoundsOf(g.At).Grown(g.Edge + 2*wing) }

// draw closes the ends of parapets with posts, and frames the mouth of a tunnel.
func (g gate) draw(c *canvas) {
	for i, side := range [2]float64{-1, 1} {
		if g.Bare[i] {
			continue
		}
		beside := func(out float64) section { return g.Beside(float64(side * (g.Edge + out))) }
		if g.Buried {
			c.pen("tunnel", girders).Pillar(beside(wing/2-0.05), wing, 1, -1, headroom-0.1)
		} else {
			c.pen("bridge", g.Deck).Pillar(beside(0.3), 0.6, 0.6, -2*deckDepth, parapetHeight+0.25)
		}
	}
	if g.Buried {
		c.pen("tunnel-roof", girders).Overhead().Pillar(g.section, float64(2*(g.Edge+wing)), 1.2, headroom-0.1, headroom+lining+0.8)
	}
}
