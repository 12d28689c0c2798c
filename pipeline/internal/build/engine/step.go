// Package engine keys, caches and schedules steps. It knows nothing of games.
package engine

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// Step is a pure function from P to R. Both pass through JSON even in one process, so that a step
// cannot depend on anything that its key lacks, and a fresh result cannot differ from a cached one.
type Step[P, R any] struct {
	name string
	run  func(t *Task, params P) (R, error)
}

// Define makes a step. Its name is part of each key, and must be unique.
func Define[P, R any](name string, run func(t *Task, params P) (R, error)) *Step[P, R] {
	return &Step[P, R]{name, run}
}

// Runner is a step of any type.
type Runner interface {
	Name() string
	call(t *Task, params []byte) ([]byte, error)
}

// Caller is the coordinator code that asks for a step.
type Caller interface {
	Context() context.Context
	Engine() *Engine
	// Used is told of each step that the caller needed, and of its warnings, cached or not.
	Used(key store.Key, warnings []source.Diagnostic)
}

// Name is the name that the step was defined with.
func (s *Step[P, R]) Name() string { return s.name }

// Run gives the step's result, from the cache if it is there.
func (s *Step[P, R]) Run(c Caller, params P) (result R, err error) {
	encoded, err := json.Marshal(params)
	if err != nil {
		return result, fmt.Errorf("the inputs of %s: %w", s.name, err)
	}
	key, outcome, err := c.Engine().resolve(c.Context(), s, encoded)
	c.Used(key, outcome.Warnings)
	if err != nil {
		return result, err
	}
	err = store.Decode(outcome.Value, &result)
	return result, err
}

func (s *Step[P, R]) call(t *Task, encoded []byte) ([]byte, error) {
	var params P
	if err := store.Decode(encoded, &params); err != nil {
		return nil, err
	}
	result, err := s.run(t, params)
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

// Outcome is what the cache keeps of a step. A step that fails is not cached.
type Outcome struct {
	Value    json.RawMessage
	Warnings []source.Diagnostic `json:",omitempty"`
	// Inner are the blobs that the step made and that Value names only through other blobs.
	Inner []store.Blob `json:",omitempty"`
}

// Blobs lists all that must be kept with an outcome.
func (o Outcome) Blobs() []store.Blob { return append(store.Mentioned(o.Value), o.Inner...) }

// Blobs is where a step reads and writes.
type Blobs interface {
	Read(b store.Blob) ([]byte, error)
	Put(data []byte) (store.Blob, error)
}

// Task is all that a running step may touch. It is safe for concurrent use.
type Task struct {
	Blobs
	ctx      context.Context
	mutex    sync.Mutex
	warnings []source.Diagnostic
	made     map[store.Blob]bool
	// read counts the bytes of the blobs that it has read.
	read  atomic.Int64
	claim claim
}

// Need waits until the step may hold so many bytes in all. A step calls it before it takes more than a few times
// what it has read, as once it knows a picture's size from its header. It fails only if the build is interrupted.
func (t *Task) Need(bytes int64) error { return memory.raise(t.ctx, &t.claim, bytes) }

// Read gives a blob's bytes, once there is memory for them, for what they decode to and for a result of their size.
func (t *Task) Read(b store.Blob) ([]byte, error) {
	if err := t.Need(3 * t.read.Add(b.Size)); err != nil {
		return nil, err
	}
	return t.Blobs.Read(b)
}

// Put stores some bytes, which the caller may then reuse.
func (t *Task) Put(data []byte) (store.Blob, error) {
	if err := t.ctx.Err(); err != nil {
		return store.Blob{}, err
	}
	blob, err := t.Blobs.Put(data)
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.made[blob] = true
	return blob, err
}

// Context ends when the build is interrupted. The build does not wait for the step then, but a long loop should
// still heed it, so that it frees its processor.
func (t *Task) Context() context.Context { return t.ctx }

// Warn records a warning, which is given again whenever the result is used.
func (t *Task) Warn(d *source.Diagnostic) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.warnings = append(t.warnings, *d)
	t.warnings[len(t.warnings)-1].Severity = source.Warning
}

// Execute runs a step here, with no cache. It returns soon after the context ends, whatever the step is doing.
func Execute(ctx context.Context, step Runner, params []byte, blobs Blobs) (Outcome, error) {
	return Stoppable(ctx, func() (Outcome, error) { return execute(ctx, step, params, blobs) })
}

func execute(ctx context.Context, step Runner, params []byte, blobs Blobs) (outcome Outcome, err error) {
	t := &Task{Blobs: blobs, ctx: ctx, made: map[store.Blob]bool{}}
	defer memory.release(&t.claim)
	outcome.Value, err = step.call(t, params)
	for _, blob := range store.Mentioned(outcome.Value) {
		delete(t.made, blob)
	}
	outcome.Warnings = t.warnings
	outcome.Inner = slices.SortedFunc(maps.Keys(t.made), func(a, b store.Blob) int { return bytes.Compare(a.Digest[:], b.Digest[:]) })
	if err == nil {
		// An interrupted step may have cut its work short.
		err = ctx.Err()
	}
	return outcome, err
}

// Recover, when deferred, turns a panic into an error, so that one bad asset does not end a watch or a worker.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = source.Errorf("", "internal error: %v", cause).WithHint("this is a fault in kiln or in a custom generator; please report it with this source and trace:\n%s", debug.Stack())
	}
}
