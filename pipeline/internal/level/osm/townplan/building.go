package townplan

import (
	"regexp"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/level/osm/extract"
)

// maxSide is the most that a building may measure, in metres. A larger one has a stray node.
const maxSide = 2000

// Building is a way or a multipolygon tagged building, with its parts.
type Building struct {
	Name string
	// Kind is the value of its building tag.
	Kind     string
	Outlines []geom.Polygon
	Masses   []Mass
	// Neighbours are the masses of other buildings that may stand against its walls.
	Neighbours []Prism `json:",omitempty"`

	tags  extract.Tags
	parts []part
}

// part is one piece of a building:part.
type part struct {
	name      string
	tags      extract.Tags
	footprint geom.Polygon
}

// Area leaves out the courtyards.
func (b *Building) Area() (area float64) {
	for _, p := range b.Outlines {
		area += p.Area()
	}
	return area
}

// Bounds is the extent of the outlines, at height zero.
func (b *Building) Bounds() geom.Bounds {
	bounds := geom.NoBounds()
	for _, p := range b.Outlines {
		bounds = bounds.Union(p.Outline.Bounds())
	}
	return bounds
}

func (b *Building) overlap(other geom.Polygon) (area float64) {
	for _, p := range b.Outlines {
		area += geom.Overlap(p, other)
	}
	return area
}

// findBuildings takes the multipolygons first, so that a way that repeats one's outline is the one to go.
func (s *planner) findBuildings(features []feature) {
	var parts []part
	outlines := map[shapeKey]int{}
	for _, f := range features {
		t := s.tagged(f.name, f.tags)
		if !t.is("building") && !t.is("building:part") || t.underground() {
			continue
		}
		b := Building{Name: f.name, Kind: t.first("building"), Outlines: s.polygons(f), tags: f.tags}
		if !s.admits(&b) {
			continue
		}
		if !t.is("building") {
			for _, p := range b.Outlines {
				parts = append(parts, part{f.name, f.tags, p})
			}
		} else if first, repeats := outlines[keyOf(b.Outlines[0].Outline, f.tags)]; repeats {
			s.Buildings[first].tags = merged(f.tags, s.Buildings[first].tags)
			s.Faults.Add("buildings that repeat the outline of another, which were skipped", f.name)
		} else {
			for _, p := range b.Outlines {
				outlines[keyOf(p.Outline, f.tags)] = len(s.Buildings)
			}
			s.Buildings = append(s.Buildings, b)
		}
	}
	s.adopt(parts)
}

// negative matches one level or more, all below the ground.
var negative = regexp.MustCompile(`^-[1-9]\d*(;\s*-[1-9]\d*)*$`)

// underground reports whether a building has nothing above the ground.
func (t tagged) underground() bool {
	stands := t.is("height") || t.is("building:levels") && t.first("building:levels") != "0"
	deep := strings.HasPrefix(t.first("layer"), "-") && t.first("layer") != "-1" || negative.MatchString(t.Tags["level"])
	cellarsOnly := t.first("building:levels") == "0" && t.is("building:levels:underground")
	return t.first("location") == "underground" || t.first("underground") == "yes" ||
		!stands && (deep || cellarsOnly || t.first("parking") == "underground")
}

func (s *planner) admits(b *Building) bool {
	switch size := b.Bounds().Size(); {
	case len(b.Outlines) == 0:
	case max(size.X, size.Z) > maxSide:
		s.Faults.Add("buildings over 2 km across, which were skipped", b.Name)
	case !s.wants(b.Bounds().Centre().Plan()):
		s.tooFar(b.Name)
	default:
		return true
	}
	return false
}

// shapeKey is equal for two outlines on the same ground that start at the same height.
type shapeKey struct {
	bounds     geom.Bounds
	area       int
	base, from string
}

func keyOf(outline geom.Ring, tags extract.Tags) shapeKey {
	return shapeKey{outline.Bounds(), int(outline.Area() + 0.5), tags["min_height"], tags["building:min_level"]}
}

// buildingsByPlace files the index of each building.
func (s *planner) buildingsByPlace() *geom.Buckets[int] {
	buckets := geom.NewBuckets[int](64)
	for i := range s.Buildings {
		buckets.Add(s.Buildings[i].Bounds(), i)
	}
	return buckets
}

// near lists the buildings whose bounds touch some bounds, in order.
func (s *planner) near(buckets *geom.Buckets[int], bounds geom.Bounds) (found []int) {
	buckets.Near(bounds, func(i int) {
		if s.Buildings[i].Bounds().Touches(bounds) {
			found = append(found, i)
		}
	})
	slices.Sort(found)
	return slices.Compact(found)
}

// adopt gives each part to the building that holds the most of it.
func (s *planner) adopt(parts []part) {
	buckets := s.buildingsByPlace()
	for _, p := range parts {
		owner, most := -1, p.footprint.Area()/10
		for _, i := range s.near(buckets, p.footprint.Outline.Bounds()) {
			if shared := s.Buildings[i].overlap(p.footprint); shared > most {
				owner, most = i, float64(shared*1.01)
			}
		}
		if owner < 0 {
			s.Faults.Add("parts of no complete building, which were skipped", p.name)
			continue
		}
		s.Buildings[owner].parts = append(s.Buildings[owner].parts, p)
	}
}
