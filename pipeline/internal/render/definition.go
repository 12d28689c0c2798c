package render

import (
	"maps"
	"slices"

	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Definition is a sprite's `render` field: what to draw, and how.
type Definition struct {
	Where   source.Where
	Use     string                     `is:"required,short" doc:"The building or model to draw."`
	Params  source.Params              `doc:"Values for its params."`
	Paint   source.Named[source.Color] `doc:"Colours for its paint groups."`
	Tier    int                        `min:"1" doc:"The building's tier. The default is its first."`
	Design  string                     `doc:"The building's design. The default is its first."`
	Variant int                        `min:"1" doc:"Which of the design's draws to show, counted from 1."`
	Stage   int                        `min:"1" doc:"A construction stage, counted from 1. The default is the finished building."`
	Shot
}

// Choice is the variant that the definition names.
func (d Definition) Choice() prefab.Choice {
	return prefab.Choice{Tier: d.Tier, Design: d.Design, Variant: d.Variant, Stage: d.Stage}
}

// Dress paints a prefab as the definition says. It refuses a group that the prefab lacks.
func (d Definition) Dress(p *prefab.Prefab) (prefab.Dress, error) {
	dress, groups := prefab.Dress{Paint: map[string]prefab.Color{}}, FactoryColors(p, prefab.Dress{})
	for _, paint := range d.Paint {
		if _, ok := groups[paint.Name]; !ok {
			return dress, source.Unknown(paint.Where, "paint group", paint.Name, slices.Sorted(maps.Keys(groups)))
		}
		dress.Paint[paint.Name] = prefab.FromSRGB(paint.Value)
	}
	return dress, nil
}
