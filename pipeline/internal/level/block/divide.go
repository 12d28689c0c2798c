package block

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// In metres.
const (
	usualFrontage, usualDepth = 16.0, 14.0
	// narrowest is the least frontage that is worth a lot of its own.
	narrowest = 5.5
	// deepest is how far back a lot reaches in a block whose middle is built on.
	deepest = 60.0
	// nose is the width of the wall that cuts off a corner.
	nose = 3.2
)

// A plot is a convex lot, cut to the shape of its block.
type plot struct {
	name    string
	outline geom.Ring
	// fronts are the lines of its streets, and of the cut across its corner.
	fronts []*frontage
	number int
}

func (f *filling) depth() float64 { return cmp.Or(f.Lots.Depth, usualDepth) }

func (f *filling) frontage() source.About {
	return *cmp.Or(f.Lots.Frontage, &source.About{Value: usualFrontage, About: true})
}

// divide cuts the block's whole frontage into plots: first the corners, and then the rows between them.
func (f *filling) divide() (plots []plot) {
	all := f.frontages()
	for _, each := range all {
		f.measureCorners(each)
	}
	rows, counted := make([][]plot, len(all)), map[*side]int{}
	for i, each := range all {
		each.head, each.tail = cutBetween(each.before, each, true), cutBetween(each, each.after, false)
		each.firstLot = counted[each.side]
		rows[i] = f.row(each)
		counted[each.side] += 1 + len(rows[i])
	}
	keep := func(p plot) {
		if f.trim(&p) {
			f.lots.Add(p.outline.Bounds(), p.outline)
			plots = append(plots, p)
		}
	}
	for _, each := range all {
		if each.headReach > 0 {
			keep(f.corner(each.before, each))
		}
	}
	for i, each := range all {
		for _, p := range rows[i] {
			p.outline = f.share(p.outline, each, all)
			keep(p)
		}
	}
	return plots
}

// cornerReach is how far along each street a corner lot would like to go. It is zero where the turn is only a bend.
func (f *filling) cornerReach(a, b *frontage) float64 {
	const longestFlatiron = 45
	if a == nil || b == nil || a.turnTo(b) < cornerTurn {
		return 0
	}
	sin, cos := exact.SinCosDegrees(90 - float64(a.turnTo(b)/2))
	if a.turnTo(b) > flatironTurn {
		return min(0.65*f.depth()/sin, longestFlatiron)
	}
	return max(f.depth()*cos/sin, 0.45*f.frontage().Value)
}

// measureCorners shares a frontage out. Its corners take all of it when they would leave too little for a lot.
func (f *filling) measureCorners(each *frontage) {
	head, tail := f.cornerReach(each.before, each), f.cornerReach(each, each.after)
	if both := head + tail; both > 0 && both+narrowest > each.length() {
		head, tail = head*each.length()/both, tail*each.length()/both
	}
	each.headReach, each.tailReach = head, tail
}

// cutBetween is where b's row starts, or where a's ends. Either frontage may be nil, at an open end.
func cutBetween(a, b *frontage, start bool) cut {
	switch {
	case a == nil:
		return b.square(0)
	case b == nil:
		return a.square(a.length())
	case b.headReach == 0:
		return cut{a.to.Lerp(b.from, 0.5), a.in().Add(b.in()).Unit()}
	}
	own, other := a.square(a.length()-a.tailReach), b.square(b.headReach)
	if start {
		own, other = other, own
	}
	// A flatiron has one back wall, from street to street.
	if a.turnTo(b) > flatironTurn {
		own.in = other.at.Sub(own.at).Unit()
	}
	return own
}

// corner is the lot that turns from one frontage into the next. Its point is cut off, as far back as clears the junction.
func (f *filling) corner(a, b *frontage) plot {
	const blunt, zone = 60, 5
	back := func(of *frontage, c cut) geom.Vec2 { return c.at.Add(of.in().Scale(f.depth())) }
	outline := geom.Hull([]geom.Vec2{a.tail.at, b.from, b.head.at, back(a, a.tail), back(b, b.head)})
	outline = a.tail.keepAhead(b.head.keepBehind(outline)).Clip(a.from, a.to).Clip(b.from, b.to)

	in := b.way().Sub(a.way()).Unit()
	across := func(by float64) *frontage {
		at := b.from.Add(in.Scale(by))
		return &frontage{from: at, to: at.Add(in.Right())}
	}
	by := 0.0
	if turn := a.turnTo(b); turn > blunt {
		by = float64(nose / 2 * exact.Tan(exact.Radians(turn/2)))
	}
	for ; by < max(a.tailReach, b.headReach); by += stride {
		near, far := across(by), across(by+zone)
		tip := outline.Clip(near.from, near.to).Clip(far.to, far.from).Cleaned(0.01)
		if len(tip) < 3 || f.site.Taken(tip.Mitred(-0.1), layout.Roads) == nil {
			break
		}
	}
	tip := across(by)
	return plot{name: f.nameOf(b, "corner"), outline: outline.Clip(tip.from, tip.to), fronts: []*frontage{b, a, tip}, number: b.side.number(b.firstLot)}
}

func (f *filling) nameOf(each *frontage, lot string) string {
	return fmt.Sprintf("%s/%s/%s/%s-%d.%s", f.name, each.side.road, each.side.From, each.side.hand, each.number+1, lot)
}

// row cuts the lots between a frontage's corners, and leaves a gap for the block's drive.
func (f *filling) row(each *frontage) (plots []plot) {
	depth := f.depth()
	if f.Middle == builtMiddle {
		depth = max(depth, deepest)
	}
	start, end := each.headReach, each.length()-each.tailReach
	spans := [][2]float64{{start, end}}
	if f.drive != nil && f.drive.ClipTo(each.ground(start, end, 1)).Area() > driveWidth/2 {
		middle := f.drive.Centroid().Sub(each.from).Dot(each.way())
		spans = [][2]float64{{start, middle - driveWidth/2}, {middle + driveWidth/2, end}}
	}
	for _, span := range spans {
		marks := f.marks(each, span)
		for i := 1; i < len(marks); i++ {
			first, last := each.square(marks[i-1]), each.square(marks[i])
			if marks[i-1] == start {
				first = each.head
			}
			if marks[i] == end {
				last = each.tail
			}
			index := len(plots) + 1
			outline := first.keepAhead(last.keepBehind(each.ground(marks[i-1]-2*depth, marks[i]+2*depth, depth)))
			plots = append(plots, plot{f.nameOf(each, strconv.Itoa(index)), outline, []*frontage{each}, each.side.number(each.firstLot + index)})
		}
	}
	return plots
}

// marks lists the ends of the lots along a span. Lots of about some width are not all alike.
func (f *filling) marks(each *frontage, span [2]float64) []float64 {
	const unevenness = 0.2
	if span[1]-span[0] < narrowest/2 {
		return nil
	}
	count, _ := f.frontage().Fit(span[1] - span[0])
	marks := []float64{span[0]}
	for i := 1; i < count; i++ {
		at := float64(i)
		if f.frontage().About {
			at += f.site.Key.With("cuts").With(f.nameOf(each, "")).At(i).Range(-unevenness, unevenness)
		}
		marks = append(marks, exact.Lerp(span[0], span[1], at/float64(count)))
	}
	return append(marks, span[1])
}

// share gives up whatever ground is nearer to another frontage that reaches it, so that lots meet back to back.
func (f *filling) share(outline geom.Ring, own *frontage, all []*frontage) geom.Ring {
	const alike = 0.8
	depth := 0.0
	for _, p := range outline {
		depth = max(depth, own.behind(p))
	}
	for _, other := range all {
		if own.in().Dot(other.in()) > alike || outline.ClipTo(other.ground(0, other.length(), depth)).Area() < touch {
			continue
		}
		nearer := func(p geom.Vec3) float64 { return other.behind(p.Plan()) - own.behind(p.Plan()) }
		takesFront := func(p geom.Vec2) bool { return own.behind(p) < 0.01 && other.behind(p) < -0.01 }
		if !slices.ContainsFunc(outline, takesFront) {
			outline = geom.PlanOf(geom.KeepWhere(outline.Up(0), nearer))
		}
	}
	return outline
}
