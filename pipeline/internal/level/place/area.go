package place

import (
	"errors"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Area is a named region of the ground.
type Area struct {
	Where    source.Where
	Outline  [][2]float64 `is:"short" min:"-32000" max:"32000" doc:"Its corners, as [x, z]."`
	At       [2]float64   `min:"-32000" max:"32000" doc:"The middle of a circle or a rectangle."`
	Radius   float64      `is:"positive" max:"32000" doc:"Makes it a circle."`
	Size     *[2]float64  `is:"positive" max:"64000" doc:"Makes it a rectangle."`
	Material string       `doc:"Lays the terrain there in another material, as for a square or a beach."`
}

// maxCorners bounds the work of checking an outline, and of each question put to it.
const maxCorners = 2000

// AddAreas adds a level's areas.
func (s *Site) AddAreas(areas source.Named[Area]) error {
	var errs []error
	for _, entry := range areas.Sorted() {
		polygon, err := entry.Value.polygon()
		if err == nil {
			err = s.AddArea(entry.Name, polygon, entry.Value.Material, entry.Where)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// AddArea names a region, and lays it in a material unless that is empty.
func (s *Site) AddArea(name string, area geom.Polygon, material string, where source.Where) error {
	if _, taken := s.Areas[name]; taken {
		return source.Errorf(where.Name(), "%q already names an area", name).WithHint("blocks, areas and the terrain share their names; rename this one")
	}
	s.Areas[name] = area
	s.Claims = append(s.Claims, layout.Claim{Kind: layout.Scenery, Name: name, Where: where, Area: area, Draped: true})
	if material == "" {
		return nil
	}
	return terrain.Inlay(s.c, s.Layout, []terrain.Patch{{Area: area, Material: material}}, where.Field("material"))
}

func (a Area) polygon() (geom.Polygon, error) {
	const sides = 48
	var ring geom.Ring
	at, forms := geom.V2(a.At), 0
	if a.Radius > 0 {
		for i := range sides {
			ring = append(ring, geom.Vec2{X: a.Radius}.Turned(float64(i)*360/sides).Add(at))
		}
		forms++
	}
	if a.Size != nil {
		ring = geom.RectangleAround(at, geom.V2(*a.Size))
		forms++
	}
	for _, corner := range a.Outline {
		ring = append(ring, geom.V2(corner).Add(at))
	}
	if forms+min(1, len(a.Outline)) != 1 {
		return geom.Polygon{}, source.Errorf(a.Where, "an area needs exactly one shape").WithHint("give it an `outline`, a `radius` or a `size`")
	}
	if len(ring) > maxCorners {
		return geom.Polygon{}, source.Errorf(a.Where, "the outline has more than the limit of %d corners", maxCorners).WithHint("simplify it, or split it in two")
	}
	polygon := geom.Polygon{Outline: ring}.Cleaned(1e-3)
	if flaw := polygon.Flaw(); flaw != nil {
		return polygon, source.Errorf(a.Where.Field("outline"), "%v", flaw).WithHint("list three or more corners in order round the area")
	}
	return polygon, nil
}
