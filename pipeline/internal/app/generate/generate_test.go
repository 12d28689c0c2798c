package generate_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiln/kiln/pipeline/internal/app/generate"
	"github.com/kiln/kiln/pipeline/internal/build/project"
	"github.com/kiln/kiln/pipeline/internal/testing/kilntest"
)

// TestMain lets this binary play the command. It prints its arguments, one to a line, or fails.
func TestMain(m *testing.M) {
	switch os.Args[min(1, len(os.Args)-1)] {
	case "print":
		fmt.Print(strings.Join(os.Args[2:], "\n"))
	case "fail":
		fmt.Fprintln(os.Stderr, "out of credit")
		os.Exit(3)
	default:
		m.Run()
	}
}

func voiceProject(t *testing.T, lines string, command ...string) *kilntest.Project {
	t.Helper()
	run, err := json.Marshal(command)
	kilntest.Must(t, err)
	return kilntest.New(t, map[string]string{
		"kiln.yaml": fmt.Sprintf("sources: [a.yaml]\ngenerate:\n  speech: {run: %s, licence: CC0-1.0}", run),
		"a.yaml":    "voice: ann\nspeaker: en-gb\nlines:\n" + lines,
	})
}

func run(t *testing.T, p *kilntest.Project, request generate.Request) (made []string, said string) {
	t.Helper()
	request.Made = func(name string) { made = append(made, name) }
	diagnostics, _ := p.Open().Do(t.Context(), func(c *project.Context) error { return generate.Run(c, request) })
	for _, d := range diagnostics {
		said += d.String() + " (" + d.Hint + ")\n"
	}
	return made, said
}

func read(p *kilntest.Project, name string) string {
	text, _ := os.ReadFile(filepath.Join(p.Dir, name))
	return string(text)
}

func TestWordsStayOneArgumentAndOnlyMissingFilesAreMade(t *testing.T) {
	const text = `-5 $(points); "{name}" & more`
	p := voiceProject(t, "  go: '"+text+"'\n  kept: Hello", os.Args[0], "print", "--key=secret", "{speaker}", "{text}")
	p.Write("ann/kept.wav", []byte("recorded"))
	if made, _ := run(t, p, generate.Request{DryRun: true}); len(made) != 1 || read(p, "ann/go.wav") != "" {
		t.Errorf("a dry run listed %q", made)
	}
	if made, said := run(t, p, generate.Request{Assets: []string{"ann"}}); !slices.Equal(made, []string{"ann/go.wav"}) || said != "" {
		t.Fatalf("made %q: %s", made, said)
	}
	if got := read(p, "ann/go.wav"); got != "--key=secret\nen-gb\n "+text || read(p, "ann/kept.wav") != "recorded" {
		t.Errorf("the command was given %q", got)
	}
	if sidecar := read(p, "ann/go.wav.json"); !strings.Contains(sidecar, "CC0-1.0") || strings.Contains(sidecar, "secret") {
		t.Errorf("the sidecar is %s", sidecar)
	}
	p.Write("a.yaml", []byte("voice: ann\nspeaker: en-gb\nlines:\n  go: Other words"))
	if made, said := run(t, p, generate.Request{}); len(made) > 0 || !strings.Contains(said, "warning: ann/go.wav was made when its text was") {
		t.Errorf("after an edit, made %q: %s", made, said)
	}
}

func TestAFailureLeavesNoFileAndSaysWhy(t *testing.T) {
	for want, command := range map[string][]string{
		"out of credit":        {os.Args[0], "fail"},
		"made nothing":         {os.Args[0], "print", "{output}"},
		`did you mean "text"?`: {os.Args[0], "print", "{txet}"},
		"is not installed":     {"a-program-that-is-not-there"},
		"the command is empty": {},
	} {
		p := voiceProject(t, "  go: Go\n  stop: Stop", command...)
		made, said := run(t, p, generate.Request{})
		left, _ := os.ReadDir(filepath.Join(p.Dir, "ann"))
		if len(made)+len(left) > 0 || !strings.Contains(said, want) || strings.Count(said, ".yaml:") != 1 {
			t.Errorf("wanted %q once, and got %q, %v: %s", want, made, left, said)
		}
	}
}

func TestNothingIsMadeOutsideTheProjectOrByABuild(t *testing.T) {
	p := voiceProject(t, "  go: {text: Go, file: ../go.wav}", os.Args[0], "print", "{text}")
	if _, said := run(t, p, generate.Request{}); !strings.Contains(said, "outside the project") {
		t.Errorf("got %s", said)
	}
	voiceProject(t, "  go: Go", os.Args[0], "print", "{text}").Fails("a.yaml:4", "does not exist")
}
