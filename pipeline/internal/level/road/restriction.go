package road

import (
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// restrict applies what the author has said of the turns at each point.
func (r *reader) restrict(n *network) {
	for _, entry := range r.def.Points {
		def, at := entry.Value, r.named[entry.Name].node
		if len(def.Ban)+len(def.Lanes) == 0 {
			continue
		}
		if at == nil || len(at.arms) < 3 {
			r.fail(source.Errorf(entry.Where, "%q is not a junction, so it has no turns to rule on", entry.Name).
				WithHint("`ban` and `lanes` belong to a point where three or more arms meet"))
			continue
		}
		before := len(r.errs)
		for _, ban := range def.Ban {
			r.ban(at, ban)
		}
		for _, lanes := range def.Lanes {
			r.markLanes(n, at, lanes.Name, lanes.Value, lanes.Where)
		}
		for _, a := range at.arms {
			if len(r.errs) == before && len(a.banned) > 0 && len(n.movements(a)) == 0 && a.arrives() {
				r.fail(source.Errorf(entry.Where.Field("ban"), "traffic on %q from %q has no way on at %q", a.name, a.neighbour(), at.name).
					WithHint("allow it one turn, or make that road `one_way`"))
			}
		}
	}
}

// neighbour is the name of the next point out along an arm.
func (a *arm) neighbour() string {
	for i := 1; i < a.last(); i++ {
		if p := a.stations[i+a.end*(a.last()-2*i)].point; p != nil {
			return p.name
		}
	}
	return a.far().name
}

// armsNamed gives the arms of a road, or the one towards a point. An empty name gives them all.
func (r *reader) armsNamed(at *node, name string, where source.Where) (arms []*arm) {
	var known []string
	for _, a := range at.arms {
		known = append(known, a.name, a.neighbour())
		if name == "" || name == a.name || name == a.neighbour() {
			arms = append(arms, a)
		}
	}
	if arms == nil {
		r.fail(source.Unknown(where, "road or next point", name, slices.Compact(slices.Sorted(slices.Values(known)))))
	}
	return arms
}

func (r *reader) ban(at *node, ban Ban) {
	if ban.From+ban.To+ban.Turn == "" {
		r.fail(source.Errorf(ban.Where, "this ban names no turn").WithHint("give it a `turn`, a `from` or a `to`"))
		return
	}
	from, to := r.armsNamed(at, ban.From, ban.Where.Field("from")), r.armsNamed(at, ban.To, ban.Where.Field("to"))
	matched := false
	for _, a := range from {
		for _, b := range to {
			if a.arrives() && b.leaves() && (ban.Turn == turnKind(a, b) || ban.Turn == "" && a != b) {
				a.banned = append(a.banned, b)
				matched = true
			}
		}
	}
	if !matched && from != nil && to != nil {
		r.fail(source.Errorf(ban.Where, "there is no such turn at %q to ban", at.name).
			WithHint("`from` is where traffic arrives from, and left and right are the driver's"))
	}
}

// markLanes gives each lane that arrives from a road its own turns, and bans those that no lane has.
func (r *reader) markLanes(n *network, at *node, name string, lanes []string, where source.Where) {
	if at.fork != nil || at.control == roundabout {
		r.fail(source.Errorf(where, "lanes cannot be given turns at a slip road or a roundabout").WithHint("use `ban` to close a way"))
		return
	}
	arms := r.armsNamed(at, name, where)
	if arms != nil && !slices.ContainsFunc(arms, (*arm).arrives) {
		r.fail(source.Errorf(where, "no traffic arrives at %q from %q", at.name, name).WithHint("a one-way road runs from its first point to its last"))
	}
	for _, a := range slices.DeleteFunc(arms, func(a *arm) bool { return !a.arrives() }) {
		if count := len(a.offsets(true)); count != len(lanes) {
			r.fail(source.Errorf(where, "%d lanes are listed, but %d arrive at %q from %q", len(lanes), count, at.name, a.neighbour()).
				WithHint("list each lane from the driver's left, such as [left, straight right]"))
			return
		}
		turns, ok := r.readLanes(a, lanes, where)
		if !ok {
			return
		}
		a.setLaneTurns(turns, n.side)
		for _, b := range a.exits() {
			if !slices.Contains(slices.Concat(turns...), turnKind(a, b)) {
				a.banned = append(a.banned, b)
			}
		}
	}
}

func (r *reader) readLanes(a *arm, lanes []string, where source.Where) (turns [][]string, ok bool) {
	order, furthest := []string{left, straight, right}, 0
	for i, lane := range lanes {
		kinds, before := strings.Fields(lane), furthest
		if len(kinds) == 0 {
			kinds = []string{""}
		}
		for _, kind := range kinds {
			place := slices.Index(order, kind)
			switch {
			case place < 0:
				r.fail(source.Unknown(where.Index(i), "turn", kind, order))
			case place < before:
				r.fail(source.Errorf(where.Index(i), "going %s from this lane crosses the lane to its left, which goes %s", kind, order[before]).
					WithHint("list the lanes from the driver's left"))
			case !slices.ContainsFunc(a.exits(), func(b *arm) bool { return turnKind(a, b) == kind }):
				r.fail(source.Errorf(where.Index(i), "traffic from %q cannot go %s at %q", a.neighbour(), kind, a.node.name).
					WithHint("name the next point in place of the road, to speak of one direction alone"))
			default:
				furthest = max(furthest, place)
				continue
			}
			return nil, false
		}
		turns = append(turns, kinds)
	}
	return turns, true
}

// setLaneTurns takes the lanes from the driver's left. Drive is 1 where traffic keeps right.
func (a *arm) setLaneTurns(turns [][]string, drive float64) {
	a.laneTurns = turns
	if drive > 0 {
		a.laneTurns = reversed(turns)
	}
}

// Restriction is a mapped rule about the turn from one way to another.
type Restriction struct {
	ID string
	// From and To are the IDs of ways, and Via is that of the point where they meet.
	From, Via, To string
	// Turn is left, right, straight or back. It chooses where the ways meet in more than one manner.
	Turn string
	// Only bans every other turn from the way, in place of this one.
	Only bool
}

// restrict applies a map's restrictions and the arrows of its lanes.
func (r *mapReader) restrict(n *network, rules []Restriction) {
	for _, w := range n.ways {
		for sense, a := range [2]*arm{w.links[len(w.links)-1].arms[1], w.links[0].arms[0]} {
			if turns := w.laneTurns[sense]; len(turns) > 0 && len(turns) == len(a.offsets(true)) {
				a.setLaneTurns(turns, n.side)
			}
		}
	}
	for _, rule := range rules {
		via := r.standIn(r.points[pointKey{id: rule.Via}])
		if via != nil && (via.node == nil || !rule.apply(via.node)) {
			r.note("turn restrictions whose roads do not meet at their `via`, which were ignored", rule.ID)
		}
	}
}

func (rule Restriction) apply(at *node) (applied bool) {
	// A way that the edge of the map cuts in pieces has a number after its ID.
	is := func(a *arm, id string) bool { return a.name == id || strings.HasPrefix(a.name, id+".") }
	var turns [][2]*arm
	for _, a := range at.arms {
		for _, b := range at.arms {
			if is(a, rule.From) && is(b, rule.To) && a.arrives() && b.leaves() {
				turns = append(turns, [2]*arm{a, b})
			}
		}
	}
	if len(turns) > 1 {
		turns = slices.DeleteFunc(turns, func(t [2]*arm) bool { return turnKind(t[0], t[1]) != rule.Turn })
	}
	for _, t := range turns {
		for _, b := range at.arms {
			if (b == t[1]) != rule.Only {
				t[0].banned = append(t[0].banned, b)
			}
		}
	}
	return len(turns) > 0
}
