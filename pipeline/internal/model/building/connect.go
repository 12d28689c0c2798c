package building

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// passage is the kind of the bare doorway between two blocks.
const passage = "passage"

// The size of a passage, and of the bay that holds it.
const (
	passageWidth, passageHeight = 1.1, 2.2
	passageBay                  = 1.3
)

// passable reports whether a walk-in block leaves the opening open.
func (o *Opening) passable() bool { return o.Kind == Door || o.Kind == passage }

// Connect makes the walk-in plans of one building reachable from each other. It cuts a passage where
// two stand side by side, and gives each its stairs, which run on down through a podium.
// It lists the plans that have floors which no stairs or ladder can reach.
func Connect(plans []*Plan) (stranded []*Plan) {
	plans = slices.DeleteFunc(slices.Clone(plans), func(p *Plan) bool { return !p.WalkIn })
	for _, p := range plans {
		for _, neighbour := range plans {
			if p != neighbour {
				p.cutPassages(neighbour)
			}
		}
	}
	slices.SortStableFunc(plans, func(a, b *Plan) int { return cmp.Compare(b.Pose.At.Y, a.Pose.At.Y) })
	for _, p := range plans {
		if !p.sinkWell(p.podium(plans)) {
			stranded = append(stranded, p)
		}
	}
	return stranded
}

// podium is the plan whose roof this one stands on, or nil.
func (p *Plan) podium(plans []*Plan) *Plan {
	for _, lower := range plans {
		if math.Abs(lower.Pose.At.Y+lower.Height()-p.Pose.At.Y) < 0.1 && p.overlap(lower) > 1 {
			return lower
		}
	}
	return nil
}

func (p *Plan) tallestFloor() float64 {
	return slices.MaxFunc(p.Floors, func(a, b Floor) int { return cmp.Compare(a.Height, b.Height) }).Height
}

// sinkWell gives the plan stairs, unless it has some from a block above, and hands them down to its podium.
func (p *Plan) sinkWell(podium *Plan) bool {
	height := p.tallestFloor()
	if podium != nil {
		lowered := func(well Well) Well {
			well.Frame = well.Frame.Then(p.Pose).Then(podium.Pose.Inverse())
			well.Frame.At.Y, well.FromBelow, well.Through = 0, false, true
			return well
		}
		suitsBoth := func(well Well) bool { return podium.suits(lowered(well)) }
		if !slices.ContainsFunc(p.Wells, suitsBoth) {
			if well, found := p.findWell(max(height, podium.tallestFloor()), suitsBoth); found {
				p.Wells = append(p.Wells, well)
			}
		}
		if i := slices.IndexFunc(p.Wells, suitsBoth); i >= 0 {
			p.Wells[i].FromBelow = true
			podium.Wells = append(podium.Wells, lowered(p.Wells[i]))
		}
	}
	if len(p.Wells) > 0 || len(p.Floors) == 1 {
		return true
	}
	well, found := p.findWell(height, func(Well) bool { return true })
	if found {
		p.Wells = append(p.Wells, well)
	}
	return found
}

// cutPassages opens the longest stretch of wall that a neighbour stands against, on each floor that they share.
func (p *Plan) cutPassages(neighbour *Plan) {
	wall, middle, longest := 0, 0.0, 0.0
	ground := neighbour.groundFrom(p.Pose)
	for i := range p.Walls {
		for _, s := range against(p.Walls[i], ground) {
			if s.to-s.from > longest {
				wall, middle, longest = i, float64((s.from+s.to)/2), s.to-s.from
			}
		}
	}
	for f := range p.Floors {
		floor := &p.Floors[f]
		level := func(other Floor) bool { return math.Abs(neighbour.Pose.At.Y+other.Base-p.Pose.At.Y-floor.Base) < 0.1 }
		if longest >= passageBay+2*thickness && slices.ContainsFunc(neighbour.Floors, level) {
			p.cutPassage(floor, wall, middle)
		}
	}
}

// against lists the stretches of a wall that have some ground just outside them.
func against(wall Wall, ground geom.Polygon) (spans []span) {
	probe := Wall{From: wall.From.Add(wall.Out().Scale(0.1)), To: wall.To.Add(wall.Out().Scale(0.1))}
	cuts := []float64{0, wall.Length()}
	for _, edge := range ground.Edges() {
		if at, ok := geom.Crossing(probe.From, probe.To, edge[0], edge[1]); ok {
			cuts = append(cuts, at.Distance(probe.From))
		}
	}
	slices.Sort(cuts)
	for i := 1; i < len(cuts); i++ {
		if ground.Contains(probe.At(float64((cuts[i-1] + cuts[i]) / 2))) {
			spans = append(spans, span{cuts[i-1], cuts[i]})
		}
	}
	return spans
}

// cutPassage puts a passage's bay into a wall. What is left of the bays that it overlaps is plain.
func (p *Plan) cutPassage(floor *Floor, wall int, middle float64) {
	p.Tiles = append(p.Tiles, &Tile{Name: passage, Size: [2]float64{passageBay, floor.Height}, Opening: &Opening{
		Kind: passage, Size: [2]float64{passageWidth, min(passageHeight, float64(0.9*floor.Height))},
	}})
	cut := Bay{From: middle - passageBay/2, To: middle + passageBay/2, Tile: len(p.Tiles), Covered: true}
	var before, after []Bay
	for _, bay := range floor.Bays[wall] {
		if bay.To > cut.From && bay.From < cut.To {
			bay.Tile = 0
		}
		if left := bay; bay.From < cut.From {
			left.To = min(bay.To, cut.From)
			before = append(before, left)
		}
		if bay.To > cut.To {
			bay.From = max(bay.From, cut.To)
			after = append(after, bay)
		}
	}
	floor.Bays[wall] = slices.Concat(before, []Bay{cut}, after)
}
