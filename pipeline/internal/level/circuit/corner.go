package circuit

import (
	"errors"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// narrowest is the least that either half of a deck is narrowed to, in metres.
const narrowest = 1.5

// inner is the side that the station turns towards.
func (s *station) inner() int {
	if s.bend > 0 {
		return left
	}
	return right
}

func (s *station) radius() float64 { return 1 / math.Abs(s.bend) }

// room is the widest that the inner half can be. Any wider, and the edge with its wall runs backwards.
func (s *station) room() float64 { return float64(0.95*s.radius()) - wallThickness }

// tightCorners lists the station that is worst off in each corner whose inner edge folds.
func (d *deck) tightCorners() (worst []*station) {
	const cornerApart = 25.0
	for i := range d.stations {
		s := &d.stations[i]
		if s.half[s.inner()] <= s.room() {
			continue
		}
		if n := len(worst) - 1; n < 0 || s.distance-worst[n].distance > cornerApart {
			worst = append(worst, s)
		} else if s.room() < worst[n].room() {
			worst[n] = s
		}
	}
	if n := len(worst) - 1; n > 0 && d.apart(worst[0].distance, worst[n].distance) <= cornerApart {
		if worst[n].room() < worst[0].room() {
			worst[0] = worst[n]
		}
		worst = worst[:n]
	}
	return worst
}

// checkCorners refuses each corner of an authored deck that folds.
func (c *circuit) checkCorners(d *deck) error {
	var problems []error
	for _, s := range d.tightCorners() {
		where, place := c.place(d, s)
		fits := math.Floor(20*s.room()) / 10
		problem := source.Errorf(where, "the corner %s is too tight: its radius is %.1f m, so the inner edge of a deck %.1f m wide folds; a width of %.1f m would fit",
			place, s.radius(), s.width(), max(0, fits))
		if fits < 2*narrowest {
			problems = append(problems, problem.WithHint("move the points around it further apart, or add one to round it off"))
		} else {
			problems = append(problems, problem.WithHint("narrow the deck there, or move the points around it further apart"))
		}
	}
	return errors.Join(problems...)
}

// narrowCorners pulls in the inner edge of each corner of an imported route that folds.
func (c *circuit) narrowCorners() error {
	d := c.route
	for _, s := range d.tightCorners() {
		where, place := c.place(d, s)
		if s.room() < narrowest {
			return source.Errorf(where, "the corner %s is too tight for any deck: its radius is %.1f m", place, s.radius()).
				WithHint("the line may double back there; check the order of the points in the file")
		}
		c.warn(source.Errorf(where, "the corner %s is too tight for a deck %.1f m wide: its radius is %.1f m, so it was narrowed to a width of %.1f m",
			place, s.width(), s.radius(), s.half[1-s.inner()]+s.room()).WithHint("a smaller `width` keeps the deck even"))
	}
	for i := range d.stations {
		d.narrow(i, d.stations[i].inner(), d.stations[i].room())
	}
	return nil
}

// narrow holds one half of the deck to a width at station i, and lets it widen gently either way.
func (d *deck) narrow(i, side int, half float64) {
	const taper = 0.12
	excess := d.stations[i].half[side] - half
	if excess <= 0 {
		return
	}
	reach := int(exact.Clamp(4*excess/taper, 1, 400))
	for k := -reach; k <= reach; k++ {
		s := d.near(i + k)
		s.half[side] = min(s.half[side], half+float64(taper*d.apart(s.distance, d.stations[i].distance)))
	}
	if d.closed {
		d.stations[d.last()].half = d.stations[0].half
	}
}
