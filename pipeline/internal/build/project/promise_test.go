package project_test

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// randomSources gives a random text for each file of a project. An empty text is no file.
func randomSources(r *rand.Rand) map[string]string {
	one := func(options ...string) string { return options[r.IntN(len(options))] }
	return map[string]string{
		"kiln.yaml": "sources: [.]\nmeshes: " + one("quantized", "plain", "compressed"),
		"kit.yaml":  one("", "kit: a\nmaterials: {brick: red}", "kit: a\nmaterials: {brick: blue, grass: tan}"),
		"hut.yaml":  one("", "# moved\n\n") + fmt.Sprintf("building: hut\nstages: 0\nparts: {walls: {box: [4, %d, 4], material: %s}, post: {use: bollard, above: walls}}", 2+r.IntN(3), one("brick", "brick", "slate", "nonesuch")),
		// This shadows the library's model when it is there.
		"sub/own.yaml":  one("", "model: bollard\nparts: {a: {sphere: 0.3}}"),
		"yard.yaml":     fmt.Sprintf("level: yard\nseed: %d\nminimap: 8\nterrain: {size: [128, 20]}\nplace: {a: {use: hut, at: [%d, 9]}, b: {use: hut, at: [120, 9]}}", r.IntN(2), 10+r.IntN(90)),
		"copy.yaml":     one("", "copy: note\nfile: note.txt"),
		"theme.yaml":    "model: flag\nparts: {a: {box: [1, 1, 1], material: cloth}}\n---\ncopy: theme\nfile: .themes/summer/theme.yaml",
		"note.txt":      one("aaaa", "bbbb"),
		"note.txt.json": one("", `{"licence": "CC0"}`),
	}
}

func TestAnIncrementalBuildEqualsACleanOne(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	files, p, succeeded := randomSources(r), kilntest.New(t, nil), 0
	// The link called season leads to one of two folders, whose files have the same size and times.
	cloths, season := [2]string{"#00ff00", "#ffffff"}, "summer"
	clone := func(p *kilntest.Project) {
		const kit = "kit: theme\nmaterials: {cloth: '%s'}"
		writeInOneTick(t, p, map[string]string{".themes/summer/theme.yaml": fmt.Sprintf(kit, cloths[0]), ".themes/winter/theme.yaml": fmt.Sprintf(kit, cloths[1])})
	}
	clone(p)
	p.Options.Clock = settled
	outcome := func(p *kilntest.Project) string {
		link(t, p.Dir, "season", ".themes/"+season)
		for name, text := range files {
			if text == "" {
				kilntest.Must(t, os.RemoveAll(filepath.Join(p.Dir, name)))
			} else if old, _ := os.ReadFile(filepath.Join(p.Dir, name)); string(old) != text {
				p.Write(name, []byte(text))
			}
		}
		result, err := p.Open().Build(t.Context(), project.Request{})
		if err != nil {
			return fmt.Sprint(result.Diagnostics)
		}
		p.Game()
		succeeded++
		return fmt.Sprint(result.Diagnostics, p.Manifest())
	}
	names := slices.Sorted(maps.Keys(files))
	for edit := range 60 {
		name := names[r.IntN(len(names))]
		files[name] = randomSources(r)[name]
		switch r.IntN(4) {
		case 0:
			swap(t, p.Dir, ".themes/summer", ".themes/winter")
			slices.Reverse(cloths[:])
		case 1:
			season = map[string]string{"summer": "winter", "winter": "summer"}[season]
		}
		clean := kilntest.New(t, nil)
		clone(clean)
		clean.Options.Jobs = 1 + r.IntN(8)
		if got, want := outcome(p), outcome(clean); got != want {
			t.Fatalf("after edit %d, to %s:\n%s\nbut a clean build gives\n%s", edit, name, got, want)
		}
	}
	if succeeded < 40 {
		t.Errorf("only %d builds succeeded, which shows little", succeeded)
	}
}

func TestOnlyWhatChangedRuns(t *testing.T) {
	p := kilntest.Town(t)
	p.Build()
	if again := p.Build(); again.Ran != 0 || again.Cached == 0 {
		t.Errorf("with nothing to do, %d steps ran and %d were cached", again.Ran, again.Cached)
	}
	p.Edit("hut.yaml", "parts:", "# A comment.\nparts:")
	if ran := p.Build().Ran; ran != 0 {
		t.Errorf("a comment ran %d steps", ran)
	}
	p.Edit("hut.yaml", "slate", "brick")
	if changed := p.Build().Changed; !slices.Equal(changed, []string{"building/hut", "level/yard", "sprite/hut"}) {
		t.Errorf("editing the hut changed %v", changed)
	}
}

func TestDamageIsMended(t *testing.T) {
	p := kilntest.Town(t)
	out, want := p.Build(), p.Manifest()
	for i, ref := range out.Files {
		if i%2 == 0 {
			kilntest.Must(t, os.Remove(out.Path(ref)))
		} else {
			// This damages the cache's blob too, which is the same file.
			kilntest.Must(t, os.WriteFile(out.Path(ref), make([]byte, ref.Bytes), 0o666))
		}
	}
	p.Build()
	p.Game()
	kilntest.Must(t, os.RemoveAll(p.Options.Cache))
	if p.Build(); p.Manifest() != want {
		t.Error("the manifest changed")
	}
}

func TestTheOutputKeepsTwoBuildsAndWhatKilnDidNotWrite(t *testing.T) {
	p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: a.txt", "generated/copy/mine.0123456789abcdef.txt": "mine"})
	for _, text := range []string{"one", "two", "three"} {
		p.Write("a.txt", []byte(text))
		p.Build()
	}
	names, _ := filepath.Glob(filepath.Join(p.Dir, "generated", "copy", "*"))
	var texts []string
	for _, name := range names {
		text, _ := os.ReadFile(name)
		texts = append(texts, string(text))
	}
	if slices.Sort(texts); !slices.Equal(texts, []string{"mine", "three", "two"}) {
		t.Errorf("the folder holds %v", texts)
	}
}

func TestBuildsAndTrimsAtOnceLoseNothing(t *testing.T) {
	whole := kilntest.Town(t)
	whole.Build()
	p := kilntest.Town(t)
	var builds, trims errgroup.Group
	for _, asset := range []string{"level/yard", "sprite/hut", "sound/click", "building/hut", "level/yard"} {
		opened := p.Open()
		builds.Go(func() error {
			_, err := opened.Build(t.Context(), project.Request{Assets: []string{asset}})
			return err
		})
	}
	building, stop := context.WithCancel(t.Context())
	cache := p.Open().Store
	trims.Go(func() (err error) {
		for err == nil && building.Err() == nil {
			_, err = cache.Trim(t.Context(), 0, func() {})
		}
		return err
	})
	kilntest.Must(t, builds.Wait())
	stop()
	kilntest.Must(t, trims.Wait())
	if p.Game(); p.Manifest() != whole.Manifest() {
		t.Errorf("the builds together gave\n%s", p.Manifest())
	}
}

func TestAKilledBuildLeavesOneThatLoads(t *testing.T) {
	kiln, p, r := kilntest.Binary(t, "kiln"), kilntest.Town(t), rand.New(rand.NewPCG(2, 2))
	command := func() *exec.Cmd { return exec.Command(kiln, "-C", p.Dir, "build") }
	start := time.Now()
	kilntest.Run(t, command())
	took, killed := time.Since(start), 0
	for i := range 40 {
		p.Write("kit.yaml", fmt.Appendf(nil, "kit: own\nmaterials: {ochre: '#%06d', grass: '#%06d'}", i, i))
		build := command()
		kilntest.Must(t, build.Start())
		time.Sleep(time.Duration(r.Float64() * float64(took)))
		// It may have ended already.
		_ = build.Process.Signal([]os.Signal{os.Kill, os.Kill, os.Interrupt}[i%3])
		if build.Wait() != nil {
			killed++
		}
		p.Game()
	}
	// A kill seldom falls within a write, so here is what one would leave.
	p.Write("generated/.incoming", []byte("half"))
	kilntest.Run(t, command())
	after := p.Manifest()
	if p.Options.Force = true; p.Build().Ran == 0 || p.Manifest() != after || killed == 0 {
		t.Errorf("after %d kills, a build differs from a forced one", killed)
	}
	lasting := regexp.MustCompile(`^(manifest\.json|\.lock|\.ledger)$|\.[0-9a-f]{16}\.\w+$`)
	kilntest.Must(t, fs.WalkDir(os.DirFS(filepath.Join(p.Dir, "generated")), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !lasting.MatchString(name) {
			t.Errorf("%s is left in the output", name)
		}
		return err
	}))
}
