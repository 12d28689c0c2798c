package source

import (
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// Span is a run of bytes in a file's Text.
type Span struct{ Start, End int32 }

// Of is the part of a text that the span covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// ruler finds the spans of one document's nodes, of which yaml.v3 keeps only a line and a column.
// It moves from each node to the next, so that a document of one long line costs no more than another.
type ruler struct {
	text                 string
	lineStarts           []int
	line, column, offset int
	// reached is the end of the furthest node so far.
	reached int
}

// newRuler measures the document that starts at an offset, and runs to the end of text.
func newRuler(text string, start int) ruler {
	starts := []int{start}
	for i, r := range text[start:] {
		// YAML counts three more line breaks than an editor does.
		if r == '\n' || r >= utf8.RuneSelf && strings.ContainsRune("\u0085\u2028\u2029", r) {
			starts = append(starts, start+i+utf8.RuneLen(r))
		}
	}
	return ruler{text: text, lineStarts: starts}
}

// start is the offset of a node's value, past any anchor and tag.
func (r *ruler) start(y *yaml.Node) int {
	if y.Line > len(r.lineStarts) {
		return len(r.text)
	}
	if y.Line != r.line {
		r.line, r.column, r.offset = y.Line, 1, r.lineStarts[y.Line-1]
	}
	for ; r.column < y.Column; r.column++ {
		_, size := utf8.DecodeRuneInString(r.text[r.offset:])
		r.offset += size
	}
	for ; r.column > y.Column; r.column-- {
		_, size := utf8.DecodeLastRuneInString(r.text[:r.offset])
		r.offset -= size
	}
	at := r.offset
	marked := y.Anchor != "" || y.Style&yaml.TaggedStyle != 0
	for marked && !isEmpty(y) && r.holds(at, "&!") {
		at = r.skip(r.next(at, blanks), blanks)
	}
	return at
}

func isEmpty(y *yaml.Node) bool {
	return y.Kind == yaml.ScalarNode && y.Value == "" && y.Tag == "!!null"
}

// span measures a node. A list's or a mapping's entries must be measured first.
func (r *ruler) span(y *yaml.Node) Span {
	start := r.start(y)
	end := max(start, r.reached)
	switch {
	case y.Kind == yaml.AliasNode:
		end = start + len("*") + len(y.Value)
	case y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		end = r.pastQuote(start)
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		end = r.pastWords(r.next(start, "\n"), y.Value)
	case y.Kind == yaml.ScalarNode:
		end = r.pastWords(start, y.Value)
	case y.Style&yaml.FlowStyle != 0 && r.holds(start, "[{"):
		end = r.skip(max(start+1, end), blanks+",:?") + 1
	}
	end = min(end, len(r.text))
	r.reached = max(r.reached, end)
	return Span{int32(start), int32(end)}
}

const blanks = " \t\n"

func (r *ruler) holds(at int, set string) bool {
	return at < len(r.text) && strings.IndexByte(set, r.text[at]) >= 0
}

// next is the offset of the next byte that is in a set.
func (r *ruler) next(at int, set string) int {
	for at < len(r.text) && !r.holds(at, set) {
		at++
	}
	return at
}

// skip passes comments, and the bytes of a set.
func (r *ruler) skip(at int, set string) int {
	for {
		switch {
		case r.holds(at, set):
			at++
		case r.holds(at, "#"):
			at = r.next(at, "\n")
		default:
			return at
		}
	}
}

func (r *ruler) pastQuote(start int) int {
	double := r.holds(start, `"`)
	for at := start + 1; at < len(r.text); at++ {
		switch rest := r.text[at:]; {
		case double && rest[0] == '\\', !double && strings.HasPrefix(rest, "''"):
			at++
		case rest[0] == r.text[start]:
			return at + 1
		}
	}
	return len(r.text)
}

// pastWords passes a scalar that has no escapes. Folding changes only the space between its words.
func (r *ruler) pastWords(at int, value string) int {
	if strings.HasPrefix(r.text[at:], value) {
		return at + len(value)
	}
	for word := range strings.FieldsSeq(value) {
		at += max(0, strings.Index(r.text[at:], word)+len(word))
		at = min(at, len(r.text))
	}
	return at
}
