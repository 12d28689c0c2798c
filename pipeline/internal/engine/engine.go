package engine

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/kiln/kiln/pipeline/internal/store"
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
	// OnRun, if set, is called after each step that ran.
	OnRun func(step string)
}

// Engine serves one attempt at a build. It runs each distinct step at most once.
type Engine struct {
	Options
	slots chan struct{}

	mutex   sync.Mutex
	flights map[store.Key]func() (Outcome, error)
	ran     []store.Key
	lost    atomic.Bool
}

// New makes an engine.
func New(options Options) *Engine {
	return &Engine{Options: options, slots: make(chan struct{}, options.Jobs), flights: map[store.Key]func() (Outcome, error){}}
}

// Ran lists the steps that have run, as against being found in the cache.
func (e *Engine) Ran() []store.Key {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.ran
}

// Lost reports whether a step found one of its inputs gone from the cache. A step may reword that
// error, so it is noted here.
func (e *Engine) Lost() bool { return e.lost.Load() }

type watched struct {
	Blobs
	lost *atomic.Bool
}

func (w watched) Read(b store.Blob) ([]byte, error) {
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
		flight = sync.OnceValues(func() (Outcome, error) {
			if outcome, ok := e.cached(key); ok {
				return outcome, nil
			}
			return e.run(ctx, key, step, params)
		})
		e.flights[key] = flight
	}
	e.mutex.Unlock()
	outcome, err := flight()
	return key, outcome, err
}

// cached finds a result whose blobs are all still there.
func (e *Engine) cached(key store.Key) (outcome Outcome, ok bool) {
	if e.Force {
		return outcome, false
	}
	record, ok := e.Store.Record(key)
	if !ok || json.Unmarshal(record, &outcome) != nil {
		return outcome, false
	}
	for _, blob := range store.Mentioned(outcome.Value) {
		if !e.Store.Has(blob) {
			return outcome, false
		}
	}
	return outcome, true
}

func (e *Engine) run(ctx context.Context, key store.Key, step Runner, params []byte) (Outcome, error) {
	select {
	case e.slots <- struct{}{}:
		defer func() { <-e.slots }()
	case <-ctx.Done():
		return Outcome{}, ctx.Err()
	}
	outcome, err := Execute(ctx, step, params, watched{e.Store, &e.lost})
	e.mutex.Lock()
	e.ran = append(e.ran, key)
	e.mutex.Unlock()
	if e.OnRun != nil {
		e.OnRun(step.Name())
	}
	if err != nil {
		return outcome, err
	}
	record, err := json.Marshal(outcome)
	if err != nil {
		return outcome, err
	}
	return outcome, e.Store.PutRecord(key, record)
}
