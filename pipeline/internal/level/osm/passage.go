package osm

import (
	"math"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
)

// The clear height of a passage, in metres.
const (
	walkHeadroom  = 2.5
	driveHeadroom = 3.8
	railHeadroom  = 5.5
)

// passages files the space that each road under cover needs, as convex prisms at their heights in the world.
func passages(l *layout.Layout, town *townplan.Town) *geom.Buckets[townplan.Prism] {
	// The uneven margin keeps a passage's sides off the lines of walls that were drawn parallel to it.
	const margin = 0.213
	spaces := geom.NewBuckets[townplan.Prism](32)
	approaches := approaches(l, town.Roads)
	for _, way := range town.Roads {
		route := l.Routes[way.ID]
		if route == nil || !way.Covered {
			continue
		}
		headroom := map[string]float64{"path": walkHeadroom, "rail": railHeadroom}[way.Class]
		if headroom == 0 {
			headroom = driveHeadroom
		}
		approach := 0.0
		if way.Class != "path" {
			approach = max(approaches[way.Points[0].ID], approaches[way.Points[len(way.Points)-1].ID])
		}
		stations := straightened(route.Stations)
		for i, to := range stations[1:] {
			from := stations[i]
			if from.Buried {
				continue
			}
			// It runs on past each end, to clear a bend, or a wall that it meets at a slant.
			half := max(from.Edge, approach) + margin
			right := to.At.Sub(from.At).Plan().Unit().Right()
			start, end := geom.CrossSection{At: from.At, Right: right}, geom.CrossSection{At: to.At, Right: right}
			face := geom.Strip(start.Ahead(-half), end.Ahead(half), -half, half, 0)
			space := townplan.Prism{Footprint: geom.Polygon{Outline: geom.PlanOf(face)}, Base: min(from.At.Y, to.At.Y), Top: max(from.At.Y, to.At.Y) + headroom}
			spaces.Add(geom.BoundsOf(face...), space)
		}
	}
	return spaces
}

// approaches gives half the width of the widest lane that ends at each point. Its traffic is still that
// far out when it reaches the wall of a narrower passage.
func approaches(l *layout.Layout, ways []road.Way) map[string]float64 {
	halves := map[string]float64{}
	for _, way := range ways {
		if route := l.Routes[way.ID]; route != nil && way.Class == "lane" {
			for _, end := range [2]string{way.Points[0].ID, way.Points[len(way.Points)-1].ID} {
				halves[end] = max(halves[end], route.Stations[0].Kerb)
			}
		}
	}
	return halves
}

// straightened drops the stations that lie in line with their neighbours, so that no two cuts share a side.
func straightened(stations []layout.Station) []layout.Station {
	kept := stations[:1:1]
	for i := 1; i < len(stations); i++ {
		if from := kept[len(kept)-1]; i+1 < len(stations) && from.Buried == stations[i].Buried {
			near, _ := geom.Nearest(from.At.Plan(), stations[i+1].At.Plan(), stations[i].At.Plan())
			if near.Distance(stations[i].At.Plan()) < 0.1 {
				continue
			}
		}
		kept = append(kept, stations[i])
	}
	return kept
}

// open cuts the passages that run through a building out of its lower storeys.
func (s *site) open(spaces *geom.Buckets[townplan.Prism]) {
	var near []townplan.Prism
	spaces.Near(s.Bounds(), func(space townplan.Prism) {
		space.Base, space.Top = space.Base-s.Level, space.Top-s.Level
		if !slices.ContainsFunc(near, func(had townplan.Prism) bool { return slices.Equal(had.Footprint.Outline, space.Footprint.Outline) }) {
			near = append(near, space)
		}
	})
	var masses []townplan.Mass
	for _, m := range s.Masses {
		through := slices.DeleteFunc(slices.Clone(near), func(space townplan.Prism) bool {
			return space.Top <= m.Base || space.Base >= m.Top || geom.Overlap(space.Footprint, m.Footprint) < 0.01
		})
		if len(through) == 0 || m.Style == townplan.Canopy {
			masses = append(masses, m)
			continue
		}
		masses = append(masses, pierced(m, through)...)
		s.Passages = near
	}
	if len(masses) > 0 {
		s.Masses = masses
	}
}

// pierced splits a mass into the storeys over some passages, and the pieces between them.
func pierced(m townplan.Mass, through []townplan.Prism) (masses []townplan.Mass) {
	pieces, clear := []geom.Polygon{m.Footprint}, 0.0
	for i, space := range through {
		// Two ways in one line would cut along the same sides.
		pieces = townplan.Without(pieces, space.Footprint.Outline.Mitred(float64(0.02*float64(i%8))))
		clear = max(clear, space.Top)
	}
	storey := (m.Top - m.Base) / float64(m.Storeys)
	// A storey may be stretched a little, rather than another be taken.
	storeys := max(1, int(math.Ceil((clear-m.Base)/storey-0.3)))
	lower, upper := m, m
	if ceiling := max(clear, m.Base+float64(storey*float64(storeys))); ceiling < m.Top-2 {
		lower.Top, lower.Storeys = ceiling, storeys
		upper.Base, upper.Storeys = ceiling, max(1, m.Storeys-storeys)
	} else if clear < m.Top-0.3 {
		lower.Top = clear
		upper.Base, upper.Storeys, upper.Style = clear, 1, townplan.Unadorned
	}
	if lower.Top < m.Top {
		lower.Roof = roof.Definition{Shape: "flat"}
		masses = append(masses, upper)
	}
	for _, piece := range pieces {
		lower.Footprint = piece
		masses = append(masses, lower)
	}
	return masses
}
