// Package watch runs some work again whenever what it read may have changed.
//
// File events only make it prompt. What makes it right is asking at intervals whether the last run is
// outdated, so that a lost event or a change during a run costs a second and nothing more.
package watch

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// An editor's save is a burst of events. The work waits for a quiet moment, but no longer than patience.
	quiet    = 15 * time.Millisecond
	patience = 500 * time.Millisecond
	interval = time.Second
	// maxDescriptors leaves most of macOS's 10,240 to the build. The files past it are found at the intervals.
	maxDescriptors = 2000
)

// Reading is what one run of the work read.
type Reading interface {
	Folders() []string
	Files() []string
	Outdated() bool
}

// Watcher says how to watch.
type Watcher struct {
	// Skip holds the paths that the work itself writes.
	Skip []string
	// noEvents leaves it all to the intervals, as a network drive does.
	noEvents bool
}

// Run does the work at once, and again after each change, until the context ends.
func (w Watcher) Run(ctx context.Context, work func() Reading) {
	hints := make(chan struct{}, 1)
	// A system that has run out of watchers still has the intervals.
	events, err := fsnotify.NewWatcher()
	if err == nil {
		defer func() { _ = events.Close() }()
		go w.forward(events, hints)
	}
	for {
		reading := work()
		if ctx.Err() != nil {
			return
		}
		pause := interval
		// What has only now come to be watched may have changed during the run.
		if err == nil && !w.noEvents && follow(events, pathsToWatch(reading, runtime.GOOS)) {
			pause = quiet
		}
		if !await(ctx, reading, hints, pause) {
			return
		}
	}
}

// pathsToWatch gives folders where a folder costs one watch. With kqueue it would cost a descriptor for each file in it.
func pathsToWatch(reading Reading, system string) []string {
	if system == "linux" || system == "windows" {
		return reading.Folders()
	}
	files := reading.Files()
	return files[:min(len(files), maxDescriptors)]
}

// follow watches some paths and no others, and reports whether any is new.
func follow(events *fsnotify.Watcher, paths []string) (grew bool) {
	before := map[string]bool{}
	for _, path := range events.WatchList() {
		before[path] = true
	}
	for _, path := range paths {
		// A path that is watched already may have come to name another file.
		if events.Add(path) == nil && !before[path] {
			grew = true
		}
		delete(before, path)
	}
	for path := range before {
		_ = events.Remove(path)
	}
	return grew
}

// await returns when there is a reason to run again, or with false when the context ends.
func await(ctx context.Context, reading Reading, hints <-chan struct{}, pause time.Duration) bool {
	for {
		select {
		case <-ctx.Done():
			return false
		case <-hints:
			settle(hints)
			return true
		case <-time.After(pause):
		}
		start := time.Now()
		if reading.Outdated() {
			return true
		}
		// A huge project is asked less often, so that asking takes a twentieth of the time at most.
		pause = max(interval, 20*time.Since(start))
	}
}

func (w Watcher) forward(events *fsnotify.Watcher, hints chan<- struct{}) {
	for {
		select {
		case event, open := <-events.Events:
			if !open {
				return
			}
			if event.Op == fsnotify.Chmod || slices.Contains(w.Skip, event.Name) {
				continue
			}
		case <-events.Errors:
		}
		select {
		case hints <- struct{}{}:
		default:
		}
	}
}

func settle(hints <-chan struct{}) {
	for limit := time.After(patience); ; {
		select {
		case <-hints:
		case <-limit:
			return
		case <-time.After(quiet):
			return
		}
	}
}
