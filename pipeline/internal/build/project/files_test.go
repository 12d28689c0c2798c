package project

import (
	"os"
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
		f := &files{root: root, cache: cache, seen: map[string]sighting{}}
		if _, err := f.blob("a"); err != nil || len(f.seen) != want {
			t.Errorf("after %v, the sightings are %v: %v", age, f.seen, err)
		}
	}
}
