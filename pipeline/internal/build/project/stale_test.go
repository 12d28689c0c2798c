package project_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// settled is a clock by which every file is old enough for its stamp to be trusted.
func settled() time.Time { return time.Now().Add(time.Minute) }

// writeInOneTick gives some files the same times, as a clone does.
func writeInOneTick(t *testing.T, p *kilntest.Project, files map[string]string) {
	for name, text := range files {
		p.Write(name, []byte(text))
	}
	// The time of change cannot be set, but a tick lasts milliseconds, and these calls take microseconds.
	for name := range files {
		kilntest.Must(t, os.Chtimes(filepath.Join(p.Dir, name), time.Time{}, time.Unix(1e9, 0)))
	}
}

func swap(t *testing.T, dir, a, b string) {
	for _, move := range [][2]string{{a, "spare"}, {b, a}, {"spare", b}} {
		kilntest.Must(t, os.Rename(filepath.Join(dir, move[0]), filepath.Join(dir, move[1])))
	}
}

func link(t *testing.T, dir, name, target string) {
	kilntest.Must(t, os.RemoveAll(filepath.Join(dir, name)))
	if err := os.Symlink(target, filepath.Join(dir, name)); err != nil {
		t.Skip(err)
	}
}

func copied(out *kilntest.Output) string { return string(out.Read(out.File("copy/a", "file"))) }

func TestASwappedFolderOrLinkIsSeen(t *testing.T) {
	// A try may straddle two ticks, and then shows nothing.
	for range 3 {
		p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: now/theme.txt"})
		p.Options.Clock = settled
		writeInOneTick(t, p, map[string]string{"summer/theme.txt": "green", "winter/theme.txt": "white"})
		link(t, p.Dir, "now", "summer")
		got := []string{copied(p.Build())}
		swap(t, p.Dir, "summer", "winter")
		got = append(got, copied(p.Build()))
		link(t, p.Dir, "now", "winter")
		got = append(got, copied(p.Build()))
		if !slices.Equal(got, []string{"green", "white", "green"}) {
			t.Fatalf("the builds gave %v", got)
		}
	}
}

func TestAnOlderBuildDoesNotCommitOverANewerOne(t *testing.T) {
	// Going back to the first text makes the newer build one that leaves the manifest as it was.
	for _, newest := range []string{"third", "first"} {
		p := kilntest.New(t, map[string]string{"a.yaml": "copy: a\nfile: a.txt", "a.txt": "first"})
		p.Build()
		p.Write("a.txt", []byte("second"))
		other := *p
		overtake := sync.OnceFunc(func() {
			other.Write("a.txt", []byte(newest))
			other.Build()
		})
		p.Options.Progress = func(now project.Progress) {
			if now.Done == 1 {
				overtake()
			}
		}
		out := p.Build()
		if got := copied(out); got != newest || !strings.Contains(p.Manifest(), out.File("copy/a", "file").Path) {
			t.Errorf("the output holds %q, not %q", got, newest)
		}
	}
}

func TestAReadingKnowsWhatWasReadAndWhenItIsOutdated(t *testing.T) {
	remove := func(name string) func(*kilntest.Project) {
		return func(p *kilntest.Project) { kilntest.Must(t, os.RemoveAll(filepath.Join(p.Dir, name))) }
	}
	write := func(name string) func(*kilntest.Project) {
		return func(p *kilntest.Project) { p.Write(name, []byte("{}")) }
	}
	for name, change := range map[string]func(*kilntest.Project){
		"an edit": write("art/a.txt"), "a new source": write("art/b.yaml"), "a new sidecar": write("art/a.json"), "a lost source": remove("art/a.txt"),
		"another manifest": write("generated/manifest.json"), "no output": remove("generated"), "a lost artifact": remove("generated/copy"),
	} {
		p := kilntest.New(t, map[string]string{"kiln.yaml": "", "art/a.yaml": "copy: a\nfile: a.txt", "art/a.txt": "a", "game/src/main.go": ""})
		reading := p.Build().Reading
		p.Write("game/src/other.go", nil)
		if got := strings.ReplaceAll(fmt.Sprint(reading.Folders(), reading.Files()), p.Dir, "."); reading.Outdated() ||
			filepath.ToSlash(got) != "[. ./art] [./art/a.txt ./art/a.yaml ./kiln.yaml]" {
			t.Fatalf("it read %s, and is outdated: %v", got, reading.Outdated())
		}
		change(p)
		if !reading.Outdated() {
			t.Errorf("%s goes unseen", name)
		}
	}
}
