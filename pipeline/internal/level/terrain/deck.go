package terrain

import (
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// In metres.
const (
	// deckDepth is the thickness of a pier's deck, and how far under any hard pad's top the ground is taken out.
	deckDepth = 0.35
	// copingWidth is how far in from the outline a wall's top shows, and copingRise how far it stands above the pad.
	copingWidth, copingRise = 0.6, 0.03
	// wallBay is the longest piece of wall, and footing how far a wall or a pile goes into the ground.
	wallBay, footing = 3.0, 1.0
	pileSpacing      = 4.0
)

const padsName = "pads"

// deckDrawer draws the hard pads, once the ground round them has its last shape.
type deckDrawer struct {
	*ground
	layout                   *layout.Layout
	canvas                   *layout.Canvas
	coping, timber, castIron prefab.Material
}

// DrawPads adds the tops, walls and piles of a layout's hard pads.
func DrawPads(c *project.Context, l *layout.Layout) error {
	g, drawn := l.Ground.(*ground)
	if !drawn || len(g.decks) == 0 {
		return nil
	}
	d := deckDrawer{ground: g, layout: l, canvas: layout.NewCanvas(l.Batch)}
	var errs [3]error
	d.coping, errs[0] = kit.Material(c, "kerb", kit.Standard)
	d.timber, errs[1] = kit.Material(c, "wood-dark", kit.Standard)
	d.castIron, errs[2] = kit.Material(c, "iron", kit.Standard)
	if err := errors.Join(errs[:]...); err != nil {
		return err
	}
	for _, p := range g.decks {
		if err := c.Context().Err(); err != nil {
			return err
		}
		d.drawTop(p)
		d.drawEdge(p)
		if p.edge == pilesEdge {
			d.drawPiles(p)
		}
	}
	return l.AddCanvas(c, padsName, d.canvas)
}

func (d deckDrawer) pen(material prefab.Material) layout.Pen { return d.canvas.Pen(padsName, material) }

// drawTop lays the pad's top with the terrain's patches cut into it, and leaves out what another pad hides.
func (d deckDrawer) drawTop(p *pad) {
	depth := deckDepth
	if p.edge != pilesEdge {
		depth = max(depth, p.height-d.lowestUnder(p)+footing)
	}
	bounds := p.area.Outline.Bounds()
	var faces [][]geom.Vec3
	for _, piece := range convexPieces(p.area) {
		faces = append(faces, piece.Up(p.height))
		d.pen(p.top).Solid(piece.Up(p.height), depth)
		if p.edge == pilesEdge {
			d.pen(p.wall).Underside(piece.Up(p.height - deckDepth)...)
		}
	}
	own := slices.Index(d.decks, p)
	for i, other := range d.decks {
		hides := other.height > p.height && other.edge != pilesEdge || other.height == p.height && i < own
		if hides && other.area.Outline.Bounds().Touches(bounds) {
			faces, _ = cutOut(faces, other.area)
		}
	}
	for _, patch := range d.patchesIn(bounds.Min.Plan(), bounds.Max.Plan()) {
		var inlaid [][]geom.Vec3
		faces, inlaid = cutOut(faces, patch.Area)
		for _, face := range inlaid {
			d.pen(patch.Material).Flat(face...)
		}
	}
	for _, face := range faces {
		d.pen(p.top).Flat(face...)
	}
}

// cutOut divides some level faces between the outside and the inside of an area.
func cutOut(faces [][]geom.Vec3, area geom.Polygon) (outside, inside [][]geom.Vec3) {
	const least = 1e-6
	for _, piece := range convexPieces(area) {
		column := geom.Column(piece)
		outside = nil
		for _, face := range faces {
			if under := column.Clip(face); planArea(under) > least {
				inside = append(inside, under)
				outside = append(outside, column.Carve(face)...)
			} else {
				outside = append(outside, face)
			}
		}
		faces = outside
	}
	return faces, inside
}

func (d deckDrawer) lowestUnder(p *pad) float64 {
	lowest := p.height
	for _, at := range p.rim(wallBay) {
		lowest = min(lowest, d.soil(at))
	}
	return lowest
}

// drawEdge walls the pad bay by bay: down to the ground where that is lower, and up to it where it is higher.
func (d deckDrawer) drawEdge(p *pad) {
	rim := p.rim(wallBay)
	sections := geom.Sections(append(rim, rim[0]).Up(0))
	for i := range rim {
		from, to := sections[i], sections[i+1]
		middle := from.Lerp(to, 0.5)
		// An edge that runs over another pad of its own height, or into a higher one, is no edge. A wall goes on under a pier.
		if other := d.deckAt(middle.Point(0.1, 0).Plan()); other != nil && other.height >= p.height && (other.edge != pilesEdge || p.edge == pilesEdge) {
			continue
		}
		d.drawBay(p, from, to)
		if level, wet := d.Water(middle.Point(1, 0).Plan()); wet && p.edge == quayEdge && i%2 == 0 {
			d.drawMooring(p, middle, level, i%4 == 0)
		}
	}
}

// drawBay draws the wall between two sections, whose right is outwards.
func (d deckDrawer) drawBay(p *pad, from, to geom.CrossSection) {
	const proud, copingDepth, lip = 0.04, 0.25, 0.1
	var tops, feet [2]float64
	for i, s := range [2]geom.CrossSection{from, to} {
		ground := d.soil(s.Point(proud, 0).Plan())
		tops[i], feet[i] = max(p.height, ground)+copingRise, min(p.height, ground)-footing
		if p.edge == pilesEdge {
			feet[i] = p.height - deckDepth
		}
	}
	band := func(in, out float64, heights [2]float64, drop float64) []geom.Vec3 {
		from.At.Y, to.At.Y = heights[0], heights[1]
		return geom.Strip(from, to, in, out, -drop)
	}
	coping := d.coping
	if p.edge == pilesEdge {
		coping = p.wall
	}
	top := band(-copingWidth, lip, tops, 0)
	d.pen(p.wall).Prism(band(lip-copingWidth, proud, feet, 0), band(lip-copingWidth, proud, tops, copingDepth/2))
	d.pen(coping).Prism(band(-copingWidth, lip, tops, copingDepth), top)
	d.pen(coping).NearOnly().Underside(band(-copingWidth, lip, tops, copingDepth)...)

	claim := layout.Claim{Kind: layout.Barriers, Name: p.name, Where: p.where}.Over(append(band(-copingWidth, lip, feet, 0), top...)...)
	d.layout.Claims = append(d.layout.Claims, claim)
	if rise := max(tops[0], tops[1]) - p.height; rise > 0.1 {
		d.pen(p.wall).Solid(top, rise+deckDepth)
	}
}

// drawMooring hangs a fender on a quay's wall, and may stand a bollard over it.
func (d deckDrawer) drawMooring(p *pad, at geom.CrossSection, water float64, bollard bool) {
	at.Right = at.Right.Unit()
	d.pen(d.timber).NearOnly().Block(at.Beside(0.2), 0.25, 0.3, water-0.8, p.height-0.1)
	if bollard {
		iron := d.pen(d.castIron).NearOnly()
		iron.Pillar(at.Beside(-0.28), 0.24, 0.24, p.height, p.height+0.4)
		iron.Block(at.Beside(-0.28), 0.34, 0.44, p.height+0.4, p.height+0.5)
	}
}

// drawPiles stands a pier on posts round its edge, which rise through the deck, and on a grid of them under it.
func (d deckDrawer) drawPiles(p *pad) {
	const width, head = 0.36, 0.55
	pile := func(at geom.CrossSection, top float64) {
		at.Right = at.Right.Unit()
		ground := d.soil(at.At.Plan())
		if ground < p.height-deckDepth && d.deckAt(at.At.Plan()) == p {
			d.pen(p.wall).Pillar(at, width, width, ground-footing, top)
		}
	}
	rim := p.rim(pileSpacing)
	for _, s := range geom.Sections(append(rim, rim[0]).Up(0))[1:] {
		pile(s.Beside(-0.05), p.height+head)
	}
	bounds := p.area.Outline.Bounds()
	for x := math.Ceil(bounds.Min.X / (2 * pileSpacing)); x*2*pileSpacing < bounds.Max.X; x++ {
		for z := math.Ceil(bounds.Min.Z / (2 * pileSpacing)); z*2*pileSpacing < bounds.Max.Z; z++ {
			at := geom.Vec2{X: x, Z: z}.Scale(2 * pileSpacing)
			outside := func(corner geom.Vec2) bool { return !p.area.Contains(corner) }
			if p.area.Contains(at) && !slices.ContainsFunc(geom.RectangleAround(at, geom.Vec2{X: pileSpacing, Z: pileSpacing}), outside) {
				pile(geom.CrossSection{At: at.Up(0), Right: geom.Vec2{X: 1}}, p.height-deckDepth)
			}
		}
	}
}
