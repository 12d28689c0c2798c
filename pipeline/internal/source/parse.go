package source

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/kiln/kiln/internal/exact"
)

// MaxFileBytes is the size of the largest YAML file. Parsing takes about thirty times as much memory.
const MaxFileBytes = 16 << 20

// AnchorPrefix starts the keys at the top of a source that are only a place to keep YAML anchors.
const AnchorPrefix = "x-"

// Doc is one YAML document: the definition of an asset or a kit.
type Doc struct {
	Kind, Name string
	// ID is <kind>/<name>.
	ID    string
	Where Where
	// Root lacks the <kind>: <name> key.
	Root *Node
	// Written is Root with that key, and those that start with x-.
	Written *Node
	// File is the name that Parse was given.
	File string
}

// Decode fills a definition, with draws keyed by the document's ID.
func (d *Doc) Decode(into any) error {
	return Decode(d.Root, NewScope(exact.Key(0).With(d.ID)), into)
}

// File is a YAML file to parse.
type File struct {
	Name  string
	Bytes []byte
	// Kinds are the keys that can start a document.
	Kinds []string
	// Prefix starts each Where, to tell the library's documents from a project's of the same name.
	Prefix string
}

// Parse reads a file's documents. One that is beyond reading is still listed where its name can be
// made out, with a faulty root, so that its users do not report it as missing.
func Parse(f File) ([]*Doc, []Diagnostic) {
	p := parser{File: f}
	var docs []*Doc
	for _, root := range p.roots() {
		if doc := p.document(root); doc != nil {
			docs = append(docs, doc)
		}
	}
	if len(f.Bytes) > MaxFileBytes/8 {
		// yaml.v3's tree is garbage now. Left alone, the collector would let the heap grow to twice its size.
		runtime.GC()
	}
	return docs, p.diagnostics
}

// ParseSettings reads a file of one document that has no kind, such as kiln.yaml. It may be empty.
func ParseSettings(name string, bytes []byte) (*Doc, []Diagnostic) {
	p := parser{File: File{Name: name, Bytes: bytes}}
	root := &Node{Kind: Mapping, at: Position{1, 1}}
	for i, other := range p.roots() {
		if i > 0 {
			p.report(other.at, "remove the --- above", "%s holds only one document", name)
			break
		}
		root = other
	}
	root.Key = name
	return &Doc{ID: name, Where: root.Where(), Root: root, File: name}, p.diagnostics
}

type parser struct {
	File
	ruler
	lines       []string
	diagnostics []Diagnostic
	// firstLine is how many lines come before the document being read.
	firstLine int
	// expanded counts the nodes that aliases have made.
	expanded int
}

func (p *parser) report(at Position, hint, format string, args ...any) {
	p.diagnostics = append(p.diagnostics, Diagnostic{
		Severity: Error, File: p.Name, Position: at, Message: fmt.Sprintf(format, args...), Hint: hint,
	})
}

// roots parses each document alone, so that a syntax error in one hides nothing in the others.
func (p *parser) roots() []*Node {
	if len(p.Bytes) > MaxFileBytes {
		p.report(Position{1, 1}, "split it into several files", "the file is larger than the limit of %d MB", MaxFileBytes>>20)
		return nil
	}
	text, err := Text(p.Bytes)
	if fault, ok := errors.AsType[*Diagnostic](err); ok {
		p.report(fault.Position, fault.Hint, "%s", fault.Message)
		return nil
	}
	p.lines = strings.Split(text, "\n")
	var roots []*Node
	// A document starts on a line, at an offset, and has run to end so far.
	var start, offset, end int
	for i := 1; i <= len(p.lines); i++ {
		end += len(p.lines[i-1]) + len("\n")
		if i == len(p.lines) || isMarker(p.lines[i], "---") || isMarker(p.lines[i-1], "...") {
			p.ruler = newRuler(text[:end-1], offset)
			if root := p.root(start, i); root != nil && root.Kind != Null {
				roots = append(roots, root)
			}
			start, offset = i, end
		}
	}
	return roots
}

func isMarker(line, marker string) bool {
	rest, found := strings.CutPrefix(line, marker)
	return found && (rest == "" || rest[0] == ' ' || rest[0] == '\t')
}

// root parses the lines from start up to end.
func (p *parser) root(start, end int) *Node {
	p.firstLine = start
	lines := p.lines[start:end]
	hasContent := func(line string) bool {
		text := strings.TrimSpace(line)
		return text != "" && text[0] != '#' && line[0] != '%' && text != "..."
	}
	if !slices.ContainsFunc(lines, hasContent) {
		return nil
	}
	for i, line := range lines {
		// YAML refuses a tab on a line that holds nothing else, where nobody can see it.
		if strings.TrimLeft(line, " \t") == "" {
			lines[i] = ""
		}
	}
	document, err := parseLines(lines)
	if err != nil {
		p.syntaxError(lines, err)
		return p.salvage(lines)
	}
	if len(document.Content) == 0 {
		return nil
	}
	root := new(Node)
	p.convert(root, document.Content[0], 0, nil)
	return root
}

// parseLines reads to the end, so that text after a finished document is an error and is not lost.
func parseLines(lines []string) (*yaml.Node, error) {
	var document, rest yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines, "\n") + "\n"))
	for _, into := range []*yaml.Node{&document, &rest} {
		if err := decoder.Decode(into); err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
	}
	return &document, nil
}

var topLevelScalar = regexp.MustCompile(`^(\w+):\s+["']?([^"'#]*[^"'#\s])`)

// salvage makes out the name of a document that does not parse.
func (p *parser) salvage(lines []string) *Node {
	for i, line := range lines {
		if match := topLevelScalar.FindStringSubmatch(line); match != nil && slices.Contains(p.Kinds, match[1]) {
			at := Position{int32(p.firstLine + i + 1), 1}
			return &Node{Kind: Mapping, faulty: true, at: at, Items: []*Node{{Kind: Scalar, Key: match[1], Text: match[2], at: at, keyAt: at}}}
		}
	}
	return nil
}

// document finds the <kind>: <name> key of a root.
func (p *parser) document(root *Node) *Doc {
	var title *Node
	fields := root.Items[:0:0]
	for _, item := range root.Items {
		item.namesKind = root.Kind == Mapping && slices.Contains(p.Kinds, item.Key)
		switch {
		case item.namesKind && title == nil:
			title = item
		case !strings.HasPrefix(item.Key, AnchorPrefix):
			item.index = int32(len(fields))
			fields = append(fields, item)
		}
	}
	if title == nil {
		p.noKind(root)
		return nil
	}
	name := strings.TrimSpace(title.Text)
	if problem := nameProblem(name); problem != "" {
		p.report(title.keyAt, "write a plain name, as in `"+title.Key+": corner-shop`", "the name of this %s %s", title.Key, problem)
		return nil
	}
	id := title.Key + "/" + name
	written := *root
	root.Key = p.Prefix + id
	root.Items = fields
	root.at = title.keyAt
	return &Doc{Kind: title.Key, Name: name, ID: id, Where: root.Where(), Root: root, Written: &written, File: p.Name}
}

func (p *parser) noKind(root *Node) {
	if root.faulty {
		return
	}
	for _, item := range root.Items {
		if nearest := Nearest(item.Key, p.Kinds); nearest != "" && item.Kind == Scalar {
			p.report(item.keyAt, fmt.Sprintf("did you mean %q?", nearest), "unknown kind %q", item.Key)
			return
		}
	}
	p.report(root.at, "start it with `<kind>: <name>`, where the kind is one of "+strings.Join(p.Kinds, ", "), "this document does not say what it defines")
}

func nameProblem(name string) string {
	const longest = 120
	switch {
	case name == "":
		return "is missing"
	case len(name) > longest:
		return fmt.Sprintf("is longer than %d bytes", longest)
	case strings.ContainsAny(name, `/\#`) || strings.ContainsFunc(name, unicode.IsControl):
		return `may not hold /, \, # or a control character`
	case name[0] == '.':
		return "may not start with a dot"
	}
	return ""
}
