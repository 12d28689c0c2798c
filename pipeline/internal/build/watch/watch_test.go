package watch

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"
)

// oneFile is a reading of a file's text.
type oneFile struct{ path, text string }

func read(path string) oneFile {
	text, _ := os.ReadFile(path)
	return oneFile{path, string(text)}
}

func (f oneFile) Folders() []string { return []string{filepath.Dir(f.path)} }
func (f oneFile) Files() []string   { return []string{f.path} }
func (f oneFile) Outdated() bool    { return read(f.path) != f }

func TestTheLastRunSeesTheLastChange(t *testing.T) {
	for _, noEvents := range []bool{false, true} {
		file, seen := filepath.Join(t.TempDir(), "a.yaml"), make(chan string)
		write := func(text string) {
			if os.WriteFile(file+".tmp", []byte(text), 0o666) != nil || os.Rename(file+".tmp", file) != nil {
				t.Error("cannot write", file)
			}
		}
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		go func() {
			defer close(seen)
			Watcher{noEvents: noEvents}.Run(ctx, func() Reading {
				reading := read(file)
				if reading.text == "first" {
					write("during the run")
				}
				seen <- reading.text
				return reading
			})
		}()
		last := <-seen
		write("first")
		for last = range seen {
			if last == "during the run" {
				stop()
			}
		}
		stop()
		if last != "during the run" {
			t.Errorf("without events (%v), the last run saw %q", noEvents, last)
		}
	}
}

func TestOnlyWhatWasLastReadIsWatched(t *testing.T) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = events.Close() }()
	file := filepath.Join(t.TempDir(), "a.yaml")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	for system, want := range map[string]string{"linux": filepath.Dir(file), "darwin": file} {
		if !follow(events, pathsToWatch(read(file), system)) || !slices.Equal(events.WatchList(), []string{want}) {
			t.Errorf("%s watches %v", system, events.WatchList())
		}
	}
}
