package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Grid is what all the pieces of a set share.
type Grid struct {
	// Tile is the side of a piece, and Rise how far a slope climbs in one.
	Tile, Rise    float64
	Drive, Bridge string
	// Skirt is how far the sides of a road reach below the ground, and Piers how far those of a bridge do.
	Skirt, Piers float64
}

// Pieces draws single tiles of road, each centred on its origin.
type Pieces struct {
	grid Grid
	*catalogue
}

// Piece is one tile of road.
type Piece struct {
	Prefab store.Blob
	Graph  wire.RoadGraph
}

// NewPieces knows no class yet.
func NewPieces(c *project.Context, grid Grid) (*Pieces, error) {
	k, err := newCatalogue(c)
	return &Pieces{grid, k}, err
}

// Admit lets pieces use a class. It gives its traffic and its whole width.
func (p *Pieces) Admit(name string, where source.Where) (wire.RoadClass, error) {
	class, err := p.class(name, where)
	if err != nil {
		return wire.RoadClass{}, err
	}
	if class.Slip || class.Lanes > 1 && class.Lanes%2 == 1 {
		return wire.RoadClass{}, source.Errorf(where, "the class %q is not the same in both directions, so its tiles would not meet once they are turned", name).
			WithHint("use a class with one lane or an even number of them, and no `slip`")
	}
	sample := way{class: class}
	sample.lay(1)
	return wire.RoadClass{Name: name, Traffic: class.Traffic, Width: rounded(geom.Vec3{X: 2 * sample.style.Edge})[0][0]}, nil
}

// Make draws a piece from classes that were admitted. Several goroutines may call it.
func (p *Pieces) Make(shape wire.PieceShape) (Piece, error) {
	params := pieceParams{Grid: p.grid, PieceShape: shape, Materials: p.materials}
	for side, name := range shape.Arms {
		params.Classes[side] = p.classes[name]
	}
	return pieceStep.Run(p.c, params)
}

type pieceParams struct {
	Grid
	wire.PieceShape
	Classes   [4]Class
	Materials map[string]prefab.Material
}

// pieceStep plans roads that run on for a tile beyond each border, so that nothing at their ends shows, and keeps the middle.
var pieceStep = engine.Define("road.piece", func(t *engine.Task, p pieceParams) (Piece, error) {
	n := &network{ways: p.ways(), ground: p.ground(), side: sideOf(p.Drive), detailed: true, report: func(fault) {}}
	n.plan()
	p.squareBorders(n)
	junctions := n.junctions()
	graph, err := p.graph(t.Context(), n, junctions)
	if err != nil {
		return Piece{}, err
	}
	drawn := n.draft(layout.Batch{Cell: p.Tile}, junctions, p.Materials).Cells[[2]int{}].Prefab()
	blob, err := moved(drawn, p.middle().Scale(-1)).Store(t.Put)
	return Piece{Prefab: blob, Graph: graph}, err
})

// mouthRoom is the least road between a junction and the border. The lights stand in it.
const mouthRoom = 0.4

func (p pieceParams) middle() geom.Vec2 { return geom.Vec2{X: p.Tile, Z: p.Tile}.Scale(0.5) }

// beyond is how far outside the tile a point lies, which is negative inside it.
func (p pieceParams) beyond(at geom.Vec2) float64 {
	off := at.Sub(p.middle())
	return max(math.Abs(off.X), math.Abs(off.Z)) - float64(p.Tile/2)
}

// sunken is level ground some way down. It counts as drawn, and would flood just under a bridge's arches.
type sunken struct {
	layout.Flat
	depth float64
}

func (s sunken) Natural(geom.Vec2) float64       { return -s.depth }
func (s sunken) Height(geom.Vec2) float64        { return -s.depth }
func (s sunken) Water(geom.Vec2) (float64, bool) { return -shipRoom, false }

func (p pieceParams) ground() layout.Ground {
	if p.Form == wire.FormBridge {
		return sunken{depth: p.Piers}
	}
	return sunken{depth: p.Skirt}
}

// ways gives one road through the tile where it can, and else one from the middle to each border.
func (p pieceParams) ways() (ways []*way) {
	var sides []int
	for side, class := range p.Arms {
		if class != "" {
			sides = append(sides, side)
		}
	}
	first, last := sides[0], sides[len(sides)-1]
	switch {
	case p.Form == wire.FormAlone:
		return []*way{p.way(first, tileLines(0, p.Tile/2)[0])}
	case len(sides) == 2 && p.Arms[first] == p.Arms[last]:
		line := tileLines(1<<first|1<<last, p.Tile/2)[0]
		line = slices.DeleteFunc(line, func(each *point) bool { return p.beyond(each.at) > 0.5 })
		return []*way{p.way(first, slices.Concat(p.outside(first), line, p.outside(last)))}
	}
	centre := &point{at: p.middle(), reach: float64(p.Tile/2) - mouthRoom}
	if p.Form == wire.FormLights || p.Form == wire.FormRoundabout {
		centre.control = p.Form
	}
	for _, side := range sides {
		border := &point{at: p.middle().Add(compass[side].Scale(p.Tile / 2))}
		ways = append(ways, p.way(side, append([]*point{centre, border}, p.outside(side)...)))
	}
	return ways
}

func (p pieceParams) outside(side int) []*point {
	return []*point{{at: p.middle().Add(compass[side].Scale(1.5 * p.Tile))}}
}

// way fixes the height of every point. A slope climbs to the north.
func (p pieceParams) way(side int, points []*point) *way {
	w := &way{name: p.Arms[side], className: p.Arms[side], class: p.Classes[side], points: points, lift: roadLift}
	w.class.MaxSlope = 1
	if p.Form == wire.FormBridge {
		// A pier stands on each border, so that two tiles share it.
		w.ground, w.bridge, w.piers = bridge, p.Bridge, []float64{1.0 / 3, 2.0 / 3}
	}
	for _, each := range points {
		each.height = new(roadLift)
		if p.Form == wire.FormSlope && each.at.Z < p.middle().Z {
			*each.height += p.Rise
		}
	}
	return w
}

// keepToReach tightens the corners and drops the zebras that a piece has no room for. A roundabout and a
// railway's points take all the room.
func (at *node) keepToReach() {
	fit := func(out float64) float64 {
		if at.control == roundabout || at.count(rail) > 2 {
			return at.reach
		}
		return min(out, at.reach)
	}
	for _, a := range at.arms {
		a.clear = fit(a.clear)
		for b, shoulder := range a.shoulders {
			a.shoulders[b] = fit(shoulder)
		}
		a.zebra = a.zebra && a.clear+zebraRoom <= at.reach
	}
}

// squareBorders lays the cross-sections at the ends of a bend along the borders, where the next tile's lie.
func (p pieceParams) squareBorders(n *network) {
	for _, l := range n.links() {
		for i := range l.stations {
			if s := &l.stations[i]; math.Abs(p.beyond(s.at)) < 1e-6 {
				s.right = geom.Vec2{X: math.Round(s.right.X), Z: math.Round(s.right.Z)}
			}
		}
	}
}

// moved gives a drawn cell somewhere else.
func moved(drawn *prefab.Prefab, by geom.Vec2) *prefab.Prefab {
	shift := geom.Moved(by.Up(0))
	for _, parts := range [][]prefab.Part{drawn.Near, drawn.Far} {
		for i := range parts {
			parts[i].Mesh = parts[i].Mesh.Transformed(shift)
		}
	}
	for i, collider := range drawn.Colliders {
		drawn.Colliders[i] = prefab.MoveCollider(collider, shift)
	}
	return drawn
}
