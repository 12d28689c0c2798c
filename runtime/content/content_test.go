package content_test

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/kiln/kiln/runtime/content"
)

// loadAll uses every loader on the assets of the frozen set, and gives a line on what each found.
func loadAll(t testing.TB, game *content.Content) (found []string) {
	ctx := t.Context()
	note := func(err error, facts func() any) {
		if err != nil {
			found = append(found, "error: "+err.Error())
		} else {
			found = append(found, fmt.Sprint(facts()))
		}
	}
	mesh := func(ref content.Ref) {
		m, err := game.Mesh(ctx, ref)
		note(err, func() any { return len(m.Nodes) > 0 })
	}
	building, err := game.Building(ctx, "hut")
	note(err, func() any {
		variant, _ := building.Pick("a", 1)
		mesh(variant.MeshAt(0.5))
		return len(variant.Ranges) > 0
	})
	model, err := game.Model(ctx, "crate")
	note(err, func() any { mesh(model.Mesh); return model.Bounds })
	sprite, err := game.Sprite(ctx, "hut")
	note(err, func() any { return len(sprite.Frames) })
	atlas, err := game.Atlas(ctx, "icons")
	note(err, func() any { return len(atlas.Frames) })
	bank, err := game.Sounds(ctx)
	note(err, func() any { return bank.Sounds["click"].Channel })
	catalogue, err := game.Catalogue(ctx)
	note(err, func() any { return len(catalogue) })
	level, err := game.Level(ctx, "plot")
	note(err, func() any {
		for _, cell := range level.Near([3]float64{}, 99) {
			mesh(cell.Mesh)
		}
		if circuit := level.Circuit(); circuit != nil {
			circuit.Respawn(circuit.Progress([3]float64{}).Distance)
		}
		height, _, err := level.Height(ctx, 3, 3)
		note(err, func() any { return height })
		hit, _, err := level.Cast(ctx, [3]float64{10, 9, 10}, [3]float64{0, -1, 0}, 20)
		note(err, func() any { return hit.Collider.Placement })
		roads, err := level.Roads(ctx)
		note(err, func() any {
			from, _ := roads.Nearest([3]float64{5, 0, 27}, "cars")
			to, _ := roads.Nearest([3]float64{25, 0, 27}, "cars")
			route, _ := roads.Route(from, to)
			roads.Signal(from.Lane, 5)
			return int(route.Metres + 0.5)
		})
		return len(level.Spawns)
	})
	return found
}

func TestFormatOneLoadsWholeOverHTTPFromManyGoroutines(t *testing.T) {
	server := httptest.NewServer(http.FileServer(http.Dir(frozen)))
	defer server.Close()
	game := must(content.OpenURL(t.Context(), server.URL, nil))
	if err := game.Verify(t.Context()); err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			const want = "true|true|true|{[-0.5 0 -0.5] [0.5 1 0.5]}|2|2|effects|1|true|0|home|20|1"
			if got := strings.Join(loadAll(t, game), "|"); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	group.Wait()
}

func frozenFiles() fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range must(doublestar.Glob(os.DirFS(frozen), "**", doublestar.WithFilesOnly())) {
		files[name] = &fstest.MapFile{Data: must(fs.ReadFile(os.DirFS(frozen), name))}
	}
	return files
}

func TestFaultsAreNamed(t *testing.T) {
	for name, file := range frozenFiles() {
		files := frozenFiles()
		if files[name].Data[len(file.Data)/2] ^= 1; name == "manifest.json" {
			continue
		}
		if err := must(content.Open(files)).Verify(t.Context()); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("with %s damaged: %v", name, err)
		}
	}
	if _, err := content.Open(fstest.MapFS{"manifest.json": {Data: []byte(`{"format": 2, "assets": []}`)}}); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Errorf("a newer format gives %v", err)
	}
}

// The file is there and its hash is right, so only the check of its path can refuse it.
func TestAPathOutsideTheFolderIsNotRead(t *testing.T) {
	secret := []byte("secret")
	ref := content.Ref{SHA256: fmt.Sprintf("%x", sha256.Sum256(secret)), Bytes: int64(len(secret))}
	name := "secret." + ref.SHA256[:16] + ".txt"
	files := fstest.MapFS{"game/manifest.json": frozenFiles()["manifest.json"], name: {Data: secret}, "game/" + name: {Data: secret}}
	server := httptest.NewServer(http.FileServerFS(files))
	defer server.Close()
	game := must(content.OpenURL(t.Context(), server.URL+"/game", nil))
	for path, allowed := range map[string]bool{name: true, "../" + name: false} {
		ref.Path = path
		if _, err := game.Read(t.Context(), ref); (err == nil) != allowed {
			t.Errorf("reading %s gives %v", path, err)
		}
	}
}

// replace puts other bytes in a file, and mends the hashes that lead to it, so that the loaders get to see them.
func replace(files fstest.MapFS, name string, data []byte) {
	ref := func(data []byte) string { return fmt.Sprintf(`%x","bytes":%d`, sha256.Sum256(data), len(data)) }
	was := ref(files[name].Data)
	files[name] = &fstest.MapFile{Data: data}
	for other, file := range files {
		if text := string(file.Data); other != name && strings.Contains(text, was) && was != ref(data) {
			replace(files, other, []byte(strings.ReplaceAll(text, was, ref(data))))
		}
	}
}

func FuzzLoaders(f *testing.F) {
	original := frozenFiles()
	original["manifest.json"].Data = []byte(strings.NewReplacer("\n", "", " ", "").Replace(string(original["manifest.json"].Data)))
	names := must(doublestar.Glob(original, "**/*.{json,glb}"))
	for i, name := range names {
		f.Add(uint8(i), original[name].Data)
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		files, name := maps.Clone(original), names[int(which)%len(names)]
		replace(files, name, data)
		game, err := content.Open(files)
		if err != nil {
			return
		}
		if found := strings.Join(loadAll(t, game), "|"); string(data) == string(original[name].Data) && strings.Contains(found, "error") {
			t.Error(found)
		}
	})
}
