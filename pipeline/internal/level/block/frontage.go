package block

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/place"
)

// A frontage is a straight piece of the line that a block's buildings stand on. The block is on its left.
type frontage struct {
	side     *side
	from, to geom.Vec2
	// number counts the frontages of its side, and firstLot the lots of those before it.
	number, firstLot int
	// before and after are the frontages that it joins, or nil at an open end.
	before, after *frontage
	// head and tail are the cuts that its row of lots lies between. Corner lots take what is beyond them.
	head, tail cut
	// headReach and tailReach are how much of its length those corner lots take.
	headReach, tailReach float64
}

// A cut is the line between two lots: from a point of their frontage, into the block.
type cut struct{ at, in geom.Vec2 }

func (c cut) keepAhead(r geom.Ring) geom.Ring  { return r.Clip(c.at.Add(c.in), c.at) }
func (c cut) keepBehind(r geom.Ring) geom.Ring { return r.Clip(c.at, c.at.Add(c.in)) }

func (f *frontage) way() geom.Vec2  { return f.to.Sub(f.from).Unit() }
func (f *frontage) in() geom.Vec2   { return f.way().Left() }
func (f *frontage) length() float64 { return f.from.Distance(f.to) }

// behind is how far behind the frontage's line a point lies.
func (f *frontage) behind(p geom.Vec2) float64 { return p.Sub(f.from).Dot(f.in()) }

// square is the cut at right angles, some way along.
func (f *frontage) square(along float64) cut { return cut{f.from.Add(f.way().Scale(along)), f.in()} }

// ground is the rectangle behind some metres of the frontage.
func (f *frontage) ground(from, to, depth float64) geom.Ring {
	a, b, back := f.square(from).at, f.square(to).at, f.in().Scale(depth)
	return geom.Ring{a, b, b.Add(back), a.Add(back)}
}

// turnTo is the turn from one frontage into the next, in degrees. It is positive round the block's own corners.
func (f *frontage) turnTo(next *frontage) float64 {
	return exact.Degrees(exact.Atan2(f.way().Cross(next.way()), f.way().Dot(next.way())))
}

// frontages straightens the block's sides, and joins them at their corners.
func (f *filling) frontages() (all []*frontage) {
	bySide := map[*side][]*frontage{}
	for _, s := range f.sides {
		bySide[s] = f.straighten(s)
		all = append(all, bySide[s]...)
	}
	for _, s := range f.sides {
		own := bySide[s]
		for i := 1; i < len(own); i++ {
			f.join(own[i-1], own[i])
		}
		next := s.next
		// A side may be too short to have a frontage of its own.
		if lined, found := bySide[next]; found && len(lined) == 0 {
			next = next.next
		}
		if len(own) > 0 && len(bySide[next]) > 0 && next != s.twin {
			f.join(own[len(own)-1], bySide[next][0])
		}
	}
	for _, each := range all {
		f.reachOut(each)
	}
	return all
}

// straighten follows the back of a side's pavement in as few straight pieces as stay close to it.
func (f *filling) straighten(s *side) (pieces []*frontage) {
	const step, shortest = 1.5, 5
	count := math.Ceil((s.ClearEnd - s.ClearStart) / step)
	var runs [][]geom.Vec2
	broken := true
	for i := 0.0; i <= count && count > 0; i++ {
		distance := exact.Lerp(s.ClearStart, s.ClearEnd, i/count)
		if s.hand == place.Right {
			distance = exact.Lerp(s.ClearEnd, s.ClearStart, i/count)
		}
		p, onGround := place.Verge(s.route, distance, s.hand)
		_, forward := s.route.At(distance)
		if onGround && broken {
			runs = append(runs, nil)
		}
		if onGround {
			runs[len(runs)-1] = append(runs[len(runs)-1], p.Plan().Add(forward.Right().Scale(float64(s.hand)*f.Lots.Setback)))
		}
		broken = !onGround
	}
	for _, run := range runs {
		for _, piece := range chords(run) {
			if piece.length() >= shortest {
				piece.side, piece.number = s, len(pieces)
				pieces = append(pieces, piece)
			}
		}
	}
	return pieces
}

// chords splits a line until each part is nearly straight, after Douglas and Peucker (1973). Each chord is moved back
// until none of the line is behind it.
func chords(line []geom.Vec2) []*frontage {
	const tolerance = 0.4
	chord := &frontage{from: line[0], to: line[len(line)-1]}
	worst, furthest, bulge := 0, 0.0, 0.0
	for i, p := range line {
		if nearest, _ := geom.Nearest(chord.from, chord.to, p); nearest.Distance(p) > furthest {
			worst, furthest = i, nearest.Distance(p)
		}
		bulge = max(bulge, chord.behind(p))
	}
	if furthest > tolerance {
		return append(chords(line[:worst+1]), chords(line[worst:])...)
	}
	back := chord.in().Scale(bulge)
	chord.from, chord.to = chord.from.Add(back), chord.to.Add(back)
	return []*frontage{chord}
}

// The turns, in degrees, at which a bend gets a corner lot, and at which that lot is a flatiron.
const cornerTurn, flatironTurn = 35, 115

// join runs two frontages on until they meet, if they do so nearby.
func (f *filling) join(a, b *frontage) {
	const nearby, furthest, least, hairpin = 40, 90, 2, -100
	turn, gap := a.turnTo(b), a.to.Distance(b.from)
	if a == b || turn < hairpin || !f.onGround(a, b) {
		return
	}
	meeting := a.to.Lerp(b.from, 0.5)
	onA, onB := meeting.Sub(a.in().Scale(a.behind(meeting))), meeting.Sub(b.in().Scale(b.behind(meeting)))
	crossed := false
	if rate := a.way().Dot(b.in()); math.Abs(rate) > 0.02 {
		crossing := a.to.Sub(a.way().Scale(b.behind(a.to) / rate))
		reach := gap + least
		if turn >= cornerTurn {
			reach = furthest
		}
		if crossed = max(crossing.Distance(a.to), crossing.Distance(b.from)) <= reach; crossed {
			onA, onB = crossing, crossing
		}
	}
	if !crossed && (gap > nearby || math.Abs(turn) >= cornerTurn) || onA.Sub(a.from).Dot(a.way()) < least || b.to.Sub(onB).Dot(b.way()) < least {
		return
	}
	a.to, b.from = onA, onB
	a.after, b.before = b, a
}

// onGround reports whether two frontages have no bridge or tunnel between them.
func (f *filling) onGround(a, b *frontage) bool {
	if a.side == b.side && b.number > a.number {
		const longestBend = 30
		return a.to.Distance(b.from) < longestBend
	}
	_, leaves := place.Verge(a.side.route, a.side.distance(a.side.End-a.side.Start-0.1), a.side.hand)
	_, arrives := place.Verge(b.side.route, b.side.distance(0.1), b.side.hand)
	return leaves && arrives
}

// reachOut lengthens each open end of a frontage towards the junction there, as far as the ground is clear.
func (f *filling) reachOut(each *frontage) {
	const probe = 3.0
	s := each.side
	head, tail := s.ClearStart-s.Start, s.End-s.ClearEnd
	if s.hand == place.Right {
		head, tail = tail, head
	}
	free := func(from float64) bool {
		return f.site.Taken(each.ground(from, from+stride, probe).Mitred(-0.1), layout.Roads) == nil
	}
	for ; each.before == nil && head > stride && free(-stride); head -= stride {
		each.from = each.square(-stride).at
	}
	for ; each.after == nil && tail > stride && free(each.length()); tail -= stride {
		each.to = each.square(each.length() + stride).at
	}
}
