package project_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func holdsAssets(t *testing.T, out *kilntest.Output, wanted ...string) {
	t.Helper()
	if got := slices.Sorted(maps.Keys(out.Manifest.Assets)); !slices.Equal(got, wanted) {
		t.Errorf("the manifest holds %v, not %v", got, wanted)
	}
}

func TestShipBuildsWhatItNamesAndNoMore(t *testing.T) {
	p := kilntest.New(t, map[string]string{
		"kiln.yaml": "sources: [.]\nship: [building/cab*, kit/street/lamp, kit/own]\n",
		"a.yaml":    "kit: own\nmodels: {crate: {parts: {box: {box: [1, 1, 1]}}}}\n",
	})
	holdsAssets(t, p.Build(), "building/cabin", "index/catalogue", "kit/own/crate", "kit/street/lamp")
	if again := p.Build(); again.Ran > 0 || len(again.Changed) > 0 {
		t.Errorf("a second build ran %d steps and changed %v", again.Ran, again.Changed)
	}
	p.Edit("a.yaml", "[1, 1, 1]", "[1, 2, 1]")
	if changed := p.Build("kit/own/crate").Changed; !slices.Equal(changed, []string{"kit/own/crate"}) {
		t.Errorf("an edit of the kit changed %v", changed)
	}
	p.Edit("kiln.yaml", "building/cab*, ", "")
	holdsAssets(t, p.Build(), "kit/own/crate", "kit/street/lamp")
	p.Edit("kiln.yaml", "kit/own", "building/huose")
	p.Fails("kiln.yaml:2:25", `did you mean "building/house"`)
}

func TestALoosePlacementsModelCanBeLoaded(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": `level: a
place:
  lamp: {use: street/lamp, at: [0, 0], loose: true}
  bench: {use: street/bench, at: [9, 0]}
`})
	for range 2 {
		holdsAssets(t, p.Build("level/a"), "kit/street/lamp", "level/a")
	}
	_, placements := p.Level("a")
	lamp, err := p.Game().Model(t.Context(), placements["lamp"].Use)
	kilntest.Must(t, err)
	if got, wanted := lamp.Bounds.Max[1], placements["lamp"].Bounds.Max[1]; got < wanted-0.01 || got > wanted+0.01 {
		t.Errorf("the model is %g m tall, and its placement %g", got, wanted)
	}
	p.Edit("a.yaml", ", loose: true", "")
	holdsAssets(t, p.Build(), "level/a")
}
