package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/roadbed"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// sheets sorts drawings into cells.
type sheets struct{ layout.Sheets[drawing] }

// draft describes a graded network as drawings, cell by cell. Junctions has one entry for each node.
func (n *network) draft(batch layout.Batch, junctions []junction, materials map[string]prefab.Material) sheets {
	s := sheets{layout.NewSheets[drawing](batch)}
	for _, l := range n.links() {
		n.draftSpans(s, l)
		n.draftStructures(s, l)
		s.draftMedian(l)
		n.draftArrows(s, l.arms[0])
		n.draftArrows(s, l.arms[1])
	}
	for i := range junctions {
		j := &junctions[i]
		for _, corner := range j.Corners {
			for k := range len(corner) - 1 {
				j.Drop = max(j.Drop, n.dropAlong(corner[k].beyond(0, 0), corner[k+1].beyond(0, 0)))
			}
		}
		for _, cell := range s.Touching(j.bounds()) {
			cell.Junctions = append(cell.Junctions, j)
		}
		if f := n.nodes[i].fork; f != nil {
			n.draftFork(s, f)
			s.draftForkMedian(f)
		}
		if j.Aloft {
			n.draftJunctionPiers(s, n.nodes[i])
		}
	}
	for _, sheet := range s.Cells {
		sheet.Drawing.takeMaterials(materials)
	}
	return s
}

// draftJunctionPiers stands a pier under the middle of a junction, and more along the arms of a long one.
func (n *network) draftJunctionPiers(s sheets, at *node) {
	const apart = 26
	stand := func(under section, edge float64) {
		if !n.blocks(under, edge) {
			s.addPier(n.pier(under, edge, girder, 0))
		}
	}
	stand(section{At: at.at.Up(at.y), Right: at.arms[0].section(0).Right}, at.widest().style.Edge)
	for _, a := range at.arms {
		for out := a.trim; out > apart && at.fork != nil; out -= apart {
			stand(a.section(out), a.style.Edge)
		}
	}
}

// dropAlong is how far below a line a wall must reach to be in the ground all along it.
func (n *network) dropAlong(from, to geom.Vec3) float64 {
	const grain = 0.25
	drop := roadbed.Drop(n.ground, from, to)
	if drop < roadLift+0.01 {
		return roadLift + 0.04
	}
	return float64(math.Ceil(float64(drop/grain)+0.5) * grain)
}

func (n *network) draftSpans(s sheets, l *link) {
	first, last := l.open()
	dashes := l.dashes(first, last)
	metres := 0.0
	for i := first; i < last; i++ {
		drawn := span{From: l.stations[i].section(), To: l.stations[i+1].section(), setting: l.stations[i].setting, Dashes: dashes[i], Drop: deckDepth}
		drawn.Metres = [2]float64{metres, metres + drawn.From.At.Plan().Distance(drawn.To.At.Plan())}
		metres = drawn.Metres[1]
		if !drawn.Aloft && !drawn.Buried {
			sides := geom.Strip(drawn.From, drawn.To, -l.style.Edge, l.style.Edge, 0)
			drawn.Drop = max(n.dropAlong(sides[0], sides[3]), n.dropAlong(sides[1], sides[2]))
		}
		for _, cell := range s.Touching(drawn.bounds(l.style)) {
			if len(cell.Ribbons) == 0 || cell.Ribbons[len(cell.Ribbons)-1].Style != l.style {
				cell.Ribbons = append(cell.Ribbons, ribbon{Style: l.style})
			}
			r := &cell.Ribbons[len(cell.Ribbons)-1]
			r.Spans = append(r.Spans, drawn)
		}
	}
}

// dashes counts the dashes before the two ends of each span. A whole number fits between one named point
// and the next, so that moving a point shifts no dash beyond its neighbours.
func (l *link) dashes(first, last int) [][2]float64 {
	counts := make([][2]float64, last)
	from := first
	for to := first + 1; to <= last; to++ {
		if p := l.stations[to].point; to < last && (p == nil || p.minor) {
			continue
		}
		start, length := l.stations[from].distance, l.stations[to].distance-l.stations[from].distance
		each := length / max(1, math.Round(length/(2*l.class.Lines.Dash)))
		for i := from; i < to; i++ {
			counts[i] = [2]float64{(l.stations[i].distance - start) / each, (l.stations[i+1].distance - start) / each}
		}
		from = to
	}
	return counts
}

// draftStructures finds each run of bridge or tunnel on a link, and adds its gates and whatever carries it.
func (n *network) draftStructures(s sheets, l *link) {
	first, last := l.open()
	same := func(a, b setting) bool { return a.Aloft == b.Aloft && a.Buried == b.Buried }
	for from, to := first, first+1; to <= last; to++ {
		in := l.stations[from].setting
		if to < last && same(in, l.stations[to].setting) {
			continue
		}
		if in.Aloft || in.Buried {
			if from > first || !same(in, l.arms[0].node.setting) {
				s.addGate(n.gate(l, l.stations[from].section().Reversed(), in.Buried))
			}
			if to < last || !same(in, l.arms[1].node.setting) {
				s.addGate(n.gate(l, l.stations[to].section(), in.Buried))
			}
		}
		if in.Aloft {
			s.addBridge(n.carry(l, l.stations[from].distance, l.stations[to].distance))
		}
		from = to
	}
}

func (n *network) gate(l *link, at section, buried bool) gate {
	g := gate{section: at, Edge: l.style.Edge, Deck: l.style.Deck, Buried: buried}
	reach := 0.6
	if buried {
		reach = wing
	}
	for i, side := range [2]float64{-1, 1} {
		post := at.Beside(float64(side * (g.Edge + float64(reach/2))))
		g.Bare[i] = slices.ContainsFunc(post.Rectangle(reach, 1, 0), func(p geom.Vec3) bool { return n.onCarriageway(p, l) })
	}
	return g
}

func (s sheets) addGate(g gate) {
	for _, cell := range s.Touching(g.bounds()) {
		cell.Gates = append(cell.Gates, g)
	}
}

func (s sheets) addPier(p pier) {
	for _, cell := range s.Touching(p.Bounds()) {
		cell.Piers = append(cell.Piers, p)
	}
}

func (s sheets) addBridge(piers []pier, bays []bay) {
	for _, p := range piers {
		s.addPier(p)
	}
	for _, b := range bays {
		for _, cell := range s.Touching(b.bounds()) {
			cell.Bays = append(cell.Bays, b)
		}
	}
}
