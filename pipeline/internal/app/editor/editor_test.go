package editor

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/source/edit"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

var setSeed = []edit.Change{{Do: "set", Path: []string{"seed"}, Value: "22"}}

func open(t *testing.T, p *kilntest.Project, id string) *Source {
	t.Helper()
	s, err := Open(t.Context(), p.Open(), id)
	kilntest.Must(t, err)
	return s
}

func read(t *testing.T, p *kilntest.Project, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(p.Dir, name))
	kilntest.Must(t, err)
	return string(text)
}

func TestUndoAndRedoRestoreTheBytes(t *testing.T) {
	const before, after = "level: a\r\nseed: 1 # é\r\n", "level: a\r\nseed: 22 # é\r\n"
	p := kilntest.New(t, map[string]string{"a.yaml": before})
	patch, err := open(t, p, "level/a").Change(setSeed, edit.Refuse)
	for _, want := range []string{after, before, after} {
		if got := read(t, p, "a.yaml"); err != nil || got != want {
			t.Fatalf("the file is %q, not %q: %v", got, want, err)
		}
		patch, err = open(t, p, "level/a").Patch(patch)
	}
}

func TestASaveFromElsewhereIsNeverOverwritten(t *testing.T) {
	const theirs = "level: a\nseed: 5\n"
	p := kilntest.New(t, map[string]string{"a.yaml": "level: a\n"})
	undo, _ := open(t, p, "level/a").Change(setSeed, edit.Refuse)
	s := open(t, p, "level/a")
	p.Write("a.yaml", []byte(theirs))
	_, changeErr := s.Change([]edit.Change{{Do: "remove", Path: []string{"seed"}}}, edit.Refuse)
	_, undoErr := open(t, p, "level/a").Patch(undo)
	if !errors.Is(changeErr, ErrStale) || !errors.Is(undoErr, ErrStale) || read(t, p, "a.yaml") != theirs {
		t.Errorf("got %v and %v, and the file is %q", changeErr, undoErr, read(t, p, "a.yaml"))
	}
}

func TestALinkAndPermissionsStay(t *testing.T) {
	p := kilntest.New(t, map[string]string{"real.txt": "level: a\n", "locked.yaml": "level: b\n"})
	target := filepath.Join(p.Dir, "real.txt")
	kilntest.Must(t, errors.Join(os.Symlink("real.txt", filepath.Join(p.Dir, "a.yaml")), os.Chmod(target, 0o640), os.Chmod(filepath.Join(p.Dir, "locked.yaml"), 0o444)))
	_, err := open(t, p, "level/a").Change(setSeed, edit.Refuse)
	if info, _ := os.Stat(target); err != nil || info.Mode().Perm() != 0o640 || read(t, p, "real.txt") != "level: a\nseed: 22\n" {
		t.Errorf("got %v, %v and %q", err, info.Mode(), read(t, p, "real.txt"))
	}
	if _, err := open(t, p, "level/b").Change(setSeed, edit.Refuse); err == nil || read(t, p, "locked.yaml") != "level: b\n" {
		t.Errorf("a read-only file gave %v", err)
	}
	if _, err := Open(t.Context(), p.Open(), "building/house"); !errors.Is(err, ErrNoSource) {
		t.Errorf("the library's house gave %v", err)
	}
}

func TestEverySortOfNewLevelBuildsWithNoWarning(t *testing.T) {
	p := kilntest.New(t, nil)
	for _, sort := range []string{"town", "circuit", "arena"} {
		_, err := CreateLevel(t.Context(), p.Open(), sort, "new-"+sort)
		kilntest.Must(t, err)
	}
	for _, name := range []string{"new-town", "NEW-town", "../out", "a: b", ""} {
		if _, err := CreateLevel(t.Context(), p.Open(), "arena", name); err == nil {
			t.Errorf("a level was made as %q", name)
		}
	}
	if built := p.Build(); len(built.Manifest.Assets) != 3 || len(built.Diagnostics) > 0 {
		t.Errorf("got %v and %v", built.Manifest.Assets, built.Diagnostics)
	}
}

func TestRenamesKeepALevelBuilding(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": `level: a
terrain: {size: [96, 64]}
points: {same: [4, 30], end: [90, 30]}
roads: {same: {through: [same, end]}}
areas: {same: {at: [20, 10], radius: 5}}
place: {same: {use: cottage, along: same, at: 40, data: {along: same}}}
props: {p: {use: street/lamp, in: [same]}}
spawns: {s: same.entrance}
`})
	var changes []edit.Change
	for _, section := range []string{"points", "roads", "areas", "place"} {
		changes = append(changes, edit.Change{Do: "rename", Path: []string{section, "same"}, Name: section + "-1"})
	}
	_, err := open(t, p, "level/a").Change(changes, edit.Refuse)
	kilntest.Must(t, err)
	p.Build()
	if text := read(t, p, "a.yaml"); strings.Count(text, "same") != 1 {
		t.Errorf("only the free data should keep the old name:\n%s", text)
	}
}
