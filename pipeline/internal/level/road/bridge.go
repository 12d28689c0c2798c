package road

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/roadbed"
)

// A structure is one way of carrying a deck.
type structure struct {
	// deck is the material of the deck and its parapets.
	deck string
	// supports gives the places of the piers, as shares of a bridge of some length.
	supports func(length float64) []float64
	bay      func(bay, *canvas)
	pier     func(pier, *canvas)
}

const girder = "girder"

var structures = map[string]structure{
	girder:       {concrete, every(26), bay.drawGirders, pier.drawColumns},
	"arch":       {masonry, every(20), bay.drawArch, pier.drawMasonry},
	"suspension": {concrete, func(float64) []float64 { return []float64{0.22, 0.78} }, bay.drawCables, pier.drawTower},
}

func every(about float64) func(float64) []float64 {
	return func(length float64) (shares []float64) {
		for i, bays := 1.0, math.Round(length/about); i < bays; i++ {
			shares = append(shares, i/bays)
		}
		return shares
	}
}

// A pier holds up a deck at one section.
type pier struct {
	roadbed.Pier
	Structure string
	// Tower is how far above the deck a tower would reach.
	Tower float64
}

// A bay is what carries a deck from one support to the next.
type bay struct {
	Structure string
	Edge      float64
	// Sections are evenly spaced.
	Sections []section
	// Room is how far below the deck it may reach, and Towers the height of the tower at each end, if any.
	Room   float64
	Towers [2]float64
}

func (b bay) bounds() geom.Bounds {
	box := geom.NoBounds()
	for _, s := range b.Sections {
		box = box.With(s.At)
	}
	return box.Grown(float64(1.5*b.Edge) + 2)
}

// carry gives the piers and bays of a link between two distances.
func (n *network) carry(l *link, from, to float64) (piers []pier, bays []bay) {
	kind := l.structure()
	tower := exact.Clamp((to-from)/7, 9, 150)
	blocks := func(distance float64) bool { return n.blocks(l.at(distance).section(), l.style.Edge) }
	start, towers := from, [2]float64{}
	shares := l.piers
	if shares == nil {
		shares = structures[kind].supports(to - from)
	}
	for _, share := range shares {
		at, free := roadbed.Footing(exact.Lerp(from, to, share), blocks)
		if !free || at < start+2 || at > to-2 {
			continue
		}
		piers = append(piers, n.pier(l.at(at).section(), l.style.Edge, kind, tower))
		towers[1] = tower
		bays = append(bays, n.bay(l, kind, start, at, towers))
		start, towers = at, [2]float64{tower}
	}
	return piers, append(bays, n.bay(l, kind, start, to, towers))
}

// pier stands under a section of a deck.
func (n *network) pier(s section, edge float64, structure string, tower float64) pier {
	return pier{roadbed.Pier{CrossSection: s, Edge: edge, Depth: n.depthUnder(s, edge) + 1}, structure, tower}
}

// blocks reports whether any road passes under a section.
func (n *network) blocks(s section, edge float64) bool {
	const margin = 1.5
	return n.overRoad(s.At, margin) || n.overRoad(s.Point(-edge, 0), margin) || n.overRoad(s.Point(edge, 0), margin)
}

// depthUnder is how far the lowest ground lies below a section, rounded up so that small changes go unseen.
func (n *network) depthUnder(s section, edge float64) float64 {
	return n.dropAlong(s.Point(-edge, 0), s.Point(edge, 0))
}

func (n *network) bay(l *link, kind string, from, to float64, towers [2]float64) bay {
	b := bay{Structure: kind, Edge: l.style.Edge, Towers: towers}
	pieces, blocked := max(10, math.Ceil((to-from)/5)), false
	for i := 0.0; i <= pieces; i++ {
		s := l.at(exact.Lerp(from, to, i/pieces)).section()
		b.Sections = append(b.Sections, s)
		water, _ := n.ground.Water(s.At.Plan())
		b.Room = max(b.Room, min(n.depthUnder(s, 0), s.At.Y-water))
		blocked = blocked || n.blocks(s, b.Edge)
	}
	b.Room = min(b.Room, float64((to-from)/2))
	if blocked {
		b.Room = clearance - headroom
	}
	return b
}

func (b bay) share(i int) float64 { return float64(i) / float64(len(b.Sections)-1) }

// hang draws a beam under the deck, between two offsets, as deep as a function of the way along it says.
func (b bay) hang(p layout.Pen, left, right float64, depth func(share float64) float64) {
	profile := func(i int) []geom.Vec3 {
		s, down := b.Sections[i], -depth(b.share(i))
		return []geom.Vec3{s.Point(right, -deckDepth/2), s.Point(right, down), s.Point(left, down), s.Point(left, -deckDepth/2)}
	}
	last := len(b.Sections) - 1
	for i := range last {
		p.Sweep(profile(i), profile(i+1))
	}
	p.Underside(profile(0)...)
	p.Face(profile(last)...)
}

func (b bay) drawGirders(c *canvas) {
	b.hang(c.pen("bridge", girders), float64(-0.7*b.Edge), float64(0.7*b.Edge), func(float64) float64 { return clearance - headroom })
}

func (p pier) drawColumns(c *canvas) { p.Draw(c.pen("bridge", concrete), deckDepth+0.05) }

func (b bay) drawArch(c *canvas) {
	const crown = deckDepth + 0.3
	b.hang(c.pen("bridge", masonry), -b.Edge, b.Edge, func(share float64) float64 {
		across := float64(2*share) - 1
		return crown + float64(max(0, b.Room-crown)*(1-math.Sqrt(1-float64(0.96*across*across))))
	})
}

func (p pier) drawMasonry(c *canvas) {
	c.pen("bridge", masonry).Pillar(p.CrossSection, float64(2*p.Edge)+1.6, 2.4, -p.Depth-deckDepth, -deckDepth-0.05)
}

// cableOut is how far outside the pavements the towers stand and the cables hang.
const cableOut = 0.9

func (b bay) drawCables(c *canvas) {
	b.drawGirders(c)
	// A cable is a parabola. Between two towers it sinks almost to the deck.
	height := func(share float64) float64 {
		sag := 0.15 * max(b.Towers[0], b.Towers[1])
		if min(b.Towers[0], b.Towers[1]) > 0 {
			sag = b.Towers[0] - 2
		}
		return exact.Lerp(b.Towers[0], b.Towers[1], share) - float64(4*sag*share*(1-share))
	}
	for _, side := range [2]float64{-1, 1} {
		cable := func(i int) geom.Vec3 {
			up := height(b.share(i))
			out := exact.Lerp(parapetWidth, cableOut, up/max(1, b.Towers[0], b.Towers[1]))
			return b.Sections[i].Point(float64(side*(b.Edge+out)), up)
		}
		for i, s := range b.Sections[1:] {
			c.pen("bridge", towers).Rod(cable(i), cable(i+1), s.Right, 0.5)
			if i+2 < len(b.Sections) && height(b.share(i+1)) > parapetHeight+0.3 {
				c.pen("bridge", steel).NearOnly().Rod(s.Point(float64(side*(b.Edge+parapetWidth/2)), parapetHeight), cable(i+1), s.Right, 0.14)
			}
		}
	}
}

func (p pier) drawTower(c *canvas) {
	frame := c.pen("bridge", towers)
	for _, side := range [2]float64{-1, 1} {
		frame.Pillar(p.Beside(float64(side*(p.Edge+cableOut))), 1.3, 1.7, -2.2, p.Tower+0.8)
	}
	width := float64(2 * (p.Edge + cableOut))
	for up := p.Tower; up > headroom+2; up -= max(6, p.Tower/3) {
		frame.Block(p.CrossSection, width, 1.1, up-1.4, up)
	}
	c.pen("bridge", concrete).Pillar(p.CrossSection, width+2.6, 3.2, -p.Depth-2.2, -2.2)
}
