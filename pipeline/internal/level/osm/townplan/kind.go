package townplan

import (
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
)

// The styles of building, which choose its facades and its materials.
const (
	House     = "house"
	Flats     = "flats"
	Shops     = "shops"
	Offices   = "offices"
	Civic     = "civic"
	Church    = "church"
	Works     = "works"
	Garage    = "garage"
	Shed      = "shed"
	Canopy    = "canopy"
	Unadorned = "unadorned"
)

// habit is what a style of building is like when its tags do not say.
type habit struct {
	// kinds are values of the building tag.
	kinds []string
	// storey is the height of a floor. Storeys is zero for a style that follows its neighbours.
	storey, storeys float64
}

var habits = map[string]habit{
	House:   {[]string{"house", "detached", "semidetached_house", "terrace", "bungalow", "cabin", "farm"}, 3, 2},
	Flats:   {[]string{"apartments", "dormitory"}, 3.2, 0},
	Shops:   {[]string{"retail", "supermarket", "kiosk", "pavilion", "hotel"}, 3.4, 0},
	Offices: {[]string{"office", "commercial", "glasshouse", "greenhouse"}, 3.4, 0},
	Civic:   {[]string{"public", "civic", "school", "university", "college", "hospital", "government", "train_station", "museum", "theatre"}, 3.8, 0},
	Church:  {[]string{"church", "cathedral", "chapel", "mosque", "synagogue", "temple"}, 9, 1},
	Works:   {[]string{"industrial", "warehouse", "factory", "hangar", "barn", "farm_auxiliary", "sports_hall"}, 6, 1},
	Garage:  {[]string{"garage", "garages"}, 2.8, 1},
	Shed:    {[]string{"shed", "hut", "service", "utility", "toilets", "transformer_tower"}, 2.6, 1},
	Canopy:  {[]string{"roof", "carport"}, 4, 1},
}

// styleOf goes by the building's kind, or else by its size and its storeys, which may be zero.
func styleOf(kind string, area, storeys float64) string {
	for style, h := range habits {
		if slices.Contains(h.kinds, kind) {
			return style
		}
	}
	switch {
	case area < 35 && storeys <= 1:
		return Shed
	case area < 400 && storeys <= 2:
		return House
	case storeys >= 4 && kind != "residential":
		return Shops
	}
	return Flats
}

// usualStoreys is the median of the storeys that are mapped within 150 m, or zero where few are.
func (s *planner) usualStoreys(buckets *geom.Buckets[int], b *Building) float64 {
	var counts []float64
	for _, i := range s.near(buckets, b.Bounds().Grown(150)) {
		other := &s.Buildings[i]
		if count, ok := (tagged{"", other.tags, Faults{}}).number("building:levels", plain, 1, 12); ok && other.Area() > 100 {
			counts = append(counts, count)
		}
	}
	if slices.Sort(counts); len(counts) < 3 {
		return 0
	}
	return counts[len(counts)/2]
}
