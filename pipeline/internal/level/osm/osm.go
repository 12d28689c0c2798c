// Package osm fills a level from an OpenStreetMap extract. Package extract reads the file and package
// townplan works out the town; this one hands the town to the generators that authored levels use.
package osm

import (
	"cmp"
	"errors"
	"math"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/level/osm/townplan"
	"github.com/kiln/kiln/pipeline/internal/level/road"
	"github.com/kiln/kiln/pipeline/internal/level/terrain"
	"github.com/kiln/kiln/pipeline/internal/model/roof"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// credit is the notice that the Open Database License asks for.
const credit = "Map data © OpenStreetMap contributors, available under the Open Database License (ODbL): https://www.openstreetmap.org/copyright"

// Definition is a level's osm section.
type Definition struct {
	Where  source.Where
	File   source.Path `is:"required,short" doc:"An OpenStreetMap extract, as XML, Overpass JSON or PBF. It may be packed with gzip or bzip2."`
	Origin *[2]float64 `min:"-180" max:"180" doc:"The [latitude, longitude] that lands on at. The default is the middle of the town."`
	At     [2]float64  `min:"-20000" max:"20000" doc:"Where the origin lands, as [x, z]."`
	Size   *[2]float64 `min:"1" max:"16000" doc:"Keeps only this many metres round the origin, from west to east and from north to south."`
	Drive  string      `enum:"left,right" doc:"The side of the road that traffic keeps to, in place of the level's."`
	Roof   roof.Shape  `doc:"Gives every building this roof, whatever the map says."`
	Ground string      `doc:"The material of the ground, in a level with no terrain. The default is pavement in a dense town, and else grass."`
	Tree   string      `default:"nature/oak" doc:"The model that stands at each mapped tree, or none."`
}

// Module lists the steps of the package.
func Module() project.Module { return project.Module{Steps: []engine.Runner{planStep, cellStep}} }

// Add builds a map into a layout. It fails for a file that cannot be read, and never for one element.
func Add(c *project.Context, l *layout.Layout, def Definition) error {
	town, err := def.plan(c, l.Key.With("osm"))
	if err != nil {
		return err
	}
	l.Level.Credits = append(l.Level.Credits, credit)
	l.Level.Projection = &town.Projection
	area := 0.0
	for i := range town.Buildings {
		area += town.Buildings[i].Area()
	}
	l.Stats["buildings"] += float64(len(town.Buildings))
	l.Stats["building_area"] += math.Round(area)

	if err := def.addGround(c, l, town, area); err != nil {
		return err
	}
	if len(town.Roads) > 0 {
		faults, err := road.AddMapped(c, l, road.Map{Where: def.Where, Drive: cmp.Or(def.Drive, l.Drive), Ways: town.Roads, Restrictions: town.Restrictions})
		if err != nil {
			return err
		}
		merge(town.Faults, faults)
	}
	err = errors.Join(def.addTrees(c, l, town.Trees), def.addBuildings(c, l, town))
	report(c, def.File.Where, town.Faults)
	return err
}

func (def Definition) addGround(c *project.Context, l *layout.Layout, town *townplan.Town, built float64) error {
	if !l.HasTerrain() {
		// Between the houses of a suburb lie gardens, and between the blocks of a city, paving.
		const dense = 0.17
		usual, size := "grass", town.Most.Sub(town.Least)
		if built > dense*size.X*size.Z {
			usual = "pavement"
		}
		if err := terrain.AddFlat(c, l, town.Least, town.Most, cmp.Or(def.Ground, usual), def.Where); err != nil {
			return err
		}
	}
	patches := make([]terrain.Patch, len(town.Areas))
	for i, area := range town.Areas {
		patches[i] = terrain.Patch{Area: area.Outline, Material: area.Material}
		if area.Material == townplan.Water {
			l.Claims = append(l.Claims, layout.Claim{Kind: layout.Water, Name: area.Name, Where: def.Where, Area: area.Outline, Draped: true})
		}
	}
	return terrain.Inlay(c, l, patches, kit.Standard)
}

func (def Definition) options(key exact.Key) (townplan.Options, error) {
	if def.Origin != nil && math.Abs(def.Origin[0]) > 89 {
		return townplan.Options{}, source.Errorf(def.Where.Field("origin"), "a latitude of %v is at or past the pole", def.Origin[0]).
			WithHint("origin is [latitude, longitude], in that order")
	}
	return townplan.Options{Origin: def.Origin, At: geom.V2(def.At), Size: def.Size, Roof: def.Roof, Key: key}, nil
}
