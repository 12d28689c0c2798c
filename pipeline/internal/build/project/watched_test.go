package project_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/source"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

func TestKeptRecipesBuildWhatAForcedBuildDoes(t *testing.T) {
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

func TestAKeptResultServesLaterBuildsWithItsWarningsAndInputs(t *testing.T) {
	var runs atomic.Int32
	p, _ := watchedNotes(t, func(c *project.Context, _ string) error {
		_, err := project.Kept(c, "count", func(c *project.Context) (int32, error) {
			c.Settings()
			c.Warn(source.Errorf("note/a#text", "it is dull"))
			return runs.Add(1), nil
		})
		return err
	})
	for i, step := range []struct {
		file, text string
		runs       int32
	}{{"a.yaml", "note: a\ntext: b", 1}, {"a.yaml", "note: a\ntext: c", 1}, {"kiln.yaml", "sources: [.]\nlook: detailed", 2}} {
		p.Write(step.file, []byte(step.text))
		result, err := p.Open().Build(t.Context(), project.Request{})
		if err != nil || runs.Load() != step.runs || len(result.Diagnostics) != 1 {
			t.Errorf("after build %d the work was done %d times: %v, %v", i, runs.Load(), err, result.Diagnostics)
		}
	}
}

// diary looks at note/z, and lists what happens in order.
type diary struct{ events []string }

func (*diary) OnScreen() []string { return []string{"note/z", "note/gone"} }

func (d *diary) Preview(assets map[string]wire.Asset, _ []wire.Ref) {
	d.events = slices.AppendSeq(d.events, maps.Keys(assets))
}

func TestWhatIsOnScreenIsBuiltAndShownFirst(t *testing.T) {
	audience := new(diary)
	p, watched := watchedNotes(t, func(_ *project.Context, text string) error {
		audience.events = append(audience.events, text)
		if text == "wrong" {
			return errors.New(text)
		}
		return nil
	})
	for _, c := range [][3]string{{"a1", "z1", "z1 note/z a1"}, {"a2", "z1", "a2"}, {"a3", "wrong", "wrong a3"}, {"wrong", "z2", "z2 note/z wrong"}} {
		p.Write("a.yaml", fmt.Appendf(nil, "note: a\ntext: %s\n---\nnote: z\ntext: %s", c[0], c[1]))
		audience.events = nil
		_, err := watched.Build(t.Context(), project.Request{Audience: audience})
		if got := strings.Join(audience.events, " "); got != c[2] || (err != nil) != strings.Contains(got, "wrong") {
			t.Errorf("%v gave %q, %v", c, got, err)
		}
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
