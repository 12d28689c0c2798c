package road

import (
	"cmp"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/roadbed"
)

// dig cuts and fills the ground under a network, and gives the ground that it takes.
func (n *network) dig(junctions []junction) (claims []layout.Claim) {
	claim := func(taken layout.Claim, in setting) {
		if len(taken.Area.Outline) > 2 && !in.Buried {
			claims = append(claims, taken)
		}
	}
	for _, l := range n.links() {
		first, last := l.open()
		for i, s := range l.stations[first:last] {
			next := l.stations[first+i+1]
			face := func(margin float64) []geom.Vec3 {
				return geom.Strip(s.section(), next.section(), -l.style.Edge-margin, l.style.Edge+margin, 0)
			}
			n.grade(face(s.margin()), s.setting, l.way, s.earthwork)
			claim(layout.Claim{Kind: layout.Roads, Name: l.name, Where: l.where}.Over(face(0)...), s.setting)
		}
	}
	for i, j := range junctions {
		widest := n.nodes[i].widest()
		for _, wedge := range j.wedges(beyond(0, 0), beyond(j.margin(), 0)) {
			n.grade(wedge, j.setting, widest.way, math.Abs(j.Centre.Y-n.ground.Natural(j.Centre.Plan())))
		}
		taken := layout.Claim{Kind: layout.Roads, Name: widest.name, Where: cmp.Or(n.nodes[i].where, widest.where)}.Over(j.outline()...)
		if ring := geom.PlanOf(j.outline()).Cleaned(1e-3); simple(ring) {
			taken.Area.Outline = ring
		}
		claim(taken, j.setting)
	}
	return claims
}

// margin is how far beyond the pavements the ground must give way. It ends inside a tunnel's walls.
func (s setting) margin() float64 {
	if s.Buried {
		return lining / 2
	}
	return 0
}

// grade shapes the ground for a face of road that lies some depth above or below it.
func (n *network) grade(face []geom.Vec3, in setting, of *way, earthwork float64) {
	g := roadbed.Grade(face, of.lift, earthwork, in.Aloft)
	switch {
	case in.Buried:
		g = layout.Grade{Outline: geom.Raised(face, -lining/2), Headroom: headroom + lining}
	case of.ground == tunnel && !in.Aloft:
		// Steep sides keep the cutting out of the hill that the tunnel is to run under.
		g.Blend = 4
	}
	n.ground.Grade(g)
}
