package circuit

import (
	"math"
	"slices"
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The grid and the finish, in metres.
const (
	slotLength = 8.0
	slotWidth  = 2.2
	// runOff is the deck that a sprint leaves beyond its finish.
	runOff = 5.0
)

// How far a start may bend and bank, in degrees, before it shows.
const (
	mostStartBend = 3.0
	mostStartBank = 1.0
)

func (s Start) columns() int { return min(s.Columns, s.Slots) }

// length is how far the grid reaches behind the line.
func (s Start) length() float64 {
	return float64(float64((s.Slots+s.Columns-1)/s.Columns)*slotLength) + slotLength/2
}

// gridFault is how far a grid is from being straight and level.
type gridFault struct {
	bend, bank float64
	// blocked is set by a jump, a branch's bypass or the end of a sprint.
	blocked bool
}

// badness is at most 1 for a start that will do.
func (f gridFault) badness() float64 {
	if f.blocked {
		return math.Inf(1)
	}
	return max(f.bend/mostStartBend, f.bank/mostStartBank)
}

func (f gridFault) String() string {
	if f.bank > mostStartBank {
		return "already banks by " + strconv.FormatFloat(f.bank, 'f', 1, 64) + " degrees"
	}
	return "already bends by " + strconv.FormatFloat(f.bend, 'f', 1, 64) + " degrees"
}

// gridFault measures the grid behind a start line at station line.
func (c *circuit) gridFault(line int) (fault gridFault) {
	d, length := c.route, c.def.Start.length()
	at := &d.stations[line]
	if !d.closed && (at.distance < length || at.distance > d.length()-2*runOff) || d.length() < 2*length && d.closed || c.dodges(line) {
		return gridFault{blocked: true}
	}
	straightest := 1.0
	for i := line; d.apart(at.distance, d.near(i).distance) < length; i-- {
		s := d.near(i)
		straightest = min(straightest, s.heading.Dot(at.heading))
		fault.bank, fault.blocked = max(fault.bank, math.Abs(s.bank)), fault.blocked || s.gap
	}
	fault.bend = exact.Degrees(exact.Acos(straightest))
	return fault
}

// bypasses reports whether a branch lets a driver miss a distance of the route.
func (c *circuit) bypasses(b *deck, distance float64) bool {
	d := c.route
	from, to := d.stations[b.leaves].distance, d.stations[b.rejoins].distance
	along := d.wrap(distance - from)
	return along > 0 && along < d.wrap(to-from)
}

func (c *circuit) bypassed(distance float64) bool {
	return slices.ContainsFunc(c.branches, func(b *deck) bool { return c.bypasses(b, distance) })
}

// dodges reports whether a branch would let a driver miss a start line at station line. One that runs
// close beside a start that the author chose is a pit lane, and the line spans it.
func (c *circuit) dodges(line int) bool {
	return slices.ContainsFunc(c.branches, func(b *deck) bool {
		if !c.bypasses(b, c.route.stations[line].distance) {
			return false
		}
		_, beside := c.besideStart(b, line)
		return !beside || c.def.Start.At == ""
	})
}

// nearestStraight is the station nearest to wanted that makes a good start line, or else the least bad one.
func (c *circuit) nearestStraight(wanted int) int {
	best, least := wanted, math.Inf(1)
	for k := 0; k <= 2*c.route.last() && least > 1; k++ {
		i := c.route.index(wanted + (k+1)/2*(k%2*2-1))
		if badness := c.gridFault(i).badness(); badness < least {
			best, least = i, badness
		}
	}
	return best
}

// wantedStart is the station that the definition asks for. A sprint's line moves up to leave room for its grid.
func (c *circuit) wantedStart() (int, error) {
	d, start := c.route, c.def.Start
	wanted := 0
	if node := slices.Index(c.def.Route.Names(), start.At); node >= 0 {
		wanted = d.node(node)
	} else if start.At != "" {
		distance, err := strconv.ParseFloat(start.At, 64)
		if err != nil && !c.imported() {
			return 0, source.Unknown(start.Where.Field("at"), "node", start.At, c.def.Route.Names())
		}
		if err != nil || !(distance >= 0 && distance <= d.length()) {
			return 0, source.Errorf(start.Where.Field("at"), "the start %q is not a distance along the route", start.At).
				WithHint("give metres from the first point, from 0 to %.0f", math.Floor(d.length()))
		}
		wanted = d.before(distance + stationStep/2)
	}
	if !d.closed {
		wanted = max(wanted, d.before(start.length())+1)
	}
	return wanted, nil
}

// placeStart chooses the station of the start line.
func (c *circuit) placeStart() (err error) {
	if c.line, err = c.wantedStart(); err != nil {
		return err
	}
	start, wanted := c.def.Start, c.line
	fault := c.gridFault(wanted)
	if fault.badness() > 1 && (c.imported() || start.At == "") {
		c.line = c.nearestStraight(wanted)
	}
	where, place := c.place(c.route, &c.route.stations[wanted])
	if start.At != "" {
		where = start.Where.Field("at")
	}
	switch now := c.gridFault(c.line); {
	case now.blocked:
		return source.Errorf(where, "the start %s has no room: its grid needs %.0f m of unbroken deck that no branch bypasses", place, start.length()).
			WithHint("move the start, or give it fewer `slots`; a pit lane must pass the line on its level, within 60 m")
	case now.badness() > 1 && !c.imported():
		return source.Errorf(where, "the start %s %s", place, now).
			WithHint("the grid needs %.0f m of straight, unbanked deck behind the line: mark the node before it `straight: true`, and give neither a `bank`", start.length())
	case now.badness() > 1:
		c.warn(source.Errorf(where, "the start %s %s, and the route has no straight of %.0f m, so it stands at %.0f m, where the route is straightest",
			place, fault, start.length(), c.route.stations[c.line].distance).WithHint("fewer `slots` make a shorter grid"))
	case c.imported() && c.line != wanted:
		c.warn(source.Errorf(where, "the start %s %s, so it was moved to the nearest straight, at %.0f m", place, fault, c.route.stations[c.line].distance).
			WithHint("`start: {at: %.0f}` says so, and quiets this warning", c.route.stations[c.line].distance))
	}
	if width := c.route.stations[c.line].width(); width < float64(start.columns())*slotWidth && start.columns() > 1 {
		return source.Errorf(start.Where.Field("columns"), "%d columns do not fit a start that is %.1f m wide", start.columns(), width).
			WithHint("each needs %.1f m", slotWidth)
	}
	return nil
}
