package building

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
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

// Connect makes the walk-in plans of one building reachable from each other. It cuts a passage where two stand side by
// side, and gives each its ways up, which run on down through a podium. It lists the plans that have floors which no
// stairs or ladder can reach, and refuses a way that was asked for and has no place.
func Connect(plans []*Plan) (stranded []*Plan, err error) {
	plans = slices.DeleteFunc(slices.Clone(plans), func(p *Plan) bool { return !p.WalkIn })
	for i, p := range plans {
		for j, neighbour := range plans {
			if i == j {
				continue
			}
			p.cutPassages(neighbour)
			if taller := neighbour.top() - p.top(); p.Furnished && (taller > 0.01 || (taller > -0.01 && j < i)) {
				p.yieldTo(neighbour)
			}
		}
	}
	slices.SortStableFunc(plans, func(a, b *Plan) int { return cmp.Compare(b.Pose.At.Y, a.Pose.At.Y) })
	var errs []error
	for _, p := range plans {
		errs = append(errs, p.placeWays(p.podium(plans)))
	}
	for _, p := range plans {
		reached, err := p.findWays(p.podium(plans))
		errs = append(errs, err)
		if !reached {
			stranded = append(stranded, p)
		}
	}
	return stranded, errors.Join(errs...)
}

func (p *Plan) top() float64 { return p.Pose.At.Y + p.Height() }

// podium is the plan whose roof this one stands on, or nil.
func (p *Plan) podium(plans []*Plan) *Plan {
	for _, lower := range plans {
		if math.Abs(lower.top()-p.Pose.At.Y) < 0.1 && p.overlap(lower) > 1 {
			return lower
		}
	}
	return nil
}

// tallestFloor is the greatest height that a way of the plan must climb, there or in its podium.
func (p *Plan) tallestFloor(podium *Plan) (height float64) {
	for _, floor := range slices.Concat(p.Floors, cmp.Or(podium, p).Floors) {
		height = max(height, floor.Height)
	}
	return height
}

// placeWays gives a well to each way that says where it is.
func (p *Plan) placeWays(podium *Plan) error {
	var errs []error
	for _, way := range p.Ways {
		if way.At == nil {
			continue
		}
		well, fits := p.placedWell(way, p.tallestFloor(podium))
		if !fits {
			size := p.sizes(way, p.tallestFloor(podium))[0].hole().Size()
			errs = append(errs, source.Errorf(way.Where.Field("at"), "there is no room here for the %s", way.name()).
				WithHint("it needs %.1f by %.1f m within the walls, and 1.1 m to step on and off, clear of doors and other ways up", size.Z, size.X))
			continue
		}
		p.Wells = append(p.Wells, well)
	}
	return errors.Join(errs...)
}

func (w Way) name() string {
	if w.stairs() {
		return "stairs"
	}
	return w.Kind
}

// findWays gives wells to the rest, and hands down to the podium those that suit it. Stairs from a block above serve as
// the plan's own. It reports whether every floor has a way up to it.
func (p *Plan) findWays(podium *Plan) (reached bool, err error) {
	ways := slices.DeleteFunc(slices.Clone(p.Ways), func(w Way) bool { return w.At != nil })
	serves := func(w Well) bool { return w.stairs() && (podium == nil || podium.suits(p.lowered(w, podium))) }
	if !p.NoStairs && !slices.ContainsFunc(ways, Way.stairs) && !slices.ContainsFunc(p.Wells, serves) {
		ways = slices.Insert(ways, 0, Way{})
	}
	for _, way := range ways {
		well, found := p.findShared(way, podium)
		hasStairs := slices.ContainsFunc(p.Wells, func(w Well) bool { return w.stairs() })
		if !found && len(p.Floors) > 1 && (way.Where != "" || !hasStairs) {
			well, found = p.findWell(way, p.tallestFloor(nil), p.innerWalls(), func(Well) bool { return true })
		}
		switch {
		case found:
			p.Wells = append(p.Wells, well)
		case way.Where != "" && len(p.Floors) > 1:
			err = errors.Join(err, source.Errorf(way.Where, "no wall of %q has room for the %s", p.Name, way.name()).WithHint("place it with `at` and `turn`, or enlarge the footprint"))
		}
	}
	handed := false
	for i, well := range p.Wells {
		if podium != nil && (p.Furnished || !handed) && podium.suits(p.lowered(well, podium)) {
			p.Wells[i].FromBelow, handed = true, true
			podium.Wells = append(podium.Wells, p.lowered(well, podium))
		}
	}
	if len(p.Floors) == 1 {
		p.Wells = slices.DeleteFunc(p.Wells, func(w Well) bool { return !w.FromBelow && !w.Through })
	}
	return len(p.Wells) > 0 || len(p.Floors) == 1 || p.NoStairs, err
}

// findShared looks for a well that suits the podium too. Where the plan overhangs, that lies along the podium's walls.
func (p *Plan) findShared(way Way, podium *Plan) (Well, bool) {
	if podium == nil {
		return Well{}, false
	}
	walls := p.innerWalls()
	for _, wall := range podium.innerWalls() {
		ends := posed(geom.Ring{wall.From, wall.To}, podium.Pose.Then(p.Pose.Inverse()))
		walls = append(walls, Wall{From: ends[0], To: ends[1]})
	}
	return p.findWell(way, p.tallestFloor(podium), walls, func(w Well) bool { return podium.suits(p.lowered(w, podium)) })
}

// lowered is one of the plan's wells as its podium has it.
func (p *Plan) lowered(well Well, podium *Plan) Well {
	well.Above = p.stops(well)
	well.Frame = well.Frame.Then(p.Pose).Then(podium.Pose.Inverse())
	well.Frame.At.Y, well.FromBelow, well.Through = 0, false, true
	return well
}

// cutPassages opens the longest stretch of wall that a neighbour stands against, on each floor that they share. A furnished
// plan opens every stretch, since it may have cut its neighbour in two.
func (p *Plan) cutPassages(neighbour *Plan) {
	type stretch struct {
		wall int
		span
	}
	var stretches []stretch
	ground := neighbour.groundFrom(p.Pose)
	for i := range p.Walls {
		for _, s := range against(p.Walls[i], ground) {
			if s.to-s.from >= passageBay+2*thickness {
				stretches = append(stretches, stretch{i, s})
			}
		}
	}
	slices.SortStableFunc(stretches, func(a, b stretch) int { return cmp.Compare(b.to-b.from, a.to-a.from) })
	if !p.Furnished {
		stretches = stretches[:min(1, len(stretches))]
	}
	for f := range p.Floors {
		for i := 0; i < len(stretches) && neighbour.floorLevelWith(p, f) >= 0; i++ {
			p.cutPassage(&p.Floors[f], stretches[i].wall, float64((stretches[i].from+stretches[i].to)/2))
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
