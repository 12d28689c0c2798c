package edit

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/kiln/kiln/pipeline/internal/source"
)

var plainKey = regexp.MustCompile(`^[\pL\d_]([\pL\d_./ -]*[\pL\d_])?$`)

func keyText(key string) string {
	if plainKey.MatchString(key) {
		return key
	}
	return strconv.Quote(key)
}

// flow writes a value on one line. Like is the value whose quoting it keeps, or nil.
func (v *value) flow(like *value, inFlow bool) string {
	switch {
	case v.isAlias():
		return v.raw()
	case v.Kind == source.Null:
		return "null"
	case v.Kind == source.Scalar:
		return v.scalar(like, inFlow)
	}
	entries := v.merges()
	for _, entry := range v.own {
		entries = append(entries, entry.flowEntry(v, nil))
	}
	if v.Kind == source.List {
		return "[" + strings.Join(entries, ", ") + "]"
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// merges is a mapping's merge key, if it has one.
func (v *value) merges() []string {
	var aliases []string
	for _, entry := range v.merged {
		aliases = append(aliases, entry.raw())
	}
	switch aliases = slices.Compact(aliases); len(aliases) {
	case 0:
		return nil
	case 1:
		return []string{"<<: " + aliases[0]}
	}
	return []string{"<<: [" + strings.Join(aliases, ", ") + "]"}
}

func (v *value) flowEntry(parent, like *value) string {
	if parent.Kind == source.List {
		return v.flow(like, true)
	}
	return keyText(v.key) + ": " + v.flow(nil, true)
}

// quote is the character that a scalar is written between, or "".
func (v *value) quote() string {
	if v == nil || v.Kind != source.Scalar || !strings.ContainsAny(v.raw()[:min(1, len(v.raw()))], `"'`) {
		return ""
	}
	return v.raw()[:1]
}

func (v *value) scalar(like *value, inFlow bool) string {
	mayQuote := v.Quoted() || isWords(v.Text)
	switch {
	case mayQuote && like.quote() == "'" && !strings.ContainsFunc(v.Text, func(r rune) bool { return !unicode.IsPrint(r) }):
		return "'" + strings.ReplaceAll(v.Text, "'", "''") + "'"
	case mayQuote && like.quote() != "",
		strings.Contains(v.raw(), "\n"),
		v.Quoted() && v.quote() == "",
		!v.Quoted() && inFlow && strings.ContainsAny(v.Text, ",[]{}?"):
		return strconv.Quote(v.Text)
	}
	return v.raw()
}

// wantsBlock reports whether v is better laid out by indentation: it came so, or the value that it is like is.
func (v *value) wantsBlock(like *value) bool {
	return len(v.own) > 0 && !v.isAlias() && (v.opened || v.isBlock() || like.isBlock() && like.Kind == v.Kind)
}

// block writes the entries of v, one to a line. All but the first are indented.
func (d *draft) block(v, like *value, indent int) string {
	lines := v.merges()
	for _, entry := range v.own {
		model := like.child(entry.key)
		if v.Kind == source.List {
			model = like.child("0")
		}
		lines = append(lines, d.blockEntry(entry, v, model, indent))
	}
	return strings.Join(lines, newLine(indent))
}

func (d *draft) blockEntry(v, parent, like *value, indent int) string {
	switch inList := parent.Kind == source.List; {
	case inList && v.wantsBlock(like):
		return "- " + d.block(v, like, indent+len("- "))
	case inList:
		return "- " + v.flow(like, false)
	case v.wantsBlock(like):
		indent += d.indentStep()
		return keyText(v.key) + ":" + newLine(indent) + d.block(v, like, indent)
	}
	return keyText(v.key) + ": " + v.flow(nil, false)
}

func newLine(indent int) string { return "\n" + strings.Repeat(" ", indent) }

// indentStep is how far the document indents a mapping.
func (d *draft) indentStep() int {
	for _, entry := range d.root.own {
		if entry.Kind == source.Mapping && entry.isBlock() {
			return d.column(entry.Span.Start) - d.column(entry.KeySpan.Start)
		}
	}
	return 2
}
