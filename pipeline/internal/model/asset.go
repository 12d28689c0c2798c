package model

import (
	"strconv"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// readAsset makes every variant of a document, so that none holds a mistake that only a level would find.
func readAsset(c *project.Context, doc *source.Doc) ([]outcome, error) {
	family, err := docFamily(c, doc)
	if err != nil {
		return nil, err
	}
	return family.all(c)
}

// buildModel ships a model's first variant.
func buildModel(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	outcomes, err := readAsset(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	built := outcomes[0].Built
	meshes, stats, err := bake.Model(c, doc.ID, built)
	if err != nil {
		return wire.Asset{}, err
	}
	data, err := c.ShipJSON(doc.ID+".json", wire.Model{
		Name: doc.Name, Bounds: prefab.WireBounds(built.Bounds()), Meshes: meshes, Fixtures: built.Fixtures, Rig: built.Described(), Data: built.Data,
	})
	return wire.Asset{Files: map[string]wire.Ref{"mesh": meshes.Mesh, "data": data}, Stats: stats}, err
}

// buildBuilding ships every variant. Its stats are those of the costliest.
func buildBuilding(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	outcomes, err := readAsset(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	building := wire.Building{Variants: make([]wire.Variant, len(outcomes))}
	err = c.Each(len(outcomes), func(i int) (err error) {
		building.Variants[i], err = outcomes[i].ship(c)
		return err
	})
	if err == nil {
		building.Listing, err = outcomes[0].listing(building.Variants)
	}
	if err != nil {
		return wire.Asset{}, err
	}
	stats := wire.Stats{"variants": float64(len(outcomes))}
	for _, variant := range building.Variants {
		for name, value := range variant.Stats {
			stats[name] = max(stats[name], value)
		}
	}
	file, err := c.ShipJSON(doc.ID+".json", building)
	return wire.Asset{Files: map[string]wire.Ref{buildingKind: file}, Stats: stats}, err
}

// ship bakes a building's variant and its construction stages.
func (o outcome) ship(c *project.Context) (shipped wire.Variant, err error) {
	name := o.id + "/" + o.title()
	shipped = wire.Variant{
		Name: o.title(), Tier: o.tiers[o.tier].number, Design: o.designs[o.design].Name, Variant: o.draw,
		Lot: o.Lot, Bounds: prefab.WireBounds(o.Bounds()), Fixtures: o.Fixtures, Marks: o.marks, Data: o.Data,
	}
	if shipped.Meshes, shipped.Stats, err = bake.Model(c, name, o.Built); err != nil {
		return shipped, err
	}
	for stage := 1; stage <= o.building.Stages; stage++ {
		built, err := o.stage(c, o.progress(stage))
		if err != nil {
			return shipped, err
		}
		meshes, _, err := bake.Model(c, name+".stage-"+strconv.Itoa(stage), built)
		if err != nil {
			return shipped, err
		}
		shipped.Stages = append(shipped.Stages, wire.Stage{Progress: exact.Round(o.progress(stage), 4), Mesh: meshes.Mesh, Colliders: built.Colliders})
	}
	return shipped, nil
}

// listing is the family's row of the catalogue.
func (f *Family) listing(variants []wire.Variant) (wire.Listing, error) {
	b := &f.building
	listing := wire.Listing{Name: f.name, Tags: b.Tags, Ladder: b.Ladder, Designs: f.wireDesigns()}
	var err error
	for i, tier := range f.tiers {
		row := wire.Tier{Tier: tier.number}
		for _, v := range variants {
			if v.Tier != tier.number {
				continue
			}
			if row.Lot == [2]float64{} {
				row.Marks = v.Marks
			}
			row.Lot = [2]float64{max(row.Lot[0], v.Lot[0]), max(row.Lot[1], v.Lot[1])}
		}
		scope := variant{Family: f, tier: i, draw: 1}.scope(0)
		if row.Data, err = readData(scope, b.Data, tier.Data); err != nil {
			return listing, err
		}
		listing.Tiers = append(listing.Tiers, row)
	}
	listing.Lot, listing.Marks = listing.Tiers[0].Lot, listing.Tiers[0].Marks
	scope := variant{Family: f, draw: 1}.scope(0)
	if listing.WalkIn, err = b.WalkIn.Decode(scope); err != nil {
		return listing, err
	}
	listing.Data, err = readData(scope, b.Data)
	return listing, err
}
