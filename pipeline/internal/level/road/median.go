package road

import "github.com/kiln/kiln/pipeline/internal/geom"

// A median is a piece of what parts two carriageways: a kerbed strip, or a concrete barrier.
type median struct {
	From, To section
	Half     float64
	// Material is that of a strip's top. A barrier has none.
	Material string `json:",omitempty"`
	// Closed marks the ends at which the median stops.
	Closed [2]bool `json:",omitzero"`
}

// addMedian runs a way's median through some sections.
func (s sheets) addMedian(w *way, sections []section, closed [2]bool) {
	for i := range len(sections) - 1 {
		m := median{From: sections[i], To: sections[i+1], Half: w.class.Median / 2}
		m.Closed = [2]bool{closed[0] && i == 0, closed[1] && i == len(sections)-2}
		if !w.class.Barrier {
			m.Material = w.class.MedianMaterial
		}
		for _, cell := range s.Touching(geom.BoundsOf(geom.Strip(m.From, m.To, -m.Half, m.Half, 0)...)) {
			cell.Medians = append(cell.Medians, m)
		}
	}
}

// draftMedian stops a link's median where its lanes stop, so that traffic can turn across.
func (s sheets) draftMedian(l *link) {
	if l.class.Median == 0 {
		return
	}
	var closed [2]bool
	for end, a := range l.arms {
		closed[end] = a.node.fork == nil || !a.node.fork.divided()
	}
	s.addMedian(l.way, l.sections(l.arms[0].laneEnd(), l.arms[1].distance(l.arms[1].laneEnd())), closed)
}

// divided reports whether one median runs right through a fork.
func (f *fork) divided() bool {
	a, b := f.trunk[0].class, f.trunk[1].class
	return a.Median > 0 && b.Median > 0 && a.Barrier == b.Barrier && (a.Barrier || a.Median == b.Median)
}

func (s sheets) draftForkMedian(f *fork) {
	if !f.divided() {
		return
	}
	a, b := f.trunk[0], f.trunk[1]
	var sections []section
	for _, out := range reversed(a.outs(min(f.elbow(), a.trim), a.trim)) {
		sections = append(sections, a.section(out).Reversed())
	}
	for _, out := range b.outs(min(f.elbow(), b.trim), b.trim) {
		sections = append(sections, b.section(out))
	}
	s.addMedian(a.way, sections, [2]bool{})
}

// barrierProfile is half of a concrete barrier: metres out from its middle, and up.
var barrierProfile = []geom.Vec2{{X: 0.32}, {X: 0.16, Z: 0.3}, {X: 0.1, Z: 0.9}}

func (m median) draw(c *canvas) {
	const rise, gutter = 0.15, 0.3
	half, side := barrierProfile, c.pen("median", concrete)
	if m.Material != "" {
		reach := max(0.1, m.Half-gutter)
		half = []geom.Vec2{{X: reach}, {X: reach, Z: rise}}
		side = c.pen("median", kerbStone)
		c.pen("median", m.Material).NearOnly().Floor(geom.Strip(m.From, m.To, -max(0, reach-kerbWidth), max(0, reach-kerbWidth), rise+paintLift)...)
	}
	profile := func(s section) (points []geom.Vec3) {
		for _, p := range half {
			points = append(points, s.Point(-p.X, p.Z))
		}
		for _, p := range reversed(half) {
			points = append(points, s.Point(p.X, p.Z))
		}
		return points
	}
	side.Sweep(profile(m.From), profile(m.To))
	if m.Closed[0] {
		side.Underside(profile(m.From)...)
	}
	if m.Closed[1] {
		side.Face(profile(m.To)...)
	}
	height := half[len(half)-1].Z
	side.Solid(geom.Strip(m.From, m.To, -half[0].X, half[0].X, height), height+deckDepth/2)
}
