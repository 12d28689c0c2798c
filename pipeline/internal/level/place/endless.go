package place

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/layout"
	"github.com/kiln/kiln/pipeline/internal/model"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Endless is the fields of Props that hold for a scatter over ground with no edges.
type Endless struct {
	Where   source.Where
	Use     source.Choice          `is:"required" doc:"A model, or several with weights to pick from."`
	Spacing float64                `default:"10" min:"2" max:"10000" doc:"The usual distance between them."`
	Clumps  float64                `is:"positive" max:"10000" doc:"Gathers them into woods and clearings about this many metres across."`
	Above   *float64               `doc:"Keeps to ground above this height."`
	Below   *float64               `doc:"Keeps to ground below this height."`
	Flatter *float64               `min:"0" max:"90" doc:"Keeps to slopes under this many degrees."`
	Avoid   []string               `enum:"roads,buildings,water" doc:"They keep out of water unless this is written without it. They always make way for ground that a game levels."`
	Chance  model.Odds             `default:"1" doc:"The chance that each one is there."`
	Turn    source.Later[*float64] `doc:"Degrees anticlockwise, or a range. The default is at random."`
	Scale   source.Later[*float64] `min:"0.01" max:"100" doc:"One factor, or a range that gives each its own."`
}

// Describe adds a scatter to a land, with a baked model for each variant that it uses.
func (s *Site) Describe(name string, def Endless, into *wire.Land) error {
	scatter := wire.Scatter{
		Name: name, Spacing: def.Spacing, Clumps: def.Clumps, Chance: float64(def.Chance), Above: def.Above, Below: def.Below, Flatter: def.Flatter,
		Dry: def.Avoid == nil || slices.Contains(def.Avoid, layout.Water),
	}
	scale, err := s.spread(def.Scale)
	if err != nil {
		return err
	}
	scatter.Scale = *cmp.Or(scale, &wire.Spread{Ends: [2]float64{1, 1}})
	if scatter.Turn, err = s.spread(def.Turn); err != nil {
		return err
	}
	for _, use := range def.Use.Names() {
		models, err := s.landModels(model.Word{Text: use, Where: def.Where.Field("use")}, into)
		if err != nil {
			return err
		}
		scatter.Uses = append(scatter.Uses, wire.LandUse{Name: use, Weight: def.Use[use], Models: models})
	}
	into.Scatters = append(into.Scatters, scatter)
	return nil
}

// spread reads a number or a range, which are the draws that a runtime can make.
func (s *Site) spread(written source.Later[*float64]) (*wire.Spread, error) {
	node := written.Node
	if node == nil {
		return nil, nil
	}
	scope := source.NewScope(s.Key)
	value, err := written.Decode(scope)
	switch {
	case err != nil || value == nil:
		return nil, err
	case !scope.Drew():
		return &wire.Spread{Ends: [2]float64{*value, *value}}, nil
	case node.Get("range") == nil:
		return nil, source.Errorf(node.Where(), "a land's props can draw only from a range").WithHint("write a number, or {range: [0.8, 1.3]}")
	}
	spread := &wire.Spread{Name: node.Where().DrawName()}
	errs := []error{source.Decode(node.Get("range"), scope, &spread.Ends)}
	// Each end must be a value that the field could have.
	for _, written.Node = range node.Get("range").Items {
		_, err := written.Decode(scope)
		errs = append(errs, err)
	}
	return spread, errors.Join(errs...)
}

// landModels gives the index of each variant of a model, and bakes those that the land lacks.
func (s *Site) landModels(use model.Word, into *wire.Land) (indices []int, err error) {
	f, err := s.family(use)
	if err != nil {
		return nil, err
	}
	if f.IsBuilding() {
		return nil, source.Errorf(use.Where, "%q is a building, and a land scatters only models", use.Text).WithHint("a game adds buildings to a district")
	}
	for draw := 1; draw <= f.Draws(s.c); draw++ {
		built, err := f.Resolve(s.c, model.Request{Choice: prefab.Choice{Variant: draw}, Where: use.Where})
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("%s-%d", built.Use, draw)
		index := slices.IndexFunc(into.Models, func(m wire.LandModel) bool { return m.Name == name })
		if index < 0 {
			meshes, _, err := bake.Model(s.c, "land/"+into.Name+"/"+name, built)
			if err != nil {
				return nil, err
			}
			t := Thing{stance: stance{shape: s.shapeOf(built, false)}}
			index = len(into.Models)
			into.Models = append(into.Models, wire.LandModel{
				Model: wire.Model{Name: name, Bounds: prefab.WireBounds(t.bounds), Meshes: meshes, Fixtures: built.Fixtures, Data: built.Data},
				Use:   built.Use, Foot: [2][2]float64{t.base.Min.Plan().Array(), t.base.Max.Plan().Array()}, Solid: t.small(),
			})
		}
		indices = append(indices, index)
	}
	return indices, nil
}
