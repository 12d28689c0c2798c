package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/model/assembly"
	"github.com/kiln/kiln/pipeline/internal/model/building"
	"github.com/kiln/kiln/pipeline/internal/model/vehicle"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// drafted is a variant's stored recipe.
type drafted struct {
	Params assembleParams
	// Bare is the recipe of a building's stages.
	Bare store.Blob
	Rig  vehicle.Definition
	// Random is set when anything was drawn, so that another draw could differ.
	Random   bool
	TookLot  bool
	Marks    []wire.Anchor
	Warnings []source.Diagnostic
}

// draft writes the variant's recipe.
func (v variant) draft(c *project.Context, args arguments) (*drafted, error) {
	remember := project.Memo[*drafted]
	if v.IsBuilding() {
		remember = project.Kept[*drafted]
	}
	// A warning may point at a param, so the same value written elsewhere is another draft.
	key := v.key("model.draft ", args)
	for _, param := range args.params {
		key += " " + string(param.Where)
	}
	return remember(c, key, func(c *project.Context) (*drafted, error) {
		if v.IsBuilding() {
			// A building's family follows from its document alone.
			c.Doc(buildingKind, v.name)
		}
		d := newDrafter(c)
		d.givenLot = args.lot
		recipe, err := d.recipe(v, v.scope(0).WithParams(args.params), args.walkIn)
		if err != nil {
			return nil, err
		}
		text, err := json.Marshal(recipe)
		if err != nil {
			return nil, err
		}
		result := &drafted{Rig: d.rig, TookLot: d.tookLot, Random: slices.ContainsFunc(d.scopes, (*source.Scope).Drew), Warnings: d.warnings}
		result.Marks = slices.DeleteFunc(slices.Clone(recipe.Anchors), func(a wire.Anchor) bool { return !slices.Contains(markKinds, a.Kind) })
		result.Params.Imports = store.Mentioned(text)
		result.Params.Recipe, err = c.Put(text)
		if err == nil && v.building.Stages > 0 {
			result.Bare, err = c.PutJSON(recipe.Bare())
		}
		return result, err
	})
}

// recipe drafts a variant. chosen is a placement's say on whether it is walked into, if it has one.
func (d *drafter) recipe(v variant, scope *source.Scope, chosen *bool) (*assembly.Recipe, error) {
	look, err := Painted{}.lookOr(d.c, "plaster")
	if err != nil {
		return nil, err
	}
	b := &v.building
	walkIn, err := b.WalkIn.Decode(scope)
	if err != nil {
		return nil, err
	}
	if chosen != nil {
		walkIn, d.furnished = *chosen, true
	}
	r := &assembly.Recipe{Where: b.Where, Building: v.IsBuilding(), WalkIn: walkIn, Budget: b.Budget.Triangles}
	var itemsErr, lotErr, dataErr error
	rigErr := d.readRig(v.model, scope)
	d.ownLot, lotErr = v.lot(scope)
	r.Items, r.Anchors, itemsErr = d.variant(v, setting{scope: scope, look: look, walkIn: walkIn, grounded: true})
	// A building on a block's lot may hang over the pavement.
	if d.givenLot == nil {
		r.Lot = d.ownLot
	}
	r.Data, dataErr = readData(scope, b.Data, v.tiers[v.tier].Data, v.designs[v.design].Value.Data)
	if err := errors.Join(itemsErr, lotErr, dataErr, rigErr); err != nil {
		return nil, err
	}
	if len(r.Items) == 0 && len(r.Anchors) == 0 && len(b.Parts.Node.Keys()) == 0 {
		return nil, source.Errorf(b.Where, "%q has no parts", v.name).WithHint("add `parts`, such as `parts: {body: {box: [2, 1, 3]}}`; a model can have a `file` instead")
	}
	r.Items, err = d.connect(r.Items)
	return r, err
}

func (v variant) lot(scope *source.Scope) (lot [2]float64, err error) {
	written := v.building.Lot
	for _, change := range v.changes() {
		if change.Lot.Node != nil {
			written = change.Lot
		}
	}
	size, err := written.Decode(scope)
	return *cmp.Or(size, &lot), err
}

// readData lays each layer over those before it.
func readData(scope *source.Scope, layers ...source.Later[source.Data]) (merged json.RawMessage, err error) {
	for _, layer := range layers {
		data, err := layer.Decode(scope)
		if err != nil {
			return nil, err
		}
		merged = source.MergeData(merged, json.RawMessage(data))
	}
	return merged, nil
}

// cover makes plain wall of the bays that blocks and large solids stand against, and numbers the
// storeys of blocks that stand on others.
func cover(items []assembly.Item) {
	plans := assembly.Merge(items).Plans
	if len(plans) == 0 {
		return
	}
	for _, item := range items {
		if item.Fitting && len(item.Plans) == 0 {
			continue
		}
		for _, mass := range item.Masses() {
			for _, plan := range plans {
				plan.Cover(mass)
			}
		}
	}
	slices.SortStableFunc(plans, func(a, b *building.Plan) int { return cmp.Compare(a.Pose.At.Y, b.Pose.At.Y) })
	for i, plan := range plans {
		for _, lower := range plans[:i] {
			plan.StandOn(lower)
		}
	}
}

// parts applies the tier's and the design's changes. It also lists the parts that they left out.
func (v variant) parts() (parts *source.Node, omitted []string, err error) {
	parts = v.building.Parts.Node
	var errs []error
	for _, change := range v.changes() {
		for _, entry := range change.Set.Sorted() {
			path := strings.Split(entry.Name, ".")
			if len(path) > 1 && parts.Get(path[0]) == nil {
				errs = append(errs, v.checkNamed(path[0], entry.Where.Name()))
				continue
			}
			errs = append(errs, checkSettable(parts, path, entry.Where.Name()))
			parts = parts.With(path, entry.Value.Node)
		}
		for _, word := range change.Omit {
			path := strings.Split(word.Text, ".")
			if parts.Get(path[0]) == nil {
				errs = append(errs, v.checkNamed(path[0], word.Where))
				continue
			}
			errs = append(errs, checkOmittable(parts, path, word.Where))
			parts = parts.Without(path)
		}
	}
	return parts, slices.DeleteFunc(v.partNames(), func(name string) bool { return parts.Get(name) != nil }), errors.Join(errs...)
}

// partNames lists the parts that any variant has.
func (f *Family) partNames() []string {
	names := f.building.Parts.Node.Keys()
	for _, tier := range f.tiers {
		names = append(names, tier.Set.Names()...)
	}
	for _, design := range f.designs {
		names = append(names, design.Value.Set.Names()...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, ".") })
}

// checkNamed refuses a part that no variant has. One that only this variant lacks is no mistake.
func (f *Family) checkNamed(part string, where source.Where) error {
	if names := f.partNames(); !slices.Contains(names, part) {
		return source.Unknown(where, "part", part, names)
	}
	return nil
}

// checkSettable refuses a path that leads into a list or a single value, which setting would destroy.
func checkSettable(n *source.Node, path []string, where source.Where) error {
	for i, step := range path[:len(path)-1] {
		if n = n.Get(step); n != nil && (n.Kind == source.List || n.Kind == source.Scalar) {
			return source.Errorf(where, "%s has no fields to set", strings.Join(path[:i+1], ".")).WithHint("set the whole of it")
		}
	}
	return nil
}

func checkOmittable(n *source.Node, path []string, where source.Where) error {
	for _, step := range path {
		if n.Get(step) == nil {
			return source.Unknown(where, "field", step, n.Keys())
		}
		n = n.Get(step)
	}
	return nil
}
