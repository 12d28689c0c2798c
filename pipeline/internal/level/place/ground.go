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
		placed.At.Y = s.Surface(t.At.Plan())
	}
	if !t.graded || !s.HasTerrain() {
		return
	}
	pad := placed.At.Y
	if t.street {
		pad -= doorstep
	}
	outline := t.foot(0.5)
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
	var graded []int
	for i := range s.stances {
		s.settle(i)
		if s.stances[i].graded && s.HasTerrain() {
			graded = append(graded, i)
		}
	}
	return s.underpin(graded)
}

// settle gives a thing that stands on the ground its last height. One that was given level ground moves only on to a slab.
func (s *Site) settle(i int) {
	placed, stance := &s.Placements[s.first+i], &s.stances[i]
	switch {
	case !stance.grounded || stance.carries:
	case stance.graded:
		if top := exact.Round(s.climb(placed.At.Plan(), placed.At.Y), 4); top > placed.At.Y {
			placed.At.Y, stance.graded = top, false
		}
	default:
		placed.At.Y = s.Surface(placed.At.Plan())
		if stance.leaning {
			leanOn(placed, stance.base, s.surfaceAbout(placed.At))
		}
	}
}

// surfaceAbout is the surface round a point, but for any drop or wall there, which nothing leans into.
func (s *Site) surfaceAbout(middle geom.Vec3) func(geom.Vec2) float64 {
	const steepest = 0.7
	return func(p geom.Vec2) float64 {
		if height := s.Surface(p); math.Abs(height-middle.Y) <= steepest*p.Distance(middle.Plan()) {
			return height
		}
		return middle.Y
	}
}

// Surface is the height of what a thing would stand on: the ground, a road that lies upon it, or a placed slab.
func (s *Site) Surface(p geom.Vec2) float64 { return exact.Round(s.climb(p, s.paved(p)), 4) }

func (s *Site) paved(p geom.Vec2) float64 {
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
		return carriageway
	}
	return max(height, pavement)
}
