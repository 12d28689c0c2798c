package road

import (
	"cmp"
	"math"
	"slices"
)

// The kinds of turn.
const (
	straight = "straight"
	left     = "left"
	right    = "right"
	back     = "back"
)

// A movement leads from a lane that arrives at a node to one that leaves. Lanes count from the kerb.
type movement struct {
	lane int
	to   *arm
	into int
	kind string
}

// turnTo is how far traffic turns to go from one arm to another, in degrees. Left is positive.
func (a *arm) turnTo(b *arm) float64 { return turnBetween(a.heading().Scale(-1), b.heading()) }

func turnKind(from, to *arm) string {
	switch turn := from.turnTo(to); {
	case from == to:
		return back
	case math.Abs(turn) < 35:
		return straight
	case turn > 0:
		return left
	}
	return right
}

// leadsTo reports whether two arms carry the same traffic. Trains take no sharp turn at points,
// but those of a piece are as wide as its bends.
func (a *arm) leadsTo(b *arm) bool {
	sharp := a.class.Traffic == rail && a.node.count(rail) > 2 && a.node.reach == 0 && a.heading().Dot(b.heading()) > -0.5
	return a.class.Traffic == b.class.Traffic && !sharp
}

// doublesBack reports whether a turn is the hairpin between a one-way road and the road that it merges with.
func (a *arm) doublesBack(b *arm) bool {
	return a != b && a.class.Traffic == cars && (a.oneWay || b.oneWay) && math.Abs(a.turnTo(b)) > 180-shallow
}

// exits lists the arms that traffic may take from an arm. It turns back only at a roundabout, or when
// there is no other way and no barrier.
func (a *arm) exits() []*arm {
	at := a.node
	exits := slices.DeleteFunc(slices.Clone(at.arms), func(b *arm) bool {
		return !a.leadsTo(b) || !b.leaves() || b == a && at.control != roundabout || slices.Contains(a.banned, b)
	})
	gentle := slices.DeleteFunc(slices.Clone(exits), func(b *arm) bool {
		otherWayIn := slices.ContainsFunc(at.arms, func(c *arm) bool { return c != b && c.arrives() && c.leadsTo(b) && !c.doublesBack(b) })
		return a.doublesBack(b) && otherWayIn
	})
	switch {
	case len(gentle) > 0 && at.control != roundabout:
		return gentle
	case len(exits) == 0 && a.leaves() && !a.barred() && !slices.Contains(a.banned, a):
		return []*arm{a}
	}
	return exits
}

// barred reports whether a barrier runs down the middle of a way.
func (w *way) barred() bool { return w.class.Median > 0 && w.class.Barrier }

// movements gives each lane that arrives on an arm its ways on. No two of them cross.
func (n *network) movements(a *arm) (moves []movement) {
	if !a.arrives() {
		return nil
	}
	if f := a.node.fork; f != nil {
		return slices.DeleteFunc(f.movements(a, n.side), func(m movement) bool { return slices.Contains(a.banned, m.to) })
	}
	// offside is how far an exit turns away from the kerb.
	offside := func(b *arm) float64 {
		if b == a {
			return 180
		}
		return float64(n.side * a.turnTo(b))
	}
	exits := a.exits()
	// Arms run anticlockwise, which is from the kerb for traffic that keeps right.
	arms := a.node.arms
	fromKerb := func(b *arm) int {
		return (int(n.side)*(slices.Index(arms, b)-slices.Index(arms, a)) + 2*len(arms) - 1) % len(arms)
	}
	slices.SortFunc(exits, func(b, c *arm) int { return cmp.Compare(fromKerb(b), fromKerb(c)) })
	spans := a.shareLanes(exits, offside)
	if a.laneTurns != nil {
		n.obeyLaneTurns(a, exits, spans)
	}
	for i, b := range exits {
		first, last, out := spans[i][0], spans[i][1], len(b.offsets(false))
		for lane := first; lane <= last; lane++ {
			m := movement{lane, b, min(lane-first, out-1), turnKind(a, b)}
			if offside(b) > 0 && m.kind != straight {
				m.into = max(0, out-1-(last-lane))
			}
			moves = append(moves, m)
		}
	}
	return moves
}

// shareLanes gives the first and the last lane that may take each exit, listed from the kerb. All lanes take
// the straightest, and only the outer lanes turn off. Where the road ends at another, half go each way.
func (a *arm) shareLanes(exits []*arm, offside func(*arm) float64) [][2]int {
	last := len(a.offsets(true)) - 1
	spans, main := make([][2]int, len(exits)), 0
	for i, b := range exits {
		if math.Abs(offside(b)) < math.Abs(offside(exits[main])) {
			main = i
		}
	}
	for i := range exits {
		switch {
		case i == main:
			spans[i] = [2]int{0, last}
		case i > main:
			spans[i] = [2]int{last, last}
		}
	}
	firstOffside := slices.IndexFunc(exits, func(b *arm) bool { return offside(b) > 0 })
	if firstOffside > 0 && turnKind(a, exits[main]) != straight {
		spans[firstOffside-1] = [2]int{0, last / 2}
		spans[firstOffside] = [2]int{(last + 1) / 2, last}
	}
	return spans
}

// obeyLaneTurns shares the lanes out as their arrows say. A map's arrows may speak of a junction further
// on, or overlook a side road, so they count only if they leave no lane stranded and no two ways crossing.
func (n *network) obeyLaneTurns(a *arm, exits []*arm, spans [][2]int) {
	wanted := slices.Clone(spans)
	served := make([]bool, len(a.laneTurns))
	for i, b := range exits {
		takes := func(kinds []string) bool {
			ahead := !slices.ContainsFunc(exits, func(c *arm) bool { return slices.Contains(kinds, turnKind(a, c)) })
			return slices.Contains(kinds, turnKind(a, b)) || ahead && turnKind(a, b) == straight
		}
		if first := slices.IndexFunc(a.laneTurns, takes); first >= 0 {
			wanted[i] = [2]int{first, len(served) - 1 - slices.IndexFunc(reversed(a.laneTurns), takes)}
		}
		// Of two exits of one kind, the second keeps to the last of their lanes.
		if i > 0 {
			wanted[i][0] = max(wanted[i][0], wanted[i-1][1])
		}
		if wanted[i][0] > wanted[i][1] {
			return
		}
		for lane := wanted[i][0]; lane <= wanted[i][1]; lane++ {
			served[lane] = true
		}
	}
	if !slices.Contains(served, false) {
		copy(spans, wanted)
	}
}
