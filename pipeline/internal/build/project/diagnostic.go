package project

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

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
		return OneLine(d.Severity + ": " + d.Message)
	}
	return OneLine(fmt.Sprintf("%s:%d:%d: %s: %s", d.File, d.Line, d.Column, d.Severity, d.Message))
}

// OneLine keeps the control characters of a name or a source from reaching a terminal, or from forging a line of a log.
func OneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "\n", `\n`))
}

// Locate gives the position of a place, and the text of its line.
func (c *Context) Locate(w source.Where) Diagnostic {
	return c.run.place([]source.Diagnostic{{Where: w}})[0]
}

// namingWhatWasMade says which generated field a mistake is in. A generator repeats itself, so it keeps only the first of a kind.
func namingWhatWasMade(all []source.Diagnostic) (kept []source.Diagnostic) {
	seen := map[[2]string]bool{}
	for _, d := range all {
		if generator, path := d.Where.Made(); path != "" {
			kind := [2]string{string(generator), d.Message}
			if seen[kind] {
				continue
			}
			seen[kind] = true
			d.Message += " (in the generated " + path + ")"
		}
		kept = append(kept, d)
	}
	return kept
}

// place gives diagnostics their positions, in the order of the sources, each once.
func (r *run) place(diagnostics []source.Diagnostic) []Diagnostic {
	diagnostics = namingWhatWasMade(diagnostics)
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
	return slices.CompactFunc(placed, sameMistake)
}

// remarks end a message to say in which use of a definition its mistake showed.
var remarks = regexp.MustCompile(`( \([^()]*\))+$`)

// sameMistake makes one error of those that a shared definition gives in every asset that uses it.
func sameMistake(a, b Diagnostic) bool {
	if a.Severity == source.Error && a.File != "" {
		a.Message = remarks.ReplaceAllString(a.Message, "")
		b.Message = remarks.ReplaceAllString(b.Message, "")
	}
	return a == b
}

// withOneDiskFault replaces the errors of a full disk or an unwritable cache, which every asset meets and no
// source has a part in, with one. It goes by their text, since steps, ffmpeg and the farm all reword errors.
func (r *run) withOneDiskFault(diagnostics []source.Diagnostic) []source.Diagnostic {
	var fault *source.Diagnostic
	diagnostics = slices.DeleteFunc(diagnostics, func(d source.Diagnostic) bool {
		switch reason := fullDisk.FindString(d.Message); {
		case d.Severity != source.Error:
			return false
		case reason != "":
			fault = source.Errorf("", "the disk is full: %s", strings.ToLower(reason)).
				WithHint("free some space for %s and %s; `kiln gc --max-size 0` empties the cache", r.Store.Dir, r.Generated())
		case r.Store.NamedIn(d.Message):
			fault = cmp.Or(fault, source.Errorf("", "the cache cannot be used: %s", d.Message).WithHint("check its permissions, or set KILN_CACHE to another folder"))
		default:
			return false
		}
		return true
	})
	if fault != nil {
		return append(diagnostics, *fault)
	}
	return diagnostics
}

// fullDisk matches what Linux, macOS and Windows say.
var fullDisk = regexp.MustCompile(`(?i)no space left on device|dis[ck] quota exceeded|not enough space on the disk`)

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
