package project

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kiln/kiln/pipeline/internal/build/engine"
	"github.com/kiln/kiln/pipeline/internal/build/output"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// trust is how much of the cache an attempt believes. Each attempt that finds a blob gone is followed
// by one that believes less.
type trust int

const (
	// trustRecords skips an asset whose inputs are unchanged.
	trustRecords trust = iota
	// trustSteps asks for every step, and reruns those whose blobs are gone.
	trustSteps
	// trustNothing reruns every step. It is needed when a lost blob is named only inside another.
	trustNothing
)

// run is one attempt at a build or a command, over one reading of the sources.
type run struct {
	*Project
	servers
	ctx     context.Context
	trust   trust
	engine  *engine.Engine
	earlier *state
	files   *files
	sources *sources
	tools   once[Tool]
	memos   sync.Map
	// commitMark is that of the output folder before any source was read.
	commitMark string

	// folder and assetsDigest are set once the assets are built, for the indexes.
	folder       *output.Folder
	assetsDigest string

	lost  atomic.Bool
	mutex sync.Mutex
	// progress and diagnostics are guarded by mutex.
	progress    Progress
	diagnostics []source.Diagnostic
}

func (p *Project) newRun(ctx context.Context, servers servers, level trust) *run {
	r := &run{Project: p, servers: servers, ctx: ctx, trust: level, earlier: p.readState()}
	r.commitMark = output.CommitMark(p.root)
	r.files = newFiles(p.root, p.Store, r.earlier.Sightings)
	if p.rehashes() {
		r.files.earlier = nil
	}
	r.engine = engine.New(engine.Options{
		Store: p.Store, Identity: p.Identity, Jobs: p.Jobs, Force: p.Force || level == trustNothing,
		Audit: p.Audit, Shared: servers.shared, Farm: servers.farm,
		OnRun: func() { r.advance(func(p *Progress) { p.Ran++ }) },
	})
	return r
}

// rehashes reports whether every file is read again, whatever its stamp says.
func (p *Project) rehashes() bool { return p.Force || p.Audit }

func (r *run) newContext() *Context { return &Context{run: r, trace: newTrace()} }

// noteLoss remembers that the cache let the attempt down, even if the error is then reworded.
func (r *run) noteLoss(err error) {
	if errors.Is(err, store.ErrLost) {
		r.lost.Store(true)
	}
}

// report keeps an error's diagnostics, and some warnings. Those with no place of their own get one.
func (r *run) report(err error, warnings []source.Diagnostic, fallback source.Where) {
	r.noteLoss(err)
	found := source.Diagnostics(errors.Join(err, source.Join(warnings)), fallback)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.diagnostics = append(r.diagnostics, found...)
}

// warn reports a mistake that belongs to no one asset's record.
func (r *run) warn(d *source.Diagnostic) {
	d.Severity = source.Warning
	r.report(d, nil, "")
}

func (r *run) advance(change func(p *Progress)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.progress.Built = ""
	change(&r.progress)
	if r.Progress != nil {
		r.Progress(r.progress)
	}
}

// ErrFailed means that there are errors among the diagnostics.
var ErrFailed = errors.New("the sources have errors")

// errOvertaken means that sources have changed since a build read them, and that it is watched, or another has committed.
var errOvertaken = errors.New("a build of newer sources has overtaken this one")

// attempted holds the diagnostics and the files of the last try, and the steps that ran in any.
type attempted struct {
	diagnostics []Diagnostic
	files       *files
	ran         map[store.Key]bool
}

// attempt reads the sources and does some work, again if it is overtaken or the cache loses something meanwhile.
func (p *Project) attempt(ctx context.Context, work func(r *run) error) (done attempted, err error) {
	defer p.Store.Hold(ctx)()
	servers := p.connect(ctx)
	defer func() {
		warnings := servers.disconnect()
		if ctx.Err() == nil {
			done.diagnostics = append(done.diagnostics, warnings...)
		}
	}()
	done.ran = map[store.Key]bool{}
	for level := trustRecords; ; {
		runCtx, stop := context.WithCancelCause(ctx)
		defer stop(nil)
		r := p.newRun(runCtx, servers, level)
		done.files = r.files
		if p.Watched {
			go r.stopWhenOutdated(stop)
		}
		r.diagnostics, err = r.scan(r.earlier.Sources)
		if err == nil {
			err = work(r)
		}
		if err != nil && errors.Is(context.Cause(runCtx), errOvertaken) {
			err = errOvertaken
		}
		for _, key := range r.engine.Ran() {
			done.ran[key] = true
		}
		if ctx.Err() != nil {
			return done, ctx.Err()
		}
		if errors.Is(err, errOvertaken) {
			stop(nil)
			continue
		}
		r.report(err, nil, "")
		if (r.lost.Load() || r.engine.Lost() || errors.Is(err, fs.ErrNotExist)) && level <= trustSteps {
			level++
			continue
		}
		done.diagnostics = r.place(r.withOneDiskFault(r.diagnostics))
		if err != nil || hasErrors(r.diagnostics) {
			return done, ErrFailed
		}
		return done, nil
	}
}

func hasErrors(diagnostics []source.Diagnostic) bool {
	return slices.ContainsFunc(diagnostics, func(d source.Diagnostic) bool { return d.Severity == source.Error })
}

// Do runs coordinator code for a command, such as rendering an asset. It writes no output. The work's
// error is among the diagnostics, and the work may be run again if the cache loses something.
// After an interrupt it may still be running, so what it writes must not be read.
func (p *Project) Do(ctx context.Context, work func(c *Context) error) ([]Diagnostic, error) {
	done, err := p.attempt(ctx, func(r *run) error {
		c := r.newContext()
		_, err := engine.Stoppable(ctx, func() (any, error) { return nil, work(c) })
		if ctx.Err() == nil {
			r.report(nil, newTrace().gather(c.trace).warnings, "")
		}
		return err
	})
	return done.diagnostics, err
}
