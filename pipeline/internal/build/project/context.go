package project

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"golang.org/x/sync/errgroup"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Context is coordinator code's only way to the project, so that all it uses is recorded.
// It is safe for concurrent use.
type Context struct {
	run   *run
	trace *trace
	// outer and key are the caller and the key of the Memo that this context serves.
	outer *Context
	key   string
	quiet bool
}

// Context ends when the build is interrupted.
func (c *Context) Context() context.Context { return c.run.ctx }

// Engine runs the steps.
func (c *Context) Engine() *engine.Engine { return c.run.engine }

// Project is the open project.
func (c *Context) Project() *Project { return c.run.Project }

// Used records a step.
func (c *Context) Used(key store.Key, warnings []source.Diagnostic) {
	c.note(func(t *trace) {
		t.steps = append(t.steps, key)
		t.warnings = append(t.warnings, warnings...)
	})
}

// Warn reports a mistake that does not stop the build.
func (c *Context) Warn(d *source.Diagnostic) {
	if c.quiet {
		return
	}
	warning := *d
	warning.Severity = source.Warning
	c.note(func(t *trace) { t.warnings = append(t.warnings, warning) })
}

// Quiet is the same context, for a trial whose own warnings are not wanted.
func (c *Context) Quiet() *Context {
	quiet := *c
	quiet.quiet = true
	return &quiet
}

// Settings is kiln.yaml.
func (c *Context) Settings() Settings {
	c.depend(Input{settingsInput, SettingsName})
	return c.run.sources.settings
}

// Read gives a blob's bytes.
func (c *Context) Read(b store.Blob) ([]byte, error) {
	data, err := c.run.Store.Read(b)
	c.run.noteLoss(err)
	return data, err
}

// ReadRef gives an artifact's bytes.
func (c *Context) ReadRef(ref wire.Ref) ([]byte, error) {
	if c.run.folder != nil {
		return c.run.folder.Read(ref)
	}
	blob, err := output.BlobOf(ref)
	if err != nil {
		return nil, err
	}
	return c.Read(blob)
}

// Put stores some bytes.
func (c *Context) Put(data []byte) (store.Blob, error) { return c.run.Store.Put(data) }

// PutJSON stores a value as JSON.
func (c *Context) PutJSON(value any) (store.Blob, error) {
	text, err := json.Marshal(value)
	if err != nil {
		return store.Blob{}, err
	}
	return c.Put(text)
}

// RefOf is the ref that Ship gives.
func RefOf(name string, b store.Blob) wire.Ref { return output.RefOf(name, b) }

// Ship offers a blob for the output folder, under a name such as level/yard.json with its hash put in.
// The file is written if the asset reaches it through refs.
func (c *Context) Ship(name string, b store.Blob) wire.Ref {
	ref := RefOf(name, b)
	c.note(func(t *trace) { t.shipped = append(t.shipped, ref) })
	return ref
}

// ShipJSON stores a value and ships it.
func (c *Context) ShipJSON(name string, value any) (wire.Ref, error) {
	blob, err := c.PutJSON(value)
	if err != nil {
		return wire.Ref{}, err
	}
	return c.Ship(name, blob), nil
}

// Snapshot gives the pixels or samples that `kiln check` hashes in place of the asset's encoded
// pictures and sounds, so that a new encoder changes no snapshot. Their order does not count.
func (c *Context) Snapshot(blobs ...store.Blob) {
	c.note(func(t *trace) { t.unencoded = append(t.unencoded, blobs...) })
}

// Each does n pieces of work in parallel. It joins their errors in order.
func (c *Context) Each(n int, work func(i int) error) error {
	return each(c.run.ctx, c.run.width, n, work)
}

func each(ctx context.Context, width, n int, work func(i int) error) error {
	errs := make([]error, n)
	var workers errgroup.Group
	workers.SetLimit(width)
	for i := 0; i < n && ctx.Err() == nil; i++ {
		workers.Go(func() error {
			defer engine.Recover(&errs[i])
			errs[i] = work(i)
			return nil
		})
	}
	_ = workers.Wait()
	return cmp.Or(ctx.Err(), errors.Join(errs...))
}
