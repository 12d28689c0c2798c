package edit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiln/kiln/pipeline/internal/source"
)

// value is a node with the text that it was written in: the file, or a change's Value.
type value struct {
	*source.Node
	text   string
	key    string
	parent *value
	// own are the entries that are written in it, and merged those that a merge key brings.
	own, merged []*value
	// form is known along the path of a change.
	form *source.Description
	// now is what a change has put in its place.
	now *value
	// opened marks a mapping that was made on the way to a new field.
	opened bool
}

func newValue(n *source.Node, text string, parent *value) *value {
	v := &value{Node: n, text: text, key: n.Key, parent: parent}
	for i, item := range n.Items {
		child := newValue(item, text, v)
		if n.Kind == source.List {
			child.key = strconv.Itoa(i)
		}
		if child.isMerged() {
			v.merged = append(v.merged, child)
		} else {
			v.own = append(v.own, child)
		}
	}
	return v
}

// parseValue reads a change's Value.
func parseValue(yaml string) (*value, error) {
	if _, isColour := source.ParseColor(yaml); isColour {
		// A shell has taken the quotes off, and YAML would read the rest as a comment.
		yaml = strconv.Quote(strings.TrimSpace(yaml))
	}
	text, err := source.Text([]byte(yaml))
	if err != nil {
		return nil, err
	}
	text = "value:\n  " + strings.ReplaceAll(text, "\n", "\n  ")
	doc, faults := source.ParseSettings("value", []byte(text))
	if len(faults) > 0 {
		return nil, source.Fault("the value is not good YAML: %s", faults[0].Message).WithHint("%s", faults[0].Hint)
	}
	v := newValue(doc.Root.Get("value"), text, nil)
	if v.raw() == "" {
		return nil, source.Fault("the value is empty").WithHint("write one, and quote a text that starts with #")
	}
	return v, nil
}

// textValue is a text that the program has chosen.
func textValue(text string) *value {
	written := keyText(text)
	if !isWords(text) {
		written = strconv.Quote(text)
	}
	doc, _ := source.ParseSettings("", []byte("value: "+written))
	return newValue(doc.Root.Items[0], "value: "+written, nil)
}

// named is a copy of v for use as an entry.
func (v *value) named(key string) *value {
	entry := *v
	entry.key = key
	return &entry
}

// within is a new mapping that holds v at a path.
func (v *value) within(path []string) *value {
	for _, key := range slices.Backward(path) {
		v = &value{Node: &source.Node{Kind: source.Mapping}, own: []*value{v.named(key)}, opened: true}
	}
	return v
}

func (v *value) raw() string { return v.Span.Of(v.text) }

// isAlias is true of an alias, and of all that it brings.
func (v *value) isAlias() bool {
	return strings.HasPrefix(v.raw(), "*") && !strings.ContainsAny(v.raw(), " \n")
}

func (v *value) isMerged() bool {
	return v.parent != nil && v.KeySpan == v.Span && v.isAlias() && !v.parent.isAlias()
}

func (v *value) isCollection() bool { return v.Kind == source.List || v.Kind == source.Mapping }

// isBlock is true of a list or a mapping that is laid out by indentation.
func (v *value) isBlock() bool {
	return v != nil && v.isCollection() && v.raw() != "" && !v.isAlias() && !v.hasBrackets() && !v.inFlow()
}

func (v *value) hasBrackets() bool {
	return v.isCollection() && (strings.HasPrefix(v.raw(), "[") || strings.HasPrefix(v.raw(), "{"))
}

func (v *value) inFlow() bool { return v.parent != nil && !v.parent.isBlock() }

func (v *value) entries() []*value {
	if len(v.merged) == 0 {
		return v.own
	}
	return slices.Concat(v.own, v.merged)
}

// child is an entry, or nil. It is safe on a nil value.
func (v *value) child(key string) *value {
	if v == nil {
		return nil
	}
	for _, entry := range v.entries() {
		if entry.key == key {
			return entry
		}
	}
	return nil
}

func (v *value) index() int { return slices.Index(v.parent.own, v) }

func (v *value) path() []string {
	if v.parent == nil {
		return []string{}
	}
	return append(v.parent.path(), v.key)
}

func (v *value) label() string { return strings.Join(v.path(), ".") }

// walk visits v and then its entries, for as long as visit gives true.
func (v *value) walk(visit func(*value) bool) {
	if visit(v) {
		for _, entry := range v.entries() {
			entry.walk(visit)
		}
	}
}

var notWords = regexp.MustCompile(`(?i)^(|~|null|true|false|[-+]?[\d.]+(e[-+]?\d+)?)$`)

// isWords reports whether a scalar means the same with quotes and without.
func isWords(text string) bool { return !notWords.MatchString(text) }

// content is a text that is the same for values that say the same, with an alias counting as its name.
func (v *value) content() string {
	var out strings.Builder
	v.writeContent(&out)
	return out.String()
}

func (v *value) writeContent(out *strings.Builder) {
	switch {
	case v.now != nil:
		v.now.writeContent(out)
	case v.isAlias():
		out.WriteString(v.raw())
	case v.Kind == source.Scalar:
		out.WriteString(strconv.Quote(v.Text))
		if v.Quoted() && !isWords(v.Text) {
			out.WriteByte('q')
		}
	case v.isCollection():
		out.WriteString(strconv.Itoa(int(v.Kind)) + "(")
		for _, entry := range v.own {
			if v.Kind == source.Mapping {
				out.WriteString(strconv.Quote(entry.key))
			}
			entry.writeContent(out)
			out.WriteByte(',')
		}
		out.WriteByte(')')
	}
}
