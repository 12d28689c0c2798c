package engine

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

// Options set up an Engine.
type Options struct {
	Store store.Disk
	// Identity names the build of kiln, and is part of every key.
	Identity string
	// Jobs is how many steps may run at once.
	Jobs int
	// Force runs every step, whatever the cache holds.
	Force bool
	// Audit runs the steps that are cached too, and notes those that now give something else.
	Audit bool
	// Shared, if set, is asked for what Store lacks, and is given each new result.
	Shared *store.Shared
	// Farm, if set, is offered each step that must run.
	Farm Farm
	// OnRun, if set, is called after each step that ran.
	OnRun func()
}

// Engine serves one attempt at a build. It runs each distinct step at most once.
type Engine struct {
	Options
	slots chan struct{}

	mutex   sync.Mutex
	flights map[store.Key]func() (Outcome, error)
	ran     []store.Key
	audited map[store.Key]Audited
	lost    atomic.Bool
}

// New makes an engine.
func New(options Options) *Engine {
	return &Engine{Options: options, slots: make(chan struct{}, options.Jobs), flights: map[store.Key]func() (Outcome, error){}, audited: map[store.Key]Audited{}}
}

// Ran lists the steps that have run, as against being found in the cache.
func (e *Engine) Ran() []store.Key {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.ran
}

// Audited is a cached step that was run again.
type Audited struct {
	Step    string
	Differs bool
}

// Audited gives what an audit found, once the steps have finished.
func (e *Engine) Audited() map[store.Key]Audited { return e.audited }

// Lost reports whether a step found one of its inputs gone from the cache. A step may reword that
// error, so it is noted here.
func (e *Engine) Lost() bool { return e.lost.Load() }

// lossNoting is the cache as a step sees it.
type lossNoting struct {
	Blobs
	lost *atomic.Bool
}

func (w lossNoting) Read(b store.Blob) ([]byte, error) {
	data, err := w.Blobs.Read(b)
	if errors.Is(err, store.ErrLost) {
		w.lost.Store(true)
	}
	return data, err
}

func (e *Engine) key(step Runner, params []byte) store.Key {
	hash := sha256.New()
	hash.Write([]byte(e.Identity + "\x00" + step.Name() + "\x00"))
	hash.Write(params)
	return store.Key(hash.Sum(nil))
}

func (e *Engine) resolve(ctx context.Context, step Runner, params []byte) (store.Key, Outcome, error) {
	key := e.key(step, params)
	e.mutex.Lock()
	flight := e.flights[key]
	if flight == nil {
		flight = sync.OnceValues(func() (Outcome, error) { return e.obtain(ctx, key, step, params) })
		e.flights[key] = flight
	}
	e.mutex.Unlock()
	outcome, err := flight()
	return key, outcome, err
}

func (e *Engine) obtain(ctx context.Context, key store.Key, step Runner, params []byte) (Outcome, error) {
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	kept, found := e.cached(key)
	if found && !e.Audit {
		return kept, nil
	}
	outcome, err := e.run(ctx, step, params)
	e.mutex.Lock()
	e.ran = append(e.ran, key)
	if found && err == nil {
		e.audited[key] = Audited{step.Name(), !bytes.Equal(kept.Value, outcome.Value)}
	}
	e.mutex.Unlock()
	if e.OnRun != nil && ctx.Err() == nil {
		e.OnRun()
	}
	if err != nil {
		return outcome, err
	}
	if found {
		// Going on from the cached result gives the later steps the keys under which they are cached.
		return kept, nil
	}
	record, err := json.Marshal(outcome)
	if err != nil {
		return outcome, err
	}
	if e.Shared != nil {
		e.Shared.SendRecord(key, record)
	}
	return outcome, e.Store.PutRecord(key, record)
}

// cached finds a result whose blobs are all still there.
func (e *Engine) cached(key store.Key) (Outcome, bool) {
	if e.Force {
		return Outcome{}, false
	}
	if outcome, ok := e.intact(e.Store.Record(key)); ok || e.Shared == nil {
		return outcome, ok
	}
	record, found := e.Shared.Record(key)
	outcome, ok := e.intact(record, found)
	return outcome, ok && e.Store.PutRecord(key, record) == nil
}

func (e *Engine) intact(record []byte, found bool) (outcome Outcome, ok bool) {
	ok = found && store.Decode(record, &outcome) == nil
	return outcome, ok && !slices.ContainsFunc(outcome.Blobs(), func(b store.Blob) bool { return !e.Store.Has(b) })
}

func (e *Engine) run(ctx context.Context, step Runner, params []byte) (Outcome, error) {
	if e.Farm != nil {
		outcome, err := e.Farm.Run(ctx, step.Name(), params)
		if !errors.Is(err, ErrDeclined) {
			return outcome, err
		}
	}
	select {
	case e.slots <- struct{}{}:
		defer func() { <-e.slots }()
	case <-ctx.Done():
		return Outcome{}, ctx.Err()
	}
	return Execute(ctx, step, params, lossNoting{e.Store, &e.lost})
}
