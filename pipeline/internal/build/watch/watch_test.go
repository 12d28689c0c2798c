package watch

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestTheLastRunSeesTheLastChange(t *testing.T) {
	for _, noEvents := range []bool{false, true} {
		root, seen := t.TempDir(), make(chan string)
		file := filepath.Join(root, "new", "deep", "a.yaml")
		write := func(text string) {
			if os.MkdirAll(filepath.Dir(file), 0o777) != nil || os.WriteFile(file+".tmp", []byte(text), 0o666) != nil || os.Rename(file+".tmp", file) != nil {
				t.Error("cannot write", file)
			}
		}
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		go func() {
			defer close(seen)
			Folder{Root: root, noEvents: noEvents}.Run(ctx, func() {
				text, _ := os.ReadFile(file)
				if string(text) == "first" {
					write("during the run")
				}
				seen <- string(text)
			})
		}()
		last := <-seen
		write("first")
		for text := range seen {
			if last = text; last == "during the run" {
				stop()
			}
		}
		if stop(); last != "during the run" {
			t.Errorf("without events (%v), the last run saw %q", noEvents, last)
		}
	}
}
