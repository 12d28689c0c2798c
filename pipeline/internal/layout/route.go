package layout

import (
	"sort"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/geom"
)

// Route is a road or a track, as the things along it see it.
type Route struct {
	// Stations has at least two entries, by rising distance. A closed route repeats its first at its end.
	Stations []Station
	// Stretches divide the route at its named points, in order. Whatever is keyed by a stretch stays put
	// when another stretch changes.
	Stretches []Stretch
	// Lanes are numbered from 1: first those that run with the route, from the kerb inwards, then the others.
	Lanes []Lane
}

// Station is a cross-section of a route.
type Station struct {
	// Distance is measured along the route from its start.
	Distance float64
	// At is the centre of the carriageway's surface.
	At geom.Vec3
	// Kerb and Edge are how far to each side the carriageway and the pavement reach.
	Kerb, Edge float64
	// RunOff is how much further a race track reaches, on its left and on its right.
	RunOff [2]float64
	// Rise is how much higher than the carriageway the pavement is.
	Rise float64
	// Bank is in degrees. Positive raises the right edge.
	Bank float64
	// Aloft and Buried mark a bridge and a tunnel, from here to the next station.
	Aloft, Buried bool
}

// Stretch is the part of a route between two neighbouring named points.
type Stretch struct {
	From, To string
	// Start and End are the distances of the two points.
	Start, End float64
	// ClearStart and ClearEnd are the distances between which the stretch is clear of junctions.
	ClearStart, ClearEnd float64
}

// Lane is a line of traffic.
type Lane struct {
	// Offset is how far right of the centre it runs.
	Offset float64
	// Against is set when it runs against the route's direction.
	Against bool
}

// Length is the distance of the last station.
func (r *Route) Length() float64 { return r.Stations[len(r.Stations)-1].Distance }

// At is the cross-section at a distance, held to the route's ends, and the way the route runs there.
func (r *Route) At(distance float64) (s Station, forward geom.Vec2) {
	next := sort.Search(len(r.Stations)-2, func(i int) bool { return r.Stations[i+1].Distance > distance }) + 1
	s, b := r.Stations[next-1], r.Stations[next]
	forward = b.At.Sub(s.At).Plan().Unit()
	t := exact.Clamp((distance-s.Distance)/(b.Distance-s.Distance), 0, 1)
	s.Distance = exact.Lerp(s.Distance, b.Distance, t)
	s.At = s.At.Lerp(b.At, t)
	s.Kerb, s.Edge = exact.Lerp(s.Kerb, b.Kerb, t), exact.Lerp(s.Edge, b.Edge, t)
	s.Bank = exact.Lerp(s.Bank, b.Bank, t)
	for side, reach := range s.RunOff {
		s.RunOff[side] = exact.Lerp(reach, b.RunOff[side], t)
	}
	return s, forward
}

// RunOffTo is the run-off on the left for a negative side, and otherwise that on the right.
func (s Station) RunOffTo(side float64) float64 {
	if side < 0 {
		return s.RunOff[0]
	}
	return s.RunOff[1]
}

// Deck is a route between two stations.
type Deck struct{ From, To *Station }

// Decks files every stretch of every route that is not in a tunnel, as far out as its pavements.
func (l *Layout) Decks() *geom.Buckets[Deck] {
	decks := geom.NewBuckets[Deck](16)
	for _, route := range l.Routes {
		for i := range route.Stations[1:] {
			if from, to := &route.Stations[i], &route.Stations[i+1]; !from.Buried {
				decks.Add(geom.BoundsOf(from.At, to.At).Grown(from.Edge), Deck{from, to})
			}
		}
	}
	return decks
}

// Holds reports whether the route's own surface, with any run-off, reaches so far to the right of its centre.
func (s Station) Holds(right float64) bool {
	return max(right, -right) <= max(s.Edge, s.Kerb+s.RunOffTo(right))
}
