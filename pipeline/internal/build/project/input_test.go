package project_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestBadInputHasAPositionAndKeepsTheLastOutput(t *testing.T) {
	p := kilntest.New(t, map[string]string{
		"good.yaml": "model: good\nparts: {a: {box: [1, 1, 1]}}", "Box.glb": "glTF\x02\x00\x00\x00\xff\x00\x00\x00", "a.fbx": "Kaydara FBX Binary  \x00",
		"lfs.glb": "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n",
	})
	p.Build()
	good := p.Manifest()
	part := func(fields string) string { return "model: a\nparts:\n  b: " + fields }
	for _, c := range []struct{ text, position, want string }{
		{part("{box: [1, 1, 1], materal: brick}"), "3:23", `did you mean "material"`},
		{part("\n    box: [1, 1, 1]\nmaterial: brick"), "5:1", "indentation"},
		{part("{box: [1, 1, 1], box: [2, 2, 2]}"), "3:23", "duplicate key"},
		{"model: good\nparts: {a: {sphere: 1}}", "", "good"},
		{part("\n    box: [1, 1, 1]\n    material: #aa3311"), "5", "quotes"},
		{part("{box: [1,5, 2]}"), "3", "decimal"},
		{part("{cylinder: {radius:3, height: 1}}"), "3", "space after its colon"},
		{"model: a\nparts:\n\tb: {box: [1, 1, 1]}", "3", "tab"},
		{part("{box: [1, 1, 1], material: brik}"), "3:33", `did you mean "brick"`},
		{part("*nothing"), "3", "nothing"},
		{"level: a\nplace: {x: {use: good, at: [0, 0]}}\nspawns: {p: x.door}", "3", "anchor"},
		{part("{use: god}"), "3:12", `did you mean "good"`},
		{part("{use: c}\n---\nmodel: c\nparts: {d: {use: a}}"), "", "a uses c"},
		{part("{box: [1, -1, 1]}"), "3:16", "above 0"},
		{part("{box: [1, 0, 1]}"), "3:16", "above 0"},
		{part("{box: [1, .inf, 1]}"), "3:16", ".inf"},
		{part("{box: [1, .nan, 1]}"), "3:16", ".nan"},
		{"model: a\nfile: none.glb", "2:7", "none.glb"},
		{"model: a\nfile: box.glb", "2:7", "Box.glb"},
		{"model: a\nfile: ../Box.glb", "2:7", "outside"},
		{"model: a\nfile: lfs.glb", "2:7", "git lfs pull"},
		{"model: a\nfile: Box.glb", "2:7", "Box.glb"},
		{"model: a\nfile: a.fbx", "2:7", "a.fbx: it is cut short"},
	} {
		p.Write("z.yaml", []byte(c.text))
		if p.Fails(strings.TrimSuffix("z.yaml:"+c.position, ":"), c.want); p.Manifest() != good {
			t.Fatalf("%q changed the output", c.text)
		}
	}
	p.Game()
}

func TestAFileGivesTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "building: café\nparts:\n  wände: &w {box: [6, 3.5, 5], material: brick}\n  top: {<<: *w, above: wände}\n---\nlevel: 町\nplace:\n  à: {use: café, at: [3, 4]}\n"
	manifest := func(name, text string) string {
		p := kilntest.New(t, map[string]string{name: text})
		p.Build()
		return p.Manifest()
	}
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		kilntest.Must(t, err)
		return text
	}
	want := manifest("a.yaml", clean)
	for name, text := range map[string]string{
		"CRLF.YAML": strings.ReplaceAll(clean, "\n", "\r\n"), "cr.yml": strings.ReplaceAll(clean, "\n", "\r"), "ü/bom.yaml": "\uFEFF" + clean,
		"little.yaml": utf16(unicode.LittleEndian), "big.yaml": utf16(unicode.BigEndian),
		"spaces.yaml": strings.ReplaceAll(clean, "\n", "  \n\n"), "quoted.yaml": strings.Replace(clean, "3.5", `"3.5"`, 1),
		"decomposed.yaml": strings.Replace(clean, "é", "e\u0301", 1),
	} {
		if manifest(name, text) != want {
			t.Errorf("%s gives another result", name)
		}
	}
}

func TestNothingIsReadOrWrittenOutsideTheRoot(t *testing.T) {
	outside := t.TempDir()
	secret := filepath.Join(outside, "secret.txt")
	kilntest.Must(t, os.WriteFile(secret, []byte("secret"), 0o666))
	gltf := func(uri string) string {
		return fmt.Sprintf(`{"asset": {"version": "2.0"}, "buffers": [{"byteLength": 6, "uri": %q}]}`, uri)
	}
	for _, c := range []struct{ text, link, want string }{
		{"copy: a\nfile: " + secret, "", "relative"},
		{"copy: a\nfile: ../" + filepath.Base(outside) + "/secret.txt", "", "outside"},
		{"copy: a\nfile: link/secret.txt", "link", "link/secret.txt"},
		{"atlas: a\nfiles: ['../*/*']", "", "outside"},
		{"model: a\nfile: up.gltf", "", "outside"},
		{"copy: ../../a\nfile: up.gltf", "", "may not"},
		{"copy: a\nfile: up.gltf", "generated", "generated"},
		{"copy: a\nfile: up.gltf", "generated/copy", "copy"},
	} {
		p := kilntest.New(t, map[string]string{"a.yaml": c.text, "up.gltf": gltf("..%2F" + filepath.Base(outside) + "%2Fsecret.txt")})
		if c.link != "" {
			kilntest.Must(t, os.MkdirAll(filepath.Dir(filepath.Join(p.Dir, c.link)), 0o777))
			if os.Symlink(outside, filepath.Join(p.Dir, c.link)) != nil {
				continue
			}
		}
		result, err := p.Open().Build(t.Context(), project.Request{})
		if said := fmt.Sprintf("%#v", result.Diagnostics); err == nil || !strings.Contains(said, c.want) {
			t.Errorf("%q with a link at %q gave %s", c.text, c.link, said)
		}
	}

	// A manifest and a ledger from a stranger's checkout name a file for kiln to tidy away.
	p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: a.yaml"})
	ref := p.Build().File("copy/a", "file")
	kept, _ := filepath.Glob(filepath.Join(p.Dir, "generated", "*.*"))
	for _, name := range kept {
		text, _ := os.ReadFile(name)
		kilntest.Must(t, os.WriteFile(name, []byte(strings.ReplaceAll(string(text), ref.Path, "../../"+filepath.Base(outside)+"/secret.txt")), 0o666))
	}
	for i := range 3 {
		p.Edit("a.yaml", "file:", fmt.Sprintf("# %d\nfile:", i))
		p.Build()
	}
	if entries, _ := os.ReadDir(outside); len(entries) != 1 {
		t.Errorf("the folder outside now holds %v", entries)
	}
}
