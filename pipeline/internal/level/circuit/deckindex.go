package circuit

import (
	"iter"
	"math"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// deckIndex finds the decks over and under a point of the plan. It stays true while decks narrow or rise.
type deckIndex struct{ *geom.Buckets[stretch] }

// stretch is the deck from one station to the next.
type stretch struct {
	deck    *deck
	station int
}

const (
	indexSquare = 8.0
	// indexMargin is how far beyond its edges a deck can be found.
	indexMargin = 3.0
)

func newDeckIndex(decks ...*deck) deckIndex {
	squares := deckIndex{geom.NewBuckets[stretch](indexSquare)}
	for _, d := range decks {
		for i := range d.last() {
			a, b := &d.stations[i], &d.stations[i+1]
			squares.Add(geom.BoundsOf(a.edge(left, 0), a.edge(right, 0), b.edge(left, 0), b.edge(right, 0)).Grown(indexMargin), stretch{d, i})
		}
	}
	return squares
}

// others yields the footing of p on each deck that reaches within a margin of it, apart from the stretch
// of d around the station s.
func (squares deckIndex) others(d *deck, s *station, p geom.Vec2, margin float64) iter.Seq[footing] {
	return func(yield func(footing) bool) {
		for _, other := range squares.At(p) {
			a, b := &other.deck.stations[other.station], &other.deck.stations[other.station+1]
			if a.ahead(p) < 0 || b.ahead(p) >= 0 || other.deck == d && d.apart(a.distance, s.distance) < s.width() {
				continue
			}
			if on := other.deck.footing(p, other.station); on.outside < margin && !yield(on) {
				return
			}
		}
	}
}

// probes are the points at which a cross-section is tested against other decks.
func (s *station) probes() [3]geom.Vec3 { return [3]geom.Vec3{s.edge(left, 0), s.edge(right, 0), s.at} }

// openEdges marks the edges where a branch and the route run into each other, which get no wall or line.
func (squares deckIndex) openEdges(d *deck) {
	const step = 0.5
	for i := range d.last() {
		a, b := &d.stations[i], &d.stations[i+1]
		for side := range a.open {
			for _, p := range [2]geom.Vec3{a.edge(side, wallThickness/2), b.edge(side, wallThickness/2)} {
				for on := range squares.others(d, a, p.Plan(), 0) {
					a.open[side] = a.open[side] || on.deck != d && math.Abs(on.height-p.Y) < step+wallThickness
				}
			}
		}
	}
}
