package project_test

import (
	"os"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestAWatchedProjectBuildsWhatAFreshOneDoes(t *testing.T) {
	p := kilntest.New(t, map[string]string{
		"hut.yaml":   "building: hut\nparams: {high: 3}\nparts: {a: {box: [4, $high, 4], material: daub}, b: {use: knob, above: a}}",
		"kit.yaml":   "kit: own\nmaterials: {daub: \"#aa8866\"}\n---\nmodel: knob\nparts: {a: {box: [1, 1, 1]}}",
		"level.yaml": "level: l\nplace: {a: {use: hut, at: [0, 0]}, b: {use: hut, at: [20, 0], params: {high: 5}}}",
	})
	watched := p.Open()
	watched.Watched = true
	for _, edit := range []func(){
		func() {},
		func() { p.Edit("level.yaml", "[20, 0]", "[30, 0]") },
		func() { p.Edit("level.yaml", "high: 5", "high: 6") },
		func() { p.Edit("hut.yaml", "[4, ", "[5, ") },
		func() { p.Edit("kit.yaml", "#aa", "#22") },
		func() { p.Edit("kit.yaml", "[1, 1, 1]", "[1, 2, 1]") },
		func() { p.Write("kiln.yaml", []byte("sources: [.]\nlook: detailed")) },
		func() {
			kilntest.Must(t, os.RemoveAll(watched.Store.Dir))
			p.Edit("level.yaml", "[30, 0]", "[40, 0]")
		},
	} {
		edit()
		got, err := watched.Build(t.Context(), project.Request{})
		kilntest.Must(t, err)
		fresh := p.Open()
		fresh.Force = true
		want, err := fresh.Build(t.Context(), project.Request{})
		kilntest.Must(t, err)
		if diff := cmp.Diff(want.Manifest, got.Manifest); diff != "" {
			t.Fatal(diff)
		}
	}
}

type noteDefinition struct{ Text string }

// watchedNotes has a kind whose build is the given function.
func watchedNotes(t *testing.T, build func(c *project.Context, text string) error) (*kilntest.Project, *project.Project) {
	p := kilntest.New(t, map[string]string{"a.yaml": "note: a\ntext: first"})
	p.Options.Watched = true
	p.Options.Modules = append(p.Options.Modules, project.Module{Kinds: []project.Kind{{
		Name: "note", Definition: noteDefinition{},
		Build: func(c *project.Context, doc *source.Doc) (wire.Asset, error) {
			return wire.Asset{}, build(c, doc.Root.Get("text").Text)
		},
	}}})
	return p, p.Open()
}

func TestAKeptResultServesTheNextBuild(t *testing.T) {
	var runs atomic.Int32
	p, watched := watchedNotes(t, func(c *project.Context, _ string) error {
		_, err := project.Kept(c, "count", func(*project.Context) (int32, error) { return runs.Add(1), nil })
		return err
	})
	for range 2 {
		p.Edit("a.yaml", "first", "first again")
		_, err := watched.Build(t.Context(), project.Request{})
		kilntest.Must(t, err)
	}
	if runs.Load() != 1 {
		t.Errorf("the work was done %d times", runs.Load())
	}
}

func TestAWatchedBuildGivesWayToASave(t *testing.T) {
	var p *kilntest.Project
	p, watched := watchedNotes(t, func(_ *project.Context, text string) error {
		if text == "first" {
			p.Edit("a.yaml", "first", "mended")
			// It heeds nothing, as a long step may not.
			<-t.Context().Done()
		}
		return nil
	})
	if result, err := watched.Build(t.Context(), project.Request{}); err != nil || len(result.Diagnostics) > 0 {
		t.Errorf("%v: %v", err, result.Diagnostics)
	}
}
