package model

import (
	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
)

// Choices lists the family's variants and stages, and makes none of them.
func (f *Family) Choices(c *project.Context) prefab.Choices {
	all := prefab.Choices{Designs: f.wireDesigns()}
	for i, tier := range f.tiers {
		for k, design := range f.designs {
			for draw := range (variant{Family: f, tier: i, design: k}).draws(c) {
				all.Variants = append(all.Variants, prefab.Choice{Tier: tier.number, Design: design.Name, Variant: draw + 1})
			}
		}
	}
	for stage := range f.building.Stages {
		all.Stages = append(all.Stages, exact.Round(f.progress(stage+1), 4))
	}
	return all
}

func (f *Family) wireDesigns() (designs []wire.Design) {
	for _, design := range f.designs {
		designs = append(designs, wire.Design{Name: design.Name, Weight: design.Value.Weight})
	}
	return designs
}
