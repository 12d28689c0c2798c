package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/build/watch"
)

// A follower hears of each build of a watch.
type follower interface {
	Begin()
	Announce(*project.Result, error)
}

// watch builds after each change until it is interrupted. A build that has nothing new to say prints nothing.
func (a *app) watch(ctx context.Context, p *project.Project, request project.Request, flags *buildFlags, followers ...follower) {
	var last *project.Result
	p.Watched = true
	watch.Watcher{Skip: []string{p.Generated(), p.Store.Dir}}.Run(ctx, func() watch.Reading {
		start := time.Now()
		for _, f := range followers {
			f.Begin()
		}
		result, err := a.build(ctx, p, request, flags)
		if ctx.Err() != nil {
			return nil
		}
		for _, f := range followers {
			f.Announce(result, err)
		}
		if last == nil || len(result.Changed)+len(result.Removed) > 0 || !slices.Equal(result.Diagnostics, last.Diagnostics) {
			if err := a.conclude(result, err, flags, func() string { return summary(result, time.Since(start)) }); err != nil && !errors.Is(err, project.ErrFailed) {
				fmt.Fprintln(a.errOut, "kiln:", err)
			}
		}
		last = result
		return result.Reading
	})
}
