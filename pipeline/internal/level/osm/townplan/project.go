package townplan

import (
	"math"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
)

// The WGS 84 ellipsoid: its equatorial radius in metres, and the square of its eccentricity.
const (
	earthRadius  = 6378137
	eccentricity = 6.69437999014e-3
)

// project lays the map flat, with the scale that is true at its origin.
func (s *planner) project() {
	origin := s.Origin
	if origin == nil {
		origin = new(s.middle())
	}
	sin, cos := exact.SinCosDegrees(origin[0])
	squash := 1 - float64(eccentricity*sin*sin)
	degree := exact.Radians(earthRadius / math.Sqrt(squash))
	s.Projection = wire.Projection{
		Latitude: origin[0], Longitude: origin[1], At: s.At.Array(),
		MetresPerDegree: [2]float64{exact.Round(degree*cos, 3), exact.Round(degree*(1-eccentricity)/squash, 3)},
	}
	half := geom.Vec2{X: MaxReach, Z: MaxReach}
	if s.Size != nil {
		half = geom.V2(*s.Size).Scale(0.5)
	}
	s.window = geom.BoundsOf(s.At.Sub(half).Up(0), s.At.Add(half).Up(0))
}

// middle is the median of the buildings and roads, which a stray node cannot drag away. It is rounded
// to about 100 m, so that most edits of a map leave it, and so every other cell, as it was.
func (s *planner) middle() (middle [2]float64) {
	var places [2][]float64
	for _, way := range s.Ways {
		// An untagged way is most likely the outline of a multipolygon.
		if way.Tags != nil && way.Tags["building"] == "" && way.Tags["building:part"] == "" && way.Tags["highway"] == "" {
			continue
		}
		for _, id := range way.Nodes {
			if node, known := s.Nodes[id]; known {
				places[0] = append(places[0], node.Latitude)
				places[1] = append(places[1], node.Longitude)
			}
		}
	}
	for i, values := range places {
		if slices.Sort(values); len(values) > 0 {
			middle[i] = exact.Round(values[len(values)/2], 3)
		}
	}
	return middle
}

// place is where a node lies, to a millimetre.
func (s *planner) place(node extract.Node) geom.Vec2 {
	p := s.Projection
	east := math.Remainder(node.Longitude-p.Longitude, 360)
	at := s.At.Add(geom.Vec2{X: float64(east * p.MetresPerDegree[0]), Z: float64((p.Latitude - node.Latitude) * p.MetresPerDegree[1])})
	return geom.Vec2{X: exact.Round(at.X, 3), Z: exact.Round(at.Z, 3)}
}

// tooFar notes an element that lies outside the window, unless the author has asked for a crop.
func (s *planner) tooFar(name string) {
	if s.Size == nil {
		s.Faults.Add("elements over 8 km from the origin, which were skipped or cut short", name)
	}
}
