package project

import (
	"encoding/json"
	"slices"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
	"github.com/kiln/kiln/pipeline/internal/source"
)

// A kept result holds while its inputs give the same answers, as a Record does. The rest is the trace of its work.
type kept struct {
	Value     json.RawMessage
	Answers   map[Input]string
	Steps     []store.Key         `json:",omitempty"`
	Warnings  []source.Diagnostic `json:",omitempty"`
	Shipped   []wire.Ref          `json:",omitempty"`
	Unencoded []store.Blob        `json:",omitempty"`
	Credits   []string            `json:",omitempty"`
	Needs     []string            `json:",omitempty"`
}

// Kept is Memo for a small result that later builds may use too. It passes through JSON, as a step's does. The work
// must itself ask for every input that the result follows from, even one that its caller has already read.
func Kept[T any](c *Context, key string, work func(c *Context) (T, error)) (T, error) {
	return Memo(c, key, func(c *Context) (value T, err error) {
		address := store.Key(store.Sum([]byte(c.run.Identity + "\x00kept\x00" + key)))
		result, holds := c.run.recall(address)
		if holds {
			c.note(result.replay)
		} else if result, err = keep(c, address, work); err != nil {
			return value, err
		}
		err = store.Decode(result.Value, &value)
		return value, err
	})
}

func (r *run) recall(address store.Key) (earlier kept, holds bool) {
	if !r.skipsWork() {
		return earlier, false
	}
	text, found := r.Store.Record(address)
	if !found || store.Decode(text, &earlier) != nil {
		return earlier, false
	}
	for in, was := range earlier.Answers {
		if r.answer(in) != was {
			return earlier, false
		}
	}
	lost := func(b store.Blob) bool { return !r.Store.Has(b) }
	return earlier, !slices.ContainsFunc(store.Mentioned(earlier.Value), lost)
}

func keep[T any](c *Context, address store.Key, work func(c *Context) (T, error)) (result kept, err error) {
	value, err := work(c)
	if err != nil {
		return result, err
	}
	// An interrupt may have cut the work short.
	if err := c.run.ctx.Err(); err != nil {
		return result, err
	}
	used := newTrace().gather(c.trace)
	result = kept{nil, c.run.answers(used), used.steps, used.warnings, used.shipped, used.unencoded, used.credits, used.needs}
	if result.Value, err = json.Marshal(value); err != nil {
		return result, err
	}
	text, err := json.Marshal(result)
	if err != nil {
		return result, err
	}
	return result, c.run.Store.PutRecord(address, text)
}

// replay fills the trace of work that is skipped.
func (k kept) replay(t *trace) {
	for in := range k.Answers {
		t.inputs[in] = true
	}
	t.steps, t.warnings, t.shipped = k.Steps, k.Warnings, k.Shipped
	t.unencoded, t.credits, t.needs = k.Unencoded, k.Credits, k.Needs
}
