package project

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Request says what to build.
type Request struct {
	// Assets are IDs, or bare names. With none, everything is built; with some, the manifest keeps its other entries.
	Assets []string
	// Check builds into the cache alone, and gives a snapshot in place of writing the output folder.
	Check bool
	// Audience, if set, gets the assets that it is looking at before the rest are built.
	Audience Audience
}

// Result is what a build did. After an error only the counts and the diagnostics are set.
type Result struct {
	// Ran and Cached count steps.
	Ran, Cached int
	Diagnostics []Diagnostic
	Manifest    wire.Manifest
	// Files are all that the manifest reaches.
	Files []wire.Ref
	// Changed lists the assets whose entry is new or different, and Removed those that are gone.
	Changed, Removed []string
	// Snapshot holds a hash of each asset, for a Check.
	Snapshot map[string]string
	// Audited counts the cached steps that an audit ran again.
	Audited int
	// Reading tells when the result is outdated. It is set after an error too.
	Reading *Reading
}

// builder is a run that builds.
type builder struct {
	*run
	Result
	// records, steps and rebuilt are guarded by the run's mutex.
	records map[string]*Record
	steps   map[store.Key]bool
	rebuilt bool
	// manifestMark is that of the manifest which it committed.
	manifestMark string
}

// Build compiles what has changed. When it fails, the output folder stays as it was.
func (p *Project) Build(ctx context.Context, request Request) (*Result, error) {
	b := new(builder)
	done, err := p.attempt(ctx, func(r *run) error {
		b = &builder{run: r, records: map[string]*Record{}, steps: map[store.Key]bool{}}
		err := b.build(request)
		// The state only saves time, so a failure to write it is no failure of a finished build.
		_ = r.writeState(b.records, b.rebuilt)
		if r.shared != nil {
			r.shared.OfferRecords(slices.Collect(maps.Keys(b.steps)))
		}
		return errors.Join(err, b.audit())
	})
	if err != nil {
		b.Result = Result{}
		b.manifestMark = output.ManifestMark(p.root)
	}
	if b.rebuilt && ctx.Err() == nil {
		p.Store.TrimIfDue(p.Cap)
	}
	b.Reading = &Reading{project: p, files: done.files, manifest: b.manifestMark, written: b.Files}
	b.Diagnostics = done.diagnostics
	b.Ran = len(done.ran)
	for key := range b.steps {
		if !done.ran[key] {
			b.Cached++
		}
	}
	return &b.Result, err
}

func (b *builder) build(request Request) error {
	ids, err := b.choose(request.Assets)
	if err != nil {
		return err
	}
	rest, err := b.buildOnScreen(ids, request.Audience)
	err = errors.Join(err, b.buildEach(rest))
	for wave := b.stillNeeded(); len(wave) > 0 && err == nil; wave = b.stillNeeded() {
		ids = append(ids, wave...)
		err = b.buildEach(wave)
	}
	if err != nil || hasErrors(b.diagnostics) {
		return errors.Join(err, source.ErrReported)
	}
	b.warnOfCase(ids)
	b.Manifest = wire.Manifest{Format: wire.Format, Assets: map[string]wire.Asset{}}
	for _, id := range ids {
		b.enter(id)
	}
	if request.Check {
		if err := b.buildIndexes(); err != nil {
			return err
		}
		return b.takeSnapshot()
	}
	return b.commit(len(request.Assets) > 0)
}

func (b *builder) buildEach(ids []string) error {
	b.advance(func(p *Progress) { p.Total += len(ids) })
	return each(b.ctx, b.width, len(ids), func(i int) error {
		built, err := b.buildOne(ids[i], func(c *Context) (*wire.Asset, error) { return c.build(ids[i]) })
		b.advance(func(p *Progress) {
			p.Done++
			if built {
				p.Built = ids[i]
			}
		})
		return err
	})
}

// stillNeeded lists the assets that those built so far need, and that are not among them.
func (b *builder) stillNeeded() (ids []string) {
	for _, record := range b.records {
		ids = append(ids, record.Needs...)
	}
	return slices.DeleteFunc(sortedSet(ids), func(id string) bool { return b.records[id] != nil })
}

// buildOne updates an asset's record, and reports its mistakes.
func (b *builder) buildOne(id string, build func(c *Context) (*wire.Asset, error)) (built bool, err error) {
	record, rebuilt, err := b.update(id, build)
	b.report(err, record.Warnings, source.Where(id+"#"))
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, key := range record.Steps {
		b.steps[key] = true
	}
	if err != nil {
		return false, source.ErrReported
	}
	b.records[id] = record
	b.rebuilt = b.rebuilt || rebuilt
	return rebuilt, nil
}

// audit gives an error at each asset that uses a step which no longer gives what the cache holds.
func (b *builder) audit() error {
	audited := b.engine.Audited()
	b.Audited = len(audited)
	var errs []error
	for id, record := range b.records {
		for _, key := range record.Steps {
			if step := audited[key]; step.Differs {
				errs = append(errs, source.Errorf(source.Where(id+"#"), "the step %s (%.12s) of %s gives other bytes than the cache holds", step.Step, key, id).
					WithHint("the step is not repeatable, or the cache is wrong; `kiln build --force` replaces what is cached"))
			}
		}
	}
	return errors.Join(errs...)
}

func (b *builder) enter(id string) {
	if record := b.records[id]; record.Asset != nil {
		b.Manifest.Assets[id] = *record.Asset
		b.Files = append(b.Files, record.Files...)
	}
}

func isIndex(id string) bool { return strings.HasPrefix(id, IndexPrefix) }

// choose lists the assets to build, sorted.
func (b *builder) choose(names []string) ([]string, error) {
	shipped, err := b.newContext().Shipped()
	if err != nil {
		return nil, err
	}
	all := sortedSet(append(b.ownAssets(), shipped...))
	if len(names) == 0 || slices.ContainsFunc(names, isIndex) {
		return all, nil
	}
	var ids []string
	var errs []error
	for _, name := range names {
		found := Match(name, all)
		if len(found) == 0 {
			errs = append(errs, source.Unknown("", "asset", name, all))
		}
		ids = append(ids, found...)
	}
	return sortedSet(ids), errors.Join(errs...)
}

// Match lists the IDs that a name on the command line means: itself, or each asset of that bare name.
func Match(name string, ids []string) []string {
	name = norm.NFC.String(name)
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		_, bare, _ := strings.Cut(id, "/")
		return id != name && bare != name
	})
}

func (b *builder) buildIndexes() error {
	assets := maps.Clone(b.Manifest.Assets)
	text, err := json.Marshal(assets)
	if err != nil {
		return err
	}
	b.assetsDigest = store.Sum(text).String()
	for _, module := range b.Modules {
		for _, index := range module.Indexes {
			_, err := b.buildOne(IndexPrefix+index.Name, func(c *Context) (*wire.Asset, error) {
				c.depend(Input{Kind: assetsInput})
				return index.Build(c, assets)
			})
			if err != nil {
				return err
			}
			b.enter(IndexPrefix + index.Name)
		}
	}
	return nil
}

// commit holds the lock from reading the old manifest to replacing it, so that two builds of
// different assets keep each other's.
func (b *builder) commit(keepOthers bool) (err error) {
	if b.folder, err = output.Lock(b.ctx, b.root, b.Store); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.folder.Close()) }()
	if output.CommitMark(b.root) != b.commitMark && b.files.outdated() {
		return errOvertaken
	}
	old, err := b.folder.Manifest()
	if keepOthers {
		if err != nil {
			return err
		}
		if err := b.keep(old); err != nil {
			return err
		}
	}
	if err := b.buildIndexes(); err != nil {
		return err
	}
	if err := b.ctx.Err(); err != nil {
		return err
	}
	b.Files = output.Sorted(b.Files)
	b.Changed, b.Removed = compare(old, b.Manifest)
	if err := b.folder.Commit(b.Manifest, b.Files); err != nil {
		return err
	}
	b.manifestMark = output.ManifestMark(b.root)
	if len(old.Assets) > 0 && len(b.Manifest.Assets) == 0 {
		b.warn(source.Errorf(b.sources.settingsDoc.Where.Field("sources"), "no source defines an asset any more, so %s/ has lost all that it had", output.Name).
			WithHint("check that the folders under `sources` are there, and hold the YAML files"))
	}
	return nil
}

// keep carries over the entries of the assets that were not asked for.
func (b *builder) keep(old wire.Manifest) error {
	for id, asset := range old.Assets {
		if b.records[id] != nil || isIndex(id) {
			continue
		}
		b.Manifest.Assets[id] = asset
		for ref, err := range wire.Walk(id, asset, b.folder.Read) {
			if err != nil {
				return fmt.Errorf("%s has lost a file, which a build of everything will restore: %w", id, err)
			}
			b.Files = append(b.Files, ref)
		}
	}
	return nil
}

func compare(old, now wire.Manifest) (changed, removed []string) {
	for _, id := range sortedKeys(now.Assets) {
		if before, was := old.Assets[id]; !was || !maps.Equal(before.Files, now.Assets[id].Files) {
			changed = append(changed, id)
		}
	}
	for _, id := range sortedKeys(old.Assets) {
		if _, is := now.Assets[id]; !is {
			removed = append(removed, id)
		}
	}
	return changed, removed
}
