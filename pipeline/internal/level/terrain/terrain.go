package terrain

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	shaping "github.com/kiln/kiln/internal/relief"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/geom"
	"github.com/kiln/kiln/pipeline/internal/kit"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// The limits of a terrain. The largest takes about a minute to build.
const (
	maxSamples     = 4096 * 4096
	maxCells       = 256 * 256
	maxCellSamples = 1024
	minSide        = 0.1
)

// Module lists the steps of the package.
func Module() project.Module {
	return project.Module{Steps: []engine.Runner{heightmapStep, cellStep, horizonStep}}
}

// Add gives a layout its ground, which is meshed once every section has graded it.
func Add(c *project.Context, l *layout.Layout, def Definition) error {
	x, z, latticeErr := def.lattice(l.Batch.Cell)
	shape, landErr := def.land(c, l)
	biomes, biomeErr := def.biomes(c, shape.flat())
	if err := errors.Join(latticeErr, landErr, biomeErr); err != nil {
		return err
	}
	liquids, err := shape.liquids(c)
	if err != nil {
		return err
	}
	g := newGround(shape, x, z)
	g.where, g.biomes, g.liquids = def.Where, biomes, liquids
	g.detailed = c.Detailed()
	g.horizon = def.Horizon
	g.causes = append(g.causes, def, shape.key, l.Batch.Cell, biomes, liquids, g.detailed)
	l.Ground = g
	corner := geom.V2(def.Origin)
	l.Areas[layout.Everywhere] = []geom.Polygon{{Outline: geom.Rectangle(corner, corner.Add(geom.V2(def.Size)))}}
	return nil
}

// Mesh adds a piece for each cell of a layout's terrain, if it has one.
func Mesh(c *project.Context, l *layout.Layout) error {
	g, drawn := l.Ground.(*ground)
	if !drawn {
		return nil
	}
	shape, err := digestOf(g.causes...)
	if err != nil {
		return err
	}
	done, pieces := finished{g, shape}, make([]layout.Piece, g.x.cells()*g.z.cells())
	err = c.Each(len(pieces), func(i int) error {
		column, row := i%g.x.cells(), i/g.x.cells()
		lo, hi := spanOf(g.x.slice(column), g.z.slice(row))
		blob, err := done.kept(c, fmt.Sprint("cell ", i), lo, hi, func(c *project.Context) (store.Blob, error) {
			return cellStep.Run(c, g.cell(column, row))
		})
		pieces[i] = layout.Piece{Name: "terrain", Where: g.where, Cell: [2]int{g.x.firstCell + column, g.z.firstCell + row}, Prefab: blob}
		return err
	})
	l.Pieces = append(l.Pieces, pieces...)
	if err != nil || g.horizon == 0 {
		return err
	}
	return done.meshHorizon(c, l)
}

// AddFlat is Add for level ground of one material between two corners.
func AddFlat(c *project.Context, l *layout.Layout, lo, hi geom.Vec2, material string, where source.Where) error {
	// This ground is not the author's, who may give an area its name.
	defer delete(l.Areas, layout.Everywhere)
	return Add(c, l, Definition{Where: where, Origin: lo.Array(), Size: hi.Sub(lo).Array(), Material: material})
}

func (def Definition) lattice(cell float64) (x, z axis, err error) {
	lo, size := geom.V2(def.Origin), geom.V2(def.Size)
	hi := lo.Add(size)
	step := min(cell, max(2, max(size.X, size.Z)/1024))
	if def.Step != nil {
		step = def.Step.Value
	}
	switch {
	case max(-lo.X, -lo.Z, hi.X, hi.Z)+def.Horizon > layout.MaxExtent:
		err = source.Errorf(def.Where.Field("size"), "the terrain reaches past the limit of %d m from the origin", layout.MaxExtent).
			WithHint("make it smaller, or centre it with `origin`")
	case min(size.X, size.Z) < minSide:
		err = source.Errorf(def.Where.Field("size"), "the terrain is less than %g m across", minSide).WithHint("sizes are in metres")
	case math.Ceil(size.X/cell)*math.Ceil(size.Z/cell) > maxCells:
		err = source.Errorf(def.Where.Field("size"), "the terrain covers more than the limit of %d cells", maxCells).
			WithHint("make it smaller, or raise `batch.cell`")
	case step <= 0 || size.X/step*size.Z/step > maxSamples || min(cell, max(size.X, size.Z))/step > maxCellSamples:
		err = source.Errorf(def.Where.Field("step"), "a step of %g m is past the limit of %d samples in all and %d along a cell", step, maxSamples, maxCellSamples).
			WithHint("use a larger step")
	default:
		x, z = newAxis(lo.X, hi.X, cell, step), newAxis(lo.Z, hi.Z, cell, step)
	}
	return x, z, err
}

func (def Definition) land(c *project.Context, l *layout.Layout) (land, error) {
	shape := land{key: l.Key.With("terrain")}
	err := shape.addHeightmap(c, def)
	if noise := def.Noise; noise != nil {
		shape.reliefs = append(shape.reliefs, reliefOf(shaping.Hills(wire.Noise(*noise), shape.key)))
	}
	flood := func(material string, level *float64) {
		if level != nil {
			shape.sheets = append(shape.sheets, sheet{material, func(geom.Vec2) float64 { return *level }})
		}
	}
	flood("water", def.Water)
	flood("lava", def.Lava)
	err = errors.Join(err, shape.addFeatures(def.Features))
	return shape, err
}

// liquids gives each material that a sheet is made of, once.
func (l *land) liquids(c *project.Context) ([]liquid, error) {
	var liquids []liquid
	for _, s := range l.sheets {
		if slices.ContainsFunc(liquids, func(have liquid) bool { return have.Name == s.material }) {
			continue
		}
		material, err := kit.Material(c, s.material, kit.Standard)
		if err != nil {
			return nil, err
		}
		liquids = append(liquids, liquid{Name: s.material, Material: material})
	}
	return liquids, nil
}

// biomes gives the materials of the ground, from the bottom one up.
func (def Definition) biomes(c *project.Context, flat bool) ([]biome, error) {
	listed := []Biome{{Where: def.Where, Material: cmp.Or(def.Material, "grass")}}
	switch {
	case len(def.Biomes) > 0:
		listed = append(listed, def.Biomes...)
	case def.Material == "" && !flat:
		listed = append(listed, Biome{Where: def.Where, Material: "moss", Steeper: new(19.0)})
		if def.Water != nil {
			listed = append(listed, Biome{Where: def.Where, Material: "sand", Below: new(*def.Water + 0.5)})
		}
		listed = append(listed, Biome{Where: def.Where, Material: "rock", Steeper: new(36.0)})
	}
	var biomes []biome
	var errs []error
	for _, b := range listed {
		material, err := kit.Material(c, b.Material, b.Where.Field("material"))
		resolved := biome{material, bandOf(b.Above, b.Below), bandOf(b.Steeper, b.Flatter)}
		if resolved.Heights[0] >= resolved.Heights[1] || resolved.Slopes[0] >= resolved.Slopes[1] {
			errs = append(errs, source.Errorf(b.Where, "no ground can meet the conditions of this biome").
				WithHint("`above` must be less than `below`, and `steeper` less than `flatter`"))
		}
		biomes = append(biomes, resolved)
		errs = append(errs, err)
	}
	return biomes, errors.Join(errs...)
}
