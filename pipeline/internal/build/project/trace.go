package project

import (
	"errors"
	"maps"
	"sync"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// trace is what one piece of coordinator code used and made.
type trace struct {
	mutex  sync.Mutex
	inputs map[Input]bool
	// memos are the traces of the shared work that it used.
	memos     map[*trace]bool
	steps     []store.Key
	warnings  []source.Diagnostic
	shipped   []wire.Ref
	unencoded []store.Blob
	credits   []string
	needs     []string
}

func newTrace() *trace { return &trace{inputs: map[Input]bool{}, memos: map[*trace]bool{}} }

func (c *Context) note(change func(t *trace)) {
	c.trace.mutex.Lock()
	defer c.trace.mutex.Unlock()
	change(c.trace)
}

func (c *Context) depend(in Input) { c.note(func(t *trace) { t.inputs[in] = true }) }

// gather adds a finished trace, and all that it used, to t.
func (t *trace) gather(other *trace) *trace {
	if t.memos[other] {
		return t
	}
	t.memos[other] = true
	other.mutex.Lock()
	defer other.mutex.Unlock()
	maps.Copy(t.inputs, other.inputs)
	t.steps = append(t.steps, other.steps...)
	t.warnings = append(t.warnings, other.warnings...)
	t.shipped = append(t.shipped, other.shipped...)
	t.unencoded = append(t.unencoded, other.unencoded...)
	t.credits = append(t.credits, other.credits...)
	t.needs = append(t.needs, other.needs...)
	for memo := range other.memos {
		t.gather(memo)
	}
	return t
}

// ErrCycle means that a Memo needs its own result.
var ErrCycle = errors.New("this depends on itself")

type memo struct {
	value any
	err   error
	trace *trace
}

// Memo does some work once in a build, and makes each caller depend on whatever the work used. The
// work must use only the context that it is given, and its result must follow from its key.
//
// No caller waits for another, so a cycle cannot deadlock. Two may do the same work at once; the
// steps within it still run only once, and both get the result that was finished first.
func Memo[T any](c *Context, key string, work func(c *Context) (T, error)) (T, error) {
	var value T
	known, found := c.run.memos.Load(key)
	if !found {
		for outer := c; outer != nil; outer = outer.outer {
			if outer.key == key {
				return value, ErrCycle
			}
		}
		inner := &Context{run: c.run, trace: newTrace(), outer: c, key: key}
		result, err := work(inner)
		known, _ = c.run.memos.LoadOrStore(key, &memo{result, err, inner.trace})
	}
	m := known.(*memo)
	c.note(func(t *trace) { t.memos[m.trace] = true })
	value, _ = m.value.(T)
	return value, m.err
}

// Asset builds another asset, whose files this one may read and refer to.
func (c *Context) Asset(kind, name string, where source.Where) (wire.Asset, error) {
	doc, found := c.Doc(kind, name)
	if !found {
		return wire.Asset{}, source.Unknown(where, kind, name, c.Names(kind))
	}
	asset, err := Memo(c, "asset "+doc.ID, func(c *Context) (wire.Asset, error) {
		if doc.Root.Faulty() {
			return wire.Asset{}, source.ErrReported
		}
		c.depend(Input{docInput, doc.ID})
		return c.run.kinds[kind].Build(c, doc)
	})
	if err == ErrCycle { //nolint:errorlint // Only the Memo above returns it bare.
		return asset, source.Errorf(where, "%s depends on itself", doc.ID).WithHint("remove one link of the cycle")
	}
	return asset, err
}
