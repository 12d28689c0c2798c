package content

import (
	"context"
	"encoding/json"

	"github.com/kiln/kiln/internal/wire"
)

// Listing is what a city builder needs to know of a building before it loads one.
type Listing struct {
	Name string
	// Lot is the width and the depth of the first tier's ground, and Marks are that tier's too.
	Lot   [2]float64
	Marks []Anchor
	Tags  []string
	// Ladder is shared by buildings that do one job at different sizes.
	Ladder string
	WalkIn bool
	// Tiers rise, and Designs are sorted by name. Neither is empty.
	Tiers   []Tier
	Designs []Design
	// Data is the building's own, with no tier's or design's laid over it.
	Data json.RawMessage
}

// Tier is one level that a building grows through.
type Tier struct {
	Tier int
	// Lot holds every variant of the tier. Marks are those of its first.
	Lot   [2]float64
	Marks []Anchor
	// Data is the building's, with the tier's laid over it.
	Data json.RawMessage
}

// Design is one look of a building, with its share of the placements.
type Design struct {
	Name   string
	Weight float64
}

// Catalogue lists every building, sorted by name. A build with no building has none: the error is ErrNotFound.
func (c *Content) Catalogue(ctx context.Context) ([]Listing, error) {
	var w wire.Catalogue
	if err := c.readRole(ctx, "index/catalogue", "catalogue", &w); err != nil {
		return nil, err
	}
	return converted(w.Buildings, listingOf), nil
}

func listingOf(l wire.Listing) Listing {
	return Listing{
		Name: l.Name, Lot: l.Lot, Marks: converted(l.Marks, anchorOf), Tags: l.Tags, Ladder: l.Ladder, WalkIn: l.WalkIn, Data: l.Data,
		Tiers:   converted(l.Tiers, func(t wire.Tier) Tier { return Tier{t.Tier, t.Lot, converted(t.Marks, anchorOf), t.Data} }),
		Designs: converted(l.Designs, func(d wire.Design) Design { return Design(d) }),
	}
}
