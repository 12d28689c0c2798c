package road

import (
	"context"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/traffic"
)

// graph gives a piece's traffic, as wire.RoadPiece describes it. Right of way is found while the lanes still
// run on outside, so that it is that of a junction between long roads.
func (p pieceParams) graph(ctx context.Context, n *network, junctions []junction) (wire.RoadGraph, error) {
	g := wire.RoadGraph{Drive: p.Drive, Lanes: []wire.Lane{}, Pavements: []wire.Pavement{}}
	for _, towards := range compass {
		g.Nodes = append(g.Nodes, wire.RoadNode{At: rounded(p.middle().Add(towards.Scale(p.Tile / 2)).Up(roadLift))[0]})
	}
	if p.Form == wire.FormSlope {
		g.Nodes[0].At[1] = exact.Round(roadLift+p.Rise, 3)
	}
	if p.Form != wire.FormAlone {
		n.addTo(&g, junctions)
	}
	p.dropFarEnds(&g)
	if err := traffic.AddRules(ctx, &g); err != nil {
		return g, err
	}
	for i := range g.Lanes {
		p.clipLane(&g.Lanes[i])
	}
	for i := range g.Pavements {
		g.Pavements[i].Points = slices.DeleteFunc(g.Pavements[i].Points, p.isOutside)
	}
	p.centre(&g)
	return g, nil
}

func (p pieceParams) isOutside(at [3]float64) bool { return p.beyond(geom.V3(at).Plan()) > 0.002 }

// dropFarEnds removes the nodes outside the tile, with their turns and crossings. The borders take their lanes.
func (p pieceParams) dropFarEnds(g *wire.RoadGraph) {
	places, kept := make([]int, len(g.Nodes)), []wire.RoadNode{}
	for i, at := range g.Nodes {
		if !p.isOutside(at.At) {
			places[i] = len(kept)
			kept = append(kept, at)
			continue
		}
		out := geom.V3(at.At).Plan().Sub(p.middle()).Unit()
		places[i] = slices.IndexFunc(compass[:], func(towards geom.Vec2) bool { return towards.Dot(out) > 0.5 })
	}
	g.Nodes = kept
	for i := range g.Lanes {
		lane := &g.Lanes[i]
		lane.From, lane.To = places[lane.From], places[lane.To]
		if lane.To < len(compass) {
			lane.Turns = nil
		}
	}
	g.Pavements = slices.DeleteFunc(g.Pavements, func(each wire.Pavement) bool { return each.Kind != "side" && p.isOutside(each.Points[0]) })
	for _, each := range g.Pavements {
		if each.Node != nil {
			*each.Node = places[*each.Node]
		}
	}
	for i := range g.Heads {
		g.Heads[i].Node = places[g.Heads[i].Node]
	}
}

// clipLane cuts a lane at the borders, on which it has points. Its clear part stays where it was.
func (p pieceParams) clipLane(lane *wire.Lane) {
	cut := 0.0
	for i := 0; p.isOutside(lane.Points[i]); i++ {
		cut += geom.V3(lane.Points[i]).Distance(geom.V3(lane.Points[i+1]))
	}
	lane.Points = slices.DeleteFunc(lane.Points, p.isOutside)
	if lane.Clear[1] > 0 {
		lane.Clear = [2]float64{exact.Round(lane.Clear[0]-cut, 3), exact.Round(lane.Clear[1]-cut, 3)}
	}
}

// centre moves a graph so that the middle of the tile is its origin.
func (p pieceParams) centre(g *wire.RoadGraph) {
	move := func(at *[3]float64) { *at = rounded(geom.V3(*at).Sub(p.middle().Up(0)))[0] }
	moveAll := func(points [][3]float64) {
		for i := range points {
			move(&points[i])
		}
	}
	for i := range g.Nodes {
		move(&g.Nodes[i].At)
	}
	for _, lane := range g.Lanes {
		moveAll(lane.Points)
		for _, turn := range lane.Turns {
			moveAll(turn.Points)
		}
	}
	for _, each := range g.Pavements {
		moveAll(each.Points)
	}
	for i, head := range g.Heads {
		move(&g.Heads[i].At)
		for k := range head.Lamps {
			move(&head.Lamps[k].At)
		}
	}
}
