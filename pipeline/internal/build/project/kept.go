package project

import (
	"sync"
	"sync/atomic"
)

// mostKept bounds the results that a project holds between builds. Past it, it starts afresh.
const mostKept = 50_000

// keeper holds small results from one build to the next.
type keeper struct {
	results sync.Map
	count   atomic.Int64
}

// A kept result holds while its inputs give the same answers, as a Record does.
type kept struct {
	value   any
	trace   *trace
	answers map[Input]string
}

// Kept is Memo for a small result that later builds of a watched project may use too. The work must itself
// ask for every input that the result follows from, even one that its caller has already read.
func Kept[T any](c *Context, key string, work func(c *Context) (T, error)) (T, error) {
	r := c.run
	if !r.Watched {
		return Memo(c, key, work)
	}
	return Memo(c, key, func(c *Context) (T, error) {
		if earlier, found := r.keeper.results.Load(key); found && r.holds(earlier.(*kept)) {
			c.note(func(t *trace) { t.memos[earlier.(*kept).trace] = true })
			return earlier.(*kept).value.(T), nil
		}
		value, err := work(c)
		if err == nil && r.ctx.Err() == nil {
			r.keepResult(key, value, c.trace)
		}
		return value, err
	})
}

func (r *run) holds(earlier *kept) bool {
	if r.trust != trustRecords || r.Force || r.Audit {
		return false
	}
	for in, was := range earlier.answers {
		if r.answer(in) != was {
			return false
		}
	}
	return true
}

func (r *run) keepResult(key string, value any, used *trace) {
	k := &kept{value, newTrace().gather(used), map[Input]string{}}
	// All that they used has been gathered, and they would hold on to this whole build.
	clear(k.trace.memos)
	for in := range k.trace.inputs {
		k.answers[in] = r.answer(in)
	}
	if _, replaced := r.keeper.results.Swap(key, k); !replaced && r.keeper.count.Add(1) > mostKept {
		r.keeper.results.Clear()
		r.keeper.count.Store(0)
	}
}
