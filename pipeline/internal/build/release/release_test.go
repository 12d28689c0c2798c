package release_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/kiln/kiln/pipeline/internal/build/release"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

const words = "some words to ship"

func built(t *testing.T) (*kilntest.Project, *kilntest.Output) {
	p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: a.txt\n---\ncopy: b\nfile: b.mp4", "a.txt": words, "b.mp4": "a film"})
	return p, p.Build()
}

func open(t *testing.T, place string) *release.Release {
	t.Helper()
	r, err := release.Open(t.Context(), place)
	kilntest.Must(t, err)
	t.Cleanup(r.Close)
	return r
}

func TestAReleaseOpensFromEachPlaceThatHoldsOne(t *testing.T) {
	p, out := built(t)
	archive := filepath.Join(t.TempDir(), "a.zip")
	kilntest.Must(t, open(t, out.Dir).Archive(t.Context(), archive, release.Options{}))
	for _, place := range []string{p.Dir, out.Dir, filepath.Join(out.Dir, "manifest.json"), archive} {
		if text, err := open(t, place).Read(out.File("copy/a", "file")); err != nil || string(text) != words {
			t.Errorf("%s gave %q, %v", place, text, err)
		}
	}
	for place, absent := range map[string]bool{t.TempDir(): true, filepath.Join(p.Dir, "none"): true, filepath.Join(p.Dir, "a.txt"): false} {
		if _, err := release.Open(t.Context(), place); err == nil || errors.Is(err, release.ErrAbsent) != absent {
			t.Errorf("%s gave %v", place, err)
		}
	}
}

func TestPublishingAgainMendsWhatVerifyingFinds(t *testing.T) {
	p, out := built(t)
	site := filepath.Join(p.Dir, "site")
	text, film := out.File("copy/a", "file"), out.File("copy/b", "file")
	_, err := open(t, out.Dir).Publish(t.Context(), site, release.Options{})
	kilntest.Must(t, err)
	p.Write("site/"+text.Path, []byte(words+"!"))
	kilntest.Must(t, os.Remove(filepath.Join(site, film.Path)))

	_, faults, err := open(t, site).Verify(t.Context())
	if err != nil || len(faults) != 2 || !strings.Contains(faults[0].Err.Error(), "hash") || !strings.Contains(faults[1].Err.Error(), "missing") {
		t.Fatalf("a longer file and a lost one gave %v, %v", faults, err)
	}
	published, err := open(t, out.Dir).Publish(t.Context(), site, release.Options{})
	if err != nil || published.Written != 2 || published.Bytes != text.Bytes+film.Bytes {
		t.Errorf("publishing again gave %+v, %v", published, err)
	}
	if _, faults, err := open(t, site).Verify(t.Context()); err != nil || len(faults) > 0 {
		t.Errorf("the site still has %v, %v", faults, err)
	}
}

func TestOnlyWhatHasNoCompressionOfItsOwnIsPrecompressed(t *testing.T) {
	_, out := built(t)
	site := t.TempDir()
	_, err := open(t, out.Dir).Publish(t.Context(), site, release.Options{Encodings: release.Encodings})
	kilntest.Must(t, err)
	packed, err := os.Open(filepath.Join(site, out.File("copy/a", "file").Path+".br"))
	kilntest.Must(t, err)
	defer packed.Close()
	if text, err := io.ReadAll(brotli.NewReader(packed)); err != nil || string(text) != words {
		t.Errorf("the Brotli copy holds %q, %v", text, err)
	}
	if _, err := os.Stat(filepath.Join(site, out.File("copy/b", "file").Path+".br")); err == nil {
		t.Error("a film was compressed again")
	}
}
