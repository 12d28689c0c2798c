package project

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Record is how an asset was last built. While its inputs give the same answers, it stands in for a
// build, and no source is parsed.
type Record struct {
	// Asset is nil for an index that had nothing to list.
	Asset *wire.Asset
	// Files are all that the asset reaches.
	Files     []wire.Ref
	Inputs    map[Input]string
	Steps     []store.Key
	Warnings  []source.Diagnostic `json:",omitempty"`
	Unencoded []store.Blob        `json:",omitempty"`
	// Needs are the assets that must be built with this one.
	Needs []string `json:",omitempty"`
	// Changes say why the asset was rebuilt. There are none for a first build, or a forced one.
	Changes []Change `json:",omitempty"`
	Forced  bool     `json:",omitempty"`
}

// Change is an input whose answer is no longer what it was.
type Change struct {
	Input    Input
	Was, Now string
}

func (r *run) changes(record *Record) []Change {
	changes := make([]Change, 0, len(record.Inputs))
	for in, was := range record.Inputs {
		changes = append(changes, Change{in, was, "not asked"})
	}
	// What an interrupt leaves unasked counts as changed.
	_ = each(r.ctx, r.Jobs, len(changes), func(i int) error {
		changes[i].Now = r.answer(changes[i].Input)
		return nil
	})
	changes = slices.DeleteFunc(changes, func(c Change) bool { return c.Now == c.Was })
	slices.SortFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Input.Kind, b.Input.Kind), cmp.Compare(a.Input.Name, b.Input.Name))
	})
	return changes
}

// skipsWork reports whether an earlier result may stand while its inputs are unchanged.
func (r *run) skipsWork() bool { return r.trust == trustRecords && !r.Force && !r.Audit }

// answers gives the present answer to each input that some work has used.
func (r *run) answers(used *trace) map[Input]string {
	all := make(map[Input]string, len(used.inputs))
	for in := range used.inputs {
		all[in] = r.answer(in)
	}
	return all
}

// update gives an asset's record: the earlier one if it still holds, or else that of building it.
// After an error the record holds only the steps and the warnings so far.
func (r *run) update(id string, build func(c *Context) (*wire.Asset, error)) (record *Record, rebuilt bool, err error) {
	record = &Record{Inputs: map[Input]string{}, Forced: r.Force}
	if earlier := r.earlier.Records[id]; earlier != nil {
		record.Changes = r.changes(earlier)
		if len(record.Changes) == 0 {
			if r.skipsWork() {
				return earlier, false, nil
			}
			record.Changes = earlier.Changes
		}
	}
	c := r.newContext()
	c.depend(Input{Kind: kilnInput})
	record.Asset, err = engine.Stoppable(r.ctx, func() (*wire.Asset, error) { return build(c) })
	if r.ctx.Err() != nil {
		// What was left behind may still be adding to the trace.
		return record, true, r.ctx.Err()
	}
	used := newTrace().gather(c.trace)
	record.Steps, record.Warnings = used.steps, used.warnings
	if err != nil {
		return record, true, err
	}
	record.Inputs = r.answers(used)
	record.Unencoded = used.unencoded
	record.Needs = sortedSet(used.needs)
	if record.Asset != nil {
		record.Asset = withCredits(*record.Asset, used.credits)
		record.Files, err = reached(id, *record.Asset, used.shipped, c)
	}
	return record, true, err
}

func withCredits(asset wire.Asset, credits []string) *wire.Asset {
	for _, credit := range asset.Credits {
		credits = append(credits, string(credit))
	}
	asset.Credits = nil
	for _, credit := range sortedSet(credits) {
		asset.Credits = append(asset.Credits, json.RawMessage(credit))
	}
	if asset.Files == nil {
		asset.Files = map[string]wire.Ref{}
	}
	return &asset
}

// reached picks the shipped files that an asset reaches. It stops when it has found them all, which
// spares a level from reading each cell's data.
func reached(id string, asset wire.Asset, shipped []wire.Ref, c *Context) ([]wire.Ref, error) {
	wanted := map[wire.Ref]bool{}
	for _, ref := range shipped {
		wanted[ref] = true
	}
	for role, ref := range asset.Files {
		if !wanted[ref] {
			return nil, fmt.Errorf("internal error: the file in the role %q was never shipped", role)
		}
	}
	var files []wire.Ref
	for ref, err := range wire.Walk(id, asset, c.ReadRef) {
		if err != nil {
			return nil, err
		}
		if wanted[ref] {
			files = append(files, ref)
		}
		if len(files) == len(wanted) {
			break
		}
	}
	return output.Sorted(files), nil
}
