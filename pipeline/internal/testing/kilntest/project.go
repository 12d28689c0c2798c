// Package kilntest builds small projects for tests.
package kilntest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiln/kiln/internal/wire"
	"github.com/kiln/kiln/pipeline/internal/app/kinds"
	"github.com/kiln/kiln/pipeline/internal/build/project"
)

// Project is a project in a temporary folder, with a cache of its own.
type Project struct {
	Dir string
	// Options may be changed between builds.
	Options project.Options
	t       testing.TB
}

// New writes a project. Unless the files hold a kiln.yaml, every YAML file is a source.
func New(t testing.TB, files map[string]string) *Project {
	t.Helper()
	p := &Project{Dir: t.TempDir(), t: t}
	p.Options = kinds.Options(p.Dir)
	p.Options.Cache = filepath.Join(p.Dir, ".kiln")
	p.Write(project.SettingsName, []byte("sources: [.]\n"))
	for name, text := range files {
		p.Write(name, []byte(text))
	}
	return p
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Write adds or replaces a file.
func (p *Project) Write(name string, data []byte) {
	p.t.Helper()
	path := filepath.Join(p.Dir, name)
	Must(p.t, os.MkdirAll(filepath.Dir(path), 0o777))
	Must(p.t, os.WriteFile(path, data, 0o666))
}

// Edit replaces the first of some text in a file, which must hold it.
func (p *Project) Edit(name, from, to string) {
	p.t.Helper()
	text, err := os.ReadFile(filepath.Join(p.Dir, name))
	if Must(p.t, err); !strings.Contains(string(text), from) {
		p.t.Fatalf("%s does not hold %q", name, from)
	}
	p.Write(name, []byte(strings.Replace(string(text), from, to, 1)))
}

// CopyCorpus copies a file or a folder of the corpus into the project, or skips the test.
func (p *Project) CopyCorpus(from, to string) {
	p.t.Helper()
	from = filepath.Join(Corpus(p.t), from)
	if data, err := os.ReadFile(from); err == nil {
		p.Write(to, data)
		return
	}
	Must(p.t, os.CopyFS(filepath.Join(p.Dir, to), os.DirFS(from)))
}

// Open opens the project until the test ends.
func (p *Project) Open() *project.Project {
	p.t.Helper()
	opened, err := project.Open(p.Options)
	Must(p.t, err)
	p.t.Cleanup(func() { Must(p.t, opened.Close()) })
	return opened
}

// Output is a finished build.
type Output struct {
	*project.Result
	// Warnings are as they are printed, each with its hint.
	Warnings []string
	// Dir is the generated folder.
	Dir string
	t   testing.TB
}

// Build builds some assets, or all, and ends the test on an error.
func (p *Project) Build(assets ...string) *Output {
	p.t.Helper()
	opened := p.Open()
	result, err := opened.Build(p.t.Context(), project.Request{Assets: assets})
	printed := lines(result.Diagnostics)
	if err != nil {
		p.t.Fatalf("%v:\n%s", err, strings.Join(printed, "\n"))
	}
	return &Output{Result: result, Warnings: printed, Dir: opened.Generated(), t: p.t}
}

// Fails holds that the build fails, with an error at a position such as a.yaml:3:5 or a.yaml:3 whose
// message or hint holds some text.
func (p *Project) Fails(position, text string) {
	p.t.Helper()
	result, err := p.Open().Build(p.t.Context(), project.Request{})
	printed := lines(result.Diagnostics)
	for _, line := range printed {
		if err != nil && strings.HasPrefix(line, position+":") && strings.Contains(line, "error: ") && strings.Contains(line, text) {
			return
		}
	}
	p.t.Errorf("wanted an error at %s with %q, and got:\n%s", position, text, strings.Join(printed, "\n"))
}

// With runs coordinator code in the project.
func (p *Project) With(work func(c *project.Context)) {
	p.t.Helper()
	diagnostics, err := p.Open().Do(p.t.Context(), func(c *project.Context) error {
		work(c)
		return nil
	})
	if err != nil {
		p.t.Fatalf("%v:\n%s", err, strings.Join(lines(diagnostics), "\n"))
	}
}

func lines(diagnostics []project.Diagnostic) []string {
	var printed []string
	for _, d := range diagnostics {
		printed = append(printed, d.String()+" ("+d.Hint+")")
	}
	return printed
}

// Path is where an artifact is.
func (o *Output) Path(ref wire.Ref) string { return filepath.Join(o.Dir, ref.Path) }

// Read gives an artifact's bytes.
func (o *Output) Read(ref wire.Ref) []byte {
	o.t.Helper()
	data, err := os.ReadFile(o.Path(ref))
	Must(o.t, err)
	return data
}

// File is the ref in one of an asset's roles.
func (o *Output) File(asset, role string) wire.Ref {
	o.t.Helper()
	ref, found := o.Manifest.Assets[asset].Files[role]
	if !found {
		o.t.Fatalf("%s has no file in the role %q: %v", asset, role, o.Manifest.Assets[asset].Files)
	}
	return ref
}

// JSON decodes the file in one of an asset's roles.
func (o *Output) JSON(asset, role string, into any) {
	o.t.Helper()
	o.Decode(o.File(asset, role), into)
}

// Decode decodes a JSON artifact.
func (o *Output) Decode(ref wire.Ref, into any) {
	o.t.Helper()
	Must(o.t, json.Unmarshal(o.Read(ref), into))
}
