package road

import (
	"fmt"
	"math"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// A demand is a reason for a road to be at some height, such as a fixed point or the sea.
type demand struct {
	where source.Where
	// what reads as the subject of a sentence.
	what  string
	fixed bool
}

// A bound is the least that a height may be, with the demand that it comes from.
// The greatest that a height may be is kept as the bound of its negative, so that one rule serves both.
type bound struct {
	least float64
	cause *demand
}

// raise makes b at least another bound less some fall, and reports whether it rose.
func (b *bound) raise(other bound, fall float64) bool {
	rises := other.least-fall > b.least+1e-9
	if rises {
		*b = bound{other.least - fall, other.cause}
	}
	return rises
}

// limits is the bound of a height, and the bound of its negative.
type limits [2]bound

func unlimited() limits { return limits{{least: math.Inf(-1)}, {least: math.Inf(-1)}} }

func exactly(height float64, cause *demand) limits { return limits{{height, cause}, {-height, cause}} }

func atLeast(height float64, cause *demand) limits { return limits{{height, cause}, unlimited()[1]} }

func atMost(height float64, cause *demand) limits { return limits{unlimited()[0], {-height, cause}} }

// narrow applies limits that hold somewhere else, from where the road may rise or fall so far.
func (l *limits) narrow(other limits, fall float64) bool {
	low, high := l[0].raise(other[0], fall), l[1].raise(other[1], fall)
	return low || high
}

// hold brings a height within the limits. Where they conflict, the upper one wins.
func (l limits) hold(height float64) float64 { return min(max(height, l[0].least), -l[1].least) }

// middle is halfway between the limits, whether or not they conflict.
func (l limits) middle() float64 { return float64((l[0].least - l[1].least) / 2) }

// shortfall is by how much the least height lies above the greatest.
func (l limits) shortfall() float64 { return l[0].least + l[1].least }

// spread narrows the limits of each station by those of all the others.
func (l *link) spread(each []limits) {
	fall := func(i int) float64 { return float64((l.run(i+1) - l.run(i)) * l.class.MaxSlope) }
	for i := range l.last() {
		each[i+1].narrow(each[i], fall(i))
	}
	for i := l.last() - 1; i >= 0; i-- {
		each[i].narrow(each[i+1], fall(i))
	}
}

// spread narrows the limits of each node by those of all the others.
func (n *network) spread(each []limits) {
	queue, queued := append([]*node(nil), n.nodes...), make([]bool, len(n.nodes))
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		queued[at.index] = false
		for _, a := range at.arms {
			far := a.far()
			if each[far.index].narrow(each[at.index], float64(a.run(a.last())*a.class.MaxSlope)) && !queued[far.index] {
				queue = append(queue, far)
				queued[far.index] = true
			}
		}
	}
}

// conflicts reports each pair of demands that no slope can join, once, on the first road where they meet.
type conflicts struct {
	report func(fault)
	seen   map[[2]demand]bool
}

func (c conflicts) check(w *way, l limits) {
	if l.shortfall() < 1e-3 {
		return
	}
	high, low := l[0].cause, l[1].cause
	blamed := low
	if high.fixed {
		blamed = high
	}
	if key := [2]demand{*blamed, {where: low.where}}; !c.seen[key] {
		c.seen[key] = true
		c.report(fault{way: w, cause: "bridges too short to clear the road beneath", fatal: true, Diagnostic: source.Errorf(blamed.where,
			"no slope within max_slope (%s on %q) can join %s to %s: it falls %.1f m short", percent(w.class.MaxSlope), w.name, high.what, low.what, l.shortfall()).
			WithHint("change a height, make the road longer, or raise its max_slope; junctions are level, and gain no height")})
	}
}

func percent(share float64) string { return fmt.Sprintf("%.3g%%", share*100) }
