package place

import (
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
)

// doorstep is how far a floor beside a road lies above its ground, as a pavement does. A town on
// level ground so needs no grading.
const doorstep = 0.2

// level gives a thing its height, and cuts and fills the ground for one that needs it level.
func (s *Site) level(t *Thing) {
	placed := &s.Placements[len(s.Placements)-1]
	if t.grounded {
		placed.At.Y = s.surface(t.At.Plan())
	}
	if !t.graded || !s.HasTerrain() {
		return
	}
	pad := placed.At.Y
	if t.street {
		pad -= doorstep
	}
	outline := t.plan(t.base.Grown(0.5))
	lowest, highest := s.heightsUnder(outline)
	depth := max(pad-lowest, highest-pad)
	if depth < 0.03 {
		return
	}
	// Rounding keeps a small change in depth from moving the whole bank.
	s.Ground.Grade(layout.Grade{Outline: outline.Up(pad), Blend: min(30, 3+float64(2*math.Ceil(depth))), Yields: true})
}

// heightsUnder samples the ground round a ring, every few metres.
func (s *Site) heightsUnder(ring geom.Ring) (lowest, highest float64) {
	lowest, highest = math.Inf(1), math.Inf(-1)
	for i := range ring {
		from, to := ring.Edge(i)
		count := min(32, math.Ceil(from.Distance(to)/4))
		for k := 0.0; k < count; k++ {
			height := s.Ground.Height(from.Lerp(to, k/count))
			lowest, highest = min(lowest, height), max(highest, height)
		}
	}
	return lowest, highest
}

// Settle lets whatever stands on the ground follow the grading that came after it, and builds up to
// the things that the ground could not reach.
func (s *Site) Settle() error {
	if !s.HasTerrain() {
		return nil
	}
	var graded []int
	for i, stance := range s.stances {
		if stance.graded {
			graded = append(graded, i)
		} else if at := &s.Placements[s.first+i].At; stance.grounded {
			at.Y = s.surface(at.Plan())
		}
	}
	return s.underpin(graded)
}

// surface is the height of what a thing would stand on: the ground, or a road that lies upon it.
func (s *Site) surface(p geom.Vec2) float64 {
	height := s.Ground.Height(p)
	carriageway, pavement := math.Inf(-1), math.Inf(-1)
	for _, d := range s.decks().At(p) {
		from, to := d.From.At.Plan(), d.To.At.Plan()
		nearest, share := geom.Nearest(from, to, p)
		off := nearest.Distance(p)
		if off > d.From.Edge {
			continue
		}
		if _, wet := s.Ground.Water(p); d.From.Aloft && s.HasTerrain() && !wet {
			continue
		}
		at, forward := *d.From, to.Sub(from).Unit()
		at.At = at.At.Lerp(d.To.At, share)
		at.Bank = exact.Lerp(at.Bank, d.To.Bank, share)
		y := across(at, forward, math.Copysign(off, p.Sub(nearest).Dot(forward.Right()))).Y
		// Past its ends a deck is only a guess, which must not lift a thing off a slope.
		if share == 0 || share == 1 {
			y -= float64(math.Abs(p.Sub(nearest).Dot(forward)) * 0.5)
		}
		if off <= at.Kerb {
			carriageway = max(carriageway, y)
		} else {
			pavement = max(pavement, y)
		}
	}
	if carriageway > height {
		return exact.Round(carriageway, 4)
	}
	return exact.Round(max(height, pavement), 4)
}
