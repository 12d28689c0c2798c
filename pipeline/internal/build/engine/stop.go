package engine

import (
	"context"
	"time"
)

// grace is how long interrupted work may take to end by itself, as by killing a program and deleting its files.
const grace = 200 * time.Millisecond

// Stoppable does some work, but returns soon after the context ends, whether the work heeds it or not. Work that is
// left behind runs on to no effect, so it must hand over all that it makes as its result. A panic becomes an error.
func Stoppable[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var none, result T
	err := ctx.Err()
	if err != nil {
		return none, err
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer Recover(&err)
		result, err = work()
	}()
	select {
	case <-done:
		return result, err
	case <-ctx.Done():
	}
	select {
	case <-done:
	case <-time.After(grace):
	}
	// Work that was interrupted may have been cut short.
	return none, ctx.Err()
}
