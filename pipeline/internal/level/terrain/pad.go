package terrain

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Pad is an entry of a level's pads: level ground with an edge of its own.
type Pad struct {
	layout.Shape
	Height   *float64 `min:"-8000" max:"9000" doc:"The height of its top. The default is that of the ground there, or 1.5 m above the water for a quay or a pier."`
	Edge     string   `default:"slope" enum:"slope,wall,quay,piles" doc:"slope banks the ground up or down to it, and wall holds the ground back. quay is a wall in the water and a slope on land. piles makes it a pier."`
	Material string   `doc:"The material of its top. The default is the terrain's for a slope, wood on piles, and otherwise pavement."`
	Wall     string   `doc:"The material of its walls or its piles. The default is stone, or timber."`
}

// The edges of a pad.
const (
	slopeEdge = "slope"
	wallEdge  = "wall"
	quayEdge  = "quay"
	pilesEdge = "piles"
)

const (
	maxPads = 1000
	// maxPadEdge is the longest way round a pad that has walls or piles, in metres.
	maxPadEdge = 20_000
	// maxPierArea bounds the number of piles.
	maxPierArea = 200_000
)

// A pad with a slope is part of the land. Any other is hard: a solid of its own, which takes the place of the ground in it.
type pad struct {
	name      string
	where     source.Where
	edge      string
	area      geom.Polygon
	height    float64
	top, wall prefab.Material
	// flat is how far outside the outline the land is level, and blend how much further it takes to return to its own height.
	flat, blend float64
	// sea is the water that a quay stands in, or minus infinity.
	sea float64
}

func (p *pad) hard() bool { return p.edge != slopeEdge }

func (p *pad) precedence() int {
	if p.edge == pilesEdge {
		return 1
	}
	return 0
}

// AddPads levels parts of a layout's terrain. Roads and all else then take them for the natural ground.
func AddPads(c *project.Context, l *layout.Layout, defs source.Named[Pad]) error {
	g, drawn := l.Ground.(*ground)
	switch {
	case len(defs) == 0:
		return nil
	case !drawn:
		return source.Errorf(l.Where.Field("pads").Name(), "pads shape a terrain, and this level has none").WithHint("add one, such as `terrain: {size: [256, 256]}`")
	case len(defs) > maxPads:
		return source.Errorf(defs[maxPads].Where.Name(), "the level has more than the limit of %d pads", maxPads).WithHint("join some of them")
	}
	var pads []*pad
	var errs []error
	for _, entry := range defs.Sorted() {
		p, err := g.measurePad(c, entry.Name, entry.Value)
		if err == nil {
			pads = append(pads, p)
			err = l.AddArea(p.name, entry.Where, p.area)
		}
		if err == nil && !p.hard() && entry.Value.Material != "" {
			err = Inlay(c, l, []Patch{{Area: p.area, Material: entry.Value.Material, Rank: UnderAll}}, p.where.Field("material"))
		}
		errs = append(errs, err)
	}
	// Each was measured on the land as it was, so none depends on another. Where two are level, a pier gives way.
	slices.SortStableFunc(pads, func(a, b *pad) int { return cmp.Compare(a.precedence(), b.precedence()) })
	for _, p := range pads {
		g.addPad(l, p)
	}
	return errors.Join(errs...)
}

func (g *ground) measurePad(c *project.Context, name string, def Pad) (*pad, error) {
	area, err := def.Polygon("a pad")
	if err != nil {
		return nil, err
	}
	p := &pad{name: name, where: def.Where, edge: def.Edge, area: area, flat: g.reach, sea: math.Inf(-1)}
	if err := p.check(def); err != nil {
		return nil, err
	}
	lowest, highest, sum := math.Inf(1), math.Inf(-1), 0.0
	points, covered := p.rim(max(4, perimeter(area)/512)), false
	for _, at := range points {
		height := g.height(at)
		lowest, highest = min(lowest, height), max(highest, height)
		sum += height
		p.sea = max(p.sea, g.level(at, ""))
		covered = covered || g.Covers(at)
	}
	if !covered && !area.Contains(geom.Vec2{X: g.x.at[0], Z: g.z.at[0]}) {
		c.Warn(source.Errorf(def.Where.Name(), "the pad %q lies off the terrain", name).WithHint("move it, or change the terrain's size or origin"))
	}
	const freeboard = 1.5
	p.height = exact.Round(sum/float64(len(points)), 1)
	if (p.edge == quayEdge || p.edge == pilesEdge) && lowest < p.sea {
		p.height = exact.Round(p.sea+freeboard, 1)
	} else if p.edge == quayEdge {
		c.Warn(source.Errorf(def.Where.Field("edge"), "the quay %q has no water beside it", name).WithHint("carry its outline out past the shore, or write `edge: wall`"))
	}
	if def.Height != nil {
		p.height = *def.Height
	}
	p.height = metres(steps(p.height))
	p.blend = min(300, 8+float64(3*math.Ceil(max(p.height-lowest, highest-p.height))))
	return p, p.findMaterials(c, def)
}

func (p *pad) check(def Pad) error {
	bounds := p.area.Outline.Bounds()
	switch {
	case max(-bounds.Min.X, -bounds.Min.Z, bounds.Max.X, bounds.Max.Z) > layout.MaxExtent:
		return source.Errorf(def.Where, "the pad reaches past the limit of %d m from the origin", layout.MaxExtent).WithHint("positions are in metres")
	case !p.hard() && def.Wall != "":
		return source.Errorf(def.Where.Field("wall").Name(), "a pad with a slope has no wall").WithHint("add `edge: wall`, or remove it")
	case p.hard() && perimeter(p.area) > maxPadEdge:
		return source.Errorf(def.Where, "the pad's edge is longer than the limit of %d km", maxPadEdge/1000).WithHint("make it smaller, or give it a slope")
	case p.edge == pilesEdge && p.area.Area() > maxPierArea:
		return source.Errorf(def.Where, "the pier is larger than the limit of %d m²", maxPierArea).WithHint("make it smaller, or write `edge: quay`")
	}
	return nil
}

func (p *pad) findMaterials(c *project.Context, def Pad) error {
	if !p.hard() {
		return nil
	}
	top, wall := "pavement", "stone"
	if p.edge == pilesEdge {
		top, wall = "wood", "timber"
	}
	find := func(written, usual, field string) (prefab.Material, error) {
		if written == "" {
			return kit.Material(c, usual, kit.Standard)
		}
		return kit.Material(c, written, def.Where.Field(field))
	}
	var topErr, wallErr error
	p.top, topErr = find(def.Material, top, "material")
	p.wall, wallErr = find(def.Wall, wall, "wall")
	return errors.Join(topErr, wallErr)
}

func (g *ground) addPad(l *layout.Layout, p *pad) {
	bounds := p.area.Outline.Bounds()
	if p.edge == slopeEdge || p.edge == quayEdge {
		if g.banks == nil {
			g.banks = geom.NewBuckets[*pad](128)
		}
		g.banks.Add(bounds.Grown(p.flat+p.blend), p)
		g.causes = append(g.causes, p.edge, p.area, p.height, p.flat, p.blend, max(p.sea, -math.MaxFloat64))
	}
	if !p.hard() {
		return
	}
	g.decks = append(g.decks, p)
	g.decksByPlace.Add(bounds, p)
	l.Claims = append(l.Claims, layout.Claim{Kind: layout.Scenery, Name: p.name, Where: p.where, Area: p.area, Low: p.height - 1, High: p.height})
	for _, piece := range convexPieces(p.area) {
		if hollow, ok := newGrade(layout.Grade{Outline: piece.Up(p.height - deckDepth), Headroom: 2 * layout.MaxExtent}); ok {
			g.grades.Add(hollow.bounds.Grown(g.reach), hollow)
		}
	}
}

// banked is the land's height once it meets some pads. The nearest has the last word, so that no bank spills on to a pad.
func banked(pads []*pad, at geom.Vec2, height float64) float64 {
	type nearby struct {
		*pad
		distance float64
	}
	near := make([]nearby, 0, 8)
	for _, p := range pads {
		near = append(near, nearby{p, p.distance(at)})
	}
	slices.SortStableFunc(near, func(a, b nearby) int {
		return cmp.Or(cmp.Compare(b.distance, a.distance), cmp.Compare(a.height, b.height))
	})
	for _, p := range near {
		height = p.shape(max(0, p.distance-p.flat), height)
	}
	return height
}

// shape banks the land to the pad, some way out from where it is level.
func (p *pad) shape(out, height float64) float64 {
	if out >= p.blend {
		return height
	}
	slack := bank(out, p.blend)
	met := exact.Clamp(height, p.height-slack, p.height+slack)
	if p.edge == slopeEdge || met < height || !exact.Finite(p.sea) {
		return met
	}
	// Beside a quay the land is made up, the shore is left, and the sea bed is dredged for boats.
	const draught, berth = 3.0, 25.0
	if height >= p.sea {
		return exact.Lerp(height, met, exact.Smoothstep(p.sea, p.sea+0.8, height))
	}
	dredged := float64(exact.Smoothstep(0, 0.6, p.sea-height) * bump(out, min(berth, p.blend)))
	return exact.Lerp(height, min(height, p.sea-draught), dredged)
}

// distance is how far outside the pad a point lies.
func (p *pad) distance(at geom.Vec2) float64 {
	if p.area.Contains(at) {
		return 0
	}
	least := math.Inf(1)
	for i := range p.area.Outline {
		from, to := p.area.Outline.Edge(i)
		nearest, _ := geom.Nearest(from, to, at)
		least = min(least, nearest.Distance(at))
	}
	return least
}

// rim lists the corners of the outline, with points between them at most a step apart.
func (p *pad) rim(step float64) (points geom.Ring) {
	for _, edge := range p.area.Edges() {
		count := math.Ceil(edge[0].Distance(edge[1]) / step)
		for i := 0.0; i < count; i++ {
			points = append(points, edge[0].Lerp(edge[1], i/count))
		}
	}
	return points
}

func perimeter(area geom.Polygon) (length float64) {
	for _, edge := range area.Edges() {
		length += edge[0].Distance(edge[1])
	}
	return length
}

// deckAt is the highest hard pad at a point, or nil.
func (g *ground) deckAt(at geom.Vec2) (highest *pad) {
	for _, p := range g.decksByPlace.At(at) {
		if (highest == nil || p.height > highest.height) && p.area.Contains(at) {
			highest = p
		}
	}
	return highest
}

func (g *ground) Deck(at geom.Vec2) (height float64, found bool) {
	if p := g.deckAt(at); p != nil {
		return p.height, true
	}
	return 0, false
}
