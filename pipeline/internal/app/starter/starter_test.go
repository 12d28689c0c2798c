package starter_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/app/starter"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/web"
)

func TestEachGameIsWrittenOnlyWhenWantedAndUnderItsRealNames(t *testing.T) {
	for _, games := range []starter.Games{{}, {Web: true}, {Server: true}} {
		dir := filepath.Join(t.TempDir(), "new", "game")
		written, _, err := starter.Write(dir, nil, games)
		kilntest.Must(t, err)
		for name, want := range map[string]bool{
			".gitignore": true, "kiln.yaml": true, "levels/village.yaml": true,
			"package.json": games.Web, "game/main.js": games.Web, "kiln-runtime.tgz": games.Web,
			"server/go.mod": games.Server, "server/main.go": games.Server,
		} {
			_, err := os.Stat(filepath.Join(dir, name))
			if (err == nil) != want || slices.Contains(written, name) != want {
				t.Errorf("%+v wrote %v, and %s gives %v", games, written, name, err)
			}
		}
		again, kept, err := starter.Write(dir, nil, games)
		if err != nil || len(again) > 0 || !slices.Equal(kept, written) {
			t.Errorf("a second time, %+v wrote %v and kept %v: %v", games, again, kept, err)
		}
	}
}

func TestThePackedRuntimeIsAnNPMPackageOfThisBuild(t *testing.T) {
	dir := t.TempDir()
	_, _, err := starter.Write(dir, nil, starter.Games{Web: true})
	kilntest.Must(t, err)
	packed, err := os.ReadFile(filepath.Join(dir, "kiln-runtime.tgz"))
	kilntest.Must(t, err)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	kilntest.Must(t, err)
	archive := tar.NewReader(unpacker)
	files := map[string][]byte{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		kilntest.Must(t, err)
		files[header.Name], err = io.ReadAll(archive)
		kilntest.Must(t, err)
	}
	for _, name := range []string{"package.json", "src/index.js", "src/land/land.js", "types/wire.d.ts"} {
		want, err := web.Files.ReadFile(name)
		kilntest.Must(t, err)
		if got := files["package/"+name]; !bytes.Equal(got, want) {
			t.Errorf("%s is packed as %d bytes that are not its own %d", name, len(got), len(want))
		}
	}
}
