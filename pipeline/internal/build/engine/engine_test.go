package engine

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

type caller struct {
	ctx      context.Context
	engine   *Engine
	warnings atomic.Int64
}

func (c *caller) Context() context.Context { return c.ctx }
func (c *caller) Engine() *Engine          { return c.engine }
func (c *caller) Used(_ store.Key, warnings []source.Diagnostic) {
	c.warnings.Add(int64(len(warnings)))
}

func newCaller(t *testing.T, options Options) *caller {
	options.Jobs = max(options.Jobs, 1)
	return &caller{ctx: t.Context(), engine: New(options)}
}

// shout warns, and stores its text in capitals. It also stores a blob that its result does not name.
var shout = Define("shout", func(t *Task, text string) (store.Blob, error) {
	t.Warn(source.Errorf("", "loud"))
	if _, err := t.Put([]byte("inner")); err != nil {
		return store.Blob{}, err
	}
	return t.Put([]byte(strings.ToUpper(text)))
})

func TestAStepRunsAgainOnlyWithAReason(t *testing.T) {
	disk := store.Disk{Dir: t.TempDir()}
	for _, c := range []struct {
		reason, text, lose string
		options            Options
		runs               int
	}{
		{reason: "an empty cache", text: "a", runs: 1},
		{reason: "none", text: "a"},
		{reason: "other params", text: "b", runs: 1},
		{reason: "another kiln", text: "a", options: Options{Identity: "other"}, runs: 1},
		{reason: "force", text: "a", options: Options{Force: true}, runs: 1},
		{reason: "a lost result", text: "a", lose: "A", runs: 1},
		{reason: "a lost inner blob", text: "a", lose: "inner", runs: 1},
	} {
		_ = os.Remove(disk.BlobPath(store.BlobOf([]byte(c.lose))))
		c.options.Store = disk
		asker := newCaller(t, c.options)
		blob, err := shout.Run(asker, c.text)
		text, _ := disk.Read(blob)
		if ran := len(asker.engine.Ran()); err != nil || ran != c.runs || string(text) != strings.ToUpper(c.text) || asker.warnings.Load() != 1 {
			t.Errorf("with %s: %d runs gave %q, %d warnings and %v", c.reason, ran, text, asker.warnings.Load(), err)
		}
	}
}

func TestEachStepRunsOnceAndNoMoreThanJobsAtATime(t *testing.T) {
	var running, runs atomic.Int64
	slow := Define("slow", func(_ *Task, n int) (int, error) {
		runs.Add(1)
		defer running.Add(-1)
		if running.Add(1) > 2 {
			return 0, errors.New("three steps ran at once")
		}
		time.Sleep(5 * time.Millisecond)
		return n, nil
	})
	asker := newCaller(t, Options{Store: store.Disk{Dir: t.TempDir()}, Jobs: 2, Force: true})
	var askers sync.WaitGroup
	for i := range 30 {
		askers.Go(func() {
			if n, err := slow.Run(asker, i%6); n != i%6 || err != nil {
				t.Errorf("%d gave %d, %v", i%6, n, err)
			}
		})
	}
	askers.Wait()
	if runs.Load() != 6 {
		t.Errorf("six distinct steps ran %d times", runs.Load())
	}
}

func TestAFailureIsNeverCached(t *testing.T) {
	for want, fail := range map[string]func(interrupt func()) error{
		"broken":         func(func()) error { return errors.New("broken") },
		"internal error": func(func()) error { panic("oops") },
		"canceled":       func(interrupt func()) error { interrupt(); return nil }, //nolint:unparam // This step does not notice.
	} {
		options := Options{Store: store.Disk{Dir: t.TempDir()}}
		ctx, interrupt := context.WithCancel(t.Context())
		asker := newCaller(t, options)
		asker.ctx = ctx
		_, err := Define("step", func(*Task, int) (int, error) { return 1, fail(interrupt) }).Run(asker, 0)
		interrupt()
		mended, _ := Define("step", func(*Task, int) (int, error) { return 2, nil }).Run(newCaller(t, options), 0)
		if err == nil || !strings.Contains(err.Error(), want) || mended != 2 {
			t.Errorf("%s: got %v, and then %d", want, err, mended)
		}
	}
}

func TestAnAuditFindsAStepThatDoesNotRepeat(t *testing.T) {
	disk, calls := store.Disk{Dir: t.TempDir()}, 0
	count := Define("count", func(*Task, int) (int, error) { calls++; return calls, nil })
	_, _ = count.Run(newCaller(t, Options{Store: disk}), 0)
	auditor := newCaller(t, Options{Store: disk, Audit: true})
	if n, err := count.Run(auditor, 0); n != 1 || err != nil || len(auditor.engine.Audited()) != 1 {
		t.Fatalf("the audit gave %d, %v, %v", n, err, auditor.engine.Audited())
	}
	for _, found := range auditor.engine.Audited() {
		if found != (Audited{"count", true}) {
			t.Errorf("it found %v", found)
		}
	}
}

func TestALostInputIsNotedThoughTheStepRewordsIt(t *testing.T) {
	asker := newCaller(t, Options{Store: store.Disk{Dir: t.TempDir()}})
	_, err := Define("read", func(t *Task, b store.Blob) (int, error) {
		_, _ = t.Read(b)
		return 0, errors.New("unreadable")
	}).Run(asker, store.BlobOf([]byte("absent")))
	if err == nil || !asker.engine.Lost() {
		t.Errorf("got %v, and lost is %v", err, asker.engine.Lost())
	}
}

// oddFarm takes only the step for the number 1.
type oddFarm struct{ Farm }

func (oddFarm) Run(_ context.Context, _ string, params []byte) (Outcome, error) {
	if string(params) != "1" {
		return Outcome{}, ErrDeclined
	}
	return Outcome{Value: []byte(`"there"`)}, nil
}

func TestWhatAFarmDeclinesRunsHere(t *testing.T) {
	asker := newCaller(t, Options{Store: store.Disk{Dir: t.TempDir()}, Farm: oddFarm{}})
	where := Define("where", func(*Task, int) (string, error) { return "here", nil })
	for n, want := range []string{"here", "there"} {
		if got, err := where.Run(asker, n); got != want || err != nil {
			t.Errorf("%d ran %s, %v", n, got, err)
		}
	}
}
