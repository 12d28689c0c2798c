package content

import (
	"fmt"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/wire"
)

const (
	// borders is how many of a piece's nodes are the middles of its sides.
	borders = 4
	// carLength is the least clear part of a lane.
	carLength = 4.8
)

// A patch is a laid piece, and where its nodes, lanes and pavements went in the whole graph.
type patch struct {
	LaidPiece
	lanes                    []int
	firstNode, firstPavement int
}

// A fragment is a patch's part of a lane.
type fragment struct {
	*patch
	index int
}

// A gateway is where a lane crosses a border, and the side of the next tile by which it enters.
type gateway struct {
	at     [3]float64
	class  string
	number int
	side   Side
}

const unplaced = -1

func millimetres(metres float64) float64 { return math.Floor(float64(metres*1000)+0.5) / 1000 }

func (p *patch) place(at [3]float64) [3]float64 {
	for range int(p.Turn / 90) {
		at[0], at[2] = at[2], -at[0]
	}
	return [3]float64{millimetres(at[0] + p.At[0]), millimetres(at[1] + p.At[1]), millimetres(at[2] + p.At[2])}
}

func (p *patch) lanesOf(own []int) []int {
	return converted(own, func(lane int) int { return p.lanes[lane] })
}

func (f fragment) lane() wire.Lane { return f.graph.Lanes[f.index] }

func (f fragment) gateway(border int) gateway {
	return gateway{f.place(f.graph.Nodes[border].At), f.lane().Class, f.lane().Number, Side(border+4-int(f.Turn/90)) % 4}
}

// A stitcher joins the graphs of pieces into one.
type stitcher struct {
	wire.RoadGraph
	// cuts has the node on each border at which some lane stops.
	cuts map[[3]float64]int
}

func stitch(laid []LaidPiece, drive string) *wire.RoadGraph {
	s := stitcher{wire.RoadGraph{Drive: drive}, map[[3]float64]int{}}
	patches := converted(laid, func(piece LaidPiece) *patch {
		return &patch{LaidPiece: piece, lanes: slices.Repeat([]int{unplaced}, len(piece.graph.Lanes))}
	})
	chains := chainsOf(patches)
	for _, p := range patches {
		s.addPatch(p)
	}
	for _, chain := range chains {
		s.addLane(chain)
	}
	return &s.RoadGraph
}

// A chain is the fragments of one lane, in order. A ring with no junction has no first, and is cut anywhere.
type chain struct {
	fragments []fragment
	ring      bool
}

func chainsOf(patches []*patch) (chains []chain) {
	var all []fragment
	entering := map[gateway]fragment{}
	for _, p := range patches {
		for i, lane := range p.graph.Lanes {
			f := fragment{p, i}
			all = append(all, f)
			if lane.From < borders {
				entering[f.gateway(lane.From)] = f
			}
		}
	}
	next, follows := map[fragment]fragment{}, map[fragment]bool{}
	for _, f := range all {
		if f.lane().To >= borders {
			continue
		}
		gate := f.gateway(f.lane().To)
		gate.side = gate.side.opposite()
		if after, found := entering[gate]; found {
			next[f], follows[after] = after, true
		}
	}
	for _, ring := range []bool{false, true} {
		for _, f := range all {
			if follows[f] != ring || f.lanes[f.index] != unplaced {
				continue
			}
			var fragments []fragment
			for ; f.patch != nil && f.lanes[f.index] == unplaced; f = next[f] {
				f.lanes[f.index] = len(chains)
				fragments = append(fragments, f)
			}
			chains = append(chains, chain{fragments, ring})
		}
	}
	return chains
}

func (s *stitcher) addNode(at [3]float64) *wire.RoadNode {
	s.Nodes = append(s.Nodes, wire.RoadNode{Name: fmt.Sprintf("%d, %d", int(math.Floor(at[0])), int(math.Floor(at[2]))), At: at})
	return &s.Nodes[len(s.Nodes)-1]
}

func (s *stitcher) nodeOf(p *patch, own int) int {
	if own >= borders {
		return p.firstNode + own - borders
	}
	at := p.place(p.graph.Nodes[own].At)
	if _, known := s.cuts[at]; !known {
		s.cuts[at] = len(s.Nodes)
		s.addNode(at)
	}
	return s.cuts[at]
}

// addPatch adds all of a piece but its lanes.
func (s *stitcher) addPatch(p *patch) {
	p.firstNode, p.firstPavement = len(s.Nodes), len(s.Pavements)
	for _, own := range p.graph.Nodes[min(borders, len(p.graph.Nodes)):] {
		node := s.addNode(p.place(own.At))
		node.Control = own.Control
		for _, phase := range own.Signals {
			phase.Lanes = p.lanesOf(phase.Lanes)
			node.Signals = append(node.Signals, phase)
		}
	}
	for _, pavement := range p.graph.Pavements {
		pavement.Points, pavement.Lanes = converted(pavement.Points, p.place), p.lanesOf(pavement.Lanes)
		if pavement.Node != nil {
			pavement.Node = new(s.nodeOf(p, *pavement.Node))
		}
		s.Pavements = append(s.Pavements, pavement)
	}
	for _, head := range p.graph.Heads {
		head.Node, head.Lanes = s.nodeOf(p, head.Node), p.lanesOf(head.Lanes)
		head.At, head.Turn = p.place(head.At), math.Mod(head.Turn+p.Turn+360, 360)
		head.Lamps = converted(head.Lamps, func(lamp wire.Lamp) wire.Lamp {
			lamp.At = p.place(lamp.At)
			return lamp
		})
		s.Heads = append(s.Heads, head)
	}
}

func (s *stitcher) addLane(c chain) {
	first, last := c.fragments[0], c.fragments[len(c.fragments)-1]
	lane := first.lane()
	lane.From, lane.To = s.nodeOf(first.patch, lane.From), s.nodeOf(last.patch, last.lane().To)
	lane.Beside = first.lanesOf(lane.Beside)
	lane.Points = [][3]float64{first.place(lane.Points[0])}
	for _, f := range c.fragments {
		lane.Points = append(lane.Points, converted(f.lane().Points[1:], f.place)...)
	}
	lane.Turns = converted(last.lane().Turns, last.turn)
	if c.ring {
		lane.Turns = []wire.Turn{{Lane: len(s.Lanes), Kind: "straight", Points: [][3]float64{lane.Points[0], lane.Points[0]}}}
	}
	start := max(0, lane.Clear[0])
	end := millimetres(lengthOf(lane.Points) - max(0, lengthOf(last.lane().Points)-last.lane().Clear[1]))
	hasRoom := lane.Clear != [2]float64{} && last.lane().Clear != [2]float64{} && end-start >= carLength
	lane.Clear = [2]float64{}
	if hasRoom {
		lane.Clear = [2]float64{start, end}
	}
	s.Lanes = append(s.Lanes, lane)
}

func (p *patch) turn(own wire.Turn) wire.Turn {
	ref := func(to wire.TurnRef) wire.TurnRef { return wire.TurnRef{p.lanes[to[0]], to[1]} }
	return wire.Turn{
		Lane: p.lanes[own.Lane], Kind: own.Kind, Points: converted(own.Points, p.place),
		Conflicts: converted(own.Conflicts, ref), Yields: converted(own.Yields, ref),
		Crossings: converted(own.Crossings, func(pavement int) int { return p.firstPavement + pavement }),
	}
}
