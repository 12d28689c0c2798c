package kinds_test

import (
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestTheShowcaseHoldsTheWholeLibraryOnce(t *testing.T) {
	p := kilntest.Sample(t)
	p.Write("kiln.yaml", []byte("sources: [levels/showcase.yaml]"))
	level, placed := p.Level("showcase")
	roads, err := level.Roads(t.Context())
	kilntest.Must(t, err)
	classes := map[string]bool{}
	for _, lane := range roads.Lanes {
		classes["roads/"+lane.Class] = true
	}
	got, want := slices.Collect(maps.Keys(classes)), []string{}
	for _, placement := range placed {
		got = append(got, strings.TrimPrefix(strings.TrimPrefix(placement.Use, "kit/"), "building/"))
	}
	p.With(func(c *project.Context) {
		want = slices.Concat(c.Names("building"), c.KitEntries("models"), c.KitEntries("roads"))
		// The library finds a document by the name of its file.
		for _, kind := range []string{"building", "kit"} {
			for _, name := range c.Names(kind) {
				if doc, _ := c.Doc(kind, name); doc.ID != kind+"/"+name {
					t.Errorf("%s defines %s", doc.File, doc.ID)
				}
			}
		}
	})
	for _, name := range want {
		if !slices.Contains(got, name) {
			t.Errorf("levels/showcase.yaml lacks %s", name)
		}
	}
	if len(got) != len(want) {
		t.Errorf("it has %d things, and the library %d", len(got), len(want))
	}
}

func TestTheManualListsTheWholeLibrary(t *testing.T) {
	kilntest.New(t, nil).With(func(c *project.Context) {
		for page, names := range map[string][]string{
			"library.md":   slices.Concat(c.Names("building"), c.KitEntries("models"), c.KitEntries("tiles")),
			"interiors.md": c.KitEntries("rooms"),
		} {
			text, err := os.ReadFile(filepath.Join(kilntest.Repository(t), "docs", page))
			kilntest.Must(t, err)
			for _, name := range names {
				if !strings.Contains(string(text), "`"+path.Base(name)+"`") {
					t.Errorf("docs/%s lacks %s", page, name)
				}
			}
		}
	})
}
