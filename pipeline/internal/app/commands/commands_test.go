package commands_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/accessor"
	"github.com/kiln/kiln/pipeline/internal/app/commands"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

// run runs a command line in a folder, and holds its exit status and that it prints each of some texts.
func run(t *testing.T, dir, line string, status int, texts ...string) string {
	t.Helper()
	var out, errOut bytes.Buffer
	got := commands.Run(t.Context(), commands.Setup{}, append([]string{"-C", dir}, strings.Fields(line)...), &out, &errOut)
	for _, text := range append(texts, "") {
		if printed := out.String() + errOut.String(); got != status || !strings.Contains(printed, text) {
			t.Fatalf("kiln %s should end with %d and print %q, but ended with %d:\n%s", line, status, text, got, printed)
		}
	}
	return out.String()
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	kilntest.Must(t, err)
	return data
}

func TestANewUsersFirstMinutes(t *testing.T) {
	dir := t.TempDir()
	run(t, dir, "build", 1, "kiln init")
	kilntest.Must(t, os.WriteFile(filepath.Join(dir, ".gitignore"), []byte("mine"), 0o666))
	run(t, dir, "init", 0, "kept", "kiln.schema.json")
	run(t, dir, "init", 1, "a project already")
	if string(read(t, dir, ".gitignore")) != "mine" || run(t, dir, "schema", 0) != string(read(t, dir, "kiln.schema.json")) {
		t.Error("init overwrote a file, or wrote another schema")
	}
	run(t, filepath.Join(dir, "levels"), "build", 0, "1 building, 1 level")
	if built := run(t, dir, "build --json", 0); strings.Contains(built, `"warning"`) {
		t.Error(built)
	}
	run(t, dir, "list", 0, "level/village")
	run(t, dir, "inspect bakery", 0, "triangles")
	run(t, dir, "inspect bakry", 1, "bakery")
	run(t, dir, "render bakery --size 64x48 -o out/a.png", 0)
	if config, err := png.DecodeConfig(bytes.NewReader(read(t, dir, "out/a.png"))); err != nil || config.Width != 64 {
		t.Errorf("the picture is %+v: %v", config, err)
	}
	run(t, dir, "export bakery --variant 2 -o a.glb", 0)
	glb := read(t, dir, "a.glb")
	if _, err := accessor.Parse(glb); err != nil || bytes.Contains(glb, []byte("extensionsUsed")) || bytes.Contains(glb, []byte(`"uri"`)) {
		t.Errorf("the export is not plain and self-contained: %v", err)
	}
	run(t, dir, "export bakery --design none -o a.glb", 1, "design")
	run(t, dir, "export village --walk-in -o a.glb", 0, "do nothing")
	run(t, dir, "set village seed floor(7/2)", 0)
	run(t, dir, "set village seed 5 --help", 0, "Usage")
	if text := read(t, dir, "levels/village.yaml"); !bytes.Contains(text, []byte("seed: floor(7/2)")) {
		t.Errorf("the level is now\n%s", text)
	}
	run(t, dir, "--version", 0, "go1.")
	run(t, dir, "completion bash", 0, "__start_kiln")
	run(t, dir, "__complete render vil", 0, "level/village")
}

func TestWrongUsageEndsWithTwo(t *testing.T) {
	dir := kilntest.Town(t).Dir
	for _, line := range []string{"bild", "build --nope", "build -j -1", "render hut", "render hut --far --storey 1 -o a.png", "export hut -o a.obj", "export hut --for unity -o a.glb", "inspect", "serve --addr 80", "build --remote-cache http://x", "gc --max-size big"} {
		run(t, dir, line, 2, "usage")
	}
}

func TestDiagnosticsInEachForm(t *testing.T) {
	p := kilntest.Town(t)
	p.Edit("hut.yaml", "slate", "slat")
	run(t, p.Dir, "build", 1, "hut.yaml:7:56: error: unknown material", "material: slat}\n", `hint: did you mean "slate"`)
	run(t, p.Dir, "build --diagnostics github", 1, "::error file=", "hut.yaml,line=7,col=56")
	var result struct{ Diagnostics []project.Diagnostic }
	kilntest.Must(t, json.Unmarshal([]byte(run(t, p.Dir, "build --json", 1)), &result))
	if d := result.Diagnostics; len(d) != 1 || d[0].File != "hut.yaml" || d[0].Line != 7 || d[0].Severity != "error" {
		t.Errorf("got %+v", d)
	}
}

func TestCheckWhyAndDiffNameWhatChanged(t *testing.T) {
	p := kilntest.Town(t)
	run(t, p.Dir, "check --update", 0)
	run(t, p.Dir, "check", 0, "all match")
	run(t, p.Dir, "build", 0)
	run(t, p.Dir, "publish old", 0)
	p.Edit("kit.yaml", "#c08030", "#3080c0")
	run(t, p.Dir, "why building/hut", 0, "ochre", "level/yard", "sprite/hut")
	run(t, p.Dir, "check", 1, "building/hut differs")
	run(t, p.Dir, "build level/yard", 0, "1 sound")
	run(t, p.Dir, "why level/yard", 0, "kit.yaml")
	if text := run(t, p.Dir, "diff old generated --html review.html", 0, "level/yard", "download"); strings.Contains(text, "sound/click") {
		t.Error(text)
	}
	if page := string(read(t, p.Dir, "review.html")); strings.Count(page, "data:image/") < 2 {
		t.Errorf("the page has no pictures: %.900s", page)
	}
	if text := run(t, p.Dir, "diff old old --json", 0); !json.Valid([]byte(text)) || strings.Contains(text, "yard") {
		t.Error(text)
	}
}

func TestVerifyFindsDamageThatKeepsItsTime(t *testing.T) {
	p := kilntest.Town(t)
	out := p.Build()
	ref := out.File("sprite/hut", "image")
	info, err := os.Stat(out.Path(ref))
	kilntest.Must(t, err)
	kilntest.Must(t, os.WriteFile(out.Path(ref), make([]byte, ref.Bytes), 0o666))
	kilntest.Must(t, os.Chtimes(out.Path(ref), info.ModTime(), info.ModTime()))
	run(t, p.Dir, "verify", 1, ref.Path)
	run(t, p.Dir, "build", 0)
	run(t, p.Dir, "verify --rebuild", 0, "Verified", " 0 had nothing cached")
	run(t, p.Dir, "gc --max-size 0", 0, "holds 0 B")
	p.Game()
}

func TestPublishing(t *testing.T) {
	p := kilntest.Town(t)
	ref := p.Build().File("level/yard", "level")
	run(t, p.Dir, "publish site --precompress gzip,br", 0, "0 already there")
	run(t, p.Dir, "publish site --precompress gzip,br", 0, "Published 0 files")
	run(t, p.Dir, "verify site", 0)
	unpacker, err := gzip.NewReader(bytes.NewReader(read(t, p.Dir, "site", ref.Path+".gz")))
	kilntest.Must(t, err)
	if text, _ := io.ReadAll(unpacker); !bytes.Equal(text, read(t, p.Dir, "site", ref.Path)) {
		t.Error("the gzip copy differs")
	}

	other := kilntest.Town(t)
	other.Build()
	for _, dir := range []string{p.Dir, other.Dir} {
		run(t, dir, "publish --archive a.zip", 0)
	}
	archive, err := zip.OpenReader(filepath.Join(p.Dir, "a.zip"))
	kilntest.Must(t, err)
	defer func() { kilntest.Must(t, archive.Close()) }()
	game, err := content.Open(archive)
	kilntest.Must(t, err)
	if kilntest.Must(t, game.Verify(t.Context())); !bytes.Equal(read(t, p.Dir, "a.zip"), read(t, other.Dir, "a.zip")) {
		t.Error("two archives of one build differ")
	}

	// A file that cannot be written stops a release before its manifest.
	before := read(t, p.Dir, "site", "manifest.json")
	p.Edit("yard.yaml", "turn: 90", "turn: 45")
	p.Write(filepath.Join("site", p.Build().File("level/yard", "level").Path, "in-the-way"), nil)
	run(t, p.Dir, "publish site", 1)
	if run(t, p.Dir, "verify site", 0); !bytes.Equal(before, read(t, p.Dir, "site", "manifest.json")) {
		t.Error("half a release was published")
	}

	p.Edit("generated/manifest.json", `"sprite/hut.`, `"../kiln.yaml.`)
	run(t, p.Dir, "publish elsewhere", 1, "../kiln.yaml")
}
