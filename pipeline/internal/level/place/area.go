package place

import (
	"errors"
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Area is a named region of the ground.
type Area struct {
	layout.Shape
	Material string `doc:"Lays the terrain there in another material, as for a square or a beach."`
}

// AddAreas adds a level's areas.
func (s *Site) AddAreas(areas source.Named[Area]) error {
	var errs []error
	for _, entry := range areas.Sorted() {
		polygon, err := entry.Value.Polygon("an area")
		if err == nil {
			err = s.LayArea(entry.Name, entry.Value.Material, entry.Where, polygon)
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

// LayArea names some regions, and lays them in a material unless that is empty.
func (s *Site) LayArea(name, material string, where source.Where, regions ...geom.Polygon) error {
	if err := s.AddArea(name, where, regions...); err != nil || material == "" {
		return err
	}
	var patches []terrain.Patch
	for _, region := range regions {
		patches = append(patches, terrain.Patch{Area: region, Material: material})
	}
	return terrain.Inlay(s.c, s.Layout, patches, where.Field("material"))
}

// Regions finds a block, an area or a pad.
func (s *Site) Regions(name model.Word) ([]geom.Polygon, error) {
	if regions, found := s.Areas[name.Text]; found {
		return regions, nil
	}
	return nil, s.unknown(name.Where, "block or area", name.Text, slices.Sorted(maps.Keys(s.Areas)))
}
