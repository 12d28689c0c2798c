package output

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func locked(t *testing.T) (*Folder, *os.Root) {
	project, err := os.OpenRoot(t.TempDir())
	must(t, err)
	f, err := Lock(t.Context(), project, store.Disk{Dir: t.TempDir()})
	must(t, err)
	t.Cleanup(func() { must(t, errors.Join(f.Close(), project.Close())) })
	return f, project
}

// commit puts in place a build of one file for each text, of which the cache lacks "lost".
func commit(t *testing.T, f *Folder, texts ...string) error {
	manifest := wire.Manifest{Format: wire.Format, Assets: map[string]wire.Asset{}}
	var files []wire.Ref
	for _, text := range texts {
		if text != "lost" {
			_, err := f.cache.Put([]byte(text))
			must(t, err)
		}
		ref := RefOf("copy/"+text+".txt", store.BlobOf([]byte(text)))
		files = append(files, ref)
		manifest.Assets["copy/"+text] = wire.Asset{Files: map[string]wire.Ref{"file": ref}}
	}
	return f.Commit(manifest, files)
}

func holds(t *testing.T, f *Folder, want ...string) {
	t.Helper()
	names, _ := filepath.Glob(f.path("copy/*"))
	var got []string
	for _, name := range names {
		text, _ := os.ReadFile(name)
		got = append(got, string(text))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, not %v", got, want)
	}
}

func TestTheLastTwoBuildsStayHoweverOftenOneIsRepeated(t *testing.T) {
	f, _ := locked(t)
	for _, text := range []string{"a", "b", "c", "c", "c"} {
		must(t, commit(t, f, text))
	}
	holds(t, f, "b", "c")
	must(t, commit(t, f, "b"))
	must(t, commit(t, f, "d"))
	holds(t, f, "b", "d")
}

func TestAFailedCommitKeepsTheManifestAndIsTidiedLater(t *testing.T) {
	f, _ := locked(t)
	must(t, commit(t, f, "a"))
	err := commit(t, f, "half", "lost")
	if manifest, _ := f.Manifest(); !errors.Is(err, store.ErrLost) || len(manifest.Assets) != 1 {
		t.Errorf("got %v, and %v", err, manifest)
	}
	must(t, commit(t, f, "b"))
	holds(t, f, "a", "b")
}

func TestASecondBuildWaitsForTheLock(t *testing.T) {
	f, project := locked(t)
	ctx, stop := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer stop()
	if _, err := Lock(ctx, project, f.cache); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestNamesSuitEveryFileSystem(t *testing.T) {
	blob := store.BlobOf(nil)
	for name, want := range map[string]string{
		"level/yard.json": "level/yard.#.json", "copy/a b?.txt": "copy/a_b_.#.txt", "copy/../é.png": "copy/_/é.#.png",
		"con/COM1.wav": "_con/_COM1.#.wav", strings.Repeat("x", 300) + ".glb": strings.Repeat("x", 156) + ".#.glb",
	} {
		ref := RefOf(name, blob)
		back, err := BlobOf(ref)
		if ref.Path != strings.Replace(want, "#", blob.Digest.String()[:16], 1) || back != blob {
			t.Errorf("%s became %s: %v", name, ref.Path, err)
		}
	}
}
