// Package watch runs some work whenever the files of a folder may have changed.
//
// File events only make it prompt. What makes it right is a listing, taken before each run and compared
// at intervals, so that a lost event or a change during a run costs a second and nothing more.
package watch

import (
	"context"
	"fmt"
	"hash/fnv"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// An editor's save is a burst of events. The work waits for a quiet moment, but no longer than patience.
	quiet    = 15 * time.Millisecond
	patience = 500 * time.Millisecond
	interval = time.Second
)

// Folder is what to watch.
type Folder struct {
	Root string
	// Skip holds the paths that the work itself writes.
	Skip []string
	// noEvents leaves it all to the listing, as a network drive does.
	noEvents bool
}

// Run does the work at once, and again after each change, until the context ends.
func (f Folder) Run(ctx context.Context, work func()) {
	hints, add := make(chan struct{}, 1), func(string) error { return nil }
	// A system that has run out of watchers still has the listing.
	if events, err := fsnotify.NewWatcher(); err == nil {
		defer func() { _ = events.Close() }()
		if !f.noEvents {
			add = events.Add
		}
		go f.forward(events, hints)
	}
	for built, hinted := uint64(0), true; ctx.Err() == nil; {
		start := time.Now()
		now := f.list(add)
		// A huge tree is listed less often, so that listing takes a twentieth of the time at most.
		pause := max(interval, 20*time.Since(start))
		if hinted || now != built {
			built = now
			work()
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
			hinted = false
		case <-hints:
			hinted = true
			settle(hints)
		}
	}
}

func (f Folder) skips(path string) bool {
	return slices.Contains(f.Skip, path) || path != f.Root && slices.Contains([]string{".git", "node_modules"}, filepath.Base(path))
}

func (f Folder) forward(events *fsnotify.Watcher, hints chan<- struct{}) {
	for {
		select {
		case event, open := <-events.Events:
			if !open {
				return
			}
			if event.Op == fsnotify.Chmod || f.skips(event.Name) {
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

// list hashes the name, size and time of every file, and watches each folder. What cannot be read is
// left for the work to report.
func (f Folder) list(watch func(string) error) uint64 {
	sum := fnv.New64a()
	_ = filepath.WalkDir(f.Root+string(filepath.Separator), func(path string, entry fs.DirEntry, _ error) error {
		switch path = filepath.Clean(path); {
		case entry == nil:
		case entry.IsDir() && f.skips(path):
			return fs.SkipDir
		case entry.IsDir():
			_ = watch(path)
		default:
			if info, err := entry.Info(); err == nil {
				fmt.Fprintln(sum, path, info.Size(), info.ModTime().UnixNano())
			}
		}
		return nil
	})
	return sum.Sum64()
}
