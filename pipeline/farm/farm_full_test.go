//go:build full

package farm_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
	"github.com/kiln/kiln/runtime/content"
)

const remote = "s3://test/farm"

func TestTheFarm(t *testing.T) {
	farm := kilntest.Binary(t, "kiln-farm")
	kilntest.S3(t)
	kilntest.Temporal(t)
	// Each town has a colour of its own, so that the shared cache has none of its steps.
	town := func(color string) *kilntest.Project {
		p := kilntest.Town(t)
		p.Write("more.yaml", []byte("kit: more\nmaterials: {plaster: "+color+", grass: "+color+", trim: "+color+"}\n---\nlevel: more\nplace: {a: {use: skyscraper, at: [0, 0]}, b: {use: hotel, at: [99, 0]}, c: {use: castle, at: [0, 99]}}"))
		return p
	}
	command := func(p *kilntest.Project, flags ...string) (*exec.Cmd, *strings.Builder) {
		build, said := exec.Command(farm, append([]string{"-C", p.Dir, "build", "--remote-cache", remote, "--cheap", "0"}, flags...)...), new(strings.Builder)
		build.Stdout, build.Stderr = said, said
		return build, said
	}
	same := func(t *testing.T, p *kilntest.Project, color string, err error, said *strings.Builder, want string) {
		t.Helper()
		if err != nil || !strings.Contains(said.String(), want) {
			t.Fatalf("wanted %q, and got %v:\n%s", want, err, said)
		}
		local := town(color)
		local.Build()
		if p.Game(); p.Manifest() != local.Manifest() {
			t.Error("the farm's build differs from a local one")
		}
	}

	t.Run("with no worker of its own build it says so", func(t *testing.T) {
		_, log := kilntest.Worker(t, kilntest.Binary(t, "kiln-farm", "GOFLAGS=-ldflags=-X=github.com/kiln/kiln/pipeline/internal/build/engine.Version=other"), remote)
		p := town("red")
		build, said := command(p, "--wait", "2s")
		if same(t, p, "red", build.Run(), said, "no worker answered"); strings.Contains(log(), "batch") {
			t.Error(log())
		}
	})

	t.Run("a studio's section runs on a worker, with its file and its ground", func(t *testing.T) {
		studio := filepath.Join(t.TempDir(), "studio")
		kilntest.Run(t, exec.Command("go", "build", "-buildvcs=false", "-o", studio, "./testdata/studio"))
		kilntest.Worker(t, studio, remote)
		p := kilntest.OneLevel(t, "terrain: {size: [32, 32]}\npads: {a: {at: [5, 5], size: [8, 8], height: 2}}\nnote: {file: note.txt}")
		p.Write("note.txt", []byte("hello"))
		kilntest.Run(t, exec.Command(studio, "-C", p.Dir, "build", "--remote-cache", remote, "--cheap", "0"))
		game, err := content.Open(os.DirFS(filepath.Join(p.Dir, "generated")))
		kilntest.Must(t, err)
		level, err := game.Level(t.Context(), "l")
		if kilntest.Must(t, err); string(level.Data) != `{"note":["worker","hello",2]}` {
			t.Errorf("the level has the data %s", level.Data)
		}
	})

	first, firstLog := kilntest.Worker(t, farm, remote)
	_, secondLog := kilntest.Worker(t, farm, remote)
	batches := func() int { return strings.Count(firstLog()+secondLog(), "batch taken") }
	t.Run("two workers equal a local build", func(t *testing.T) {
		p := town("blue")
		build, said := command(p)
		if same(t, p, "blue", build.Run(), said, "workers 2."); strings.Contains(said.String(), "warning") {
			t.Error(said)
		}
	})
	t.Run("a mistake comes back with its line, and is not retried", func(t *testing.T) {
		before := batches()
		build, said := command(kilntest.New(t, map[string]string{"a.yaml": "sound: a\nfile: a.wav", "a.wav": "RIFF\xff\x00\x00\x00WAVE"}))
		if build.Run() == nil || !strings.Contains(said.String(), "a.yaml:2:7: error") || batches() != before+1 {
			t.Errorf("%d batches gave:\n%s", batches()-before, said)
		}
	})
	t.Run("an interrupt cancels the work", func(t *testing.T) {
		before := batches()
		build, said := command(town("tan"))
		kilntest.Start(t, build)
		kilntest.Until(t, "a batch", func() bool { return batches() > before })
		kilntest.Must(t, build.Process.Signal(os.Interrupt))
		if build.Wait() == nil || !strings.Contains(said.String(), "interrupted") {
			t.Error(said)
		}
		kilntest.Until(t, "the workflows to end", func() bool {
			return strings.HasSuffix(strings.TrimSpace(string(kilntest.Run(t, exec.Command("temporal", "workflow", "count", "--query", `ExecutionStatus="Running"`)))), " 0")
		})
	})
	t.Run("a worker is killed part-way", func(t *testing.T) {
		p, before := town("teal"), strings.Count(firstLog(), "batch taken")
		build, said := command(p)
		kilntest.Start(t, build)
		kilntest.Until(t, "a batch", func() bool { return strings.Count(firstLog(), "batch taken") > before })
		kilntest.Must(t, first.Process.Kill())
		if same(t, p, "teal", build.Wait(), said, "On the farm"); strings.Contains(said.String(), "warning") {
			t.Error(said)
		}
	})
}
