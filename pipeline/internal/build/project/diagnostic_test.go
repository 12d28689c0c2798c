package project_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// oneDiagnostic holds that a build has just one thing to say, which starts with some text.
func oneDiagnostic(t *testing.T, p *kilntest.Project, want string) {
	t.Helper()
	result, _ := p.Open().Build(t.Context(), project.Request{})
	if len(result.Diagnostics) != 1 || !strings.HasPrefix(result.Diagnostics[0].String(), want) {
		t.Fatalf("wanted only %q, and got %v", want, result.Diagnostics)
	}
}

func TestAMistakeInAKitIsReportedOnce(t *testing.T) {
	text := "kit: own\nmaterials: {ochre: '#c0803'}\n"
	for i := range 3 {
		text += fmt.Sprintf("---\nbuilding: b%d\ndesigns: {x%[1]d: {}, y: {}}\nparts: {a: {box: [3, 3, 3], material: ochre}}\n", i)
	}
	oneDiagnostic(t, kilntest.New(t, map[string]string{"a.yaml": text}), "a.yaml:2:20: error: ochre must be a colour")
}

func TestAFullDiskIsOneErrorWithNoPosition(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "big: a\n---\nbig: b\n---\nbig: c"})
	p.Options.Modules = []project.Module{{Kinds: []project.Kind{{Name: "big", Build: func(_ *project.Context, doc *source.Doc) (wire.Asset, error) {
		full := &fs.PathError{Op: "write", Path: doc.Name, Err: syscall.ENOSPC}
		return wire.Asset{}, errors.Join(full, source.Errorf(doc.Where, "reworded: %v", full))
	}}}}}
	oneDiagnostic(t, p, "error: the disk is full")
}

func TestNamesThatDifferOnlyInCaseAreWarnedOf(t *testing.T) {
	oneDiagnostic(t, kilntest.New(t, map[string]string{"a.yaml": "copy: Hut\nfile: a.yaml\n---\ncopy: hut\nfile: a.yaml"}),
		"a.yaml:4:1: warning: the assets copy/Hut and copy/hut differ only in letter case")
	p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: hut.txt", "hut.txt": "a", "Hut.txt": "b", "unused": "", "Unused": ""})
	if text, _ := os.ReadFile(filepath.Join(p.Dir, "hut.txt")); string(text) == "a" {
		oneDiagnostic(t, p, "warning: the sources Hut.txt and hut.txt differ")
	}
}

func TestLosingEveryAssetIsAWarning(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: a.yaml"})
	p.Build()
	p.Write("a.yaml", nil)
	oneDiagnostic(t, p, "kiln.yaml:1:10: warning: no source defines an asset any more")
}

func TestOnlyKilnsOwnManifestIsReplaced(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: a.yaml", "generated/manifest.json": "// mine"})
	oneDiagnostic(t, p, "error: generated/manifest.json is not kiln's")
	for _, damaged := range []string{"", "{\n \"form", "\x01garbage"} {
		p.Write("generated/manifest.json", []byte(damaged))
		p.Build()
	}
	for _, theirs := range []string{`{"name": "My game"}`, `{"format": 1}`, `{"format": 1, "assets": {"logo": {"url": "a.png"}}}`, `["a.png"]`, "\uFEFF{\"a\": 1}"} {
		p.Write("generated/manifest.json", []byte(theirs))
		oneDiagnostic(t, p, "error: generated/manifest.json is not kiln's")
		if p.Manifest() != theirs {
			t.Errorf("%s was replaced", theirs)
		}
	}
}
