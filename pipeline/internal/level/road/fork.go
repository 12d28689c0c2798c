package road

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A fork is a node that a fast road runs through unbroken. Slip roads may leave and join it there, and no
// traffic crosses it.
type fork struct {
	trunk [2]*arm
	slips []slip
}

// A slip is a one-way arm that runs beside an arm of the trunk. Side is 1 on the host's right, seen from the node.
type slip struct {
	*arm
	host *arm
	side float64
}

const (
	// A road may meet the trunk at up to shallow degrees and be a slip road, and one of a slip class at up to steep.
	shallow = 40.0
	steep   = 80.0
	// taperRun is the length of a taper for each metre that it widens by.
	taperRun = 12.0
	// noseGap is the room between a slip road and its host where they part: enough for two parapets.
	noseGap = 0.8
	// longestFork bounds the junction of a slip road that hardly parts from its host.
	longestFork = 150.0
)

// fast reports whether a way is a motorway or its like.
func (w *way) fast() bool {
	return w.class.Traffic == cars && (w.class.Slip || w.class.Pavement == 0 && w.class.Lines.Lane != "none")
}

func (a *arm) leaves() bool  { return len(a.offsets(false)) > 0 }
func (a *arm) arrives() bool { return len(a.offsets(true)) > 0 }

// findFork makes a node a fork, if it has a trunk and each of its other arms can be a slip road.
func (n *network) findFork(at *node) {
	trunk, found := at.findTrunk()
	if !found || at.control != "" {
		return
	}
	f := &fork{trunk: trunk}
	for _, a := range at.arms {
		if a == trunk[0] || a == trunk[1] {
			continue
		}
		s, problem := f.slipOf(a, n.side)
		if problem != "" {
			if a.class.Slip && !trunk[0].class.Slip && trunk[0].fast() && !n.mapped {
				n.report(fault{way: a.way, Diagnostic: source.Errorf(a.where.Field("through"),
					"the slip road %q meets %q at %q as an ordinary junction, since %s", a.name, s.host.name, at.name, problem).
					WithHint("a slip road runs from its first point to its last, the way that the traffic beside it does")})
			}
			return
		}
		f.slips = append(f.slips, s)
	}
	at.fork = f
	at.arms = slices.Concat(f.beside(trunk[0]), f.beside(trunk[1]))
	for _, s := range f.slips {
		n.align(s, max(trunk[0].half, trunk[1].half))
	}
}

// findTrunk chooses the two arms that run on as the main road.
func (at *node) findTrunk() (trunk [2]*arm, found bool) {
	best := math.Inf(-1)
	for i, a := range at.arms {
		for _, b := range at.arms[:i] {
			straightness := -a.heading().Dot(b.heading())
			flows := a.leaves() == b.arrives() && a.arrives() == b.leaves()
			if !a.fast() || !b.fast() || !flows || straightness < 0.8 {
				continue
			}
			score := straightness + min(a.half, b.half)
			if a.way == b.way {
				score += 100
			}
			if !a.class.Slip && !b.class.Slip {
				score += 200
			}
			if score > best {
				trunk, best = [2]*arm{b, a}, score
			}
		}
	}
	return trunk, trunk[0] != nil
}

// slipOf fits an arm beside the trunk, or says why it does not fit. Drive is 1 where traffic keeps right.
func (f *fork) slipOf(a *arm, drive float64) (s slip, problem string) {
	const lookAhead = 30
	s = slip{arm: a, host: f.trunk[0], side: 1}
	if a.heading().Dot(f.trunk[1].heading()) > a.heading().Dot(f.trunk[0].heading()) {
		s.host = f.trunk[1]
	}
	// A slip road may start along its host's very line, so its side is judged further out.
	if _, _, onLeft := s.host.offset(a.section(lookAhead).At.Plan(), 2*lookAhead); onLeft {
		s.side = -1
	}
	widest := shallow
	if a.class.Slip {
		widest = steep
	}
	_, taken := f.slipAt(s.host, s.side)
	switch {
	case !a.oneWay || a.class.Traffic != cars || a.link == s.host.link:
		return s, "it is not a one-way road for cars"
	case math.Abs(turnBetween(a.heading(), s.host.heading())) > widest:
		return s, "it meets it almost squarely"
	case s.host.oneWay && s.host.leaves() != a.leaves() || !s.host.oneWay && a.leaves() != (s.side == drive):
		return s, "it runs against the traffic beside it"
	case taken:
		return s, "another slip road lies there"
	}
	return s, ""
}

func (f *fork) slipAt(host *arm, side float64) (slip, bool) {
	for _, s := range f.slips {
		if s.host == host && s.side == side {
			return s, true
		}
	}
	return slip{}, false
}

// beside lists an arm of the trunk between its slip roads, anticlockwise.
func (f *fork) beside(host *arm) (arms []*arm) {
	if s, found := f.slipAt(host, 1); found {
		arms = append(arms, s.arm)
	}
	arms = append(arms, host)
	if s, found := f.slipAt(host, -1); found {
		arms = append(arms, s.arm)
	}
	return arms
}

// align redraws the start of a slip road. It begins in the outer lanes of a trunk of some half width, tapers
// out until it lies beside its host's lanes, and then curves away to meet the line that was asked for.
func (n *network) align(s slip, trunkHalf float64) {
	old := slices.Clone(s.stations)
	if s.end == 1 {
		slices.Reverse(old)
	}
	from := max(0, trunkHalf-s.half)
	to := max(from+0.5, s.host.half+s.half)
	join := n.joinOf(s, old, float64(taperRun*(to-from)))
	aside, along, _ := s.host.offset(old[join].at, math.Inf(1))
	if aside < to || along < 2*stationStep {
		return
	}
	taper := min(float64(taperRun*(to-from)), float64(0.45*along))
	var line []station
	for _, out := range spaced(0, taper) {
		line = append(line, station{at: s.host.section(out).Point(float64(s.side*exact.Lerp(from, to, out/taper)), 0).Plan()})
	}
	line[0].point = old[0].point

	start, end := line[len(line)-1].at, old[join].at
	leave := start.Sub(line[len(line)-2].at).Unit()
	arrive := old[min(join+1, len(old)-1)].at.Sub(old[join-1].at).Unit()
	chord := end.Sub(start)
	if join == len(old)-1 && !n.mapped && len(s.far().arms) > 2 {
		// Nothing fixes the way that it meets a junction, so it keeps to one even curve.
		arrive = chord.Unit().Turned(exact.Clamp(turnBetween(leave, chord), -30, 30))
	}
	curve := geom.Span{From: start.Up(0), To: end.Up(0), Leave: leave.Scale(chord.Length()).Up(0), Arrive: arrive.Scale(chord.Length()).Up(0)}
	outs := spaced(0, chord.Length())
	for _, out := range outs[1 : len(outs)-1] {
		line = append(line, station{at: curve.At(out / chord.Length()).Plan()})
	}
	line = append(line, old[join:]...)
	if s.end == 1 {
		slices.Reverse(line)
	}
	s.stations = newLink(s.way, line).stations
}

// joinOf is the index of the station, counted from the fork, at which a slip road regains its own line.
// That is never past a point of the author's. A mapped one regains it as soon as it is clear of its host.
func (n *network) joinOf(s slip, line []station, taper float64) int {
	reach := 300.0
	if _, forks := s.far().findTrunk(); forks && len(s.far().arms) > 2 {
		reach = min(reach, s.length()/2)
	}
	for i := 1; i < len(line)-1; i++ {
		named := line[i].point != nil && !line[i].point.minor
		aside, along, _ := s.host.offset(line[i].at, 2*reach)
		parted := aside > s.host.style.Edge+s.style.Edge+noseGap && along > 2*taper
		if named || s.distance(line[i].distance) > reach || n.mapped && parted {
			return i
		}
	}
	return len(line) - 1
}

// spaced lists even distances from one to another, with both, at most three metres apart.
func spaced(from, to float64) (distances []float64) {
	pieces := max(1, math.Ceil((to-from)/3))
	for i := 0.0; i <= pieces; i++ {
		distances = append(distances, exact.Lerp(from, to, i/pieces))
	}
	return distances
}

func (f *fork) other(a *arm) *arm {
	if a == f.trunk[0] {
		return f.trunk[1]
	}
	return f.trunk[0]
}

// elbow is how far out the arms must be for the inside of the trunk's bend not to fold.
func (f *fork) elbow() float64 {
	a, b := f.trunk[0], f.trunk[1]
	bend := 180 - math.Abs(turnBetween(a.heading(), b.heading()))
	return 0.15 + float64(max(a.style.Edge, b.style.Edge)*exact.Tan(exact.Radians(bend/2)))
}

// trimArms makes room for the trunk to change its width, and for each slip road to part from it.
func (f *fork) trimArms() {
	for _, a := range f.trunk {
		a.clear = f.taper(a)
		// The trim is not settled until both ends of the link have had their say.
		a.trim = a.clear
	}
	for _, s := range f.slips {
		out, along := s.parting(s.style.Edge, func(along float64) float64 { return s.host.style.Edge + f.widening(s.host, along) + noseGap })
		s.clear = max(out, f.elbow()+0.15)
		s.host.clear = max(s.host.clear, along)
	}
}

// parting finds where a line on the inner side of a slip road, so far from its centre, first lies beyond
// a line of the host. It gives how far out that is on each of them.
func (s slip) parting(inner float64, beyond func(along float64) float64) (out, along float64) {
	for limit := min(longestFork, s.length()); ; out += 0.5 {
		p := s.section(out).Point(float64(-s.side*inner), 0).Plan()
		aside, along, onLeft := s.host.offset(p, out+float64(4*s.host.style.Edge))
		if aside >= beyond(along) && onLeft == (s.side < 0) || out >= limit {
			return out, along
		}
	}
}

// taper is how far out an arm of the trunk has narrowed to its own width.
func (f *fork) taper(a *arm) float64 {
	return f.elbow() + 0.15 + min(60, float64(taperRun*max(0, f.other(a).style.Kerb-a.style.Kerb)))
}

// easing is the share of the other arm's width that an arm of the trunk still has, some way out.
func (f *fork) easing(a *arm, out float64) float64 {
	return 1 - exact.Smoothstep(0, min(a.trim, f.taper(a)), out)
}

// corner is the verge from one arm's mouth to that of the next, anticlockwise.
func (f *fork) corner(a, b *arm) []rib {
	for _, s := range f.slips {
		if s.arm != a && s.arm != b || s.host != a && s.host != b {
			continue
		}
		_, along, _ := s.host.offset(s.mouth().Point(float64(-s.side*s.style.Edge), 0).Plan(), 2*longestFork)
		rows := map[*arm][]rib{
			s.arm:  flank{s.arm, -s.side, s.trim}.ribs(s.trim),
			s.host: f.ribs(s.host, s.side, min(along, s.host.trim)),
		}
		return chain(reversed(rows[a]), rows[b])
	}
	return chain(reversed(f.ribs(a, -1, f.elbow())), f.ribs(b, 1, f.elbow()))
}

// ribs lists the ribs of one side of an arm, from some way out to its mouth.
func (f *fork) ribs(a *arm, side, from float64) (ribs []rib) {
	outs := []float64{a.trim}
	if from < a.trim-0.05 {
		outs = spaced(from, a.trim)
	}
	i := slices.IndexFunc(f.slips, func(s slip) bool { return s.arm == a })
	for _, out := range outs {
		if i < 0 {
			ribs = append(ribs, f.trunkRib(a, side, out))
			continue
		}
		// The host's shoulder may be the wider, and so hide the first part of the slip road's.
		host, s := f.slips[i].host, a.section(out)
		own := a.style.rib(section{At: s.At, Right: s.Right.Scale(side)})
		aside, along, _ := host.offset(own.Kerb.Plan(), 2*longestFork)
		if aside < host.style.Kerb+f.widening(host, along) && out < a.trim && along < host.trim {
			own = f.trunkRib(host, side, along)
		}
		ribs = append(ribs, own)
	}
	return ribs
}

// widening is how far outside its own kerbs an arm of the trunk reaches, to meet a wider one.
func (f *fork) widening(a *arm, out float64) float64 {
	return float64(max(0, f.other(a).style.Kerb-a.style.Kerb) * f.easing(a, out))
}

func (f *fork) trunkRib(a *arm, side, out float64) rib {
	s := a.section(out)
	return a.style.rib(section{At: s.At, Right: s.Right.Scale(side)}.Beside(f.widening(a, out)))
}

// kerbSide is the side of a one-way arm, seen from the node, that its first lane is on.
func (a *arm) kerbSide(drive float64) float64 {
	if a.leaves() {
		return drive
	}
	return -drive
}

// offside reports whether a slip road lies beside the trunk's fastest lane.
func (s slip) offside(drive float64) bool { return s.side != s.kerbSide(drive) }

// gainsOffside reports whether the trunk gains and loses its lanes on the offside, and not at the kerb.
func (f *fork) gainsOffside(drive float64) bool {
	return len(f.slips) > 0 && !slices.ContainsFunc(f.slips, func(s slip) bool { return !s.offside(drive) })
}

// movements leads the lanes of an arm on, so that no two cross. A lane that the trunk drops goes to its
// slip road, and one that it gains comes from its slip road.
func (f *fork) movements(a *arm, drive float64) (moves []movement) {
	// add counts both lanes from the kerb, or both from the offside.
	add := func(lane int, to *arm, into int, offside bool) {
		in, out := len(a.offsets(true)), len(to.offsets(false))
		lane, into = min(max(lane, 0), in-1), min(max(into, 0), out-1)
		if offside {
			lane, into = in-1-lane, out-1-into
		}
		if m := (movement{lane, to, into, straight}); !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}
	// gain is how many more lanes go on along an arm of the trunk than came to it.
	gain := func(to *arm, offside bool) int {
		if offside != f.gainsOffside(drive) {
			return 0
		}
		return len(to.offsets(false)) - len(f.other(to).offsets(true))
	}
	if i := slices.IndexFunc(f.slips, func(s slip) bool { return s.arm == a }); i >= 0 {
		to, offside := f.other(f.slips[i].host), f.slips[i].offside(drive)
		for lane := range a.offsets(true) {
			add(lane, to, min(lane, max(0, gain(to, offside))), offside)
		}
		return moves
	}
	to, offside := f.other(a), f.gainsOffside(drive)
	gained, fromSlips, toSlips := gain(to, offside), 0, 0
	for _, s := range f.slips {
		if s.offside(drive) == offside && s.host == a {
			fromSlips = len(s.offsets(true))
		} else if s.offside(drive) == offside {
			toSlips = len(s.offsets(false))
		}
	}
	for lane := range a.offsets(true) {
		if lane >= min(toSlips, -gained) {
			add(lane, to, lane+gained, offside)
		}
	}
	for into := fromSlips; into < gained; into++ {
		add(0, to, into, offside)
	}
	for _, s := range f.slips {
		for into := 0; s.host == to && into < len(s.offsets(false)); into++ {
			add(min(into, max(0, -gain(to, s.offside(drive)))), s.arm, into, s.offside(drive))
		}
	}
	return moves
}

// path follows one arm's lane in and another's out, and eases across whatever lies between their lines.
func (f *fork) path(a *arm, from float64, b *arm, to float64) (path []geom.Vec3) {
	ins, outs := f.lane(a, from, to), f.lane(b, to, from)
	across := b.section(0).Right.Unit().Sub(a.section(0).Right.Unit()).Unit()
	gap := across.Scale(outs[0].Sub(ins[0]).Plan().Dot(across))
	// Traffic has crossed over by the time that the trunk has narrowed.
	reach := func(each *arm) float64 {
		if slices.Contains(f.trunk[:], each) {
			return min(each.trim, max(20, f.taper(each)))
		}
		return min(each.trim, 20)
	}
	eased := func(along float64) float64 { return exact.Smoothstep(-reach(a), reach(b), along) }
	for _, p := range reversed(ins) {
		path = append(path, p.Add(gap.Scale(eased(-p.Distance(ins[0])-f.elbow())).Up(0)))
	}
	for _, p := range outs {
		path = append(path, p.Sub(gap.Scale(1-eased(p.Distance(outs[0])+f.elbow())).Up(0)))
	}
	// The ends are the lanes' own, to the bit.
	path[0], path[len(path)-1] = ins[len(ins)-1], outs[len(outs)-1]
	return slices.Compact(path)
}

// lane follows a lane of an arm out from the node. A wide slip road may start across the middle of its
// host, so its lanes keep outside the one that they join, which has an offset on the other arm of the trunk.
func (f *fork) lane(a *arm, offset, joins float64) (points []geom.Vec3) {
	i := slices.IndexFunc(f.slips, func(s slip) bool { return s.arm == a })
	for _, out := range spaced(min(f.elbow(), a.trim), a.trim) {
		p := a.section(out).Point(offset, 0)
		if i >= 0 && !f.trunk[0].oneWay && out < a.trim {
			s := f.slips[i]
			if aside, along, onLeft := s.host.offset(p.Plan(), 2*longestFork); aside < math.Abs(joins) || onLeft != (s.side < 0) {
				p = s.host.section(along).Point(-joins, 0).Plan().Up(p.Y)
			}
		}
		points = append(points, p)
	}
	return points
}
