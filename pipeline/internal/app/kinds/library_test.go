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

func TestTheSampleBuildsCleanlyWithALeanFarForm(t *testing.T) {
	p := kilntest.Sample(t)
	out := p.Build()
	var kinds, near, far float64
	for id, asset := range out.Manifest.Assets {
		if strings.HasPrefix(id, "building/") {
			kinds, near, far = kinds+1, near+asset.Stats["triangles"], far+asset.Stats["far_triangles"]
		}
	}
	if kinds < 40 || far == 0 || far > near/3 || len(out.Warnings) > 0 {
		t.Errorf("%g kinds have %g triangles near and %g far, with the warnings %v", kinds, near, far, out.Warnings)
	}
	out.File("sprite/cafe", "paint.awning")
	p.Edit("buildings/lighthouse.yaml", "\nparts:\n", "\nparts:\n  post: {box: [0.2, 2, 0.2], at: [8.8, 6.8]}\n")
	if changed := p.Build().Changed; !slices.Equal(changed, []string{"building/lighthouse", "level/harbour", "level/showcase"}) {
		t.Errorf("editing the lighthouse changed %v", changed)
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
