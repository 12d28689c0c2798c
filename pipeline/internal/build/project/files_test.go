package project

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/store"
)

func TestAFilesTimesAreTrustedOnlyOnceTheyHaveSettled(t *testing.T) {
	root, err := os.OpenRoot(t.TempDir())
	if err != nil || root.WriteFile("a", []byte("text"), 0o666) != nil {
		t.Fatal("cannot write", err)
	}
	defer root.Close()
	written := time.Now()
	for age, want := range map[time.Duration]int{0: 0, time.Minute: 1} {
		cache := store.Disk{Dir: t.TempDir(), Clock: func() time.Time { return written.Add(age) }}
		f := newFiles(root, cache, nil)
		if _, err := f.blob("a"); err != nil || len(f.seen) != want {
			t.Errorf("after %v, the sightings are %v: %v", age, f.seen, err)
		}
	}
}

func TestAForcedBuildAndAnAuditTrustNoSighting(t *testing.T) {
	dir, cache := t.TempDir(), t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, SettingsName), []byte("# right"), 0o666); err != nil {
		t.Fatal(err)
	}
	for want, options := range map[string]Options{"# wrong": {}, "# right": {Force: true}, "# right ": {Audit: true}} {
		options.Dir, options.Cache = dir, cache
		p, err := Open(options)
		if err != nil {
			t.Fatal(err)
		}
		defer p.Close()
		// The sighting lies, as it would on a file system whose stamps miss a change.
		file, _ := p.root.Open(SettingsName)
		defer file.Close()
		lie, _ := p.Store.Put([]byte("# wrong"))
		text, _ := json.Marshal(state{Sightings: map[string]sighting{SettingsName: {stampOf(file), lie}}})
		_ = p.Store.PutRecord(p.StateKey(), text)
		blob, err := p.newRun(t.Context(), servers{}, trustRecords).files.blob(SettingsName)
		if got, _ := p.Store.Read(blob); string(got) != strings.TrimSpace(want) {
			t.Errorf("with force %v and audit %v, it read %q: %v", options.Force, options.Audit, got, err)
		}
	}
}
