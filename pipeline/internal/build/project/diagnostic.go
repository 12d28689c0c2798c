package project

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// Diagnostic is a mistake with its position. File is relative to the project's root, and is empty
// for a fault that no source has a part in, such as a full disk.
type Diagnostic struct {
	Severity string `json:"severity"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Column   int    `json:"column"`
	Message  string `json:"message"`
	Hint     string `json:"hint"`
	// Source is the text of the line.
	Source string `json:"source,omitempty"`
}

// String is the first line of a diagnostic as it is printed.
func (d Diagnostic) String() string {
	if d.File == "" {
		return d.Severity + ": " + d.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Line, d.Column, d.Severity, d.Message)
}

// Locate gives the position of a place, and the text of its line.
func (c *Context) Locate(w source.Where) Diagnostic {
	return c.run.place([]source.Diagnostic{{Where: w}})[0]
}

// place gives diagnostics their positions, in the order of the sources, each once.
func (r *run) place(diagnostics []source.Diagnostic) []Diagnostic {
	placed := make([]Diagnostic, len(diagnostics))
	lines := map[string][]string{}
	for i, d := range diagnostics {
		if doc := r.docNamed(d.Where.Document()); doc != nil && d.File == "" {
			d.File, d.Position = doc.File, doc.Locate(d.Where)
		}
		placed[i] = Diagnostic{Severity: d.Severity, File: d.File, Line: int(d.Line), Column: int(d.Column), Message: d.Message, Hint: d.Hint}
		if _, read := lines[d.File]; !read && d.File != "" {
			lines[d.File] = r.linesOf(d.File)
		}
		if text := lines[d.File]; d.Line > 0 && int(d.Line) <= len(text) {
			placed[i].Source = text[d.Line-1]
		}
	}
	slices.SortFunc(placed, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.Message, b.Message), cmp.Compare(a.Hint, b.Hint))
	})
	return slices.Compact(placed)
}

func (r *run) docNamed(name string) *source.Doc {
	if id, inLibrary := strings.CutPrefix(name, LibraryPrefix); inLibrary {
		return r.library.doc(id)
	}
	if name == SettingsName {
		return r.sources.settingsDoc
	}
	if entry := r.sources.docs[name]; entry != nil {
		doc, _ := entry.doc()
		return doc
	}
	return nil
}

// linesOf gives nothing for a file that cannot be read, whose diagnostic then shows no line.
func (r *run) linesOf(file string) []string {
	var raw []byte
	if strings.HasPrefix(file, LibraryPrefix) {
		raw, _ = r.library.text(file)
	} else if blob, err := r.files.blob(file); err == nil && blob.Size <= source.MaxFileBytes {
		raw, _ = r.Store.Read(blob)
	}
	text, _ := source.Text(raw)
	return strings.Split(text, "\n")
}
