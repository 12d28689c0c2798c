package content

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
)

// Building is every variant of a building, each in its own frame with its front towards +Z.
type Building struct {
	Listing
	// Variants run by tier, then by design, then by draw.
	Variants []Variant
}

// Variant is one tier of one design, with one set of draws.
type Variant struct {
	// Name is what a level's Placement calls it, such as "2-modern-3".
	Name   string
	Tier   int
	Design string
	// Draw counts from 1.
	Draw   int
	Lot    [2]float64
	Bounds Bounds
	Forms
	Fixtures
	// Marks are the doors, gates, platforms and docks that something outside the lot must reach.
	Marks []Anchor
	// Stages rise towards the finished building.
	Stages []Stage
	// Data is the building's, with the tier's and then the design's laid over it.
	Data json.RawMessage
}

// Stage is a variant under construction. Progress is above 0 and below 1.
type Stage struct {
	Progress  float64
	Mesh      Ref
	Colliders []Collider
}

// Building loads building/<name>.
func (c *Content) Building(ctx context.Context, name string) (*Building, error) {
	var w wire.Building
	if err := c.readRole(ctx, "building/"+name, "building", &w); err != nil {
		return nil, err
	}
	return &Building{listingOf(w.Listing), converted(w.Variants, variantOf)}, nil
}

// Variant finds a variant by name.
func (b *Building) Variant(name string) (Variant, bool) {
	return find(b.Variants, func(v Variant) bool { return v.Name == name })
}

// Pick gives a lot of the game's own a variant of some tier, with designs drawn by weight. The same
// lot keeps its design as it changes tier, and a new design takes only its own share of the lots.
// It reports false when the building has no such tier.
func (b *Building) Pick(lot string, tier int) (Variant, bool) {
	if len(b.Designs) == 0 {
		return Variant{}, false
	}
	key := exact.Key(0).With(lot)
	design := b.Designs[key.With("design").Pick(len(b.Designs), func(i int) (string, float64) { return b.Designs[i].Name, b.Designs[i].Weight })]
	draws := slices.DeleteFunc(slices.Clone(b.Variants), func(v Variant) bool { return v.Tier != tier || v.Design != design.Name })
	if len(draws) == 0 {
		return Variant{}, false
	}
	return draws[key.With("variant").Pick(len(draws), func(i int) (string, float64) { return strconv.Itoa(i), 1 })], true
}

// StageAt is the stage to show at some progress of construction, from 0 to 1: the latest that has been
// reached, or else the first. From 1, or with no stages, the building is finished and it reports false.
func (v Variant) StageAt(progress float64) (stage Stage, building bool) {
	if !(progress < 1) {
		return stage, false
	}
	for i, each := range v.Stages {
		if i == 0 || each.Progress <= progress {
			stage, building = each, true
		}
	}
	return stage, building
}

// MeshAt is the mesh of StageAt, or of the finished building.
func (v Variant) MeshAt(progress float64) Ref {
	if stage, building := v.StageAt(progress); building {
		return stage.Mesh
	}
	return v.Mesh
}

func variantOf(v wire.Variant) Variant {
	return Variant{
		Name: v.Name, Tier: v.Tier, Design: v.Design, Draw: v.Variant, Lot: v.Lot, Bounds: Bounds(v.Bounds),
		Forms: formsOf(v.Meshes), Fixtures: fixturesOf(v.Fixtures), Marks: converted(v.Marks, anchorOf), Data: v.Data,
		Stages: converted(v.Stages, func(s wire.Stage) Stage {
			return Stage{s.Progress, Ref(s.Mesh), fixturesOf(wire.Fixtures{Colliders: s.Colliders}).Colliders}
		}),
	}
}
