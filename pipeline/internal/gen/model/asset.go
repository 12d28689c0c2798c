package model

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/kiln/kiln/internal/exact"
	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/bake"
	"github.com/kiln/kiln/pipeline/internal/prefab"
	"github.com/kiln/kiln/pipeline/internal/project"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// buildModel ships a model's first variant. The others appear only in levels, but all are checked.
func buildModel(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	family, err := docFamily(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	outcomes, err := family.all(c)
	if err != nil {
		return wire.Asset{}, err
	}
	built := outcomes[0].Built
	meshes, stats, err := bake.Model(c, doc.ID, built)
	if err != nil {
		return wire.Asset{}, err
	}
	data, err := c.ShipJSON(doc.ID+".json", wire.Model{
		Name: doc.Name, Bounds: prefab.WireBounds(built.Bounds()), Meshes: meshes, Fixtures: built.Fixtures, Rig: built.Rig, Data: built.Data,
	})
	return wire.Asset{Files: map[string]wire.Ref{"mesh": meshes.Mesh, "far": meshes.Far, "data": data}, Stats: stats}, err
}

func buildBuilding(c *project.Context, doc *source.Doc) (wire.Asset, error) {
	family, err := docFamily(c, doc)
	if err != nil {
		return wire.Asset{}, err
	}
	outcomes, err := family.all(c)
	if err != nil {
		return wire.Asset{}, err
	}
	file := wire.Building{Variants: make([]wire.Variant, len(outcomes))}
	if err := c.Each(len(outcomes), func(i int) (err error) {
		file.Variants[i], err = outcomes[i].ship(c)
		return err
	}); err != nil {
		return wire.Asset{}, err
	}
	if file.Listing, err = family.listing(file.Variants); err != nil {
		return wire.Asset{}, err
	}
	// Each figure is that of the variant in which it is highest.
	stats := wire.Stats{"variants": float64(len(outcomes))}
	for _, variant := range file.Variants {
		for name, figure := range variant.Stats {
			stats[name] = max(stats[name], figure)
		}
	}
	ref, err := c.ShipJSON(doc.ID+".json", file)
	return wire.Asset{Files: map[string]wire.Ref{buildingKind: ref}, Stats: stats}, err
}

// ship bakes a variant and its stages. Variants that came out alike share their files.
func (o outcome) ship(c *project.Context) (wire.Variant, error) {
	meshes, stats, err := bake.Model(c, o.id, o.Built)
	if err != nil {
		return wire.Variant{}, err
	}
	v := wire.Variant{
		Name: o.Variant, Tier: o.tiers[o.tier].number, Design: o.designs[o.design].Name, Variant: o.draw, Lot: o.Lot,
		Bounds: prefab.WireBounds(o.Bounds()), Meshes: meshes, Fixtures: o.Fixtures, Marks: o.marks, Stats: stats, Data: o.Data,
	}
	for stage := 1; stage <= o.building.Stages; stage++ {
		shell, err := o.stage(c, o.progress(stage))
		if err != nil {
			return v, err
		}
		if meshes, _, err = bake.Model(c, o.id+".stage", shell); err != nil {
			return v, err
		}
		v.Stages = append(v.Stages, wire.Stage{Progress: exact.Round(o.progress(stage), 4), Mesh: meshes.Mesh})
	}
	return v, nil
}

func (f *Family) listing(variants []wire.Variant) (wire.Listing, error) {
	b := &f.building
	listing := wire.Listing{Name: f.name, Tags: b.Tags, Ladder: b.Ladder, WalkIn: b.WalkIn}
	for _, design := range f.designs {
		listing.Designs = append(listing.Designs, wire.Design{Name: design.Name, Weight: design.Value.Weight})
	}
	errs := make([]error, len(f.tiers)+1)
	for i, tier := range f.tiers {
		entry := wire.Tier{Tier: tier.number}
		for _, v := range slices.Backward(variants) {
			if v.Tier == tier.number {
				entry.Lot, entry.Marks = [2]float64{max(entry.Lot[0], v.Lot[0]), max(entry.Lot[1], v.Lot[1])}, v.Marks
			}
		}
		entry.Data, errs[i+1] = readData(variant{Family: f, tier: i, draw: 1}.scope(0), b.Data, tier.Data)
		listing.Tiers = append(listing.Tiers, entry)
	}
	listing.Lot, listing.Marks = listing.Tiers[0].Lot, listing.Tiers[0].Marks
	listing.Data, errs[0] = readData(variant{Family: f, draw: 1}.scope(0), b.Data)
	return listing, errors.Join(errs...)
}

func buildCatalogue(c *project.Context, assets map[string]wire.Asset) (*wire.Asset, error) {
	var catalogue wire.Catalogue
	for _, id := range slices.Sorted(maps.Keys(assets)) {
		ref, isBuilding := assets[id].Files[buildingKind]
		if !isBuilding {
			continue
		}
		text, err := c.ReadRef(ref)
		if err != nil {
			return nil, err
		}
		var listing wire.Listing
		if err := json.Unmarshal(text, &listing); err != nil {
			return nil, err
		}
		catalogue.Buildings = append(catalogue.Buildings, listing)
	}
	if len(catalogue.Buildings) == 0 {
		return nil, nil
	}
	ref, err := c.ShipJSON("index/catalogue.json", catalogue)
	return &wire.Asset{Files: map[string]wire.Ref{"catalogue": ref}, Stats: wire.Stats{"buildings": float64(len(catalogue.Buildings))}}, err
}
