package kilntest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Corpus is the folder of real files that KILN_CORPUS names. Without one, the test is skipped.
func Corpus(t testing.TB) string {
	t.Helper()
	dir := os.Getenv("KILN_CORPUS")
	if dir == "" {
		t.Skip("KILN_CORPUS is not set")
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(Repository(t), dir)
	}
	return dir
}

// Examples is a copy of the example project that lies beside the corpus.
func Examples(t testing.TB) *Project {
	t.Helper()
	if _, err := os.Stat(filepath.Join(Corpus(t), "..", "examples")); err != nil {
		t.Skip("there are no examples beside the corpus")
	}
	p := New(t, map[string]string{"kiln.yaml": "sources: [examples]\n"})
	p.CopyCorpus("../examples", "examples")
	p.CopyCorpus(".", "corpus")
	return p
}

// Sample is a copy of the repository's own sample project.
func Sample(t testing.TB) *Project {
	t.Helper()
	p := New(t, map[string]string{"kiln.yaml": ""})
	for _, folder := range []string{"kits", "buildings", "levels", "art"} {
		Must(t, os.CopyFS(filepath.Join(p.Dir, folder), os.DirFS(filepath.Join(Repository(t), folder))))
	}
	return p
}

// Repository is the folder that holds go.mod.
func Repository(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	Must(t, err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the test is not running inside the repository")
	return ""
}

// Run runs a program and gives its output. It ends the test if the program fails.
func Run(t testing.TB, command *exec.Cmd) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s%s", command.Args, err, printed, &complaints)
	}
	return printed
}

// Node runs a script of the checks folder and gives its output.
func Node(t testing.TB, script string, args ...string) []byte {
	t.Helper()
	return Run(t, exec.CommandContext(t.Context(), "node", append([]string{filepath.Join(Repository(t), "pipeline/internal/testing/checks", script)}, args...)...))
}

// Binary compiles a command of the repository, such as kiln, with some more environment, such as GOARCH=arm64.
func Binary(t testing.TB, name string, env ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	command := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", path, "./cmd/"+name)
	command.Dir, command.Env = Repository(t), append(os.Environ(), env...)
	Run(t, command)
	return path
}
