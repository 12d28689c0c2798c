package circuit

import (
	"errors"
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// clash is a place where two decks overlap on the plan with too little room between them.
type clash struct {
	// later and earlier are the stations where the headroom is least.
	later, earlier stretch
	headroom       float64
	// from and to are the distances along the later deck between which it lasts.
	from, to float64
	// crosses is set when the centre lines meet, and not only the edges.
	crosses bool
}

func (s stretch) at() *station { return &s.deck.stations[s.station] }

// headroom is the clear height that a crossing needs.
func (c *circuit) headroom() float64 { return max(c.def.Headroom, or(c.def.Walls, Walls{}).Height) }

// clashes lists each clash once, from the side of the deck that comes later.
func (c *circuit) clashes(decks ...*deck) (found []clash) {
	for n, d := range decks {
		for i := range d.last() {
			s := &d.stations[i]
			for k, p := range s.probes() {
				for on := range c.index.others(d, s, p.Plan(), 0) {
					here, there := stretch{d, i}, stretch{on.deck, on.station}
					later := slices.Index(decks, on.deck) < n || on.deck == d && on.station < i
					room := math.Abs(on.height-p.Y) - deckThickness
					if later && room < c.headroom() && !s.gap && !there.at().gap && !c.merging(here, there, room) {
						crosses := k == 2 && on.outside < stationStep-min(there.at().half[left], there.at().half[right])
						found = withClash(found, clash{here, there, room, s.distance, s.distance, crosses})
					}
				}
			}
		}
	}
	return found
}

// merging reports whether a branch overlaps another deck only because both are part of the route's surface there.
func (c *circuit) merging(branch, other stretch, room float64) bool {
	const flush = 0.05
	return branch.at().mouth && (other.deck == c.route || other.at().mouth) && room+deckThickness < flush
}

// withClash adds a clash to the list, or to the one before when that is the same place.
func withClash(found []clash, next clash) []clash {
	const samePlace = 20.0
	n := len(found) - 1
	if n < 0 || found[n].later.deck != next.later.deck || next.from-found[n].to > samePlace {
		return append(found, next)
	}
	next.from, next.crosses = found[n].from, next.crosses || found[n].crosses
	if found[n].headroom <= next.headroom {
		next.later, next.earlier, next.headroom = found[n].later, found[n].earlier, found[n].headroom
	}
	found[n] = next
	return found
}

// checkCrossings refuses each clash.
func (c *circuit) checkCrossings() error {
	var problems []error
	for _, clash := range c.clashes(c.decks()...) {
		where, here := c.place(clash.later.deck, clash.later.at())
		_, there := c.place(clash.earlier.deck, clash.earlier.at())
		at := clash.later.at().at
		problems = append(problems, source.Errorf(where,
			"the crossing at [%.0f, %.0f] has too little headroom: the deck %s and the deck %s leave %.1f m, and %.1f m is needed",
			at.X, at.Z, here, there, max(0, clash.headroom), c.headroom()).
			WithHint("raise or lower one of them by %.1f m, or move them apart", math.Ceil(10*(c.headroom()-clash.headroom))/10))
	}
	return errors.Join(problems...)
}

// mendCrossings lifts an imported route where it crosses itself, and narrows it where it only brushes past.
func (c *circuit) mendCrossings() {
	const mostMends = 64
	d, narrowed := c.route, map[int]bool{}
	for range mostMends {
		found := c.clashes(d)
		if len(found) == 0 {
			return
		}
		clash := found[0]
		where, here := c.place(d, clash.later.at())
		_, there := c.place(d, clash.earlier.at())
		if first := d.before(clash.from); !clash.crosses && !narrowed[first] && c.part(clash) {
			narrowed[first] = true
			c.warn(source.Errorf(where, "the deck %s overlaps the deck %s, so both were narrowed", here, there).
				WithHint("a smaller `width` keeps the deck even"))
			continue
		}
		c.warn(source.Errorf(where, "the crossing %s has too little headroom over the deck %s, so it was lifted by %.1f m", here, there, c.lift(clash)).
			WithHint("`headroom` sets how high the bridge is"))
	}
}

// lift raises the higher deck of a clash into a bridge with a ramp at each end, and says by how much.
func (c *circuit) lift(clash clash) float64 {
	const spare, rampRun = 1.5, 18.0
	d, reach := c.route, float64((clash.to-clash.from)/2)+clash.later.at().width()
	middle, other := (clash.from+clash.to)/2, clash.earlier.at().distance
	if clash.earlier.at().at.Y > clash.later.at().at.Y+deckThickness {
		middle, other = other, middle
	}
	rise := c.headroom() + spare - clash.headroom
	ramp := max(stationStep, min(rampRun*rise, d.apart(middle, other)-2*reach))
	for i := range d.stations {
		s := &d.stations[i]
		s.at.Y += float64(rise * (1 - exact.Smoothstep(reach, reach+ramp, d.apart(s.distance, middle))))
	}
	d.measure()
	return rise
}

// part narrows two stretches that run side by side until their walls stand back to back. It reports
// false, and changes nothing, when their centre lines are too near for that.
func (c *circuit) part(clash clash) bool {
	const runIn = 15
	d, along := c.route, clash.earlier.station
	type squeeze struct {
		station, side int
		half          float64
	}
	var squeezes []squeeze
	for i := d.before(clash.from) - runIn; i <= d.before(clash.to)+runIn; i++ {
		along = d.walk(d.near(i).at.Plan(), along).station
		for _, pair := range [2][2]int{{d.index(i), along}, {along, d.index(i)}} {
			s, other := &d.stations[pair[0]], &d.stations[pair[1]]
			if d.apart(s.distance, other.distance) < 2*s.width() {
				continue
			}
			towards := other.at.Sub(s.at).Plan()
			half, side := float64(towards.Length()/2)-wallThickness, right
			if half < narrowest {
				return false
			}
			if s.heading.Cross(towards) > 0 {
				side = left
			}
			squeezes = append(squeezes, squeeze{pair[0], side, half})
		}
	}
	for _, s := range squeezes {
		d.narrow(s.station, s.side, s.half)
	}
	return true
}
